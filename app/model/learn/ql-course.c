/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-course.h"

#include "model/base/ql-signals.h"
#include "model/settings/ql-progress-file.h"

#define STARS "Stars"

struct _QlCourse
{
  GObject parent_instance;

  QlStore *store;
  gboolean is_started;
  QlProgressFile *incoming; /* belongs to the store's thread until it is loaded */
  QlProgressFile *progress; /* NULL until then */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (QlCourse, ql_course, G_TYPE_OBJECT)

static gboolean
is_valid (GKeyFile *keys)
{
  g_auto (GStrv) ids = g_key_file_get_keys (keys, STARS, NULL, NULL);

  for (int i = 0; ids != NULL && ids[i] != NULL; i++)
    {
      const int stars = g_key_file_get_integer (keys, STARS, ids[i], NULL);

      if (stars < 1 || stars > QL_MAX_STARS)
        return FALSE;
    }
  return TRUE;
}

static const QlProgressFormat format = { "lessons.ini", "Lessons", 1, is_valid };

static void
load (QlTransaction *transaction, gpointer self)
{
  QL_COURSE (self)->incoming = ql_progress_file_read (&format, transaction);
}

static void
on_loaded (gpointer data)
{
  g_autoptr (QlCourse) self = data;

  self->progress = g_steal_pointer (&self->incoming);
  g_signal_emit (self, changed_signal, 0);
}

void
ql_course_refresh (QlCourse *self)
{
  if (!self->is_started)
    ql_store_queue (self->store, load, on_loaded, g_object_ref (self));
  self->is_started = TRUE;
}

gboolean
ql_course_is_loaded (QlCourse *self)
{
  return self->progress != NULL;
}

int
ql_course_get_stars (QlCourse *self, const QlLesson *lesson)
{
  if (self->progress == NULL)
    return 0;
  return g_key_file_get_integer (ql_progress_file_get_keys (self->progress), STARS, lesson->id,
                                 NULL);
}

void
ql_course_finish (QlCourse *self, const QlLesson *lesson, int stars)
{
  g_autofree char *value = g_strdup_printf ("%d", stars);

  g_return_if_fail (self->progress != NULL);

  if (stars <= ql_course_get_stars (self, lesson))
    return;
  ql_progress_file_set (self->progress, STARS, lesson->id, value);
  ql_progress_file_save (self->progress, self->store);
  g_signal_emit (self, changed_signal, 0);
}

guint
ql_course_count_done (QlCourse *self)
{
  const GPtrArray *lessons = ql_lessons_get ();
  guint n_done = 0;

  for (guint i = 0; i < lessons->len; i++)
    n_done += ql_course_get_stars (self, lessons->pdata[i]) > 0;
  return n_done;
}

guint
ql_course_count_lessons (QlCourse *self)
{
  return ql_lessons_get ()->len;
}

const QlLesson *
ql_course_find (QlCourse *self, const char *topic)
{
  const GPtrArray *lessons = ql_lessons_get ();
  const QlLesson *found = ql_lessons_find (topic);

  for (guint i = 0; i < lessons->len && found == NULL; i++)
    if (ql_course_get_stars (self, lessons->pdata[i]) == 0)
      found = lessons->pdata[i];
  return found != NULL ? found : lessons->pdata[0];
}

static void
ql_course_finalize (GObject *object)
{
  QlCourse *self = QL_COURSE (object);

  g_clear_pointer (&self->progress, ql_progress_file_free);
  g_object_unref (self->store);

  G_OBJECT_CLASS (ql_course_parent_class)->finalize (object);
}

static void
ql_course_class_init (QlCourseClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_course_finalize;
  changed_signal = ql_signal_new ("changed", QL_TYPE_COURSE, G_TYPE_NONE);
}

static void
ql_course_init (QlCourse *self)
{
}

QlCourse *
ql_course_new (QlStore *store)
{
  QlCourse *self = g_object_new (QL_TYPE_COURSE, NULL);

  self->store = g_object_ref (store);
  return self;
}
