/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/ql-lesson-page.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/learn/ql-lesson-run.h"
#include "model/learn/ql-lesson-text.h"
#include "records/tree/ql-format.h"
#include "ui/board/ql-stone-icon.h"
#include "ui/learn/ql-stars.h"
#include "ui/ql-compat.h"
#include "ui/ql-shortcuts.h"
#include "ui/ql-style.h"

#define REPLY_MS 350

struct _QlLessonPage
{
  QlBoardPage parent_instance;

  GtkLevelBar *steps;
  GtkWidget *card;
  QlStoneIcon *stone;
  GtkImage *verdict_icon;
  GtkLabel *verdict;
  GtkLabel *stars;
  GtkScrolledWindow *remark_scroller;
  GtkLabel *remark;
  GtkLabel *summary;
  GtkWidget *commands;
  GtkWidget *hint_button;
  GtkWidget *retry_button;
  GtkWidget *play_button;
  GtkWidget *continue_button;
  GtkLabel *continue_label;

  QlLessonRun *run;
  QlExercise *exercise;
};

G_DEFINE_FINAL_TYPE (QlLessonPage, ql_lesson_page, QL_TYPE_BOARD_PAGE)

static gboolean
is_example (const QlExerciseView *view)
{
  return ((const QlLessonStep *) view->problem.data)->is_example;
}

static void
update_board (QlLessonPage *self, const QlExerciseView *view)
{
  QlBoardWidget *board = ql_board_page_get_board (self);
  QlBoardView *picture = ql_board_widget_get_view (board);
  const gboolean is_to_move = view->state == QL_EXERCISE_TO_MOVE;
  const QlPoint hint = ql_lesson_text_get_hint (view);
  g_autoptr (QlMarks) marks = ql_lesson_text_dup_marks (view);
  /* The dot of a last move would draw the eye from the diamond. */
  g_autoptr (QlPosition) position =
      hint != QL_POINT_NONE && view->moves->len == 0
          ? ql_position_with_turn (view->position, ql_position_get_turn (view->position))
          : ql_position_ref (view->position);

  ql_board_view_set_moves (picture, (const QlMove *) view->moves->data, view->moves->len);
  g_object_set (picture, "show-numbers", view->state == QL_EXERCISE_SOLVED && view->moves->len > 1,
                NULL);
  ql_board_widget_set_marks (board, "lesson", marks);
  /* Forbidden points are for the player to see, so they are crossed out only with help. */
  ql_board_widget_show (board, position, hint,
                        is_to_move && (is_example (view) || view->aid != QL_AID_NONE));
  ql_board_widget_hold_stone (board,
                              is_to_move ? ql_position_get_turn (view->position) : QL_COLOR_NONE);
  /* So would a cursor that stood elsewhere. */
  if (hint != QL_POINT_NONE)
    ql_board_widget_set_cursor (board, hint);
}

static void
update_heading (QlLessonPage *self, const QlExerciseView *view)
{
  const QlLesson *lesson = ql_lesson_run_get_lesson (self->run);
  const guint index = ql_lesson_run_get_index (self->run);
  /* Translators: "Example" or "Your turn", then the step of a lesson, as in "2 of 5". */
  g_autofree char *place = g_strdup_printf (_ ("%1$s · %2$u of %3$u"),
                                            is_example (view) ? _ ("Example") : _ ("Your turn"),
                                            index + 1, lesson->steps->len);

  ql_board_page_set_heading (self, lesson->title, place);
  gtk_label_set_text (self->summary, lesson->summary);
  gtk_level_bar_set_max_value (self->steps, lesson->steps->len);
  gtk_level_bar_set_value (self->steps, index + (view->state == QL_EXERCISE_SOLVED));
}

