/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/puzzles/ql-puzzles-page.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/learn/ql-puzzle-text.h"
#include "model/study/ql-position-edits.h"
#include "records/tree/ql-format.h"
#include "ui/board/ql-stone-icon.h"
#include "ui/puzzles/ql-puzzle-picker.h"
#include "ui/puzzles/ql-solved-puzzles-dialog.h"
#include "ui/ql-compat.h"
#include "ui/ql-shortcuts.h"
#include "ui/ql-style.h"
#include "ui/ql-toasts.h"

#define REPLY_MS 350

struct _QlPuzzlesPage
{
  QlBoardPage parent_instance;

  AdwBin *top_slot;
  AdwBin *side_slot;
  GtkMenuButton *picker_button;
  GtkLabel *place;
  QlStoneIcon *stone;
  GtkImage *verdict_icon;
  GtkLabel *remark;
  GtkLabel *note;
  QlPuzzlePicker *picker;
  QlPuzzlePicker *popover_picker;
  GtkWidget *commands;
  GtkWidget *hint_button;
  GtkWidget *solution_button;
  GtkWidget *retry_button;
  GtkWidget *study_button;
  GtkWidget *next_puzzle_button;

  QlPuzzleBook *book;
  QlExercise *exercise;
  const QlPuzzle *shown;
};

G_DEFINE_FINAL_TYPE (QlPuzzlesPage, ql_puzzles_page, QL_TYPE_BOARD_PAGE)

static void
update_board (QlPuzzlesPage *self, const QlExerciseView *view)
{
  QlBoardWidget *board = ql_board_page_get_board (self);
  QlBoardView *picture = ql_board_widget_get_view (board);
  const QlPuzzle *puzzle = ql_puzzle_book_get_current (self->book);
  g_autoptr (QlMarks) marks = ql_puzzle_text_dup_marks (view);

  ql_board_view_set_moves (picture, (const QlMove *) view->moves->data, view->moves->len);
  g_object_set (picture, "show-numbers", view->state == QL_EXERCISE_SOLVED && view->moves->len > 1,
                NULL);
  ql_board_widget_set_marks (board, "puzzle", marks);
  ql_board_widget_show (board, view->position, ql_puzzle_text_get_hint (view),
                        view->state == QL_EXERCISE_TO_MOVE);
  if (puzzle != self->shown &&
      ql_position_contains (view->position, ql_position_get_last_move (view->position)))
    ql_board_widget_set_cursor (board, ql_position_get_last_move (view->position));
  self->shown = puzzle;
}

/* Where the list of themes does not fit, its button tells the theme and the rating. */
static void
update_place (QlPuzzlesPage *self)
{
  const char *theme = ql_puzzle_text_name_theme (ql_puzzle_book_get_theme (self->book));
  const int rating = ql_puzzle_book_get_rating (self->book);
  const int change = ql_puzzle_book_get_rating_change (self->book);
  g_autofree char *place =
      change == 0
          /* Translators: a theme of puzzles, and the player's puzzle rating. */
          ? g_strdup_printf (_ ("%1$s · Rating %2$d"), theme, rating)
          : g_strdup_printf (_ ("%1$s · Rating %2$d, was %3$d"), theme, rating, rating - change);

  gtk_label_set_text (self->place, place);
}

