/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/network/ql-backprop.h"

#if defined(__AVX512F__)
#define N_LANES 16
#elif defined(__AVX__)
#define N_LANES 8
#else
#define N_LANES 4
#endif
/* A slice is a vector's worth of channels. The lower half of the slices make the patches, and the
 * upper half the links. */
#define N_SLICES (QL_N_CHANNELS / N_LANES)
#define HALF (N_SLICES / 2)
#define POOLING (1.0F / (1 << QL_POOLING_BITS))

typedef float Vector __attribute__ ((vector_size (N_LANES * sizeof (float)), may_alias));
typedef gint32 Mask __attribute__ ((vector_size (sizeof (Vector))));

struct _QlBackprop
{
  /* All 0 off the board. */
  Vector points[QL_N_SPOTS][N_SLICES];
  Vector patches[QL_N_SPOTS][HALF];
  Vector patch_slopes[QL_N_SPOTS][HALF];
  Vector links[QL_N_LINKS][HALF];
  Vector link_slopes[QL_N_LINKS][HALF];

  Vector pooled[2][N_SLICES]; /* the maxima, then the sums */
  Vector query[2][N_SLICES];
  Vector move_features[QL_MAX_MOVES][2][N_SLICES];
  float hidden[2 * QL_N_HIDDEN];

  int size;
  int spots[QL_MAX_MOVES];
  int point_links[QL_MAX_MOVES][QL_N_DIRECTIONS];
  int board_links[QL_N_LINKS];
  int n_board_links;
};

QlBackprop *
ql_backprop_new (void)
{
  return g_aligned_alloc0 (1, sizeof (QlBackprop), G_ALIGNOF (QlBackprop));
}

void
ql_backprop_free (QlBackprop *self)
{
  g_aligned_free (self);
}

static inline Vector *
slice_of (const float *numbers, int slice)
{
  return (Vector *) numbers + slice;
}

static inline Vector
maximum (Vector a, Vector b)
{
  return (Vector) (((Mask) a & (a > b)) | ((Mask) b & ~(a > b)));
}

static inline Vector
clamp (Vector x)
{
  const Mask over = x > QL_FEATURE_CAP;

  return (Vector) (((Mask) x & (x > 0) & ~over) | ((Mask) ((Vector){ 0 } + QL_FEATURE_CAP) & over));
}

/* @slope where @output was not clamped, and otherwise 0. */
static inline Vector
unclamp (Vector slope, Vector output)
{
  return (Vector) ((Mask) slope & (output > 0) & (output < QL_FEATURE_CAP));
}

/* Neighbours in a row are @step apart. */
static inline void
gather_taps (const Vector *center, gssize step, Vector inputs[QL_N_TAPS])
{
  const gssize up = QL_SPOT_STRIDE * step;

  inputs[QL_TAP_CENTER] = *center;
  inputs[QL_TAP_STRAIGHT] = center[-step] + center[step] + center[-up] + center[up];
  inputs[QL_TAP_DIAGONAL] =
      center[-up - step] + center[-up + step] + center[up - step] + center[up + step];
}

static void
set_size (QlBackprop *self, int size)
{
  memset (self, 0, sizeof *self);
  self->size = size;
  for (int i = 0; i < size * size; i++)
    {
      const QlCell cell = ql_cell_from_point (ql_point (i % size, i / size));

      self->spots[i] = ql_spot (cell);
      for (int d = 0; d < QL_N_DIRECTIONS; d++)
        self->point_links[i][d] = ql_link (cell, d);
    }
  for (int d = 0; d < QL_N_DIRECTIONS; d++)
    for (int i = 0; i < ql_count_links (d, size); i++)
      self->board_links[self->n_board_links++] = ql_first_link (d, size) + i;
}

/* Also sums the links. */
static void
forward_points (QlBackprop *restrict self, const QlFloatLayers *layers, const QlExample *example)
{
  memset (self->links, 0, sizeof self->links);
  for (int i = 0; i < self->size * self->size; i++)
    {
      const QlExamplePoint rows = example->points[i];
      Vector point[N_SLICES];

      FOR_EACH (s, N_SLICES)
        {
          Vector sum = *slice_of (layers->combinations[0][rows.combinations[0]], s) +
                       *slice_of (layers->combinations[1][rows.combinations[1]], s);

          FOR_EACH (d, QL_N_DIRECTIONS)
            sum += *slice_of (layers->lines[rows.lines[d]], s);
          point[s] = clamp (sum);
        }
      memcpy (self->points[self->spots[i]], point, sizeof point);
      FOR_EACH (d, QL_N_DIRECTIONS)
        {
          Vector *link = self->links[self->point_links[i][d]];

          FOR_EACH (s, HALF)
            link[s] += point[HALF + s] * *slice_of (layers->gates[rows.lines[d]], s);
        }
    }
}

