/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ql-verdict-view.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/coach/ql-review-text.h"
#include "ui/ql-style.h"

struct _QlVerdictView
{
  GtkBox parent_instance;

  GtkWidget *first_lesson;
  GtkWidget *second_lesson;
  GtkWidget *heading;
  GtkLabel *glyph;
  GtkLabel *verdict;
  GtkLabel *tag;
  GtkWidget *learn_button;
  GtkLabel *detail;
  GtkWidget *summary_button;
  GtkWidget *retry_button;
  GtkWidget *turning_button;
  GtkWidget *refute_button;
  GtkWidget *reveal_button;
  GtkWidget *back_button;
  GtkWidget *forward_button;
  GtkWidget *done_button;
  GtkWidget *next_button;
};

G_DEFINE_FINAL_TYPE (QlVerdictView, ql_verdict_view, GTK_TYPE_BOX)

/* A button that goes takes the focus with it, and the page's keys with that. */
static void
show (gpointer widget, gboolean visible)
{
  if (!visible && (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0)
    gtk_widget_activate_action (widget, "page.focus", NULL);
  gtk_widget_set_visible (widget, visible);
}

/* Takes both texts, of which @detail may be NULL. A @grade of QL_N_GRADES shows no glyph. */
static void
say (QlVerdictView *self, QlGrade grade, char *verdict, char *detail)
{
  show (self->glyph, grade != QL_N_GRADES);
  if (grade != QL_N_GRADES)
    {
      gtk_label_set_text (self->glyph, ql_review_text_get_glyph (grade));
      ql_style_set_tone (self->glyph, ql_review_text_get_tone (grade));
    }
  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->detail, detail != NULL ? detail : "");
  g_free (verdict);
  g_free (detail);
}

/* @move may be NULL. */
static void
offer_lesson (GtkWidget *button, const QlReviewedMove *move)
{
  const char *topic = move != NULL ? ql_reviewed_move_get_topic (move) : NULL;

  show (button, topic != NULL);
  if (topic != NULL)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", topic);
}

static GtkLabel *
get_lesson_label (GtkWidget *row)
{
  return GTK_LABEL (gtk_button_get_child (GTK_BUTTON (gtk_widget_get_first_child (row))));
}

