/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-lesson-run.h"

#include "model/base/ql-signals.h"
#include "model/learn/ql-lesson-judge.h"

struct _QlLessonRun
{
  GObject parent_instance;

  QlCourse *course;
  QlRoster *roster;
  GSettings *settings;
  QlExercise *exercise;

  char *topic; /* that waits for the course to load, or NULL */
  const QlLesson *lesson;
  guint index;
  int n_slips; /* in the steps before this one */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (QlLessonRun, ql_lesson_run, G_TYPE_OBJECT)

static const QlLessonStep *
get_step (QlLessonRun *self)
{
  return &g_array_index (self->lesson->steps, QlLessonStep, self->index);
}

static int
count_slips (QlLessonRun *self)
{
  return self->n_slips +
         (!get_step (self)->is_example && ql_exercise_get_view (self->exercise)->was_helped);
}

static void
set_problem (QlLessonRun *self)
{
  const QlProblem problem = ql_lesson_judge_make_problem (get_step (self));

  ql_exercise_set_problem (self->exercise, &problem);
}

static void
start_topic (QlLessonRun *self)
{
  g_autofree char *topic = g_steal_pointer (&self->topic);

  if (topic == NULL)
    return;
  self->lesson = ql_course_find (self->course, topic);
  self->index = 0;
  self->n_slips = 0;
  set_problem (self);
}

void
ql_lesson_run_start (QlLessonRun *self, const char *topic)
{
  g_free (self->topic);
  self->topic = g_strdup (topic);
  ql_course_refresh (self->course);
  if (ql_course_is_loaded (self->course))
    start_topic (self);
}

const QlLesson *
ql_lesson_run_get_lesson (QlLessonRun *self)
{
  return self->lesson;
}

QlExercise *
ql_lesson_run_get_exercise (QlLessonRun *self)
{
  return self->exercise;
}

guint
ql_lesson_run_get_index (QlLessonRun *self)
{
  return self->index;
}

int
ql_lesson_run_get_stars (QlLessonRun *self)
{
  if (self->index + 1 < self->lesson->steps->len ||
      ql_exercise_get_view (self->exercise)->state != QL_EXERCISE_SOLVED)
    return 0;
  return MAX (QL_MAX_STARS - count_slips (self), 1);
}

const QlLesson *
ql_lesson_run_get_following (QlLessonRun *self)
{
  const GPtrArray *lessons = ql_lessons_get ();

  for (guint i = 1; i < lessons->len; i++)
    if (lessons->pdata[i - 1] == self->lesson)
      return lessons->pdata[i];
  return NULL;
}

gboolean
ql_lesson_run_play (QlLessonRun *self, QlPoint point, GError **error)
{
  g_autofree char *id = g_settings_get_string (self->settings, "analysis-engine");
  g_autoptr (QlAnalyzer) analyzer =
      ql_analyzer_new_solver (self->roster, id, get_step (self)->position);

  return ql_exercise_play (self->exercise, analyzer, point, error);
}

void
ql_lesson_run_advance (QlLessonRun *self)
{
  g_return_if_fail (self->index + 1 < self->lesson->steps->len);

  self->n_slips = count_slips (self);
  self->index++;
  set_problem (self);
}

static void
on_exercise_changed (QlLessonRun *self)
{
  if (ql_lesson_run_get_stars (self) > 0)
    ql_course_finish (self->course, self->lesson, ql_lesson_run_get_stars (self));
  g_signal_emit (self, changed_signal, 0);
}

static void
ql_lesson_run_finalize (GObject *object)
{
  QlLessonRun *self = QL_LESSON_RUN (object);

  g_free (self->topic);
  g_object_unref (self->exercise);
  g_object_unref (self->settings);
  g_object_unref (self->roster);
  g_object_unref (self->course);

  G_OBJECT_CLASS (ql_lesson_run_parent_class)->finalize (object);
}

static void
ql_lesson_run_class_init (QlLessonRunClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_lesson_run_finalize;
  changed_signal = ql_signal_new ("changed", QL_TYPE_LESSON_RUN, G_TYPE_NONE);
}

static void
ql_lesson_run_init (QlLessonRun *self)
{
  self->exercise = ql_exercise_new ();
  g_signal_connect_object (self->exercise, "changed", G_CALLBACK (on_exercise_changed), self,
                           G_CONNECT_SWAPPED);
}

QlLessonRun *
ql_lesson_run_new (QlCourse *course, QlRoster *roster, GSettings *settings)
{
  QlLessonRun *self = g_object_new (QL_TYPE_LESSON_RUN, NULL);

  self->course = g_object_ref (course);
  self->roster = g_object_ref (roster);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (course, "changed", G_CALLBACK (start_topic), self, G_CONNECT_SWAPPED);
  return self;
}
