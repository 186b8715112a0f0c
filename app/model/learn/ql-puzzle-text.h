/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is said and marked in a puzzle. Texts are translated, and are no markup. */

#pragma once

#include "model/base/ql-marks.h"
#include "model/learn/ql-exercise.h"
#include "model/learn/ql-puzzle.h"

/* "Four-Three" */
const char *ql_puzzle_text_name_theme (QlPuzzleTheme theme);

/* A sentence or two on what the theme asks. */
const char *ql_puzzle_text_describe_theme (QlPuzzleTheme theme);

/* "Black to win in 3", "White to defend" or "Solved"; or @briefly, "Win in 3" and "Defend" */
char *ql_puzzle_text_dup_title (const QlExerciseView *view, gboolean briefly);

/* "Renju · Difficulty 500"; or @briefly, one of the two */
char *ql_puzzle_text_dup_subtitle (const QlPuzzle *puzzle, gboolean briefly);

/* "Chains of Fours · Mind the Gap" */
char *ql_puzzle_text_dup_themes (const QlPuzzle *puzzle);

/* A sentence or two on the last move, the aid or the task. */
char *ql_puzzle_text_dup_remark (const QlExerciseView *view, QlPuzzleTheme task);

/* The themes of a solved puzzle, and when a failed one comes back; or an empty text. @n_days is as
 * ql_puzzle_book_count_days_to_wait() gives it. */
char *ql_puzzle_text_dup_note (const QlExerciseView *view, const QlPuzzle *puzzle, int n_days);

QlMarks *ql_puzzle_text_dup_marks (const QlExerciseView *view);

/* The point that a hint gives, or QL_POINT_NONE. */
QlPoint ql_puzzle_text_get_hint (const QlExerciseView *view);
