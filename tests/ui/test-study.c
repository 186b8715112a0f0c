/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <time.h>

#include "ql-ui-test.h"
#include "records/formats/ql-sgf.h"
#include "ui/ql-compat.h"
#include "ui/study/ql-study-page.h"

/* The linker puts this in place of the file chooser. It accepts the name and folder that are
 * suggested, or else "<cup>.sgf" and the folder "elsewhere". */
void choose_files (GtkWidget *widget,
                   const QlFileRequest *request,
                   GAsyncReadyCallback callback,
                   gpointer user_data) __asm__("__wrap_ql_compat_choose_files_async");

void
choose_files (GtkWidget *widget,
              const QlFileRequest *request,
              GAsyncReadyCallback callback,
              gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (widget, NULL, callback, user_data);
  g_autoptr (GFile) elsewhere =
      g_file_new_build_filename (g_get_user_data_dir (), "elsewhere", NULL);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  g_file_make_directory (elsewhere, NULL, NULL);
  g_ptr_array_add (files, g_file_get_child (request->folder != NULL ? request->folder : elsewhere,
                                            request->name != NULL ? request->name : "<cup>.sgf"));
  g_task_return_pointer (task, files, (GDestroyNotify) g_ptr_array_unref);
}

static gboolean
file_holds (const char *name, const char *part)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), name, NULL);
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) && strstr (text, part) != NULL;
}

static QlStudy *
get_study (QlUi *ui)
{
  return ql_study_document_get_study (ql_workspace_get_study_document (ui->workspace));
}

/* Waits for the Study page, and makes its board the one that is clicked. */
static void
await_study (QlUi *ui)
{
  ql_ui_await (ql_ui_find_type (ui->window, QL_TYPE_STUDY_PAGE) != NULL);
  ql_ui_settle (ui);
  ui->board = ql_ui_find (ui->window, "board");
}

/* Opens a file that holds @text; with NULL, one that is not there. */
static void
open_file (QlUi *ui, const char *name, const char *text)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  if (text != NULL)
    g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
  ql_window_open_files (QL_WINDOW (ui->window), &file, 1);
}

static void
await_label (QlUi *ui, const char *text)
{
  ql_ui_await (ql_ui_find_label (ui->window, text) != NULL);
  ql_ui_settle (ui);
}

static void
test_tree (QlUi *ui)
{
  open_file (ui, "tree.sgf", "(;GM[4]PB[<b>Ann]PW[Bo];B[hh](;W[ig]C[<i>Usual])(;W[hg];B[aa]))");
  await_study (ui);
  ql_assert_shows (ui->window, "<b>Ann – Bo");
  ql_assert_shows (ui->window, "<i>Usual");
  ql_ui_press (ui, "Right Right Down Right");
  ql_assert_cell (ui, "a15", "A15, black, last move");
  ql_ui_click (ui, ql_ui_find_label (ui->window, "H8"));
  ql_assert_cell (ui, "h9", "H9, empty, variation");

  ql_ui_click_points (ui, "c3");
  ql_ui_press (ui, "F2 o k Escape ctrl+Up Home End");
  g_assert_cmpstr (ql_study_get_comment (get_study (ui)), ==, "ok");
  ql_ui_press (ui, "Delete");
  g_assert_null (ql_ui_find_label (ui->window, "C3"));
  ql_ui_click (ui, ql_ui_find_label (ui->window, "Undo"));
  ql_assert_cell (ui, "c3", "C3, white, last move");
}