static void
update_words (QlPuzzlesPage *self, const QlExerciseView *view)
{
  const QlPuzzle *puzzle = ql_puzzle_book_get_current (self->book);
  const gboolean solved = view->state == QL_EXERCISE_SOLVED;
  const gboolean has_verdict = solved || view->state == QL_EXERCISE_WRONG;
  const gboolean is_narrow = ql_board_page_get_shape (self) == QL_LAYOUT_NARROW;
  g_autofree char *title = ql_puzzle_text_dup_title (view, is_narrow);
  g_autofree char *remark = ql_puzzle_text_dup_remark (view, puzzle->task);
  g_autofree char *board = ql_puzzle_text_dup_subtitle (puzzle, is_narrow);
  g_autofree char *spoken = ql_puzzle_text_dup_title (view, FALSE);
  g_autofree char *note =
      !has_verdict && ql_puzzle_book_is_rating_at_stake (self->book)
          ? g_strdup (_ ("A hint or a wrong move lowers your rating"))
          : ql_puzzle_text_dup_note (view, puzzle, ql_puzzle_book_count_days_to_wait (self->book));

  ql_label_add_sentence (&spoken, remark);
  ql_label_add_sentence (&spoken, note);
  ql_board_page_set_heading (self, title, board);
  g_object_set (self->note, "label", note, "visible", *note != '\0', NULL);
  gtk_label_set_text (self->remark, remark);
  ql_stone_icon_set_color (self->stone, ql_position_get_turn (view->problem.position));
  gtk_widget_set_visible (GTK_WIDGET (self->stone), !has_verdict);
  g_object_set (self->verdict_icon, "visible", has_verdict, "icon-name",
                solved ? "object-select-symbolic" : "dialog-warning-symbolic", "css-classes",
                (const char *[]){ solved ? "success" : "error", NULL }, NULL);
  if (view->state != QL_EXERCISE_JUDGING && gtk_widget_get_mapped (GTK_WIDGET (self)))
    ql_compat_announce (GTK_WIDGET (self), spoken);
}

static void
update_commands (QlPuzzlesPage *self, const QlExerciseView *view)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const gboolean solved = view->state == QL_EXERCISE_SOLVED;
  const gboolean wrong = view->state == QL_EXERCISE_WRONG;
  const gboolean can_help = wrong || view->state == QL_EXERCISE_TO_MOVE;

  /* The button that has the focus may be about to go. */
  if (gtk_widget_get_focus_child (self->commands) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (widget, "puzzle.hint", can_help);
  gtk_widget_action_set_enabled (widget, "puzzle.solution", can_help);
  gtk_widget_action_set_enabled (widget, "puzzle.retry", view->moves->len > 0);
  gtk_widget_set_visible (self->hint_button, !solved && !wrong);
  gtk_widget_set_visible (self->solution_button, !solved);
  gtk_widget_set_visible (self->retry_button, solved || wrong);
  gtk_widget_set_visible (self->study_button, solved);
  ql_style_set (self->retry_button, "suggested-action", wrong);
  ql_style_set (self->next_puzzle_button, "suggested-action", solved);
}

static void
update (QlPuzzlesPage *self)
{
  const QlExerciseView *view = ql_exercise_get_view (self->exercise);

  gtk_widget_set_sensitive (self->commands, view != NULL);
  if (view == NULL)
    return;
  update_board (self, view);
  update_place (self);
  update_words (self, view);
  update_commands (self, view);
}

static gboolean
ql_puzzles_page_activate_point (QlBoardPage *page, QlPoint point, GError **error)
{
  QlPuzzlesPage *self = QL_PUZZLES_PAGE (page);
  const QlExerciseView *view = ql_exercise_get_view (self->exercise);

  if (view != NULL && view->state == QL_EXERCISE_WRONG)
    ql_exercise_retry (self->exercise);
  else if (view != NULL && view->state == QL_EXERCISE_TO_MOVE &&
           ql_position_get_color (view->position, point) == QL_COLOR_NONE)
    return ql_puzzle_book_play (self->book, point, error);
  return TRUE;
}

static void
on_picked (QlPuzzlesPage *self)
{
  gtk_menu_button_popdown (self->picker_button);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
study_puzzle (QlPuzzlesPage *self, const QlExerciseView *view)
{
  QlRecord *record = ql_record_from_position (view->problem.position);
  QlNode node = QL_NODE_ROOT;

  for (guint i = 0; i < view->moves->len; i++)
    node = ql_record_append (record, node, g_array_index (view->moves, QlMove, i));
  ql_study_document_open (ql_workspace_get_study_document (ql_board_page_get_workspace (self)),
                          record, ql_puzzle_text_name_theme (self->shown->task), FALSE);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-study", NULL);
}

static void
on_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QlPuzzlesPage *self = QL_PUZZLES_PAGE (widget);
  const QlExerciseView *view = ql_exercise_get_view (self->exercise);

  if (view == NULL)
    return;
  ql_toasts_dismiss (widget);
  if (g_str_equal (name, "puzzle.hint"))
    ql_exercise_give_hint (self->exercise);
  else if (g_str_equal (name, "puzzle.solution"))
    ql_exercise_show_solution (self->exercise);
  else if (g_str_equal (name, "puzzle.retry"))
    ql_exercise_retry (self->exercise);
  else if (g_str_equal (name, "puzzle.study"))
    study_puzzle (self, view);
  else if (g_str_equal (name, "puzzle.list-solved"))
    {
      on_picked (self);
      ql_dialog_present (ql_solved_puzzles_dialog_new (self->book), self);
    }
  else
    ql_puzzle_book_go_on (self->book);
}

