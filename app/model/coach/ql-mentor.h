/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-analysis.h"
#include "ql-marks.h"
#include "ql-retry.h"
#include "ql-study-keeper.h"

#define QL_TYPE_MENTOR (ql_mentor_get_type ())

/* Stands beside the study: analyses the position in view, reviews the main line, and lets the user
 * try its errors again. Going elsewhere in the study ends a retry, and loading another ends all.
 *
 * Signals:
 *   "changed": anything that a getter gives, or that its objects do, may differ
 *   "reviewed": a review has just finished
 *   "failed" (const char *message): a review or a retry could not go on
 *
 * Property: "analysing" (gboolean), off at first */
G_DECLARE_FINAL_TYPE (QlMentor, ql_mentor, QL, MENTOR, GObject)

QlMentor *ql_mentor_new (QlStudyKeeper *keeper, QlRoster *roster, GSettings *settings);

/* The analysis rests while nobody watches it, and during a review or a retry. */
void ql_mentor_set_watched (QlMentor *self, gboolean watched);

/* All (transfer none). The last two may be NULL. */
QlStudy *ql_mentor_get_study (QlMentor *self);
QlAnalysis *ql_mentor_get_analysis (QlMentor *self);
QlReview *ql_mentor_get_review (QlMentor *self);
QlRetry *ql_mentor_get_retry (QlMentor *self);

/* Which of the analysis's lines the board shows; negative for none. It ends with the position. */
int ql_mentor_get_preview (QlMentor *self);
void ql_mentor_set_preview (QlMentor *self, int line);

/* Whether the main line has moves, and differs from the one that is or was being reviewed. */
gboolean ql_mentor_can_review (QlMentor *self);
void ql_mentor_start_review (QlMentor *self);
void ql_mentor_end_review (QlMentor *self);

/* How many of the review's moves are on the board, or -1 in a variation. */
int ql_mentor_get_ply (QlMentor *self);
void ql_mentor_go_to_ply (QlMentor *self, int ply);

/* The move that has led here, if a finished review has graded it; else NULL. */
const QlReviewedMove *ql_mentor_get_move (QlMentor *self);

/* The index of the user's next error, or of anyone's if the user has made none; else -1. */
int ql_mentor_find_next_error (QlMentor *self);

/* Goes there, and retries it if the last one was being retried. */
void ql_mentor_go_to_next_error (QlMentor *self);

/* For an error that has led here. */
void ql_mentor_start_retry (QlMentor *self);
void ql_mentor_end_retry (QlMentor *self);

/* For the retry's position during one, and else for the study's. */
QlMarks *ql_mentor_dup_marks (QlMentor *self);
