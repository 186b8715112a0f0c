/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/analysis/ql-tools.h"
#include "model/base/ql-marks.h"
#include "model/coach/ql-kept-analysis.h"
#include "model/coach/ql-review-summary.h"
#include "model/learn/ql-move-review.h"
#include "model/study/ql-study-document.h"

#define QL_TYPE_STUDY_ANALYSIS (ql_study_analysis_get_type ())

/* The engine's side of the Study page: analyses the position in view, and reviews the main line.
 * The review of a saved game is kept. It opens with a summary, and then follows the move in view.
 * Loading another study ends it.
 *
 * Signals:
 *   "changed": anything that a getter gives, or that its objects do, may differ
 *   "failed" (const char *message): a review or a retry could not go on
 *
 * Property: "analysing" (gboolean), off at first */
G_DECLARE_FINAL_TYPE (QlStudyAnalysis, ql_study_analysis, QL, STUDY_ANALYSIS, GObject)

QlStudyAnalysis *ql_study_analysis_new (QlStudyDocument *document,
                                        QlRoster *roster,
                                        QlStore *store,
                                        QlDatabase *database);

/* The analysis rests while nobody watches it, and during a review, a retry or a walkthrough. */
void ql_study_analysis_set_watched (QlStudyAnalysis *self, gboolean watched);

/* All (transfer none). The last three may be NULL. Without a move, a finished review shows its
 * summary. */
QlStudy *ql_study_analysis_get_study (QlStudyAnalysis *self);
QlAnalysis *ql_study_analysis_get_analysis (QlStudyAnalysis *self);
QlTools *ql_study_analysis_get_tools (QlStudyAnalysis *self);
QlKeptAnalysis *ql_study_analysis_get_kept (QlStudyAnalysis *self);
QlReview *ql_study_analysis_get_review (QlStudyAnalysis *self);
QlMoveReview *ql_study_analysis_get_move_review (QlStudyAnalysis *self);
QlWalkthrough *ql_study_analysis_get_walkthrough (QlStudyAnalysis *self);

/* Whether the board has left the study for a retry or a walkthrough. */
gboolean ql_study_analysis_is_aside (QlStudyAnalysis *self);

/* Which of the tools' lines the board shows; negative for none. It ends with the position. */
int ql_study_analysis_get_preview (QlStudyAnalysis *self);
void ql_study_analysis_set_preview (QlStudyAnalysis *self, int line);

/* Whether the main line has moves, and differs from the one that is or was being reviewed. */
gboolean ql_study_analysis_can_review (QlStudyAnalysis *self);
void ql_study_analysis_start_review (QlStudyAnalysis *self);
void ql_study_analysis_end_review (QlStudyAnalysis *self);

/* How many of the review's moves are on the board, or -1 in a variation. */
int ql_study_analysis_get_ply (QlStudyAnalysis *self);
void ql_study_analysis_go_to_ply (QlStudyAnalysis *self, int ply);

void ql_study_analysis_show_summary (QlStudyAnalysis *self);

/* The index of the error that is the user's first or second lesson, for a @rank of 0 or 1; or -1.
 */
int ql_study_analysis_get_lesson (QlStudyAnalysis *self, int rank);

/* "White’s move, not yours", while the review speaks of a move of the user's opponent; or NULL. */
const char *ql_study_analysis_describe_owner (QlStudyAnalysis *self);

/* The index of the user's next error, or of anyone's if the user has made none; else -1. */
int ql_study_analysis_find_next_error (QlStudyAnalysis *self);

/* Goes there, and retries it if the last one was being retried. */
void ql_study_analysis_go_to_next_error (QlStudyAnalysis *self);

/* For an error that has led here or, from the summary, for the first lesson. */
gboolean ql_study_analysis_can_retry (QlStudyAnalysis *self);
void ql_study_analysis_start_retry (QlStudyAnalysis *self);

/* The board is the study's, unless it is aside. Playing takes an empty point, and
 * refuses a Renju foul with the reason. A tool that takes points gets it in place of the study. */
QlPosition *ql_study_analysis_get_position (QlStudyAnalysis *self);
gboolean ql_study_analysis_can_play (QlStudyAnalysis *self);
gboolean ql_study_analysis_play (QlStudyAnalysis *self, QlPoint point, GError **error);
QlMarks *ql_study_analysis_dup_marks (QlStudyAnalysis *self);
