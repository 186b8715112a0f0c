/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-record-editor.h"

#include "model/study/ql-transform.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-properties.h"
#include "records/tree/ql-tree.h"

typedef enum
{
  CHANGE_LINK,
  CHANGE_PROPERTY,
  CHANGE_RULE,
  CHANGE_SYMMETRY,
} ChangeKind;

/* One part of an edit. It holds the state that the record does not have at present, so swapping the
 * two states undoes the change, and swapping them again redoes it. */
typedef struct
{
  ChangeKind kind;
  QlNode node;
  gboolean attaches;
  QlNode before; /* the sibling that a detached node goes after */
  const char *name;
  GStrv values;
  QlRule rule;
  int symmetry;

  gboolean ends_edit;
  QlRecordEdit edit; /* the one that it ends */
} Change;

struct _QlRecordEditor
{
  QlRecord *record;
  GArray *changes; /* the oldest first */
  guint n_applied; /* the rest have been undone */

  /* The ends of the line that is being visited. The last is QL_NODE_NONE if there is none. */
  QlNode first_visited;
  QlNode last_visited;
};

static void
clear_change (gpointer change)
{
  g_strfreev (((Change *) change)->values);
}

QlRecordEditor *
ql_record_editor_new (QlRecord *record)
{
  QlRecordEditor *self = g_new (QlRecordEditor, 1);

  *self = (QlRecordEditor){ record, g_array_new (FALSE, FALSE, sizeof (Change)),
                            .last_visited = QL_NODE_NONE };
  g_array_set_clear_func (self->changes, clear_change);
  return self;
}

void
ql_record_editor_free (QlRecordEditor *self)
{
  g_array_unref (self->changes);
  g_free (self);
}

static Change *
get_last_applied (const QlRecordEditor *self)
{
  return self->n_applied > 0 ? &g_array_index (self->changes, Change, self->n_applied - 1) : NULL;
}

static GStrv
dup_values (const QlRecord *record, QlNode node, const char *name)
{
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();
  QlPropertyIter iter = { ql_record_get_properties (record, node) };

  while (ql_property_iter_next (&iter))
    if (g_str_equal (iter.name, name))
      g_strv_builder_add (values, iter.value);
  return g_strv_builder_end (values);
}

static void
write_values (QlRecord *record, QlNode node, const char *name, GStrv values)
{
  g_autoptr (GString) builder = g_string_new (NULL);
  QlPropertyIter iter = { ql_record_get_properties (record, node) };

  while (ql_property_iter_next (&iter))
    if (!g_str_equal (iter.name, name))
      {
        if (iter.is_first_value)
          ql_properties_add_name (builder, iter.name);
        ql_properties_add_value (builder, iter.value);
      }
  if (values[0] != NULL)
    ql_properties_add_name (builder, name);
  for (int i = 0; values[i] != NULL; i++)
    ql_properties_add_value (builder, values[i]);
  ql_record_take_properties (record, node, ql_properties_pack (builder));
}

static void
swap_state (QlRecord *record, Change *change)
{
  if (change->kind == CHANGE_PROPERTY)
    {
      g_auto (GStrv) values = change->values;

      change->values = dup_values (record, change->node, change->name);
      write_values (record, change->node, change->name, values);
    }
  else if (change->kind == CHANGE_RULE)
    {
      const QlRule rule = change->rule;

      change->rule = ql_record_get_rule (record);
      ql_record_set_rule (record, rule);
    }
  else if (change->kind == CHANGE_SYMMETRY)
    {
      ql_transform_record (record, change->symmetry);
      change->symmetry = ql_symmetry_invert (change->symmetry);
    }
  else
    {
      if (change->attaches)
        ql_record_attach (record, change->node, change->before);
      else
        change->before = ql_record_detach (record, change->node);
      change->attaches = !change->attaches;
    }
}

/* Remembers a change that the record already has. What was undone can no longer be redone. */
static void
remember (QlRecordEditor *self, Change change)
{
  g_array_set_size (self->changes, self->n_applied);
  if (ql_record_editor_is_visiting (self))
    g_array_append_vals (self->changes, &(Change){ CHANGE_LINK, self->first_visited }, 1);
  self->last_visited = QL_NODE_NONE;
  self->n_applied = g_array_append_val (self->changes, change)->len;
}

static void
apply (QlRecordEditor *self, Change change)
{
  swap_state (self->record, &change);
  remember (self, change);
}

