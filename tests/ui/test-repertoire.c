/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-study-test.h"

static void
test_repertoire (QlUi *ui)
{
  gpointer dialog;

  ql_ui_open_file (ui, "orders.sgf",
                   "(;GM[4];B[hh];W[ig](;B[jh];W[gg];B[ii])(;B[ii];W[gg];B[jh]C[<b>Usual];W[hj]))");
  ql_ui_await_study (ui);
  ql_ui_press (ui, "End");
  ql_assert_cell (ui, "h6", "H6, empty, reply from a transposition");
  ql_assert_shows (ui->window, "⇄ <b>Usual");
  ql_ui_click (ui, ql_ui_find_label (ui->window, "⇄ H6"));
  ql_ui_press (ui, "ctrl+bracketright");
  ql_assert_cell (ui, "f8", "F8, white, last move");

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (ui->window)), "h8 h9 a1");
  gtk_widget_activate_action (GTK_WIDGET (ui->board), "page.merge-clipboard", NULL);
  ql_ui_await_label (ui, "2 moves were added");

  dialog = ql_ui_open_dialog (ui, "ctrl+f");
  ql_ui_await (ql_ui_find_label (dialog, "<b>Usual") != NULL);
  ql_ui_press (ui, "u s u Return");
  ql_ui_await (ql_ui_get_dialog (ui) == NULL);
  ql_assert_cell (ui, "h6", "H6, black, last move");
}

static void
test_offers (QlUi *ui)
{
  GtkWidget *dialog;

  ql_ui_open_file (ui, "sosei.sgf", "(;GM[4]RU[Soosyrv-8];B[hh];W[hg];B[jf];W[jg])");
  ql_ui_await_study (ui);
  ql_ui_press (ui, "ctrl+b Left");
  ql_ui_click (ui, ql_ui_find (ui->window, "offer_tool"));
  ql_ui_click_points (ui, "i9");
  ql_assert_shows (ui->window, "Go to the fourth move");
  ql_ui_press (ui, "End");
  ql_ui_click_points (ui, "i9 a1 i7 g9 a1");
  ql_assert_shows (ui->window, "Fifth moves offered after J9: I9, I7, G9");

  gtk_widget_activate_action (GTK_WIDGET (ui->board), "page.rename", NULL);
  ql_ui_open_dialog (ui, "shift");
  ql_ui_press (ui, "c u p Return");
  ql_ui_await (ql_ui_get_dialog (ui) == NULL);
  ql_ui_close_dialog (ui);
  g_assert_cmpstr (
      ql_record_get_property (ql_study_get_record (ql_ui_get_study (ui)), QL_NODE_ROOT, "GN"), ==,
      "cup");

  dialog = ql_ui_open_dialog (ui, "ctrl+p");
  g_signal_emit_by_name (ql_ui_find (dialog, "start_button"), "clicked");
  ql_ui_close_dialog (ui);
  ql_ui_await_label (ui, "Black then has to offer 3 fifth moves");
  g_assert_null (ql_ui_find_label (ui->window, "took White"));
}

static void
test_drill (QlUi *ui)
{
  GtkWidget *dialog;

  ql_ui_open_file (ui, "drill.sgf", "(;B[hh];W[ig];B[jf])");
  ql_ui_await_study (ui);
  dialog = ql_ui_open_dialog (ui, "ctrl+d");
  ql_ui_await (ql_ui_find_label (dialog, "2 positions to drill") != NULL);
  ql_ui_press (ui, "Return Return");
  ql_ui_await (ql_ui_find_label (dialog, "has played I9") != NULL);
  ql_ui_press (ui, "Left Return");
  ql_ui_await (ql_ui_find_label (dialog, "Try another point") != NULL);
  ql_ui_press (ui, "ctrl+h");
  ql_assert_shows (dialog, "The study plays J10");
  ql_ui_close_dialog (ui);
  dialog = ql_ui_open_dialog (ui, "ctrl+d");
  ql_ui_await (ql_ui_find_label (dialog, "Due: 1. New: 0. Known: 1.") != NULL);
  ql_ui_close_dialog (ui);
}

