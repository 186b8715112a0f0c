/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the keys and buttons for stepping through a study lead. */

#include "config.h"

#include "model/study/ql-study.h"
#include "model/study/ql-transform.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-tree.h"

/* Where a step leads: to a node and then, unless its point is QL_POINT_NONE, along a reply. */
typedef struct
{
  QlNode node;
  QlTreeReply reply;
} Destination;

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
find_transposition (const GArray *transpositions, QlNode node)
{
  for (guint i = 0; i < transpositions->len; i++)
    if (g_array_index (transpositions, QlTransposition, i).node != node)
      return g_array_index (transpositions, QlTransposition, i).node;
  return QL_NODE_NONE;
}

static QlNode
find_step (QlStudy *self, QlNode node, QlStep step)
{
  const QlRecord *record = ql_study_get_record (self);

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
    case QL_STEP_TRANSPOSITION:
      return find_transposition (ql_study_get_transpositions (self), node);
    default:
      return find_neighbour (record, node, step == QL_STEP_NEXT_VARIATION);
    }
}

QlNode
ql_study_peek (QlStudy *self, QlStep step)
{
  const QlNode node = find_step (self, ql_study_get_node (self), step);

  return node != ql_study_get_node (self) ? node : QL_NODE_NONE;
}

/* The replies that @fork borrows, with the one that is being visited among them. NULL if @fork
 * cannot be reached. */
static GArray *
list_alternatives (QlStudy *self, QlNode fork)
{
  g_autoptr (QlRecord) record = ql_record_copy (ql_study_get_record (self));
  g_autoptr (QlPosition) position = ql_line_replay_to (record, fork, NULL);
  g_autoptr (GArray) transpositions = NULL;

  if (position == NULL)
    return NULL;
  if (ql_study_is_visiting (self))
    ql_record_detach (record, ql_study_get_node (self));
  transpositions = ql_transpositions_find_for (record, fork, position);
  return ql_transpositions_list_borrowed (record, position, transpositions);
}

/* Changes @to where the move before has borrowed replies to step through. */
static void
find_borrowed_neighbour (QlStudy *self, gboolean after, Destination *to)
{
  const QlRecord *record = ql_study_get_record (self);
  const QlNode node = ql_study_get_node (self);
  const QlNode fork = ql_tree_get_previous (record, node);
  g_autoptr (GArray) replies = NULL;
  const QlTreeReply *current;
  int index;

  if (fork == QL_NODE_NONE || ql_tree_get_branch (record, fork, node) != QL_NODE_NONE ||
      !(after || ql_study_is_visiting (self)))
    return;
  replies = list_alternatives (self, fork);
  if (replies == NULL || replies->len == 0)
    return;
  current = ql_replies_lookup (replies, ql_record_get_move (record, node).point);
  index = current != NULL ? (int) (current - &g_array_index (replies, QlTreeReply, 0)) : -1;
  index += after ? 1 : -1;
  if (index >= 0 && index < (int) replies->len)
    *to = (Destination){ fork, g_array_index (replies, QlTreeReply, index) };
  else if (ql_tree_get_next (record, fork) == node && replies->len > 1)
    to->node = QL_NODE_NONE;
}

static Destination
find_destination (QlStudy *self, QlStep step)
{
  const GArray *replies = ql_study_get_borrowed_replies (self);
  Destination to = { ql_study_peek (self, step), { QL_POINT_NONE } };

  if (step == QL_STEP_PREVIOUS_VARIATION || step == QL_STEP_NEXT_VARIATION)
    find_borrowed_neighbour (self, step == QL_STEP_NEXT_VARIATION, &to);
  else if ((step == QL_STEP_NEXT || step == QL_STEP_LAST) && to.node == QL_NODE_NONE &&
           replies->len > 0)
    to = (Destination){ ql_study_get_node (self), g_array_index (replies, QlTreeReply, 0) };
  return to;
}

gboolean
ql_study_can_step (QlStudy *self, QlStep step)
{
  return find_destination (self, step).node != QL_NODE_NONE;
}

void
ql_study_step (QlStudy *self, QlStep step)
{
  const QlRecord *record = ql_study_get_record (self);
  const Destination to = find_destination (self, step);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (QlMove));
  QlNode node = to.reply.point != QL_POINT_NONE ? to.reply.node : QL_NODE_NONE;

  while (node != QL_NODE_NONE && !ql_tree_has_set_up (record, node))
    {
      QlMove move = ql_record_get_move (record, node);

      move.point = ql_transform_point (move.point, ql_record_get_size (record), to.reply.symmetry);
      if (move.point != QL_POINT_NONE)
        g_array_append_val (moves, move);
      node = step == QL_STEP_LAST ? ql_tree_get_next (record, node) : QL_NODE_NONE;
    }
  ql_study_visit (self, to.node, (const QlMove *) (gconstpointer) moves->data, moves->len);
}
