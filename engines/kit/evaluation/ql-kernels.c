/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/evaluation/ql-kernels.h"

#include "kit/evaluation/ql-simd.h"

#define N_PARTS (QL_N_CHANNELS / QL_N_LANES)
#define N_WIDES (2 * QL_N_HIDDEN / QL_N_LANES)
#define POINTS_PER_COMPARISON (QL_N_LANES / 4)
#define MAX_FEATURE ((QL_FEATURE_CAP << QL_ACTIVATION_BITS) - 1)
/* This many changes to a feature can be summed without overflowing 16 bits. */
#define CHANGES_PER_SUM (G_MAXINT16 / MAX_FEATURE)

#define FOR_EACH(index, count)                                                                     \
  _Pragma ("GCC unroll 8") for (int (index) = 0; (index) < (count); (index)++)

/* One layer's channels of a point. */
typedef struct
{
  QlLanes parts[N_PARTS];
} Channels;

static inline QlLanes
get_part (const gint16 *numbers, int part)
{
  return ql_lanes_load (numbers + (gsize) part * QL_N_LANES);
}

/* Clamps @fresh, stores it as a part of @features, and adds what that changes to @change. */
static inline void
replace (gint16 *features, int part, QlLanes fresh, Channels *change)
{
  fresh = ql_lanes_min (ql_lanes_max (fresh, ql_lanes_fill (0)), ql_lanes_fill (MAX_FEATURE));
  change->parts[part] =
      ql_lanes_add (change->parts[part], ql_lanes_sub (fresh, get_part (features, part)));
  ql_lanes_store (features + (gsize) part * QL_N_LANES, fresh);
}

static inline void
add_to_sums (gint32 *sums, const Channels *change)
{
  gint16 numbers[QL_N_CHANNELS];

  memcpy (numbers, change, sizeof numbers);
  for (int i = 0; i < QL_N_CHANNELS; i++)
    sums[i] += numbers[i];
}

static void
find_changes (QlAccumulator *self, const QlThreatBoard *board, QlCellSet *changed)
{
  const int size = board->board.size;

  for (int y = QL_MARGIN; y < QL_MARGIN + size; y++)
    {
      const QlCell first = y * QL_GRID;
      guint32 row = 0;

      for (int x = QL_MARGIN; x < QL_MARGIN + size; x += POINTS_PER_COMPARISON)
        row |= ql_lanes_compare_points (&self->points[first + x], &board->points[first + x]) << x;
      for (guint64 stones = self->rows[y] ^ board->board.lines[0][y]; stones != 0;
           stones &= stones - 1)
        row |= 1U << (__builtin_ctzll (stones) / 2);
      self->rows[y] = board->board.lines[0][y];
      changed->rows[y] = row & board->board.points.rows[y];
    }
}

static inline void
recompute_point (QlAccumulator *self,
                 const QlThreatBoard *board,
                 QlCell cell,
                 gint16 *features,
                 Channels *change)
{
  const QlLayers *layers = self->layers;
  const QlSide mover = board->board.turn;
  const QlPointPattern *patterns = board->points[cell].patterns;
  const guint32 lines = ql_input_lines (ql_input_at (board, cell));
  const gint16 *own = layers->combinations[0][ql_point_pattern_combination (patterns[mover])];
  const gint16 *other =
      layers->combinations[1][ql_point_pattern_combination (patterns[ql_other (mover)])];

  FOR_EACH (part, N_PARTS)
    {
      QlLanes sum = ql_lanes_add (get_part (own, part), get_part (other, part));

      FOR_EACH (i, QL_N_DIRECTIONS)
        sum =
            ql_lanes_add (sum, get_part (layers->lines[i % 2][(guint8) (lines >> (8 * i))], part));
      replace (features, part, sum, change);
    }
  self->points[cell] = board->points[cell];
}

static void
recompute_points (QlAccumulator *self, const QlThreatBoard *board, const QlCellSet *changed)
{
  QlCell cells[QL_MAX_MOVES];
  const int n_cells = ql_cell_set_list (changed, board->board.size, cells);

  for (int first = 0; first < n_cells; first += CHANGES_PER_SUM)
    {
      const int end = MIN (first + CHANGES_PER_SUM, n_cells);
      Channels change = { 0 };

      for (int i = first; i < end; i++)
        recompute_point (self, board, cells[i], self->features[ql_spot (cells[i])], &change);
      add_to_sums (self->sums, &change);
    }
}

/* The sum of the points above and below. */
static inline QlLanes
add_flanks (gint16 (*spot)[QL_N_FEATURES], int part)
{
  return ql_lanes_add (get_part (spot[-QL_SPOT_STRIDE], part),
                       get_part (spot[QL_SPOT_STRIDE], part));
}