static void
test_set_up_and_play_on (QlUi *ui)
{
  GtkWindow *dialog;

  ql_ui_press (ui, "alt+4");
  await_study (ui);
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
test_annotate (QlUi *ui)
{
  GtkWidget *dialog;

  open_file (ui, "notes.sgf", "(;RU[renju];B[hh];W[hg];B[jf];W[ig])");
  await_study (ui);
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
  ql_ui_await (file_holds ("notes.svg", ">Diagram 1<"));
  g_assert_true (file_holds ("notes.svg", "viewBox=\"0 0 541 589\""));
}

static void
test_offers (QlUi *ui)
{
  GtkWidget *dialog;

  open_file (ui, "sosei.sgf", "(;GM[4]RU[Soosyrv-8];B[hh];W[hg];B[jf];W[jg])");
  await_study (ui);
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
      ql_record_get_property (ql_study_get_record (get_study (ui)), QL_NODE_ROOT, "GN"), ==, "cup");

  dialog = ql_ui_open_dialog (ui, "ctrl+p");
  g_signal_emit_by_name (ql_ui_find (dialog, "start_button"), "clicked");
  ql_ui_close_dialog (ui);
  await_label (ui, "Black then has to offer 3 fifth moves");
  g_assert_null (ql_ui_find_label (ui->window, "took White"));
}

