/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-ui-test.h"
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
test_solve_and_go_on (QlUi *ui)
{
  QlPuzzleBook *book = open_page (ui);
  const QlPuzzle *first = ql_puzzle_book_get_current (book);

  ql_assert_shows (ui->window, "to win in 1");
  play (ui, first->plies[0], "Well done");
  ql_assert_shows (ui->window, "1 of 20 solved");
  ql_assert_n_moves (ui, 0);
  ql_ui_click (ui, ql_ui_find (ui->window, "next_puzzle_button"));
  g_assert_cmpuint (ql_puzzle_book_get_number (book, ql_puzzle_book_get_current (book)), ==, 2);

  ql_ui_press (ui, "ctrl+h");
  play (ui, ql_ui_get_cues (ui)->hint, "Well done");
  ql_ui_click (ui, ql_ui_find (ui->window, "study_button"));
  ql_assert_shows (ui->window, "Making Five · No. 2");
  g_assert_null (ql_ui_find_type (ui->window, QL_TYPE_PUZZLES_PAGE));
}

static void
test_mistake_in_a_narrow_window (QlUi *ui)
{
  QlPuzzleBook *book;
  GtkWidget *picker;
  int side;

  ql_ui_resize (ui, 360, 640);
  book = open_page (ui);
  ql_ui_click (ui, ql_ui_find (ui->window, "picker_button"));
  picker = ql_ui_find (ui->window, "popover_picker");
  for (int i = 0; i < 3; i++)
    gtk_widget_activate_action (picker, "picker.previous", NULL);
  ql_assert_shows (picker, "The Only Defence");
  gtk_widget_activate (
      GTK_WIDGET (gtk_flow_box_get_child_at_index (ql_ui_find (picker, "numbers"), 1)));
  ql_ui_settle (ui);
  ql_assert_shows (ui->window, "The Only Defence · No. 2");

  side = gtk_widget_get_width (GTK_WIDGET (ui->board));
  play (ui, ql_test_point ("a1"), "still wins");
  ql_ui_click (ui, ql_ui_find (ui->window, "retry_button"));
  ql_assert_cell (ui, "a1", "A1, empty");
  play (ui, ql_puzzle_book_get_current (book)->plies[0], "That holds");
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (ui->board)), ==, side);
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_add_plugin ("pvs");
  ql_ui_test_add ("/puzzles/solve-and-go-on", test_solve_and_go_on);
  ql_ui_test_add ("/puzzles/mistake-in-a-narrow-window", test_mistake_in_a_narrow_window);
  return g_test_run ();
}
