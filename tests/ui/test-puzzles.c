/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-cause.h"
#include "model/roster/ql-ladder.h"
#include "ql-ui-test.h"
#include "ui/progress/ql-progress-view.h"
#include "ui/progress/ql-rating-graph.h"
#include "ui/puzzles/ql-puzzles-page.h"

static QlPuzzleBook *
open_page (QlUi *ui)
{
  QlPuzzleBook *book = ql_workspace_get_puzzle_book (ui->workspace);

  gtk_widget_activate_action (GTK_WIDGET (ui->window), "win.show-puzzles", NULL);
  ql_ui_await (ql_puzzle_book_get_current (book) != NULL);
  ql_ui_settle (ui);
  ui->board = ql_ui_find (ql_ui_find_type (ui->window, QL_TYPE_PUZZLES_PAGE), "board");
  return book;
}

static void
play (QlUi *ui, QlPoint point, const char *answer)
{
  char text[QL_POINT_TEXT_SIZE];

  ql_ui_click_points (ui, ql_point_format (point, text));
  ql_ui_await (ql_ui_find_label (ui->window, answer) != NULL);
  ql_ui_settle (ui);
}

static void
pick (QlUi *ui, const char *picker, QlPuzzleTheme theme)
{
  GtkListBox *themes = ql_ui_find (ql_ui_find (ui->window, picker), "themes");

  gtk_widget_activate (GTK_WIDGET (gtk_list_box_get_row_at_index (themes, theme)));
  ql_ui_settle (ui);
}

static void
test_solve_and_go_on (QlUi *ui)
{
  QlPuzzleBook *book = open_page (ui);
  const QlPuzzle *first = ql_puzzle_book_get_current (book);

  ql_assert_shows (ui->window, "to defend");
  g_assert_null (ql_ui_find_label (ui->window, "lowers your rating"));
  play (ui, first->plies[0], "That holds");
  ql_assert_shows (ui->window, "1 solved");
  ql_assert_n_moves (ui, 0);
  ql_ui_click (ui, ql_ui_find (ui->window, "next_puzzle_button"));
  g_assert_true (ql_puzzle_book_get_current (book) != first);

  pick (ui, "picker", QL_THEME_FIVE);
  ql_assert_shows (ui->window, "to win in 1");
  ql_assert_shows (ui->window, "lowers your rating");
  ql_ui_press (ui, "ctrl+h");
  g_assert_null (ql_ui_find_label (ui->window, "lowers your rating"));
  ql_ui_press (ui, "ctrl+h");
  play (ui, ql_ui_get_cues (ui)->hint, "Well done");
  ql_assert_shows (ui->window, "Comes back in 1 day");
  ql_ui_click (ui, ql_ui_find (ui->window, "study_button"));
  ql_assert_shows (ui->window, "Making Five");
  g_assert_null (ql_ui_find_type (ui->window, QL_TYPE_PUZZLES_PAGE));
}

static void
test_solve_again (QlUi *ui)
{
  QlPuzzleBook *book = open_page (ui);
  const QlPuzzle *first = ql_puzzle_book_get_current (book);
  int rating;

  play (ui, first->plies[0], "That holds");
  pick (ui, "picker", QL_THEME_FIVE);
  play (ui, ql_puzzle_book_get_current (book)->plies[0], "Well done");
  rating = ql_puzzle_book_get_rating (book);

  /* The latest is listed first, and starts afresh although it is on the board. */
  ql_ui_click (ui, ql_ui_find (ui->window, "solved_button"));
  ql_ui_open_dialog (ui, "shift");
  ql_ui_press (ui, "Return");
  ql_ui_close_dialog (ui);
  ql_assert_shows (ui->window, "to win in 1");

  ql_ui_click (ui, ql_ui_find (ui->window, "solved_button"));
  ql_ui_open_dialog (ui, "shift");
  ql_ui_press (ui, "b l o c k Return");
  ql_ui_close_dialog (ui);
  g_assert_true (ql_puzzle_book_get_current (book) == first);
  play (ui, first->plies[0], "That holds");
  g_assert_cmpint (ql_puzzle_book_get_rating (book), ==, rating);
}

