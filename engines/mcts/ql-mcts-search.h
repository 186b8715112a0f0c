/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-budget.h"
#include "ql-evaluator.h"
#include "ql-mcts-tree.h"

/* A tree has no one depth. Each ply of it stands for twice the playouts. */
#define QL_MCTS_MAX_DEPTH 26

typedef struct
{
  QlMctsTree *tree;
  const QlPosition *position;
  const QlLimits *limits;
  QlBudget budget;
  QlJudgement judgement;
  int whim; /* in units of merit: how far the root's priors stray, at random, either way */
  QlProgressFunc progress;
  gpointer progress_data;
} QlMctsTask;

QlResult *ql_mcts_search (const QlMctsTask *task);
