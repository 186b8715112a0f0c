/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/settings/ql-store.h"

#include "model/base/ql-environment.h"
#include "model/base/ql-signals.h"

/* Each queue has a thread and a lock of its own. */
typedef enum
{
  QUEUE_MAIN,
  QUEUE_URGENT,
  N_QUEUES,
} Queue;

static const char *const lock_names[N_QUEUES] = { "lock", "current.lock" };

struct _QlStore
{
  GObject parent_instance;

  GSettingsSchema *schema;
  GSettingsSchema *engine_schema;
  char *folder;
  GSettings *settings;
  GHashTable *engine_settings; /* id to GSettings */

  GThreadPool *workers[N_QUEUES]; /* NULL where the backend keeps the work on this thread */
  GAsyncQueue *returned;
  GSource *wakeup;
  guint n_pending;
  gboolean failed;
  GHashTable *told; /* subject to the last message about it */
};

typedef struct
{
  Queue queue;
  QlStoreWork work;
  GDestroyNotify done;
  gpointer data;
  GArray *reports;
  gboolean failed;
} Job;

typedef struct
{
  GSettingsSchema *schema;
  char *path;
  char *key;
  GVariant *value;
} Preference;

static guint notice_signal;

G_DEFINE_FINAL_TYPE (QlStore, ql_store, G_TYPE_OBJECT)

static void
run_job (QlStore *self, Job *job)
{
  QlTransaction *transaction =
      ql_transaction_begin (self->schema, self->folder, lock_names[job->queue]);

  job->work (transaction, job->data);
  job->reports = ql_transaction_end (transaction, &job->failed);
}

static void
return_job (QlStore *self, Job *job)
{
  g_async_queue_push (self->returned, job);
  g_source_set_ready_time (self->wakeup, 0);
}

static void
run_in_worker (gpointer job, gpointer self)
{
  run_job (self, job);
  return_job (self, job);
}

static void
tell (QlStore *self, const QlWriteReport *report)
{
  if (report->message == NULL)
    g_hash_table_remove (self->told, report->subject);
  else if (g_strcmp0 (g_hash_table_lookup (self->told, report->subject), report->message) != 0)
    {
      g_hash_table_insert (self->told, g_strdup (report->subject), g_strdup (report->message));
      g_signal_emit (self, notice_signal, 0, report->message);
    }
}

static void
finish_job (QlStore *self, Job *job)
{
  if (self->workers[job->queue] == NULL)
    run_job (self, job);

  self->n_pending--;
  self->failed |= job->failed;
  for (guint i = 0; i < job->reports->len; i++)
    tell (self, &g_array_index (job->reports, QlWriteReport, i));
  if (job->done != NULL)
    job->done (job->data);
  g_array_unref (job->reports);
  g_free (job);
}

static gboolean
dispatch_wakeup (GSource *source, GSourceFunc callback, gpointer user_data)
{
  g_source_set_ready_time (source, -1);
  return callback (user_data);
}

static gboolean
finish_returned_jobs (gpointer user_data)
{
  g_autoptr (QlStore) self = g_object_ref (user_data);
  Job *job;

  while ((job = g_async_queue_try_pop (self->returned)) != NULL)
    finish_job (self, job);
  return G_SOURCE_CONTINUE;
}

static void
queue_job (QlStore *self, Job request)
{
  Job *job = g_memdup2 (&request, sizeof request);

  self->n_pending++;
  if (self->workers[job->queue] != NULL)
    g_thread_pool_push (self->workers[job->queue], job, NULL);
  else
    return_job (self, job);
}

void
ql_store_queue (QlStore *self, QlStoreWork work, GDestroyNotify done, gpointer data)
{
  queue_job (self, (Job){ QUEUE_MAIN, work, done, data });
}

void
ql_store_queue_urgent (QlStore *self, QlStoreWork work, GDestroyNotify done, gpointer data)
{
  queue_job (self, (Job){ QUEUE_URGENT, work, done, data });
}

const char *
ql_store_get_folder (QlStore *self)
{
  return self->folder;
}

void
ql_store_flush (QlStore *self)
{
  while (self->n_pending > 0)
    finish_job (self, g_async_queue_pop (self->returned));
  g_settings_sync ();
}

gboolean
ql_store_has_failed (QlStore *self)
{
  return self->failed;
}

void
ql_store_forget_failure (QlStore *self)
{
  self->failed = FALSE;
}

static void
write_preference (QlTransaction *transaction, gpointer data)
{
  const Preference *preference = data;

  ql_transaction_write_setting (transaction, preference->schema, preference->path, preference->key,
                                preference->value);
}

static void
free_preference (gpointer data)
{
  Preference *preference = data;

  g_settings_schema_unref (preference->schema);
  g_free (preference->path);
  g_free (preference->key);
  g_clear_pointer (&preference->value, g_variant_unref);
  g_free (preference);
}

