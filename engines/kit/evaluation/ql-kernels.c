/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/evaluation/ql-kernels.h"

#include "kit/evaluation/ql-simd.h"

#ifndef QL_KERNELS
#define QL_KERNELS ql_kernels_portable
#endif

/* A part is a vector's worth of channels. The lower half of the parts make the patches, and the
 * upper half the links. */
#define N_PARTS (QL_N_CHANNELS / QL_N_LANES)
#define HALF (N_PARTS / 2)
#define N_WIDES (2 * QL_N_HIDDEN / QL_N_LANES)
#define MAX_FEATURE ((QL_FEATURE_CAP << QL_ACTIVATION_BITS) - 1)

/* The address of an element in one of the accumulator's planes. */
#define AT(array, length, part, index)                                                             \
  ((array) + ((gsize) (part) * (length) + (index)) * QL_N_LANES)

typedef struct
{
  gsize cell;
  const gint16 *combinations[2];
  QlPointView rows;
} PointInputs;

static inline QlLanes
get_part (const gint16 *numbers, int part)
{
  return ql_lanes_load (numbers + (gssize) part * QL_N_LANES);
}

static inline QlLanes
clamp (QlLanes lanes)
{
  return ql_lanes_min (ql_lanes_max (lanes, ql_lanes_fill (0)), ql_lanes_fill (MAX_FEATURE));
}

/* Lists the points whose views differ from the accumulator's, and sets a bit for each one's row. A
 * loop over the set bits of each comparison would mispredict its way through the board. */
static int
find_changes (const QlAccumulator *self, const QlThreatBoard *board, guint16 *cells, guint32 *rows)
{
  typedef guint16 Four __attribute__ ((vector_size (8)));
  static const Four set_bits[16] = {
    { 0 }, { 0 },    { 1 },    { 0, 1 },    { 2 },    { 0, 2 },    { 1, 2 },    { 0, 1, 2 },
    { 3 }, { 0, 3 }, { 1, 3 }, { 0, 1, 3 }, { 2, 3 }, { 0, 2, 3 }, { 1, 2, 3 }, { 0, 1, 2, 3 },
  };
  const int size = board->board.size;
  guint32 changed_rows = 0;
  gsize n = 0;

  for (int y = QL_MARGIN; y < QL_MARGIN + size; y++)
    {
      const QlCell first = y * QL_GRID + QL_MARGIN;
      const gsize n_before = n;
      Four start = (Four){ 0 } + (guint16) first;

      for (QlCell cell = first; cell < first + size; cell += 4, start += 4)
        {
          const guint bits = ql_compare_views (&self->views[cell], &board->views[cell]);
          const Four found = start + set_bits[bits];

          memcpy (cells + n, &found, sizeof found);
          n += __builtin_popcount (bits);
        }
      changed_rows |= (guint32) (n > n_before) << y;
    }
  *rows = changed_rows;
  return n;
}

static inline const gint16 *
get_row (const gint16 (*table)[QL_N_CHANNELS], const QlPointView *rows, int direction)
{
  return (table + ql_first_line_row (direction))[rows->lines[direction]];
}

/* The tables do not fit in the fastest cache, so all the points ask for their rows before any is
 * computed. */
static inline void
look_up_point (QlAccumulator *restrict self,
               const QlThreatBoard *board,
               gsize cell,
               PointInputs *restrict inputs)
{
  const QlLayers *layers = self->layers;

  inputs->cell = cell;
  self->views[cell] = board->views[cell];
  FOR_EACH (whose, 2)
    {
      const QlPointPattern pattern = board->points[cell].patterns[board->board.turn ^ whose];

      inputs->combinations[whose] =
          layers->combinations[whose][ql_point_pattern_combination (pattern)];
      __builtin_prefetch (inputs->combinations[whose]);
    }
  FOR_EACH (d, QL_N_DIRECTIONS)
    {
      inputs->rows.lines[d] = self->line_rows[board->views[cell].lines[d]];
      __builtin_prefetch (get_row (layers->lines, &inputs->rows, d));
    }
}

