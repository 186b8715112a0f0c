/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-tracer.h"

/* Waits until nothing else runs on the engine, and carries out a pending reset. Fails, with the
 * engine left free, if the game is over. */
gboolean ql_engine_acquire (QlEngine *self, const QlPosition *position, GError **error);
void ql_engine_release (QlEngine *self);

/* ql_engine_search(), which goes through the engine's QlTracer unless @trace is NULL. */
QlResult *ql_engine_run (QlEngine *self,
                         QlPosition *position,
                         const QlLimits *limits,
                         QlTrace *trace,
                         QlProgressFunc progress,
                         gpointer progress_data,
                         GCancellable *cancellable,
                         GError **error);
