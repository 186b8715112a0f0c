/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/ql-reviewed-move.h"
#include "model/roster/ql-roster.h"

#define QL_TYPE_REVIEW (ql_review_get_type ())

/* Grades the moves of a main line, on as many threads as there are processors for. It starts at
 * once, works through the default main context, and is cancelled by its last unref.
 *
 * Signal: "changed": it has got further, has finished or has failed. */
G_DECLARE_FINAL_TYPE (QlReview, ql_review, QL, REVIEW, GObject)

/* @record is not kept. The limits of @player hold for each move. */
QlReview *ql_review_new (QlRoster *roster,
                         const QlPlayerSpec *player,
                         const QlRecord *record,
                         GError **error);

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

/* The rest is for a finished review. A @color of %QL_COLOR_NONE stands for both. */

/* The index of the error that decided the game, or -1. It is the last mistake by the side that ends
 * up worse, while it still had a third of the chances; failing that, its costliest. */
int ql_review_get_turning_point (QlReview *self);

int ql_review_count (QlReview *self, QlColor color, QlGrade grade);

/* The first error after the move @index, going round to the start; -1 if there is none. */
int ql_review_find_next_error (QlReview *self, QlColor color, int index);