/* @index is that of an error, or -1 to hide @row. */
static void
show_lesson (GtkWidget *row, QlReview *review, int index)
{
  g_autofree char *text = index >= 0 ? ql_review_text_describe_lesson (review, index) : NULL;
  GtkWidget *button = gtk_widget_get_first_child (row);

  show (row, index >= 0);
  if (index < 0)
    return;
  gtk_label_set_text (get_lesson_label (row), text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", index + 1);
  offer_lesson (gtk_widget_get_last_child (row), ql_review_get_move (review, index));
}

static void
say_summary (QlVerdictView *self, QlReview *review)
{
  g_autofree char *black = ql_review_text_sum_up (review, QL_COLOR_BLACK);
  g_autofree char *white = ql_review_text_sum_up (review, QL_COLOR_WHITE);
  const int turning_point = ql_review_get_turning_point (review);

  say (self, QL_N_GRADES,
       turning_point >= 0 ? g_strdup_printf (_ ("The turning point is move %d"), turning_point + 1)
                          : g_strdup (_ ("No one move decided the game")),
       g_strjoin ("\n", black, white, NULL));
}

static void
say_question (QlVerdictView *self, const QlReviewedMove *move, const GError *error)
{
  const gboolean black = move->move.color == QL_COLOR_BLACK;
  const char *task =
      move->grade == QL_GRADE_MISSED_WIN
          ? (black ? _ ("Find the win for Black") : _ ("Find the win for White"))
          : (black ? _ ("Find a better move for Black") : _ ("Find a better move for White"));

  say (self, QL_N_GRADES, g_strdup (task),
       error != NULL ? g_strdup (error->message) : ql_review_text_judge_move (move));
}

static void
say_move (QlVerdictView *self, QlMoveReview *review, gboolean is_try)
{
  const QlReviewedMove *move = ql_move_review_get_move (review);
  const QlMoveExplanation *explanation = ql_move_review_get_explanation (review);
  g_autofree char *point = ql_label_point (move->move.point);
  char *reason =
      explanation != NULL ? ql_review_text_explain_line (explanation, &move->played) : NULL;

  if (ql_grade_is_error (move->grade))
    say (self, move->grade, ql_review_text_judge_move (move), ql_review_text_explain_move (move));
  else if (move->best.mate >= 0)
    say (self, move->grade, ql_review_text_judge_move (move), reason);
  else if (is_try)
    /* Translators: %s is a move such as H8, in a game that is lost all the same. */
    say (self, QL_GRADE_GOOD, g_strdup_printf (_ ("%s puts up a fight"), point), reason);
  else
    say (self, QL_N_GRADES, ql_review_text_judge_move (move), reason);
}

static void
say_step (QlVerdictView *self, QlMoveReview *review, QlWalkthrough *walkthrough)
{
  const QlReviewedMove *move = ql_move_review_get_move (review);
  const QlMoveExplanation *explanation = ql_move_review_get_explanation (review);
  g_autofree char *best = ql_review_text_name_best (ql_walkthrough_get_line (walkthrough));

  if (!ql_move_review_shows_best (review))
    say (self, move->grade, ql_review_text_judge_move (move),
         ql_walkthrough_describe (walkthrough));
  else if (ql_walkthrough_get_n_shown (walkthrough) > 1)
    say (self, QL_GRADE_BEST, g_steal_pointer (&best), ql_walkthrough_describe (walkthrough));
  else
    say (self, QL_GRADE_BEST, g_steal_pointer (&best),
         explanation != NULL
             ? ql_review_text_explain_line (explanation, ql_walkthrough_get_line (walkthrough))
             : NULL);
}

static void
say_review (QlVerdictView *self, QlMoveReview *review)
{
  QlExercise *retry = ql_move_review_get_retry (review);
  const QlExerciseView *view = retry != NULL ? ql_exercise_get_view (retry) : NULL;

  if (ql_move_review_get_walkthrough (review) != NULL)
    say_step (self, review, ql_move_review_get_walkthrough (review));
  else if (view != NULL && view->state == QL_EXERCISE_TO_MOVE)
    say_question (self, ql_move_review_get_move (review), view->error);
  else if (view != NULL && view->state == QL_EXERCISE_JUDGING)
    say (self, QL_N_GRADES, g_strdup (_ ("Checking…")), NULL);
  else
    say_move (self, review, view != NULL);
}

/* @owner may be NULL. */
static void
say_owner (QlVerdictView *self, const char *owner)
{
  g_autofree char *text = g_strdup (owner);

  if (text == NULL)
    return;
  ql_label_add_sentence (&text, gtk_label_get_text (self->detail));
  gtk_label_set_text (self->detail, text);
}

static void
show_tag (QlVerdictView *self, QlStudyReview *study_review)
{
  QlWalkthrough *walkthrough = ql_study_review_get_walkthrough (study_review);
  QlMoveReview *move = ql_study_review_get_move_review (study_review);
  g_autofree char *text = NULL;

  if (walkthrough != NULL)
    /* Translators: how many stones of a line are shown. */
    text = g_strdup_printf (C_ ("stones", "%1$d of %2$d"), ql_walkthrough_get_n_shown (walkthrough),
                            ql_walkthrough_get_length (walkthrough));
  else if (move != NULL && ql_move_review_can_play (move) &&
           ql_exercise_get_view (ql_move_review_get_retry (move))->state == QL_EXERCISE_WRONG)
    text = g_strdup (_ ("Try another move"));
  else if (move != NULL && !ql_study_review_is_aside (study_review) &&
           ql_study_review_get_ply (study_review) ==
               ql_review_get_turning_point (ql_study_review_get_review (study_review)) + 1)
    text = g_strdup (_ ("Turning point"));
  show (self->tag, text != NULL);
  gtk_label_set_text (self->tag, text != NULL ? text : "");
}

static void
show_buttons (QlVerdictView *self, QlStudyReview *study_review)
{
  QlMoveReview *move = ql_study_review_get_move_review (study_review);
  const gboolean is_error = move != NULL && ql_move_review_is_error (move);
  const gboolean is_aside = ql_study_review_is_aside (study_review);
  const gboolean walks = ql_study_review_get_walkthrough (study_review) != NULL;
  const gboolean asks = move != NULL && ql_move_review_can_play (move);
  const gboolean tells_of_error = is_error && (!is_aside || asks);

  offer_lesson (self->learn_button, is_error && !is_aside ? ql_move_review_get_move (move) : NULL);
  show (self->summary_button, move != NULL && !is_error);
  show (self->retry_button, !is_aside && ql_study_review_can_retry (study_review));
  show (self->turning_button, move == NULL);
  show (self->refute_button, tells_of_error && ql_move_review_has_refutation (move));
  show (self->reveal_button, tells_of_error);
  show (self->back_button, walks);
  show (self->forward_button, walks);
  show (self->done_button, is_aside);
  show (self->next_button, !asks && !walks);
  ql_style_set (self->next_button, "suggested-action",
                is_aside && ql_study_review_find_next_error (study_review) >= 0);
}

static void
ql_verdict_view_class_init (QlVerdictViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/coach/ql-verdict-view.ui");
  gtk_widget_class_bind_template_child (widget_class, QlVerdictView, first_lesson);
  gtk_widget_class_bind_template_child (widget_class, QlVerdictView, second_lesson);
  gtk_widget_class_bind_template_child (widget_class, QlVerdictView, heading);
  gtk_widget_class_bind_template_child (widget_class, QlVerdictView, glyph);
  gtk_widget_class_bind_template_child (widget_class, QlVerdictView, verdict);
  gtk_widget_class_bind_template_child (widget_class, QlVerdictView, tag);
  gtk_widget_class_bind_template_child (widget_class, QlVerdictView, learn_button);
  gtk_widget_class_bind_template_child (widget_class, QlVerdictView, detail);
  gtk_widget_class_bind_template_child (widget_class, QlVerdictView, summary_button);
  gtk_widget_class_bind_template_child (widget_class, QlVerdictView, retry_button);
  gtk_widget_class_bind_template_child (widget_class, QlVerdictView, turning_button);
  gtk_widget_class_bind_template_child (widget_class, QlVerdictView, refute_button);
  gtk_widget_class_bind_template_child (widget_class, QlVerdictView, reveal_button);
  gtk_widget_class_bind_template_child (widget_class, QlVerdictView, back_button);
  gtk_widget_class_bind_template_child (widget_class, QlVerdictView, forward_button);
  gtk_widget_class_bind_template_child (widget_class, QlVerdictView, done_button);
  gtk_widget_class_bind_template_child (widget_class, QlVerdictView, next_button);
}

static void
ql_verdict_view_init (QlVerdictView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ql_verdict_view_show (QlVerdictView *self, QlStudyReview *study_review, gboolean compact)
{
  QlReview *review = ql_study_review_get_review (study_review);
  QlMoveReview *move = ql_study_review_get_move_review (study_review);
  const int first = move == NULL ? ql_study_review_get_lesson (study_review, 0) : -1;

  show_lesson (self->first_lesson, review, first);
  show_lesson (self->second_lesson, review,
               first >= 0 ? ql_study_review_get_lesson (study_review, 1) : -1);
  if (move != NULL)
    say_review (self, move);
  else
    say_summary (self, review);
  say_owner (self, ql_study_review_describe_owner (study_review));
  show (self->heading, first < 0);
  show (self->detail, first < 0 || !compact);
  ql_style_set (self->detail, "dim-label", first >= 0);
  show_tag (self, study_review);
  show_buttons (self, study_review);
}

char *
ql_verdict_view_dup_text (QlVerdictView *self)
{
  const gboolean has_lessons = gtk_widget_get_visible (self->first_lesson);
  char *text = g_strdup (
      gtk_label_get_text (has_lessons ? get_lesson_label (self->first_lesson) : self->verdict));

  if (gtk_widget_get_visible (self->second_lesson))
    ql_label_add_sentence (&text, gtk_label_get_text (get_lesson_label (self->second_lesson)));
  ql_label_add_sentence (&text, gtk_label_get_text (self->detail));
  ql_label_add_sentence (&text, gtk_label_get_text (self->tag));
  return text;
}
