/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Iterative deepening: the root of the search, for minimax and alphabeta alike. */

#pragma once

#include "kit/textbook/ql-search-tree.h"

/* Scores the tree's current node. It need not be exact unless it lies between @alpha and @beta. */
typedef int (*QlSearchTreeFunc) (QlSearchTree *tree, int depth, int alpha, int beta, gpointer data);

/* Runs @search below each move at depth 1, 2, 3 and so on while the budget lasts, so that there is
 * always a finished answer. With @best_first, each round starts with the best moves of the last. */
QlResult *ql_deepen (QlSearchTree *tree,
                     QlSearchTreeFunc search,
                     gpointer search_data,
                     gboolean best_first,
                     const QlLimits *limits,
                     QlProgressFunc progress,
                     gpointer progress_data);
