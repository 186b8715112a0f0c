/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/explorer/ql-explorer.h"

#include <glib/gi18n.h>

#include "model/analysis/ql-analyzer.h"
#include "model/base/ql-labels.h"
#include "model/base/ql-signals.h"
#include "model/explorer/ql-library-index.h"

#define PROGRESS_INTERVAL_MS 250
#define MAX_REPORTED_FAILURES 3

struct _QlExplorer
{
  GObject parent_instance;

  QlDatabase *database;
  QlLibrary *library;
  GCancellable *lifetime;

  QlExploration *question; /* is never run, but copied */
  QlExploration *answer;
  GCancellable *asking;

  gboolean is_stale; /* the library has changed since indexing last began */
  gboolean rebuilds;
  gboolean is_indexing;

  GArray *references;
  QlReferenceImport *import;
  GCancellable *importing;
  guint progress_source;
  char *report;
};

/* Work for the database, and what follows it unless it is cancelled. */
typedef struct
{
  QlExplorer *explorer;
  QlDatabaseWork work;
  void (*then) (QlExplorer *self, gpointer *data); /* may take the data */
  gpointer data;
  GDestroyNotify free_data;
} Job;

static guint answered_signal;
static guint changed_signal;
static guint imported_signal;

G_DEFINE_FINAL_TYPE (QlExplorer, ql_explorer, G_TYPE_OBJECT)

static void
run_job (QlSql *sql, gpointer data)
{
  const Job *job = data;

  job->work (sql, job->data);
}

static void
finish_job (gpointer data, const GError *error)
{
  g_autofree Job *job = data;

  if (!ql_error_is_cancelled (error))
    {
      ql_database_report (job->explorer->database, error);
      job->then (job->explorer, &job->data);
    }
  g_clear_pointer (&job->data, job->free_data);
}

static void
queue (Job job, QlDatabaseLane lane, GCancellable *cancellable)
{
  ql_database_queue (job.explorer->database, lane, run_job, finish_job,
                     g_memdup2 (&job, sizeof job), cancellable);
}

static void
take_answer (QlExplorer *self, gpointer *answer)
{
  g_clear_pointer (&self->answer, ql_exploration_free);
  self->answer = g_steal_pointer (answer);
  g_signal_emit (self, answered_signal, 0);
}

static void
ask_again (QlExplorer *self)
{
  const QlExploration *question = self->question;
  QlExploration *copy;

  ql_cancel_and_clear (&self->asking);
  if (question == NULL)
    return;
  self->asking = g_cancellable_new ();
  copy = ql_exploration_new (question->position, question->search, question->max_games);
  copy->omits_library = question->omits_library;
  queue ((Job){ self, ql_exploration_run, take_answer, copy, (GDestroyNotify) ql_exploration_free },
         QL_DATABASE_READ, self->asking);
}

static void index_library (QlExplorer *self);

