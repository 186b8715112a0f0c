/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-study-private.h"
#include "records/tree/ql-format.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-tree.h"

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
move_to (QlStudy *self, QlNode node)
{
  const QlRecord *record = self->record;
  g_autoptr (GArray) path = NULL;

  self->node = ql_tree_shows (record, node) ? node : ql_tree_get_previous (record, node);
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
}

void
ql_study_finish_edit (QlStudy *self, QlNode node, gboolean reloaded)
{
  move_to (self, node);
  if (reloaded)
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
  g_array_unref (self->changes);
  g_clear_error (&self->fault);

  G_OBJECT_CLASS (ql_study_parent_class)->finalize (object);
}

static void
ql_study_class_init (QlStudyClass *klass)
{
  static const char *const names[N_SIGNALS] = { "loaded", "edited", "changed" };

  G_OBJECT_CLASS (klass)->finalize = ql_study_finalize;
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], QL_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
ql_study_init (QlStudy *self)
{
  self->record = ql_record_new (QL_RULE_FREESTYLE, QL_DEFAULT_SIZE, NULL);
  self->moves = g_array_new (FALSE, FALSE, sizeof (QlMove));
  self->changes = g_array_new (FALSE, FALSE, sizeof (QlChange));
  g_array_set_clear_func (self->changes, ql_change_clear);
  move_to (self, QL_NODE_ROOT);
}

QlStudy *
ql_study_new (void)
{
  return g_object_new (QL_TYPE_STUDY, NULL);
}

void
ql_study_load (QlStudy *self, QlRecord *record, QlNode node)
{
  ql_record_free (self->record);
  self->record = record;
  g_array_set_size (self->changes, 0);
  self->n_applied = 0;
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

/* The branch before or after the one that holds @node, at the nearest fork. */
static QlNode
find_neighbour (const QlRecord *record, QlNode node, gboolean after)
{
  for (QlNode fork; node != QL_NODE_ROOT; node = fork)
    {
      QlNode earlier = QL_NODE_NONE;
      QlNode later;

      fork = ql_tree_get_previous (record, node);
      later = ql_tree_get_branch (record, fork, node);
      while (ql_tree_get_branch (record, fork, earlier) != node)
        earlier = ql_tree_get_branch (record, fork, earlier);
      if (earlier != QL_NODE_NONE || later != QL_NODE_NONE)
        return after ? later : earlier;
    }
  return QL_NODE_NONE;
}

static QlNode
find_main_line (const QlRecord *record, QlNode node)
{
  for (QlNode head; (head = ql_tree_get_variation (record, node)) != QL_NODE_NONE;)
    node = ql_tree_get_previous (record, head);
  return node;
}

static QlNode
find_step (const QlRecord *record, QlNode node, QlStep step)
{
  switch (step)
    {
    case QL_STEP_FIRST:
      return QL_NODE_ROOT;
    case QL_STEP_PREVIOUS:
      return ql_tree_get_previous (record, node);
    case QL_STEP_NEXT:
      return ql_tree_get_branch (record, node, QL_NODE_NONE);
    case QL_STEP_LAST:
      return ql_tree_get_end (record, node);
    case QL_STEP_MAIN_LINE:
      return find_main_line (record, node);
    default:
      return find_neighbour (record, node, step == QL_STEP_NEXT_VARIATION);
    }
}

QlNode
ql_study_peek (QlStudy *self, QlStep step)
{
  const QlNode node = find_step (self->record, self->node, step);

  return node != self->node ? node : QL_NODE_NONE;
}
