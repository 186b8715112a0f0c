/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/learn/ql-study-review.h"

#define QL_TYPE_REVIEW_CARD (ql_review_card_get_type ())

/* The graph of a review, and what it says of the move in view or of a retry. Its buttons run the
 * "review.*" actions of ql-review-actions.h. */
G_DECLARE_FINAL_TYPE (QlReviewCard, ql_review_card, QL, REVIEW_CARD, GtkBox)

void ql_review_card_bind (QlReviewCard *self, QlStudyReview *study_review);

/* A compact card has no header. Its graph comes last, so that the buttons stay in view. */
void ql_review_card_set_compact (QlReviewCard *self, gboolean compact);

/* What it says now, for a screen reader; NULL if that is nothing yet. */
char *ql_review_card_dup_remark (QlReviewCard *self);
