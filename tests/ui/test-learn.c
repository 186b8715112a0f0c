/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-ui-test.h"
#include "ui/learn/ql-lesson-page.h"

static void
await_words (QlUi *ui, const char *words)
{
  ql_ui_await (ql_ui_find_label (ui->window, words) != NULL);
  ql_ui_settle (ui);
  ui->board = ql_ui_find (ui->window, "board");
}

static void
solve_step (QlUi *ui, const char *lesson, guint index, const char *words)
{
  const QlLessonStep *step = &g_array_index (ql_lessons_find (lesson)->steps, QlLessonStep, index);

  ql_ui_click_points (ui,
                      ql_point_format (step->solution.moves[0], (char[QL_POINT_TEXT_SIZE]){ 0 }));
  await_words (ui, words);
}

static void
test_first_lesson (QlUi *ui)
{
  const guint n_steps = ql_lessons_find ("five")->steps->len;

  ql_ui_press (ui, "alt+2");
  await_words (ui, "0 of ");
  ql_ui_press (ui, "Return");
  await_words (ui, "Example · 1 of");
  g_assert_cmpint (ql_ui_get_cues (ui)->cursor, ==, ql_ui_get_cues (ui)->hint);
  for (guint i = 0; i + 1 < n_steps; i++)
    {
      solve_step (ui, "five", i, "Well done");
      ql_ui_press (ui, "Return");
      g_assert_cmpint (ql_ui_get_cues (ui)->hint, ==, QL_POINT_NONE);
    }
  solve_step (ui, "five", n_steps - 1, "★★★");
  ql_assert_n_moves (ui, 0);
  ql_assert_shows (ql_ui_find (ui->window, "view_switcher"), "Puzzles");

  ql_ui_click (ui, ql_ui_find (ui->window, "continue_button"));
  ql_assert_shows (ui->window, "Fill the Gap");
  ql_ui_press (ui, "alt+Left");
  g_assert_null (ql_ui_find_type (ui->window, QL_TYPE_LESSON_PAGE));
  ql_assert_shows (ui->window, "1 of ");
  ql_assert_shows (ql_ui_find_around (ui->window, "The first to line up", ADW_TYPE_ACTION_ROW),
                   "★★★");
  ql_ui_choose (ui, ui->window, "Stop the Five");
  await_words (ui, "Example · 1 of");
}

static void
test_mistake_on_a_phone (QlUi *ui)
{
  int side;

  ql_ui_resize (ui, 370, 720);
  gtk_widget_activate_action (GTK_WIDGET (ui->window), "win.open-lesson", "s", "ignored-three");
  await_words (ui, "Block the Three");
  side = gtk_widget_get_width (GTK_WIDGET (ui->board));
  ql_ui_click_points (ui, "a1");
  await_words (ui, "Now it is an open four");
  ql_assert_shows (ui->window, "Ignored three");
  ql_assert_shows (ui->window, "Choose Try Again");
  ql_ui_click (ui, ql_ui_find (ui->window, "retry_button"));
  ql_assert_cell (ui, "a1", "A1, empty");
  solve_step (ui, "block-three", 0, "Well done");
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (ui->board)), ==, side);
}

static void
test_foul_is_not_given_away (QlUi *ui)
{
  gtk_widget_activate_action (GTK_WIDGET (ui->window), "win.open-lesson", "s", "foul");
  await_words (ui, "No Double Three");
  solve_step (ui, "foul-three", 0, "Well done");
  ql_ui_press (ui, "Return");
  await_words (ui, "The crosses are hidden");
  ql_assert_cell (ui, "e6", "E6, empty");
}

int
main (int argc, char **argv)
{
  ql_ui_test_init (&argc, &argv);
  ql_ui_test_add ("/learn/first-lesson-leads-to-the-next", test_first_lesson);
  ql_ui_test_add ("/learn/cause-opens-its-lesson-and-a-mistake-is-explained",
                  test_mistake_on_a_phone);
  ql_ui_test_add ("/learn/screen-reader-does-not-give-the-foul-away", test_foul_is_not_given_away);
  return g_test_run ();
}
