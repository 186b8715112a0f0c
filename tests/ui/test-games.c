/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-ui-test.h"
#include "ui/games/ql-game-row.h"
#include "ui/games/ql-games-transfer.h"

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
  ql_ui_press (ui, "alt+3");
}

static GtkWidget *
find_row (QlUi *ui, const char *text)
{
  return ql_ui_find_around (ui->window, text, QL_TYPE_GAME_ROW);
}

static void
choose_in_menu (QlUi *ui, GtkWidget *row, const char *item)
{
  ql_ui_click (ui, ql_ui_find (row, "menu_button"));
  gtk_widget_activate (gtk_widget_get_parent (ql_ui_find_label (row, item)));
  ql_ui_settle (ui);
}

static void
test_empty (QlUi *ui)
{
  ql_ui_click (ui, ql_ui_find_label (ui->window, "Games"));
  ql_assert_shows (ui->window, "No Saved Games");
  ql_ui_press (ui, "Delete");
  ql_ui_click (ui, ql_ui_find_label (ui->window, "Go to the Board"));
  ql_ui_press (ui, "Return");
  ql_assert_point (ql_game_state_get_move (ql_session_get_game (ui->session), 0).point, "h8");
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

  ql_ui_press (ui, "alt+3 ctrl+z");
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
  choose_in_menu (ui, find_row (ui, "Standard"), "Replay");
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
  choose_in_menu (ui, find_row (ui, "Standard"), "Delete");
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
  g_autoptr (QlSavedGame) game = NULL;

  file_two_games (ui);
  game = g_list_model_get_item (G_LIST_MODEL (ui->library), 0);
  ql_library_set_name (ui->library, ql_saved_game_get_id (game), "<b>Tom & Jerry");
  ql_ui_await (ql_ui_find_label (ui->window, "<b>Tom & Jerry") != NULL);
}

static gboolean
is_starred (QlUi *ui, guint position)
{
  g_autoptr (QlSavedGame) game = g_list_model_get_item (G_LIST_MODEL (ui->library), position);

  return ql_saved_game_get_starred (game);
}

static void
test_focus_stays_through_edits (QlUi *ui)
{
  file_two_games (ui);
  ql_ui_press (ui, "Down ctrl+d");
  ql_ui_await (is_starred (ui, 1));
  ql_ui_open_dialog (ui, "F2");
  ql_ui_press (ui, "L u n c h Return");
  ql_ui_await (ql_ui_get_dialog (ui) == NULL);
  ql_ui_close_dialog (ui);
  ql_ui_await (ql_ui_find_label (ui->window, "Lunch") != NULL);
  ql_assert_shows (find_row (ui, "Lunch"), "Standard");

  ql_ui_press (ui, "Delete");
  ql_ui_await (count_games (ui) == 1);
  ql_ui_press (ui, "Return");
  ql_assert_cell (ui, "e5", "E5, black, last move");
}

static void
test_search_and_stars (QlUi *ui)
{
  file_two_games (ui);
  ql_ui_click (ui, ql_ui_find (find_row (ui, "Standard"), "star_button"));
  ql_ui_await (is_starred (ui, 1));
  ql_ui_press (ui, "ctrl+f c a r o Home Delete c");
  ql_ui_await (ql_ui_find_label (ui->window, "Standard") == NULL);
  ql_assert_shows (ui->window, "Caro");
  g_assert_cmpuint (count_games (ui), ==, 2);

  ql_ui_click (ui, ql_ui_find (ui->window, "starred_button"));
  ql_ui_click (ui, ql_ui_find_label (ui->window, "Show All Games"));
  ql_ui_await (ql_ui_find_label (ui->window, "Standard") != NULL);
  ql_ui_await (ql_ui_find_label (ui->window, "Caro") != NULL);
}

static void
test_results (QlUi *ui)
{
  GtkWindow *dialog;

  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "mock,level=2");
  ql_ui_click_points (ui, "h8");
  ql_session_resign (ui->session);
  ql_ui_await (count_games (ui) == 1);
  ql_ui_press (ui, "alt+3");
  ql_ui_press (ui, "ctrl+f Tab Tab Return");
  ql_ui_await (ql_ui_find_type (ui->window, GTK_TYPE_POPOVER_MENU) != NULL);
  ql_ui_settle (ui);
  dialog = ql_ui_open_dialog (ui, "Return");
  ql_assert_shows (dialog, "Level 2");
  ql_assert_shows (dialog, "0 won · 0 drawn · 1 lost");
  ql_ui_close_dialog (ui);
}

static GFile *
write_file (const char *name, const char *text)
{
  GFile *file = g_file_new_build_filename (g_get_user_data_dir (), name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  if (text != NULL)
    g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
  return file;
}

static void
test_large_import (QlUi *ui)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *text = g_strdup_printf ("(;GM[4]RU[renju];B[hh]C[%02000000d])", 0);

  g_ptr_array_add (files, write_file ("large.sgf", text));
  ql_ui_press (ui, "alt+3");
  ql_games_transfer_import (ql_ui_find (ui->window, "views"), ui->library, files);
  ql_ui_settle (ui);
  ql_ui_click (ui, ql_ui_find_label (ql_ui_get_dialog (ui), "Import as Reference"));
  ql_ui_await (ql_ui_get_dialog (ui) != NULL &&
               ql_ui_find_label (ql_ui_get_dialog (ui), "large.sgf"));
  g_assert_cmpuint (count_games (ui), ==, 0);
  ql_ui_close_dialog (ui);
}

