/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Scores positions and rates moves for one thread: by the linear weights, corrected by a network if
 * there is one. */

#pragma once

#include "ql-kernels.h"

typedef struct
{
  const QlWeights *weights;
  const QlNetwork *network; /* may be NULL; otherwise @weights are its base */
} QlJudgement;

#define QL_N_REMEMBERED 8192

/* Needs its alignment on the heap too. */
typedef struct
{
  const QlKernels *kernels;      /* NULL without a network */
  QlAccumulator accumulators[2]; /* by the side to move */
  /* Deepening meets positions again. A key, with the network's value in its low 16 bits. */
  guint64 remembered[QL_N_REMEMBERED];
} QlEvaluator;

/* Until the next call, all positions have one rule and size. @network may be NULL. */
void ql_evaluator_init (QlEvaluator *self, const QlNetwork *network);

/* As ql_evaluate() and ql_rate_moves(). */
int ql_evaluator_score (QlEvaluator *self, const QlThreatBoard *board);
void ql_evaluator_rate_moves (QlEvaluator *self,
                              const QlThreatBoard *board,
                              gboolean threatened,
                              const QlCell *moves,
                              int n_moves,
                              int *merits);

#define QL_MAX_KERNELS 3

/* Lists the kernels that this processor can run, the fastest first, and counts them. */
int ql_list_kernels (const QlKernels *kernels[QL_MAX_KERNELS]);
