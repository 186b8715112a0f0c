/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test.h"

#define N_SEEDS 300

/* For how many seeds the beginner plays one of @answers, such as "g8 k8". */
static int
count_answers (int level, const char *moves, const char *answers)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlEngine) engine = ql_test_engine (registry, "beginner");
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, moves);
  g_auto (GStrv) points = g_strsplit (answers, " ", -1);
  int count = 0;

  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (QlResult) result = ql_test_search (engine, position, level, 0, 0, seed);
      char text[QL_POINT_TEXT_SIZE];

      count += g_strv_contains ((const char *const *) points,
                                ql_point_format (ql_result_get_move (result), text));
    }
  return count;
}

static void
test_random_near_the_stones (void)
{
  g_assert_cmpint (count_answers (1, "c3", "b2 c2 d2 b3 d3 b4 c4 d4"), ==, N_SEEDS);
  g_assert_cmpint (count_answers (1, "c3", "b2"), >, N_SEEDS / 16);
  g_assert_cmpint (count_answers (1, "c3", "b2"), <, N_SEEDS / 4);
}

static void
test_upper_levels_notice_more (void)
{
  int before = 0;

  for (int level = 2; level <= 5; level++)
    {
      const int blocks = count_answers (level, "h8 h9 i8 i10 j8", "g8 k8");

      g_assert_cmpint (blocks, >, before);
      g_assert_cmpint (count_answers (level, "h8 g8 i8 c1 j8 e1 k8 g1", "l8"), ==, N_SEEDS);
      before = blocks;
    }
}

static void
test_what_is_overlooked (void)
{
  const int straight = count_answers (3, "h8 a1 i8 a15 j8", "g8 k8");

  g_assert_cmpint (count_answers (3, "h8 a2 i9 a15 j10", "g7 k11"), <, straight);
  g_assert_cmpint (count_answers (3, "h8 a1 i8 a15 k8", "j8"), <, straight);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/beginner/level-1-is-random-near-the-stones", test_random_near_the_stones);
  g_test_add_func ("/beginner/upper-levels-notice-more", test_upper_levels_notice_more);
  g_test_add_func ("/beginner/overlooks-diagonals-and-broken-threes", test_what_is_overlooked);
  return g_test_run ();
}
