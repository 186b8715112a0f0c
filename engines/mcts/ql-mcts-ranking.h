/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the best lines off the tree. */

#pragma once

#include "mcts/ql-mcts-tree.h"

/* Lists the best @wanted children of the root, or all if there are fewer, and counts them. */
int ql_mcts_rank (const QlMctsTree *tree, int wanted, QlMctsNode *ranked[QL_MAX_MOVES]);

QlResult *ql_mcts_report (const QlMctsTree *tree, int n_lines, int depth, gint64 nodes);

/* Writes the whole tree, with each node's children from the best to the worst. */
void ql_mcts_write_trace (const QlMctsTree *tree, int depth, QlTrace *trace);
