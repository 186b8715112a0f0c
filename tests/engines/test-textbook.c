/* SPDX-License-Identifier: GPL-3.0-or-later */

/* minimax and alphabeta. */

#include "config.h"

#include "ql-test.h"

static int
get_score (QlEngine *engine, QlPosition *position, int depth, gint64 *nodes)
{
  g_autoptr (QlResult) result = ql_test_search (engine, position, 0, depth, 0, 0);

  if (nodes != NULL)
    *nodes = ql_result_get_nodes (result);
  return ql_result_get_score (result, 0);
}

static void
use_techniques (QlEngine *alphabeta, int bits)
{
  g_object_set (alphabeta, "ordering", (bits & 1) != 0, "incremental", (bits & 2) != 0, "hashing",
                (bits & 4) != 0, NULL);
}

static void
test_same_scores (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlEngine) minimax = ql_test_engine (registry, "minimax");
  g_autoptr (QlEngine) alphabeta = ql_test_engine (registry, "alphabeta");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 40; i++)
    {
      const QlRule rule = i % QL_N_RULES;
      const int depth = rule == QL_RULE_RENJU ? 2 + i % 2 : 1 + i % 4;
      g_autoptr (QlPosition) position = ql_test_position (rule,
                                                          rule == QL_RULE_RENJU ? 15
                                                          : depth == 4          ? 6
                                                                                : 9,
                                                          "");
      int expected;

      for (int n = g_rand_int_range (rand, 8, 24); n > 0; n--)
        ql_test_play_at_random (&position, rand);
      for (int e = 0; e < 2; e++)
        g_object_set (e == 0 ? minimax : alphabeta, "preset", i / 10 % 2, "caution",
                      i < 20 ? 100 : 170, "range", i % 3 == 0 && depth < 3 ? 2 : 1, NULL);

      expected = get_score (minimax, position, depth, NULL);
      for (int techniques = 0; techniques < 8; techniques++)
        {
          use_techniques (alphabeta, techniques);
          g_assert_cmpint (get_score (alphabeta, position, depth, NULL), ==, expected);
        }
    }
}

static void
test_techniques_save_nodes (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlEngine) alphabeta = ql_test_engine (registry, "alphabeta");
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, "h8 i9 i7 g9 h9 h7");
  gint64 nodes[8];
  int scores[8];

  for (int techniques = 2; techniques < 8; techniques += techniques == 3 ? 4 : 1)
    {
      use_techniques (alphabeta, techniques);
      scores[techniques] = get_score (alphabeta, position, 5, &nodes[techniques]);
      g_assert_cmpint (scores[techniques], ==, scores[2]);
    }
  g_assert_cmpint (nodes[3], <, nodes[2] / 4);
  g_assert_cmpint (nodes[7], <, nodes[3]);
}

static void
test_minimax_visits_everything (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlEngine) minimax = ql_test_engine (registry, "minimax");
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, "h8");
  gint64 nodes;

  /* 8 moves, in each of two rounds; then 10 replies to a straight one and 12 to a diagonal one. */
  get_score (minimax, position, 2, &nodes);
  g_assert_cmpint (nodes, ==, 8 + 8 + 4 * 10 + 4 * 12);
}

static void
test_presets (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlEngine) minimax = ql_test_engine (registry, "minimax");
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, "h8 a1 i8 o15");
  int preset;

  /* The best single move makes an open three. */
  g_assert_cmpint (get_score (minimax, position, 1, NULL), ==, 1000);
  g_object_set (minimax, "preset", 1, NULL);
  g_assert_cmpint (get_score (minimax, position, 1, NULL), ==, 500);
  g_object_set (minimax, "open-three", 777, NULL);
  g_assert_cmpint (get_score (minimax, position, 1, NULL), ==, 777);
  g_object_get (minimax, "preset", &preset, NULL);
  g_assert_cmpint (preset, ==, 2);
}

static void
test_caution (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlEngine) minimax = ql_test_engine (registry, "minimax");
  g_autoptr (QlPosition) position =
      ql_test_position (QL_RULE_FREESTYLE, 15, "c3 h12 d3 i12 o1 j12");
  g_autoptr (QlResult) bold = ql_test_search (minimax, position, 0, 1, 0, 0);
  g_autoptr (QlResult) cautious = NULL;

  g_assert_cmpint (ql_point_row (ql_result_get_move (bold)), ==, 2);
  g_object_set (minimax, "caution", 200, NULL);
  cautious = ql_test_search (minimax, position, 0, 1, 0, 0);
  g_assert_cmpint (ql_point_row (ql_result_get_move (cautious)), ==, 11);
}

static void
test_distance_to_five (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlEngine) alphabeta = ql_test_engine (registry, "alphabeta");
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, "h8 a1 i8 c1 j8 e1");

  for (int mate = 3; mate > 0; mate--)
    {
      g_autoptr (QlResult) result = ql_test_search (alphabeta, position, 0, 6, 0, 0);

      g_assert_cmpint (ql_result_get_mate (result, 0), ==, mate == 2 ? -2 : mate);
      ql_test_play (&position, ql_result_get_move (result));
    }
  g_assert_cmpint (ql_position_get_outcome (position), ==, QL_OUTCOME_BLACK);
}

static void
test_claims_are_confirmed (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlEngine) alphabeta = ql_test_engine (registry, "alphabeta");
  g_autoptr (QlPosition) saved =
      ql_test_position (QL_RULE_FREESTYLE, 15, "f8 d8 g8 j10 h6 j11 h5 j12 j13 l10 a1 m11");
  g_autoptr (QlPosition) won =
      ql_test_position (QL_RULE_FREESTYLE, 15, "f8 a1 g8 o1 h6 a15 h7 o15");
  g_autoptr (QlResult) doubtful = ql_test_search (alphabeta, saved, 0, 7, 0, 0);
  g_autoptr (QlResult) sure = ql_test_search (alphabeta, won, 0, 5, 0, 0);
  g_autoptr (QlResult) lost = NULL;

  /* The first win holds only while White keeps next to the stones. */
  g_assert_cmpint (ql_result_get_score (doubtful, 0), ==, 1000000 - 7);
  g_assert_cmpint (ql_result_get_mate (doubtful, 0), ==, 0);
  g_assert_cmpint (ql_result_get_mate (sure, 0), ==, 5);
  ql_test_play (&won, ql_result_get_move (sure));
  lost = ql_test_search (alphabeta, won, 0, 4, 0, 0);
  g_assert_cmpint (ql_result_get_mate (lost, 0), ==, -4);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/textbook/alphabeta-scores-as-minimax", test_same_scores);
  g_test_add_func ("/textbook/techniques-save-nodes", test_techniques_save_nodes);
  g_test_add_func ("/textbook/minimax-visits-everything", test_minimax_visits_everything);
  g_test_add_func ("/textbook/presets-and-weights", test_presets);
  g_test_add_func ("/textbook/caution-turns-attack-into-defence", test_caution);
  g_test_add_func ("/textbook/distance-to-five", test_distance_to_five);
  g_test_add_func ("/textbook/a-win-is-claimed-only-if-it-holds", test_claims_are_confirmed);
  return g_test_run ();
}
