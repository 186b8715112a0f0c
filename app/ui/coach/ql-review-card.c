/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ql-review-card.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/coach/ql-review-text.h"
#include "model/learn/ql-review-judge.h"
#include "ui/coach/ql-graph.h"
#include "ui/ql-style.h"

struct _QlReviewCard
{
  GtkBox parent_instance;

  GtkWidget *header;
  GtkLabel *chance;
  QlGraph *graph;
  GtkStack *pages;
  GtkProgressBar *progress;
  GtkLabel *glyph;
  GtkLabel *verdict;
  GtkWidget *turning_tag;
  GtkLabel *detail;
  GtkWidget *turning_button;
  GtkWidget *retry_button;
  GtkWidget *reveal_button;
  GtkWidget *done_button;
  GtkWidget *next_button;

  QlStudyAnalysis *study_analysis;
  gboolean compact;
};

G_DEFINE_FINAL_TYPE (QlReviewCard, ql_review_card, GTK_TYPE_BOX)

/* Takes both texts. @glyph may be NULL. */
static void
say (QlReviewCard *self, const char *glyph, QlTone tone, char *verdict, char *detail)
{
  gtk_widget_set_visible (GTK_WIDGET (self->glyph), glyph != NULL);
  gtk_label_set_text (self->glyph, glyph != NULL ? glyph : "");
  ql_style_set_tone (self->glyph, tone);
  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->detail, detail);
  g_free (verdict);
  g_free (detail);
}

static void
show_move (QlReviewCard *self, const QlReviewedMove *move)
{
  say (self, move->best.mate >= 0 ? ql_review_text_get_glyph (move->grade) : NULL,
       ql_review_text_get_tone (move->grade), ql_review_text_judge_move (move),
       ql_review_text_explain_move (move));
}

static void
show_summary (QlReviewCard *self, QlReview *review)
{
  g_autofree char *black = ql_review_text_sum_up (review, QL_COLOR_BLACK);
  g_autofree char *white = ql_review_text_sum_up (review, QL_COLOR_WHITE);
  const int turning_point = ql_review_get_turning_point (review);

  say (self, NULL, QL_TONE_NEUTRAL,
       turning_point >= 0 ? g_strdup_printf (_ ("The turning point is move %d"), turning_point + 1)
                          : g_strdup (_ ("No one move decided the game")),
       g_strjoin ("\n", black, white, NULL));
}

static void
show_question (QlReviewCard *self, const QlReviewedMove *move, const GError *error)
{
  const gboolean black = move->move.color == QL_COLOR_BLACK;
  const char *task =
      move->grade == QL_GRADE_MISSED_WIN
          ? (black ? _ ("Find the win for Black") : _ ("Find the win for White"))
          : (black ? _ ("Find a better move for Black") : _ ("Find a better move for White"));

  say (self, NULL, QL_TONE_NEUTRAL, g_strdup (task),
       error != NULL ? g_strdup (error->message) : ql_review_text_judge_move (move));
}

static void
show_attempt (QlReviewCard *self, const QlReviewedMove *attempt)
{
  char *detail = ql_review_text_explain_move (attempt);

  if (ql_grade_is_error (attempt->grade))
    ql_label_add_sentence (&detail, _ ("Try another move"));
  say (self, ql_review_text_get_glyph (attempt->grade), ql_review_text_get_tone (attempt->grade),
       ql_review_text_judge_move (attempt), detail);
}

static void
show_retry (QlReviewCard *self, const QlExerciseView *view)
{
  const QlReviewedMove attempt = ql_review_judge_get_attempt (view);

  if (view->aid == QL_AID_SOLUTION)
    say (self, ql_review_text_get_glyph (QL_GRADE_BEST), QL_TONE_GOOD,
         ql_review_text_name_best (&attempt), ql_review_text_explain_best (&attempt));
  else if (view->state == QL_EXERCISE_TO_MOVE)
    show_question (self, &attempt, view->error);
  else if (view->state == QL_EXERCISE_JUDGING)
    say (self, NULL, QL_TONE_NEUTRAL, g_strdup (_ ("Checking…")), g_strdup (""));
  else
    show_attempt (self, &attempt);
}

/* A button that goes takes the focus with it, and the page's keys with that. */
static void
show_button (GtkWidget *button, gboolean visible)
{
  if (!visible && gtk_widget_has_focus (button))
    gtk_widget_activate_action (button, "page.focus", NULL);
  gtk_widget_set_visible (button, visible);
}

