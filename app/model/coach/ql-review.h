/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/analysis/ql-analyzer.h"
#include "model/coach/ql-reviewed-move.h"

#define QL_TYPE_REVIEW (ql_review_get_type ())

/* Grades the moves of a main line, on as many threads as there are processors for. It starts at
 * once, works through the default main context, and is cancelled by its last unref.
 *
 * Signal: "changed": it has got further, has finished or has failed. */
G_DECLARE_FINAL_TYPE (QlReview, ql_review, QL, REVIEW, GObject)

/* @record is not kept. The limits of @player hold for each move. Unless one is of time, the same
 * game gets the same review. */
QlReview *ql_review_new (QlRoster *roster,
                         const QlPlayerSpec *player,
                         const QlRecord *record,
                         GError **error);

/* Finishes at once with the verdicts of an earlier review. @moves are copies of this review's own,
 * with their lines, grades and causes filled in. */
void ql_review_restore (QlReview *self, const QlReviewedMove *moves);

/* One that judges positions like @position as the review does. */
QlAnalyzer *ql_review_create_analyzer (QlReview *self, const QlPosition *position, GError **error);
const char *ql_review_get_engine_id (QlReview *self);

/* From 0 to 1. */
double ql_review_get_progress (QlReview *self);
gboolean ql_review_is_finished (QlReview *self);

/* Why it will never finish, or NULL. */
const GError *ql_review_get_error (QlReview *self);

int ql_review_get_n_moves (QlReview *self);
const QlReviewedMove *ql_review_get_move (QlReview *self, int index);

/* The index of the move at @node, or -1. */
int ql_review_find (QlReview *self, QlNode node);

/* After @ply moves. Before the review is finished, a first estimate; or negative, if there is none.
 */
double ql_review_get_black_chance (QlReview *self, int ply);
