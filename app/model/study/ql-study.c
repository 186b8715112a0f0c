/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-study.h"

#include "model/base/ql-labels.h"
#include "model/base/ql-signals.h"
#include "records/tree/ql-format.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-tree.h"

struct _QlStudy
{
  GObject parent_instance;

  QlRecord *record;
  QlRecordEditor *editor;
  gboolean typing; /* whether the last edit is of this node's comment, and may grow */

  QlNode node;
  QlPosition *position;
  GArray *moves; /* QlMove */
  GError *fault;
  GArray *transpositions;
  GArray *borrowed_replies;
  QlNode commented; /* the node that holds the comment */
};

enum
{
  LOADED,
  EDITED,
  CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (QlStudy, ql_study, G_TYPE_OBJECT)

static void
borrow (QlStudy *self)
{
  GArray *found = ql_transpositions_find_for (self->record, self->node, self->position);

  /* After a fault, the position is not the node's. */
  if (self->fault != NULL)
    g_array_set_size (found, 1);
  g_clear_pointer (&self->transpositions, g_array_unref);
  g_clear_pointer (&self->borrowed_replies, g_array_unref);
  self->transpositions = found;
  self->borrowed_replies = ql_transpositions_list_borrowed (self->record, self->position, found);
  self->commented = self->node;
  for (guint i = found->len; i > 0; i--)
    if (ql_record_get_property (self->record, g_array_index (found, QlTransposition, i - 1).node,
                                "C") != NULL)
      self->commented = g_array_index (found, QlTransposition, i - 1).node;
}

static void
move_to (QlStudy *self, QlNode node)
{
  const QlRecord *record = self->record;
  g_autoptr (GArray) path = NULL;

  node = ql_record_editor_reach (self->editor, node);
  self->node = ql_tree_shows (record, node) ? node : ql_tree_get_previous (record, node);
  ql_record_editor_leave (self->editor, self->node);
  path = ql_line_list_path (record, self->node);
  g_clear_error (&self->fault);
  g_clear_pointer (&self->position, ql_position_unref);
  self->position = ql_position_new (ql_record_get_rule (record), ql_record_get_size (record), NULL);
  g_array_set_size (self->moves, 0);
  for (guint i = 0; i < path->len && self->fault == NULL; i++)
    {
      const QlNode step = g_array_index (path, QlNode, i);
      const QlMove move = ql_record_get_move (record, step);

      if (ql_line_step (&self->position, record, step, &self->fault) && move.point != QL_POINT_NONE)
        g_array_append_val (self->moves, move);
    }
  borrow (self);
}

static void
finish_edit (QlStudy *self, QlNode node, gboolean changes_all)
{
  self->typing = FALSE;
  move_to (self, node);
  if (changes_all)
    g_signal_emit (self, signals[LOADED], 0);
  g_signal_emit (self, signals[EDITED], 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
ql_study_finalize (GObject *object)
{
  QlStudy *self = QL_STUDY (object);

  ql_record_free (self->record);
  ql_position_unref (self->position);
  g_array_unref (self->moves);
  g_array_unref (self->transpositions);
  g_array_unref (self->borrowed_replies);
  ql_record_editor_free (self->editor);
  g_clear_error (&self->fault);

  G_OBJECT_CLASS (ql_study_parent_class)->finalize (object);
}

static void
ql_study_class_init (QlStudyClass *klass)
{
  static const char *const names[N_SIGNALS] = { "loaded", "edited", "changed" };

  G_OBJECT_CLASS (klass)->finalize = ql_study_finalize;
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = ql_signal_new (names[i], QL_TYPE_STUDY, G_TYPE_NONE);
}

static void
ql_study_init (QlStudy *self)
{
  self->moves = g_array_new (FALSE, FALSE, sizeof (QlMove));
  ql_study_load (self, ql_record_new (QL_RULE_FREESTYLE, QL_DEFAULT_SIZE, NULL), QL_NODE_ROOT);
}

QlStudy *
ql_study_new (void)
{
  return g_object_new (QL_TYPE_STUDY, NULL);
}

void
ql_study_load (QlStudy *self, QlRecord *record, QlNode node)
{
  g_clear_pointer (&self->editor, ql_record_editor_free);
  g_clear_pointer (&self->record, ql_record_free);
  self->record = record;
  self->editor = ql_record_editor_new (record);
  self->typing = FALSE;
  move_to (self, node);
  g_signal_emit (self, signals[LOADED], 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

const QlRecord *
ql_study_get_record (QlStudy *self)
{
  return self->record;
}

QlNode
ql_study_get_node (QlStudy *self)
{
  return self->node;
}

const GArray *
ql_study_get_transpositions (QlStudy *self)
{
  return self->transpositions;
}

const GArray *
ql_study_get_borrowed_replies (QlStudy *self)
{
  return self->borrowed_replies;
}

gboolean
ql_study_is_visiting (QlStudy *self)
{
  return ql_record_editor_is_visiting (self->editor);
}

QlPosition *
ql_study_get_position (QlStudy *self)
{
  return self->position;
}

const QlMove *
ql_study_get_moves (QlStudy *self, int *n_moves)
{
  *n_moves = self->moves->len;
  return (const QlMove *) (gconstpointer) self->moves->data;
}

const GError *
ql_study_get_fault (QlStudy *self)
{
  return self->fault;
}

void
ql_study_go_to (QlStudy *self, QlNode node)
{
  if (node == QL_NODE_NONE || node == self->node)
    return;
  self->typing = FALSE;
  move_to (self, node);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
ql_study_visit (QlStudy *self, QlNode node, const QlMove *moves, int n_moves)
{
  for (int i = 0; i < n_moves; i++)
    node = ql_record_editor_visit (self->editor, node, moves[i]);
  ql_study_go_to (self, node);
}

/* Ends an edit and goes to @node. If the edit has changed nothing, this only goes there. */
static void
commit (QlStudy *self, QlNode node)
{
  const QlRecordEdit *edit = ql_record_editor_commit (self->editor, self->node, node);

  if (edit != NULL)
    finish_edit (self, node, edit->changes_all);
  else
    ql_study_go_to (self, node);
}

QlRecordEditor *
ql_study_begin_edit (QlStudy *self)
{
  return self->editor;
}

void
ql_study_end_edit (QlStudy *self, QlNode node)
{
  commit (self, node);
}

gboolean
ql_study_can_play (QlStudy *self)
{
  return self->fault == NULL && ql_position_get_outcome (self->position) == QL_OUTCOME_NONE;
}

gboolean
ql_study_play (QlStudy *self, QlPoint move, GError **error)
{
  g_autoptr (QlPosition) next = NULL;

  if (self->fault != NULL)
    {
      g_propagate_error (error, g_error_copy (self->fault));
      return FALSE;
    }
  if (!ql_label_refuse_foul (self->position, move, error))
    return FALSE;
  next = ql_position_play (self->position, move, error);
  if (next != NULL)
    ql_study_add_line (self, &move, 1);
  return next != NULL;
}

void
ql_study_add_line (QlStudy *self, const QlPoint *moves, int n_moves)
{
  g_autoptr (QlPosition) position = ql_position_ref (self->position);
  g_autoptr (GArray) replies =
      ql_transpositions_list_replies (self->record, position, self->transpositions, FALSE);
  QlNode first = self->node;
  QlNode node = self->node;

  if (n_moves == 1 && ql_study_can_play (self) && ql_replies_lookup (replies, moves[0]) != NULL)
    {
      ql_study_visit (self, node, &(QlMove){ moves[0], ql_position_get_turn (position) }, 1);
      return;
    }
  for (int i = 0; i < n_moves && self->fault == NULL; i++)
    {
      g_autoptr (QlPosition) before = position;

      position = ql_position_play (before, moves[i], NULL);
      if (position == NULL)
        break;
      node = ql_record_editor_add_move (self->editor, node,
                                        (QlMove){ moves[i], ql_position_get_turn (before) });
      if (i == 0)
        first = node;
    }
  commit (self, first);
}

void
ql_study_merge (QlStudy *self, const QlRecord *game)
{
  commit (self, ql_record_editor_merge (self->editor, game));
}

void
ql_study_promote (QlStudy *self, gboolean to_main_line)
{
  const QlNode head = ql_tree_get_variation (self->record, self->node);

  if (head == QL_NODE_NONE)
    return;
  ql_record_editor_promote (
      self->editor, head, to_main_line ? QL_NODE_ROOT : ql_tree_get_previous (self->record, head));
  commit (self, self->node);
}

gboolean
ql_study_can_delete (QlStudy *self)
{
  return self->node != QL_NODE_ROOT && !ql_study_is_visiting (self);
}

void
ql_study_delete (QlStudy *self)
{
  const QlNode previous = ql_tree_get_previous (self->record, self->node);

  if (!ql_study_can_delete (self))
    return;
  ql_record_editor_delete (self->editor, self->node);
  commit (self, previous);
}

const char *
ql_study_get_comment (QlStudy *self)
{
  const char *comment = ql_record_get_property (self->record, self->commented, "C");

  return comment != NULL ? comment : "";
}

void
ql_study_set_comment (QlStudy *self, const char *comment)
{
  const QlNode node = self->commented;
  /* A node without a move keeps an empty comment, or it would vanish under the cursor. */
  const gboolean is_moveless =
      node != QL_NODE_ROOT && ql_record_get_move (self->record, node).point == QL_POINT_NONE;
  const char *value = *comment != '\0' || is_moveless ? comment : NULL;

  if (strcmp (comment, ql_study_get_comment (self)) == 0)
    return;
  if (self->typing)
    {
      ql_record_set_property (self->record, node, "C", value);
      finish_edit (self, self->node, FALSE);
    }
  else
    {
      ql_record_editor_set_property (self->editor, node, "C", value);
      commit (self, self->node);
    }
  self->commented = node;
  self->typing = TRUE;
}

void
ql_study_set_rule (QlStudy *self, QlRule rule)
{
  ql_record_editor_set_rule (self->editor, rule);
  commit (self, self->node);
}

void
ql_study_transform (QlStudy *self, int symmetry)
{
  ql_record_editor_transform (self->editor, symmetry);
  commit (self, self->node);
}

gboolean
ql_study_can_undo (QlStudy *self)
{
  return ql_record_editor_can_undo (self->editor);
}

void
ql_study_undo (QlStudy *self)
{
  const QlRecordEdit *edit = ql_record_editor_undo (self->editor);

  if (edit != NULL)
    finish_edit (self, edit->from, edit->changes_all);
}

gboolean
ql_study_can_redo (QlStudy *self)
{
  return ql_record_editor_can_redo (self->editor);
}

void
ql_study_redo (QlStudy *self)
{
  const QlRecordEdit *edit = ql_record_editor_redo (self->editor);

  if (edit != NULL)
    finish_edit (self, edit->to, edit->changes_all);
}