static QlNode
append (QlRecordEditor *self, QlNode parent, QlMove move)
{
  const QlNode node = ql_record_append (self->record, parent, move);

  remember (self, (Change){ CHANGE_LINK, node });
  return node;
}

/* A line's next move goes after any empty nodes at its end. Beside them it would be a variation. */
static QlNode
find_parent (const QlRecord *record, QlNode fork)
{
  if (ql_tree_get_branch (record, fork, QL_NODE_NONE) == QL_NODE_NONE)
    while (ql_record_get_first_child (record, fork) != QL_NODE_NONE)
      fork = ql_record_get_first_child (record, fork);
  return fork;
}

QlNode
ql_record_editor_add_move (QlRecordEditor *self, QlNode fork, QlMove move)
{
  const QlNode found = ql_tree_find_branch (self->record, fork, move);

  return found != QL_NODE_NONE ? found : append (self, find_parent (self->record, fork), move);
}

QlNode
ql_record_editor_visit (QlRecordEditor *self, QlNode fork, QlMove move)
{
  QlNode node = ql_tree_find_branch (self->record, fork, move);

  if (node != QL_NODE_NONE)
    return node;
  ql_record_editor_leave (self, fork);
  node = ql_record_append (self->record, find_parent (self->record, fork), move);
  if (!ql_record_editor_is_visiting (self))
    self->first_visited = node;
  return self->last_visited = node;
}

static gboolean
has_child (const QlRecord *record, QlNode node, QlNode wanted)
{
  QlNode child = ql_record_get_first_child (record, node);

  while (child != wanted && child != QL_NODE_NONE)
    child = ql_record_get_next_sibling (record, child);
  return child == wanted;
}

QlNode
ql_record_editor_reach (QlRecordEditor *self, QlNode end)
{
  g_autoptr (GArray) path = ql_line_list_path (self->record, end);
  QlNode node = QL_NODE_ROOT;

  for (guint i = 1; i < path->len; i++)
    {
      const QlNode step = g_array_index (path, QlNode, i);
      const QlMove move = ql_record_get_move (self->record, step);

      if (has_child (self->record, node, step))
        node = step;
      else if (move.point != QL_POINT_NONE)
        node = ql_record_editor_visit (self, node, move);
    }
  return node;
}

gboolean
ql_record_editor_is_visiting (const QlRecordEditor *self)
{
  return self->last_visited != QL_NODE_NONE;
}

void
ql_record_editor_leave (QlRecordEditor *self, QlNode node)
{
  for (QlNode last; (last = self->last_visited) != QL_NODE_NONE && last != node;)
    {
      ql_record_detach (self->record, last);
      self->last_visited =
          last != self->first_visited ? ql_record_get_parent (self->record, last) : QL_NODE_NONE;
    }
}

guint
ql_record_editor_graft (QlRecordEditor *self, QlNode fork, const QlRecord *source, QlNode top)
{
  QlNode copy = append (self, find_parent (self->record, fork), ql_record_get_move (source, top));
  guint n_moves = 0;

  /* Undo detaches the top, so the nodes below it need not be remembered. */
  for (QlNode node = top;;
       copy = ql_record_append (self->record, copy, ql_record_get_move (source, node)))
    {
      const char *properties = ql_record_get_properties (source, node);
      QlNode next = ql_record_get_first_child (source, node);

      n_moves += ql_record_get_move (source, node).point != QL_POINT_NONE;
      if (properties != NULL)
        ql_record_take_properties (self->record, copy,
                                   g_memdup2 (properties, ql_properties_measure (properties)));
      for (; next == QL_NODE_NONE && node != top; node = ql_record_get_parent (source, node))
        {
          next = ql_record_get_next_sibling (source, node);
          copy = ql_record_get_parent (self->record, copy);
        }
      if (next == QL_NODE_NONE)
        return n_moves;
      node = next;
    }
}

/* Where @move goes on from: @node, or one of the nodes without a move that follow it. */
static QlNode
find_fork (const QlRecord *record, QlNode node, QlMove move)
{
  QlNode moveless;

  while (ql_tree_find_branch (record, node, move) == QL_NODE_NONE &&
         (moveless = ql_tree_find_branch (record, node, QL_NO_MOVE)) != QL_NODE_NONE)
    node = moveless;
  return node;
}

