/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/analysis/ql-analyzer.h"

#include <glib/gi18n.h>

#include "model/analysis/ql-opening-balance.h"

/* A question's thread may drop the last reference, so this holds nothing of the main thread's. */
struct _QlAnalyzer
{
  GObject parent_instance;

  QlEngine *engine; /* each of these may be NULL */
  QlLimits *limits;
  QlSolver *solver;
  GCancellable *latest; /* what the engine watches during the latest question */
};

/* The data of a question's GTask. */
typedef struct
{
  QlAnalyzerJob job; /* its cancellable is its own, so that stopping differs from cancelling */
  QlAnalyzerFunc func;
  gpointer data; /* the answer. A search or a balanced opening has none until it has succeeded */
  GDestroyNotify free_data;
  gulong cancelled_handler;
  gint has_returned; /* atomic */
  QlProgressFunc progress;
  gpointer progress_data;
  GAsyncQueue *reports; /* of QlResult, on their way to @progress */
  GTask *task;          /* which owns this */
} Question;

typedef struct
{
  QlOpeningState opening;
  QlChoice choice;
} OpeningTurn;

typedef struct
{
  QlTrace *trace;
  QlResult *result;
  int reported_depth;
} TracedSearch;

G_DEFINE_FINAL_TYPE (QlAnalyzer, ql_analyzer, G_TYPE_OBJECT)

static void
ql_analyzer_finalize (GObject *object)
{
  QlAnalyzer *self = QL_ANALYZER (object);

  g_clear_object (&self->engine);
  g_clear_pointer (&self->limits, ql_limits_free);
  g_clear_object (&self->solver);
  g_clear_object (&self->latest);

  G_OBJECT_CLASS (ql_analyzer_parent_class)->finalize (object);
}

static void
ql_analyzer_class_init (QlAnalyzerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_analyzer_finalize;
}

static void
ql_analyzer_init (QlAnalyzer *self)
{
}

QlAnalyzer *
ql_analyzer_new (
    QlRoster *roster, const QlPlayerSpec *player, QlRule rule, int size, GError **error)
{
  g_autoptr (QlAnalyzer) self = g_object_new (QL_TYPE_ANALYZER, NULL);

  self->engine = ql_roster_create_engine (roster, player, rule, size, error);
  self->limits = ql_player_spec_dup_limits (player);
  return self->engine != NULL ? g_steal_pointer (&self) : NULL;
}

QlAnalyzer *
ql_analyzer_new_with_solver (
    QlRoster *roster, const QlPlayerSpec *player, QlRule rule, int size, GError **error)
{
  QlAnalyzer *self = ql_analyzer_new (roster, player, rule, size, error);

  if (self != NULL)
    self->solver =
        ql_proofs_create_solver (roster, ql_player_spec_get_engine_id (player), rule, size);
  return self;
}

QlAnalyzer *
ql_analyzer_new_solver (QlRoster *roster, const char *id, const QlPosition *position)
{
  QlAnalyzer *self = g_object_new (QL_TYPE_ANALYZER, NULL);

  self->solver = ql_proofs_create_solver (roster, id, ql_position_get_rule (position),
                                          ql_position_get_size (position));
  return self;
}

gboolean
ql_analyzer_has_solver (QlAnalyzer *self)
{
  return self->solver != NULL;
}

gboolean
ql_analyzer_engine_is_solver (QlAnalyzer *self)
{
  return QL_IS_SOLVER (self->engine);
}

QlPlayerSpec *
ql_analyzer_choose_player (QlRoster *roster,
                           const char *id,
                           const QlPosition *position,
                           GError **error)
{
  QlEngineInfo *info = ql_roster_choose (roster, id, ql_position_get_rule (position),
                                         ql_position_get_size (position));

  if (info != NULL)
    return ql_player_spec_new_engine (ql_engine_info_get_id (info), 0);
  g_set_error_literal (error, QL_ERROR, QL_ERROR_UNAVAILABLE,
                       _ ("No installed engine plays this game"));
  return NULL;
}

void
ql_analyzer_reset (QlAnalyzer *self)
{
  ql_engine_reset (self->engine);
}

void
ql_analyzer_stop (QlAnalyzer *self)
{
  g_cancellable_cancel (self->latest);
}

QlResult *
ql_analyzer_consult_book (QlAnalyzer *self, QlPosition *position)
{
  return QL_IS_BOOK (self->engine) ? ql_book_consult (QL_BOOK (self->engine), position) : NULL;
}

