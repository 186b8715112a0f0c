/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/ql-course.h"

#define QL_TYPE_LESSON_RUN (ql_lesson_run_get_type ())

/* The player's way through a lesson, one exercise after another. When the last is solved, the
 * course is told.
 *
 * Signal: "changed": the lesson, the step or the exercise's view may differ. */
G_DECLARE_FINAL_TYPE (QlLessonRun, ql_lesson_run, QL, LESSON_RUN, GObject)

QlLessonRun *ql_lesson_run_new (QlCourse *course, QlRoster *roster, GSettings *settings);

/* Begins the lesson that ql_course_find() gives for @topic, as soon as the course is loaded. */
void ql_lesson_run_start (QlLessonRun *self, const char *topic);

/* NULL until a lesson has begun. The functions below need one. */
const QlLesson *ql_lesson_run_get_lesson (QlLessonRun *self);

/* (transfer none): for its view, hints and Try Again. Its problem's data is the QlLessonStep. */
QlExercise *ql_lesson_run_get_exercise (QlLessonRun *self);

/* Of the step, from 0. */
guint ql_lesson_run_get_index (QlLessonRun *self);

/* 0 until the last step is solved. Then 3, less one for each task that took a wrong move or a hint,
 * but at least 1. */
int ql_lesson_run_get_stars (QlLessonRun *self);

/* The lesson after this one in the course, or NULL. */
const QlLesson *ql_lesson_run_get_following (QlLessonRun *self);

/* As ql_exercise_play(). */
gboolean ql_lesson_run_play (QlLessonRun *self, QlPoint point, GError **error);

/* Goes on from a solved step that is not the last. */
void ql_lesson_run_advance (QlLessonRun *self);
