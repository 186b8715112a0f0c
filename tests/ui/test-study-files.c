/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-study-test.h"

static void
test_collection (QlUi *ui)
{
  GtkWindow *dialog;

  ql_ui_open_file (ui, "two.sgf", "(;GM[4]PB[Ann];B[hh])(;GM[4]SZ[9]PB[Bo]EV[Café];B[ee];W[aa])");
  ql_ui_await (ql_ui_get_dialog (ui) != NULL);
  dialog = ql_ui_open_dialog (ui, "shift");
  ql_assert_shows (dialog, "1. Ann – White");
  ql_ui_press (ui, "c a f e space b o Return");
  ql_ui_close_dialog (ui);
  ql_ui_await_study (ui);
  ql_assert_cell (ui, "a9", "A9, white, last move");

  ql_ui_press (ui, "F2 o k Escape ctrl+s");
  ql_ui_await_label (ui, "Saved “two.sgf”");
  g_assert_true (ql_ui_file_holds ("two.sgf", "PB[Ann]\n;B[hh])"));
  g_assert_true (ql_ui_file_holds ("two.sgf", ";W[aa]C[ok])"));
}

static void
test_broken_file (QlUi *ui)
{
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_click_points (ui, "h8");
  ql_ui_open_file (ui, "absent.sgf", NULL);
  ql_ui_await_label (ui, "Cannot open “absent.sgf”: ");
  ql_ui_open_file (ui, "cut <b>.sgf", "(;GM[4]SZ[15];B[h");
  ql_ui_await_label (ui, "Cannot open “cut <b>.sgf”: Line 1");
  g_assert_null (ql_ui_find_label (ui->window, "Open up to"));
  ql_ui_open_file (ui, "twice.sgf", "(;GM[4]SZ[15];B[aa];W[bb];B[aa];W[cc])");
  ql_ui_await_label (ui, "a15 is already occupied");
  ql_assert_cell (ui, "h8", "H8, black, last move");

  ql_ui_click (ui, ql_ui_find_label (ui->window, "Open up to Move 2"));
  ql_ui_await_study (ui);
  ql_assert_cell (ui, "b14", "B14, white, last move");
  ql_assert_n_moves (ui, 1);
}

static void
test_recent_files (QlUi *ui)
{
  ql_ui_open_file (ui, "my_game.sgf", "(;GM[4];B[aa])");
  ql_ui_await_label (ui, "my_game");
  ql_ui_open_file (ui, "later.sgf", "(;GM[4];B[bb])");
  ql_ui_await_label (ui, "later");
  ql_ui_restart_in_study (ui);
  gtk_menu_button_popup (ql_ui_find (ui->window, "menu_button"));
  ql_ui_await_label (ui, "Open Recent");
  gtk_widget_activate (gtk_widget_get_parent (ql_ui_find_label (ui->window, "Open Recent")));
  ql_ui_await_label (ui, "my_game.sgf");
  gtk_widget_activate (gtk_widget_get_parent (ql_ui_find_label (ui->window, "my_game.sgf")));
  ql_ui_await (ql_position_get_last_move (ql_study_get_position (ql_ui_get_study (ui))) ==
               ql_test_point ("a15"));
}

static void
test_copy_and_paste (QlUi *ui)
{
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_click_points (ui, "h8 i9");
  ql_ui_press (ui, "ctrl+c ctrl+v");
  ql_ui_await_study (ui);
  ql_assert_cell (ui, "i9", "I9, white, last move");
  ql_ui_await_label (ui, "The game names no rule, so it is read as Freestyle");

  /* The moves name no rule, so they keep the one in view. */
  ql_ui_click (ui, ql_ui_find_label (ui->window, "Use Renju"));
  ql_assert_shows (ui->window, "Renju · 15 × 15");
  ql_ui_press (ui, "ctrl+c");
  ql_ui_await_label (ui, "Copied the moves");
  ql_ui_press (ui, "ctrl+v");
  ql_ui_await_label (ui, "Use Freestyle");
  ql_assert_shows (ui->window, "Renju · 15 × 15");

  /* A list of moves would not tell the size. */
  ql_ui_start (ui, QL_RULE_STANDARD, 9, "human", "human");
  g_assert_true (ql_session_play (ui->session, ql_test_point ("e5"), NULL));
  ql_ui_press (ui, "ctrl+c ctrl+v");
  ql_ui_await_study (ui);
  ql_assert_shows (ui->window, "Standard · 9 × 9");
}

static void
test_save (QlUi *ui)
{
  ql_ui_open_file (ui, "game.sgf", "(;GM[4];B[hh])");
  ql_ui_await_study (ui);
  ql_ui_click_points (ui, "a15");
  ql_ui_restart_in_study (ui);
  ql_assert_shows (ui->window, "• game");
  ql_ui_press (ui, "ctrl+s");
  ql_ui_await_label (ui, "Saved “game.sgf”");
  g_assert_true (ql_ui_file_holds ("game.sgf", ";B[hh];W[aa])"));
  g_assert_null (ql_ui_find_label (ui->window, "• game"));

  /* The second save is asked for before the first has ended. */
  for (int i = 0; i < 2; i++)
    {
      ql_study_set_comment (ql_ui_get_study (ui), i == 0 ? "one" : "two");
      gtk_widget_activate_action (GTK_WIDGET (ui->window), "win.save", NULL);
    }
  ql_ui_await (ql_ui_find_label (ui->window, "• game") == NULL);
  g_assert_true (ql_ui_file_holds ("game.sgf", "C[two]"));
}

