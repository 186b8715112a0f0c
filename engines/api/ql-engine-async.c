/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs ql_engine_search() on a thread, and brings its progress back to the caller's context. */

#include "config.h"

#include "ql-engine.h"

typedef struct
{
  QlPosition *position;
  QlLimits *limits;
  QlProgressFunc progress;
  gpointer progress_data;
  QlResult
      *undelivered; /* atomic; newer progress replaces it, so an engine cannot flood the host */
} AsyncSearch;

static void
free_search (gpointer data)
{
  AsyncSearch *search = data;

  ql_position_unref (search->position);
  ql_limits_free (search->limits);
  g_clear_pointer (&search->undelivered, ql_result_unref);
  g_free (search);
}

static gboolean
deliver_progress (gpointer user_data)
{
  GTask *task = user_data;
  AsyncSearch *search = g_task_get_task_data (task);
  g_autoptr (QlResult) result = g_atomic_pointer_exchange (&search->undelivered, NULL);

  if (!g_task_get_completed (task) && !g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    search->progress (result, search->progress_data);
  return G_SOURCE_REMOVE;
}

static void
queue_progress (QlResult *result, gpointer user_data)
{
  GTask *task = user_data;
  AsyncSearch *search = g_task_get_task_data (task);
  g_autoptr (QlResult) replaced =
      g_atomic_pointer_exchange (&search->undelivered, ql_result_ref (result));

  if (replaced == NULL)
    {
      g_autoptr (GSource) source = g_idle_source_new ();

      g_task_attach_source (task, source, deliver_progress);
    }
}

static gpointer
search_in_thread (gpointer data)
{
  g_autoptr (GTask) task = data;
  const AsyncSearch *search = g_task_get_task_data (task);
  GError *error = NULL;
  QlResult *result =
      ql_engine_search (g_task_get_source_object (task), search->position, search->limits,
                        search->progress != NULL ? queue_progress : NULL, task,
                        g_task_get_cancellable (task), &error);

  if (result != NULL)
    g_task_return_pointer (task, result, (GDestroyNotify) ql_result_unref);
  else
    g_task_return_error (task, error);
  return NULL;
}

/**
 * ql_engine_search_async: (skip)
 * @self: an engine
 * @position: where to find a move
 * @limits: how far to search; copied
 * @progress: (nullable): called as the search deepens, but never after @cancellable is cancelled or
 *   @callback has run
 * @progress_data: for @progress
 * @cancellable: (nullable): stops the search early, which gives the best move so far
 * @callback: called once the search has ended
 * @user_data: for @callback
 *
 * Runs ql_engine_search() on a thread. @progress and @callback run on the caller's thread-default
 * main context.
 */
void
ql_engine_search_async (QlEngine *self,
                        QlPosition *position,
                        const QlLimits *limits,
                        QlProgressFunc progress,
                        gpointer progress_data,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  AsyncSearch *search;

  g_return_if_fail (QL_IS_ENGINE (self));
  g_return_if_fail (position != NULL && limits != NULL);

  search = g_new0 (AsyncSearch, 1);
  search->position = ql_position_ref (position);
  search->limits = ql_limits_copy (limits);
  search->progress = progress;
  search->progress_data = progress_data;

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_source_tag (task, ql_engine_search_async);
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, search, free_search);

  /* Not GTask's pool: it is small, and meant for work that ends soon. */
  g_thread_unref (g_thread_new ("engine", search_in_thread, g_steal_pointer (&task)));
}

/**
 * ql_engine_search_finish: (skip)
 * @self: an engine
 * @result: what the callback was given
 * @error: as for ql_engine_search()
 *
 * A cancelled search also has a result. To drop it, ask the #GCancellable.
 *
 * Returns: (transfer full) (nullable): a result with at least one line
 */
QlResult *
ql_engine_search_finish (QlEngine *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