static void
forward_and_pool (QlBackprop *restrict self, const QlFloatLayers *layers)
{
  Vector maxima[N_SLICES] = { 0 };
  Vector sums[N_SLICES] = { 0 };

  for (int i = 0; i < self->size * self->size; i++)
    FOR_EACH (s, HALF)
      {
        Vector patch = *slice_of (layers->bias, s);
        Vector inputs[QL_N_TAPS];

        gather_taps (&self->points[self->spots[i]][s], N_SLICES, inputs);
        FOR_EACH (tap, QL_N_TAPS)
          patch += *slice_of (layers->taps[tap], s) * inputs[tap];
        sums[s] += self->patches[self->spots[i]][s] = patch = clamp (patch);
        maxima[s] = maximum (maxima[s], patch);
      }
  for (int i = 0; i < self->n_board_links; i++)
    FOR_EACH (s, HALF)
      {
        Vector *link = &self->links[self->board_links[i]][s];

        sums[HALF + s] += *link = clamp (*link + *slice_of (layers->bias, HALF + s));
        maxima[HALF + s] = maximum (maxima[HALF + s], *link);
      }
  FOR_EACH (s, N_SLICES)
    {
      self->pooled[0][s] = maxima[s];
      self->pooled[1][s] = sums[s] * POOLING;
    }
}

static inline void
gather_move (const QlBackprop *self,
             const QlFloatLayers *layers,
             const QlExample *example,
             int move,
             Vector features[2][N_SLICES])
{
  memcpy (features[0], self->points[self->spots[move]], sizeof features[0]);
  FOR_EACH (s, HALF)
    {
      Vector sum = { 0 };

      FOR_EACH (d, QL_N_DIRECTIONS)
        sum += self->links[self->point_links[move][d]][s] *
               *slice_of (layers->gates[example->points[move].lines[d]], HALF + s);
      features[1][s] = self->patches[self->spots[move]][s];
      features[1][HALF + s] = sum;
    }
}

/* @count is a multiple of N_LANES. */
static inline void
add_scaled (float *sums, const float *numbers, float factor, int count)
{
  for (int slice = 0; slice < count / N_LANES; slice++)
    *slice_of (sums, slice) += *slice_of (numbers, slice) * factor;
}

static inline float
total (Vector vector)
{
  float sum = 0;

  for (int lane = 0; lane < N_LANES; lane++)
    sum += vector[lane];
  return sum;
}

static inline float
dot (const float *a, const float *b, int count)
{
  Vector sum = { 0 };

  for (int slice = 0; slice < count / N_LANES; slice++)
    sum += *slice_of (a, slice) * *slice_of (b, slice);
  return total (sum);
}

/* Adds to @outputs. */
static void
forward_dense (const float *weights, const float *inputs, int n_inputs, float *outputs)
{
  _Alignas(Vector) float sums[QL_N_HIDDEN] = { 0 };

  for (int i = 0; i < n_inputs; i++)
    add_scaled (sums, weights + (gsize) i * QL_N_HIDDEN, inputs[i], QL_N_HIDDEN);
  add_scaled (outputs, sums, 1, QL_N_HIDDEN);
}

/* Adds to @gradient and @input_slopes. */
static void
backward_dense (const float *weights,
                const float *inputs,
                int n_inputs,
                const float *slopes,
                float *gradient,
                float *input_slopes)
{
  for (gsize i = 0; i < (gsize) n_inputs; i++)
    {
      add_scaled (gradient + i * QL_N_HIDDEN, slopes, inputs[i], QL_N_HIDDEN);
      input_slopes[i] += dot (weights + i * QL_N_HIDDEN, slopes, QL_N_HIDDEN);
    }
}

/* Sets a hidden layer's @numbers to 0 where its @outputs are not above 0. */
static void
rectify (float *numbers, const float *outputs)
{
  for (int slice = 0; slice < QL_N_HIDDEN / N_LANES; slice++)
    *slice_of (numbers, slice) =
        (Vector) ((Mask) *slice_of (numbers, slice) & (*slice_of (outputs, slice) > 0));
}