/* Also takes what the point gave to its four links out of them, and puts in what it gives now. */
static inline void
recompute_point (QlAccumulator *restrict self, const QlLayers *layers, const PointInputs *inputs)
{
  const gsize cell = inputs->cell;
  const gsize spot = ql_spot (cell);

  FOR_EACH (part, N_PARTS)
    {
      gint16 *point = AT (self->points, QL_N_SPOTS, part, spot);
      const QlLanes old = ql_lanes_load (point);
      QlLanes sum = ql_lanes_add (get_part (inputs->combinations[0], part),
                                  get_part (inputs->combinations[1], part));

      FOR_EACH (d, QL_N_DIRECTIONS)
        sum = ql_lanes_add (sum, get_part (get_row (layers->lines, &inputs->rows, d), part));
      sum = clamp (sum);
      ql_lanes_store (point, sum);
      if (part < HALF)
        continue;

      FOR_EACH (d, QL_N_DIRECTIONS)
        {
          gint16 *link = AT (self->links, QL_N_LINKS, part - HALF, ql_link (cell, d));
          const QlLanes gate = get_part (get_row (layers->gates, &inputs->rows, d), part - HALF);
          const QlLanes old_gate =
              get_part (get_row (layers->gates, &self->rows[spot], d), part - HALF);
          const QlLanes change =
              ql_lanes_sub (ql_lanes_scale (sum, gate), ql_lanes_scale (old, old_gate));

          ql_lanes_store (link, ql_lanes_add (ql_lanes_load (link), change));
        }
    }
  self->rows[spot] = inputs->rows;
}

/* The sum of the points above and below. */
static inline QlLanes
add_flanks (const gint16 *points, int x)
{
  return ql_lanes_add (get_part (points, x - QL_SPOT_STRIDE),
                       get_part (points, x + QL_SPOT_STRIDE));
}

/* Slides along the row, so that each column is loaded once. A whole row costs no more than the
 * span that has changed, whose length the processor cannot predict. */
static inline void
recompute_patches (QlAccumulator *restrict self, int part, int y, int size)
{
  const QlLayers *layers = self->layers;
  const int first = ql_spot (y * QL_GRID + QL_MARGIN);
  const gint16 *points = AT (self->points, QL_N_SPOTS, part, first);
  const QlLanes bias = get_part (layers->bias, part);
  const QlLanes center_tap = get_part (layers->taps[QL_TAP_CENTER], part);
  const QlLanes straight_tap = get_part (layers->taps[QL_TAP_STRAIGHT], part);
  const QlLanes diagonal_tap = get_part (layers->taps[QL_TAP_DIAGONAL], part);
  QlLanes center = get_part (points, 0);
  QlLanes flanks = add_flanks (points, 0);
  QlLanes left = ql_lanes_fill (0);
  QlLanes left_flanks = left;
  QlLanes total = left;
  QlLanes maximum = left;

#pragma GCC unroll 3
  for (int x = 0; x < size; x++)
    {
      const QlLanes right = get_part (points, x + 1);
      const QlLanes right_flanks = add_flanks (points, x + 1);
      const QlLanes straight = ql_lanes_add (ql_lanes_add (left, right), flanks);
      const QlLanes diagonal = ql_lanes_add (left_flanks, right_flanks);
      QlLanes patch = ql_lanes_add (bias, ql_lanes_scale (center, center_tap));

      patch = ql_lanes_add (patch, ql_lanes_scale (straight, straight_tap));
      patch = clamp (ql_lanes_add (patch, ql_lanes_scale (diagonal, diagonal_tap)));
      ql_lanes_store (AT (self->patches, QL_N_SPOTS, part, first + x), patch);
      total = ql_lanes_add (total, patch);
      maximum = ql_lanes_max (maximum, patch);
      left = center;
      left_flanks = flanks;
      center = right;
      flanks = right_flanks;
    }
  ql_lanes_store (AT (self->row_sums, QL_GRID, part, y), total);
  ql_lanes_store (AT (self->row_maxima, QL_GRID, part, y), maximum);
}

/* A row's sum fits in 16 bits without a sign, but the board's does not. */
static inline void
add_to_sums (guint32 sums[QL_N_LANES], QlLanes lanes)
{
  guint16 numbers[QL_N_LANES];

  memcpy (numbers, &lanes, sizeof numbers);
  for (int i = 0; i < QL_N_LANES; i++)
    sums[i] += numbers[i];
}

