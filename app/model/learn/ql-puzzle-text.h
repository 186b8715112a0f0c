/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is said and marked in a puzzle. Texts are translated, and are no markup. */

#pragma once

#include "model/base/ql-marks.h"
#include "model/learn/ql-exercise.h"
#include "model/learn/ql-puzzle.h"

/* "Four-Three" */
const char *ql_puzzle_text_name_chapter (QlChapter chapter);

/* "Black to win in 3", "White to defend" or "Solved"; or @briefly, "Win in 3" and "Defend" */
char *ql_puzzle_text_dup_title (const QlExerciseView *view, gboolean briefly);

/* A sentence or two on the last move, the aid or the task. */
char *ql_puzzle_text_dup_remark (const QlExerciseView *view, QlChapter chapter);

QlMarks *ql_puzzle_text_dup_marks (const QlExerciseView *view);

/* The point that a hint gives, or QL_POINT_NONE. */
QlPoint ql_puzzle_text_get_hint (const QlExerciseView *view);
