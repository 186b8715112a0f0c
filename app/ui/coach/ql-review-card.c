/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ql-review-card.h"

#include "model/coach/ql-analysis-text.h"
#include "ui/coach/ql-graph.h"
#include "ui/coach/ql-verdict-view.h"

struct _QlReviewCard
{
  GtkBox parent_instance;

  GtkWidget *header;
  GtkLabel *chance;
  QlGraph *graph;
  GtkStack *pages;
  GtkProgressBar *progress;
  QlVerdictView *verdict_view;

  QlStudyReview *study_review;
  gboolean compact;
};

G_DEFINE_FINAL_TYPE (QlReviewCard, ql_review_card, GTK_TYPE_BOX)

static void
update (QlReviewCard *self)
{
  QlReview *review =
      self->study_review != NULL ? ql_study_review_get_review (self->study_review) : NULL;
  g_autofree char *chance = NULL;
  QlMoveReview *move;
  double black;

  gtk_widget_set_visible (self->header, review != NULL && !self->compact);
  gtk_widget_set_visible (GTK_WIDGET (self->graph), review != NULL);
  gtk_stack_set_visible_child_name (self->pages, review == NULL                   ? "idle"
                                                 : ql_review_is_finished (review) ? "finished"
                                                                                  : "working");
  if (review == NULL)
    return;

  move = ql_study_review_get_move_review (self->study_review);
  black = move != NULL
              ? ql_move_review_get_black_chance (move)
              : ql_review_get_black_chance (review, ql_study_review_get_ply (self->study_review));
  chance = black >= 0 ? ql_analysis_text_describe_chance (QL_COLOR_BLACK, black) : g_strdup ("");
  gtk_label_set_text (self->chance, chance);
  gtk_progress_bar_set_fraction (self->progress, ql_review_get_progress (review));
  if (ql_review_is_finished (review))
    ql_verdict_view_show (self->verdict_view, self->study_review, self->compact);
}

static void
ql_review_card_dispose (GObject *object)
{
  g_clear_object (&QL_REVIEW_CARD (object)->study_review);

  G_OBJECT_CLASS (ql_review_card_parent_class)->dispose (object);
}

static void
ql_review_card_class_init (QlReviewCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_review_card_dispose;

  g_type_ensure (QL_TYPE_GRAPH);
  g_type_ensure (QL_TYPE_VERDICT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/coach/ql-review-card.ui");
  gtk_widget_class_bind_template_child (widget_class, QlReviewCard, header);
  gtk_widget_class_bind_template_child (widget_class, QlReviewCard, chance);
  gtk_widget_class_bind_template_child (widget_class, QlReviewCard, graph);
  gtk_widget_class_bind_template_child (widget_class, QlReviewCard, pages);
  gtk_widget_class_bind_template_child (widget_class, QlReviewCard, progress);
  gtk_widget_class_bind_template_child (widget_class, QlReviewCard, verdict_view);
}

static void
ql_review_card_init (QlReviewCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ql_review_card_bind (QlReviewCard *self, QlStudyReview *study_review)
{
  g_return_if_fail (QL_IS_REVIEW_CARD (self) && self->study_review == NULL);

  self->study_review = g_object_ref (study_review);
  ql_graph_bind (self->graph, study_review);
  g_signal_connect_object (study_review, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

void
ql_review_card_set_compact (QlReviewCard *self, gboolean compact)
{
  g_return_if_fail (QL_IS_REVIEW_CARD (self));

  self->compact = compact;
  gtk_box_reorder_child_after (GTK_BOX (self), GTK_WIDGET (self->graph),
                               compact ? GTK_WIDGET (self->pages) : self->header);
  update (self);
}

char *
ql_review_card_dup_remark (QlReviewCard *self)
{
  g_return_val_if_fail (QL_IS_REVIEW_CARD (self), NULL);

  if (!g_str_equal (gtk_stack_get_visible_child_name (self->pages), "finished"))
    return NULL;
  return ql_verdict_view_dup_text (self->verdict_view);
}
