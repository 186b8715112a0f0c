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

/* Leaves the plain symmetric count, taken wherever the depth ends. */
static QlEngine *
create_plain (QlRegistry *registry, const char *id)
{
  QlEngine *engine = ql_test_engine (registry, id);

  g_object_set (engine, "initiative", 0, "quiescence", FALSE, NULL);
  return engine;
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
                      i < 20 ? 100 : 170, "range", i % 3 == 0 && depth < 3 ? 2 : 1, "initiative",
                      i % 7 == 0 ? 0 : 80, "quiescence", i / 4 % 3 != 0, NULL);

      expected = get_score (minimax, position, depth, NULL);
      for (int techniques = 0; techniques < 8; techniques++)
        {
          use_techniques (alphabeta, techniques);
          g_assert_cmpint (get_score (alphabeta, position, depth, NULL), ==, expected);
        }
      g_object_set (alphabeta, "pruning", FALSE, NULL);
      g_assert_cmpint (get_score (alphabeta, position, depth, NULL), ==, expected);
      g_object_set (alphabeta, "pruning", TRUE, NULL);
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
  g_autoptr (QlEngine) alphabeta = ql_test_engine (registry, "alphabeta");
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, "h8");
  gint64 nodes;

  /* 8 moves, in each of two rounds; then 10 replies to a straight one and 12 to a diagonal one. */
  get_score (minimax, position, 2, &nodes);
  g_assert_cmpint (nodes, ==, 8 + 8 + 4 * 10 + 4 * 12);
  g_object_set (alphabeta, "pruning", FALSE, NULL);
  get_score (alphabeta, position, 2, &nodes);
  g_assert_cmpint (nodes, ==, 8 + 8 + 4 * 10 + 4 * 12);
}

static void
test_presets (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlEngine) minimax = create_plain (registry, "minimax");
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
  g_autoptr (QlEngine) minimax = create_plain (registry, "minimax");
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
test_initiative (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlEngine) minimax = create_plain (registry, "minimax");
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, "h8 c3 i8 d3");

  /* Black makes an open three, and White is then to move with an open two. */
  g_object_set (minimax, "open-three", 1000, "open-two", 10, NULL);
  g_assert_cmpint (get_score (minimax, position, 1, NULL), ==, 1000 - 10);
  g_object_set (minimax, "initiative", 200, NULL);
  g_assert_cmpint (get_score (minimax, position, 1, NULL), ==, 1000 - 30);
}

static void
test_quiescence (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlEngine) minimax = create_plain (registry, "minimax");
  g_autoptr (QlPosition) four = ql_test_position (QL_RULE_FREESTYLE, 15, "h8 g8 i8 a1 j8 o15");
  g_autoptr (QlPosition) gaps =
      ql_test_position (QL_RULE_FREESTYLE, 15, "d8 c8 e8 h3 f8 a1 h4 o1 h5 a15 h6 o15");
  g_autoptr (QlResult) result = NULL;

  /* A four that is blocked at once is worth nothing. */
  g_object_set (minimax, "four", 10000, NULL);
  g_assert_cmpint (get_score (minimax, four, 1, NULL), >=, 10000);
  g_object_set (minimax, "quiescence", TRUE, NULL);
  g_assert_cmpint (get_score (minimax, four, 1, NULL), <, 1000);

  /* The double four lies next to no stone. */
  result = ql_test_search (minimax, gaps, 0, 1, 0, 0);
  g_assert_cmpint (ql_result_get_move (result), ==, ql_test_point ("h8"));
  g_assert_cmpint (ql_result_get_mate (result, 0), ==, 3);
}

static void
add_term (const char *name, QlColor color, int value, const QlPoint *stones, int n, gpointer data)
{
  g_string_append_printf (data, "%s %s %d of %d, ", color == QL_COLOR_BLACK ? "X" : "O", name,
                          value, n);
}

static void
test_explanation (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlEngine) alphabeta = ql_test_engine (registry, "alphabeta");
  g_autoptr (QlPosition) position =
      ql_test_position (QL_RULE_FREESTYLE, 15, "h8 c5 i8 d4 k8 o15 b12 a15 c12 o1 d12");
  g_autoptr (GString) terms = g_string_new (NULL);

  g_object_set (alphabeta, "preset", 0, "initiative", 50, NULL);
  ql_tracer_explain (QL_TRACER (alphabeta), position, QL_COLOR_BLACK, add_term, terms);
  g_assert_cmpstr (terms->str, ==,
                   "X Open Three -1000 of 3, X Open Three -1000 of 3, O Open Two 15 of 2, "
                   "X Closed Two -1 of 2, X Double Three -20000 of 0, ");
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
  g_autoptr (QlEngine) alphabeta = create_plain (registry, "alphabeta");
  g_autoptr (QlPosition) saved =
      ql_test_position (QL_RULE_FREESTYLE, 15, "f8 d8 g8 j10 h6 j11 h5 j12 j13 l10 a1 m11");
  g_autoptr (QlPosition) won =
      ql_test_position (QL_RULE_FREESTYLE, 15, "f8 a1 g8 o1 h6 a15 h7 o15");
  g_autoptr (QlResult) doubtful = ql_test_search (alphabeta, saved, 0, 7, 0, 0);
  g_autoptr (QlResult) sure = ql_test_search (alphabeta, won, 0, 5, 0, 0);
  g_autoptr (QlResult) lost = NULL;

  /* The first win holds only while White keeps next to the stones. */
  g_assert_cmpint (ql_result_get_score (doubtful, 0), <, 1000000 - QL_MAX_SIZE * QL_MAX_SIZE);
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
  g_test_add_func ("/textbook/the-side-to-move-counts-for-more", test_initiative);
  g_test_add_func ("/textbook/a-forced-exchange-is-played-out", test_quiescence);
  g_test_add_func ("/textbook/a-score-is-explained-by-its-patterns", test_explanation);
  g_test_add_func ("/textbook/distance-to-five", test_distance_to_five);
  g_test_add_func ("/textbook/a-win-is-claimed-only-if-it-holds", test_claims_are_confirmed);
  return g_test_run ();
}
