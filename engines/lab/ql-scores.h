/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The mean of some scores, and how well it is known. */

#pragma once

#include <glib.h>
#include <math.h>

typedef struct
{
  int count;
  double sum;
  double squares;
} QlScores;

static inline void
ql_scores_add (QlScores *self, double score)
{
  self->count++;
  self->sum += score;
  self->squares += score * score;
}

static inline double
ql_scores_get_mean (const QlScores *self)
{
  return self->sum / self->count;
}

/* Half the width of the mean's 95% interval. */
static inline double
ql_scores_get_spread (const QlScores *self)
{
  const double mean = ql_scores_get_mean (self);

  return 1.96 *
         sqrt (MAX (self->squares / self->count - mean * mean, 0) / MAX (self->count - 1, 1));
}