static void
forward_preference (GSettings *settings, const char *key, QlStore *self)
{
  g_autoptr (GVariant) value = NULL;
  GVariant *forwarded = g_object_get_data (G_OBJECT (settings), key);
  Preference *preference;

  if (strcmp (key, QL_KEY_CURRENT_GAME) == 0 || strcmp (key, QL_KEY_LIBRARY) == 0)
    return;
  /* Another program's change is signalled too, while this one's own value still hides it. Writing
   * that value again would undo the change, and two programs would go on undoing each other's. */
  value = g_settings_get_user_value (settings, key);
  if (value != NULL && forwarded != NULL && g_variant_equal (value, forwarded))
    return;
  g_object_set_data_full (G_OBJECT (settings), key, value != NULL ? g_variant_ref (value) : NULL,
                          value != NULL ? (GDestroyNotify) g_variant_unref : NULL);

  preference = g_new (Preference, 1);
  g_object_get (settings, "settings-schema", &preference->schema, "path", &preference->path, NULL);
  preference->key = g_strdup (key);
  preference->value = g_steal_pointer (&value);
  ql_store_queue (self, write_preference, free_preference, preference);
}

/* The keyfile backend would write a preference together with its stale copy of the games. So there,
 * changes are never applied on this thread, and a transaction writes each instead. */
static GSettings *
create_settings (QlStore *self, GSettingsSchema *schema, const char *path)
{
  GSettings *settings = g_settings_new_full (schema, NULL, path);

  if (ql_transaction_backend_is_keyfile ())
    {
      g_settings_delay (settings);
      g_signal_connect_object (settings, "changed", G_CALLBACK (forward_preference), self, 0);
    }
  return settings;
}

GSettings *
ql_store_get_settings (QlStore *self)
{
  return self->settings;
}

GSettings *
ql_store_get_engine_settings (QlStore *self, const char *id)
{
  if (!g_hash_table_contains (self->engine_settings, id))
    {
      g_autofree char *path =
          g_strdup_printf ("%sengines/%s/", g_settings_schema_get_path (self->schema), id);

      g_hash_table_insert (self->engine_settings, g_strdup (id),
                           create_settings (self, self->engine_schema, path));
    }
  return g_hash_table_lookup (self->engine_settings, id);
}

static void
ql_store_dispose (GObject *object)
{
  ql_store_flush (QL_STORE (object));

  G_OBJECT_CLASS (ql_store_parent_class)->dispose (object);
}

static void
ql_store_finalize (GObject *object)
{
  QlStore *self = QL_STORE (object);

  for (Queue queue = 0; queue < N_QUEUES; queue++)
    if (self->workers[queue] != NULL)
      g_thread_pool_free (self->workers[queue], FALSE, TRUE);
  g_hash_table_unref (self->told);
  g_source_destroy (self->wakeup);
  g_source_unref (self->wakeup);
  g_async_queue_unref (self->returned);
  g_hash_table_unref (self->engine_settings);
  g_clear_object (&self->settings);
  g_free (self->folder);
  g_clear_pointer (&self->engine_schema, g_settings_schema_unref);
  g_clear_pointer (&self->schema, g_settings_schema_unref);

  G_OBJECT_CLASS (ql_store_parent_class)->finalize (object);
}

static void
ql_store_class_init (QlStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ql_store_dispose;
  G_OBJECT_CLASS (klass)->finalize = ql_store_finalize;
  notice_signal = ql_signal_new ("notice", QL_TYPE_STORE, G_TYPE_STRING);
}

static void
ql_store_init (QlStore *self)
{
  static GSourceFuncs wakeup_funcs = { .dispatch = dispatch_wakeup };

  self->folder = g_build_filename (g_get_user_data_dir (), "quinline", NULL);
  self->engine_settings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->returned = g_async_queue_new ();
  self->wakeup = g_source_new (&wakeup_funcs, sizeof (GSource));
  g_source_set_callback (self->wakeup, finish_returned_jobs, self, NULL);
  g_source_attach (self->wakeup, NULL);
  self->told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  for (Queue queue = 0; queue < N_QUEUES && ql_transaction_is_thread_safe (); queue++)
    self->workers[queue] = g_thread_pool_new (run_in_worker, self, 1, FALSE, NULL);
}

QlStore *
ql_store_new (GError **error)
{
  g_autoptr (QlStore) self = g_object_new (QL_TYPE_STORE, NULL);

  self->schema = ql_environment_find_schema (QL_APP_ID, error);
  if (self->schema != NULL)
    self->engine_schema = ql_environment_find_schema (QL_APP_ID ".Engine", error);
  if (self->engine_schema == NULL)
    return NULL;

  self->settings = create_settings (self, self->schema, NULL);
  return g_steal_pointer (&self);
}
