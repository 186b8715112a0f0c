/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <time.h>

#include "ql-study-test.h"

static void
test_tree (QlUi *ui)
{
  ql_ui_open_file (ui, "tree.sgf",
                   "(;GM[4]PB[<b>Ann]PW[Bo];B[hh](;W[ig]C[<i>Usual])(;W[hg];B[aa]))");
  ql_ui_await_study (ui);
  ql_assert_shows (ui->window, "<b>Ann – Bo");
  ql_assert_shows (ui->window, "<i>Usual");
  ql_ui_press (ui, "Right Right Down Right");
  ql_assert_cell (ui, "a15", "A15, black, last move");
  ql_ui_click (ui, ql_ui_find_label (ui->window, "H8"));
  ql_assert_cell (ui, "h9", "H9, empty, variation");

  ql_ui_click_points (ui, "c3");
  ql_ui_press (ui, "F2 o k Escape ctrl+Up Home End");
  g_assert_cmpstr (ql_study_get_comment (ql_ui_get_study (ui)), ==, "ok");
  ql_ui_press (ui, "Delete");
  g_assert_null (ql_ui_find_label (ui->window, "C3"));
  ql_ui_click (ui, ql_ui_find_label (ui->window, "Undo"));
  ql_assert_cell (ui, "c3", "C3, white, last move");
}

static void
test_long_list (QlUi *ui)
{
  g_autoptr (GString) sgf = g_string_new ("(;GM[4]");

  for (int i = 0; i < 5000; i++)
    g_string_append (sgf, "(;B[aa])");
  ql_ui_open_file (ui, "wide.sgf", g_string_append (sgf, "(;B[oo]))")->str);
  ql_ui_await_study (ui);
  g_assert_null (ql_ui_find_label (ui->window, "O1"));
  ql_ui_click_points (ui, "o1");
  ql_ui_await_label (ui, "O1");
}

static void
test_set_up_and_play_on (QlUi *ui)
{
  GtkWindow *dialog;

  ql_ui_press (ui, "alt+4");
  ql_ui_await_study (ui);
  ql_ui_press (ui, "ctrl+e");
  ql_ui_click_points (ui, "h8 h9");
  ql_ui_click (ui, ql_ui_find (ui->window, "white_turn"));
  ql_ui_click (ui, ql_ui_find (ui->window, "done_button"));
  ql_ui_click_points (ui, "c3");
  dialog = ql_ui_open_dialog (ui, "ctrl+p");
  gtk_widget_activate (ql_ui_find (dialog, "swap_button"));
  ql_ui_await (ql_ui_find_label (ql_ui_find (dialog, "black_button"), "Mock") != NULL);
  g_signal_emit_by_name (ql_ui_find (dialog, "start_button"), "clicked");
  ql_ui_close_dialog (ui);
  ql_ui_await (ql_game_state_get_n_moves (ql_session_get_game (ui->session)) == 2);
  ui->board = ql_ui_find (ui->window, "board");
  ql_assert_cell (ui, "h9", "H9, black");
  ql_assert_cell (ui, "c3", "C3, white");
  ql_assert_cell (ui, "a1", "A1, black, last move");
}

static void
test_play_on_keeps_the_opponent (QlUi *ui)
{
  GtkWidget *dialog;

  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "mock,level=3");
  ql_ui_press (ui, "ctrl+l");
  ql_ui_await_study (ui);
  dialog = ql_ui_open_dialog (ui, "ctrl+p");
  g_signal_emit_by_name (ql_ui_find (dialog, "start_button"), "clicked");
  ql_ui_close_dialog (ui);
  g_assert_cmpint (ql_player_spec_get_level (ql_session_get_player (ui->session, QL_COLOR_WHITE)),
                   ==, 3);
}

static void
test_narrow_heading (QlUi *ui)
{
  /* As on a phone, the title bar has one window button. */
  g_object_set (gtk_settings_get_default (), "gtk-decoration-layout", ":close", NULL);
  ql_ui_resize (ui, 360, 640);
  ql_ui_open_file (ui, "sosei.sgf", "(;GM[4]RU[Soosyrv-8];B[hh];W[hg];B[jf])");
  ql_ui_await_study (ui);
  g_assert_false (pango_layout_is_ellipsized (
      gtk_label_get_layout (ql_ui_find_label (ui->window, "Soosyrv-8 · "))));

  /* No last move tells whose turn it is. */
  ql_ui_open_file (ui, "problem.sgf", "(;GM[4]RU[renju]AB[hh][hg]PL[W])");
  ql_ui_await_label (ui, "White to move");
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-decoration-layout");
}

