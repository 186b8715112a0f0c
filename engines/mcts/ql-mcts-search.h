/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "api/core/ql-budget.h"
#include "kit/evaluation/ql-evaluator.h"
#include "mcts/ql-mcts-tree.h"

/* An MCTS tree has no single depth, so each ply of a depth limit stands for twice the playouts. */
#define QL_MCTS_MAX_DEPTH 26

typedef struct
{
  QlMctsTree *tree;
  const QlPosition *position;
  const QlLimits *limits;
  QlBudget budget;
  QlEvaluatorWeights eval;
  int prior_noise; /* in units of policy score: how far the root's priors stray, at random, either
                      way */
  QlTrace *trace;  /* nullable */
  QlProgressFunc progress;
  gpointer progress_data;
} QlMctsTask;

QlResult *ql_mcts_search (const QlMctsTask *task);
