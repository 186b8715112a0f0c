/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-tracer.h"

#include <glib/gi18n-lib.h>

#include "ql-engine-private.h"

G_DEFINE_INTERFACE (QlTracer, ql_tracer, QL_TYPE_ENGINE)

static void
ql_tracer_default_init (QlTracerInterface *iface)
{
}

/* Whether @move is a pass, or a point that is still empty at @node. */
static gboolean
is_free (const QlPosition *start, const QlTraceNode *node, QlPoint move)
{
  if (move == QL_POINT_PASS)
    return TRUE;
  for (; node != NULL; node = node->parent)
    if (node->move == move)
      return FALSE;
  return ql_position_contains (start, move) && ql_position_get_color (start, move) == QL_COLOR_NONE;
}

static gboolean
has_only_free_moves (const QlPosition *start, const QlTraceNode *node)
{
  for (int i = 0; i < node->n_skipped; i++)
    if (!is_free (start, node, node->skipped[i]))
      return FALSE;
  for (int i = 0; i < node->n_children; i++)
    if (!is_free (start, node, node->children[i]->move) ||
        !has_only_free_moves (start, node->children[i]))
      return FALSE;
  return TRUE;
}

static QlResult *
call_trace (QlEngine *self,
            QlPosition *position,
            const QlLimits *limits,
            QlTrace *trace,
            QlProgressFunc progress,
            gpointer progress_data,
            GCancellable *cancellable,
            GError **error)
{
  return QL_TRACER_GET_IFACE (self)->trace (QL_TRACER (self), position, limits, trace, progress,
                                            progress_data, cancellable, error);
}

/**
 * ql_tracer_trace:
 * @self: a tracer
 * @position: where to find a move
 * @limits: how far to search
 * @trace: a new trace, which gets the tree
 * @progress: (nullable) (scope call) (closure progress_data): called on this thread as the search
 *   deepens
 * @progress_data: for @progress
 * @cancellable: (nullable): stops the search early, which gives the best move so far
 * @error: set to a #QlError, or to the engine's own error
 *
 * Does what ql_engine_search() does, and fills @trace. It fails if a move in the tree is off the
 * board or on a stone.
 *
 * Returns: (transfer full) (nullable): a result with at least one line
 */
QlResult *
ql_tracer_trace (QlTracer *self,
                 QlPosition *position,
                 const QlLimits *limits,
                 QlTrace *trace,
                 QlProgressFunc progress,
                 gpointer progress_data,
                 GCancellable *cancellable,
                 GError **error)
{
  g_autoptr (QlResult) result = NULL;
  const QlTraceNode *root;

  g_return_val_if_fail (QL_IS_TRACER (self), NULL);
  g_return_val_if_fail (position != NULL && limits != NULL && trace != NULL, NULL);

  result = ql_engine_run (QL_ENGINE (self), position, limits,
                          QL_TRACER_GET_IFACE (self)->trace != NULL ? call_trace : NULL, trace,
                          progress, progress_data, cancellable, error);
  root = ql_trace_get_root (trace);
  if (result == NULL || root == NULL || has_only_free_moves (position, root))
    return g_steal_pointer (&result);
  g_set_error_literal (error, QL_ERROR, QL_ERROR_FAILED,
                       _ ("The engine’s search tree has a move off the board or onto a stone"));
  return NULL;
}

/**
 * ql_tracer_explain:
 * @self: a tracer
 * @position: what to evaluate
 * @player: the side to move at the root of the search, since an engine may weigh its own patterns
 *   and its opponent's differently
 * @func: (scope call) (closure user_data): called for each term, and never if the engine names none
 * @user_data: for @func
 *
 * Lists what makes up the engine's evaluation of @position. This does not wait for a search.
 */
void
ql_tracer_explain (
    QlTracer *self, QlPosition *position, QlColor player, QlScoreTermFunc func, gpointer user_data)
{
  g_return_if_fail (QL_IS_TRACER (self));
  g_return_if_fail (position != NULL && func != NULL);

  if (QL_TRACER_GET_IFACE (self)->explain != NULL)
    QL_TRACER_GET_IFACE (self)->explain (self, position, player, func, user_data);
}
