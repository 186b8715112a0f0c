/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test.h"

/* Sets up stones, with Black to move. */
static QlPosition *
set_up (QlRule rule, const char *black, const char *white)
{
  QlPosition *position = ql_position_new (rule, 15, NULL);

  for (QlColor color = QL_COLOR_BLACK; color <= QL_COLOR_WHITE; color++)
    {
      g_auto (GStrv) points = g_strsplit (color == QL_COLOR_BLACK ? black : white, " ", -1);

      for (int i = 0; points[i] != NULL; i++)
        {
          g_autoptr (QlPosition) before = position;

          position = ql_position_with_stone (before, ql_test_point (points[i]), color);
        }
    }
  return position;
}

static void
test_renju_verdicts (void)
{
  static const struct
  {
    const char *black;
    const char *white;
    const char *move;
    QlFoul foul;
    gboolean wins;
  } cases[] = {
    { "f8 g8 h9 h10", "", "h8", QL_FOUL_DOUBLE_THREE },
    { "e8 g8 h9 h11", "", "h8", QL_FOUL_DOUBLE_THREE },
    { "f8 g8 h9 h10", "e8", "h8", QL_FOUL_NONE },
    { "f8 g8 h9 h10", "d8 j8", "h8", QL_FOUL_NONE },
    { "c8 f8 g8 k8 h9 h10", "", "h8", QL_FOUL_NONE },
    { "a8 b8 c9 c10", "", "c8", QL_FOUL_NONE },
    { "e8 f8 g8 h9 h10", "", "h8", QL_FOUL_NONE },
    { "e8 f8 g8 h9 h10 i9 j10", "", "h8", QL_FOUL_DOUBLE_THREE },
    { "e8 f8 g8 h9 h10 h11", "d8 h12", "h8", QL_FOUL_DOUBLE_FOUR },
    { "e8 g8 i8 k8", "", "h8", QL_FOUL_DOUBLE_FOUR },
    { "d8 e8 g8 j8 k8", "", "h8", QL_FOUL_DOUBLE_FOUR },
    { "d8 e8 f8 j8 k8 l8", "", "h8", QL_FOUL_DOUBLE_FOUR },
    { "e8 f8 g8", "", "h8", QL_FOUL_NONE },
    { "e8 f8 g8 j8 h9 h10 h11", "d8", "h8", QL_FOUL_NONE },
    { "e8 f8 g8 i8 j8", "", "h8", QL_FOUL_OVERLINE },
    { "e8 f8 g8 i8 j8 h9 h10 h11 h12", "", "h8", QL_FOUL_NONE, TRUE },
    { "d8 e8 f8 g8 h9 h10 i9 j10", "", "h8", QL_FOUL_NONE, TRUE },
    { "f8 i8 h9 h10 g4 g5 g6", "g3", "h8", QL_FOUL_NONE },
    { "f8 i8 h5 h6 g10 g11 e6 d5", "", "h8", QL_FOUL_NONE },
    { "f8 i8 h5 h6 g10 g11 e6 d5", "g12", "h8", QL_FOUL_DOUBLE_THREE },
    { "f8 i8 h9 h10 g4 g5 g6 g7", "g3", "h8", QL_FOUL_NONE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QlPosition) position = set_up (QL_RULE_RENJU, cases[i].black, cases[i].white);
      const QlOutcome unless_foul = cases[i].wins ? QL_OUTCOME_BLACK : QL_OUTCOME_NONE;

      g_test_message ("Case %zu", i + 1);
      g_assert_cmpint (ql_position_get_foul_at (position, ql_test_point (cases[i].move)), ==,
                       cases[i].foul);
      ql_test_play (&position, ql_test_point (cases[i].move));
      g_assert_cmpint (ql_position_get_losing_foul (position), ==, cases[i].foul);
      g_assert_cmpint (ql_position_get_outcome (position), ==,
                       cases[i].foul != QL_FOUL_NONE ? QL_OUTCOME_WHITE : unless_foul);
    }
}

static void
test_labelled_forbidden_points (void)
{
  g_autoptr (GPtrArray) rows = ql_test_read_table ("forbidden.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      g_autoptr (QlPosition) position = ql_test_position (QL_RULE_RENJU, 15, row[0]);
      g_auto (GStrv) expected = g_strsplit (row[1], ",", -1);

      for (int p = 0; p < 15 * 15; p++)
        {
          const QlPoint point = ql_point (p % 15, p / 15);
          char text[QL_POINT_TEXT_SIZE];

          g_assert_cmpint (
              ql_position_get_foul_at (position, point) != QL_FOUL_NONE, ==,
              g_strv_contains ((const char *const *) expected, ql_point_format (point, text)));
        }
    }
}

