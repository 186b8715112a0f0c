/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game tree that minimax and alphabeta both walk: the same moves, the same ends and the same
 * evaluation, so that they differ in nothing but the algorithm.
 *
 * Every score is for the side to move, so a child's score is negated on the way up. */

#pragma once

#include "ql-budget.h"
#include "ql-report.h"
#include "ql-tree-options.h"

#define QL_TREE_MAX_DEPTH 32
#define QL_TREE_INFINITY G_MAXINT

typedef struct
{
  QlBoard board;
  QlBudget budget;
  const QlTreeOptions *options;
  QlSide engine_side;
  gboolean is_wary[2]; /* by side: it tries the points two away, whatever the options say */
  gint64 nodes;
  gint64 next_check;
  gboolean stopped; /* the budget is spent, and scores no longer mean anything */

  int ply;
  QlCell path[QL_TREE_MAX_DEPTH];
  QlLine lines[QL_TREE_MAX_DEPTH + 1]; /* the best line from the node at each ply */

  gboolean incremental;
  QlRunningCensus census;
  QlCensusUndo census_undo[QL_TREE_MAX_DEPTH];
} QlTree;

/* Scores the tree's current node. It need not be exact unless it lies between @alpha and @beta. */
typedef int (*QlTreeSearchFunc) (QlTree *tree, int depth, int alpha, int beta, gpointer data);

QlTree *ql_tree_new (const QlPosition *position,
                     const QlTreeOptions *options,
                     const QlBudget *budget,
                     gboolean incremental);

/* Runs @search below each move at depth 1, 2, 3 and so on while the budget lasts, so that there is
 * always a finished answer. With @best_first, each round starts with the best moves of the last. */
QlResult *ql_tree_deepen (QlTree *self,
                          QlTreeSearchFunc search,
                          gpointer search_data,
                          gboolean best_first,
                          const QlLimits *limits,
                          QlProgressFunc progress,
                          gpointer progress_data);

int ql_tree_list_moves (QlTree *self, QlCell moves[QL_MAX_MOVES]);
void ql_tree_play (QlTree *self, QlCell move);
void ql_tree_undo (QlTree *self);

/* Whether the search ends at this node, by a five, a full board or @depth, and if so its score. */
gboolean ql_tree_is_leaf (QlTree *self, int depth, int *score);

/* Records that @move, just taken back, is the best so far at this node. */
void ql_tree_keep_line (QlTree *self, QlCell move);
