/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mcts/ql-mcts-tree.h"

#include <glib/gi18n-lib.h>

/* Room for the root's children on the largest board, several times over. */
#define MIN_WORDS (1 << 13)
#define MAX_WORDS (1U << 31)
#define FIRST_OFFSET 1

gboolean
ql_mcts_tree_prepare (QlMctsTree *self, gint64 bytes, GError **error)
{
  const gsize n_words = CLAMP (bytes / 2 / (gint64) sizeof (guint64), MIN_WORDS, MAX_WORDS);

  if (n_words == self->n_words)
    return TRUE;

  ql_mcts_tree_clear (self);
  self->pool = g_try_new (guint64, n_words);
  self->spare = g_try_new (guint64, n_words);
  if (self->pool == NULL || self->spare == NULL)
    {
      g_autofree char *size = g_format_size (bytes);

      ql_mcts_tree_clear (self);
      g_set_error (error, QL_ERROR, QL_ERROR_FAILED,
                   _ ("There is not enough memory for a search tree of %s"), size);
      return FALSE;
    }
  self->n_words = n_words;
  return TRUE;
}

void
ql_mcts_tree_reset (QlMctsTree *self)
{
  self->root = (QlMctsNode){ 0 };
}

void
ql_mcts_tree_clear (QlMctsTree *self)
{
  g_clear_pointer (&self->pool, g_free);
  g_clear_pointer (&self->spare, g_free);
  self->n_words = 0;
  ql_mcts_tree_reset (self);
}

static gsize
get_children_size (int n_nodes)
{
  return sizeof (QlMctsChildren) + n_nodes * sizeof (QlMctsNode);
}

QlMctsChildrenId
ql_mcts_tree_allocate (QlMctsTree *self, int n_nodes)
{
  const gsize n_words = get_children_size (n_nodes) / sizeof (guint64);
  const gsize start = atomic_fetch_add_explicit (&self->n_used, n_words, memory_order_relaxed);
  QlMctsChildren *children;

  if (start + n_words > self->n_words)
    return QL_MCTS_NO_CHILDREN;
  children = memset (&self->pool[start], 0, get_children_size (n_nodes));
  children->n_nodes = n_nodes;
  return start;
}

static const QlMctsChildren *
get_old_children (const QlMctsTree *self, const QlMctsNode *node)
{
  return node != NULL && node->children != QL_MCTS_NO_CHILDREN
             ? (const QlMctsChildren *) &self->spare[node->children]
             : NULL;
}

/* Copies the descendants of @node into the new pool, where @node already is. */
static void
copy_subtree (QlMctsTree *self, QlMctsNode *node, guint32 least_visits)
{
  const QlMctsChildren *old = node->visits >= least_visits ? get_old_children (self, node) : NULL;
  QlMctsChildren *children;

  node->children = old != NULL ? ql_mcts_tree_allocate (self, old->n_nodes) : QL_MCTS_NO_CHILDREN;
  children = ql_mcts_tree_get (self, node->children);
  if (children == NULL || old == NULL)
    return;
  memcpy (children, old, get_children_size (old->n_nodes));
  for (int i = 0; i < children->n_nodes; i++)
    copy_subtree (self, &children->nodes[i], least_visits);
}

/* The old node for the position @wanted, at most @plies below @node, whose position is @key. */
static const QlMctsNode *
find (const QlMctsTree *self,
      const QlMctsNode *node,
      guint64 key,
      QlSide turn,
      guint64 wanted,
      int plies)
{
  const QlMctsChildren *children = plies > 0 ? get_old_children (self, node) : NULL;
  const QlMctsNode *found = key == wanted ? node : NULL;

  for (int i = 0; children != NULL && i < children->n_nodes && found == NULL; i++)
    found = find (self, &children->nodes[i],
                  key ^ ql_stone_key (children->nodes[i].move, turn) ^ QL_TURN_KEY, ql_other (turn),
                  wanted, plies - 1);
  return found;
}

void
ql_mcts_tree_reroot (QlMctsTree *self,
                     const QlBoard *board,
                     const QlMctsNode *moves,
                     int n_moves,
                     guint32 least_visits)
{
  guint64 *old_pool = self->pool;
  const QlMctsChildren *known;
  QlMctsChildren *children;

  self->pool = self->spare;
  self->spare = old_pool;
  self->n_used = FIRST_OFFSET;
  known = get_old_children (
      self, find (self, &self->root, self->root_key, self->root_turn, board->key, 2));

  self->root = (QlMctsNode){ .children = ql_mcts_tree_allocate (self, n_moves) };
  self->root_key = board->key;
  self->root_turn = board->turn;
  children = (QlMctsChildren *) &self->pool[self->root.children];
  memcpy (children->nodes, moves, n_moves * sizeof *moves);

  for (int i = 0; i < n_moves; i++)
    for (int j = 0; known != NULL && j < known->n_nodes; j++)
      if (known->nodes[j].move == moves[i].move && moves[i].proof == 0)
        {
          QlMctsNode *node = &children->nodes[i];

          *node = known->nodes[j];
          node->prior = moves[i].prior;
          self->root.visits += node->visits;
          self->root.sum += (gint64) node->visits * QL_MCTS_ONE - node->sum;
          copy_subtree (self, node, least_visits);
        }
}
