/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is said and marked in a puzzle. Texts are translated, and are no markup. */

#pragma once

#include "model/base/ql-marks.h"
#include "model/learn/ql-attempt.h"

/* "Four-Three" */
const char *ql_label_chapter (QlChapter chapter);

/* "Black to win in 3", "White to defend" or "Solved"; or @briefly, "Win in 3" and "Defend" */
char *ql_label_attempt (const QlAttemptView *view, gboolean briefly);

/* A sentence or two on the last move, the aid or the task. */
char *ql_label_attempt_remark (const QlAttemptView *view);

QlMarks *ql_attempt_dup_marks (const QlAttemptView *view);

/* The point that a hint gives, or QL_POINT_NONE. */
QlPoint ql_attempt_get_hint (const QlAttemptView *view);
