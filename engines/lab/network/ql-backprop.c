/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Only the dense layers mix channels, so the board is processed for one slice, a vector's worth
 * of channels, at a time. That keeps the data in the fastest cache. */

#include "config.h"

#include "lab/network/ql-backprop.h"

#if defined(__AVX512F__)
#define N_LANES 16
#elif defined(__AVX__)
#define N_LANES 8
#else
#define N_LANES 4
#endif
#define N_SLICES (QL_N_CHANNELS / N_LANES)
#define N_ROWS (QL_N_DIRECTIONS + 2)
#define POOLING (1.0F / (1 << QL_POOLING_BITS))

typedef float Vector __attribute__ ((vector_size (N_LANES * sizeof (float)), may_alias));
typedef gint32 Mask __attribute__ ((vector_size (sizeof (Vector))));

struct _QlBackprop
{
  /* All 0 off the board. */
  Vector points[N_SLICES][QL_N_SPOTS];
  Vector patches[N_SLICES][QL_N_SPOTS];
  Vector patch_slopes[QL_N_SPOTS];

  _Alignas(Vector) float pooled[QL_N_FEATURES];
  float hidden[2 * QL_N_HIDDEN];
  float query[QL_N_FEATURES];

  int size;
  int spots[QL_MAX_MOVES];
  int rows[QL_MAX_MOVES][N_ROWS]; /* where in the layers each point's rows start */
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

static inline void
gather_taps (const Vector *center, Vector inputs[QL_N_TAPS])
{
  const int up = QL_SPOT_STRIDE;

  inputs[QL_TAP_CENTER] = *center;
  inputs[QL_TAP_STRAIGHT] = center[-1] + center[1] + center[-up] + center[up];
  inputs[QL_TAP_DIAGONAL] = center[-up - 1] + center[-up + 1] + center[up - 1] + center[up + 1];
}

static void
find_rows (QlBackprop *self, const QlFloatLayers *layers, const QlExample *example)
{
  /* Combinations are numbered alike under every rule, and a stone's half has number 0. */
  const QlPointPattern *patterns = ql_point_pattern_table_get (QL_RULE_FREESTYLE, QL_BLACK);
  const int size = example->size;
  const float *start = (const float *) layers;

  if (self->size != size)
    {
      memset (self, 0, sizeof *self);
      self->size = size;
      for (int i = 0; i < size * size; i++)
        self->spots[i] = ql_spot (ql_cell_from_point (ql_point (i % size, i / size)));
    }
  for (int i = 0; i < size * size; i++)
    {
      const QlInput input = example->inputs[i];

      for (int line = 0; line < QL_N_DIRECTIONS; line++)
        self->rows[i][line] =
            layers->lines[line % 2][(guint8) (ql_input_lines (input) >> (8 * line))] - start;
      for (int whose = 0; whose < 2; whose++)
        self->rows[i][QL_N_DIRECTIONS + whose] =
            layers->combinations[whose][ql_point_pattern_combination (
                patterns[(input >> (16 * whose)) & 0xffff])] -
            start;
    }
}

static void
forward_slice (QlBackprop *self, const QlFloatLayers *layers, int slice)
{
  const float *start = (const float *) slice_of ((const float *) layers, slice);
  const Vector bias = *slice_of (layers->patch_bias, slice);
  const int n_points = self->size * self->size;
  Vector point_sum = { 0 };
  Vector patch_sum = { 0 };
  Vector taps[QL_N_TAPS];

  for (int tap = 0; tap < QL_N_TAPS; tap++)
    taps[tap] = *slice_of (layers->taps[tap], slice);
  for (int i = 0; i < n_points; i++)
    {
      Vector sum = { 0 };

      for (int row = 0; row < N_ROWS; row++)
        sum += *slice_of (start + self->rows[i][row], 0);
      point_sum += self->points[slice][self->spots[i]] = clamp (sum);
    }
  for (int i = 0; i < n_points; i++)
    {
      Vector inputs[QL_N_TAPS];
      Vector sum = bias;

      gather_taps (&self->points[slice][self->spots[i]], inputs);
      for (int tap = 0; tap < QL_N_TAPS; tap++)
        sum += taps[tap] * inputs[tap];
      patch_sum += self->patches[slice][self->spots[i]] = clamp (sum);
    }
  *slice_of (self->pooled, slice) = point_sum * POOLING;
  *slice_of (self->pooled, N_SLICES + slice) = patch_sum * POOLING;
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
  const QlExampleMove *moves = ql_example_get_moves (example);
  float *summary = self->hidden;
  float *second = self->hidden + QL_N_HIDDEN;

  find_rows (self, layers, example);
  for (int slice = 0; slice < N_SLICES; slice++)
    forward_slice (self, layers, slice);

  memset (summary, 0, QL_N_HIDDEN * sizeof *summary);
  for (int whose = 0; whose < 2; whose++)
    for (QlThreatLevel threat = QL_THREAT_LEVEL_NONE; threat < QL_N_THREAT_LEVELS; threat++)
      add_scaled (summary,
                  layers->threat_counts[whose][threat][example->threat_counts[whose][threat]], 1,
                  QL_N_HIDDEN);
  forward_dense (layers->summary, self->pooled, QL_N_FEATURES, summary);
  rectify (summary, summary);

  memcpy (second, layers->second_bias, sizeof layers->second_bias);
  forward_dense (layers->second, summary, QL_N_HIDDEN, second);
  rectify (second, second);
  logits->value =
      (float) example->score / QL_SCORE_SCALE + dot (self->hidden, layers->value, 2 * QL_N_HIDDEN);

  memcpy (self->query, layers->query_bias[example->threatened], sizeof self->query);
  for (gsize block = 0; block < QL_N_QUERY_BLOCKS; block++)
    forward_dense (layers->query[block], summary, QL_N_HIDDEN, self->query + block * QL_N_HIDDEN);
  for (int i = 0; i < example->n_moves; i++)
    {
      Vector sum = { 0 };

      for (int slice = 0; slice < N_SLICES; slice++)
        sum += *slice_of (self->query, slice) * self->points[slice][moves[i].spot] +
               *slice_of (self->query, N_SLICES + slice) * self->patches[slice][moves[i].spot];
      logits->policy[i] = (float) moves[i].policy / QL_POLICY_SCALE + total (sum);
    }
}

/* @policy_slopes has the loss's derivative by the policy score of each spot. */
static void
backward_slice (QlBackprop *self,
                const QlFloatLayers *layers,
                int slice,
                const float *pooled_slopes,
                const float *policy_slopes,
                QlFloatLayers *gradient)
{
  float *start = (float *) slice_of ((float *) gradient, slice);
  const Vector point_query = *slice_of (self->query, slice);
  const Vector patch_query = *slice_of (self->query, N_SLICES + slice);
  const Vector point_slope = *slice_of (pooled_slopes, slice) * POOLING;
  const Vector patch_slope = *slice_of (pooled_slopes, N_SLICES + slice) * POOLING;
  const int n_points = self->size * self->size;
  Vector tap_slopes[QL_N_TAPS] = { 0 };
  Vector bias_slope = { 0 };
  Vector taps[QL_N_TAPS];

  for (int tap = 0; tap < QL_N_TAPS; tap++)
    taps[tap] = *slice_of (layers->taps[tap], slice);
  for (int i = 0; i < n_points; i++)
    {
      const int spot = self->spots[i];

      bias_slope += self->patch_slopes[spot] =
          unclamp (patch_slope + patch_query * policy_slopes[spot], self->patches[slice][spot]);
    }
  for (int i = 0; i < n_points; i++)
    {
      const int spot = self->spots[i];
      const Vector point = self->points[slice][spot];
      Vector slope = point_slope + point_query * policy_slopes[spot];
      Vector around[QL_N_TAPS];

      /* The kernel is symmetric, and so its own transpose. */
      gather_taps (&self->patch_slopes[spot], around);
      for (int tap = 0; tap < QL_N_TAPS; tap++)
        {
          slope += taps[tap] * around[tap];
          tap_slopes[tap] += point * around[tap];
        }
      slope = unclamp (slope, point);
      for (int row = 0; row < N_ROWS; row++)
        *slice_of (start + self->rows[i][row], 0) += slope;
    }
  for (int tap = 0; tap < QL_N_TAPS; tap++)
    *slice_of (gradient->taps[tap], slice) += tap_slopes[tap];
  *slice_of (gradient->patch_bias, slice) += bias_slope;
}

void
ql_backprop_backward (QlBackprop *self,
                      const QlFloatLayers *layers,
                      const QlExample *example,
                      const QlLogits *slopes,
                      QlFloatLayers *gradient)
{
  const QlExampleMove *moves = ql_example_get_moves (example);
  _Alignas(Vector) float hidden[2 * QL_N_HIDDEN] = { 0 };
  _Alignas(Vector) float query[QL_N_FEATURES] = { 0 };
  _Alignas(Vector) float pooled[QL_N_FEATURES] = { 0 };
  float *second = hidden + QL_N_HIDDEN;
  float policy_slopes[QL_N_SPOTS] = { 0 };

  add_scaled (gradient->value, self->hidden, slopes->value, 2 * QL_N_HIDDEN);
  add_scaled (hidden, layers->value, slopes->value, 2 * QL_N_HIDDEN);
  rectify (second, self->hidden + QL_N_HIDDEN);
  add_scaled (gradient->second_bias, second, 1, QL_N_HIDDEN);
  backward_dense (layers->second, self->hidden, QL_N_HIDDEN, second, gradient->second, hidden);

  for (int i = 0; i < example->n_moves; i++)
    {
      policy_slopes[moves[i].spot] = slopes->policy[i];
      for (int slice = 0; slice < N_SLICES; slice++)
        {
          *slice_of (query, slice) += self->points[slice][moves[i].spot] * slopes->policy[i];
          *slice_of (query, N_SLICES + slice) +=
              self->patches[slice][moves[i].spot] * slopes->policy[i];
        }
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
  backward_dense (layers->summary, self->pooled, QL_N_FEATURES, hidden, gradient->summary, pooled);

  for (int slice = 0; slice < N_SLICES; slice++)
    backward_slice (self, layers, slice, pooled, policy_slopes, gradient);
}