static void
test_set_up_outlasts_a_restart (QlUi *ui)
{
  ql_ui_press (ui, "alt+4");
  ql_ui_await_study (ui);
  ql_ui_press (ui, "ctrl+e");
  ql_ui_click_points (ui, "h8 h9");
  ql_ui_restart_in_study (ui);
  ql_assert_shows (ui->window, "Set Up Position");
  ql_assert_cell (ui, "h9", "H9, black");

  ql_ui_click (ui, ql_ui_find (ui->window, "cancel_button"));
  ql_ui_restart_in_study (ui);
  ql_assert_cell (ui, "h9", "H9, empty");
}

static void
test_annotate (QlUi *ui)
{
  GtkWidget *dialog;

  ql_ui_open_file (ui, "notes.sgf", "(;RU[renju];B[hh];W[hg];B[jf];W[ig])");
  ql_ui_await_study (ui);
  ql_ui_press (ui, "question exclam exclam ctrl+b");
  ql_assert_shows (ui->window, "I9!!");
  ql_ui_click_points (ui, "c3 d3");
  ql_assert_cell (ui, "d3", "D3, empty, B");
  ql_ui_click (ui, ql_ui_find (ui->window, "triangle_tool"));
  ql_ui_click_points (ui, "c3");
  ql_assert_cell (ui, "c3", "C3, empty, triangle");
  ql_ui_press (ui, "Escape ctrl+z");
  ql_assert_cell (ui, "c3", "C3, empty, A");

  dialog = ql_ui_open_dialog (ui, "ctrl+i");
  gtk_editable_set_text (ql_ui_find (dialog, "black_row"), "Ann");
  gtk_editable_set_text (ql_ui_find (dialog, "white_row"), "Bo");
  gtk_editable_set_text (ql_ui_find (dialog, "offers_row"), "g7 h8");
  g_signal_emit_by_name (ql_ui_find (dialog, "apply_button"), "clicked");
  ql_ui_await (ql_ui_find_label (dialog, "occupied") != NULL);
  gtk_editable_set_text (ql_ui_find (dialog, "offers_row"), "g7 i7");
  g_signal_emit_by_name (ql_ui_find (dialog, "apply_button"), "clicked");
  ql_ui_close_dialog (ui);
  ql_assert_shows (ui->window, "Ann – Bo");
  ql_assert_cell (ui, "i7", "I7, empty, offer 2");

  dialog = ql_ui_open_dialog (ui, "ctrl+shift+p");
  gtk_editable_set_text (ql_ui_find (dialog, "caption"), "Diagram 1");
  g_signal_emit_by_name (ql_ui_find (dialog, "svg_button"), "clicked");
  ql_ui_await (ql_ui_get_dialog (ui) == NULL);
  ql_ui_close_dialog (ui);
  ql_ui_await (ql_ui_file_holds ("notes.svg", ">Diagram 1<"));
  g_assert_true (ql_ui_file_holds ("notes.svg", "viewBox=\"0 0 541 589\""));
}

/* Such a comment has no position to show beside it. */
static void
test_comment_after_a_fault (QlUi *ui)
{
  gpointer dialog;

  ql_ui_open_file (ui, "twice.sgf", "(;GM[4]RU[freestyle];B[hh](;W[hg])(;W[hh]C[Late]))");
  ql_ui_await_study (ui);
  dialog = ql_ui_open_dialog (ui, "ctrl+f");
  ql_ui_await (ql_ui_find_label (dialog, "Late") != NULL);
  ql_ui_close_dialog (ui);
}

