/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-ui-test.h"

/* To the mock, every move is as good as another, so only the rules find fault with move 9. */
#define LOST_GAME "h8 a15 h9 b15 m12 c15 o1 d15 o3 e15"

static void
start (QlUi *ui, const char *moves)
{
  g_auto (GStrv) names = g_strsplit (moves, " ", -1);

  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  for (int i = 0; names[i] != NULL; i++)
    g_assert_true (ql_session_play (ui->session, ql_test_point (names[i]), NULL));
  ql_ui_settle (ui);
}

static void
await_label (QlUi *ui, const char *text)
{
  ql_ui_await (ql_ui_find_label (ui->window, text) != NULL);
  ql_ui_settle (ui);
  ui->board = ql_ui_find (ui->window, "board");
}

static void
click (QlUi *ui, const char *label)
{
  ql_ui_click (ui, ql_ui_find_label (ui->window, label));
}

static void
test_analysis (QlUi *ui)
{
  QlAnalysis *analysis =
      ql_study_analysis_get_analysis (ql_workspace_get_study_analysis (ui->workspace));

  g_object_set (ql_ui_get_mock (ui), "delay-ms", 600000, NULL);
  start (ui, "h8 i9");
  click (ui, "Analyse");
  await_label (ui, "Black 50%");
  g_assert_true (gtk_switch_get_active (ql_ui_find (ui->window, "toggle")));
  g_assert_nonnull (ql_marks_find (ql_board_view_get_marks (ql_board_widget_get_view (ui->board)),
                                   QL_MARK_CANDIDATE, ql_test_point ("a1")));
  ql_ui_click (ui, ql_ui_find (ui->window, "preview_button"));
  ql_assert_cell (ui, "a1", "A1, empty, move 1 of the line, black");
  ql_ui_click (ui, ql_ui_find (ui->window, "add_button"));
  await_label (ui, "White 50%");
  ql_assert_cell (ui, "a1", "A1, black, last move");

  ql_ui_press (ui, "Escape");
  ql_assert_shows (ui->window, "Black to move");
  ql_assert_n_moves (ui, 2);
  g_assert_false (ql_analysis_is_thinking (analysis));
}

static void
review_and_retry (QlUi *ui)
{
  start (ui, LOST_GAME);
  ql_ui_click (ui, ql_ui_find (ui->window, "review_button"));
  await_label (ui, "Move 9 ignored a four");
  ql_assert_cell (ui, "o3", "O3, black, 9, Blunder");
  click (ui, "Move 9 ignored a four");
  ql_assert_shows (ui->window, "O3 is a blunder");
  ql_assert_cell (ui, "b15", "B15, white, lit");
  ql_ui_click (ui, ql_ui_find (ui->window, "refute_button"));
  ql_assert_shows (ui->window, "E15: Completes a winning row");
  ql_ui_press (ui, "Left");
  ql_assert_shows (ui->window, "1 of 2");
  ql_assert_cell (ui, "e15", "E15, empty");
  ql_ui_press (ui, "Escape");

  click (ui, "Try Again");
  ql_assert_cell (ui, "o3", "O3, empty, played in the game, Blunder");
  ql_ui_click_points (ui, "o3");
  await_label (ui, "Try another move");
  ql_assert_cell (ui, "o3", "O3, empty, your try, Blunder");
  ql_ui_click_points (ui, "e15");
  await_label (ui, "E15 is the best move");
  ql_ui_press (ui, "ctrl+h");
  ql_assert_shows (ui->window, "E15 was best");
  click (ui, "Done");
  click (ui, "Done");
  ql_assert_cell (ui, "e15", "E15, empty, the opponent’s answer");

  ql_ui_click (ui, ql_ui_find (ui->window, "graph"));
  ql_assert_cell (ui, "b15", "B15, white");
  ql_assert_cell (ui, "c15", "C15, empty");
}

static void
test_narrow (QlUi *ui)
{
  ql_ui_resize (ui, 370, 720);
  review_and_retry (ui);
  click (ui, "Moves");
  await_label (ui, "M12");
  g_assert_null (ql_ui_find (ui->window, "graph"));
}

static void
test_stopping (QlUi *ui)
{
  g_object_set (ql_ui_get_mock (ui), "delay-ms", 600000, NULL);
  start (ui, LOST_GAME);
  ql_ui_click (ui, ql_ui_find (ui->window, "review_button"));
  await_label (ui, "Reviewing");
  click (ui, "Cancel");
  g_assert_null (ql_ui_find (ui->window, "graph"));

  g_object_set (ql_ui_get_mock (ui), "delay-ms", 0, "failure", "<b>Out of tea", NULL);
  ql_ui_press (ui, "ctrl+r");
  await_label (ui, "<b>Out of tea");

  /* The window closes on this one. */
  g_object_set (ql_ui_get_mock (ui), "delay-ms", 600000, NULL);
  ql_ui_press (ui, "ctrl+r");
  await_label (ui, "Reviewing");
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_test_add ("/review/analysis-is-one-click-away-and-one-key-back", test_analysis);
  ql_ui_test_add ("/review/mistake-is-found-and-tried-again", review_and_retry);
  ql_ui_test_add ("/review/all-of-that-works-when-narrow", test_narrow);
  ql_ui_test_add ("/review/is-cancelled-fails-and-is-left-running", test_stopping);
  return g_test_run ();
}
