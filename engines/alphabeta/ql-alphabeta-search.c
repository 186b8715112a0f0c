/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Alpha-beta: minimax that leaves out what cannot change the answer.
 *
 * alpha is a score that the side to move can already get, and beta one that the opponent can
 * already hold it to by another path. Once alpha reaches beta, the opponent will never allow this
 * position, so its other moves need no look: a cut-off.
 *
 * This is what runs when the options "ordering" and "hashing" are off. ql-ordered-search.c adds
 * those two to the same loop. */

#include "config.h"

#include "alphabeta/ql-alphabeta-search.h"

int
ql_alphabeta_search (QlSearchTree *tree, int depth, int alpha, int beta)
{
  QlCell moves[QL_MAX_MOVES];
  int best = -QL_SEARCH_TREE_INFINITY;
  int n_moves;

  ql_search_tree_trace_node (tree, depth, alpha, beta);
  if (ql_search_tree_is_leaf (tree, depth, &best))
    return best;

  n_moves = ql_search_tree_list_moves (tree, moves);
  for (int i = 0; i < n_moves && !tree->stopped; i++)
    {
      int score;

      /* The opponent's window is ours, negated and so reversed. */
      ql_search_tree_play (tree, moves[i]);
      score = -ql_alphabeta_search (tree, depth - 1, -beta, -alpha);
      ql_search_tree_undo (tree, score);

      if (score > best)
        {
          best = score;
          ql_search_tree_keep_line (tree, moves[i]);
        }
      if (score > alpha)
        alpha = score;
      if (alpha >= beta)
        break;
    }
  return best;
}