static void
on_indexed (QlExplorer *self, gpointer *index)
{
  self->is_indexing = FALSE;
  index_library (self);
  ask_again (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
update_index (QlSql *sql, gpointer index)
{
  ql_library_index_check (sql, index);
  if (!ql_library_index_is_current (index))
    ql_library_index_update (sql, index);
}

static void
index_library (QlExplorer *self)
{
  if (self->is_indexing || !(self->rebuilds || (self->is_stale && self->question != NULL)))
    return;
  queue ((Job){ self, update_index, on_indexed,
                ql_library_index_new (G_LIST_MODEL (self->library), self->rebuilds),
                (GDestroyNotify) ql_library_index_free },
         QL_DATABASE_WRITE, self->lifetime);
  self->is_indexing = TRUE;
  self->is_stale = self->rebuilds = FALSE;
}

static void
on_library_changed (QlExplorer *self)
{
  self->is_stale = TRUE;
  index_library (self);
}

void
ql_explorer_ask (QlExplorer *self, QlExploration *question)
{
  g_clear_pointer (&self->question, ql_exploration_free);
  self->question = question;
  index_library (self);
  ask_again (self);
}

const QlExploration *
ql_explorer_get_answer (QlExplorer *self)
{
  return self->answer;
}

gboolean
ql_explorer_is_indexing (QlExplorer *self)
{
  return self->is_indexing;
}

void
ql_explorer_rebuild (QlExplorer *self)
{
  self->rebuilds = TRUE;
  index_library (self);
  g_signal_emit (self, changed_signal, 0);
}

GArray *
ql_explorer_get_references (QlExplorer *self)
{
  return self->references;
}

static void
take_references (QlExplorer *self, gpointer *references)
{
  g_array_unref (self->references);
  self->references = g_steal_pointer (references);
  g_signal_emit (self, changed_signal, 0);
}

void
ql_explorer_read_references (QlExplorer *self)
{
  queue ((Job){ self, ql_references_list, take_references, ql_references_new (),
                (GDestroyNotify) g_array_unref },
         QL_DATABASE_READ, self->lifetime);
}

static void
on_references_changed (QlExplorer *self, gpointer *data)
{
  ql_explorer_read_references (self);
  ask_again (self);
}

void
ql_explorer_remove (QlExplorer *self, const char *name)
{
  g_clear_pointer (&self->report, g_free);
  queue ((Job){ self, ql_references_remove, on_references_changed, g_strdup (name), g_free },
         QL_DATABASE_IMPORT, self->lifetime);
}

static void
on_replaced (QlExplorer *self)
{
  on_library_changed (self);
  on_references_changed (self, NULL);
}

static gboolean
tell_progress (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
run_import (QlSql *sql, gpointer data)
{
  ql_reference_import_run (sql, ((QlExplorer *) data)->import);
}

static void
on_imported (gpointer data, const GError *error)
{
  QlExplorer *self = data;
  g_autoptr (QlReferenceImport) import = g_steal_pointer (&self->import);

  g_clear_handle_id (&self->progress_source, g_source_remove);
  g_clear_object (&self->importing);
  if (g_cancellable_is_cancelled (self->lifetime))
    return;

  self->report = ql_reference_import_describe (import);
  for (guint i = 0; i < MIN (import->failures->len, MAX_REPORTED_FAILURES); i++)
    ql_label_add_sentence (&self->report, import->failures->pdata[i]);
  if (ql_error_is_cancelled (error))
    ql_label_add_sentence (&self->report, _ ("Import the file again to add the rest"));
  else if (error != NULL)
    ql_label_add_sentence (&self->report, error->message);
  on_references_changed (self, NULL);
  g_signal_emit (self, changed_signal, 0);
  g_signal_emit (self, imported_signal, 0);
}

void
ql_explorer_import (QlExplorer *self, GPtrArray *files, QlPosition *board)
{
  if (self->import != NULL)
    return;
  g_clear_pointer (&self->report, g_free);
  self->import = ql_reference_import_new (files, &(QlOverrides){ 0 });
  self->import->board = board != NULL ? ql_position_ref (board) : NULL;
  self->importing = g_cancellable_new ();
  self->progress_source = g_timeout_add (PROGRESS_INTERVAL_MS, tell_progress, self);
  ql_database_queue (self->database, QL_DATABASE_IMPORT, run_import, on_imported, self,
                     self->importing);
  tell_progress (self);
}

void
ql_explorer_cancel_import (QlExplorer *self)
{
  g_cancellable_cancel (self->importing);
}

const QlReferenceImport *
ql_explorer_get_import (QlExplorer *self)
{
  return self->import;
}

const char *
ql_explorer_get_report (QlExplorer *self)
{
  return self->report;
}

static void
ql_explorer_dispose (GObject *object)
{
  QlExplorer *self = QL_EXPLORER (object);

  ql_explorer_ask (self, NULL);
  g_cancellable_cancel (self->lifetime);
  ql_explorer_cancel_import (self);
  if (self->import != NULL)
    ql_database_flush (self->database);

  G_OBJECT_CLASS (ql_explorer_parent_class)->dispose (object);
}

static void
ql_explorer_finalize (GObject *object)
{
  QlExplorer *self = QL_EXPLORER (object);

  g_clear_pointer (&self->answer, ql_exploration_free);
  g_array_unref (self->references);
  g_free (self->report);
  g_object_unref (self->lifetime);
  g_object_unref (self->library);
  g_object_unref (self->database);

  G_OBJECT_CLASS (ql_explorer_parent_class)->finalize (object);
}

static void
ql_explorer_class_init (QlExplorerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ql_explorer_dispose;
  G_OBJECT_CLASS (klass)->finalize = ql_explorer_finalize;
  answered_signal = ql_signal_new ("answered", QL_TYPE_EXPLORER, G_TYPE_NONE);
  changed_signal = ql_signal_new ("changed", QL_TYPE_EXPLORER, G_TYPE_NONE);
  imported_signal = ql_signal_new ("imported", QL_TYPE_EXPLORER, G_TYPE_NONE);
}

static void
ql_explorer_init (QlExplorer *self)
{
  self->lifetime = g_cancellable_new ();
  self->references = ql_references_new ();
  self->is_stale = TRUE;
}

QlExplorer *
ql_explorer_new (QlDatabase *database, QlLibrary *library)
{
  QlExplorer *self = g_object_new (QL_TYPE_EXPLORER, NULL);

  self->database = g_object_ref (database);
  self->library = g_object_ref (library);
  g_signal_connect_object (library, "items-changed", G_CALLBACK (on_library_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (database, "replaced", G_CALLBACK (on_replaced), self, G_CONNECT_SWAPPED);
  return self;
}
