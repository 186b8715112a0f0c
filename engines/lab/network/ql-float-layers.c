/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/network/ql-float-layers.h"

#include <math.h>

#define MEAN_FADE 0.1F
#define SQUARE_FADE 0.005F
/* Keeps the moments of unused weights from fading into denormal numbers, which are slow. */
#define TINY 1e-15F
/* The rows of tables get more damping and weight decay, or a rare one would overfit the few games
 * that it occurs in. */
#define TABLE_DAMPING 0.03F
#define TABLE_DECAY 0.015F
#define DAMPING 0.001F
#define DECAY 0.003F

typedef enum
{
  TENSOR_PLAIN,
  TENSOR_DENSE,
  TENSOR_TABLE,
} TensorKind;

typedef struct
{
  gsize first;
  gsize count;
  int bits;    /* binary places as an integer */
  float limit; /* so that no sum of the integers overflows */
  TensorKind kind;
  float spread; /* of its first, random values */
} Tensor;

#define PLACE(member)                                                                              \
  offsetof (QlFloatLayers, member) / sizeof (float),                                               \
      sizeof ((QlFloatLayers *) NULL)->member / sizeof (float)

static const Tensor tensors[] = {
  { PLACE (combinations), QL_ACTIVATION_BITS, 8, TENSOR_TABLE },
  { PLACE (taps), QL_KERNEL_BITS, 0.999F },
  { PLACE (bias), QL_ACTIVATION_BITS, 8 },
  { PLACE (threat_counts), QL_ACTIVATION_BITS, 2.5F, TENSOR_PLAIN, 0.05F },
  { PLACE (summary), QL_WEIGHT_BITS, 4, TENSOR_DENSE, 0.1F },
  { PLACE (second), QL_WEIGHT_BITS, 4, TENSOR_DENSE, 0.25F },
  { PLACE (second_bias), QL_ACTIVATION_BITS, 8 },
  { PLACE (value), QL_WEIGHT_BITS, 4, TENSOR_PLAIN, 0.03F },
  { PLACE (query), QL_WEIGHT_BITS, 4, TENSOR_DENSE },
  { PLACE (query_bias), QL_ACTIVATION_BITS, 8 },
  { PLACE (uncertainty), QL_WEIGHT_BITS, 4 },
  { PLACE (lines), QL_ACTIVATION_BITS, 8, TENSOR_TABLE },
  { PLACE (gates), QL_KERNEL_BITS, 0.999F, TENSOR_TABLE },
};

/* From -@spread to @spread. */
static float
draw (QlRandom *random, float spread)
{
  return spread * (ql_random_below (random, 2001) - 1000) / 1000;
}

static void
find_families (int families[2 * QL_N_LINE_ROWS])
{
  const guint16 *rows = ql_line_rows_get (QL_RULE_FREESTYLE, QL_BLACK, FALSE);
  const guint16 *shapes = ql_line_rows_get (QL_RULE_FREESTYLE, QL_BLACK, TRUE);

  for (int i = QL_CONTENT_BLACK; i < QL_FIRST_LINE_CLASS + QL_N_SIDE_CLASSES * QL_N_SIDE_CLASSES;
       i++)
    {
      families[rows[i]] = shapes[i];
      families[QL_N_LINE_ROWS + rows[i]] = QL_N_FAMILIES / 2 + shapes[i];
    }
}

/* A row starts as the sum of numbers for its two shapes, so that a rare pair resembles the pairs
 * that share a shape with it. Each link starts open to the shapes of one side. */
static void
init_channel (QlFloatLayers *self, int channel, const int *families, QlRandom *random)
{
  float lines[2][16];
  float gates[2][16];

  for (int whose = 0; whose < 2; whose++)
    for (int shape = 0; shape < 16; shape++)
      {
        lines[whose][shape] = draw (random, shape < QL_SHAPE_CLOSED_TWO ? 0.03F : 0.3F);
        gates[whose][shape] = shape < QL_SHAPE_OPEN_ONE || shape >= QL_N_SHAPES ? 0
                              : whose == channel % 2 ? 0.3F + draw (random, 0.3F)
                                                     : draw (random, 0.1F);
      }
  for (int row = 0; row < 2 * QL_N_LINE_ROWS; row++)
    {
      const int own = families[row] % 16;
      const int other = families[row] / 16 % 16;

      self->lines[row][channel] = lines[0][own] + lines[1][other];
      self->gates[row][channel] = gates[0][own] + gates[1][other];
    }
  self->taps[QL_TAP_CENTER][channel] = draw (random, 0.8F);
  self->taps[QL_TAP_STRAIGHT][channel] = self->taps[QL_TAP_DIAGONAL][channel] =
      0.15F + draw (random, 0.2F);
  self->bias[channel] = -0.1F;
}

