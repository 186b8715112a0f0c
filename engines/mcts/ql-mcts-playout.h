/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One walk from the root to a leaf and back. */

#pragma once

#include "kit/evaluation/ql-evaluator.h"
#include "mcts/ql-mcts-tree.h"

/* What each thread has to itself. */
typedef struct
{
  QlMctsTree *tree;
  QlThreatBoard board;
  QlEvaluator evaluator;
} QlMctsThread;

/* Walks through @first, a child of the root, or with NULL the most promising one. Returns FALSE if
 * every child is proved, so that there is nothing left to learn. */
gboolean ql_mcts_playout (QlMctsThread *thread, QlMctsNode *first);

/* Shares out QL_MCTS_ONE among @nodes as the softmax of @policy. */
void ql_mcts_set_priors (QlMctsNode *nodes, const int *policy, int n_nodes);
