/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Computes one thread's position scores and policy scores: by the linear weights, corrected by a
 * network if there is one. */

#pragma once

#include "kit/evaluation/ql-kernels.h"

typedef struct
{
  const QlWeights *weights;
  const QlNetwork *network; /* may be NULL; otherwise @weights are its base */
} QlEvaluatorWeights;

#define QL_VALUE_CACHE_SIZE 8192

/* On the heap, allocate it with g_aligned_alloc(). */
typedef struct
{
  const QlKernels *kernels;      /* NULL without a network */
  QlAccumulator accumulators[2]; /* by the side to move */
  /* The network's recent values, since iterative deepening meets positions again. Each is a
   * position's key with the value in place of its low 16 bits. */
  guint64 value_cache[QL_VALUE_CACHE_SIZE];
} QlEvaluator;

/* Until the next call, all positions have one rule and size. @network may be NULL. */
void ql_evaluator_init (QlEvaluator *self, const QlNetwork *network);

/* As ql_evaluate() and ql_compute_policy(). */
int ql_evaluator_score (QlEvaluator *self, const QlThreatBoard *board);
void ql_evaluator_compute_policy (QlEvaluator *self,
                                  const QlThreatBoard *board,
                                  gboolean threatened,
                                  const QlCell *moves,
                                  int n_moves,
                                  int *policy);

#define QL_MAX_KERNELS 3

/* Lists the kernels that this processor can run, the fastest first, and counts them. */
int ql_list_kernels (const QlKernels *kernels[QL_MAX_KERNELS]);
