/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/textbook/ql-pattern-count.h"
#include "ql-test.h"

static const int weights[QL_N_PATTERNS] = { 1000000, 100000, 10000, 1000,  100,
                                            10,      1,      20000, 50000, 300000 };

/* Puts stones on the board for the side given before them: "X h8 i8 O g8". */
static void
set_up (QlBoard *board, const char *stones, gboolean swap_colors)
{
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, "");
  g_auto (GStrv) words = g_strsplit (stones, " ", -1);
  QlColor color = QL_COLOR_BLACK;

  for (int i = 0; words[i] != NULL; i++)
    if (words[i][1] == '\0')
      color = (words[i][0] == 'X') != swap_colors ? QL_COLOR_BLACK : QL_COLOR_WHITE;
    else
      {
        g_autoptr (QlPosition) before = position;

        position = ql_position_with_stone (before, ql_test_point (words[i]), color);
      }
  ql_board_init (board, position);
}

static void
test_patterns (void)
{
  static const struct
  {
    const char *stones;
    int worth;
  } cases[] = {
    { "X h8", 0 },
    { "X h8 i8 O g8", 1 },
    { "X a1 b2", 1 },
    { "X h8 i8", 10 },
    { "X h8 k8", 10 },
    { "X b8 c8 k8 l8", 20 },
    { "X h8 i8 j8 O g8", 100 },
    { "X f8 h8 j8", 100 },
    { "X h8 i9 j10", 1000 },
    { "X h8 i7 k5", 1000 },
    { "X h8 i8 j8 k8 O g8", 10000 },
    { "X h8 h9 h11 h12", 10000 },
    { "X h8 i8 j8 k8 O g8 l8", 0 },
    { "X h8 i8 j8 k8", 100000 },
    { "X h8 i8 j8 k8 l8", 1000000 },
    { "X c3 d3 e3 h12 i12 j12", 2000 + 20000 },
    { "X a3 b3 c3 d3 h12 i12 j12", 11000 + 50000 },
    { "X a3 b3 c3 d3 l12 m12 n12 o12", 20000 + 300000 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
      {
        QlPatternCount count;
        QlBoard board;

        g_test_message ("%s", cases[i].stones);
        set_up (&board, cases[i].stones, side == QL_WHITE);
        ql_pattern_count_scan (&count, &board);
        g_assert_cmpint (ql_pattern_count_weigh (&count, side, weights), ==, cases[i].worth);
      }
}

static void
uncount (QlPattern pattern, QlSide side, const QlPoint *stones, int n_stones, gpointer data)
{
  if (n_stones > 0)
    ((QlPatternCount *) data)->counts[side][pattern]--;
}

/* The patterns that are listed one by one have to be the same too. */
static void
assert_same_as_rescan (const QlRunningCount *running, const QlBoard *board)
{
  QlPatternCount count;

  ql_pattern_count_scan (&count, board);
  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    for (int pattern = 0; pattern < QL_N_COUNTED_PATTERNS; pattern++)
      g_assert_cmpint (running->total.counts[side][pattern], ==, count.counts[side][pattern]);

  ql_pattern_foreach (board, uncount, &count);
  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    for (int pattern = 0; pattern < QL_N_COUNTED_PATTERNS; pattern++)
      g_assert_cmpint (count.counts[side][pattern], ==, 0);
}

static void
test_running_count (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int game = 0; game < 90; game++)
    {
      const QlRule rule = game % QL_N_RULES;
      g_autoptr (QlPosition) position =
          ql_test_position (rule, rule == QL_RULE_RENJU ? 15 : 5 + game / 5, "");
      QlRunningCount running;
      QlRunningCountUndo undo;
      QlBoard board;
      QlPoint move;

      ql_board_init (&board, position);
      ql_running_count_init (&running, &board);
      while ((move = ql_test_play_at_random (&position, rand)) != QL_POINT_NONE)
        {
          const QlCell cell = ql_cell_from_point (move);

          ql_board_play (&board, cell);
          ql_running_count_update (&running, &board, cell, &undo);
          ql_running_count_undo (&running, cell, &undo);
          ql_running_count_update (&running, &board, cell, &undo);
          assert_same_as_rescan (&running, &board);
        }
    }
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/pattern-count/counts-each-pattern-once-for-either-colour", test_patterns);
  g_test_add_func ("/pattern-count/running-equals-rescan", test_running_count);
  return g_test_run ();
}
