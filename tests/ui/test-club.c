/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Opening rules, clocks, draws and ratings in the window. */

#include "config.h"

#include "ql-ui-test.h"

static gint64 now_us;

static gint64
get_now (void)
{
  return now_us;
}

static void
start (QlUi *ui, QlRule rule, QlOpeningRule opening, const char *clock)
{
  g_auto (QlSetup) setup = { rule,
                             15,
                             ql_player_spec_new_human (),
                             ql_player_spec_new_human (),
                             opening,
                             ql_time_control_parse (clock) };

  ql_clock_set_time_source (ql_game_runner_get_clock (ql_session_get_runner (ui->session)),
                            get_now);
  g_assert_true (ql_session_start (ui->session, &setup, NULL));
  ql_ui_settle (ui);
}

static void
click (QlUi *ui, const char *id)
{
  ql_ui_click (ui, ql_ui_find (ui->window, id));
}

static void
test_new_game (QlUi *ui)
{
  GtkWindow *dialog = ql_ui_open_dialog (ui, "ctrl+n");
  AdwComboRow *opening = ql_ui_find (dialog, "opening_row");

  g_assert_null (ql_ui_find (dialog, "minutes"));
  adw_combo_row_set_selected (opening, 3);
  gtk_spin_button_set_value (ql_ui_find (dialog, "size"), 7);
  ql_assert_shows (dialog, "Long Pro needs a board of at least 9 × 9");
  ql_ui_choose (ui, dialog, "Renju");
  g_assert_cmpuint (adw_combo_row_get_selected (opening), ==, 0);
  adw_combo_row_set_selected (opening, 2);
  ql_assert_shows (dialog, "First Player");
  adw_combo_row_set_selected (ql_ui_find (dialog, "clock_row"), QL_CLOCK_FISCHER);
  ql_ui_settle (ui);
  gtk_editable_set_text (ql_ui_find (dialog, "minutes"), "3");
  ql_ui_press (ui, "alt+s");
  ql_ui_await (ql_ui_get_dialog (ui) == NULL);
  ql_ui_close_dialog (ui);
  ql_assert_shows (ui->window, "Renju · 15 × 15 · RIF");
  ql_assert_shows (ql_ui_find (ui->window, "white_card"), "3:00");

  dialog = ql_ui_open_dialog (ui, "ctrl+n");
  g_assert_cmpuint (adw_combo_row_get_selected (ql_ui_find (dialog, "opening_row")), ==, 2);
  g_assert_cmpint (gtk_spin_button_get_value_as_int (ql_ui_find (dialog, "minutes")), ==, 3);
}

static void
test_soosyrv (QlUi *ui)
{
  start (ui, QL_RULE_RENJU, QL_OPENING_SOOSYRV_8, "none");
  ql_ui_click_points (ui, "h8");
  ql_assert_shows (ui->window, "Place a white stone in the central 3 × 3 square");
  ql_assert_cell (ui, "h9", "H9, empty");
  ql_assert_cell (ui, "h10", "H10, empty, not allowed");
  ql_ui_click_points (ui, "h9 h6");
  ql_assert_shows (ui->window, "Soosyrv-8 · Zuisei (D11)");
  ql_ui_press (ui, "alt+b");
  ql_ui_await (ql_ui_find_label (ql_ui_find (ui->window, "white_card"), "First Player") != NULL);
  ql_ui_click_points (ui, "h10");
  ql_ui_click (ui, ql_ui_find_label (ql_ui_find (ui->window, "numbers"), "2"));
  click (ui, "take_black");
  ql_ui_click_points (ui, "g7 i7");
  ql_assert_shows (ui->window, "I7 is symmetric to G7");

  ql_ui_close (ui);
  ql_ui_open (ui);
  ql_assert_cell (ui, "g7", "G7, empty, offer 1");
  ql_assert_cell (ui, "i7", "I7, empty, not allowed");
  ql_ui_click_points (ui, "g9 g9 j9");
  ql_assert_cell (ui, "g9", "G9, black");
  ql_assert_cell (ui, "g7", "G7, empty");
  g_assert_null (ql_ui_find (ui->window, "prompt"));
}

static void
assert_opening_is_told (QlUi *ui)
{
  ql_ui_await (ql_ui_find_label (ui->window, "Swap after move 3") != NULL);
  ql_assert_shows (ui->window, "Fifth moves offered after H10: G7, G9");
  ql_assert_shows (ui->window, "RIF · Zuisei (D11)");
}

static void
test_study_shows_the_opening (QlUi *ui)
{
  start (ui, QL_RULE_RENJU, QL_OPENING_RIF, "none");
  ql_ui_click_points (ui, "h8 h9 h6");
  click (ui, "take_black");
  ql_ui_click_points (ui, "h10 g7 g9");
  assert_opening_is_told (ui);
  gtk_widget_activate_action (GTK_WIDGET (ui->window), "win.analyse", NULL);
  ql_ui_await (ql_ui_find (ui->window, "study_panel") != NULL);
  assert_opening_is_told (ui);
  ui->board = ql_ui_find (ui->window, "board");
  g_assert_nonnull (ql_marks_find (ql_board_view_get_marks (ql_board_widget_get_view (ui->board)),
                                   QL_MARK_GHOST, ql_test_point ("g9")));
}

