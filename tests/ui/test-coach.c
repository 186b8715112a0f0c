/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-ui-test.h"

static void
set_up_three (QlUi *ui)
{
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_click_points (ui, "f8 a1 g8 c1 h8");
  ql_assert_n_moves (ui, 5);
}

static void
test_hint_has_a_reason (QlUi *ui)
{
  set_up_three (ui);
  g_assert_null (ql_ui_find (ui->window, "hint_card"));
  ql_assert_cell (ui, "g8", "G8, black");

  g_object_set (ql_ui_get_mock (ui), "move", "i8", NULL);
  ql_ui_press (ui, "ctrl+h");
  ql_ui_await (ql_ui_find_label (ui->window, "The opponent has a three") != NULL);
  ql_assert_cell (ui, "g8", "G8, black, lit");
  g_assert_cmpint (ql_ui_get_cues (ui)->hint, ==, QL_POINT_NONE);
  ql_ui_settle (ui);
  ql_ui_click (ui, ql_ui_find_label (ui->window, "Where?"));
  ql_assert_cell (ui, "i7", "I7, empty, near the hint");
  ql_ui_press (ui, "ctrl+h");
  ql_assert_shows (ui->window, "I8: Blocks the open three");

  ql_ui_press (ui, "Return");
  ql_assert_n_moves (ui, 6);
  g_assert_null (ql_ui_find (ui->window, "hint_card"));
  ql_assert_cell (ui, "g8", "G8, black");
}

static void
test_lost_game (QlUi *ui)
{
  set_up_three (ui);
  ql_ui_click_points (ui, "o15 i8");
  g_object_set (ql_ui_get_mock (ui), "move", "e8", NULL);
  ql_ui_press (ui, "ctrl+h");
  ql_ui_await (ql_ui_find_label (ui->window, "The game is lost") != NULL);
  ql_ui_settle (ui);
  ql_ui_click (ui, ql_ui_find_label (ui->window, "Go Back"));
  ql_assert_n_moves (ui, 5);
}

static void
test_options_in_preferences (QlUi *ui)
{
  GtkWindow *dialog;

  set_up_three (ui);
  dialog = ql_ui_open_dialog (ui, "ctrl+comma");
  ql_ui_choose (ui, dialog, "Show Threats");
  ql_ui_choose (ui, dialog, "Warn of Losing Moves");
  ql_ui_await (g_settings_get_boolean (ui->settings, "warn-of-losing-moves"));
  ql_ui_close_dialog (ui);
  ql_assert_cell (ui, "g8", "G8, black, open three");

  ql_ui_click_points (ui, "j8");
  ql_ui_await (ql_ui_find_label (ui->window, "J8 lets Black win in 2 moves") != NULL);
  ql_assert_n_moves (ui, 5);
  ql_ui_settle (ui);
  ql_ui_click (ui, ql_ui_find (ui->window, "insist_button"));
  ql_assert_n_moves (ui, 6);
  g_assert_null (ql_ui_find (ui->window, "hint_card"));
}

static void
choose_tool (QlUi *ui, const char *name)
{
  gtk_widget_activate_action (ql_ui_find (ui->window, "engine_card"), "page.tool", "s", name);
  ql_ui_settle (ui);
}

static void
test_tools (QlUi *ui)
{
  QlStudyAnalysis *analysis;

  /* The mock analyses, and borrows the solver. */
  ql_ui_close (ui);
  ql_ui_add_plugin ("pvs");
  ql_ui_open (ui);
  g_settings_set_string (ui->settings, "analysis-engine", "mock");
  analysis = ql_workspace_get_study_analysis (ui->workspace);
  set_up_three (ui);
  ql_ui_press (ui, "ctrl+l");
  ui->board = ql_ui_find_type (ui->window, QL_TYPE_BOARD_WIDGET);
  ql_ui_press (ui, "ctrl+1");
  ql_ui_await (ql_ui_find_label (ui->window, "Proved to lose") != NULL);
  ql_assert_cell (ui, "i8", "I8, empty, may hold");

  choose_tool (ui, "leave-out");
  ql_ui_click_points (ui, "j9");
  ql_assert_cell (ui, "j9", "J9, empty, left out");
  ql_ui_press (ui, "Escape");
  g_assert_null (ql_ui_find (ui->window, "tool_bar"));
  g_assert_false (ql_analysis_is_restricted (ql_study_analysis_get_analysis (analysis)));

  ql_ui_click_points (ui, "j9");
  ql_ui_press (ui, "ctrl+4");
  ql_ui_await (ql_tools_has_lines (ql_study_analysis_get_tools (analysis)));
  ql_ui_settle (ui);
  ql_ui_click (ui, ql_ui_find_label (ui->window, "Step Through"));
  ql_ui_press (ui, "End");
  g_assert_cmpint (ql_position_get_outcome (ql_study_analysis_get_position (analysis)), ==,
                   QL_OUTCOME_BLACK);

  gtk_widget_activate_action (ql_ui_find (ui->window, "engine_card"), "page.legend", NULL);
  ql_ui_settle (ui);
  ql_assert_shows (ql_ui_get_dialog (ui), "Left out of the search");
  ql_ui_close_dialog (ui);
}

static void
test_analyse_tree (QlUi *ui)
{
  GtkWidget *card;

  ql_ui_close (ui);
  ql_ui_add_plugin ("pvs");
  ql_ui_open (ui);
  g_settings_set_string (ui->settings, "analysis-engine", "mock");
  set_up_three (ui);
  ql_ui_click_points (ui, "o1");
  ql_ui_press (ui, "ctrl+l");
  ui->board = ql_ui_find_type (ui->window, QL_TYPE_BOARD_WIDGET);
  card = ql_ui_find (ui->window, "engine_card");

  g_object_set (ql_ui_get_mock (ui), "delay-ms", 600000, NULL);
  gtk_widget_activate_action (card, "page.analyse-tree", NULL);
  ql_ui_await (ql_ui_find_label (ui->window, " of 7 positions") != NULL);
  ql_ui_settle (ui);
  ql_ui_click (ui, ql_ui_find (ui->window, "stop_tree_button"));
  g_assert_null (ql_ui_find (ui->window, "tree_analysis_bar"));

  g_object_set (ql_ui_get_mock (ui), "delay-ms", 0, NULL);
  gtk_widget_activate_action (card, "page.analyse-tree", NULL);
  ql_ui_await (ql_ui_find_label (ui->window, "Analysed 7 positions") != NULL);
  ql_ui_press (ui, "Left");
  ql_ui_await (ql_ui_find_label (ql_ui_find (ui->window, "tree"), "#−2") != NULL);
  ql_database_flush (ql_workspace_get_database (ui->workspace));
  ql_ui_settle (ui);
  ql_assert_cell (ui, "o1", "O1, empty, Black wins in 2");

  gtk_widget_activate_action (card, "page.forget-analysis", NULL);
  ql_ui_settle (ui);
  g_signal_emit_by_name (ql_ui_get_dialog (ui), "response::forget", "forget");
  ql_ui_close_dialog (ui);
  ql_ui_await (ql_ui_find_label (ql_ui_find (ui->window, "tree"), "#−2") == NULL);
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_test_add ("/coach/hint-has-a-reason", test_hint_has_a_reason);
  ql_ui_test_add ("/coach/lost-game-is-taken-back", test_lost_game);
  ql_ui_test_add ("/coach/options-in-preferences", test_options_in_preferences);
  ql_ui_test_add ("/coach/tools-of-the-analysis", test_tools);
  ql_ui_test_add ("/coach/analyse-this-tree", test_analyse_tree);
  return g_test_run ();
}
