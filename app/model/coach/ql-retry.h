/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/ql-review.h"

typedef enum
{
  QL_RETRY_ASKING,
  QL_RETRY_CHECKING,
  QL_RETRY_FAILED, /* and asking again */
  QL_RETRY_SOLVED,
  QL_RETRY_REVEALED,
} QlRetryState;

#define QL_TYPE_RETRY (ql_retry_get_type ())

/* Another go at a move that a review has found fault with. It accepts any move that the review
 * would not have. Its last unref cancels a check.
 *
 * Signal: "changed" */
G_DECLARE_FINAL_TYPE (QlRetry, ql_retry, QL, RETRY, GObject)

/* @move is copied. */
QlRetry *ql_retry_new (QlAnalyzer *analyzer, const QlReviewedMove *move);

QlRetryState ql_retry_get_state (QlRetry *self);
const QlReviewedMove *ql_retry_get_original (QlRetry *self);

/* The last move tried, graded once it is checked; NULL before the first. */
const QlReviewedMove *ql_retry_get_attempt (QlRetry *self);

/* Why the last move could not be checked, or NULL. */
const GError *ql_retry_get_error (QlRetry *self);

/* (transfer none): that before the move, until a good one has been played on it. */
QlPosition *ql_retry_get_position (QlRetry *self);

/* @point must be empty. It takes the place of a move that is being checked. */
gboolean ql_retry_can_play (QlRetry *self);
void ql_retry_play (QlRetry *self, QlPoint point);

void ql_retry_reveal (QlRetry *self);
