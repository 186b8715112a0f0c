/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The network's arithmetic. It is written once, in ql-kernels.c, and compiled for each instruction
 * set that ql-simd.h knows. All give the same numbers. */

#pragma once

#include "kit/evaluation/ql-network.h"

/* The outputs of the layers for the last position that was evaluated with one side to move.
 *
 * Making or taking back a move does not update them, because most positions of a search are
 * never evaluated. An evaluation compares the board with the last one, and recomputes only the
 * points that differ. */
typedef struct
{
  _Alignas(64) gint16 features[QL_N_SPOTS][QL_N_FEATURES]; /* 0 off the board */
  gint16 hidden[2 * QL_N_HIDDEN];                          /* the summary, then the second layer */
  gint32 sums[QL_N_FEATURES];
  const QlLayers *layers;

  /* The position that the outputs are for. */
  guint64 key;
  guint64 rows[QL_GRID];
  QlPointState points[QL_N_CELLS];
} QlAccumulator;

typedef struct
{
  /* Brings the features and the summary up to date with @board. */
  void (*update) (QlAccumulator *self, const QlThreatBoard *board);
  /* In units of score. */
  int (*get_value) (QlAccumulator *self);
  void (*add_policy) (const QlAccumulator *self,
                      gboolean threatened,
                      const QlCell *moves,
                      int n_moves,
                      int *policy);
} QlKernels;

extern const QlKernels ql_kernels_portable;
extern const QlKernels ql_kernels_avx2;   /* only on x86-64 */
extern const QlKernels ql_kernels_avx512; /* only on x86-64 */