static void
test_drill (QlUi *ui)
{
  GtkWidget *dialog;

  open_file (ui, "drill.sgf", "(;B[hh];W[ig];B[jf])");
  await_study (ui);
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

static void
restart_in_study (QlUi *ui)
{
  ql_ui_close (ui);
  ql_ui_open (ui);
  ql_workspace_flush (ui->workspace);
  ql_ui_press (ui, "alt+4");
  await_study (ui);
}

static void
test_set_up_outlasts_a_restart (QlUi *ui)
{
  ql_ui_press (ui, "alt+4");
  await_study (ui);
  ql_ui_press (ui, "ctrl+e");
  ql_ui_click_points (ui, "h8 h9");
  restart_in_study (ui);
  ql_assert_shows (ui->window, "Set Up Position");
  ql_assert_cell (ui, "h9", "H9, black");

  ql_ui_click (ui, ql_ui_find (ui->window, "cancel_button"));
  restart_in_study (ui);
  ql_assert_cell (ui, "h9", "H9, empty");
}

static void
test_save (QlUi *ui)
{
  open_file (ui, "game.sgf", "(;GM[4];B[hh])");
  await_study (ui);
  ql_ui_click_points (ui, "a15");
  restart_in_study (ui);
  ql_assert_shows (ui->window, "• game");
  ql_ui_press (ui, "ctrl+s");
  await_label (ui, "Saved “game.sgf”");
  g_assert_true (file_holds ("game.sgf", ";B[hh];W[aa])"));
  g_assert_null (ql_ui_find_label (ui->window, "• game"));

  /* The second save is asked for before the first has ended. */
  for (int i = 0; i < 2; i++)
    {
      ql_study_set_comment (get_study (ui), i == 0 ? "one" : "two");
      gtk_widget_activate_action (GTK_WIDGET (ui->window), "win.save", NULL);
    }
  ql_ui_await (ql_ui_find_label (ui->window, "• game") == NULL);
  g_assert_true (file_holds ("game.sgf", "C[two]"));
}

static void
test_save_asks_first (QlUi *ui)
{
  open_file (ui, "li\u202est.txt", "h8");
  await_study (ui);
  ql_ui_press (ui, "F2 o k Escape ctrl+s");
  await_label (ui, "\u2068li\u202est.txt\u2069” cannot hold this study");
  ql_ui_click (ui, ql_ui_find_label (ui->window, "Save As…"));
  await_label (ui, "Saved as “list.sgf”");
  g_assert_true (file_holds ("list.sgf", "C[ok]"));
  ql_ui_press (ui, "F2 ctrl+End s ctrl+s");
  await_label (ui, "Saved “list.sgf”");
  g_assert_true (file_holds ("list.sgf", "C[oks]"));

  open_file (ui, "latin.sgf", "(;GM[4]CA[ISO-8859-1]GN[Caf\xe9];B[hh])");
  await_label (ui, "Café");
  ql_ui_press (ui, "ctrl+s");
  await_label (ui, "to UTF-8");
  ql_ui_click (ui, ql_ui_find_label (ui->window, "Save Anyway"));
  await_label (ui, "Saved “latin.sgf”");
  g_assert_true (file_holds ("latin.sgf", "GN[Café]"));

  /* Neither the game on the board nor a new study has a file. */
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_press (ui, "ctrl+s");
  await_label (ui, "Saved as “Black – White.sgf”");
  ql_ui_press (ui, "ctrl+l");
  await_study (ui);
  ql_ui_click_points (ui, "a15");
  ql_ui_press (ui, "ctrl+shift+s");
  ql_ui_await (ql_study_document_get_origin (ql_workspace_get_study_document (ui->workspace)) !=
               NULL);
  g_assert_true (file_holds ("elsewhere/Black – White.sgf", "B[aa]"));
}

static void
test_large_study_is_found_again (QlUi *ui)
{
  g_autoptr (GString) sgf = g_string_new (NULL);

  /* So long a text is read on a thread. */
  g_string_printf (sgf, "(;GM[4]RU[freestyle]XX[%02000000d]", 0);
  while (sgf->len < 2093000)
    g_string_append (sgf, "(;B[aa])");
  open_file (ui, "Ocean.sgf", g_string_append_c (sgf, ')')->str);
  await_study (ui);
  ql_ui_press (ui, "F2 o k Escape");
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_press (ui, "ctrl+l");
  await_label (ui, "The previous study is saved in Games");
  ql_ui_press (ui, "alt+3");
  await_label (ui, "Study: Ocean");
  ql_ui_press (ui, "ctrl+f o c e a");
  ql_ui_click (ui, ql_ui_find_label (ui->window, "Study: Ocean"));
  await_study (ui);
  ql_ui_press (ui, "Home");
  g_assert_cmpstr (ql_study_get_comment (get_study (ui)), ==, "ok");

  gtk_widget_activate_action (GTK_WIDGET (ui->board), "page.new", NULL);
  ql_ui_open_dialog (ui, "ctrl+j");
  ql_ui_press (ui, "Return");
  ql_ui_await (g_str_equal (ql_study_get_comment (get_study (ui)), "ok"));
}

static void
test_recent_files (QlUi *ui)
{
  open_file (ui, "my_game.sgf", "(;GM[4];B[aa])");
  await_label (ui, "my_game");
  open_file (ui, "later.sgf", "(;GM[4];B[bb])");
  await_label (ui, "later");
  restart_in_study (ui);
  gtk_menu_button_popup (ql_ui_find (ui->window, "menu_button"));
  await_label (ui, "Open Recent");
  gtk_widget_activate (gtk_widget_get_parent (ql_ui_find_label (ui->window, "Open Recent")));
  await_label (ui, "my_game.sgf");
  gtk_widget_activate (gtk_widget_get_parent (ql_ui_find_label (ui->window, "my_game.sgf")));
  ql_ui_await (ql_position_get_last_move (ql_study_get_position (get_study (ui))) ==
               ql_test_point ("a15"));
}

static void
test_collection (QlUi *ui)
{
  GtkWindow *dialog;

  open_file (ui, "two.sgf", "(;GM[4]PB[Ann];B[hh])(;GM[4]SZ[9]PB[Bo];B[ee];W[aa])");
  ql_ui_await (ql_ui_get_dialog (ui) != NULL);
  dialog = ql_ui_open_dialog (ui, "shift");
  ql_assert_shows (dialog, "1. Ann – White");
  ql_ui_press (ui, "b o Return");
  ql_ui_close_dialog (ui);
  await_study (ui);
  ql_assert_cell (ui, "a9", "A9, white, last move");

  ql_ui_press (ui, "F2 o k Escape ctrl+s");
  await_label (ui, "Saved “two.sgf”");
  g_assert_true (file_holds ("two.sgf", "PB[Ann]\n;B[hh])"));
  g_assert_true (file_holds ("two.sgf", ";W[aa]C[ok])"));
}

static void
test_broken_file (QlUi *ui)
{
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_click_points (ui, "h8");
  open_file (ui, "absent.sgf", NULL);
  await_label (ui, "Cannot open “absent.sgf”: ");
  open_file (ui, "cut <b>.sgf", "(;GM[4]SZ[15];B[h");
  await_label (ui, "Cannot open “cut <b>.sgf”: Line 1");
  g_assert_null (ql_ui_find_label (ui->window, "Open up to"));
  open_file (ui, "twice.sgf", "(;GM[4]SZ[15];B[aa];W[bb];B[aa];W[cc])");
  await_label (ui, "a15 is already occupied");
  ql_assert_cell (ui, "h8", "H8, black, last move");

  ql_ui_click (ui, ql_ui_find_label (ui->window, "Open up to Move 2"));
  await_study (ui);
  ql_assert_cell (ui, "b14", "B14, white, last move");
  ql_assert_n_moves (ui, 1);
}

static void
test_copy_and_paste (QlUi *ui)
{
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_click_points (ui, "h8 i9");
  ql_ui_press (ui, "ctrl+c ctrl+v");
  await_study (ui);
  ql_assert_cell (ui, "i9", "I9, white, last move");
  await_label (ui, "The game names no rule, so it is read as Freestyle");

  /* The moves name no rule, so they keep the one in view. */
  ql_ui_click (ui, ql_ui_find_label (ui->window, "Use Renju"));
  ql_assert_shows (ui->window, "Renju · 15 × 15");
  ql_ui_press (ui, "ctrl+c");
  await_label (ui, "Copied the moves");
  ql_ui_press (ui, "ctrl+v");
  await_label (ui, "Use Freestyle");
  ql_assert_shows (ui->window, "Renju · 15 × 15");

  /* A list of moves would not tell the size. */
  ql_ui_start (ui, QL_RULE_STANDARD, 9, "human", "human");
  g_assert_true (ql_session_play (ui->session, ql_test_point ("e5"), NULL));
  ql_ui_press (ui, "ctrl+c ctrl+v");
  await_study (ui);
  ql_assert_shows (ui->window, "Standard · 9 × 9");
}

static void
test_long_list (QlUi *ui)
{
  g_autoptr (GString) sgf = g_string_new ("(;GM[4]");

  for (int i = 0; i < 5000; i++)
    g_string_append (sgf, "(;B[aa])");
  open_file (ui, "wide.sgf", g_string_append (sgf, "(;B[oo]))")->str);
  await_study (ui);
  g_assert_null (ql_ui_find_label (ui->window, "O1"));
  ql_ui_click_points (ui, "o1");
  await_label (ui, "O1");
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

  open_file (ui, "comment.sgf", sgf);
  ql_ui_await (g_str_equal (ql_study_get_comment (get_study (ui)), comment));
  await_study (ui);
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
  ql_ui_await (strlen (ql_study_get_comment (get_study (ui))) > strlen (comment));
  g_assert_cmpstr (ql_study_get_comment (get_study (ui)), ==, doubled);
  gtk_text_buffer_get_start_iter (buffer, &iter);
  do
    g_assert_cmpint (gtk_text_iter_get_chars_in_line (&iter), <=, 3000);
  while (gtk_text_iter_forward_line (&iter));

  /* What is typed on either side of the view's own line break is the comment's. */
  gtk_text_buffer_get_iter_at_line (buffer, &iter, 1);
  gtk_text_buffer_place_cursor (buffer, &iter);
  offset = gtk_text_iter_get_offset (&iter) - 1;
  ql_ui_press (ui, "b Left Left a Return Right BackSpace Delete c");
  g_assert_cmpstr (ql_study_get_comment (get_study (ui)), ==,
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
      g_assert_cmpuint (strlen (ql_study_get_comment (get_study (ui))), ==, length + N_KEYS);
    }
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
  await_study (ui);
  ql_ui_await (ql_ui_find_label (ui->window, "The previous study is saved in Games") != NULL);
}

static void
test_repertoire (QlUi *ui)
{
  gpointer dialog;

  open_file (ui, "orders.sgf",
             "(;GM[4];B[hh];W[ig](;B[jh];W[gg];B[ii])(;B[ii];W[gg];B[jh]C[<b>Usual];W[hj]))");
  await_study (ui);
  ql_ui_press (ui, "End");
  ql_assert_cell (ui, "h6", "H6, empty, reply from a transposition");
  ql_assert_shows (ui->window, "⇄ <b>Usual");
  ql_ui_click (ui, ql_ui_find_label (ui->window, "⇄ H6"));
  ql_ui_press (ui, "ctrl+bracketright");
  ql_assert_cell (ui, "f8", "F8, white, last move");

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (ui->window)), "h8 h9 a1");
  gtk_widget_activate_action (GTK_WIDGET (ui->board), "page.merge-clipboard", NULL);
  await_label (ui, "2 moves were added");

  dialog = ql_ui_open_dialog (ui, "ctrl+f");
  ql_ui_await (ql_ui_find_label (dialog, "<b>Usual") != NULL);
  ql_ui_press (ui, "u s u Return");
  ql_ui_await (ql_ui_get_dialog (ui) == NULL);
  ql_assert_cell (ui, "h6", "H6, black, last move");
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
  open_file (ui, "mine.sgf", "(;GM[4]RU[freestyle];B[hh];W[hg])");
  await_study (ui);
  ql_ui_resize (ui, 370, 720);

  write_cup ("(;GM[4];B[hh];W[ig];B[aa])(;GM[4]SZ[9];B[ee])");
  gtk_widget_activate_action (GTK_WIDGET (ui->board), "page.merge-file", NULL);
  await_label (ui, "2 moves were added. 1 game was left out");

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
  g_assert_false (ql_study_can_undo (get_study (ui)));

  write_cup ("(;GM[4];B[h");
  gtk_widget_activate_action (GTK_WIDGET (ui->board), "page.merge-file", NULL);
  await_label (ui, "“<cup>.sgf”: Line 1");
  g_assert_false (ql_study_can_undo (get_study (ui)));

  gtk_widget_activate_action (GTK_WIDGET (ui->board), "page.merge-game", NULL);
  ql_ui_open_dialog (ui, "shift");
  ql_ui_press (ui, "Return");
  await_label (ui, "1 move was added");
  ql_ui_close_dialog (ui);
  ql_ui_press (ui, "End");
  ql_assert_cell (ui, "c3", "C3, black, last move");
}