void
ql_backprop_forward (QlBackprop *self,
                     const QlFloatLayers *layers,
                     const QlExample *example,
                     QlLogits *logits)
{
  const guint16 *moves = ql_example_get_moves (example);
  float *query = (float *) self->query;
  float *summary = self->hidden;
  float *second = self->hidden + QL_N_HIDDEN;

  if (self->size != example->size)
    set_size (self, example->size);
  forward_points (self, layers, example);
  forward_and_pool (self, layers);

  memset (summary, 0, QL_N_HIDDEN * sizeof *summary);
  for (int whose = 0; whose < 2; whose++)
    for (QlThreatLevel threat = QL_THREAT_LEVEL_NONE; threat < QL_N_THREAT_LEVELS; threat++)
      add_scaled (summary,
                  layers->threat_counts[whose][threat][example->threat_counts[whose][threat]], 1,
                  QL_N_HIDDEN);
  forward_dense (layers->summary, (float *) self->pooled, QL_N_FEATURES, summary);
  rectify (summary, summary);

  memcpy (second, layers->second_bias, sizeof layers->second_bias);
  forward_dense (layers->second, summary, QL_N_HIDDEN, second);
  rectify (second, second);
  logits->value = dot (self->hidden, layers->value, 2 * QL_N_HIDDEN);
  logits->uncertainty = dot (self->hidden, layers->uncertainty, 2 * QL_N_HIDDEN);

  memcpy (query, layers->query_bias[example->threatened], sizeof self->query);
  for (gsize block = 0; block < QL_N_QUERY_BLOCKS; block++)
    forward_dense (layers->query[block], summary, QL_N_HIDDEN, query + block * QL_N_HIDDEN);
  for (int i = 0; i < example->n_moves; i++)
    {
      gather_move (self, layers, example, moves[i], self->move_features[i]);
      logits->policy[i] = dot ((float *) self->move_features[i], query, QL_N_FEATURES);
    }
}

/* The slope by one patch or link, @output, from the @slopes by what was pooled of it. */
static inline Vector
unpool (const QlBackprop *self, const float *slopes, int slice, Vector output)
{
  return (Vector) ((Mask) *slice_of (slopes, slice) & (output == self->pooled[0][slice])) +
         *slice_of (slopes, N_SLICES + slice) * POOLING;
}

/* Here and below, @policy_slopes has the loss's slope by the policy score of each point. */
static void
backward_patches (QlBackprop *restrict self,
                  const float *pooled_slopes,
                  const float *policy_slopes,
                  QlFloatLayers *gradient)
{
  Vector bias_slopes[HALF] = { 0 };

  for (int i = 0; i < self->size * self->size; i++)
    FOR_EACH (s, HALF)
      {
        const Vector patch = self->patches[self->spots[i]][s];
        const Vector slope =
            unpool (self, pooled_slopes, s, patch) + self->query[1][s] * policy_slopes[i];

        bias_slopes[s] += self->patch_slopes[self->spots[i]][s] = unclamp (slope, patch);
      }
  FOR_EACH (s, HALF)
    *slice_of (gradient->bias, s) += bias_slopes[s];
}

static void
backward_links (QlBackprop *restrict self,
                const QlFloatLayers *layers,
                const QlExample *example,
                const float *pooled_slopes,
                const float *policy_slopes,
                QlFloatLayers *restrict gradient)
{
  const guint16 *moves = ql_example_get_moves (example);

  memset (self->link_slopes, 0, sizeof self->link_slopes);
  for (int i = 0; i < example->n_moves; i++)
    FOR_EACH (d, QL_N_DIRECTIONS)
      {
        const int link = self->point_links[moves[i]][d];
        const int row = example->points[moves[i]].lines[d];

        FOR_EACH (s, HALF)
          {
            const Vector slope = self->query[1][HALF + s] * policy_slopes[moves[i]];

            self->link_slopes[link][s] += slope * *slice_of (layers->gates[row], HALF + s);
            *slice_of (gradient->gates[row], HALF + s) += slope * self->links[link][s];
          }
      }
  for (int i = 0; i < self->n_board_links; i++)
    FOR_EACH (s, HALF)
      {
        const Vector link = self->links[self->board_links[i]][s];
        Vector *slope = &self->link_slopes[self->board_links[i]][s];

        *slope = unclamp (*slope + unpool (self, pooled_slopes, HALF + s, link), link);
        *slice_of (gradient->bias, HALF + s) += *slope;
      }
}

