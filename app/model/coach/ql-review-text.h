/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words and the marks of a review. Texts are translated and plain, and end in no
 * full stop. What they say of a shape comes from ql-move-explanation.h, so it is true of the board.
 */

#pragma once

#include "model/coach/ql-analysis-text.h"
#include "model/coach/ql-review.h"

/* "Mistake", and "?" */
const char *ql_review_text_name_grade (QlGrade grade);
const char *ql_review_text_get_glyph (QlGrade grade);
QlTone ql_review_text_get_tone (QlGrade grade);

/* "K7 is a mistake" */
char *ql_review_text_judge_move (const QlReviewedMove *move);

/* What the move does, and what it costs. It does not give the better move away. */
char *ql_review_text_explain_move (const QlReviewedMove *move);

/* "J6 was best", and why. */
char *ql_review_text_name_best (const QlReviewedMove *move);
char *ql_review_text_explain_best (const QlReviewedMove *move);

/* "Black: 1 mistake, 2 blunders" */
char *ql_review_text_sum_up (QlReview *review, QlColor color);

/* For the position after the move. */
void ql_review_text_mark_move (QlMarks *marks, const QlReviewedMove *move);
void ql_review_text_mark_grade (QlMarks *marks, QlPoint point, QlGrade grade);
