/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The moves of a game under review, and the grades that follow from what searches say of them. */

#pragma once

#include "model/coach/ql-reviewed-move.h"

typedef struct
{
  QlReviewedMove reviewed;
  QlPosition *after;
  gboolean leads_on;   /* whether the next move starts from @after */
  gboolean is_excused; /* by the book, or by an opening rule that may have left no choice */

  /* What the searches have found. */
  QlScoredLine first;       /* the best line before the move */
  QlScoredLine alternative; /* the best without the move, by a second search */
  QlScoredLine own;         /* the move's own line, unless it leads on */
  gboolean searched_twice;

  QlScoredLine value; /* of the position before the move, given the searches of later ones too */
} QlReviewStep;

/* A QlReviewStep for each move of the main line. Fails if that is illegal or too long. */
GArray *ql_review_steps_new (const QlRecord *record, GError **error);

/* Works out every move's lines and grade from what the searches have found. */
void ql_review_steps_grade (GArray *steps);

/* How much a second search for a graded move matters; 0 if it needs none. */
double ql_review_step_get_doubt (const QlReviewStep *step);