static void
show_finished (QlReviewCard *self, QlReview *review)
{
  QlExercise *retry = ql_study_analysis_get_retry (self->study_analysis);
  const QlReviewedMove *move = ql_study_analysis_get_move (self->study_analysis);
  const gboolean is_error = move != NULL && ql_grade_is_error (move->grade);
  const gboolean asks = retry != NULL && ql_study_analysis_can_play (self->study_analysis);
  const int ply = ql_study_analysis_get_ply (self->study_analysis);
  const int turning_point = ql_review_get_turning_point (review);

  if (retry != NULL)
    show_retry (self, ql_exercise_get_view (retry));
  else if (is_error || (move != NULL && ply < ql_review_get_n_moves (review)))
    show_move (self, move);
  else
    show_summary (self, review);

  gtk_widget_set_visible (self->turning_tag, retry == NULL && is_error && ply == turning_point + 1);
  show_button (self->turning_button, !is_error);
  show_button (self->retry_button, is_error && retry == NULL);
  show_button (self->reveal_button, is_error && (retry == NULL || asks));
  show_button (self->done_button, retry != NULL);
  show_button (self->next_button, !asks);
  ql_style_set (self->next_button, "suggested-action",
                retry != NULL && ql_study_analysis_find_next_error (self->study_analysis) >= 0);
}

static void
update (QlReviewCard *self)
{
  QlReview *review =
      self->study_analysis != NULL ? ql_study_analysis_get_review (self->study_analysis) : NULL;
  g_autofree char *chance = NULL;
  double black;

  gtk_widget_set_visible (self->header, review != NULL && !self->compact);
  gtk_widget_set_visible (GTK_WIDGET (self->graph), review != NULL);
  gtk_stack_set_visible_child_name (self->pages, review == NULL                   ? "idle"
                                                 : ql_review_is_finished (review) ? "finished"
                                                                                  : "working");
  if (review == NULL)
    return;

  black = ql_review_get_black_chance (review, ql_study_analysis_get_ply (self->study_analysis));
  chance = black >= 0 ? ql_analysis_text_describe_chance (QL_COLOR_BLACK, black) : g_strdup ("");
  gtk_label_set_text (self->chance, chance);
  gtk_progress_bar_set_fraction (self->progress, ql_review_get_progress (review));
  if (ql_review_is_finished (review))
    show_finished (self, review);
}

static void
ql_review_card_dispose (GObject *object)
{
  g_clear_object (&QL_REVIEW_CARD (object)->study_analysis);

  G_OBJECT_CLASS (ql_review_card_parent_class)->dispose (object);
}

static void
ql_review_card_class_init (QlReviewCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_review_card_dispose;

  g_type_ensure (QL_TYPE_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/coach/ql-review-card.ui");
  gtk_widget_class_bind_template_child (widget_class, QlReviewCard, header);
  gtk_widget_class_bind_template_child (widget_class, QlReviewCard, chance);
  gtk_widget_class_bind_template_child (widget_class, QlReviewCard, graph);
  gtk_widget_class_bind_template_child (widget_class, QlReviewCard, pages);
  gtk_widget_class_bind_template_child (widget_class, QlReviewCard, progress);
  gtk_widget_class_bind_template_child (widget_class, QlReviewCard, glyph);
  gtk_widget_class_bind_template_child (widget_class, QlReviewCard, verdict);
  gtk_widget_class_bind_template_child (widget_class, QlReviewCard, turning_tag);
  gtk_widget_class_bind_template_child (widget_class, QlReviewCard, detail);
  gtk_widget_class_bind_template_child (widget_class, QlReviewCard, turning_button);
  gtk_widget_class_bind_template_child (widget_class, QlReviewCard, retry_button);
  gtk_widget_class_bind_template_child (widget_class, QlReviewCard, reveal_button);
  gtk_widget_class_bind_template_child (widget_class, QlReviewCard, done_button);
  gtk_widget_class_bind_template_child (widget_class, QlReviewCard, next_button);
}

static void
ql_review_card_init (QlReviewCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ql_review_card_bind (QlReviewCard *self, QlStudyAnalysis *study_analysis)
{
  g_return_if_fail (QL_IS_REVIEW_CARD (self) && self->study_analysis == NULL);

  self->study_analysis = g_object_ref (study_analysis);
  ql_graph_bind (self->graph, study_analysis);
  g_signal_connect_object (study_analysis, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

void
ql_review_card_set_compact (QlReviewCard *self, gboolean compact)
{
  g_return_if_fail (QL_IS_REVIEW_CARD (self));

  self->compact = compact;
  update (self);
}

char *
ql_review_card_dup_remark (QlReviewCard *self)
{
  char *remark;

  g_return_val_if_fail (QL_IS_REVIEW_CARD (self), NULL);

  if (!g_str_equal (gtk_stack_get_visible_child_name (self->pages), "finished"))
    return NULL;
  remark = g_strdup (gtk_label_get_text (self->verdict));
  ql_label_add_sentence (&remark, gtk_label_get_text (self->detail));
  return remark;
}
