/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/ql-review-summary.h"
#include "model/learn/ql-move-review.h"
#include "model/study/ql-study-document.h"

#define QL_TYPE_STUDY_REVIEW (ql_study_review_get_type ())

/* Reviews the main line of the open study. The review of a saved game is kept. It opens with a
 * summary, and then follows the move in view. Loading another study ends it.
 *
 * Signals:
 *   "changed": the study, anything that a getter gives, or what its objects do, may differ
 *   "failed" (const char *message): a review or a retry could not go on */
G_DECLARE_FINAL_TYPE (QlStudyReview, ql_study_review, QL, STUDY_REVIEW, GObject)

QlStudyReview *ql_study_review_new (QlStudyDocument *document, QlRoster *roster, QlStore *store);

/* All (transfer none) (nullable). Without a move, a finished review shows its summary. */
QlReview *ql_study_review_get_review (QlStudyReview *self);
QlMoveReview *ql_study_review_get_move_review (QlStudyReview *self);
QlWalkthrough *ql_study_review_get_walkthrough (QlStudyReview *self);

/* Whether the board has left the study for a retry or a walkthrough. */
gboolean ql_study_review_is_aside (QlStudyReview *self);

/* Whether the main line has moves, and differs from the one that is or was being reviewed. */
gboolean ql_study_review_can_start (QlStudyReview *self);
void ql_study_review_start (QlStudyReview *self);
void ql_study_review_end (QlStudyReview *self);

/* How many of the review's moves are on the board, or -1 in a variation. */
int ql_study_review_get_ply (QlStudyReview *self);
void ql_study_review_go_to_ply (QlStudyReview *self, int ply);

void ql_study_review_show_summary (QlStudyReview *self);

/* The index of the error that is the user's first or second lesson, for a @rank of 0 or 1; or -1.
 */
int ql_study_review_get_lesson (QlStudyReview *self, int rank);

/* "White’s move, not yours", while the review speaks of a move of the user's opponent; or NULL. */
const char *ql_study_review_describe_owner (QlStudyReview *self);

/* The index of the user's next error, or of anyone's if the user has made none; else -1. */
int ql_study_review_find_next_error (QlStudyReview *self);

/* Goes there, and retries it if the last one was being retried. */
void ql_study_review_go_to_next_error (QlStudyReview *self);

/* For an error that has led here or, from the summary, for the first lesson. */
gboolean ql_study_review_can_retry (QlStudyReview *self);
void ql_study_review_start_retry (QlStudyReview *self);

/* Adds the marks of the move in view, or of the summary's lessons. */
void ql_study_review_mark (QlStudyReview *self, QlMarks *marks);
