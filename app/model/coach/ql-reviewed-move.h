/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/analysis/ql-scored-line.h"
#include "records/tree/ql-record.h"

typedef struct
{
  QlNode node;
  QlMove move;
  QlPosition *before;

  /* Both for the mover, once the review is finished. Where no move is better, they are the same. */
  QlScoredLine played;
  QlScoredLine best;
  QlGrade grade;
} QlReviewedMove;

/* Whether the opponent has a proved win after the move, and had none before. */
static inline gboolean
ql_reviewed_move_allows_win (const QlReviewedMove *self)
{
  return self->played.mate < 0 && self->best.mate >= 0 && ql_grade_is_error (self->grade);
}
