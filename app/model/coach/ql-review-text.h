/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words and the marks for analyses and reviews. Texts are translated and plain, and end in no
 * full stop. What they say of a shape comes from ql-move-explanation.h, so it is true of the board.
 */

#pragma once

#include "model/analysis/ql-analysis.h"
#include "model/base/ql-marks.h"
#include "model/coach/ql-retry.h"

/* "Mistake", and "?" */
const char *ql_review_text_name_grade (QlGrade grade);
const char *ql_review_text_get_glyph (QlGrade grade);
QlTone ql_review_text_get_tone (QlGrade grade);

/* For the line of @rank, from 0, in an analysis. */
QlTone ql_review_text_get_line_tone (const QlScoredLine *line, int rank);

/* The same, or "#7" for a win in so many moves and "#−7" for a loss. */
char *ql_review_text_format_prospect (const QlScoredLine *line);

/* "Black 62%" */
char *ql_review_text_describe_chance (QlColor color, double chance);

/* The same, or "White wins in 7", for a line that @color starts. */
char *ql_review_text_describe_prospect (const QlScoredLine *line, QlColor color);

/* "H8 I9 J10" */
char *ql_review_text_list_moves (const QlScoredLine *line);

/* "K7 is a mistake" */
char *ql_review_text_judge_move (const QlReviewedMove *move);

/* What the move does, and what it costs. It does not give the better move away. */
char *ql_review_text_explain_move (const QlReviewedMove *move);

/* "J6 was best", and why. */
char *ql_review_text_name_best (const QlReviewedMove *move);
char *ql_review_text_explain_best (const QlReviewedMove *move);

/* "Black: 1 mistake, 2 blunders" */
char *ql_review_text_sum_up (QlReview *review, QlColor color);

/* The candidates and book moves or, unless @previewed is negative, that line as ghosts. */
void ql_review_text_mark_analysis (QlMarks *marks, QlAnalysis *analysis, int previewed);

/* For the position after the move. */
void ql_review_text_mark_move (QlMarks *marks, const QlReviewedMove *move);
void ql_review_text_mark_retry (QlMarks *marks, QlRetry *retry);
