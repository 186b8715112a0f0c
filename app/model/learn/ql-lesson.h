/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lessons and their units, as read from the files that docs/developer/lessons.md describes. */

#pragma once

#include "model/learn/ql-lesson-goal.h"

/* One position of a lesson. All texts in this file are translated. */
typedef struct
{
  gboolean is_example; /* the answer is shown, and the player follows it */
  char *text;
  char *success; /* nullable */
  QlPosition *position;
  QlGoals goals;
  QlScoredLine solution;
  QlScoredLine also;    /* the other first moves that are right */
  QlScoredLine threat;  /* the opponent's forced win, if it were the opponent's move */
  QlScoredLine letters; /* the points that are labelled A, B and so on */
} QlLessonStep;

typedef struct
{
  char *id;
  char *unit; /* its title */
  char *title;
  char *summary;
  GStrv causes;  /* the ids of the causes of error that it teaches to avoid */
  GArray *steps; /* of QlLessonStep */
} QlLesson;

/* An error names the group and the key. */
QlLesson *ql_lesson_parse (const char *id, const char *text, GError **error);
void ql_lesson_free (QlLesson *self);

/* (transfer none): the QlLessons of the course, in order. They are read at the first call, and last
 * as long as the program. */
const GPtrArray *ql_lessons_get (void);

/* The lesson with the id @topic, or else the first that teaches the cause with that id, or NULL. */
const QlLesson *ql_lessons_find (const char *topic);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlLesson, ql_lesson_free)
