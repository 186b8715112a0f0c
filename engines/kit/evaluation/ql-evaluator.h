/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Computes one thread's position scores and policy scores: by a network if there is one, and
 * otherwise by the linear weights. */

#pragma once

#include "kit/evaluation/ql-kernels.h"

typedef struct
{
  const QlWeights *weights;
  const QlNetwork *network; /* may be NULL; otherwise @weights are its base */
} QlEvaluatorWeights;

#define QL_SCORE_CACHE_SIZE 8192
/* The uncertainty of each score that comes without one. */
#define QL_USUAL_UNCERTAINTY 80

/* On the heap, allocate it with g_aligned_alloc(). */
typedef struct
{
  const QlKernels *kernels;      /* NULL without a network */
  QlAccumulator accumulators[2]; /* by the side to move */
  /* Each is a position's key with its score in place of the low 16 bits. */
  guint64 scores[QL_SCORE_CACHE_SIZE];
} QlEvaluator;

/* Until the next call, all positions have @rule and one size. @network may be NULL. */
void ql_evaluator_init (QlEvaluator *self, const QlNetwork *network, QlRule rule);

/* For the side to move. */
QlEstimate ql_evaluator_estimate (QlEvaluator *self, const QlThreatBoard *board);

/* The estimate's score, by way of a small cache. */
int ql_evaluator_score (QlEvaluator *self, const QlThreatBoard *board);

/* As ql_compute_policy(). */
void ql_evaluator_compute_policy (QlEvaluator *self,
                                  const QlThreatBoard *board,
                                  gboolean threatened,
                                  const QlCell *moves,
                                  int n_moves,
                                  int *policy);

#define QL_MAX_KERNELS 2

/* Lists the kernels that this processor can run, the fastest first, and counts them. */
int ql_list_kernels (const QlKernels *kernels[QL_MAX_KERNELS]);
