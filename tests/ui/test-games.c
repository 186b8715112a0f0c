/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-game-row.h"
#include "ql-ui-test.h"

static guint
count_games (QlUi *ui)
{
  return g_list_model_get_n_items (G_LIST_MODEL (ui->library));
}

/* Leaves a game of three moves and a later one of one move in the library, and shows them. */
static void
file_two_games (QlUi *ui)
{
  ql_ui_start (ui, QL_RULE_STANDARD, 15, "human", "human");
  ql_ui_click_points (ui, "h8 i9 j7");
  ql_ui_start (ui, QL_RULE_CARO, 9, "human", "human");
  ql_ui_click_points (ui, "e5");
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_await (count_games (ui) == 2);
  ql_ui_press (ui, "alt+2");
}

static GtkWidget *
find_row (QlUi *ui, const char *text)
{
  return ql_ui_find_around (ui->window, text, QL_TYPE_GAME_ROW);
}

static void
test_empty (QlUi *ui)
{
  ql_ui_click (ui, ql_ui_find_label (ui->window, "Games"));
  ql_assert_shows (ui->window, "No Saved Games");
  ql_ui_press (ui, "Delete");
  ql_ui_click (ui, ql_ui_find_label (ui->window, "Go to the Board"));
  ql_ui_press (ui, "Return");
  ql_assert_point (ql_session_get_move (ui->session, 0).point, "h8");
}

static void
test_resume (QlUi *ui)
{
  file_two_games (ui);
  ql_assert_shows (find_row (ui, "Standard"), "Unfinished · 3 moves");
  ql_ui_click (ui, find_row (ui, "Standard"));
  ql_ui_click_points (ui, "g9");
  ql_assert_cell (ui, "j7", "J7, black");
  ql_assert_cell (ui, "g9", "G9, white, last move");

  ql_ui_press (ui, "alt+2 ctrl+z");
  ql_assert_n_moves (ui, 4);
}

static void
test_keyboard (QlUi *ui)
{
  file_two_games (ui);
  ql_ui_press (ui, "Down Return");
  ql_assert_cell (ui, "j7", "J7, black, last move");
}

static void
test_replay (QlUi *ui)
{
  file_two_games (ui);
  ql_ui_click (ui, ql_ui_find (find_row (ui, "Standard"), "replay_button"));
  ql_assert_cell (ui, "h8", "H8, empty");
  ql_ui_click (ui, ql_ui_find (ui->window, "next_button"));
  ql_assert_cell (ui, "h8", "H8, black, last move");
  ql_assert_n_moves (ui, 3);
}

static void
test_delete_and_undo (QlUi *ui)
{
  file_two_games (ui);
  ql_ui_press (ui, "Delete");
  ql_ui_await (count_games (ui) == 1);
  ql_ui_settle (ui);
  ql_ui_click (ui, ql_ui_find (ui->window, "delete_button"));
  ql_ui_await (ql_ui_find_label (ui->window, "No Saved Games") != NULL);
  ql_assert_shows (ui->window, "2 games deleted");

  ql_ui_click (ui, ql_ui_find_label (ui->window, "Undo"));
  ql_ui_await (count_games (ui) == 2);
  ql_ui_settle (ui);
  ql_assert_shows (ui->window, "Caro · 9 × 9");
}

static void
test_name_is_text (QlUi *ui)
{
  g_autoptr (QlGame) game = NULL;

  file_two_games (ui);
  game = g_list_model_get_item (G_LIST_MODEL (ui->library), 0);
  ql_library_set_name (ui->library, ql_game_get_id (game), "<b>Tom & Jerry");
  ql_ui_await (ql_ui_find_label (ui->window, "<b>Tom & Jerry") != NULL);
}

static void
test_restore (QlUi *ui)
{
  file_two_games (ui);
  g_settings_reset (ui->settings, "library");
  ql_ui_close (ui);

  ql_ui_open (ui);
  ql_ui_await (ql_ui_find_label (ui->window, "2 saved games are missing") != NULL);
  ql_ui_settle (ui);
  ql_ui_click (ui, ql_ui_find_label (ui->window, "Restore"));
  ql_ui_await (count_games (ui) == 2);
  ql_ui_await (ql_ui_find_label (ui->window, "Restore") == NULL);
}

static void
test_decline_restoring (QlUi *ui)
{
  file_two_games (ui);
  g_settings_reset (ui->settings, "library");
  ql_ui_close (ui);

  ql_ui_open (ui);
  ql_ui_await (ql_ui_find_label (ui->window, "2 saved games are missing") != NULL);
  ql_ui_settle (ui);
  ql_ui_click (ui, ql_ui_find (ui->window, "dismiss_button"));
  g_assert_null (ql_ui_find_label (ui->window, "missing"));
  ql_ui_close (ui);

  ql_ui_open (ui);
  ql_ui_await (ql_library_get_n_restorable (ui->library) == 2);
  ql_ui_settle (ui);
  g_assert_null (ql_ui_find_label (ui->window, "missing"));
  ql_ui_press (ui, "F10");
  gtk_widget_activate (gtk_widget_get_parent (ql_ui_find_label (ui->window, "Restore Missing")));
  ql_ui_await (count_games (ui) == 2);
}

static void
test_notice (QlUi *ui)
{
  g_settings_set_value (ui->settings, "library", g_variant_new_parsed ("(@u 99, <'later'>)"));
  ql_ui_close (ui);

  ql_ui_open (ui);
  ql_ui_await (ql_ui_find_label (ui->window, "version") != NULL);
  ql_ui_settle (ui);
  ql_ui_click (ui, ql_ui_find (ui->window, "dismiss_button"));
  g_assert_null (ql_ui_find_label (ui->window, "version"));
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_test_add ("/games/empty-page-leads-to-the-board", test_empty);
  ql_ui_test_add ("/games/click-resumes", test_resume);
  ql_ui_test_add ("/games/keyboard-resumes", test_keyboard);
  ql_ui_test_add ("/games/replay-starts-from-the-empty-board", test_replay);
  ql_ui_test_add ("/games/deletions-are-undone-together", test_delete_and_undo);
  ql_ui_test_add ("/games/name-is-not-markup", test_name_is_text);
  ql_ui_test_add ("/games/lost-games-are-restored", test_restore);
  ql_ui_test_add ("/games/declined-offer-stays-away-but-is-in-the-menu", test_decline_restoring);
  ql_ui_test_add ("/games/storage-problem-is-told", test_notice);
  return g_test_run ();
}
