/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-engine-private.h"

#include <glib/gi18n-lib.h>

#include "ql-result-private.h"

/* What the library keeps for each engine, so that no plugin has to think about threads. */
typedef struct
{
  GMutex searching;
  gint reset_pending;
} Guard;

typedef struct
{
  QlPosition *position;
  gint64 start_us;
  QlProgressFunc progress;
  gpointer progress_data;
} Call;

G_DEFINE_INTERFACE (QlEngine, ql_engine, G_TYPE_OBJECT)

static void
ql_engine_default_init (QlEngineInterface *iface)
{
}

static void
free_guard (gpointer data)
{
  Guard *guard = data;

  g_mutex_clear (&guard->searching);
  g_free (guard);
}

static Guard *
get_guard (QlEngine *self)
{
  const GQuark quark = g_quark_from_static_string ("ql-engine-guard");
  Guard *guard = g_new0 (Guard, 1);

  g_mutex_init (&guard->searching);
  if (!g_object_replace_qdata (G_OBJECT (self), quark, NULL, guard, free_guard, NULL))
    free_guard (guard);
  return g_object_get_qdata (G_OBJECT (self), quark);
}

gboolean
ql_engine_acquire (QlEngine *self, const QlPosition *position, GError **error)
{
  QlEngineInterface *iface = QL_ENGINE_GET_IFACE (self);
  Guard *guard = get_guard (self);

  if (ql_position_get_outcome (position) != QL_OUTCOME_NONE)
    {
      g_set_error_literal (error, QL_ERROR, QL_ERROR_GAME_OVER,
                           _ ("The game is over, so there is no move to find"));
      return FALSE;
    }
  g_mutex_lock (&guard->searching);
  if (g_atomic_int_exchange (&guard->reset_pending, FALSE) && iface->reset != NULL)
    iface->reset (self);
  return TRUE;
}

void
ql_engine_release (QlEngine *self)
{
  g_mutex_unlock (&get_guard (self)->searching);
}

/* The outcome right after @move, which is none if @move cannot be played. */
static QlOutcome
get_outcome_after (const QlPosition *position, QlPoint move)
{
  g_autoptr (QlPosition) next = ql_position_play (position, move, NULL);

  return next != NULL ? ql_position_get_outcome (next) : QL_OUTCOME_NONE;
}

static QlOutcome
win_of (QlColor color)
{
  return color == QL_COLOR_BLACK ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE;
}

/* Whether @color could win with one stone, if it were to move. */
static gboolean
can_make_five (const QlPosition *position, QlColor color)
{
  g_autoptr (QlPosition) to_move = ql_position_with_turn (position, color);
  const int size = ql_position_get_size (position);

  for (int i = 0; i < size * size; i++)
    if (get_outcome_after (to_move, ql_point (i % size, i / size)) == win_of (color))
      return TRUE;
  return FALSE;
}

/* Whether a look at @move and the next stone shows that it does not lead to a five in @mate plies.
 */
static gboolean
is_refuted (const QlPosition *position, QlPoint move, int mate)
{
  const QlColor mover = ql_position_get_turn (position);
  const QlColor winner = mate > 0 ? mover : ql_color_opponent (mover);
  g_autoptr (QlPosition) next = mate != 0 ? ql_position_play (position, move, NULL) : NULL;

  if (next == NULL)
    return FALSE;
  if (ql_position_get_outcome (next) != QL_OUTCOME_NONE)
    return ql_position_get_outcome (next) != win_of (winner);
  if (mate == 1 || (mate > 0 && can_make_five (next, ql_color_opponent (mover))))
    return TRUE;
  /* The winner has one more stone to play. */
  return (mate == 3 || mate == -2) && !can_make_five (next, winner);
}

/* A copy of @result in which a line that is refuted claims nothing. */
static QlResult *
drop_refuted_claims (const QlResult *result, const QlPosition *position)
{
  QlResult *copy = ql_result_new (ql_result_get_depth (result), ql_result_get_nodes (result));

  ql_result_set_warning (copy, ql_result_get_warning (result));
  for (int line = 0; line < ql_result_get_n_lines (result); line++)
    {
      int n_moves;
      const QlPoint *moves = ql_result_get_moves (result, line, &n_moves);
      const int mate = ql_result_get_mate (result, line);

      if (is_refuted (position, moves[0], mate))
        ql_result_add_line (copy, moves, n_moves, 0, 0.5, 0);
      else
        ql_result_add_line (copy, moves, n_moves, ql_result_get_score (result, line),
                            ql_result_get_chance (result, line), mate);
    }
  return copy;
}

