/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The network's arithmetic. It is written once, in ql-kernels.c, and compiled for each instruction
 * set that ql-simd.h knows. All give the same numbers. */

#pragma once

#include "kit/evaluation/ql-network.h"

/* In units of score. */
typedef struct
{
  gint16 score;
  gint16 uncertainty; /* how far from @score a short search is expected to end */
} QlEstimate;

/* The outputs of the layers for the last position that was evaluated with one side to move. Each
 * array has one plane for each vector's worth of channels.
 *
 * Making or taking back a move does not update them, because most positions of a search are
 * never evaluated. An evaluation compares the board with the last one, and recomputes only the
 * points that differ. All zero, with the three members in the middle set, stands for no position.
 */
typedef struct
{
  _Alignas(64) gint16 points[QL_N_CHANNELS * QL_N_SPOTS]; /* 0 off the board */
  gint16 patches[QL_N_CHANNELS * QL_N_SPOTS];
  gint16 row_sums[QL_N_CHANNELS * QL_GRID]; /* of the patches */
  gint16 row_maxima[QL_N_CHANNELS * QL_GRID];
  gint16 links[QL_N_HALF_CHANNELS * QL_N_LINKS]; /* without their bias, and not clamped */
  gint16 hidden[2 * QL_N_HIDDEN];                /* the summary, then the second layer */

  const QlLayers *layers;
  const guint16 *line_rows;
  gboolean is_version_1;

  /* The position that the outputs are for. */
  guint64 key;
  QlPointView views[QL_N_CELLS];
  QlPointView rows[QL_N_SPOTS]; /* the views as rows, without the offset of the diagonals */
} QlAccumulator;

typedef struct
{
  /* Brings the layers up to the summary up to date with @board. */
  void (*update) (QlAccumulator *self, const QlThreatBoard *board);
  QlEstimate (*estimate) (QlAccumulator *self);
  void (*add_policy) (const QlAccumulator *self,
                      gboolean threatened,
                      const QlCell *moves,
                      int n_moves,
                      int *policy);
} QlKernels;

extern const QlKernels ql_kernels_portable;
extern const QlKernels ql_kernels_avx2; /* only on x86-64 */
