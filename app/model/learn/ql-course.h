/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/ql-lesson.h"
#include "model/settings/ql-store.h"

#define QL_TYPE_COURSE (ql_course_get_type ())

#define QL_MAX_STARS 3

/* How far the player has come in the lessons, which lessons.ini keeps.
 *
 * Signal: "changed": the progress has been read, or has grown. */
G_DECLARE_FINAL_TYPE (QlCourse, ql_course, QL, COURSE, GObject)

QlCourse *ql_course_new (QlStore *store);

/* Starts reading the progress, unless that has been done. Until then no lesson counts as done. */
void ql_course_refresh (QlCourse *self);
gboolean ql_course_is_loaded (QlCourse *self);

/* The most that @lesson has been finished with, or 0 if it is not done. */
int ql_course_get_stars (QlCourse *self, const QlLesson *lesson);

/* Stores that @lesson is done. The progress has to be loaded. */
void ql_course_finish (QlCourse *self, const QlLesson *lesson, int stars);

guint ql_course_count_done (QlCourse *self);
guint ql_course_count_lessons (QlCourse *self);

/* As ql_lessons_find(). For any other @topic, such as "", it is the first lesson that is not done,
 * or else the very first. */
const QlLesson *ql_course_find (QlCourse *self, const char *topic);