static void
free_question (gpointer data)
{
  Question *question = data;

  if (question->data != NULL)
    question->free_data (question->data);
  ql_position_unref (question->job.position);
  g_clear_pointer (&question->job.limits, ql_limits_free);
  g_object_unref (question->job.cancellable);
  g_clear_error (&question->job.error);
  g_async_queue_unref (question->reports);
  g_free (question);
}

/* The answer and the cancellation may come on different threads, and the first one counts. */
static void
return_once (GTask *task)
{
  Question *question = g_task_get_task_data (task);

  if (!g_atomic_int_exchange (&question->has_returned, TRUE))
    g_task_return_boolean (task, TRUE);
}

static void
on_cancelled (GCancellable *cancellable, gpointer task)
{
  const Question *question = g_task_get_task_data (task);

  g_cancellable_cancel (question->job.cancellable);
  return_once (task);
}

/* Gives a task that has to be passed to end_question(). @limits may be NULL. */
static GTask *
begin_question (QlAnalyzer *self,
                QlPosition *position,
                const QlLimits *limits,
                gpointer data,
                GDestroyNotify free_data,
                GCancellable *cancellable,
                GAsyncReadyCallback callback,
                gpointer user_data)
{
  GTask *task = g_task_new (self, cancellable, callback, user_data);
  Question *question = g_new (Question, 1);
  GCancellable *own = g_cancellable_new ();

  *question = (Question){
    .job = { ql_position_ref (position),
             self->engine,
             limits != NULL ? ql_limits_copy (limits) : NULL,
             { self->solver, own, QL_PROOF_NODES },
             own },
    .data = data,
    .free_data = free_data,
    .progress_data = user_data,
    .reports = g_async_queue_new_full ((GDestroyNotify) ql_result_unref),
    .task = task,
  };
  g_set_object (&self->latest, own);
  g_task_set_task_data (task, question, free_question);
  if (cancellable != NULL)
    question->cancelled_handler =
        g_cancellable_connect (cancellable, G_CALLBACK (on_cancelled), task, NULL);
  return task;
}

static void
end_question (GTask *task)
{
  const Question *question = g_task_get_task_data (task);

  g_cancellable_disconnect (g_task_get_cancellable (task), question->cancelled_handler);
  return_once (task);
  g_object_unref (task);
}

static gpointer
answer_question (gpointer task)
{
  Question *question = g_task_get_task_data (task);

  question->func (&question->job, question->data);
  end_question (task);
  return NULL;
}

/* GTask's own pool is too small for a match of many games at once. */
static void
start_thread (GTask *task, QlAnalyzerFunc func, QlProgressFunc progress)
{
  Question *question = g_task_get_task_data (task);

  question->func = func;
  question->progress = progress;
  g_thread_unref (g_thread_new ("analyzer", answer_question, task));
}

void
ql_analyzer_run_async (QlAnalyzer *self,
                       QlPosition *position,
                       QlAnalyzerFunc func,
                       gpointer data,
                       GDestroyNotify free_data,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  start_thread (begin_question (self, position, self->limits, data, free_data, cancellable,
                                callback, user_data),
                func, NULL);
}

gpointer
ql_analyzer_run_finish (QlAnalyzer *self, GAsyncResult *result, GError **error)
{
  Question *question;

  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  /* This fails for a cancelled question, whose thread may still be writing its answer. */
  if (!g_task_propagate_boolean (G_TASK (result), error))
    return NULL;
  question = g_task_get_task_data (G_TASK (result));
  if (question->job.error == NULL)
    return question->data;
  g_propagate_error (error, g_steal_pointer (&question->job.error));
  return NULL;
}

static void
on_searched (GObject *engine, GAsyncResult *result, gpointer task)
{
  Question *question = g_task_get_task_data (task);

  question->data = ql_engine_search_finish (QL_ENGINE (engine), result, &question->job.error);
  end_question (task);
}

void
ql_analyzer_search_async (QlAnalyzer *self,
                          QlPosition *position,
                          const QlLimits *limits,
                          QlProgressFunc progress,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  GTask *task = begin_question (self, position, NULL, NULL, (GDestroyNotify) ql_result_unref,
                                cancellable, callback, user_data);

  /* The library starts the thread for a search, and brings its progress to this context. */
  ql_engine_search_async (self->engine, position, limits, progress, user_data, self->latest,
                          on_searched, task);
}

QlResult *
ql_analyzer_search_finish (QlAnalyzer *self, GAsyncResult *result, GError **error)
{
  QlResult *found = ql_analyzer_run_finish (self, result, error);

  return found != NULL ? ql_result_ref (found) : NULL;
}