static void
update_card (QlLessonPage *self, const QlExerciseView *view)
{
  const gboolean solved = view->state == QL_EXERCISE_SOLVED;
  const gboolean wrong = view->state == QL_EXERCISE_WRONG;
  const int stars = ql_lesson_run_get_stars (self->run);
  g_autofree char *verdict =
      g_strdup (stars > 0 ? _ ("Lesson done") : ql_lesson_text_get_verdict (view));
  g_autofree char *remark = ql_lesson_text_dup_remark (view);

  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->remark, remark);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->remark_scroller), 0);
  ql_stars_show (self->stars, stars);
  ql_stone_icon_set_color (self->stone, ql_position_get_turn (view->problem.position));
  gtk_widget_set_visible (GTK_WIDGET (self->stone), !solved && !wrong);
  g_object_set (self->verdict_icon, "visible", solved || wrong, "icon-name",
                solved ? "object-select-symbolic" : "dialog-warning-symbolic", NULL);
  ql_style_set (self->card, "right", solved);
  ql_style_set (self->card, "wrong", wrong);

  ql_label_add_sentence (&verdict, remark);
  if (view->state != QL_EXERCISE_JUDGING && gtk_widget_get_mapped (GTK_WIDGET (self)))
    ql_compat_announce (GTK_WIDGET (self), verdict);
}

static void
update_commands (QlLessonPage *self, const QlExerciseView *view)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const gboolean solved = view->state == QL_EXERCISE_SOLVED;
  const gboolean wrong = view->state == QL_EXERCISE_WRONG;
  const gboolean is_done = ql_lesson_run_get_stars (self->run) > 0;
  const gboolean goes_on = !is_done || ql_lesson_run_get_following (self->run) != NULL;

  /* The button that has the focus may be about to go. */
  if (gtk_widget_get_focus_child (self->commands) != NULL)
    gtk_widget_grab_focus (widget);
  gtk_widget_action_set_enabled (widget, "lesson.hint", !solved && !is_example (view));
  gtk_widget_action_set_enabled (widget, "lesson.retry", !solved && view->moves->len > 0);
  gtk_widget_action_set_enabled (widget, "lesson.continue", solved && goes_on);
  gtk_widget_set_visible (self->hint_button, !solved && !is_example (view));
  gtk_widget_set_visible (self->retry_button, !solved);
  gtk_widget_set_visible (self->play_button, is_done);
  gtk_widget_set_visible (self->continue_button, solved && goes_on);
  gtk_label_set_text (self->continue_label,
                      is_done ? _ ("Next Lesson") : C_ ("course", "Continue"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->continue_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (self->continue_label), -1);
  ql_style_set (self->retry_button, "suggested-action", wrong);
  if (solved && gtk_widget_get_focus_child (widget) != NULL)
    gtk_widget_grab_focus (goes_on ? self->continue_button : self->play_button);
}

static void
update (QlLessonPage *self)
{
  const QlExerciseView *view = ql_exercise_get_view (self->exercise);

  gtk_widget_set_sensitive (self->commands, view != NULL);
  if (view == NULL)
    return;
  update_board (self, view);
  update_heading (self, view);
  update_card (self, view);
  update_commands (self, view);
}

static gboolean
ql_lesson_page_activate_point (QlBoardPage *page, QlPoint point, GError **error)
{
  QlLessonPage *self = QL_LESSON_PAGE (page);
  const QlExerciseView *view = ql_exercise_get_view (self->exercise);

  if (view != NULL && view->state == QL_EXERCISE_WRONG)
    ql_exercise_retry (self->exercise);
  else if (view != NULL && view->state == QL_EXERCISE_TO_MOVE &&
           ql_position_get_color (view->position, point) == QL_COLOR_NONE)
    return ql_lesson_run_play (self->run, point, error);
  return TRUE;
}

static void
on_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QlLessonPage *self = QL_LESSON_PAGE (widget);

  if (ql_exercise_get_view (self->exercise) == NULL)
    return;
  if (g_str_equal (name, "lesson.hint"))
    ql_exercise_give_hint (self->exercise);
  else if (g_str_equal (name, "lesson.retry"))
    ql_exercise_retry (self->exercise);
  else if (ql_lesson_run_get_stars (self->run) == 0)
    ql_lesson_run_advance (self->run);
  else
    ql_lesson_run_start (self->run, ql_lesson_run_get_following (self->run)->id);
}

