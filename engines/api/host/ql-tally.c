/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "api/host/ql-tally.h"

#include <math.h>

#define Z_95 1.959964
/* The squared deviation of one imagined pair, won or lost twice. It keeps a few equal results from
 * passing for certainty. */
#define PRIOR_SQUARES 0.25
/* An interval ends at about 1,200 Elo, where a score of 0 or 1 has no number. */
#define LEAST_SCORE 0.001
#define LEAST_PAIRS 5

typedef struct
{
  int count;
  double mean;
  double variance;
} PairSample;

void
ql_tally_add_game (QlTally *self, int half_points)
{
  self->losses += half_points == 0;
  self->draws += half_points == 1;
  self->wins += half_points == 2;
}

static int
count_games (const QlTally *self)
{
  return self->wins + self->losses + self->draws;
}

static PairSample
sample_pairs (const QlTally *self)
{
  double sum = 0;
  double squares = 0;
  int count = 0;

  for (int i = 0; i < QL_N_PAIR_SCORES; i++)
    {
      const double score = i / 4.0;

      count += self->pairs[i];
      sum += self->pairs[i] * score;
      squares += self->pairs[i] * score * score;
    }
  if (count == 0)
    return (PairSample){ 0 };
  return (PairSample){ count, sum / count, (squares - sum * sum / count + PRIOR_SQUARES) / count };
}

static double
score_to_elo (double score, double least)
{
  const double bounded = CLAMP (score, least, 1 - least);

  return 400 * log10 (bounded / (1 - bounded));
}

static double
elo_to_score (double elo)
{
  return 1 / (1 + pow (10, -elo / 400));
}

QlRating
ql_tally_rate (const QlTally *self)
{
  const int n_games = count_games (self);
  const PairSample pairs = sample_pairs (self);
  QlRating rating = { NAN, NAN, NAN, NAN, NAN };

  if (n_games > 0)
    {
      rating.score = (self->wins + self->draws / 2.0) / n_games;
      /* A clean sweep is rated as if one more game had been drawn. */
      rating.elo = score_to_elo (rating.score, MAX (0.5 / (n_games + 1), LEAST_SCORE));
    }
  if (pairs.count > 0)
    {
      rating.margin = Z_95 * sqrt (pairs.variance / pairs.count);
      rating.low = score_to_elo (rating.score - rating.margin, LEAST_SCORE);
      rating.high = score_to_elo (rating.score + rating.margin, LEAST_SCORE);
    }
  return rating;
}

gboolean
ql_tally_has_meaningful_elo (const QlTally *self)
{
  const QlRating rating = ql_tally_rate (self);

  return sample_pairs (self).count >= LEAST_PAIRS &&
         MIN (rating.score, 1 - rating.score) - rating.margin > LEAST_SCORE;
}

/* The ratio for two normal distributions with the pairs' own variance. */
double
ql_sprt_get_llr (const QlSprt *self, const QlTally *tally)
{
  const PairSample pairs = sample_pairs (tally);
  const double score0 = elo_to_score (self->elo0);
  const double score1 = elo_to_score (self->elo1);

  if (pairs.count == 0)
    return 0;
  return pairs.count * (score1 - score0) * (2 * pairs.mean - score0 - score1) /
         (2 * pairs.variance);
}

QlSprtVerdict
ql_sprt_decide (const QlSprt *self, const QlTally *tally)
{
  const double llr = ql_sprt_get_llr (self, tally);

  if (fabs (llr) < QL_SPRT_BOUND)
    return QL_SPRT_UNDECIDED;
  return llr > 0 ? QL_SPRT_H1 : QL_SPRT_H0;
}
