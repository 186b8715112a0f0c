/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game tree that minimax and alphabeta both walk: the same moves, the same ends and the same
 * evaluation, so that they differ in nothing but the algorithm.
 *
 * Every score is for the side to move, so a child's score is negated on the way up. */

#pragma once

#include "api/core/ql-budget.h"
#include "kit/search/ql-report.h"
#include "kit/textbook/ql-textbook-options.h"

#define QL_SEARCH_TREE_MAX_DEPTH 32
#define QL_SEARCH_TREE_INFINITY G_MAXINT

typedef struct
{
  QlBoard board;
  QlBudget budget;
  const QlTextbookOptions *options;
  QlSide engine_side;
  gboolean has_wide_range[2]; /* by side: it tries the points two away, whatever the options say */
  gint64 nodes;
  gint64 next_check;
  gboolean stopped; /* the budget is spent, and scores no longer mean anything */

  int ply;
  QlCell path[QL_SEARCH_TREE_MAX_DEPTH];
  QlVariation lines[QL_SEARCH_TREE_MAX_DEPTH + 1]; /* the best line from the node at each ply */

  gboolean incremental;
  QlRunningCount count;
  QlRunningCountUndo count_undo[QL_SEARCH_TREE_MAX_DEPTH];
} QlSearchTree;

/* Scores the tree's current node. It need not be exact unless it lies between @alpha and @beta. */
typedef int (*QlSearchTreeFunc) (QlSearchTree *tree, int depth, int alpha, int beta, gpointer data);

QlSearchTree *ql_search_tree_new (const QlPosition *position,
                                  const QlTextbookOptions *options,
                                  const QlBudget *budget,
                                  gboolean incremental);

/* Runs @search below each move at depth 1, 2, 3 and so on while the budget lasts, so that there is
 * always a finished answer. With @best_first, each round starts with the best moves of the last. */
QlResult *ql_search_tree_deepen (QlSearchTree *self,
                                 QlSearchTreeFunc search,
                                 gpointer search_data,
                                 gboolean best_first,
                                 const QlLimits *limits,
                                 QlProgressFunc progress,
                                 gpointer progress_data);

int ql_search_tree_list_moves (QlSearchTree *self, QlCell moves[QL_MAX_MOVES]);
void ql_search_tree_play (QlSearchTree *self, QlCell move);
void ql_search_tree_undo (QlSearchTree *self);

/* Whether the search ends at this node, by a five, a full board or @depth, and if so its score. */
gboolean ql_search_tree_is_leaf (QlSearchTree *self, int depth, int *score);

/* Records that @move, just taken back, is the best so far at this node. */
void ql_search_tree_keep_line (QlSearchTree *self, QlCell move);
