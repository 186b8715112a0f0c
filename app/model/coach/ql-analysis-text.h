/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words and the marks for winning chances and lines of play. Texts are translated and plain. */

#pragma once

#include "model/analysis/ql-analysis.h"
#include "model/base/ql-marks.h"

/* For the line of @rank, from 0, in an analysis. */
QlTone ql_analysis_text_get_tone (const QlScoredLine *line, int rank);

/* "62%" */
char *ql_analysis_text_format_chance (double chance);

/* The same, or "#7" for a win in so many moves and "#−7" for a loss. */
char *ql_analysis_text_format_score (const QlScoredLine *line);

/* "Black 62%" */
char *ql_analysis_text_describe_chance (QlColor color, double chance);

/* The same, or "White wins in 7", for a line that @color starts. */
char *ql_analysis_text_describe_score (const QlScoredLine *line, QlColor color);

/* "H8 I9 J10" */
char *ql_analysis_text_list_moves (const QlScoredLine *line);

/* Shows @line, which @color starts, as numbered ghost stones. */
void ql_analysis_text_mark_line (QlMarks *marks, const QlScoredLine *line, QlColor color);

/* Shows the first move of @line as the choice of @rank, from 0. */
void
ql_analysis_text_mark_candidate (QlMarks *marks, const QlScoredLine *line, int rank, QlColor color);

/* The candidates and the book moves. */
void ql_analysis_text_mark (QlMarks *marks, QlAnalysis *analysis);

/* Writes the score of @color's @line on its first move, or with @as_dot puts a dot there. It leaves
 * a point alone that has a text already. */
void ql_analysis_text_mark_kept (QlMarks *marks,
                                 const QlScoredLine *line,
                                 QlColor color,
                                 gboolean as_dot);
