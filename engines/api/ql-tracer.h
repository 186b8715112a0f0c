/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-engine.h"
#include "ql-trace.h"

G_BEGIN_DECLS

/**
 * QlScoreTermFunc:
 * @name: what kind of thing it is, such as "Open three", in the user's language
 * @color: whose it is
 * @value: what it adds to the score of the side to move, so negative if it is the opponent's
 * @stones: (array length=n_stones) (nullable): the stones that form it
 * @n_stones: 0 for a term that is in no one place, such as a bonus
 * @user_data: the data given with the function
 *
 * Is told one term of an evaluation. The values of all the terms add up to the evaluation.
 */
typedef void (*QlScoreTermFunc) (const char *name,
                                 QlColor color,
                                 int value,
                                 const QlPoint *stones,
                                 int n_stones,
                                 gpointer user_data);

#define QL_TYPE_TRACER (ql_tracer_get_type ())

QL_API
G_DECLARE_INTERFACE (QlTracer, ql_tracer, QL, TRACER, QlEngine)

/**
 * QlTracerInterface:
 * @trace: do just what the engine's search does, and write its tree to @trace. It is called as
 *   the search is, and never at the same time.
 * @explain: optional: call @func for each term of the evaluation of @position, in a search for
 *   @player. It must be quick, and may be called during a search and for a finished game.
 *
 * What a #QlEngine may implement as well, so that its search can be watched.
 */
struct _QlTracerInterface
{
  GTypeInterface parent_iface;

  QlResult *(*trace) (QlTracer *self,
                      QlPosition *position,
                      const QlLimits *limits,
                      QlTrace *trace,
                      QlProgressFunc progress,
                      gpointer progress_data,
                      GCancellable *cancellable,
                      GError **error);
  void (*explain) (QlTracer *self,
                   QlPosition *position,
                   QlColor player,
                   QlScoreTermFunc func,
                   gpointer user_data);

  /*< private >*/
  gpointer padding[8];
};

QL_API QlResult *ql_tracer_trace (QlTracer *self,
                                  QlPosition *position,
                                  const QlLimits *limits,
                                  QlTrace *trace,
                                  QlProgressFunc progress,
                                  gpointer progress_data,
                                  GCancellable *cancellable,
                                  GError **error);
QL_API void ql_tracer_explain (
    QlTracer *self, QlPosition *position, QlColor player, QlScoreTermFunc func, gpointer user_data);

G_END_DECLS
