/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "api/host/ql-tally.h"

/* The pairs' mean is 0.6 and their variance, with the prior, (7.75 + 0.25) / 100. */
static const QlTally sample = { 110, 70, 20, { 5, 15, 35, 25, 20 } };

static void
test_rating (void)
{
  const QlRating rating = ql_tally_rate (&sample);

  g_assert_cmpfloat_with_epsilon (rating.score, 0.6, 1e-9);
  g_assert_cmpfloat_with_epsilon (rating.elo, 70.44, 0.01);
  g_assert_cmpfloat_with_epsilon (rating.low, 31.05, 0.01);
  g_assert_cmpfloat_with_epsilon (rating.high, 111.70, 0.01);
}

static void
test_extremes (void)
{
  const QlRating sweep = ql_tally_rate (&(QlTally){ .wins = 10, .pairs[4] = 5 });
  const QlRating even = ql_tally_rate (&(QlTally){ .draws = 4, .pairs[2] = 2 });
  const QlRating single = ql_tally_rate (&(QlTally){ .losses = 1 });

  g_assert_true (0 < sweep.low && sweep.low < sweep.elo && sweep.elo < sweep.high);
  g_assert_true (even.low < -100 && even.elo == 0 && even.high > 100);
  g_assert_true (single.elo < 0 && isnan (single.low));
  g_assert_true (isnan (ql_tally_rate (&(QlTally){ 0 }).elo));
}

static void
test_meaningful_elo (void)
{
  g_assert_false (ql_tally_has_meaningful_elo (&(QlTally){ 0 }));
  g_assert_false (ql_tally_has_meaningful_elo (&(QlTally){ 1, 1, .pairs[2] = 1 }));
  g_assert_false (ql_tally_has_meaningful_elo (&(QlTally){ 4, 4, .pairs[2] = 4 }));
  g_assert_true (ql_tally_has_meaningful_elo (&(QlTally){ 5, 5, .pairs[2] = 5 }));
  g_assert_false (ql_tally_has_meaningful_elo (&(QlTally){ 0, 20, .pairs[0] = 10 }));
  g_assert_true (ql_tally_has_meaningful_elo (&(QlTally){ 90, 10, .pairs = { 0, 0, 10, 0, 40 } }));
}

/* The share of seeded tests of 0 against 40 Elo that end in H1. */
static double
simulate (double true_elo)
{
  const double chance = 1 / (1 + pow (10, -true_elo / 400));
  const QlSprt sprt = { 0, 40 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const int n_runs = 2000;
  int passed = 0;

  for (int run = 0; run < n_runs; run++)
    {
      QlTally tally = { 0 };

      while (ql_sprt_decide (&sprt, &tally) == QL_SPRT_UNDECIDED)
        {
          const int first = g_rand_double (rand) < chance ? 2 : 0;
          const int second = g_rand_double (rand) < chance ? 2 : 0;

          tally.pairs[first + second]++;
        }
      passed += ql_sprt_decide (&sprt, &tally) == QL_SPRT_H1;
    }
  return (double) passed / n_runs;
}

static void
test_sprt_errs_one_time_in_twenty (void)
{
  g_assert_cmpfloat_with_epsilon (simulate (0), 0.05, 0.02);
  g_assert_cmpfloat_with_epsilon (simulate (40), 0.95, 0.02);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tally/rating", test_rating);
  g_test_add_func ("/tally/extremes", test_extremes);
  g_test_add_func ("/tally/meaningful-elo", test_meaningful_elo);
  g_test_add_func ("/tally/sprt-errs-one-time-in-twenty", test_sprt_errs_one_time_in_twenty);
  return g_test_run ();
}
