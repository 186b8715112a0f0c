/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Try Again: an exercise that asks for a better move than one that a review has found fault with.
 * It accepts any move that the review would not have called an error. */

#pragma once

#include "model/base/ql-marks.h"
#include "model/coach/ql-reviewed-move.h"
#include "model/learn/ql-exercise.h"

/* It borrows the position of @move, and needs an analyzer with an engine. */
QlProblem ql_review_judge_make_problem (const QlReviewedMove *move);

/* The move that has just been judged, as a review has it. */
QlReviewedMove ql_review_judge_get_attempt (const QlExerciseView *view);

/* For the position of an unsolved problem. @move is the wrong try, or else the game's. */
void ql_review_judge_mark (QlMarks *marks, const QlExerciseView *view, const QlReviewedMove *move);
