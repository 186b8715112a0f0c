/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/explorer/ql-database.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "model/base/ql-signals.h"
#include "model/explorer/ql-schema.h"

struct _QlDatabase
{
  GObject parent_instance;

  char *folder;
  char *path;
  GThreadPool *workers[QL_N_DATABASE_LANES];
  QlSql *connections[QL_N_DATABASE_LANES]; /* each belongs to its lane's thread */
  GMutex file_mutex;                       /* held to open the file, or to set it aside */
  GQueue jobs;                             /* whose done function has not run yet */
  char *last_notice;
};

typedef struct
{
  QlDatabase *database;
  QlDatabaseLane lane;
  QlDatabaseWork work;
  gpointer data;
  GCancellable *cancellable;
  QlDatabaseDone done;
  GSource *source; /* attached to the main context once the work is over */
  GError *error;
  gboolean has_written;
  char *damage; /* the notice, if this job has set the file aside */
} Job;

static guint notice_signal;
static guint replaced_signal;

G_DEFINE_FINAL_TYPE (QlDatabase, ql_database, G_TYPE_OBJECT)

static gboolean
is_damage (const GError *error)
{
  return g_error_matches (error, QL_SQL_ERROR, SQLITE_CORRUPT) ||
         g_error_matches (error, QL_SQL_ERROR, SQLITE_NOTADB);
}

/* Gives the path that the file now has, or NULL. The log may hold commits, so it goes along, and
 * goes first, lest a new file be given the old one's log. */
static char *
move_file (const char *path)
{
  static const char *const suffixes[] = { "-wal", "-shm", "" };
  g_autofree char *aside = NULL;

  for (int number = 1; aside == NULL || g_file_test (aside, G_FILE_TEST_EXISTS); number++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.damaged-%d", path, number);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *from = g_strconcat (path, suffixes[i], NULL);
      g_autofree char *to = g_strconcat (aside, suffixes[i], NULL);

      if (g_rename (from, to) != 0 && errno != ENOENT)
        return NULL;
    }
  return g_steal_pointer (&aside);
}

static void
set_aside (QlDatabase *self, Job *job)
{
  g_autofree char *aside = NULL;
  g_autofree char *name = NULL;

  /* If it has moved, another lane or process has met the damage first, and the path is a new
   * file's.
   */
  g_mutex_lock (&self->file_mutex);
  if (!ql_sql_has_moved (self->connections[job->lane]))
    aside = move_file (self->path);
  g_mutex_unlock (&self->file_mutex);
  if (aside == NULL || job->damage != NULL)
    return;

  name = g_filename_display_name (aside);
  job->damage = g_strdup_printf (_ ("The database of positions was damaged, so a new one has been "
                                    "started. The old one is kept as “%s”."),
                                 name);
}

static gboolean
open_file (QlDatabase *self, Job *job)
{
  QlSql **sql = &self->connections[job->lane];

  g_mutex_lock (&self->file_mutex);
  if (*sql != NULL && ql_sql_has_moved (*sql))
    g_clear_pointer (sql, ql_sql_close);
  if (*sql == NULL)
    {
      g_mkdir_with_parents (self->folder, 0700);
      *sql = ql_sql_open (self->path);
    }
  g_mutex_unlock (&self->file_mutex);
  return ql_schema_ensure (*sql, job->cancellable, &job->error);
}

static void
run_job (QlDatabase *self, Job *job)
{
  if (!open_file (self, job) && is_damage (job->error))
    {
      set_aside (self, job);
      g_clear_error (&job->error);
      open_file (self, job);
    }
  if (job->error == NULL)
    {
      QlSql *sql = self->connections[job->lane];
      const gint64 n_changes = ql_sql_count_changes (sql);

      ql_sql_begin (sql, job->lane != QL_DATABASE_READ, job->cancellable);
      if (ql_sql_is_ok (sql))
        job->work (sql, job->data);
      job->has_written = ql_sql_count_changes (sql) > n_changes;
      if (!ql_sql_end (sql, &job->error) && is_damage (job->error))
        set_aside (self, job);
    }
  /* Whatever went wrong, the next job starts afresh. */
  if (job->error != NULL && job->error->domain == QL_SQL_ERROR)
    g_clear_pointer (&self->connections[job->lane], ql_sql_close);
}

static void
run_in_worker (gpointer data, gpointer self)
{
  Job *job = data;
  g_autoptr (GSource) source = g_source_ref (job->source);

  run_job (self, job);
  g_source_attach (source, NULL);
}

static void
tell_damage (QlDatabase *self, Job *job)
{
  if (job->damage == NULL)
    return;
  g_signal_emit (self, notice_signal, 0, job->damage);
  g_signal_emit (self, replaced_signal, 0);
  g_free (job->damage);
}

