/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/linear/ql-linear-model.h"

#include <math.h>

#include "lab/linear/ql-samples.h"

#define MAX_PARTS (1 + 4 + 6)
#define PARTS_PER_FAMILY (QL_N_SHAPES * (QL_N_SHAPES + 1))
/* Four tables of combinations in the score, and eight in the policy scores. */
#define N_FAMILIES 12
#define N_PARTS (QL_N_WEIGHTS + (gsize) N_FAMILIES * PARTS_PER_FAMILY)

#define MOMENTUM 0.9F
#define MEMORY 0.999F
#define EPSILON 1e-5F

typedef struct
{
  int n_parts;
  guint16 parts[MAX_PARTS];
} PartList;

G_STATIC_ASSERT (N_PARTS <= G_MAXUINT16);

struct _QlLinearModel
{
  PartList part_lists[QL_N_WEIGHTS];
  float weights[QL_N_WEIGHTS];
  float parts[N_PARTS];
  float mean_slope[N_PARTS];
  float mean_square[N_PARTS];
  float forgotten;  /* MEMORY to the power of the steps taken */
  QlWeights layout; /* only its addresses matter */
};

static PartList *
get_part_list (QlLinearModel *self, const gint16 *weight)
{
  return &self->part_lists[ql_weight_index (&self->layout, weight)];
}

static void
add_shared_parts (PartList *list, int family, int combination)
{
  const int base = QL_N_WEIGHTS + family * PARTS_PER_FAMILY;
  QlLineShape shapes[QL_N_DIRECTIONS];

  ql_combination_get_shapes (combination, shapes);
  for (int a = 0; a < QL_N_DIRECTIONS; a++)
    if (shapes[a] != QL_SHAPE_DEAD)
      {
        list->parts[list->n_parts++] = base + shapes[a];
        for (int b = a + 1; b < QL_N_DIRECTIONS; b++)
          list->parts[list->n_parts++] = base + (shapes[a] + 1) * QL_N_SHAPES + shapes[b];
      }
}

/* Makes the @size bytes of weights at @follower equal those at @leader. */
static void
tie (QlLinearModel *self, const void *follower, const void *leader, gsize size)
{
  memcpy (get_part_list (self, follower), get_part_list (self, leader),
          size / sizeof (gint16) * sizeof (PartList));
}

/* With White to move, every weight is that of the mirrored term with Black to move. */
static void
tie_white_to_black (QlLinearModel *self)
{
  const QlScoreWeights *score = &self->layout.score;

  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    {
      for (int c = 0; c < QL_N_COMBINATIONS; c++)
        tie (self, &score->points[side][c][QL_WHITE], &score->points[ql_other (side)][c][QL_BLACK],
             sizeof (gint16));
      tie (self, score->threat_counts[QL_WHITE][side],
           score->threat_counts[QL_BLACK][ql_other (side)], sizeof score->threat_counts[0][0]);
    }
  for (QlThreatLevel a = 0; a < QL_N_THREAT_LEVELS; a++)
    for (QlThreatLevel b = 0; b < QL_N_THREAT_LEVELS; b++)
      {
        tie (self, &score->threat_pairs[a][b][QL_WHITE], &score->threat_pairs[b][a][QL_BLACK],
             sizeof (gint16));
        tie (self, &score->top_threats[QL_WHITE][a][b], &score->top_threats[QL_BLACK][b][a],
             sizeof (gint16));
      }
  tie (self, self->layout.policy[QL_WHITE], self->layout.policy[QL_BLACK],
       sizeof self->layout.policy[0]);
}

QlLinearModel *
ql_linear_model_new (gboolean symmetric)
{
  QlLinearModel *self = g_new0 (QlLinearModel, 1);

  self->forgotten = 1;
  for (gsize i = 0; i < QL_N_WEIGHTS; i++)
    self->part_lists[i] = (PartList){ 1, { i } };

  for (int c = 0; c < QL_N_COMBINATIONS; c++)
    {
      for (int i = 0; i < 4; i++)
        add_shared_parts (get_part_list (self, &self->layout.score.points[i / 2][c][i % 2]), i, c);
      for (int i = 0; i < 8; i++)
        add_shared_parts (
            get_part_list (self, &self->layout.policy[i / 4][i / 2 % 2].points[i % 2][c]), 4 + i,
            c);
    }
  if (symmetric)
    tie_white_to_black (self);
  return self;
}

void
ql_linear_model_free (QlLinearModel *self)
{
  g_free (self);
}

const float *
ql_linear_model_get_weights (const QlLinearModel *self)
{
  return self->weights;
}

void
ql_linear_model_descend (QlLinearModel *self, const float *gradient, float rate, float decay)
{
  g_autofree float *slopes = g_new0 (float, N_PARTS);

  for (gsize i = 0; i < QL_N_WEIGHTS; i++)
    for (int p = 0; p < self->part_lists[i].n_parts && gradient[i] != 0; p++)
      slopes[self->part_lists[i].parts[p]] += gradient[i];

  self->forgotten *= MEMORY;
  for (gsize p = 0; p < N_PARTS; p++)
    {
      const float slope = slopes[p] + decay * self->parts[p];

      self->mean_slope[p] += (1 - MOMENTUM) * (slope - self->mean_slope[p]);
      self->mean_square[p] += (1 - MEMORY) * (slope * slope - self->mean_square[p]);
      self->parts[p] -= rate * self->mean_slope[p] /
                        (sqrtf (self->mean_square[p] / (1 - self->forgotten)) + EPSILON);
    }

  for (gsize i = 0; i < QL_N_WEIGHTS; i++)
    {
      self->weights[i] = 0;
      for (int p = 0; p < self->part_lists[i].n_parts; p++)
        self->weights[i] += self->parts[self->part_lists[i].parts[p]];
    }
}

QlWeights *
ql_linear_model_quantize (const QlLinearModel *self)
{
  gint16 *numbers = g_new (gint16, QL_N_WEIGHTS);

  for (gsize i = 0; i < QL_N_WEIGHTS; i++)
    {
      const gboolean in_score = i < sizeof (QlScoreWeights) / sizeof (gint16);
      const long number = lroundf (
          self->weights[i] * (in_score ? QL_SCORE_SCALE * QL_SCORE_FRACTIONS : QL_POLICY_SCALE));

      numbers[i] = CLAMP (number, -G_MAXINT16, G_MAXINT16);
    }
  return (QlWeights *) numbers;
}