/* Writes the file that the chooser gives. */
static void
write_cup (const char *text)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "elsewhere", NULL);
  g_autofree char *path = g_build_filename (folder, "<cup>.sgf", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
test_merge (QlUi *ui)
{
  GtkWidget *toast, *overlay;
  int height;

  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_click_points (ui, "h8 h9 c3");
  ql_session_resign (ui->session);
  ql_ui_open_file (ui, "mine.sgf", "(;GM[4]RU[freestyle];B[hh];W[hg])");
  ql_ui_await_study (ui);
  ql_ui_resize (ui, 370, 720);

  write_cup ("(;GM[4];B[hh];W[ig];B[aa])(;GM[4]SZ[9];B[ee])");
  gtk_widget_activate_action (GTK_WIDGET (ui->board), "page.merge-file", NULL);
  ql_ui_await_label (ui, "2 moves were added. 1 game was left out");

  /* A toast of several lines is whole, and leaves the buttons free. */
  overlay = ql_ui_find_around (ui->window, "2 moves were added", ADW_TYPE_TOAST_OVERLAY);
  toast = gtk_widget_get_last_child (overlay);
  g_assert_false (
      pango_layout_is_ellipsized (gtk_label_get_layout (ql_ui_find_label (toast, "2 moves"))));
  gtk_widget_measure (ql_ui_find_label (toast, "2 moves"), GTK_ORIENTATION_VERTICAL,
                      gtk_widget_get_width (ql_ui_find_label (toast, "2 moves")), &height, NULL,
                      NULL, NULL);
  g_assert_cmpint (height, <=, gtk_widget_get_height (toast));
  ql_ui_click (ui, ql_ui_find (ui->window, "first_button"));
  ql_assert_cell (ui, "h9", "H9, empty");
  ql_ui_click (ui, ql_ui_find_label (toast, "Undo"));
  g_assert_false (ql_study_can_undo (ql_ui_get_study (ui)));

  write_cup ("(;GM[4];B[h");
  gtk_widget_activate_action (GTK_WIDGET (ui->board), "page.merge-file", NULL);
  ql_ui_await_label (ui, "“<cup>.sgf”: Line 1");
  g_assert_false (ql_study_can_undo (ql_ui_get_study (ui)));

  gtk_widget_activate_action (GTK_WIDGET (ui->board), "page.merge-game", NULL);
  ql_ui_open_dialog (ui, "shift");
  ql_ui_press (ui, "Return");
  ql_ui_await_label (ui, "1 move was added");
  ql_ui_close_dialog (ui);
  ql_ui_press (ui, "End");
  ql_assert_cell (ui, "c3", "C3, black, last move");
}

static void
test_explorer (QlUi *ui)
{
  QlStudyDocument *document = ql_workspace_get_study_document (ui->workspace);
  gpointer dialog;

  ql_ui_open_file (ui, "mine.sgf", "(;GM[4]RU[freestyle];B[hh];W[hg])");
  write_cup ("(;GM[4]RU[RIF]PB[<b>Ann]PW[Bob]RE[B+];B[hh];W[ih];B[ii];W[aa])"
             "(;GM[4]RU[RIF]PB[Cy]PW[Di]RE[W+];B[hh];W[hg];B[ig];W[gi])");
  ql_ui_await_study (ui);
  g_assert_null (ql_ui_find_label (ui->window, "Next Moves"));
  ql_ui_press (ui, "F9");
  ql_ui_await_label (ui, "See what was played here");
  ql_ui_click (ui, ql_ui_find (ui->window, "import_button"));
  ql_ui_await ((dialog = ql_ui_get_dialog (ui)) != NULL && ql_ui_find_label (dialog, "<cup>.sgf"));
  ql_assert_shows (dialog, "2 games were added");
  ql_ui_close_dialog (ui);

  ql_ui_await_label (ui, "Under Renju, 2 games");
  ql_ui_click (ui, ql_ui_find (ui->window, "rule_button"));
  ql_ui_await_label (ui, "I9");
  ql_ui_click (ui, ql_ui_find_label (ui->window, "I9"));
  ql_ui_await_label (ui, "G7");
  ql_ui_click (ui, ql_ui_find (ui->window, "games_button"));
  ql_ui_click (ui, ql_ui_find (ui->window, "search_button"));
  ql_ui_press (ui, "a n n");
  ql_ui_await_label (ui, "1 game");
  ql_ui_click (ui, ql_ui_find_label (ui->window, "<b>Ann"));
  ql_assert_cell (ui, "i9", "I9, black, last move");
  g_assert_null (ql_study_document_get_origin (document));
  ql_ui_press (ui, "Right");
  ql_assert_cell (ui, "i9", "I9, black");

  ql_ui_click (ui, ql_ui_find (ui->window, "back_button"));
  ql_assert_cell (ui, "i9", "I9, black, last move");
  g_assert_true (g_str_has_suffix (ql_study_document_get_origin (document)->uri, "mine.sgf"));
  g_assert_true (ql_study_document_is_unsaved (document));

  /* A restart brings back the user's own study, with the explorer and the analysis. */
  ql_ui_await_label (ui, "<b>Ann");
  ql_ui_click (ui, ql_ui_find_label (ui->window, "<b>Ann"));
  ql_ui_press (ui, "ctrl+l");
  ql_ui_restart_in_study (ui);
  ql_assert_shows (ui->window, "• mine");
  ql_assert_shows (ui->window, "Next Moves");
  g_settings_set_int (ui->settings, "analysis-lines", 8);
  ql_ui_settle (ui);
  g_assert_nonnull (ql_ui_find (ui->window, "play_on_button"));
  g_assert_cmpint (gtk_widget_get_height (ql_ui_find (ui->window, "explorer")), >=, 150);
  g_assert_true (
      gtk_switch_get_active (ql_ui_find (ql_ui_find (ui->window, "engine_card"), "toggle")));
  ql_ui_press (ui, "ctrl+l F9");
  g_assert_null (ql_ui_find_label (ui->window, "Next Moves"));
  ql_ui_resize (ui, 360, 640);
  ql_ui_click (ui, ql_ui_find (ui->window, "explorer_tab"));
  ql_ui_await_label (ui, "G7");

  gtk_widget_activate_action (GTK_WIDGET (ui->board), "references.show", NULL);
  ql_ui_await ((dialog = ql_ui_get_dialog (ui)) != NULL && ql_ui_find_label (dialog, "<cup>.sgf"));
  g_signal_emit_by_name (ql_ui_find_type (ql_ui_find (dialog, "list"), GTK_TYPE_BUTTON), "clicked");
  ql_ui_await (ql_ui_find_label (ql_ui_get_dialog (ui), "Remove Collection?") != NULL);
  ql_assert_shows (ql_ui_get_dialog (ui), "“<cup>.sgf”");
  g_signal_emit_by_name (ql_ui_get_dialog (ui), "response::remove", "remove");
  ql_ui_close_dialog (ui);
  ql_ui_await (ql_ui_find (dialog, "list") == NULL);
  ql_ui_close_dialog (ui);
  ql_ui_await_label (ui, "See what was played here");
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_test_add ("/repertoire/repertoire-is-transposed-rotated-merged-and-searched",
                  test_repertoire);
  ql_ui_test_add ("/repertoire/offers-are-clicked-and-their-number-is-played-on", test_offers);
  ql_ui_test_add ("/repertoire/drill", test_drill);
  ql_ui_test_add ("/repertoire/file-and-saved-game-are-merged", test_merge);
  ql_ui_test_add ("/repertoire/games-are-imported-explored-and-opened", test_explorer);
  return g_test_run ();
}
