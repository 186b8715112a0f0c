/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-engine.h"
#include "ql-trace.h"

/* Waits until nothing else runs on the engine, and carries out a pending reset. Fails, with the
 * engine left free, if the game is over. */
gboolean ql_engine_acquire (QlEngine *self, const QlPosition *position, GError **error);
void ql_engine_release (QlEngine *self);

typedef QlResult *(*QlTracedSearchFunc) (QlEngine *self,
                                         QlPosition *position,
                                         const QlLimits *limits,
                                         QlTrace *trace,
                                         QlProgressFunc progress,
                                         gpointer progress_data,
                                         GCancellable *cancellable,
                                         GError **error);

/* ql_engine_search(), with @traced_search in place of the engine's search unless it is NULL. */
QlResult *ql_engine_run (QlEngine *self,
                         QlPosition *position,
                         const QlLimits *limits,
                         QlTracedSearchFunc traced_search,
                         QlTrace *trace,
                         QlProgressFunc progress,
                         gpointer progress_data,
                         GCancellable *cancellable,
                         GError **error);
