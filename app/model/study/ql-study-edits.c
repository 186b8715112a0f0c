/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The edits of a study, and their undoing. */

#include "config.h"

#include "model/base/ql-labels.h"
#include "model/study/ql-study-private.h"
#include "records/tree/ql-tree.h"

void
ql_change_clear (gpointer change)
{
  g_free (((QlChange *) change)->value);
}

static QlChange *
get_change (QlStudy *self, guint index)
{
  return &g_array_index (self->changes, QlChange, index);
}

static void
exchange (QlRecord *record, QlChange *change)
{
  if (change->kind == QL_CHANGE_PROPERTY)
    {
      g_autofree char *value = change->value;

      change->value = g_strdup (ql_record_get_property (record, change->node, change->name));
      ql_record_set_property (record, change->node, change->name, value);
    }
  else if (change->kind == QL_CHANGE_RULE)
    {
      const QlRule rule = change->rule;

      change->rule = ql_record_get_rule (record);
      ql_record_set_rule (record, rule);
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

/* Notes a change that the record already has. What was undone can no longer be redone. */
static void
note (QlStudy *self, QlChange change)
{
  g_array_set_size (self->changes, self->n_applied++);
  g_array_append_val (self->changes, change);
}

static void
apply (QlStudy *self, QlChange change)
{
  exchange (self->record, &change);
  note (self, change);
}

/* Ends an edit at @node. If it changed nothing, this only goes there. */
static void
commit (QlStudy *self, QlNode node)
{
  QlChange *last = self->n_applied > 0 ? get_change (self, self->n_applied - 1) : NULL;

  if (last == NULL || last->ends_edit)
    {
      ql_study_go_to (self, node);
      return;
    }
  last->ends_edit = TRUE;
  last->from = self->node;
  last->to = node;
  self->typing = FALSE;
  ql_study_finish_edit (self, node, last->kind == QL_CHANGE_RULE);
}

static QlNode
append (QlStudy *self, QlNode parent, QlMove move)
{
  const QlNode node = ql_record_append (self->record, parent, move);

  note (self, (QlChange){ QL_CHANGE_LINK, node });
  return node;
}

static QlNode
find_or_add (QlStudy *self, QlNode fork, QlMove move)
{
  const QlNode found = ql_tree_find_branch (self->record, fork, move);

  if (found != QL_NODE_NONE)
    return found;
  /* The first way on goes after any nodes that do not show, or it would be a variation. */
  if (ql_tree_get_branch (self->record, fork, QL_NODE_NONE) == QL_NODE_NONE)
    while (ql_record_get_first_child (self->record, fork) != QL_NODE_NONE)
      fork = ql_record_get_first_child (self->record, fork);
  return append (self, fork, move);
}

/* Makes first children of @node and the nodes above it, short of @top. */
static void
put_first (QlStudy *self, QlNode node, QlNode top)
{
  for (QlNode parent; node != top; node = parent)
    {
      parent = ql_record_get_parent (self->record, node);
      if (ql_record_get_first_child (self->record, parent) == node)
        continue;
      apply (self, (QlChange){ QL_CHANGE_LINK, node });
      apply (self, (QlChange){ QL_CHANGE_LINK, node, .attaches = TRUE, .before = QL_NODE_NONE });
    }
}

static void
set_property (QlStudy *self, QlNode node, const char *name, const char *value)
{
  if (g_strcmp0 (ql_record_get_property (self->record, node, name), value) != 0)
    apply (self, (QlChange){ QL_CHANGE_PROPERTY, node, .name = name, .value = g_strdup (value) });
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
  QlNode first = self->node;
  QlNode node = self->node;

  for (int i = 0; i < n_moves && self->fault == NULL; i++)
    {
      g_autoptr (QlPosition) before = position;

      position = ql_position_play (before, moves[i], NULL);
      if (position == NULL)
        break;
      node = find_or_add (self, node, (QlMove){ moves[i], ql_position_get_turn (before) });
      if (i == 0)
        first = node;
    }
  commit (self, first);
}

/* Where @move goes on from: @node, or one of the nodes without a move that follow it. */
static QlNode
find_fork (const QlRecord *record, QlNode node, QlMove move)
{
  QlNode bare;

  while (ql_tree_find_branch (record, node, move) == QL_NODE_NONE &&
         (bare = ql_tree_find_branch (record, node, QL_NO_MOVE)) != QL_NODE_NONE)
    node = bare;
  return node;
}

void
ql_study_merge (QlStudy *self, const QlRecord *game)
{
  QlNode end = QL_NODE_ROOT;

  for (QlNode node = QL_NODE_ROOT; node != QL_NODE_NONE; node = ql_tree_get_next (game, node))
    {
      const QlMove move = ql_record_get_move (game, node);

      /* A set-up or a comment can stand in a node of its own between two moves. */
      if (move.point != QL_POINT_NONE)
        end = find_or_add (self, find_fork (self->record, end, move), move);
    }
  /* An empty node keeps what was explored beyond the game's end off the main line. */
  put_first (self,
             ql_tree_get_next (self->record, end) != QL_NODE_NONE ? append (self, end, QL_NO_MOVE)
                                                                  : end,
             QL_NODE_ROOT);
  set_property (self, QL_NODE_ROOT, "RE", ql_record_get_property (game, QL_NODE_ROOT, "RE"));
  commit (self, end);
}

void
ql_study_promote (QlStudy *self, gboolean to_main_line)
{
  const QlNode head = ql_tree_get_variation (self->record, self->node);

  if (head == QL_NODE_NONE)
    return;
  put_first (self, head, to_main_line ? QL_NODE_ROOT : ql_tree_get_previous (self->record, head));
  commit (self, self->node);
}

static gboolean
is_only_child (const QlRecord *record, QlNode node)
{
  return ql_record_get_first_child (record, ql_record_get_parent (record, node)) == node &&
         ql_record_get_next_sibling (record, node) == QL_NODE_NONE;
}

void
ql_study_delete (QlStudy *self)
{
  const QlNode previous = ql_tree_get_previous (self->record, self->node);
  QlNode top = self->node;

  if (previous == QL_NODE_NONE)
    return;
  while (ql_record_get_parent (self->record, top) != previous && is_only_child (self->record, top))
    top = ql_record_get_parent (self->record, top);
  apply (self, (QlChange){ QL_CHANGE_LINK, top });
  commit (self, previous);
}

const char *
ql_study_get_comment (QlStudy *self)
{
  const char *comment = ql_record_get_property (self->record, self->node, "C");

  return comment != NULL ? comment : "";
}

void
ql_study_set_comment (QlStudy *self, const char *comment)
{
  const QlNode node = self->node;
  /* A node without a move would cease to show, and the typing would go on in another. */
  const gboolean is_bare =
      node != QL_NODE_ROOT && ql_record_get_move (self->record, node).point == QL_POINT_NONE;
  const char *value = *comment != '\0' || is_bare ? comment : NULL;

  if (strcmp (comment, ql_study_get_comment (self)) == 0)
    return;
  if (self->typing)
    {
      ql_record_set_property (self->record, node, "C", value);
      ql_study_finish_edit (self, node, FALSE);
    }
  else
    {
      set_property (self, node, "C", value);
      commit (self, node);
    }
  self->typing = TRUE;
}

gboolean
ql_study_set_rule (QlStudy *self, QlRule rule, GError **error)
{
  g_autoptr (QlPosition) board = ql_position_new (rule, ql_record_get_size (self->record), error);

  if (board != NULL && rule != ql_record_get_rule (self->record))
    {
      apply (self, (QlChange){ QL_CHANGE_RULE, .rule = rule });
      commit (self, self->node);
    }
  return board != NULL;
}

gboolean
ql_study_can_undo (QlStudy *self)
{
  return self->n_applied > 0;
}

void
ql_study_undo (QlStudy *self)
{
  const QlChange *last;

  if (!ql_study_can_undo (self))
    return;
  last = get_change (self, self->n_applied - 1);
  do
    exchange (self->record, get_change (self, --self->n_applied));
  while (self->n_applied > 0 && !get_change (self, self->n_applied - 1)->ends_edit);
  self->typing = FALSE;
  ql_study_finish_edit (self, last->from, last->kind == QL_CHANGE_RULE);
}

gboolean
ql_study_can_redo (QlStudy *self)
{
  return self->n_applied < self->changes->len;
}

void
ql_study_redo (QlStudy *self)
{
  QlChange *change;

  if (!ql_study_can_redo (self))
    return;
  do
    {
      change = get_change (self, self->n_applied++);
      exchange (self->record, change);
    }
  while (!change->ends_edit);
  ql_study_finish_edit (self, change->to, change->kind == QL_CHANGE_RULE);
}