/* Slides along @count spots of a row, so that each column is loaded once. */
static inline void
recompute_span (
    const QlLayers *layers, gint16 (*spot)[QL_N_FEATURES], int count, int part, Channels *change)
{
  const QlLanes bias = get_part (layers->patch_bias, part);
  const QlLanes center_tap = get_part (layers->taps[QL_TAP_CENTER], part);
  const QlLanes straight_tap = get_part (layers->taps[QL_TAP_STRAIGHT], part);
  const QlLanes diagonal_tap = get_part (layers->taps[QL_TAP_DIAGONAL], part);
  QlLanes left = get_part (spot[-1], part);
  QlLanes left_flanks = add_flanks (spot - 1, part);
  QlLanes center = get_part (spot[0], part);
  QlLanes flanks = add_flanks (spot, part);

  for (; count > 0; count--, spot++)
    {
      const QlLanes right = get_part (spot[1], part);
      const QlLanes right_flanks = add_flanks (spot + 1, part);
      const QlLanes straight = ql_lanes_add (ql_lanes_add (left, right), flanks);
      const QlLanes diagonal = ql_lanes_add (left_flanks, right_flanks);
      QlLanes sum = ql_lanes_add (bias, ql_lanes_scale (center, center_tap));

      sum = ql_lanes_add (sum, ql_lanes_scale (straight, straight_tap));
      sum = ql_lanes_add (sum, ql_lanes_scale (diagonal, diagonal_tap));
      replace (*spot + QL_N_CHANNELS, part, sum, change);
      left = center;
      left_flanks = flanks;
      center = right;
      flanks = right_flanks;
    }
}

/* In each row, recomputes the patches from the first to the last that contains a changed point. */
static void
recompute_patches (QlAccumulator *self, const QlBoard *board, const QlCellSet *changed)
{
  for (int y = QL_MARGIN; y < QL_MARGIN + board->size; y++)
    {
      const guint32 band = changed->rows[y - 1] | changed->rows[y] | changed->rows[y + 1];
      const guint32 touched = (band | band << 1 | band >> 1) & board->points.rows[y];
      int end;

      if (touched == 0)
        continue;
      end = QL_GRID - __builtin_clz (touched);
      for (int x = __builtin_ctz (touched); x < end; x += CHANGES_PER_SUM)
        {
          Channels change = { 0 };

          FOR_EACH (part, N_PARTS)
            recompute_span (self->layers, &self->features[ql_spot (y * QL_GRID + x)],
                            MIN (end - x, CHANGES_PER_SUM), part, &change);
          add_to_sums (self->sums + QL_N_CHANNELS, &change);
        }
    }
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
summarize (QlAccumulator *self, const QlThreatBoard *board)
{
  _Alignas(64) gint16 bias[QL_N_HIDDEN];
  gint16 pooled[QL_N_FEATURES];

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
  for (int i = 0; i < QL_N_FEATURES; i++)
    pooled[i] = MIN (self->sums[i] >> QL_POOLING_BITS, G_MAXINT16);
  apply_dense (self->layers->summary, bias, pooled, QL_N_FEATURES, 0, self->hidden);
}

static void
update (QlAccumulator *self, const QlThreatBoard *board)
{
  QlCellSet changed = { 0 };

  find_changes (self, board, &changed);
  recompute_points (self, board, &changed);
  recompute_patches (self, &board->board, &changed);
  summarize (self, board);
  self->key = board->board.key;
}

static int
get_value (QlAccumulator *self)
{
  const QlLayers *layers = self->layers;

  apply_dense (layers->second, layers->second_bias, self->hidden, QL_N_HIDDEN, 0,
               self->hidden + QL_N_HIDDEN);
  return (gint64) dot (self->hidden, layers->value, 2 * QL_N_HIDDEN) * QL_SCORE_SCALE >>
         (QL_ACTIVATION_BITS + QL_WEIGHT_BITS);
}

static void
add_policy (
    const QlAccumulator *self, gboolean threatened, const QlCell *moves, int n_moves, int *policy)
{
  _Alignas(64) gint16 query[QL_N_FEATURES];

  for (gsize block = 0; block < QL_N_QUERY_BLOCKS; block++)
    apply_dense (self->layers->query[block],
                 self->layers->query_bias[threatened] + block * QL_N_HIDDEN, self->hidden,
                 QL_N_HIDDEN, G_MININT16, query + block * QL_N_HIDDEN);
  for (int i = 0; i < n_moves; i++)
    policy[i] += dot (self->features[ql_spot (moves[i])], query, QL_N_FEATURES) /
                 ((1 << 2 * QL_ACTIVATION_BITS) / QL_POLICY_SCALE);
}

const QlKernels QL_KERNELS = { update, get_value, add_policy };