static inline void
store_sums (gint16 *pooled, int part, const guint32 sums[QL_N_LANES])
{
  for (int i = 0; i < QL_N_LANES; i++)
    pooled[part * QL_N_LANES + i] = MIN (sums[i] >> QL_POOLING_BITS, G_MAXINT16);
}

static inline void
pool_patches (const QlAccumulator *self, int part, int size, gint16 *pooled)
{
  guint32 sums[QL_N_LANES] = { 0 };
  QlLanes maximum = ql_lanes_fill (0);

  for (int y = QL_MARGIN; y < QL_MARGIN + size; y++)
    {
      add_to_sums (sums, ql_lanes_load (AT (self->row_sums, QL_GRID, part, y)));
      maximum = ql_lanes_max (maximum, ql_lanes_load (AT (self->row_maxima, QL_GRID, part, y)));
    }
  ql_lanes_store (pooled + (gsize) part * QL_N_LANES, maximum);
  store_sums (pooled, N_PARTS + part, sums);
}

static inline QlLanes
get_link (const QlAccumulator *self, int part, gsize link)
{
  return clamp (ql_lanes_add (ql_lanes_load (AT (self->links, QL_N_LINKS, part - HALF, link)),
                              get_part (self->layers->bias, part)));
}

static inline void
pool_links (const QlAccumulator *self, int part, int size, gint16 *pooled)
{
  guint32 sums[QL_N_LANES] = { 0 };
  QlLanes maximum = ql_lanes_fill (0);

  FOR_EACH (d, QL_N_DIRECTIONS)
    {
      QlLanes total = ql_lanes_fill (0);

      for (int i = 0; i < ql_count_links (d, size); i++)
        {
          const QlLanes link = get_link (self, part, ql_first_link (d, size) + i);

          total = ql_lanes_add (total, link);
          maximum = ql_lanes_max (maximum, link);
        }
      add_to_sums (sums, total);
    }
  ql_lanes_store (pooled + (gsize) part * QL_N_LANES, maximum);
  store_sums (pooled, N_PARTS + part, sums);
}

/* What a network of version 1 has in place of the maxima. */
static void
pool_points (const QlAccumulator *self, int part, int size, gint16 *pooled)
{
  guint32 sums[QL_N_LANES] = { 0 };

  for (int spot = 0; spot < (size + 1) * QL_SPOT_STRIDE; spot++)
    add_to_sums (sums, ql_lanes_load (AT (self->points, QL_N_SPOTS, part, spot)));
  store_sums (pooled, part, sums);
}

/* Outputs are at least @floor. */
static inline void
apply_dense (const gint16 *weights,
             const gint16 *bias,
             const gint16 *inputs,
             int n_inputs,
             int floor,
             gint16 *restrict outputs)
{
  QlWide wides[N_WIDES] = { 0 };
  gint32 sums[QL_N_HIDDEN];

  for (int i = 0; i < n_inputs; i += 2)
    {
      const QlLanes pair = ql_lanes_fill_pairs (inputs + i);

      FOR_EACH (w, N_WIDES)
        wides[w] =
            ql_wide_add_products (wides[w], pair, get_part (weights + ql_dense_index (i, 0), w));
    }
  memcpy (sums, wides, sizeof sums);
  for (int i = 0; i < QL_N_HIDDEN; i++)
    outputs[i] = CLAMP ((sums[i] >> QL_WEIGHT_BITS) + bias[i], floor, G_MAXINT16);
}

static inline gint32
dot (const gint16 *a, const gint16 *b, int count)
{
  QlWide sum = { 0 };

  FOR_EACH (part, count / QL_N_LANES)
    sum = ql_wide_add_products (sum, get_part (a, part), get_part (b, part));
  return ql_wide_total (sum);
}

static void
summarize (QlAccumulator *self, const QlThreatBoard *board, const gint16 *pooled)
{
  _Alignas(64) gint16 bias[QL_N_HIDDEN];

  FOR_EACH (part, QL_N_HIDDEN / QL_N_LANES)
    {
      QlLanes sum = ql_lanes_fill (0);

      /* The rows for QL_THREAT_LEVEL_NONE, which is not counted, are the layer's bias. */
      for (int whose = 0; whose < 2; whose++)
        for (QlThreatLevel threat = QL_THREAT_LEVEL_NONE; threat < QL_N_THREAT_LEVELS; threat++)
          sum = ql_lanes_add (
              sum, get_part (self->layers->threat_counts[whose][threat][ql_network_threat_count (
                                 board, whose, threat)],
                             part));
      ql_lanes_store (bias + (gsize) part * QL_N_LANES, sum);
    }
  apply_dense (self->layers->summary, bias, pooled, QL_N_FEATURES, 0, self->hidden);
}

