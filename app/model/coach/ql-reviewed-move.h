/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/ql-oversight.h"
#include "records/tree/ql-record.h"

typedef struct
{
  QlNode node;
  QlMove move;
  QlPosition *before;
  QlCause oversight; /* as ql_oversight_find() gives it */

  /* Both for the mover, once the review is finished. Where no move is better, they are the same. */
  QlScoredLine played;
  QlScoredLine best;
  QlGrade grade;
  QlCause cause; /* QL_CAUSE_NONE unless it is an error */
} QlReviewedMove;

/* Grades @played against @best, which may be no line, and makes @best the better of the two. An
 * oversight is an error even in a lost game, and gets the lines that the rules alone give. */
void ql_reviewed_move_grade (QlReviewedMove *self);

/* Sets the cause of a graded move. */
void ql_reviewed_move_diagnose (QlReviewedMove *self);

/* ql_cause_get_topic() of its cause; NULL if it is no error. */
static inline const char *
ql_reviewed_move_get_topic (const QlReviewedMove *self)
{
  return ql_cause_get_topic (self->cause, ql_scored_line_count_winning_moves (&self->best));
}

/* How the opponent punishes an error; no line if it is no error, or still wins. */
QlScoredLine ql_reviewed_move_get_refutation (const QlReviewedMove *self);

/* Whether the opponent has a proved win after the move, and had none before. */
static inline gboolean
ql_reviewed_move_allows_win (const QlReviewedMove *self)
{
  return self->played.mate < 0 && self->best.mate >= 0 && ql_grade_is_error (self->grade);
}
