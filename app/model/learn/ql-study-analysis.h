/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/analysis/ql-analysis.h"
#include "model/base/ql-marks.h"
#include "model/coach/ql-review.h"
#include "model/learn/ql-exercise.h"
#include "model/study/ql-study-document.h"

#define QL_TYPE_STUDY_ANALYSIS (ql_study_analysis_get_type ())

/* The engine's side of the Study page: analyses the position in view, reviews the main line, and
 * lets the user try its errors again. Going elsewhere in the study ends a retry, and loading
 * another ends all.
 *
 * Signals:
 *   "changed": anything that a getter gives, or that its objects do, may differ
 *   "reviewed": a review has just finished
 *   "failed" (const char *message): a review or a retry could not go on
 *
 * Property: "analysing" (gboolean), off at first */
G_DECLARE_FINAL_TYPE (QlStudyAnalysis, ql_study_analysis, QL, STUDY_ANALYSIS, GObject)

QlStudyAnalysis *
ql_study_analysis_new (QlStudyDocument *document, QlRoster *roster, GSettings *settings);

/* The analysis rests while nobody watches it, and during a review or a retry. */
void ql_study_analysis_set_watched (QlStudyAnalysis *self, gboolean watched);

/* All (transfer none). The last two may be NULL. */
QlStudy *ql_study_analysis_get_study (QlStudyAnalysis *self);
QlAnalysis *ql_study_analysis_get_analysis (QlStudyAnalysis *self);
QlReview *ql_study_analysis_get_review (QlStudyAnalysis *self);
QlExercise *ql_study_analysis_get_retry (QlStudyAnalysis *self);

/* Which of the analysis's lines the board shows; negative for none. It ends with the position. */
int ql_study_analysis_get_preview (QlStudyAnalysis *self);
void ql_study_analysis_set_preview (QlStudyAnalysis *self, int line);

/* Whether the main line has moves, and differs from the one that is or was being reviewed. */
gboolean ql_study_analysis_can_review (QlStudyAnalysis *self);
void ql_study_analysis_start_review (QlStudyAnalysis *self);
void ql_study_analysis_end_review (QlStudyAnalysis *self);

/* How many of the review's moves are on the board, or -1 in a variation. */
int ql_study_analysis_get_ply (QlStudyAnalysis *self);
void ql_study_analysis_go_to_ply (QlStudyAnalysis *self, int ply);

/* The move that has led here, if a finished review has graded it; else NULL. */
const QlReviewedMove *ql_study_analysis_get_move (QlStudyAnalysis *self);

/* The index of the user's next error, or of anyone's if the user has made none; else -1. */
int ql_study_analysis_find_next_error (QlStudyAnalysis *self);

/* Goes there, and retries it if the last one was being retried. */
void ql_study_analysis_go_to_next_error (QlStudyAnalysis *self);

/* For an error that has led here. */
void ql_study_analysis_start_retry (QlStudyAnalysis *self);
void ql_study_analysis_end_retry (QlStudyAnalysis *self);

/* The board is the retry's during one, and else the study's. Playing takes an empty point, and
 * refuses a Renju foul with the reason. */
QlPosition *ql_study_analysis_get_position (QlStudyAnalysis *self);
gboolean ql_study_analysis_can_play (QlStudyAnalysis *self);
gboolean ql_study_analysis_play (QlStudyAnalysis *self, QlPoint point, GError **error);
QlMarks *ql_study_analysis_dup_marks (QlStudyAnalysis *self);