static double
read_ms (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

/* One paragraph of @length bytes. */
static char *
make_comment (gsize length)
{
  GString *comment = g_string_new (NULL);

  while (comment->len < length)
    g_string_append_printf (comment, "word%zu ", comment->len);
  return g_string_free (g_string_truncate (comment, length), FALSE);
}

static void
open_comment (QlUi *ui, const char *comment)
{
  g_autofree char *sgf = g_strdup_printf ("(;GM[4];B[hh]C[%s])", comment);

  ql_ui_open_file (ui, "comment.sgf", sgf);
  ql_ui_await (g_str_equal (ql_study_get_comment (ql_ui_get_study (ui)), comment));
  ql_ui_await_study (ui);
  ql_ui_press (ui, "F2");
  /* GTK warns of the scrollbar of any text view that jumps into text which it has not laid out. */
  g_object_set (gtk_widget_get_parent (ql_ui_find (ui->window, "comment")), "vscrollbar-policy",
                GTK_POLICY_EXTERNAL, NULL);
}

/* The time for a key grows with the longest paragraph that the view has to lay out. */
static void
test_long_paragraph (QlUi *ui)
{
  g_autofree char *comment = make_comment (10000);
  g_autofree char *doubled = g_strconcat (comment, comment, NULL);
  g_autoptr (GString) expected = g_string_new (doubled);
  GtkTextBuffer *buffer;
  GtkTextIter iter;
  int offset;

  open_comment (ui, comment);
  buffer = gtk_text_view_get_buffer (ql_ui_find (ui->window, "comment"));
  ql_ui_press (ui, "ctrl+a ctrl+c ctrl+End ctrl+v");
  ql_ui_await (strlen (ql_study_get_comment (ql_ui_get_study (ui))) > strlen (comment));
  g_assert_cmpstr (ql_study_get_comment (ql_ui_get_study (ui)), ==, doubled);
  gtk_text_buffer_get_start_iter (buffer, &iter);
  do
    g_assert_cmpint (gtk_text_iter_get_chars_in_line (&iter), <=, 3000);
  while (gtk_text_iter_forward_line (&iter));

  /* What is typed on either side of the view's own line break is the comment's. */
  gtk_text_buffer_get_iter_at_line (buffer, &iter, 1);
  gtk_text_buffer_place_cursor (buffer, &iter);
  offset = gtk_text_iter_get_offset (&iter) - 1;
  ql_ui_press (ui, "b Left Left a Return Right BackSpace Delete c");
  g_assert_cmpstr (ql_study_get_comment (ql_ui_get_study (ui)), ==,
                   g_string_insert (expected, offset, "a\nc")->str);
}

static void
bench_typing (QlUi *ui)
{
  enum
  {
    N_KEYS = 20
  };

  for (gsize length = 100; length <= 100000; length *= 1000)
    {
      g_autofree char *comment = make_comment (length);
      double start;

      open_comment (ui, comment);
      ql_ui_press (ui, "ctrl+End");
      while (g_main_context_iteration (NULL, FALSE))
        continue;
      start = read_ms (CLOCK_THREAD_CPUTIME_ID);
      for (int i = 0; i < N_KEYS; i++)
        ql_ui_press (ui, "x");
      g_test_message ("A key in a paragraph of %zu bytes: %.1f ms on the window's thread", length,
                      (read_ms (CLOCK_THREAD_CPUTIME_ID) - start) / N_KEYS);
      g_assert_cmpuint (strlen (ql_study_get_comment (ql_ui_get_study (ui))), ==, length + N_KEYS);
    }
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_test_add ("/study/tree-is-stepped-through-and-edited", test_tree);
  ql_ui_test_add ("/study/long-list-scrolls-to-the-move", test_long_list);
  ql_ui_test_add ("/study/position-is-set-up-and-played-on", test_set_up_and_play_on);
  ql_ui_test_add ("/study/play-on-keeps-the-opponent", test_play_on_keeps_the_opponent);
  ql_ui_test_add ("/study/narrow-heading-is-whole", test_narrow_heading);
  ql_ui_test_add ("/study/set-up-outlasts-a-restart", test_set_up_outlasts_a_restart);
  ql_ui_test_add ("/study/annotate-and-make-a-diagram", test_annotate);
  ql_ui_test_add ("/study/comment-after-an-illegal-move-is-found", test_comment_after_a_fault);
  ql_ui_test_add ("/study/long-paragraph-is-shown-in-parts-and-stays-whole", test_long_paragraph);
  if (g_test_perf ())
    ql_ui_test_add ("/study/bench/typing", bench_typing);
  return g_test_run ();
}
