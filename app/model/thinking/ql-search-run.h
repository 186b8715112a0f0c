/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/analysis/ql-analyzer.h"

#define QL_SEARCH_RUN_MAX_DEPTH 10

#define QL_TYPE_SEARCH_RUN (ql_search_run_get_type ())

/* One engine's search to a fixed depth, with its tree and what each depth on the way has cost. It
 * repeats exactly, and no book answers it. Dropping the last reference cancels it.
 *
 * Signal: "changed": it has finished a depth, or has ended */
G_DECLARE_FINAL_TYPE (QlSearchRun, ql_search_run, QL, SEARCH_RUN, GObject)

/* Keeps up to @max_nodes of the tree. */
QlSearchRun *ql_search_run_new (
    QlRoster *roster, const QlPlayerSpec *player, QlPosition *position, int depth, int max_nodes);

/* All (transfer none). */
QlPosition *ql_search_run_get_position (QlSearchRun *self);
QlAnalyzer *ql_search_run_get_analyzer (QlSearchRun *self);

/* These are NULL while it searches. Then it has either a result and a trace, or an error. */
const QlResult *ql_search_run_get_result (QlSearchRun *self);
const QlTrace *ql_search_run_get_trace (QlSearchRun *self);
const GError *ql_search_run_get_error (QlSearchRun *self);

/* The nodes that it had searched in all on finishing @depth; 0 if it has not reported that depth.
 */
gint64 ql_search_run_get_nodes_at (QlSearchRun *self, int depth);

/* Whether it took so long that it was stopped short of its depth. */
gboolean ql_search_run_timed_out (QlSearchRun *self);
