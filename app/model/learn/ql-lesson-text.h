/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All that a lesson says and marks, for the view of an exercise whose problem is a step of one.
 * Texts are translated and plain. */

#pragma once

#include "model/base/ql-marks.h"
#include "model/learn/ql-exercise.h"

/* "Black to move", "Well done!" or "Ignored three" */
const char *ql_lesson_text_get_verdict (const QlExerciseView *view);

/* The task, or what the last move has done, in whole sentences. */
char *ql_lesson_text_dup_remark (const QlExerciseView *view);

QlMarks *ql_lesson_text_dup_marks (const QlExerciseView *view);

/* The move that the player is shown, or QL_POINT_NONE. */
QlPoint ql_lesson_text_get_hint (const QlExerciseView *view);