static void
test_save_asks_first (QlUi *ui)
{
  ql_ui_open_file (ui, "li\u202est.txt", "h8");
  ql_ui_await_study (ui);
  ql_ui_press (ui, "F2 o k Escape ctrl+s");
  ql_ui_await_label (ui, "\u2068li\u202est.txt\u2069” cannot hold this study");
  ql_ui_click (ui, ql_ui_find_label (ui->window, "Save As…"));
  ql_ui_await_label (ui, "Saved as “list.sgf”");
  g_assert_true (ql_ui_file_holds ("list.sgf", "C[ok]"));
  ql_ui_press (ui, "F2 ctrl+End s ctrl+s");
  ql_ui_await_label (ui, "Saved “list.sgf”");
  g_assert_true (ql_ui_file_holds ("list.sgf", "C[oks]"));

  ql_ui_open_file (ui, "latin.sgf", "(;GM[4]CA[ISO-8859-1]GN[Caf\xe9];B[hh])");
  ql_ui_await_label (ui, "Café");
  ql_ui_press (ui, "ctrl+s");
  ql_ui_await_label (ui, "to UTF-8");
  ql_ui_click (ui, ql_ui_find_label (ui->window, "Save Anyway"));
  ql_ui_await_label (ui, "Saved “latin.sgf”");
  g_assert_true (ql_ui_file_holds ("latin.sgf", "GN[Café]"));

  /* Neither the game on the board nor a new study has a file. */
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_press (ui, "ctrl+s");
  ql_ui_await_label (ui, "Saved as “Black – White.sgf”");
  ql_ui_press (ui, "ctrl+l");
  ql_ui_await_study (ui);
  ql_ui_click_points (ui, "a15");
  ql_ui_press (ui, "ctrl+shift+s");
  ql_ui_await (ql_study_document_get_origin (ql_workspace_get_study_document (ui->workspace)) !=
               NULL);
  g_assert_true (ql_ui_file_holds ("elsewhere/Black – White.sgf", "B[aa]"));
}

static void
test_saving_is_told (QlUi *ui)
{
  QlStudyDocument *document = ql_workspace_get_study_document (ui->workspace);
  QlRecord *record = ql_record_new (QL_RULE_FREESTYLE, 15, NULL);

  ql_record_append (record, QL_NODE_ROOT, (QlMove){ ql_test_point ("h8"), QL_COLOR_BLACK });
  ql_study_document_open (document, record, NULL, TRUE);
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_press (ui, "ctrl+l");
  ql_ui_await_study (ui);
  ql_ui_await (ql_ui_find_label (ui->window, "The previous study is saved in Games") != NULL);
}

static void
test_large_study_is_found_again (QlUi *ui)
{
  g_autoptr (GString) sgf = g_string_new (NULL);

  /* So long a text is read on a thread. */
  g_string_printf (sgf, "(;GM[4]RU[freestyle]XX[%02000000d]", 0);
  while (sgf->len < 2093000)
    g_string_append (sgf, "(;B[aa])");
  ql_ui_open_file (ui, "Ocean.sgf", g_string_append_c (sgf, ')')->str);
  ql_ui_await_study (ui);
  ql_ui_press (ui, "F2 o k Escape");
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_press (ui, "ctrl+l");
  ql_ui_await_label (ui, "The previous study is saved in Games");
  ql_ui_press (ui, "alt+3");
  ql_ui_await_label (ui, "Study: Ocean");
  ql_ui_press (ui, "ctrl+f o c e a");
  ql_ui_click (ui, ql_ui_find_label (ui->window, "Study: Ocean"));
  ql_ui_await_study (ui);
  ql_ui_press (ui, "Home");
  g_assert_cmpstr (ql_study_get_comment (ql_ui_get_study (ui)), ==, "ok");

  gtk_widget_activate_action (GTK_WIDGET (ui->board), "page.new", NULL);
  ql_ui_open_dialog (ui, "ctrl+j");
  ql_ui_press (ui, "Return");
  ql_ui_await (g_str_equal (ql_study_get_comment (ql_ui_get_study (ui)), "ok"));
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_test_add ("/study-files/game-is-chosen-from-a-collection", test_collection);
  ql_ui_test_add ("/study-files/broken-file-is-told-and-its-sound-part-offered", test_broken_file);
  ql_ui_test_add ("/study-files/recent-file-is-reopened", test_recent_files);
  ql_ui_test_add ("/study-files/game-is-copied-and-pasted", test_copy_and_paste);
  ql_ui_test_add ("/study-files/save-writes-the-file-that-was-opened", test_save);
  ql_ui_test_add ("/study-files/save-asks-before-anything-is-lost", test_save_asks_first);
  ql_ui_test_add ("/study-files/saving-the-previous-study-is-told-at-the-first-visit",
                  test_saving_is_told);
  ql_ui_test_add ("/study-files/large-study-is-found-again-in-games",
                  test_large_study_is_found_again);
  return g_test_run ();
}
