/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/network/ql-float-layers.h"

#include <math.h>

#define MEAN_FADE 0.1F
#define SQUARE_FADE 0.005F
/* Keeps the moments of unused weights from fading into denormal numbers, which are slow. */
#define TINY 1e-15F
/* The rows of combinations get more damping and weight decay, or a rare one would overfit the
 * few games that it occurs in. */
#define COMBINATION_DAMPING 0.03F
#define COMBINATION_DECAY 0.1F
#define DAMPING 0.001F
#define DECAY 0.01F

typedef struct
{
  gsize first;
  gsize count;
  int bits;    /* binary places as an integer */
  float limit; /* so that no sum of the integers overflows */
  gboolean dense;
  float spread; /* of its first, random values */
} Tensor;

#define PLACE(member)                                                                              \
  offsetof (QlFloatLayers, member) / sizeof (float),                                               \
      sizeof ((QlFloatLayers *) NULL)->member / sizeof (float)

static const Tensor tensors[] = {
  { PLACE (combinations), QL_ACTIVATION_BITS, 8 },
  { PLACE (lines), QL_ACTIVATION_BITS, 8 },
  { PLACE (taps), QL_KERNEL_BITS, 0.999F },
  { PLACE (patch_bias), QL_ACTIVATION_BITS, 8 },
  { PLACE (threat_counts), QL_ACTIVATION_BITS, 2.5F, FALSE, 0.05F },
  { PLACE (summary), QL_WEIGHT_BITS, 4, TRUE, 0.1F },
  { PLACE (second), QL_WEIGHT_BITS, 4, TRUE, 0.25F },
  { PLACE (second_bias), QL_ACTIVATION_BITS, 8 },
  { PLACE (value), QL_WEIGHT_BITS, 4, FALSE, 0.03F },
  { PLACE (query), QL_WEIGHT_BITS, 4, TRUE },
  { PLACE (query_bias), QL_ACTIVATION_BITS, 8 },
};

/* From -@spread to @spread. */
static float
draw (QlRandom *random, float spread)
{
  return spread * (ql_random_below (random, 2001) - 1000) / 1000;
}

void
ql_float_layers_init (QlFloatLayers *self, QlRandom *random)
{
  float *numbers = (float *) self;

  for (gsize t = 0; t < G_N_ELEMENTS (tensors); t++)
    for (gsize i = 0; i < tensors[t].count; i++)
      numbers[tensors[t].first + i] = draw (random, tensors[t].spread);

  /* A line's row starts as the sum of rows for its two shapes, so that a rare pair resembles the
   * pairs that share a shape with it. */
  for (int channel = 0; channel < QL_N_CHANNELS; channel++)
    {
      float shapes[2][16];

      for (int i = 0; i < 32; i++)
        shapes[i / 16][i % 16] = draw (random, i % 16 < QL_SHAPE_CLOSED_TWO ? 0.03F : 0.3F);
      for (int i = 0; i < 2 * 256; i++)
        self->lines[i / 256][i % 256][channel] = shapes[0][i % 16] + shapes[1][i / 16 % 16];
      self->taps[QL_TAP_CENTER][channel] = draw (random, 0.8F);
      self->taps[QL_TAP_STRAIGHT][channel] = self->taps[QL_TAP_DIAGONAL][channel] =
          0.15F + draw (random, 0.2F);
      self->patch_bias[channel] = -0.1F;
    }
}

static gsize
get_integer_index (const Tensor *tensor, gsize i)
{
  return tensor->first +
         (tensor->dense ? (gsize) ql_dense_index (i / QL_N_HIDDEN, i % QL_N_HIDDEN) : i);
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

void
ql_float_layers_descend (QlFloatLayers *self,
                         QlFloatLayers *gradient,
                         QlMoments *moments,
                         float rate)
{
  const float correction = 1 / (1 - powf (1 - SQUARE_FADE, ++moments->n_steps));
  float *restrict weights = (float *) self;
  float *restrict slopes = (float *) gradient;
  float *restrict means = (float *) &moments->means;
  float *restrict squares = (float *) &moments->squares;

  for (gsize t = 0; t < G_N_ELEMENTS (tensors); t++)
    {
      const Tensor tensor = tensors[t];
      const float damping = t == 0 ? COMBINATION_DAMPING : DAMPING;
      const float decay = t == 0 ? COMBINATION_DECAY : DECAY;

      for (gsize i = tensor.first; i < tensor.first + tensor.count; i++)
        {
          means[i] += MEAN_FADE * (slopes[i] + TINY - means[i]);
          squares[i] += SQUARE_FADE * (slopes[i] * slopes[i] + TINY - squares[i]);
          weights[i] -=
              rate * (means[i] / (sqrtf (squares[i] * correction) + damping) + decay * weights[i]);
          weights[i] = fminf (fmaxf (weights[i], -tensor.limit), tensor.limit);
          slopes[i] = 0;
        }
    }
}
