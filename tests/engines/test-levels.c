/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the weak levels of pvs err. */

#include "config.h"

#include "ql-test.h"

#define N_SEEDS 100

/* For how many seeds the level plays none of @answers, such as "g8 k8". Every move has to be within
 * two points of a stone. */
static int
count_misses (int level, const char *moves, const char *answers)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlEngine) engine = ql_test_engine (registry, "pvs");
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, moves);
  g_auto (GStrv) points = g_strsplit (answers, " ", -1);
  int count = 0;

  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (QlResult) result = ql_test_search (engine, position, level, 0, 0, seed);
      const QlPoint move = ql_result_get_move (result);
      char text[QL_POINT_TEXT_SIZE];
      gboolean is_near = FALSE;

      for (int i = 0; i < ql_position_get_n_stones (position); i++)
        is_near |=
            ABS (ql_point_row (move) - ql_point_row (ql_position_get_stone (position, i))) <= 2 &&
            ABS (ql_point_column (move) - ql_point_column (ql_position_get_stone (position, i))) <=
                2;
      g_assert_true (is_near);
      count += !g_strv_contains ((const char *const *) points, ql_point_format (move, text));
    }
  return count;
}

static void
test_diagonals_and_broken_threes_are_missed_most (void)
{
  const int straight = count_misses (1, "h8 e12 i8 f12 j8", "g8 k8");

  g_assert_cmpint (straight, >, 0);
  g_assert_cmpint (count_misses (1, "h8 e12 i7 f12 j6", "g9 k5"), >, straight);
  g_assert_cmpint (count_misses (1, "h8 e12 i8 f12 k8", "g8 j8 l8"), >, straight);
}

static void
test_higher_levels_miss_less (void)
{
  const char *const moves = "h8 e12 i7 f12 k5";
  const int misses = count_misses (3, moves, "g9 j6 l4");

  g_assert_cmpint (misses, <, count_misses (1, moves, "g9 j6 l4"));
  g_assert_cmpint (misses, >, count_misses (5, moves, "g9 j6 l4"));
}

static void
test_an_own_five_is_never_missed (void)
{
  g_assert_cmpint (count_misses (1, "h8 a1 i9 b1 k11 c1 l12 d1", "j10"), ==, 0);
}

/* Level 1 thinks of one move, which may lose where another saves. */
static void
test_an_oversight_proves_no_loss (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlEngine) engine = ql_test_engine (registry, "pvs");
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, "h8 e12 i7 f12 k5");

  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (QlResult) result = ql_test_search (engine, position, 1, 0, 0, seed);

      g_assert_cmpint (ql_result_get_mate (result, 0), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/levels/diagonals-and-broken-threes-are-missed-most",
                   test_diagonals_and_broken_threes_are_missed_most);
  g_test_add_func ("/levels/higher-levels-miss-less", test_higher_levels_miss_less);
  g_test_add_func ("/levels/an-own-five-is-never-missed", test_an_own_five_is_never_missed);
  g_test_add_func ("/levels/an-oversight-proves-no-loss", test_an_oversight_proves_no_loss);
  return g_test_run ();
}
