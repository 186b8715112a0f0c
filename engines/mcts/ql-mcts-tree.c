/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-mcts-tree.h"

#include <glib/gi18n-lib.h>

/* Room for the root's children on the largest board, several times over. */
#define MIN_WORDS (1 << 13)
#define MAX_WORDS (1U << 31)
#define FIRST_BROOD 1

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
ql_mcts_tree_forget (QlMctsTree *self)
{
  self->root = (QlMctsNode){ 0 };
}

void
ql_mcts_tree_clear (QlMctsTree *self)
{
  g_clear_pointer (&self->pool, g_free);
  g_clear_pointer (&self->spare, g_free);
  self->n_words = 0;
  ql_mcts_tree_forget (self);
}

static gsize
get_brood_size (int n_nodes)
{
  return sizeof (QlBrood) + n_nodes * sizeof (QlMctsNode);
}

QlBroodId
ql_mcts_tree_allocate (QlMctsTree *self, int n_nodes)
{
  const gsize n_words = get_brood_size (n_nodes) / sizeof (guint64);
  const gsize start = atomic_fetch_add_explicit (&self->n_used, n_words, memory_order_relaxed);
  QlBrood *brood;

  if (start + n_words > self->n_words)
    return QL_NO_BROOD;
  brood = memset (&self->pool[start], 0, get_brood_size (n_nodes));
  brood->n_nodes = n_nodes;
  return start;
}

static const QlBrood *
get_old_brood (const QlMctsTree *self, const QlMctsNode *node)
{
  return node != NULL && node->brood != QL_NO_BROOD ? (const QlBrood *) &self->spare[node->brood]
                                                    : NULL;
}

/* Brings over the descendants of @node, which itself is in the new pool already. */
static void
transplant (QlMctsTree *self, QlMctsNode *node, guint32 least_visits)
{
  const QlBrood *old = node->visits >= least_visits ? get_old_brood (self, node) : NULL;
  QlBrood *brood;

  node->brood = old != NULL ? ql_mcts_tree_allocate (self, old->n_nodes) : QL_NO_BROOD;
  brood = ql_mcts_tree_get (self, node->brood);
  if (brood == NULL || old == NULL)
    return;
  memcpy (brood, old, get_brood_size (old->n_nodes));
  for (int i = 0; i < brood->n_nodes; i++)
    transplant (self, &brood->nodes[i], least_visits);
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
  const QlBrood *brood = plies > 0 ? get_old_brood (self, node) : NULL;
  const QlMctsNode *found = key == wanted ? node : NULL;

  for (int i = 0; brood != NULL && i < brood->n_nodes && found == NULL; i++)
    found =
        find (self, &brood->nodes[i], key ^ ql_stone_key (brood->nodes[i].move, turn) ^ QL_TURN_KEY,
              ql_other (turn), wanted, plies - 1);
  return found;
}

void
ql_mcts_tree_replant (QlMctsTree *self,
                      const QlBoard *board,
                      const QlMctsNode *moves,
                      int n_moves,
                      guint32 least_visits)
{
  guint64 *old_pool = self->pool;
  const QlBrood *known;
  QlBrood *brood;

  self->pool = self->spare;
  self->spare = old_pool;
  self->n_used = FIRST_BROOD;
  known = get_old_brood (self,
                         find (self, &self->root, self->root_key, self->root_turn, board->key, 2));

  self->root = (QlMctsNode){ .brood = ql_mcts_tree_allocate (self, n_moves) };
  self->root_key = board->key;
  self->root_turn = board->turn;
  brood = (QlBrood *) &self->pool[self->root.brood];
  memcpy (brood->nodes, moves, n_moves * sizeof *moves);

  for (int i = 0; i < n_moves; i++)
    for (int j = 0; known != NULL && j < known->n_nodes; j++)
      if (known->nodes[j].move == moves[i].move && moves[i].proof == 0)
        {
          QlMctsNode *node = &brood->nodes[i];

          *node = known->nodes[j];
          node->prior = moves[i].prior;
          self->root.visits += node->visits;
          self->root.sum += (gint64) node->visits * QL_MCTS_ONE - node->sum;
          transplant (self, node, least_visits);
        }
}