static void
free_traced_search (gpointer data)
{
  TracedSearch *search = data;

  ql_trace_unref (search->trace);
  g_clear_pointer (&search->result, ql_result_unref);
  g_free (search);
}

static gboolean
deliver_report (gpointer task)
{
  const Question *question = g_task_get_task_data (task);
  g_autoptr (QlResult) report = g_async_queue_pop (question->reports);

  if (!g_task_get_completed (task) && !g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    question->progress (report, question->progress_data);
  return G_SOURCE_REMOVE;
}

static void
queue_report (QlResult *report, gpointer job)
{
  const Question *question = job;
  g_autoptr (GSource) source = NULL;

  if (question->progress == NULL)
    return;
  g_async_queue_push (question->reports, ql_result_ref (report));
  source = g_idle_source_new ();
  g_task_attach_source (question->task, source, deliver_report);
}

static void
queue_new_depth (QlResult *report, gpointer job)
{
  TracedSearch *search = ((Question *) job)->data;

  if (ql_result_get_depth (report) <= search->reported_depth)
    return;
  search->reported_depth = ql_result_get_depth (report);
  queue_report (report, job);
}

static void
trace_search (QlAnalyzerJob *job, gpointer data)
{
  TracedSearch *search = data;

  if (!QL_IS_TRACER (job->engine))
    search->result = ql_engine_search (job->engine, job->position, job->limits, queue_new_depth,
                                       job, job->cancellable, &job->error);
  else
    search->result =
        ql_tracer_trace (QL_TRACER (job->engine), job->position, job->limits, search->trace,
                         queue_new_depth, job, job->cancellable, &job->error);
}

void
ql_analyzer_trace_async (QlAnalyzer *self,
                         QlPosition *position,
                         const QlLimits *limits,
                         int max_nodes,
                         QlProgressFunc progress,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  TracedSearch *search = g_new0 (TracedSearch, 1);

  search->trace = ql_trace_new (max_nodes);
  start_thread (begin_question (self, position, limits, search, free_traced_search, cancellable,
                                callback, user_data),
                trace_search, progress);
}

QlResult *
ql_analyzer_trace_finish (QlAnalyzer *self, GAsyncResult *result, QlTrace **trace, GError **error)
{
  const TracedSearch *search = ql_analyzer_run_finish (self, result, error);

  if (search == NULL)
    return NULL;
  *trace = ql_trace_ref (search->trace);
  return ql_result_ref (search->result);
}

void
ql_analyzer_explain (QlAnalyzer *self,
                     QlPosition *position,
                     QlColor player,
                     QlScoreTermFunc func,
                     gpointer user_data)
{
  if (QL_IS_TRACER (self->engine))
    ql_tracer_explain (QL_TRACER (self->engine), position, player, func, user_data);
}

static void
choose (QlAnalyzerJob *job, gpointer data)
{
  OpeningTurn *turn = data;

  turn->choice = ql_opening_choose (job->engine, &turn->opening, job->position, job->limits,
                                    queue_report, job, job->cancellable, &job->error);
}

void
ql_analyzer_choose_async (QlAnalyzer *self,
                          const QlOpeningState *opening,
                          QlPosition *position,
                          const QlLimits *limits,
                          QlProgressFunc progress,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  OpeningTurn *turn = g_memdup2 (&(OpeningTurn){ *opening }, sizeof *turn);

  start_thread (
      begin_question (self, position, limits, turn, g_free, cancellable, callback, user_data),
      choose, progress);
}

QlChoice *
ql_analyzer_choose_finish (QlAnalyzer *self, GAsyncResult *result, GError **error)
{
  const OpeningTurn *turn = ql_analyzer_run_finish (self, result, error);

  return turn != NULL ? g_memdup2 (&turn->choice, sizeof turn->choice) : NULL;
}

static void
balance (QlAnalyzerJob *job, gpointer data)
{
  ((Question *) job)->data =
      ql_balance_draw (job->engine, job->limits, job->position, job->cancellable, &job->error);
}

void
ql_analyzer_balance_async (QlAnalyzer *self,
                           QlPosition *empty,
                           const QlLimits *limits,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  start_thread (begin_question (self, empty, limits, NULL, (GDestroyNotify) ql_position_unref,
                                cancellable, callback, user_data),
                balance, NULL);
}

QlPosition *
ql_analyzer_balance_finish (QlAnalyzer *self, GAsyncResult *result, GError **error)
{
  QlPosition *opening = ql_analyzer_run_finish (self, result, error);

  return opening != NULL ? ql_position_ref (opening) : NULL;
}
