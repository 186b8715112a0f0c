/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/ql-move-explanation.h"
#include "model/coach/ql-review.h"
#include "model/coach/ql-walkthrough.h"
#include "model/learn/ql-exercise.h"

#define QL_TYPE_MOVE_REVIEW (ql_move_review_get_type ())

/* One move of a finished review, while it is in view. An error can be tried again, and its
 * punishment or the better move can be walked through, also in the middle of a retry.
 *
 * Signal: "changed": anything that a getter gives, or that its objects do, may differ. */
G_DECLARE_FINAL_TYPE (QlMoveReview, ql_move_review, QL, MOVE_REVIEW, GObject)

QlMoveReview *ql_move_review_new (QlReview *review, int index);

/* Whether the game's move is an error. */
gboolean ql_move_review_is_error (QlMoveReview *self);

/* The move that is spoken of: the latest try, or else the game's. */
const QlReviewedMove *ql_move_review_get_move (QlMoveReview *self);

/* Why the best move is played while that is shown, and else why a move that is no error is. It is
 * the reason that a hint gives. NULL for an error, and for a moment while a solver is asked. */
const QlMoveExplanation *ql_move_review_get_explanation (QlMoveReview *self);

/* Both (transfer none) (nullable). */
QlExercise *ql_move_review_get_retry (QlMoveReview *self);
QlWalkthrough *ql_move_review_get_walkthrough (QlMoveReview *self);
gboolean ql_move_review_shows_best (QlMoveReview *self);

/* These are for an error. */
gboolean ql_move_review_start_retry (QlMoveReview *self, GError **error);
gboolean ql_move_review_has_refutation (QlMoveReview *self);
void ql_move_review_show_refutation (QlMoveReview *self);
void ql_move_review_show_best (QlMoveReview *self);

/* Ends the walkthrough, or else the retry. */
void ql_move_review_go_back (QlMoveReview *self);

/* What the board shows of a walkthrough or a retry; NULL if there is neither. */
QlPosition *ql_move_review_get_position (QlMoveReview *self);

/* In the position that the board shows. */
double ql_move_review_get_black_chance (QlMoveReview *self);
void ql_move_review_mark (QlMoveReview *self, QlMarks *marks);

/* For a retry that waits for a move. */
gboolean ql_move_review_can_play (QlMoveReview *self);
gboolean ql_move_review_play (QlMoveReview *self, QlPoint point, GError **error);
