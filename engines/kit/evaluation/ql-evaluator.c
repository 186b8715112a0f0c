/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/evaluation/ql-evaluator.h"

#include "kit/evaluation/ql-linear-evaluation.h"

int
ql_list_kernels (const QlKernels *kernels[QL_MAX_KERNELS])
{
  int n = 0;

#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2"))
    kernels[n++] = &ql_kernels_avx2;
#endif
  kernels[n++] = &ql_kernels_portable;
  return n;
}

void
ql_evaluator_init (QlEvaluator *self, const QlNetwork *network, QlRule rule)
{
  const QlKernels *kernels[QL_MAX_KERNELS];

  ql_list_kernels (kernels);
  self->kernels = network != NULL ? kernels[0] : NULL;
  memset (self->scores, 0, sizeof self->scores);
  if (network == NULL)
    return;

  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    {
      QlAccumulator *accumulator = &self->accumulators[side];

      memset (accumulator, 0, sizeof *accumulator);
      accumulator->layers = &network->sets[side % network->n_sets];
      accumulator->is_version_1 = network->is_version_1;
      accumulator->line_rows = ql_line_rows_get (rule, side, network->is_version_1);
    }
}

static QlAccumulator *
update_accumulator (QlEvaluator *self, const QlThreatBoard *board)
{
  QlAccumulator *accumulator = &self->accumulators[board->board.turn];

  if (accumulator->key != board->board.key)
    self->kernels->update (accumulator, board);
  return accumulator;
}

static gboolean
uses_linear_weights (const QlEvaluator *self)
{
  return self->kernels == NULL || self->accumulators[QL_BLACK].is_version_1;
}

QlEstimate
ql_evaluator_estimate (QlEvaluator *self, const QlThreatBoard *board)
{
  QlEstimate estimate = self->kernels != NULL
                            ? self->kernels->estimate (update_accumulator (self, board))
                            : (QlEstimate){ 0 };
  int score = estimate.score;

  if (uses_linear_weights (self))
    {
      score += ql_evaluate (board);
      estimate.uncertainty = QL_USUAL_UNCERTAINTY;
    }
  estimate.score = CLAMP (score, -QL_MAX_EVALUATION, QL_MAX_EVALUATION);
  return estimate;
}

int
ql_evaluator_score (QlEvaluator *self, const QlThreatBoard *board)
{
  const guint64 key = board->board.key;
  guint64 *slot = &self->scores[key % QL_SCORE_CACHE_SIZE];

  if (*slot >> 16 != key >> 16)
    *slot = key >> 16 << 16 | (guint16) ql_evaluator_estimate (self, board).score;
  return (gint16) *slot;
}

void
ql_evaluator_compute_policy (QlEvaluator *self,
                             const QlThreatBoard *board,
                             gboolean threatened,
                             const QlCell *moves,
                             int n_moves,
                             int *policy)
{
  if (uses_linear_weights (self))
    ql_compute_policy (board, threatened, moves, n_moves, policy);
  else
    memset (policy, 0, n_moves * sizeof *policy);
  if (self->kernels != NULL)
    self->kernels->add_policy (update_accumulator (self, board), threatened, moves, n_moves,
                               policy);
}
