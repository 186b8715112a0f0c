/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/analysis/ql-threats.h"
#include "ql-test-referee.h"

/* "open-three f8 g8 h8 > e8 i8", with "; " between threats. */
static char *
list_threats (const QlPosition *position, QlColor color)
{
  static const char *const kinds[] = { "broken-three", "open-three", "four", "open-four" };
  g_autoptr (GArray) threats = ql_threats_find (position, color);
  GString *list = g_string_new (NULL);
  char text[QL_POINT_TEXT_SIZE];

  for (guint i = 0; i < threats->len; i++)
    {
      const QlThreat *threat = &g_array_index (threats, QlThreat, i);

      g_string_append_printf (list, "%s%s", i > 0 ? "; " : "", kinds[threat->kind]);
      for (int k = 0; k < threat->n_stones; k++)
        g_string_append_printf (list, " %s", ql_point_format (threat->stones[k], text));
      for (int k = 0; k < threat->n_points; k++)
        g_string_append_printf (list, "%s %s", k == 0 ? " >" : "",
                                ql_point_format (threat->points[k], text));
    }
  return g_string_free (list, FALSE);
}

static void
test_shapes (void)
{
  static const struct
  {
    QlRule rule;
    const char *moves;
    const char *black;
  } cases[] = {
    { QL_RULE_FREESTYLE, "f8 a1 g8 c1 h8", "open-three f8 g8 h8 > e8 i8" },
    { QL_RULE_FREESTYLE, "f8 d8 g8 c1 h8", "open-three f8 g8 h8 > i8" },
    { QL_RULE_FREESTYLE, "f8 d8 g8 j8 h8", "" },
    { QL_RULE_FREESTYLE, "a8 a1 b8 c1 c8", "" },
    { QL_RULE_FREESTYLE, "f8 a1 g9 c1 i11", "broken-three f8 g9 i11 > h10" },
    { QL_RULE_FREESTYLE, "f8 a1 g8 c1 h8 e1 j8", "four f8 g8 h8 j8 > i8" },
    { QL_RULE_FREESTYLE, "f8 a1 g8 c1 h8 e1 i8", "open-four f8 g8 h8 i8 > e8 j8" },
    /* One end would make six. */
    { QL_RULE_STANDARD, "f8 a1 g8 c1 h8 e1 i8 g1 k8", "four f8 g8 h8 i8 > e8" },
    /* White's e8 would leave a row that is blocked at both ends. */
    { QL_RULE_CARO, "f8 k8 g8 c1 h8 e1 i8", "four f8 g8 h8 i8 > e8 j8" },
    { QL_RULE_CARO, "f8 k8 g8 e8 h8 e1 i8", "" },
    /* The row needs g8, which is a double four. */
    { QL_RULE_RENJU, "f8 g3 i8 a1 h8 c1 g4 a15 g5 c15 g6", "" },
    { QL_RULE_STANDARD, "f8 g3 i8 a1 h8 c1 g4 a15 g5 c15 g6", "broken-three f8 h8 i8 > g8" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QlPosition) position = ql_test_position (cases[i].rule, 15, cases[i].moves);
      g_autofree char *found = list_threats (position, QL_COLOR_BLACK);

      g_assert_cmpstr (found, ==, cases[i].black);
    }
}

/* A published commentary finds two open threes for Black here. */
static void
test_no_threes_where_there_are_none (void)
{
  for (QlRule rule = 0; rule < QL_N_RULES; rule++)
    {
      g_autoptr (QlPosition) position = ql_test_position (rule, 15, "h8 h9 j8 i9 g7 f8 k9 j10 l7");
      g_autofree char *found = list_threats (position, QL_COLOR_BLACK);

      g_assert_cmpstr (found, ==, "");
    }
}

static void
check_against_referee (const QlPosition *position, QlColor color, int *n_of_kind)
{
  g_autoptr (GArray) threats = ql_threats_find (position, color);

  for (guint i = 0; i < threats->len; i++)
    {
      const QlThreat *threat = &g_array_index (threats, QlThreat, i);

      n_of_kind[threat->kind]++;
      g_assert_cmpint (MIN (threat->n_stones, 4), ==, ql_threat_is_four (threat) ? 4 : 3);
      for (int k = 0; k < threat->n_stones; k++)
        g_assert_cmpint (ql_position_get_color (position, threat->stones[k]), ==, color);
    }

  ql_test_for_points (point, position)
    {
      int counts[2] = { 0 }; /* of threes, and of fours */

      for (guint i = 0; i < threats->len; i++)
        for (int k = 0; k < g_array_index (threats, QlThreat, i).n_points; k++)
          counts[ql_threat_is_four (&g_array_index (threats, QlThreat, i))] +=
              g_array_index (threats, QlThreat, i).points[k] == point;
      g_assert_cmpint (counts[0], ==, ql_test_count_threes_at (position, color, point));
      g_assert_cmpint (counts[1] > 0, ==, ql_test_wins_at (position, color, point));
    }
}

static void
test_agrees_with_referee (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (QlRule rule = 0; rule < QL_N_RULES; rule++)
    {
      int n_of_kind[QL_THREAT_OPEN_FOUR + 1] = { 0 };

      for (int i = 0; i < (g_test_slow () ? 20000 : 200); i++)
        {
          g_autoptr (QlPosition) position = ql_test_crowd (rule, rand);

          check_against_referee (position, ql_position_get_turn (position), n_of_kind);
        }
      for (gsize kind = 0; kind < G_N_ELEMENTS (n_of_kind); kind++)
        g_assert_cmpint (n_of_kind[kind], >, 0);
    }
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/threats/shapes", test_shapes);
  g_test_add_func ("/threats/no-threes-where-there-are-none", test_no_threes_where_there_are_none);
  g_test_add_func ("/threats/agrees-with-referee", test_agrees_with_referee);
  return g_test_run ();
}
