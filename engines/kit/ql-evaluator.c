/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-evaluator.h"

#include "ql-evaluation.h"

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

  memset (self->remembered, 0, sizeof self->remembered);
  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    {
      QlAccumulator *accumulator = &self->accumulators[side];

      /* It has seen only the edge, so every point will differ. */
      memset (accumulator, 0, sizeof *accumulator);
      memset (accumulator->rows, 0xff, sizeof accumulator->rows);
      accumulator->layers = &network->sets[side % network->n_sets];
    }
}

static QlAccumulator *
look_at (QlEvaluator *self, const QlThreatBoard *board)
{
  QlAccumulator *accumulator = &self->accumulators[board->board.turn];

  if (accumulator->key != board->board.key)
    self->kernels->catch_up (accumulator, board);
  return accumulator;
}

static int
get_correction (QlEvaluator *self, const QlThreatBoard *board)
{
  const guint64 key = board->board.key;
  guint64 *slot = &self->remembered[key % QL_N_REMEMBERED];

  if (*slot >> 16 != key >> 16)
    {
      const int value = self->kernels->get_value (look_at (self, board));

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
ql_evaluator_rate_moves (QlEvaluator *self,
                         const QlThreatBoard *board,
                         gboolean threatened,
                         const QlCell *moves,
                         int n_moves,
                         int *merits)
{
  ql_rate_moves (board, threatened, moves, n_moves, merits);
  if (self->kernels != NULL)
    self->kernels->add_merits (look_at (self, board), threatened, moves, n_moves, merits);
}
