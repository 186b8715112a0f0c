/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/analysis/ql-opening-chooser.h"
#include "model/analysis/ql-proofs.h"
#include "model/roster/ql-roster.h"

#define QL_TYPE_ANALYZER (ql_analyzer_get_type ())

/* The one way to put a question to an engine or a solver without blocking the main thread.
 *
 * Each question is an async/finish pair. It copies its arguments, runs on a thread of its own and
 * calls back on the caller's main context. An engine works on one search at a time, so a second
 * question waits for the first; use two analyzers to ask two things at once.
 *
 * To drop a question, cancel it. Its callback then runs on the next turn of the main loop, even if
 * the engine is stuck, and the finish function fails with G_IO_ERROR_CANCELLED, even if the answer
 * had already arrived. An owner therefore needs no reference to itself: it cancels when it is
 * destroyed, and its callback returns on ql_error_is_cancelled() before it touches @user_data. */
G_DECLARE_FINAL_TYPE (QlAnalyzer, ql_analyzer, QL, ANALYZER, GObject)

/* With a new instance of @player's engine. Fails as ql_roster_create_engine() does. */
QlAnalyzer *ql_analyzer_new (
    QlRoster *roster, const QlPlayerSpec *player, QlRule rule, int size, GError **error);

/* The same with a solver as well, if any engine is one. @player's own engine is preferred. */
QlAnalyzer *ql_analyzer_new_with_solver (
    QlRoster *roster, const QlPlayerSpec *player, QlRule rule, int size, GError **error);

/* With no engine, for ql_analyzer_run_async() alone. Its solver is the engine @id if that solves
 * games like @position, or else another, or else none. */
QlAnalyzer *ql_analyzer_new_solver (QlRoster *roster, const char *id, const QlPosition *position);
gboolean ql_analyzer_has_solver (QlAnalyzer *self);

/* Only then do the wins and losses that its searches report count as proofs. */
gboolean ql_analyzer_engine_is_solver (QlAnalyzer *self);

/* The strongest level of the engine @id or, if that cannot play this game, of another. */
QlPlayerSpec *ql_analyzer_choose_player (QlRoster *roster,
                                         const char *id,
                                         const QlPosition *position,
                                         GError **error);

/* Makes the engine forget the previous game. This does not block. */
void ql_analyzer_reset (QlAnalyzer *self);

/* Makes the latest search or turn in an opening finish soon, with its best answer so far. */
void ql_analyzer_stop (QlAnalyzer *self);

/* What the engine's book has for @position, or NULL. This does not block. */
QlResult *ql_analyzer_consult_book (QlAnalyzer *self, QlPosition *position);

/* Searches for a move. @progress may be NULL. It gets @user_data on the caller's main context, and
 * is not called once the search is cancelled or finished. */
void ql_analyzer_search_async (QlAnalyzer *self,
                               QlPosition *position,
                               const QlLimits *limits,
                               QlProgressFunc progress,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
QlResult *ql_analyzer_search_finish (QlAnalyzer *self, GAsyncResult *result, GError **error);

/* A size of trace that takes some tens of megabytes at most. */
#define QL_TRACE_DEFAULT_NODES 100000

/* The same, and keeps up to @max_nodes of the search's tree. @progress gets the first report of
 * every depth. On success *@trace is a new reference; it has no root if the engine gives no tree.
 */
void ql_analyzer_trace_async (QlAnalyzer *self,
                              QlPosition *position,
                              const QlLimits *limits,
                              int max_nodes,
                              QlProgressFunc progress,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
QlResult *
ql_analyzer_trace_finish (QlAnalyzer *self, GAsyncResult *result, QlTrace **trace, GError **error);

/* As ql_tracer_explain(). This does not block. */
void ql_analyzer_explain (QlAnalyzer *self,
                          QlPosition *position,
                          QlColor player,
                          QlScoreTermFunc func,
                          gpointer user_data);

/* Takes a whole turn in an opening, which includes dealing a fair start. @limits are for the whole
 * turn, and @progress is as for ql_opening_choose(), on the main context. Free the choice with
 * g_free(). */
void ql_analyzer_choose_async (QlAnalyzer *self,
                               const QlOpeningState *opening,
                               QlPosition *position,
                               const QlLimits *limits,
                               QlProgressFunc progress,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
QlChoice *ql_analyzer_choose_finish (QlAnalyzer *self, GAsyncResult *result, GError **error);

/* Draws a balanced opening as ql_balance_draw() does, from the seed of @limits. */
void ql_analyzer_balance_async (QlAnalyzer *self,
                                QlPosition *empty,
                                const QlLimits *limits,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
QlPosition *ql_analyzer_balance_finish (QlAnalyzer *self, GAsyncResult *result, GError **error);

/* What a question has to work with on its thread. */
typedef struct
{
  QlPosition *position;
  QlEngine *engine; /* NULL after ql_analyzer_new_solver() */
  QlLimits *limits; /* the player's, in a copy that the question may change; NULL as well */
  QlProofs proofs;  /* the solver, with QL_PROOF_NODES to spend */
  GCancellable *cancellable;
  GError *error; /* set it to make the question fail */
} QlAnalyzerJob;

/* Reads the question from @data and writes the answer to it. It may block. */
typedef void (*QlAnalyzerFunc) (QlAnalyzerJob *job, gpointer data);

/* Any other question about @position. It takes @data, and @free_data may run on any thread. The
 * finish function gives @data, which is valid until the callback returns, or NULL on failure. */
void ql_analyzer_run_async (QlAnalyzer *self,
                            QlPosition *position,
                            QlAnalyzerFunc func,
                            gpointer data,
                            GDestroyNotify free_data,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
gpointer ql_analyzer_run_finish (QlAnalyzer *self, GAsyncResult *result, GError **error);

static inline gboolean
ql_error_is_cancelled (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* Cancels the question that *@cancellable belongs to, if any, and sets it to NULL. */
static inline void
ql_cancel_and_clear (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}
