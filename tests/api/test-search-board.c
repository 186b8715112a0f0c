/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test.h"

static QlPoint
at (const char *text)
{
  return ql_point_parse (text, NULL);
}

static QlSearchBoard *
make_board (QlRule rule, int size, const char *moves)
{
  g_autoptr (QlPosition) position = ql_test_position (rule, size, moves);

  return ql_search_board_new (position);
}

static void
assert_same (QlSearchBoard *board, const QlPosition *position)
{
  g_autoptr (QlSearchBoard) fresh = ql_search_board_new (position);
  const int size = ql_position_get_size (position);
  int n_legal = 0;
  int n_moves;

  g_assert_cmpint (ql_search_board_get_turn (board), ==, ql_position_get_turn (position));
  g_assert_cmpint (ql_search_board_get_outcome (board), ==, ql_position_get_outcome (position));
  g_assert_cmpint (ql_search_board_get_last_move (board), ==, ql_position_get_last_move (position));
  g_assert_cmpuint (ql_search_board_get_key (board), ==, ql_search_board_get_key (fresh));
  for (int i = 0; i < (size + 1) * (size + 1); i++)
    {
      const QlPoint point = ql_point (i % (size + 1), i / (size + 1));

      g_assert_cmpint (ql_search_board_get_color (board, point), ==,
                       ql_position_get_color (position, point));
      if (ql_position_get_outcome (position) != QL_OUTCOME_NONE ||
          !ql_position_contains (position, point))
        continue;
      g_assert_cmpint (ql_search_board_is_foul (board, point), ==,
                       ql_position_get_foul_at (position, point) != QL_FOUL_NONE);
      n_legal += ql_position_get_color (position, point) == QL_COLOR_NONE &&
                 !ql_search_board_is_foul (board, point);
    }
  ql_search_board_list_moves (board, QL_RANGE_ANYWHERE, &n_moves);
  g_assert_cmpint (n_moves, ==,
                   MAX (n_legal, ql_position_get_outcome (position) == QL_OUTCOME_NONE));
}

/* Plays any moves to the end, fouls and passes too, and takes them back. */
static void
play_out (QlSearchBoard *board,
          const QlPosition *position,
          GRand *random) /* NOLINT(misc-no-recursion) */
{
  const int size = ql_position_get_size (position);
  const int ply = ql_search_board_get_ply (board);
  g_autoptr (QlPosition) next = NULL;

  assert_same (board, position);
  if (ql_position_get_outcome (position) != QL_OUTCOME_NONE)
    return;
  while (next == NULL)
    {
      const int i = g_rand_int_range (random, -1, size * size);

      next =
          ql_position_play (position, i < 0 ? QL_POINT_PASS : ql_point (i % size, i / size), NULL);
    }
  ql_search_board_play (board, ql_position_get_last_move (next));
  g_assert_cmpint (ql_search_board_get_ply (board), ==, ply + 1);
  play_out (board, next, random);
  ql_search_board_undo (board);
  assert_same (board, position);
}

static void
test_agrees_with_positions (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int game = 0; game < 10 * QL_N_RULES; game++)
    {
      const QlRule rule = game % QL_N_RULES;
      g_autoptr (QlPosition) empty =
          ql_position_new (rule, rule == QL_RULE_RENJU ? 15 : 5 + game % 4, NULL);
      g_autoptr (QlSearchBoard) board = ql_search_board_new (empty);

      play_out (board, empty, random);
    }
}

static void
test_shapes (void)
{
  static const int weights[QL_N_SHAPES] = {
    [QL_SHAPE_OPEN_ONE] = 1, [QL_SHAPE_WIDE_TWO] = 10, [QL_SHAPE_OPEN_FOUR] = 100
  };
  g_autoptr (QlSearchBoard) board = make_board (QL_RULE_FREESTYLE, 15, "e8 h9 f8 h10 g8 i7 i9");

  g_assert_cmpint (
      ql_search_board_get_shape (board, at ("h8"), QL_COLOR_BLACK, QL_DIRECTION_HORIZONTAL), ==,
      QL_SHAPE_OPEN_FOUR);
  g_assert_cmpint (
      ql_search_board_get_shape (board, at ("h8"), QL_COLOR_WHITE, QL_DIRECTION_VERTICAL), ==,
      QL_SHAPE_OPEN_THREE);
  g_assert_cmpint (
      ql_search_board_get_shape (board, at ("h8"), QL_COLOR_BLACK, QL_DIRECTION_RISING), ==,
      QL_SHAPE_WIDE_TWO);
  g_assert_cmpint (
      ql_search_board_get_shape (board, at ("h8"), QL_COLOR_WHITE, QL_DIRECTION_FALLING), ==,
      QL_SHAPE_WIDE_TWO);
  g_assert_cmpint (ql_search_board_weigh_shapes (board, at ("h8"), QL_COLOR_BLACK, weights), ==,
                   110);
}