static void
test_mistake_in_a_narrow_window (QlUi *ui)
{
  QlPuzzleBook *book;
  int side;

  ql_ui_resize (ui, 360, 640);
  book = open_page (ui);
  ql_ui_click (ui, ql_ui_find (ui->window, "picker_button"));
  pick (ui, "popover_picker", QL_THEME_BLOCK_THREE);
  ql_assert_shows (ui->window, "Block a Three · Rating 100");

  side = gtk_widget_get_width (GTK_WIDGET (ui->board));
  play (ui, ql_test_point ("a1"), "still wins");
  ql_ui_click (ui, ql_ui_find (ui->window, "retry_button"));
  ql_assert_cell (ui, "a1", "A1, empty");
  play (ui, ql_puzzle_book_get_current (book)->plies[0], "That holds");
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (ui->board)), ==, side);
}

static GtkWidget *
open_progress (QlUi *ui, const char *awaited)
{
  gtk_widget_activate_action (GTK_WIDGET (ui->window), "win.show-progress", NULL);
  ql_ui_await (ql_ui_find_label (ui->window, awaited) != NULL);
  ql_ui_settle (ui);
  return ql_ui_find_type (ui->window, QL_TYPE_PROGRESS_VIEW);
}

static void
activate_row (QlUi *ui, const char *title)
{
  gtk_widget_activate (ql_ui_find_around (ui->window, title, ADW_TYPE_ACTION_ROW));
  ql_ui_settle (ui);
}

static void
test_progress_leads_on (QlUi *ui)
{
  QlRoster *roster = ql_workspace_get_roster (ui->workspace);
  g_autoptr (GArray) ladder = ql_ladder_list (roster);
  const QlOpponent *weakest = &g_array_index (ladder, QlOpponent, 0);
  GtkWidget *view;

  ql_ui_resize (ui, 360, 640);
  view = open_progress (ui, "None solved yet");
  ql_assert_shows (view, "Play a Game");
  ql_ui_await (ql_ui_find_label (view, "Review a Game") != NULL);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (ui->window)), <=, 360);

  play (ui, ql_puzzle_book_get_current (open_page (ui))->plies[0], "That holds");
  open_progress (ui, "Solved: 1");
  ql_ladder_add_game (roster, weakest->player, 2);
  ql_ui_await (ql_ui_find_label (view, "· Beaten") != NULL);
  ql_assert_shows (view, "After 1 rated game");
  g_assert_nonnull (ql_ui_find_type (view, QL_TYPE_RATING_GRAPH));

  activate_row (ui, "· Beaten");
  g_assert_false (gtk_widget_get_mapped (view));
  ql_assert_shows (ui->window, weakest->name);
}

/* In the fixture's review, Black has played too far from the stones. */
static void
write_review (QlTransaction *transaction, gpointer game)
{
  g_autofree char *name = ql_saved_game_name_review (ql_saved_game_get_id (game));
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "fixtures", "review-1.ini", NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_true (ql_transaction_write_file (transaction, name, text));
}

static void
test_error_leads_to_its_lesson (QlUi *ui)
{
  const QlLesson *lesson = ql_course_find (ql_workspace_get_course (ui->workspace), "too-far");
  GListModel *games = G_LIST_MODEL (ql_workspace_get_library (ui->workspace));
  GtkWidget *view;

  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "mock");
  ql_ui_click_points (ui, "h8");
  ql_session_resign (ui->session);
  ql_ui_await (g_list_model_get_n_items (games) == 1);
  ql_store_queue (ql_workspace_get_store (ui->workspace), write_review, g_object_unref,
                  g_list_model_get_item (games, 0));

  view = open_progress (ui, "In 1 reviewed game");
  ql_assert_shows (view, "1 time.");
  activate_row (ui, ql_cause_get_name (QL_CAUSE_TOO_FAR));
  g_assert_false (gtk_widget_get_mapped (view));
  ql_ui_await (ql_ui_find_label (ui->window, lesson->title) != NULL);
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_add_plugin ("pvs");
  ql_ui_test_add ("/puzzles/solve-and-go-on", test_solve_and_go_on);
  ql_ui_test_add ("/puzzles/solved-one-is-opened-again", test_solve_again);
  ql_ui_test_add ("/puzzles/mistake-in-a-narrow-window", test_mistake_in_a_narrow_window);
  ql_ui_test_add ("/progress/leads-on", test_progress_leads_on);
  ql_ui_test_add ("/progress/error-leads-to-its-lesson", test_error_leads_to_its_lesson);
  return g_test_run ();
}
