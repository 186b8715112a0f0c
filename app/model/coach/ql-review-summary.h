/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a finished review says of the game as a whole. A @color of %QL_COLOR_NONE stands for both.
 */

#pragma once

#include "model/coach/ql-review.h"

#define QL_MAX_REVIEW_LESSONS 2

/* The index of the error that decided the game, or -1. It is the last mistake by the side that ends
 * up worse, while it still had a third of the chances; failing that, its costliest. */
int ql_review_get_turning_point (QlReview *self);

int ql_review_count (QlReview *self, QlColor color, QlGrade grade);

/* The first error after the move @index, going round to the start; -1 if there is none. */
int ql_review_find_next_error (QlReview *self, QlColor color, int index);

/* Gives how many errors there is most to learn from, and their indices. They have different causes,
 * and one that a person can see comes first. */
int ql_review_find_lessons (QlReview *self, QlColor color, int lessons[QL_MAX_REVIEW_LESSONS]);
