/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "api/core/ql-budget.h"
#include "ql-test.h"

static const QlEffort level = { .depth = 4, .nodes = 1000, .time_ms = 250 };

static gint64
allowed_us (const QlBudget *budget)
{
  return budget->deadline_us - budget->start_us;
}

static void
test_given_limits_replace_the_level (void)
{
  g_autoptr (QlLimits) limits = ql_limits_new ();
  QlBudget budget;

  ql_budget_init (&budget, limits, &level, 99, NULL);
  g_assert_cmpint (budget.max_depth, ==, 4);
  g_assert_cmpint (budget.max_nodes, ==, 1000);
  g_assert_cmpint (allowed_us (&budget), <, 250000);

  ql_limits_set_depth (limits, 1000);
  ql_budget_init (&budget, limits, &level, 99, NULL);
  g_assert_cmpint (budget.max_depth, ==, 99);
  g_assert_cmpint (budget.max_nodes, ==, G_MAXINT64);
  g_assert_cmpint (budget.deadline_us, ==, G_MAXINT64);
  g_assert_true (budget.repeatable);
}

static void
test_clock_is_never_overdrawn (void)
{
  static const gint64 clocks_ms[] = { 1, 20, 50, 300, 2000, 600000, G_MAXINT64 };
  static const gint64 others_ms[] = { 0, 20, 5000, G_MAXINT64 };
  g_autoptr (QlLimits) limits = ql_limits_new ();

  for (gsize c = 0; c < G_N_ELEMENTS (clocks_ms); c++)
    for (gsize i = 0; i < G_N_ELEMENTS (others_ms); i++)
      for (gsize m = 0; m < G_N_ELEMENTS (others_ms); m++)
        {
          QlBudget budget;

          ql_limits_set_clock_ms (limits, clocks_ms[c]);
          ql_limits_set_increment_ms (limits, others_ms[i]);
          ql_limits_set_move_time_ms (limits, others_ms[m]);
          ql_budget_init (&budget, limits, &level, 99, NULL);
          g_assert_cmpint (allowed_us (&budget), >, 0);
          g_assert_cmpint (allowed_us (&budget) / 1000, <=, clocks_ms[c] / 2);
          if (others_ms[m] > 0)
            g_assert_cmpint (allowed_us (&budget) / 1000, <, others_ms[m]);
        }
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/budget/given-limits-replace-the-level", test_given_limits_replace_the_level);
  g_test_add_func ("/budget/clock-is-never-overdrawn", test_clock_is_never_overdrawn);
  return g_test_run ();
}
