/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/evaluation/ql-evaluator.h"

#include "kit/evaluation/ql-linear-evaluation.h"

int
ql_list_kernels (const QlKernels *kernels[QL_MAX_KERNELS])
{
  int n = 0;

#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx512bw"))
    kernels[n++] = &ql_kernels_avx512;
  if (__builtin_cpu_supports ("avx2"))
    kernels[n++] = &ql_kernels_avx2;
#endif
  kernels[n++] = &ql_kernels_portable;
  return n;
}

void
ql_evaluator_init (QlEvaluator *self, const QlNetwork *network)
{
  const QlKernels *kernels[QL_MAX_KERNELS];

  ql_list_kernels (kernels);
  self->kernels = network != NULL ? kernels[0] : NULL;
  if (network == NULL)
    return;

  memset (self->value_cache, 0, sizeof self->value_cache);
  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    {
      QlAccumulator *accumulator = &self->accumulators[side];

      /* These rows match no board, so the first update computes every point. */
      memset (accumulator, 0, sizeof *accumulator);
      memset (accumulator->rows, 0xff, sizeof accumulator->rows);
      accumulator->layers = &network->sets[side % network->n_sets];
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

static int
get_correction (QlEvaluator *self, const QlThreatBoard *board)
{
  const guint64 key = board->board.key;
  guint64 *slot = &self->value_cache[key % QL_VALUE_CACHE_SIZE];

  if (*slot >> 16 != key >> 16)
    {
      const int value = self->kernels->get_value (update_accumulator (self, board));

      *slot = key >> 16 << 16 | (guint16) CLAMP (value, G_MININT16, G_MAXINT16);
    }
  return (gint16) *slot;
}

int
ql_evaluator_score (QlEvaluator *self, const QlThreatBoard *board)
{
  const int score =
      ql_evaluate (board) + (self->kernels != NULL ? get_correction (self, board) : 0);

  return CLAMP (score, -QL_MAX_EVALUATION, QL_MAX_EVALUATION);
}

void
ql_evaluator_compute_policy (QlEvaluator *self,
                             const QlThreatBoard *board,
                             gboolean threatened,
                             const QlCell *moves,
                             int n_moves,
                             int *policy)
{
  ql_compute_policy (board, threatened, moves, n_moves, policy);
  if (self->kernels != NULL)
    self->kernels->add_policy (update_accumulator (self, board), threatened, moves, n_moves,
                               policy);
}
