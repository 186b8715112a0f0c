/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Judges the moves of a lesson. */

#pragma once

#include "model/learn/ql-lesson.h"

/* It borrows @step, which has to outlive the exercise's threads. */
QlProblem ql_lesson_judge_make_problem (const QlLessonStep *step);

/* Whether @point is one of the moves of @line. */
gboolean ql_lesson_line_has (const QlScoredLine *line, QlPoint point);