static void
backward_points (QlBackprop *restrict self,
                 const QlFloatLayers *layers,
                 const QlExample *example,
                 const float *policy_slopes,
                 QlFloatLayers *restrict gradient)
{
  Vector tap_slopes[QL_N_TAPS][HALF] = { 0 };

  for (int i = 0; i < self->size * self->size; i++)
    {
      const QlExamplePoint rows = example->points[i];
      const Vector *point = self->points[self->spots[i]];
      Vector slopes[N_SLICES];

      FOR_EACH (s, N_SLICES)
        slopes[s] = self->query[0][s] * policy_slopes[i];
      FOR_EACH (s, HALF)
        {
          Vector around[QL_N_TAPS];

          /* The kernel is symmetric, and so its own transpose. */
          gather_taps (&self->patch_slopes[self->spots[i]][s], HALF, around);
          FOR_EACH (tap, QL_N_TAPS)
            {
              slopes[s] += *slice_of (layers->taps[tap], s) * around[tap];
              tap_slopes[tap][s] += point[s] * around[tap];
            }
          FOR_EACH (d, QL_N_DIRECTIONS)
            {
              const Vector link_slope = self->link_slopes[self->point_links[i][d]][s];

              slopes[HALF + s] += link_slope * *slice_of (layers->gates[rows.lines[d]], s);
              *slice_of (gradient->gates[rows.lines[d]], s) += link_slope * point[HALF + s];
            }
        }
      FOR_EACH (s, N_SLICES)
        {
          const Vector slope = unclamp (slopes[s], point[s]);

          FOR_EACH (d, QL_N_DIRECTIONS)
            *slice_of (gradient->lines[rows.lines[d]], s) += slope;
          FOR_EACH (whose, 2)
            *slice_of (gradient->combinations[whose][rows.combinations[whose]], s) += slope;
        }
    }
  for (int tap = 0; tap < QL_N_TAPS; tap++)
    FOR_EACH (s, HALF)
      *slice_of (gradient->taps[tap], s) += tap_slopes[tap][s];
}

void
ql_backprop_backward (QlBackprop *self,
                      const QlFloatLayers *layers,
                      const QlExample *example,
                      const QlLogits *slopes,
                      QlFloatLayers *gradient)
{
  const guint16 *moves = ql_example_get_moves (example);
  _Alignas(Vector) float hidden[2 * QL_N_HIDDEN] = { 0 };
  _Alignas(Vector) float query[QL_N_FEATURES] = { 0 };
  _Alignas(Vector) float pooled[QL_N_FEATURES] = { 0 };
  float *second = hidden + QL_N_HIDDEN;
  float policy_slopes[QL_MAX_MOVES] = { 0 };

  add_scaled (gradient->value, self->hidden, slopes->value, 2 * QL_N_HIDDEN);
  add_scaled (hidden, layers->value, slopes->value, 2 * QL_N_HIDDEN);
  add_scaled (gradient->uncertainty, self->hidden, slopes->uncertainty, 2 * QL_N_HIDDEN);
  add_scaled (hidden, layers->uncertainty, slopes->uncertainty, 2 * QL_N_HIDDEN);
  rectify (second, self->hidden + QL_N_HIDDEN);
  add_scaled (gradient->second_bias, second, 1, QL_N_HIDDEN);
  backward_dense (layers->second, self->hidden, QL_N_HIDDEN, second, gradient->second, hidden);

  for (int i = 0; i < example->n_moves; i++)
    {
      policy_slopes[moves[i]] = slopes->policy[i];
      add_scaled (query, (float *) self->move_features[i], slopes->policy[i], QL_N_FEATURES);
    }
  add_scaled (gradient->query_bias[example->threatened], query, 1, QL_N_FEATURES);
  for (gsize block = 0; block < QL_N_QUERY_BLOCKS; block++)
    backward_dense (layers->query[block], self->hidden, QL_N_HIDDEN, query + block * QL_N_HIDDEN,
                    gradient->query[block], hidden);

  rectify (hidden, self->hidden);
  for (int whose = 0; whose < 2; whose++)
    for (QlThreatLevel threat = QL_THREAT_LEVEL_NONE; threat < QL_N_THREAT_LEVELS; threat++)
      add_scaled (gradient->threat_counts[whose][threat][example->threat_counts[whose][threat]],
                  hidden, 1, QL_N_HIDDEN);
  backward_dense (layers->summary, (float *) self->pooled, QL_N_FEATURES, hidden, gradient->summary,
                  pooled);

  backward_patches (self, pooled, policy_slopes, gradient);
  backward_links (self, layers, example, pooled, policy_slopes, gradient);
  backward_points (self, layers, example, policy_slopes, gradient);
}
