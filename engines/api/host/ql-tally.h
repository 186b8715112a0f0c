/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One side's results, and what they say of its strength. Two games from one opening are not
 * independent, so the uncertainty comes from the scores of pairs. */

#pragma once

#include <glib.h>

/* A game gives 0, 1 or 2 half points, and so a pair gives from 0 to 4. */
#define QL_N_PAIR_SCORES 5

typedef struct
{
  int wins;
  int losses;
  int draws;
  int pairs[QL_N_PAIR_SCORES]; /* how many gave each number of half points */
} QlTally;

typedef struct
{
  double score; /* from 0 to 1 */
  double elo;   /* NAN without a game */
  double low;   /* the 95% interval; NAN without a pair */
  double high;
  double margin; /* half the width of that interval, as a score */
} QlRating;

/* A sequential test of "the lead is @elo0" against "it is @elo1", each with 5% of error. */
typedef struct
{
  double elo0;
  double elo1;
} QlSprt;

/* The log-likelihood ratio at which the test ends, either way: ln (0.95 / 0.05). */
#define QL_SPRT_BOUND 2.9444389791664403

typedef enum
{
  QL_SPRT_UNDECIDED,
  QL_SPRT_H0,
  QL_SPRT_H1,
} QlSprtVerdict;

void ql_tally_add_game (QlTally *self, int half_points);
QlRating ql_tally_rate (const QlTally *self);

/* Whether the Elo figure is worth showing to a person: there are five pairs of games, and the
 * interval has two ends, which it lacks while it reaches a score of 0 or 1. */
gboolean ql_tally_has_meaningful_elo (const QlTally *self);

double ql_sprt_get_llr (const QlSprt *self, const QlTally *tally);
QlSprtVerdict ql_sprt_decide (const QlSprt *self, const QlTally *tally);