static void
test_moves (void)
{
  g_autoptr (QlSearchBoard) board = make_board (QL_RULE_FREESTYLE, 15, "");
  g_autoptr (QlLimits) limits = ql_limits_new ();
  int n_moves;
  const QlPoint *root_moves = ql_search_board_list_moves (board, QL_RANGE_ADJACENT, &n_moves);

  g_assert_cmpint (n_moves, ==, 1);
  ql_search_board_play (board, root_moves[0]);
  for (QlRange range = QL_RANGE_ADJACENT; range <= QL_RANGE_ANYWHERE; range++)
    {
      ql_search_board_list_moves (board, range, &n_moves);
      g_assert_cmpint (n_moves, ==, ((int[]){ 8, 24, 32, 224 })[range]);
    }
  g_assert_cmpint (root_moves[0], ==, at ("h8"));
  ql_search_board_undo (board);

  ql_limits_exclude_move (limits, at ("h8"));
  ql_search_board_set_limits (board, limits, 0, 0, NULL);
  ql_search_board_list_moves (board, QL_RANGE_ADJACENT, &n_moves);
  g_assert_cmpint (n_moves, ==, 224);
  ql_search_board_play (board, at ("g8"));
  ql_search_board_list_moves (board, QL_RANGE_ADJACENT, &n_moves);
  g_assert_cmpint (n_moves, ==, 8);
}

static void
test_only_fouls_leave_a_pass (void)
{
  g_autoptr (QlPosition) position = ql_position_new (QL_RULE_RENJU, 15, NULL);
  g_autoptr (QlSearchBoard) board = NULL;
  int n_moves;

  /* A full board with no five, but for d1, where Black would make six. */
  for (int i = 0; i < 15 * 15; i++)
    {
      g_autoptr (QlPosition) before = position;
      const gboolean is_black = i < 6 || (i % 15 / 2 + i / 15) % 2 == 0;

      position = ql_position_with_stone (before, ql_point (i % 15, i / 15),
                                         i == 3     ? QL_COLOR_NONE
                                         : is_black ? QL_COLOR_BLACK
                                                    : QL_COLOR_WHITE);
    }
  board = ql_search_board_new (position);
  g_assert_cmpint (*ql_search_board_list_moves (board, QL_RANGE_ADJACENT, &n_moves), ==,
                   QL_POINT_PASS);
  g_assert_cmpint (n_moves, ==, 1);
  ql_search_board_play (board, at ("d1"));
  g_assert_cmpint (ql_search_board_get_outcome (board), ==, QL_OUTCOME_WHITE);
}

static void
test_budget (void)
{
  g_autoptr (QlSearchBoard) board = make_board (QL_RULE_FREESTYLE, 5, "c3");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlSearchBoard) copy = NULL;

  g_assert_true (ql_search_board_allows_depth (board, 24));
  g_assert_false (ql_search_board_allows_depth (board, 25));

  ql_search_board_set_limits (board, limits, 3, 0, cancellable);
  g_assert_true (ql_search_board_allows_depth (board, 3));
  g_assert_false (ql_search_board_allows_depth (board, 4));
  copy = ql_search_board_copy (board);
  g_assert_false (ql_search_board_should_stop (copy));
  g_cancellable_cancel (cancellable);
  g_assert_true (ql_search_board_should_stop (copy));
  g_assert_true (ql_search_board_allows_depth (board, 1));
  g_assert_false (ql_search_board_allows_depth (board, 2));

  ql_search_board_set_limits (board, limits, 0, 1, NULL);
  g_usleep (G_TIME_SPAN_MILLISECOND);
  g_assert_true (ql_search_board_should_stop (board));

  /* Any limit of the host's sets both defaults aside. */
  ql_limits_set_nodes (limits, 10);
  ql_search_board_set_limits (board, limits, 3, 1, NULL);
  g_assert_true (ql_search_board_allows_depth (board, 4));
  while (!ql_search_board_should_stop (board))
    {
      ql_search_board_play (board, at ("a1"));
      ql_search_board_undo (board);
    }
  g_assert_cmpint (ql_search_board_get_nodes (board), ==, 10);
}

static void
test_misuse_changes_nothing (void)
{
  g_autoptr (QlSearchBoard) board = make_board (QL_RULE_FREESTYLE, 5, "c3");
  const QlPoint bad_moves[] = { at ("c3"), at ("f1"), at ("a6"), QL_POINT_NONE };
  g_autofree char *text = NULL;

  g_test_expect_message ("Quinline", G_LOG_LEVEL_CRITICAL, "*ply > 0*");
  ql_search_board_undo (board);
  for (gsize i = 0; i < G_N_ELEMENTS (bad_moves); i++)
    {
      g_test_expect_message ("Quinline", G_LOG_LEVEL_CRITICAL, "*is_empty_point*");
      ql_search_board_play (board, bad_moves[i]);
    }
  g_test_assert_expected_messages ();

  ql_search_board_play (board, at ("e4"));
  text = ql_search_board_to_string (board);
  g_assert_cmpstr (text, ==,
                   " 5 . . . . .\n"
                   " 4 . . . . O\n"
                   " 3 . . X . .\n"
                   " 2 . . . . .\n"
                   " 1 . . . . .\n"
                   "   a b c d e\n"
                   "X to move at ply 1: e4\n");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/search-board/agrees-with-positions", test_agrees_with_positions);
  g_test_add_func ("/search-board/shapes", test_shapes);
  g_test_add_func ("/search-board/moves", test_moves);
  g_test_add_func ("/search-board/only-fouls-leave-a-pass", test_only_fouls_leave_a_pass);
  g_test_add_func ("/search-board/budget", test_budget);
  g_test_add_func ("/search-board/misuse-changes-nothing", test_misuse_changes_nothing);
  return g_test_run ();
}
