/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/thinking/ql-search-run.h"

#include "model/base/ql-signals.h"

#define TIME_LIMIT_MS 5000

struct _QlSearchRun
{
  GObject parent_instance;

  QlPosition *position;
  int depth;
  QlAnalyzer *analyzer;
  GCancellable *cancellable;
  guint timer;
  gboolean was_stopped;

  gint64 nodes_at[QL_SEARCH_RUN_MAX_DEPTH + 1];
  QlResult *result;
  QlTrace *trace;
  GError *error;
};

G_DEFINE_FINAL_TYPE (QlSearchRun, ql_search_run, G_TYPE_OBJECT)

static void
ql_search_run_finalize (GObject *object)
{
  QlSearchRun *self = QL_SEARCH_RUN (object);

  ql_cancel_and_clear (&self->cancellable);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->analyzer);
  ql_position_unref (self->position);
  g_clear_pointer (&self->result, ql_result_unref);
  g_clear_pointer (&self->trace, ql_trace_unref);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (ql_search_run_parent_class)->finalize (object);
}

static void
ql_search_run_class_init (QlSearchRunClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_search_run_finalize;
  ql_signal_new ("changed", QL_TYPE_SEARCH_RUN, G_TYPE_NONE);
}

static void
ql_search_run_init (QlSearchRun *self)
{
  self->cancellable = g_cancellable_new ();
}

/* A search that is stopped gives its last depth again, with the nodes of the unfinished one. */
static void
on_progress (QlResult *result, gpointer user_data)
{
  QlSearchRun *self = user_data;
  const int depth = ql_result_get_depth (result);

  if (depth >= 1 && depth <= self->depth && self->nodes_at[depth] == 0)
    self->nodes_at[depth] = ql_result_get_nodes (result);
  g_signal_emit_by_name (self, "changed");
}

static void
on_searched (GObject *analyzer, GAsyncResult *answer, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  QlTrace *trace = NULL;
  QlResult *result = ql_analyzer_trace_finish (QL_ANALYZER (analyzer), answer, &trace, &error);
  QlSearchRun *self = user_data;

  if (ql_error_is_cancelled (error))
    return;
  g_clear_handle_id (&self->timer, g_source_remove);
  self->result = result;
  self->trace = trace;
  self->error = g_steal_pointer (&error);
  if (result != NULL)
    on_progress (result, self);
  else
    g_signal_emit_by_name (self, "changed");
}

/* A time among the limits would let an engine choose to stop early, and so hide a depth's cost. */
static void
on_timeout (gpointer user_data)
{
  QlSearchRun *self = user_data;

  self->timer = 0;
  self->was_stopped = TRUE;
  ql_analyzer_stop (self->analyzer);
}

QlSearchRun *
ql_search_run_new (
    QlRoster *roster, const QlPlayerSpec *player, QlPosition *position, int depth, int max_nodes)
{
  QlSearchRun *self = g_object_new (QL_TYPE_SEARCH_RUN, NULL);
  g_autoptr (QlLimits) limits = ql_limits_new ();

  self->position = ql_position_ref (position);
  self->depth = CLAMP (depth, 1, QL_SEARCH_RUN_MAX_DEPTH);
  self->analyzer = ql_analyzer_new (roster, player, ql_position_get_rule (position),
                                    ql_position_get_size (position), &self->error);
  if (self->analyzer == NULL)
    return self;

  ql_limits_set_depth (limits, self->depth);
  ql_limits_set_threads (limits, 1);
  ql_limits_set_seed (limits, 1);
  ql_limits_set_book (limits, FALSE);
  self->timer = g_timeout_add_once (TIME_LIMIT_MS, on_timeout, self);
  ql_analyzer_trace_async (self->analyzer, position, limits, max_nodes, on_progress,
                           self->cancellable, on_searched, self);
  return self;
}

QlPosition *
ql_search_run_get_position (QlSearchRun *self)
{
  return self->position;
}

QlAnalyzer *
ql_search_run_get_analyzer (QlSearchRun *self)
{
  return self->analyzer;
}

const QlResult *
ql_search_run_get_result (QlSearchRun *self)
{
  return self->result;
}

const QlTrace *
ql_search_run_get_trace (QlSearchRun *self)
{
  return self->trace;
}

const GError *
ql_search_run_get_error (QlSearchRun *self)
{
  return self->error;
}

gint64
ql_search_run_get_nodes_at (QlSearchRun *self, int depth)
{
  g_return_val_if_fail (depth >= 0 && depth <= QL_SEARCH_RUN_MAX_DEPTH, 0);

  return self->nodes_at[depth];
}

gboolean
ql_search_run_timed_out (QlSearchRun *self)
{
  return self->was_stopped && self->result != NULL &&
         ql_result_get_depth (self->result) < self->depth;
}