/* Such a comment has no position to show beside it. */
static void
test_comment_after_a_fault (QlUi *ui)
{
  gpointer dialog;

  open_file (ui, "twice.sgf", "(;GM[4]RU[freestyle];B[hh](;W[hg])(;W[hh]C[Late]))");
  await_study (ui);
  dialog = ql_ui_open_dialog (ui, "ctrl+f");
  ql_ui_await (ql_ui_find_label (dialog, "Late") != NULL);
  ql_ui_close_dialog (ui);
}

static void
test_explorer (QlUi *ui)
{
  QlStudyDocument *document = ql_workspace_get_study_document (ui->workspace);
  gpointer dialog;

  open_file (ui, "mine.sgf", "(;GM[4]RU[freestyle];B[hh];W[hg])");
  write_cup ("(;GM[4]RU[RIF]PB[<b>Ann]PW[Bob]RE[B+];B[hh];W[ih];B[ii];W[aa])"
             "(;GM[4]RU[RIF]PB[Cy]PW[Di]RE[W+];B[hh];W[hg];B[ig];W[gi])");
  await_study (ui);
  g_assert_null (ql_ui_find_label (ui->window, "Next Moves"));
  ql_ui_press (ui, "F9");
  await_label (ui, "See what was played here");
  ql_ui_click (ui, ql_ui_find (ui->window, "import_button"));
  ql_ui_await ((dialog = ql_ui_get_dialog (ui)) != NULL && ql_ui_find_label (dialog, "<cup>.sgf"));
  ql_assert_shows (dialog, "2 games were added");
  ql_ui_close_dialog (ui);

  await_label (ui, "Under Renju, 2 games");
  ql_ui_click (ui, ql_ui_find (ui->window, "rule_button"));
  await_label (ui, "I9");
  ql_ui_click (ui, ql_ui_find_label (ui->window, "I9"));
  await_label (ui, "G7");
  ql_ui_click (ui, ql_ui_find (ui->window, "games_button"));
  ql_ui_click (ui, ql_ui_find (ui->window, "search_button"));
  ql_ui_press (ui, "a n n");
  await_label (ui, "1 game");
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
  await_label (ui, "<b>Ann");
  ql_ui_click (ui, ql_ui_find_label (ui->window, "<b>Ann"));
  ql_ui_press (ui, "ctrl+l");
  restart_in_study (ui);
  ql_assert_shows (ui->window, "• mine");
  ql_assert_shows (ui->window, "Next Moves");
  g_assert_true (
      gtk_switch_get_active (ql_ui_find (ql_ui_find (ui->window, "engine_card"), "toggle")));
  ql_ui_press (ui, "ctrl+l F9");
  g_assert_null (ql_ui_find_label (ui->window, "Next Moves"));
  ql_ui_resize (ui, 360, 640);
  ql_ui_click (ui, ql_ui_find (ui->window, "explorer_tab"));
  await_label (ui, "G7");

  gtk_widget_activate_action (GTK_WIDGET (ui->board), "references.show", NULL);
  ql_ui_await ((dialog = ql_ui_get_dialog (ui)) != NULL && ql_ui_find_label (dialog, "<cup>.sgf"));
  g_signal_emit_by_name (ql_ui_find_type (ql_ui_find (dialog, "list"), GTK_TYPE_BUTTON), "clicked");
  ql_ui_await (ql_ui_find_label (ql_ui_get_dialog (ui), "Remove Collection?") != NULL);
  ql_assert_shows (ql_ui_get_dialog (ui), "“<cup>.sgf”");
  g_signal_emit_by_name (ql_ui_get_dialog (ui), "response::remove", "remove");
  ql_ui_close_dialog (ui);
  ql_ui_await (ql_ui_find (dialog, "list") == NULL);
  ql_ui_close_dialog (ui);
  await_label (ui, "See what was played here");
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_test_add ("/study/tree-is-stepped-through-and-edited", test_tree);
  ql_ui_test_add ("/study/position-is-set-up-and-played-on", test_set_up_and_play_on);
  ql_ui_test_add ("/study/game-is-chosen-from-a-collection", test_collection);
  ql_ui_test_add ("/study/broken-file-is-told-and-its-sound-part-offered", test_broken_file);
  ql_ui_test_add ("/study/game-is-copied-and-pasted", test_copy_and_paste);
  ql_ui_test_add ("/study/long-list-scrolls-to-the-move", test_long_list);
  ql_ui_test_add ("/study/saving-the-previous-study-is-told-at-the-first-visit",
                  test_saving_is_told);
  ql_ui_test_add ("/study/set-up-outlasts-a-restart", test_set_up_outlasts_a_restart);
  ql_ui_test_add ("/study/save-writes-the-file-that-was-opened", test_save);
  ql_ui_test_add ("/study/save-asks-before-anything-is-lost", test_save_asks_first);
  ql_ui_test_add ("/study/large-study-is-found-again-in-games", test_large_study_is_found_again);
  ql_ui_test_add ("/study/recent-file-is-reopened", test_recent_files);
  ql_ui_test_add ("/study/long-paragraph-is-shown-in-parts-and-stays-whole", test_long_paragraph);
  ql_ui_test_add ("/study/repertoire-is-transposed-rotated-merged-and-searched", test_repertoire);
  ql_ui_test_add ("/study/file-and-saved-game-are-merged", test_merge);
  ql_ui_test_add ("/study/comment-after-an-illegal-move-is-found", test_comment_after_a_fault);
  ql_ui_test_add ("/study/games-are-imported-explored-and-opened", test_explorer);
  if (g_test_perf ())
    ql_ui_test_add ("/study/bench/typing", bench_typing);
  ql_ui_test_add ("/study/annotate-and-make-a-diagram", test_annotate);
  ql_ui_test_add ("/study/offers-are-clicked-and-their-number-is-played-on", test_offers);
  ql_ui_test_add ("/study/drill", test_drill);
  return g_test_run ();
}
