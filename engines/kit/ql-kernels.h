/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The network's arithmetic. It is written once, in ql-kernels.c, and compiled for each instruction
 * set that ql-lanes.h knows. All give the same numbers. */

#pragma once

#include "ql-network.h"

/* The layers' outputs for the last position that was looked at with one side to move.
 *
 * Nothing happens to it when a move is made or taken back, as most positions of a search are never
 * evaluated. It catches up when asked, and redoes only the points that differ. */
typedef struct
{
  _Alignas(64) gint16 features[QL_N_SPOTS][QL_N_FEATURES]; /* 0 off the board */
  gint16 hidden[2 * QL_N_HIDDEN];                          /* the summary, then the second layer */
  gint32 sums[QL_N_FEATURES];
  const QlLayers *layers;

  /* What it has seen. */
  guint64 key;
  guint64 rows[QL_GRID];
  QlPointState points[QL_N_CELLS];
} QlAccumulator;

typedef struct
{
  /* Brings the features and the summary up to date with @board. */
  void (*catch_up) (QlAccumulator *self, const QlThreatBoard *board);
  /* In units of score. */
  int (*get_value) (QlAccumulator *self);
  void (*add_merits) (const QlAccumulator *self,
                      gboolean threatened,
                      const QlCell *moves,
                      int n_moves,
                      int *merits);
} QlKernels;

extern const QlKernels ql_kernels_portable;
extern const QlKernels ql_kernels_avx2;   /* only on x86-64 */
extern const QlKernels ql_kernels_avx512; /* only on x86-64 */