static void
update (QlAccumulator *self, const QlThreatBoard *board)
{
  const QlLayers *layers = self->layers;
  const int size = board->board.size;
  _Alignas(64) gint16 pooled[QL_N_FEATURES];
  guint16 cells[QL_MAX_MOVES + 4];
  PointInputs inputs[QL_MAX_MOVES];
  guint32 rows;
  const int n_cells = find_changes (self, board, cells, &rows);

  for (int i = 0; i < n_cells; i++)
    look_up_point (self, board, cells[i], &inputs[i]);
  for (int i = 0; i < n_cells; i++)
    recompute_point (self, layers, &inputs[i]);

  rows = (rows | rows << 1 | rows >> 1) & ((1U << size) - 1) << QL_MARGIN;
  FOR_EACH (part, N_PARTS)
    {
      if (part < HALF || self->is_version_1)
        {
          for (guint32 left = rows; left != 0; left &= left - 1)
            recompute_patches (self, part, __builtin_ctz (left), size);
          pool_patches (self, part, size, pooled);
        }
      else
        pool_links (self, part, size, pooled);
      if (self->is_version_1)
        pool_points (self, part, size, pooled);
    }
  summarize (self, board, pooled);
  self->key = board->board.key;
}

static inline gint16
read_out (const QlAccumulator *self, const gint16 *weights)
{
  const gint64 sum = dot (self->hidden, weights, 2 * QL_N_HIDDEN);

  return CLAMP (sum * QL_SCORE_SCALE >> (QL_ACTIVATION_BITS + QL_WEIGHT_BITS), G_MININT16,
                G_MAXINT16);
}

static QlEstimate
estimate (QlAccumulator *self)
{
  const QlLayers *layers = self->layers;

  apply_dense (layers->second, layers->second_bias, self->hidden, QL_N_HIDDEN, 0,
               self->hidden + QL_N_HIDDEN);
  return (QlEstimate){ read_out (self, layers->value), read_out (self, layers->uncertainty) };
}

/* A part of the move's patch, or of the sum of its links. */
static inline QlLanes
get_surroundings (const QlAccumulator *self, int part, QlCell move)
{
  const gsize spot = ql_spot (move);
  QlLanes sum = ql_lanes_fill (0);

  if (part < HALF || self->is_version_1)
    return ql_lanes_load (AT (self->patches, QL_N_SPOTS, part, spot));
  FOR_EACH (d, QL_N_DIRECTIONS)
    sum = ql_lanes_add (
        sum, ql_lanes_scale (get_link (self, part, ql_link (move, d)),
                             get_part (get_row (self->layers->gates, &self->rows[spot], d), part)));
  return sum;
}

static void
add_policy (const QlAccumulator *restrict self,
            gboolean threatened,
            const QlCell *moves,
            int n_moves,
            int *restrict policy)
{
  _Alignas(64) gint16 query[QL_N_FEATURES];

  for (gsize block = 0; block < QL_N_QUERY_BLOCKS; block++)
    apply_dense (self->layers->query[block],
                 self->layers->query_bias[threatened] + block * QL_N_HIDDEN, self->hidden,
                 QL_N_HIDDEN, G_MININT16, query + block * QL_N_HIDDEN);
  for (int i = 0; i < n_moves; i++)
    {
      QlWide sum = { 0 };

      FOR_EACH (part, N_PARTS)
        {
          const QlLanes point =
              ql_lanes_load (AT (self->points, QL_N_SPOTS, part, ql_spot (moves[i])));

          sum = ql_wide_add_products (sum, point, get_part (query, part));
          sum = ql_wide_add_products (sum, get_surroundings (self, part, moves[i]),
                                      get_part (query, N_PARTS + part));
        }
      policy[i] += ql_wide_total (sum) / ((1 << 2 * QL_ACTIVATION_BITS) / QL_POLICY_SCALE);
    }
}

const QlKernels QL_KERNELS = { update, estimate, add_policy };