static void
ql_puzzles_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ql_puzzles_page_parent_class)->map (widget);

  ql_puzzle_book_refresh (QL_PUZZLES_PAGE (widget)->book);
}

static void
ql_puzzles_page_bind (QlBoardPage *page, QlWorkspace *workspace)
{
  QlPuzzlesPage *self = QL_PUZZLES_PAGE (page);

  self->book = ql_workspace_get_puzzle_book (workspace);
  self->exercise = ql_puzzle_book_get_exercise (self->book);
  ql_exercise_set_reply_delay (self->exercise, REPLY_MS);
  ql_puzzle_picker_bind (self->picker, self->book);
  ql_puzzle_picker_bind (self->popover_picker, self->book);
  ql_board_page_follow (self, self->exercise, "changed", G_CALLBACK (update));
  ql_board_page_follow (self, self->book, "changed", G_CALLBACK (update_place));
  ql_board_page_follow (self, self->exercise, "moved", G_CALLBACK (ql_board_page_play_sound));
  /* Here the stones are numbered once the puzzle is solved, whatever the preference. */
  g_settings_unbind (ql_board_widget_get_view (ql_board_page_get_board (self)), "show-numbers");
}

static void
ql_puzzles_page_set_shape (QlBoardPage *page, QlLayoutShape shape)
{
  QlPuzzlesPage *self = QL_PUZZLES_PAGE (page);
  GtkWidget *button = GTK_WIDGET (self->picker_button);

  adw_bin_set_child (self->top_slot, NULL);
  adw_bin_set_child (self->side_slot, NULL);
  if (shape != QL_LAYOUT_WIDE)
    adw_bin_set_child (shape == QL_LAYOUT_NARROW ? self->top_slot : self->side_slot, button);
  gtk_widget_set_visible (GTK_WIDGET (self->side_slot), shape == QL_LAYOUT_SHORT);
  gtk_widget_set_visible (GTK_WIDGET (self->picker), shape == QL_LAYOUT_WIDE);
  gtk_widget_set_vexpand (self->commands, shape != QL_LAYOUT_WIDE);
  update (self);
}

static void
ql_puzzles_page_class_init (QlPuzzlesPageClass *klass)
{
  static const char *const actions[] = { "puzzle.hint",  "puzzle.list-solved", "puzzle.next",
                                         "puzzle.retry", "puzzle.solution",    "puzzle.study" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  QlBoardPageClass *page_class = QL_BOARD_PAGE_CLASS (klass);

  widget_class->map = ql_puzzles_page_map;
  page_class->bind = ql_puzzles_page_bind;
  page_class->set_shape = ql_puzzles_page_set_shape;
  page_class->activate_point = ql_puzzles_page_activate_point;

  g_type_ensure (QL_TYPE_PUZZLE_PICKER);
  g_type_ensure (QL_TYPE_STONE_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/puzzles/ql-puzzles-page.ui");
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlesPage, top_slot);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlesPage, side_slot);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlesPage, picker_button);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlesPage, place);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlesPage, stone);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlesPage, verdict_icon);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlesPage, remark);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlesPage, note);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlesPage, picker);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlesPage, popover_picker);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlesPage, commands);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlesPage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlesPage, solution_button);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlesPage, retry_button);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlesPage, study_button);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlesPage, next_puzzle_button);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, on_action);
}

static void
ql_puzzles_page_init (QlPuzzlesPage *self)
{
  g_autoptr (QlPosition) empty = ql_position_new (QL_RULE_FREESTYLE, QL_DEFAULT_SIZE, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  ql_board_widget_show (ql_board_page_get_board (self), empty, QL_POINT_NONE, FALSE);
  ql_board_page_set_heading (self, _ ("Puzzles"), "");
  ql_shortcuts_attach (GTK_WIDGET (self), QL_SCOPE_PUZZLES);
}
