/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The alpha-beta of ql-alphabeta-search.c, with move ordering and a transposition table. They
 * change only how soon the cut-offs come, and never the score. */

#include "config.h"

#include "alphabeta/ql-ordered-search.h"

#define MAX_HISTORY 4000

/* How promising it is to make a shape, or to take the point where the opponent would. */
static const int promises[QL_N_SHAPES] = {
  [QL_SHAPE_CLOSED_TWO] = 20,   [QL_SHAPE_NARROW_TWO] = 60,    [QL_SHAPE_OPEN_TWO] = 60,
  [QL_SHAPE_WIDE_TWO] = 60,     [QL_SHAPE_CLOSED_THREE] = 200, [QL_SHAPE_NARROW_THREE] = 1000,
  [QL_SHAPE_OPEN_THREE] = 1000, [QL_SHAPE_FOUR] = 3000,        [QL_SHAPE_OPEN_FOUR] = 30000,
  [QL_SHAPE_FIVE] = 500000,
};

/* A guess at how good a move is: it extends or blocks shapes, it has refuted other positions, it is
 * near the centre. */
static int
guess_priority (const QlOrderedSearch *self, const QlBoard *board, QlCell move)
{
  int priority =
      self->history[board->turn][move] - ql_cell_distance (move, ql_board_center (board));

  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    priority += 2 * promises[ql_board_shape (board, move, direction, board->turn)] +
                promises[ql_board_shape (board, move, direction, ql_other (board->turn))];
  return priority;
}

/* Brings the most promising of the moves from @first on to @first. Most nodes cut off after a move
 * or two, so sorting them all would be wasted. */
static void
pick_next (QlCell *moves, int *priorities, int first, int n_moves)
{
  int best = first;
  QlCell move;

  for (int i = first + 1; i < n_moves; i++)
    if (priorities[i] > priorities[best])
      best = i;

  move = moves[best];
  moves[best] = moves[first];
  priorities[best] = priorities[first];
  moves[first] = move;
}

static void
reward_cut_off (QlOrderedSearch *self, QlSide side, QlCell move, int depth)
{
  int *history = self->history[side];

  /* Halving everything keeps the proportions, and lets recent cut-offs count for more. */
  history[move] += depth * depth;
  if (history[move] > MAX_HISTORY)
    for (QlCell cell = 0; cell < QL_N_CELLS; cell++)
      history[cell] /= 2;
}

/* Tries @found->move first, and leaves the best move and its score in @found. */
static void
try_moves (
    QlOrderedSearch *self, QlSearchTree *tree, int depth, int alpha, int beta, QlTableEntry *found)
{
  QlCell moves[QL_MAX_MOVES];
  int priorities[QL_MAX_MOVES];
  const gboolean ordering = self->ordering;
  const int n_moves = ql_search_tree_list_moves (tree, moves);

  for (int i = 0; i < n_moves && ordering; i++)
    priorities[i] =
        moves[i] == found->move ? G_MAXINT : guess_priority (self, tree->board, moves[i]);

  found->score = -QL_SEARCH_TREE_INFINITY;
  for (int i = 0; i < n_moves && !tree->stopped; i++)
    {
      int score;

      if (ordering)
        pick_next (moves, priorities, i, n_moves);

      ql_search_tree_play (tree, moves[i]);
      score = -ql_ordered_search (tree, depth - 1, -beta, -alpha, self);
      ql_search_tree_undo (tree, score);

      if (score > found->score)
        {
          found->score = score;
          found->move = moves[i];
          ql_search_tree_keep_line (tree, moves[i]);
        }
      if (score > alpha)
        alpha = score;
      if (alpha >= beta)
        {
          if (depth > 0)
            reward_cut_off (self, tree->board->turn, moves[i], depth);
          break;
        }
    }
}

int
ql_ordered_search (QlSearchTree *tree, int depth, int alpha, int beta, gpointer data)
{
  QlOrderedSearch *self = data;
  /* The few moves past the depth are searched sooner than looked up. */
  const gboolean uses_table = self->table != NULL && depth > 0;
  QlTableEntry entry = { .move = QL_NO_CELL };

  /* A window that is always wide open never cuts off, which leaves minimax. */
  if (!self->pruning)
    {
      alpha = -QL_SEARCH_TREE_INFINITY;
      beta = QL_SEARCH_TREE_INFINITY;
    }

  ql_search_tree_trace_node (tree, depth, alpha, beta);
  if (ql_search_tree_is_leaf (tree, depth, &entry.score))
    return entry.score;

  /* The same stones played in another order are the same position: a transposition. An entry from
   * an earlier, shallower round has the wrong score, but its move is still the best guess. */
  if (uses_table)
    entry = ql_table_probe (self->table, tree->board->key);
  if (entry.depth == depth && ql_table_entry_cuts_off (&entry, alpha, beta))
    {
      ql_trace_mark (tree->trace, QL_TRACE_HASH_HIT);
      return entry.score;
    }

  try_moves (self, tree, depth, alpha, beta, &entry);

  entry.depth = depth;
  entry.bound = ql_bound_for (entry.score, alpha, beta);
  if (uses_table && !tree->stopped)
    ql_table_store (self->table, tree->board->key, entry);
  return entry.score;
}