static void
test_import_and_export (QlUi *ui)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GFile) out = write_file ("out.txt", "replaced");
  g_autoptr (GString) many = g_string_new ("(;GM[4]GN[Oldest];B[aa])(;GM[4];B[aa];W[aa])");
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *text = NULL;
  GtkWidget *page;

  for (int i = 0; i < 30; i++)
    g_string_append (many, "(;GM[4];B[hh];W[ig])");
  g_ptr_array_add (files, write_file ("many.sgf", many->str));
  g_ptr_array_add (files, write_file ("absent.sgf", NULL));
  ql_ui_press (ui, "alt+3");
  page = ql_ui_find (ui->window, "views");
  ql_games_transfer_import (page, ui->library, files);
  ql_ui_await (count_games (ui) == 31);
  ql_assert_shows (ui->window, "31 games imported");
  ql_assert_shows (ui->window, "2 games or files were not imported. The first: many.sgf, game 2");
  ql_ui_await (g_list_model_get_n_items (
                   G_LIST_MODEL (gtk_list_view_get_model (ql_ui_find (ui->window, "list")))) == 31);

  g_ptr_array_set_size (files, 0);
  g_ptr_array_add (files, write_file ("one.txt", "h8 i9 j10"));
  ql_games_transfer_import (page, ui->library, files);
  ql_ui_await (count_games (ui) == 32);
  ql_ui_settle (ui);
  g_assert_cmpfloat (
      gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (ql_ui_find (ui->window, "list"))),
      ==, 0);

  ql_ui_click (ui, ql_ui_find (ui->window, "dismiss_button"));
  ql_games_transfer_import (page, ui->library, files);
  ql_ui_await (ql_ui_find_label (ui->window, "1 game was there already") != NULL);
  g_assert_cmpuint (count_games (ui), ==, 32);

  g_ptr_array_add (games, g_list_model_get_item (G_LIST_MODEL (ui->library), 0));
  ql_games_transfer_export (page, games, out);
  ql_ui_await (ql_ui_find_label (ui->window, "1 game exported") != NULL);
  g_assert_true (g_file_load_contents (out, NULL, &text, NULL, NULL, NULL));
  g_assert_nonnull (strstr (text, "h8"));
}

static void
save_large_game (QlUi *ui, const char *properties)
{
  g_autofree char *comment = g_strnfill (QL_LIBRARY_MAX_GAME_KIB * 1024, '\n');
  g_autofree char *sgf =
      g_strdup_printf ("(;QT[2001-01-01T00:00:00Z]XX[%s]%s;B[cc])", comment, properties);
  g_autoptr (QlSavedGame) game = ql_saved_game_new_from_sgf (sgf, NULL);

  ql_library_save (ui->library, game);
}

static void
test_archive (QlUi *ui)
{
  file_two_games (ui);
  g_assert_null (ql_ui_find (ui->window, "archived_button"));
  save_large_game (ui, "QI[00000000000a]GN[Marathon]");
  save_large_game (ui, "QI[00000000000b]GN[Repertoire]QY[]");
  ql_ui_await (ql_ui_find_label (ui->window, "Repertoire") != NULL);
  ql_ui_settle (ui);
  ql_ui_click (ui, ql_ui_find (ui->window, "archived_button"));
  ql_ui_await (ql_ui_find_label (ui->window, "Caro") == NULL);
  ql_ui_settle (ui);
  ql_assert_shows (find_row (ui, "Marathon"), "Archived");

  ql_ui_click (ui, find_row (ui, "Repertoire"));
  ql_ui_await (ql_ui_find (ui->window, "archived_button") == NULL);
  ql_assert_shows (ui->window, "Repertoire");
  ql_assert_n_moves (ui, 0);
  ql_ui_press (ui, "alt+3");
  ql_ui_click (ui, find_row (ui, "Marathon"));
  ql_assert_n_moves (ui, 1);
}

static void
test_names_are_isolated (QlUi *ui)
{
  gpointer title;

  ql_ui_press (ui, "alt+3");
  save_large_game (ui, "QI[00000000000a]PB[\342\200\256Ann]PW[Bob]EV[\342\200\256Open]");
  ql_ui_await (ql_ui_find_label (ui->window, "Ann\342\201\251 – Bob") != NULL);
  title = ql_ui_find_label (ui->window, "Bob");
  g_assert_cmpint (pango_layout_get_direction (gtk_label_get_layout (title), 0), ==,
                   PANGO_DIRECTION_LTR);
  ql_assert_shows (ui->window, "Open\342\201\251");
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
  ql_ui_test_add ("/games/focus-stays-through-edits", test_focus_stays_through_edits);
  ql_ui_test_add ("/games/search-and-stars", test_search_and_stars);
  ql_ui_test_add ("/games/results", test_results);
  ql_ui_test_add ("/games/import-and-export", test_import_and_export);
  ql_ui_test_add ("/games/archive-is-listed-and-opens", test_archive);
  ql_ui_test_add ("/games/names-are-isolated", test_names_are_isolated);
  ql_ui_test_add ("/games/lost-games-are-restored", test_restore);
  ql_ui_test_add ("/games/declined-offer-stays-away-but-is-in-the-menu", test_decline_restoring);
  ql_ui_test_add ("/games/large-import-is-offered-to-the-explorer", test_large_import);
  ql_ui_test_add ("/games/storage-problem-is-told", test_notice);
  return g_test_run ();
}
