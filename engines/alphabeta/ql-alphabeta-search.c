/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Alpha-beta: minimax that leaves out what cannot change the answer.
 *
 * alpha is a score that the side to move can already get by another path, and beta one that the
 * opponent can already hold it to. Once a move reaches beta, the opponent will never allow this
 * position, so its other moves need no look: a cut-off.
 *
 * Ordering and the table change only how soon cut-offs come, and never the score. */

#include "config.h"

#include "alphabeta/ql-alphabeta-search.h"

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
guess_priority (const QlAlphabetaSearch *self, const QlBoard *board, QlCell move)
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
reward_cut_off (QlAlphabetaSearch *self, QlSide side, QlCell move, int depth)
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
try_moves (QlAlphabetaSearch *self,
           QlSearchTree *tree,
           int depth,
           int alpha,
           int beta,
           QlTableEntry *found)
{
  QlCell moves[QL_MAX_MOVES];
  int priorities[QL_MAX_MOVES];
  const gboolean ordering = self->ordering;
  const int n_moves = ql_search_tree_list_moves (tree, moves);

  for (int i = 0; i < n_moves && ordering; i++)
    priorities[i] =
        moves[i] == found->move ? G_MAXINT : guess_priority (self, &tree->board, moves[i]);

  found->score = -QL_SEARCH_TREE_INFINITY;
  for (int i = 0; i < n_moves && !tree->stopped; i++)
    {
      int score;

      if (ordering)
        pick_next (moves, priorities, i, n_moves);

      /* The opponent's window is ours, negated and so reversed. */
      ql_search_tree_play (tree, moves[i]);
      score = -ql_alphabeta_search (tree, depth - 1, -beta, -MAX (alpha, found->score), self);
      ql_search_tree_undo (tree);

      if (score > found->score)
        {
          found->score = score;
          found->move = moves[i];
          ql_search_tree_keep_line (tree, moves[i]);
        }
      if (score >= beta)
        {
          reward_cut_off (self, tree->board.turn, moves[i], depth);
          break;
        }
    }
}

int
ql_alphabeta_search (QlSearchTree *tree, int depth, int alpha, int beta, gpointer data)
{
  QlAlphabetaSearch *self = data;
  QlTableEntry entry = { .move = QL_NO_CELL };

  if (ql_search_tree_is_leaf (tree, depth, &entry.score))
    return entry.score;

  /* The same stones played in another order are the same position: a transposition. An entry from
   * an earlier, shallower round has the wrong score, but its move is still the best guess. */
  if (self->table != NULL)
    entry = ql_table_probe (self->table, tree->board.key);
  if (entry.depth == depth && ql_table_entry_cuts_off (&entry, alpha, beta))
    return entry.score;

  try_moves (self, tree, depth, alpha, beta, &entry);

  entry.depth = depth;
  entry.bound = ql_bound_for (entry.score, alpha, beta);
  if (self->table != NULL && !tree->stopped)
    ql_table_store (self->table, tree->board.key, entry);
  return entry.score;
}