static void
test_winning_rows (void)
{
  /* Who has won after the moves, by QlRule: Black, White or nobody. */
  static const struct
  {
    const char *moves;
    const char *winners;
  } cases[] = {
    { "a5 h8 b4 h9 c3 h10 d2 j10 e1", "BBBBB" },    /* along to the edge */
    { "o11 a1 o12 c1 o13 e1 o14 g1 o15", "BBBBB" }, /* into the corner */
    { "m8 a1 n8 c1 o8 e1 a7 g1 b7", "-----" },      /* rows do not wrap */
    { "m8 a1 n8 c1 o8 e1 a9 g1 b9", "-----" },
    { "e8 a1 f8 c1 g8 e1 i8 g1 j8 i1 h8", "B-WB-" },    /* Black's six */
    { "a1 e8 c1 f8 e1 g8 g1 i8 i1 j8 k1 h8", "W-WW-" }, /* White's six */
    { "e8 d8 f8 j8 g8 a1 i8 c1 h8", "BBB--" },          /* a five blocked at both ends */
    { "d8 e8 j8 f8 a1 g8 c1 i8 e1 h8", "WWW--" },
    { "e8 d8 f8 k8 g8 a1 i8 c1 j8 e1 h8", "B-WB-" }, /* a six blocked at both ends */
    { "a8 f8 b8 a1 c8 c1 d8 e1 e8", "BBBBB" },       /* the edge does not block */
    { "e8 d8 f8 k8 g8 a1 i8 c1 h8", "BBBBB" },       /* nor a stone one further */
    { "e8 a1 f8 c1 g8 e1 i8 g1 j8 i1 h9 k1 h10 m1 h11 o1 h12 a3 h8", "BBBBB" }, /* six and five */
    { "f8 a1 g8 c1 h9 e1 h10 g1 h8", "--W--" },                                 /* a double three */
    { "a1 f8 c1 g8 e1 h9 g1 h10 i1 h8", "-----" },                   /* White's double three */
    { "f8 g3 i8 a1 h9 c1 h10 e1 g4 a15 g5 c15 g6 e15 h8", "-----" }, /* a false three */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (QlRule rule = 0; rule < QL_N_RULES; rule++)
      {
        g_autoptr (QlPosition) position = ql_test_position (rule, 15, cases[i].moves);

        g_test_message ("%s under %s", cases[i].moves, ql_rule_to_string (rule));
        g_assert_cmpmem (&"-BWD"[ql_position_get_outcome (position)], 1, &cases[i].winners[rule],
                         1);
      }
}

static void
test_winning_row_has_its_ends (void)
{
  g_autoptr (QlPosition) won =
      ql_test_position (QL_RULE_FREESTYLE, 15, "a5 h8 b4 h9 d2 h10 e1 j10 c3");
  g_autoptr (QlPosition) fouled =
      ql_test_position (QL_RULE_RENJU, 15, "e8 a1 f8 c1 g8 e1 i8 g1 j8 i1 h8");
  QlPoint from;
  QlPoint to;

  g_assert_true (ql_position_get_winning_row (won, &from, &to));
  ql_assert_point (from, "a5");
  ql_assert_point (to, "e1");
  g_assert_false (ql_position_get_winning_row (fouled, &from, &to));
}

static void
test_full_board (void)
{
  g_autoptr (QlPosition) drawn = ql_test_position (
      QL_RULE_FREESTYLE, 5,
      "a5 c5 b5 d5 e5 a4 c4 b4 d4 e4 a3 c3 b3 d3 e3 a2 c2 b2 d2 e2 a1 c1 b1 d1 e1");
  g_autoptr (QlPosition) won = ql_test_position (
      QL_RULE_FREESTYLE, 5,
      "a5 c5 b5 d5 c1 a4 c4 b4 d4 e4 a3 c3 d1 d3 e3 a2 c2 b2 d2 e2 a1 b3 b1 e5 e1");

  g_assert_cmpint (ql_position_get_outcome (drawn), ==, QL_OUTCOME_DRAW);
  g_assert_cmpint (ql_position_get_outcome (won), ==, QL_OUTCOME_BLACK);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/rules/renju-verdicts", test_renju_verdicts);
  g_test_add_func ("/rules/labelled-forbidden-points", test_labelled_forbidden_points);
  g_test_add_func ("/rules/winning-rows", test_winning_rows);
  g_test_add_func ("/rules/winning-row-has-its-ends", test_winning_row_has_its_ends);
  g_test_add_func ("/rules/full-board-draws-unless-the-last-stone-wins", test_full_board);
  return g_test_run ();
}