void
ql_lesson_page_start (QlLessonPage *self, const char *topic)
{
  ql_lesson_run_start (self->run, topic);
}

static void
ql_lesson_page_bind (QlBoardPage *page, QlWorkspace *workspace)
{
  QlLessonPage *self = QL_LESSON_PAGE (page);

  self->run =
      ql_lesson_run_new (ql_workspace_get_course (workspace), ql_workspace_get_roster (workspace),
                         ql_workspace_get_settings (workspace));
  self->exercise = ql_lesson_run_get_exercise (self->run);
  ql_exercise_set_reply_delay (self->exercise, REPLY_MS);
  ql_board_page_follow (self, self->run, "changed", G_CALLBACK (update));
  ql_board_page_follow (self, self->exercise, "moved", G_CALLBACK (ql_board_page_play_sound));
  /* Here the stones are numbered once the step is solved, whatever the preference. */
  g_settings_unbind (ql_board_widget_get_view (ql_board_page_get_board (self)), "show-numbers");
}

static void
ql_lesson_page_set_shape (QlBoardPage *page, QlLayoutShape shape)
{
  QlLessonPage *self = QL_LESSON_PAGE (page);

  gtk_widget_set_visible (GTK_WIDGET (self->summary), shape == QL_LAYOUT_WIDE);
  gtk_widget_set_vexpand (self->card, shape != QL_LAYOUT_WIDE);
  update (self);
}

static void
ql_lesson_page_dispose (GObject *object)
{
  g_clear_object (&QL_LESSON_PAGE (object)->run);

  G_OBJECT_CLASS (ql_lesson_page_parent_class)->dispose (object);
}

static void
ql_lesson_page_class_init (QlLessonPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  QlBoardPageClass *page_class = QL_BOARD_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_lesson_page_dispose;
  page_class->bind = ql_lesson_page_bind;
  page_class->set_shape = ql_lesson_page_set_shape;
  page_class->activate_point = ql_lesson_page_activate_point;

  g_type_ensure (QL_TYPE_STONE_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/learn/ql-lesson-page.ui");
  gtk_widget_class_bind_template_child (widget_class, QlLessonPage, steps);
  gtk_widget_class_bind_template_child (widget_class, QlLessonPage, card);
  gtk_widget_class_bind_template_child (widget_class, QlLessonPage, stone);
  gtk_widget_class_bind_template_child (widget_class, QlLessonPage, verdict_icon);
  gtk_widget_class_bind_template_child (widget_class, QlLessonPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, QlLessonPage, stars);
  gtk_widget_class_bind_template_child (widget_class, QlLessonPage, remark_scroller);
  gtk_widget_class_bind_template_child (widget_class, QlLessonPage, remark);
  gtk_widget_class_bind_template_child (widget_class, QlLessonPage, summary);
  gtk_widget_class_bind_template_child (widget_class, QlLessonPage, commands);
  gtk_widget_class_bind_template_child (widget_class, QlLessonPage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, QlLessonPage, retry_button);
  gtk_widget_class_bind_template_child (widget_class, QlLessonPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, QlLessonPage, continue_button);
  gtk_widget_class_bind_template_child (widget_class, QlLessonPage, continue_label);
  gtk_widget_class_install_action (widget_class, "lesson.continue", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "lesson.hint", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "lesson.retry", NULL, on_action);
}

static void
ql_lesson_page_init (QlLessonPage *self)
{
  g_autoptr (QlPosition) empty = ql_position_new (QL_RULE_FREESTYLE, QL_DEFAULT_SIZE, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  ql_board_widget_show (ql_board_page_get_board (self), empty, QL_POINT_NONE, FALSE);
  ql_shortcuts_attach (GTK_WIDGET (self), QL_SCOPE_LESSON);
}