void
ql_float_layers_init (QlFloatLayers *self, QlRandom *random)
{
  float *numbers = (float *) self;
  int families[2 * QL_N_LINE_ROWS];

  for (gsize t = 0; t < G_N_ELEMENTS (tensors); t++)
    for (gsize i = 0; i < tensors[t].count; i++)
      numbers[tensors[t].first + i] = draw (random, tensors[t].spread);

  find_families (families);
  for (int channel = 0; channel < QL_N_CHANNELS; channel++)
    init_channel (self, channel, families, random);
}

static gsize
get_integer_index (const Tensor *tensor, gsize i)
{
  return tensor->first + (tensor->kind == TENSOR_DENSE
                              ? (gsize) ql_dense_index (i / QL_N_HIDDEN, i % QL_N_HIDDEN)
                              : i);
}

void
ql_float_layers_from_integers (QlFloatLayers *self, const QlLayers *layers)
{
  for (const Tensor *tensor = tensors; tensor < tensors + G_N_ELEMENTS (tensors); tensor++)
    for (gsize i = 0; i < tensor->count; i++)
      ((float *) self)[tensor->first + i] =
          ldexpf (((const gint16 *) layers)[get_integer_index (tensor, i)], -tensor->bits);
}

void
ql_float_layers_to_integers (const QlFloatLayers *self, QlLayers *layers)
{
  for (const Tensor *tensor = tensors; tensor < tensors + G_N_ELEMENTS (tensors); tensor++)
    for (gsize i = 0; i < tensor->count; i++)
      ((gint16 *) layers)[get_integer_index (tensor, i)] =
          lrintf (ldexpf (((const float *) self)[tensor->first + i], tensor->bits));
}

/* Updates the moments, and returns how far to go at a rate of 1. */
static inline float
adam_step (float slope, float *mean, float *square, float correction, float damping)
{
  *mean += MEAN_FADE * (slope + TINY - *mean);
  *square += SQUARE_FADE * (slope * slope + TINY - *square);
  return *mean / (sqrtf (*square * correction) + damping);
}

/* Moves each family as one. It also offsets the decay of the rows, so that they decay towards their
 * family's mean and not towards 0. */
static void
descend_families (float (*restrict rows)[QL_N_CHANNELS],
                  float (*restrict slopes)[QL_N_CHANNELS],
                  float (*restrict means)[QL_N_CHANNELS],
                  float (*restrict squares)[QL_N_CHANNELS],
                  float correction,
                  float rate)
{
  float steps[QL_N_FAMILIES][QL_N_CHANNELS] = { 0 };
  float sums[QL_N_FAMILIES][QL_N_CHANNELS] = { 0 };
  int sizes[QL_N_FAMILIES] = { 0 };
  int families[2 * QL_N_LINE_ROWS];

  find_families (families);
  for (int row = 0; row < 2 * QL_N_LINE_ROWS; row++)
    {
      sizes[families[row]]++;
      for (int c = 0; c < QL_N_CHANNELS; c++)
        {
          steps[families[row]][c] += slopes[row][c];
          sums[families[row]][c] += rows[row][c];
        }
    }
  for (int f = 0; f < QL_N_FAMILIES; f++)
    for (int c = 0; c < QL_N_CHANNELS && sizes[f] > 0; c++)
      steps[f][c] = adam_step (steps[f][c], &means[f][c], &squares[f][c], correction, DAMPING) +
                    (DECAY - TABLE_DECAY) * sums[f][c] / (float) sizes[f];
  for (int row = 0; row < 2 * QL_N_LINE_ROWS; row++)
    for (int c = 0; c < QL_N_CHANNELS; c++)
      rows[row][c] -= rate * steps[families[row]][c];
}

void
ql_float_layers_descend (QlFloatLayers *self,
                         QlFloatLayers *gradient,
                         QlMoments *moments,
                         float rate)
{
  const float correction = 1 / (1 - powf (1 - SQUARE_FADE, ++moments->n_steps));
  float *weights = (float *) self;
  float *slopes = (float *) gradient;
  float *restrict means = (float *) &moments->means;
  float *restrict squares = (float *) &moments->squares;

  descend_families (self->lines, gradient->lines, moments->family_means[0],
                    moments->family_squares[0], correction, rate);
  descend_families (self->gates, gradient->gates, moments->family_means[1],
                    moments->family_squares[1], correction, rate);
  for (gsize t = 0; t < G_N_ELEMENTS (tensors); t++)
    {
      const Tensor tensor = tensors[t];
      const float damping = tensor.kind == TENSOR_TABLE ? TABLE_DAMPING : DAMPING;
      const float decay = tensor.kind == TENSOR_TABLE ? TABLE_DECAY : DECAY;

      for (gsize i = tensor.first; i < tensor.first + tensor.count; i++)
        {
          weights[i] -= rate * (adam_step (slopes[i], &means[i], &squares[i], correction, damping) +
                                decay * weights[i]);
          weights[i] = fminf (fmaxf (weights[i], -tensor.limit), tensor.limit);
          slopes[i] = 0;
        }
    }
}