static gboolean
finish_job (gpointer data)
{
  Job *job = data;

  g_queue_remove (&job->database->jobs, job);
  g_source_destroy (job->source);
  tell_damage (job->database, job);
  /* If the same failure comes back, it is news again. */
  if (job->error == NULL && job->has_written)
    g_clear_pointer (&job->database->last_notice, g_free);
  if (g_cancellable_is_cancelled (job->cancellable))
    {
      g_clear_error (&job->error);
      g_cancellable_set_error_if_cancelled (job->cancellable, &job->error);
    }
  job->done (job->data, job->error);

  g_clear_error (&job->error);
  g_clear_object (&job->cancellable);
  g_source_unref (job->source);
  g_free (job);
  return G_SOURCE_REMOVE;
}

void
ql_database_queue (QlDatabase *self,
                   QlDatabaseLane lane,
                   QlDatabaseWork work,
                   QlDatabaseDone done,
                   gpointer data,
                   GCancellable *cancellable)
{
  Job *job = g_new (Job, 1);

  *job = (Job){ self, lane, work, data, .done = done, .source = g_idle_source_new () };
  g_set_object (&job->cancellable, cancellable);
  g_source_set_priority (job->source, G_PRIORITY_DEFAULT);
  g_source_set_callback (job->source, finish_job, job, NULL);
  g_queue_push_tail (&self->jobs, job);
  if (self->workers[lane] == NULL)
    self->workers[lane] = g_thread_pool_new (run_in_worker, self, 1, FALSE, NULL);
  g_thread_pool_push (self->workers[lane], job, NULL);
}

static void
join_workers (QlDatabase *self)
{
  for (QlDatabaseLane lane = 0; lane < QL_N_DATABASE_LANES; lane++)
    if (self->workers[lane] != NULL)
      g_thread_pool_free (g_steal_pointer (&self->workers[lane]), FALSE, TRUE);
}

void
ql_database_flush (QlDatabase *self)
{
  /* A done function may queue more work. */
  while (!g_queue_is_empty (&self->jobs))
    {
      join_workers (self);
      finish_job (g_queue_peek_head (&self->jobs));
    }
}

gboolean
ql_database_run (QlDatabase *self,
                 QlDatabaseLane lane,
                 QlDatabaseWork work,
                 gpointer data,
                 GCancellable *cancellable,
                 GError **error)
{
  Job job = { self, lane, work, data, cancellable };

  ql_database_flush (self);
  run_job (self, &job);
  tell_damage (self, &job);
  if (job.error == NULL)
    return TRUE;
  g_propagate_error (error, job.error);
  return FALSE;
}

void
ql_database_report (QlDatabase *self, const GError *error)
{
  /* Damage has a notice of its own. */
  if (error == NULL || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
      is_damage (error) || g_strcmp0 (error->message, self->last_notice) == 0)
    return;
  g_free (self->last_notice);
  self->last_notice = g_strdup (error->message);
  g_signal_emit (self, notice_signal, 0, error->message);
}

static void
ql_database_dispose (GObject *object)
{
  ql_database_flush (QL_DATABASE (object));

  G_OBJECT_CLASS (ql_database_parent_class)->dispose (object);
}

static void
ql_database_finalize (GObject *object)
{
  QlDatabase *self = QL_DATABASE (object);

  join_workers (self);
  for (QlDatabaseLane lane = 0; lane < QL_N_DATABASE_LANES; lane++)
    g_clear_pointer (&self->connections[lane], ql_sql_close);
  g_mutex_clear (&self->file_mutex);
  g_free (self->last_notice);
  g_free (self->path);
  g_free (self->folder);

  G_OBJECT_CLASS (ql_database_parent_class)->finalize (object);
}

static void
ql_database_class_init (QlDatabaseClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ql_database_dispose;
  G_OBJECT_CLASS (klass)->finalize = ql_database_finalize;
  notice_signal = ql_signal_new ("notice", QL_TYPE_DATABASE, G_TYPE_STRING);
  replaced_signal = ql_signal_new ("replaced", QL_TYPE_DATABASE, G_TYPE_NONE);
}

static void
ql_database_init (QlDatabase *self)
{
  g_mutex_init (&self->file_mutex);
}

QlDatabase *
ql_database_new (const char *folder)
{
  QlDatabase *self = g_object_new (QL_TYPE_DATABASE, NULL);

  self->folder = g_strdup (folder);
  self->path = g_build_filename (folder, QL_DATABASE_NAME, NULL);
  return self;
}
