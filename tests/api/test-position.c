/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test.h"

static void
test_notation (void)
{
  static const char *const nonsense[] = { "",    "h",   "8",  "h0",    "h100",        "h8 ",
                                          "hh8", "h-1", "é8", "passe", "h99999999999" };
  const char *end;

  g_assert_cmpint (ql_point_parse ("H8", NULL), ==, ql_point (7, 7));
  g_assert_cmpint (ql_point_parse ("Pass", NULL), ==, QL_POINT_PASS);
  g_assert_cmpint (ql_point_parse ("j10k11", &end), ==, ql_point (9, 9));
  g_assert_cmpstr (end, ==, "k11");
  for (gsize i = 0; i < G_N_ELEMENTS (nonsense); i++)
    g_assert_cmpint (ql_point_parse (nonsense[i], NULL), ==, QL_POINT_NONE);

  ql_assert_point (ql_point (8, 0), "i1");
  ql_assert_point (ql_point (21, 21), "v22");
  ql_assert_point (QL_POINT_PASS, "pass");
  ql_assert_point (QL_POINT_NONE, "?");
  ql_assert_point (ql_point (200, 3), "?");
}

static void
test_rule_names (void)
{
  g_autoptr (GError) error = NULL;
  QlRule parsed;

  for (QlRule rule = 0; rule < QL_N_RULES; rule++)
    {
      g_assert_true (ql_rule_from_string (ql_rule_to_string (rule), &parsed, NULL));
      g_assert_cmpint (parsed, ==, rule);
    }
  g_assert_false (ql_rule_from_string ("go", &parsed, &error));
  g_assert_nonnull (strstr (error->message, "“go” is not a rule"));
}

static void
test_sizes (void)
{
  for (QlRule rule = 0; rule < QL_N_RULES; rule++)
    for (int size = -1; size <= 30; size++)
      {
        g_autoptr (GError) error = NULL;
        g_autoptr (QlPosition) position = ql_position_new (rule, size, &error);
        const gboolean allowed = size >= 5 && size <= 22;

        g_assert_cmpint (position != NULL, ==, allowed);
        g_assert_cmpint (g_error_matches (error, QL_ERROR, QL_ERROR_INVALID), ==, !allowed);
      }
}

static void
assert_refused (const char *moves, const char *move, QlError code, const char *message)
{
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, moves);
  g_autoptr (GError) error = NULL;

  g_assert_null (ql_position_play (position, ql_point_parse (move, NULL), &error));
  g_assert_error (error, QL_ERROR, (int) code);
  g_assert_cmpstr (error->message, ==, message);
}

static void
test_refusals (void)
{
  assert_refused ("h8", "h8", QL_ERROR_ILLEGAL_MOVE, "h8 is already occupied");
  assert_refused ("h8", "p1", QL_ERROR_ILLEGAL_MOVE, "p1 is off the 15 × 15 board");
  assert_refused ("h8", "a16", QL_ERROR_ILLEGAL_MOVE, "a16 is off the 15 × 15 board");
  assert_refused ("h8", "", QL_ERROR_ILLEGAL_MOVE, "? is off the 15 × 15 board");
  assert_refused ("h8 a1 i8 c1 j8 e1 k8 g1 l8", "i1", QL_ERROR_GAME_OVER,
                  "i1 comes after the end of the game");
}

static void
test_playing_leaves_the_original (void)
{
  g_autoptr (QlPosition) before = ql_test_position (QL_RULE_FREESTYLE, 15, "h8");
  g_autoptr (QlPosition) after = ql_position_play (before, ql_test_point ("i9"), NULL);

  g_assert_cmpint (ql_position_get_color (before, ql_test_point ("i9")), ==, QL_COLOR_NONE);
  g_assert_cmpint (ql_position_get_turn (before), ==, QL_COLOR_WHITE);
  g_assert_cmpint (ql_position_get_color (after, ql_test_point ("i9")), ==, QL_COLOR_WHITE);
  ql_assert_point (ql_position_get_stone (after, 0), "h8");
  ql_assert_point (ql_position_get_last_move (after), "i9");
}

static void
test_passes (void)
{
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_RENJU, 15, "h8 pass i9 pass");

  g_assert_cmpint (ql_position_get_color (position, ql_test_point ("i9")), ==, QL_COLOR_BLACK);
  g_assert_cmpint (ql_position_get_outcome (position), ==, QL_OUTCOME_NONE);
  ql_test_play (&position, QL_POINT_PASS);
  g_assert_cmpint (ql_position_get_outcome (position), ==, QL_OUTCOME_DRAW);
}

static void
test_set_up_judges_anew (void)
{
  g_autoptr (QlPosition) won =
      ql_test_position (QL_RULE_FREESTYLE, 15, "h8 a1 i8 c1 j8 e1 k8 g1 l8");
  g_autoptr (QlPosition) broken = ql_position_with_stone (won, ql_test_point ("j8"), QL_COLOR_NONE);
  g_autoptr (QlPosition) mended =
      ql_position_with_stone (broken, ql_test_point ("j8"), QL_COLOR_BLACK);
  g_autoptr (QlPosition) fouled =
      ql_test_position (QL_RULE_RENJU, 15, "f8 a1 g8 c1 h9 e1 h10 g1 h8");
  g_autoptr (QlPosition) unclaimed = ql_position_with_turn (fouled, QL_COLOR_WHITE);

  g_assert_cmpint (ql_position_get_outcome (broken), ==, QL_OUTCOME_NONE);
  g_assert_cmpint (ql_position_get_n_stones (broken), ==, 8);
  g_assert_cmpint (ql_position_get_outcome (mended), ==, QL_OUTCOME_BLACK);
  g_assert_cmpint (ql_position_get_outcome (unclaimed), ==, QL_OUTCOME_NONE);
  g_assert_cmpint (ql_position_get_losing_foul (unclaimed), ==, QL_FOUL_NONE);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/position/notation", test_notation);
  g_test_add_func ("/position/rule-names", test_rule_names);
  g_test_add_func ("/position/sizes", test_sizes);
  g_test_add_func ("/position/refusals-name-the-cause", test_refusals);
  g_test_add_func ("/position/playing-leaves-the-original", test_playing_leaves_the_original);
  g_test_add_func ("/position/two-passes-in-succession-draw", test_passes);
  g_test_add_func ("/position/set-up-judges-anew", test_set_up_judges_anew);
  return g_test_run ();
}