QlNode
ql_record_editor_merge (QlRecordEditor *self, const QlRecord *game)
{
  static const char *const details[] = { "PB", "PW", "RE" };
  QlNode end = QL_NODE_ROOT;

  for (QlNode node = QL_NODE_ROOT; node != QL_NODE_NONE; node = ql_tree_get_next (game, node))
    {
      const QlMove move = ql_record_get_move (game, node);

      /* A set-up or a comment can stand in a node of its own between two moves. */
      if (move.point != QL_POINT_NONE)
        end = ql_record_editor_add_move (self, find_fork (self->record, end, move), move);
    }
  /* An empty node keeps what was explored beyond the game's end off the main line. */
  ql_record_editor_promote (
      self,
      ql_tree_get_next (self->record, end) != QL_NODE_NONE ? append (self, end, QL_NO_MOVE) : end,
      QL_NODE_ROOT);
  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    ql_record_editor_set_property (self, QL_NODE_ROOT, details[i],
                                   ql_record_get_property (game, QL_NODE_ROOT, details[i]));
  return end;
}

void
ql_record_editor_promote (QlRecordEditor *self, QlNode node, QlNode top)
{
  for (QlNode parent; node != top; node = parent)
    {
      parent = ql_record_get_parent (self->record, node);
      if (ql_record_get_first_child (self->record, parent) == node)
        continue;
      apply (self, (Change){ CHANGE_LINK, node });
      apply (self, (Change){ CHANGE_LINK, node, .attaches = TRUE, .before = QL_NODE_NONE });
    }
}

static gboolean
is_only_child (const QlRecord *record, QlNode node)
{
  return ql_record_get_first_child (record, ql_record_get_parent (record, node)) == node &&
         ql_record_get_next_sibling (record, node) == QL_NODE_NONE;
}

void
ql_record_editor_delete (QlRecordEditor *self, QlNode node)
{
  const QlNode previous = ql_tree_get_previous (self->record, node);

  /* The empty nodes that lead only here go with it. */
  while (ql_record_get_parent (self->record, node) != previous &&
         is_only_child (self->record, node))
    node = ql_record_get_parent (self->record, node);
  apply (self, (Change){ CHANGE_LINK, node });
}

void
ql_record_editor_set_property (QlRecordEditor *self,
                               QlNode node,
                               const char *name,
                               const char *value)
{
  ql_record_editor_set_values (self, node, name, (const char *[]){ value, NULL });
}

void
ql_record_editor_set_values (QlRecordEditor *self,
                             QlNode node,
                             const char *name,
                             const char *const *values)
{
  g_auto (GStrv) old = dup_values (self->record, node, name);

  if (!g_strv_equal ((const char *const *) old, values))
    apply (self, (Change){ CHANGE_PROPERTY, node, .name = g_intern_string (name),
                           .values = g_strdupv ((GStrv) values) });
}

void
ql_record_editor_set_rule (QlRecordEditor *self, QlRule rule)
{
  if (rule != ql_record_get_rule (self->record))
    apply (self, (Change){ CHANGE_RULE, .rule = rule });
}

void
ql_record_editor_transform (QlRecordEditor *self, int symmetry)
{
  apply (self, (Change){ CHANGE_SYMMETRY, .symmetry = symmetry });
}

const QlRecordEdit *
ql_record_editor_commit (QlRecordEditor *self, QlNode from, QlNode to)
{
  Change *last = get_last_applied (self);

  if (last == NULL || last->ends_edit)
    return NULL;
  last->ends_edit = TRUE;
  last->edit =
      (QlRecordEdit){ from, to, last->kind == CHANGE_RULE || last->kind == CHANGE_SYMMETRY };
  return &last->edit;
}

gboolean
ql_record_editor_can_undo (const QlRecordEditor *self)
{
  return self->n_applied > 0;
}

const QlRecordEdit *
ql_record_editor_undo (QlRecordEditor *self)
{
  const Change *last = get_last_applied (self);

  if (last == NULL)
    return NULL;
  ql_record_editor_leave (self, QL_NODE_NONE);
  do
    swap_state (self->record, get_last_applied (self));
  while (--self->n_applied > 0 && !get_last_applied (self)->ends_edit);
  return &last->edit;
}

gboolean
ql_record_editor_can_redo (const QlRecordEditor *self)
{
  return self->n_applied < self->changes->len;
}

const QlRecordEdit *
ql_record_editor_redo (QlRecordEditor *self)
{
  if (!ql_record_editor_can_redo (self))
    return NULL;
  ql_record_editor_leave (self, QL_NODE_NONE);
  do
    {
      self->n_applied++;
      swap_state (self->record, get_last_applied (self));
    }
  while (!get_last_applied (self)->ends_edit);
  return &get_last_applied (self)->edit;
}
