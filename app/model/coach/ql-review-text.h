/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words and the marks of a review. Texts are translated and plain, and end in no
 * full stop. What they say of a shape comes from ql-move-explanation.h or ql-diagnosis.h, so it is
 * true of the board.
 */

#pragma once

#include "model/coach/ql-analysis-text.h"
#include "model/coach/ql-diagnosis.h"
#include "model/coach/ql-review-summary.h"

/* "Mistake", and "?" */
const char *ql_review_text_name_grade (QlGrade grade);
const char *ql_review_text_get_glyph (QlGrade grade);
QlTone ql_review_text_get_tone (QlGrade grade);

/* "K7 is a mistake" */
char *ql_review_text_judge_move (const QlReviewedMove *move);

/* What is wrong with an error, or else what the move does by its shapes alone. */
char *ql_review_text_explain_move (const QlReviewedMove *move);

/* What the first move of @line does, and the win that follows, if any does. */
char *ql_review_text_explain_line (const QlMoveExplanation *explanation, const QlScoredLine *line);

/* "J6 was best" */
char *ql_review_text_name_best (const QlScoredLine *best);

/* "Move 7 ignored an open three: block it before it becomes an open four", for an error's index. */
char *ql_review_text_describe_lesson (QlReview *review, int index);

/* "Black: 1 mistake, 2 blunders" */
char *ql_review_text_sum_up (QlReview *review, QlColor color);

/* For the position after the move. */
void ql_review_text_mark_move (QlMarks *marks, const QlReviewedMove *move);
void ql_review_text_mark_grade (QlMarks *marks, QlPoint point, QlGrade grade);

/* Numbers the stone that a lesson speaks of. */
void ql_review_text_mark_lesson (QlMarks *marks, QlReview *review, int index);