static QlResult *
check_result (const Call *call, const QlResult *result, GError **error)
{
  const gint64 time_ms = (g_get_monotonic_time () - call->start_us) / 1000;
  g_autoptr (QlResult) credible = NULL;

  if (result == NULL || ql_result_get_n_lines (result) == 0)
    {
      g_set_error_literal (error, QL_ERROR, QL_ERROR_FAILED, _ ("The engine gave no move"));
      return NULL;
    }
  credible = drop_refuted_claims (result, call->position);
  return ql_result_vet (credible, call->position, time_ms, error);
}

static void
forward_progress (QlResult *result, gpointer user_data)
{
  const Call *call = user_data;
  g_autoptr (QlResult) checked = call->progress != NULL ? check_result (call, result, NULL) : NULL;

  if (checked != NULL)
    call->progress (checked, call->progress_data);
}

/* Only under Renju can every empty point be forbidden. */
static gboolean
has_to_pass (const QlPosition *position)
{
  const int size = ql_position_get_size (position);

  for (int i = 0; i < size * size; i++)
    if (ql_position_get_color (position, ql_point (i % size, i / size)) == QL_COLOR_NONE &&
        ql_position_get_foul_at (position, ql_point (i % size, i / size)) == QL_FOUL_NONE)
      return FALSE;
  return TRUE;
}

static QlResult *
report_pass (void)
{
  QlResult *result = ql_result_new (0, 0);

  ql_result_add_line (result, &(QlPoint){ QL_POINT_PASS }, 1, 0, 0.5, 0);
  return result;
}

QlResult *
ql_engine_run (QlEngine *self,
               QlPosition *position,
               const QlLimits *limits,
               QlTracedSearchFunc traced_search,
               QlTrace *trace,
               QlProgressFunc progress,
               gpointer progress_data,
               GCancellable *cancellable,
               GError **error)
{
  Call call = { .position = position,
                .start_us = g_get_monotonic_time (),
                .progress = progress,
                .progress_data = progress_data };
  g_autoptr (GCancellable) never = NULL;
  g_autoptr (QlResult) result = NULL;
  GError *failure = NULL;
  QlEngineInterface *iface;

  if (cancellable == NULL)
    cancellable = never = g_cancellable_new ();
  if (!ql_engine_acquire (self, position, error))
    return NULL;
  iface = QL_ENGINE_GET_IFACE (self);
  if (has_to_pass (position))
    result = report_pass ();
  else if (traced_search != NULL)
    result = traced_search (self, position, limits, trace, forward_progress, &call, cancellable,
                            &failure);
  else if (iface->search != NULL)
    result = iface->search (self, position, limits, forward_progress, &call, cancellable, &failure);
  ql_engine_release (self);

  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return NULL;
    }
  return check_result (&call, result, error);
}

/**
 * ql_engine_reset:
 * @self: an engine
 *
 * Makes the engine forget the previous game. That happens at the start of its next search, so this
 * never blocks.
 */
void
ql_engine_reset (QlEngine *self)
{
  g_return_if_fail (QL_IS_ENGINE (self));

  g_atomic_int_set (&get_guard (self)->reset_pending, TRUE);
}

/**
 * ql_engine_search:
 * @self: an engine
 * @position: where to find a move
 * @limits: how far to search
 * @progress: (nullable) (scope call) (closure progress_data): called on this thread as the search
 * deepens
 * @progress_data: for @progress
 * @cancellable: (nullable): stops the search early, which gives the best move so far
 * @error: set to a #QlError, or to the engine's own error
 *
 * Searches, and blocks until that ends. A second search on one engine waits for the first.
 *
 * Every move in the result can be played, though under Renju it may be a foul. Where every empty
 * point is one, the engine is not asked, and the move is %QL_POINT_PASS. A line that claims a
 * forced five which the rules plainly refute keeps its moves, but counts as even.
 *
 * Returns: (transfer full) (nullable): a result with at least one line
 */
QlResult *
ql_engine_search (QlEngine *self,
                  QlPosition *position,
                  const QlLimits *limits,
                  QlProgressFunc progress,
                  gpointer progress_data,
                  GCancellable *cancellable,
                  GError **error)
{
  g_return_val_if_fail (QL_IS_ENGINE (self), NULL);
  g_return_val_if_fail (position != NULL && limits != NULL, NULL);

  return ql_engine_run (self, position, limits, NULL, NULL, progress, progress_data, cancellable,
                        error);
}
