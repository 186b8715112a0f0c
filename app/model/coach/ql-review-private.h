/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/ql-review.h"

/* A move, and what the searches have said of it. */
typedef struct
{
  QlReviewedMove reviewed;
  QlPosition *after;
  gboolean leads_on;   /* whether the next move starts from @after */
  gboolean is_excused; /* by the book, or by an opening rule that may have left no choice */

  QlScoredLine first; /* the best line before the move */
  QlScoredLine other; /* the best without it, at a second look */
  QlScoredLine end;   /* the move's own line, unless it leads on */
  gboolean looked_twice;

  QlScoredLine worth; /* of the position before the move, all things considered */
} QlReviewStep;

struct _QlReview
{
  GObject parent_instance;

  GArray *steps; /* QlReviewStep */
  gboolean finished;
  GError *error;

  GCancellable *cancellable;
  GPtrArray *idle; /* the QlAppraisers that have no question */
  GArray *queue;   /* the questions of this round */
  guint n_asked;
  guint n_answered;
  int round;
  int n_looks_left;
};

static inline QlReviewStep *
ql_review_get_step (QlReview *self, int index)
{
  return &g_array_index (self->steps, QlReviewStep, index);
}

/* Works out every move's lines and grade from what the searches have said. */
void ql_review_settle (QlReview *self);

/* How much a second look at a settled move matters; 0 if it needs none. */
double ql_review_step_get_doubt (const QlReviewStep *step);