static void
test_prompt_when_narrow (QlUi *ui)
{
  graphene_rect_t before, after, undo;

  ql_ui_resize (ui, 370, 760);
  start (ui, QL_RULE_STANDARD, QL_OPENING_SWAP2, "300");
  g_assert_true (
      gtk_widget_compute_bounds (GTK_WIDGET (ui->board), GTK_WIDGET (ui->window), &before));
  ql_ui_click_points (ui, "h8 h9 h10");
  g_assert_true (
      gtk_widget_compute_bounds (GTK_WIDGET (ui->board), GTK_WIDGET (ui->window), &after));
  g_assert_true (graphene_rect_equal (&before, &after));
  g_assert_true (gtk_widget_compute_bounds (ql_ui_find (ui->window, "undo_button"),
                                            ql_ui_find (ui->window, "layout"), &undo));
  g_assert_cmpfloat (undo.origin.y + undo.size.height, <=,
                     gtk_widget_get_height (ql_ui_find (ui->window, "layout")));

  /* The first player stays below the board, whichever colour they get. */
  click (ui, "take_black");
  ql_assert_shows (ql_ui_find (ui->window, "near_card"), "First Player");
}

static void
test_clocks (QlUi *ui)
{
  start (ui, QL_RULE_FREESTYLE, QL_OPENING_FREE, "60");
  ql_ui_click_points (ui, "h8");
  now_us += 15 * G_TIME_SPAN_SECOND;
  ql_ui_await (ql_ui_find_label (ql_ui_find (ui->window, "white_card"), "0:45") != NULL);

  ql_ui_close (ui);
  ql_ui_open (ui);
  ql_clock_set_time_source (ql_game_runner_get_clock (ql_session_get_runner (ui->session)),
                            get_now);
  ql_assert_shows (ui->window, "Paused");
  ql_assert_shows (ql_ui_find (ui->window, "white_card"), "0:45");
  click (ui, "resume_button");
  ql_ui_press (ui, "alt+3");
  g_assert_true (ql_game_runner_get_paused (ql_session_get_runner (ui->session)));
  ql_ui_press (ui, "alt+1 ctrl+p");

  now_us += 45 * G_TIME_SPAN_SECOND;
  ql_ui_await (ql_ui_find_label (ui->window, "White ran out of time") != NULL);
  ql_assert_shows (ql_ui_find (ui->window, "white_card"), "0:00.0");
}

static void
test_pass_and_draw (QlUi *ui)
{
  start (ui, QL_RULE_RENJU, QL_OPENING_FREE, "none");
  ql_ui_click_points (ui, "h8 g7 j7");
  ql_ui_choose_in_game_menu (ui, "Pass");
  ql_assert_n_moves (ui, 4);
  ql_ui_choose_in_game_menu (ui, "Offer a Draw");
  ql_assert_shows (ui->window, "Black offers a draw");
  click (ui, "decline");
  ql_assert_shows (ui->window, "White declines the draw");
  ql_ui_click_points (ui, "h9");
  ql_ui_choose_in_game_menu (ui, "Offer a Draw");
  click (ui, "accept");
  ql_assert_shows (ui->window, "By agreement");
}

static void
test_match_my_level (QlUi *ui)
{
  ql_ui_press (ui, "ctrl+e");
  ql_ui_await (ql_ui_find_label (ui->window, "Unrated") != NULL);
  ql_ui_choose (ui, ui->window, "Match My Level");
  ql_assert_shows (ql_ui_find (ui->window, "white_card"), "Level 1, matched");
  ql_ui_click_points (ui, "h8");
  ql_ui_choose_in_game_menu (ui, "Resign");

  ql_ui_close (ui);
  ql_ui_open (ui);
  ql_assert_shows (ql_ui_find (ui->window, "white_card"), "Level 1, matched");
  ql_ui_press (ui, "ctrl+e");
  ql_ui_await (ql_ui_find_label (ui->window, "Your strength: Novice · 15.0") != NULL);
  ql_assert_shows (ui->window, "Novice · 17.0");
  ql_ui_press (ui, "Escape");
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_test_add ("/club/new-game-sets-and-remembers-the-terms", test_new_game);
  ql_ui_test_add ("/club/soosyrv-is-led-through-across-a-restart", test_soosyrv);
  ql_ui_test_add ("/club/study-shows-swaps-offers-and-the-name", test_study_shows_the_opening);
  ql_ui_test_add ("/club/prompt-fits-a-phone-and-leaves-the-board-still", test_prompt_when_narrow);
  ql_ui_test_add ("/club/clocks-tick-pause-and-fall", test_clocks);
  ql_ui_test_add ("/club/pass-and-draw", test_pass_and_draw);
  ql_ui_test_add ("/club/match-my-level-is-kept", test_match_my_level);
  return g_test_run ();
}
