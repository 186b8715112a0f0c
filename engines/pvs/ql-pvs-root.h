/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Iterative deepening: the search of the root at depth 1, 2, 3 and so on, on one thread. */

#pragma once

#include "pvs/ql-pvs-worker.h"

/* Sets a worker up for a search of @position. Its history stays. */
void ql_pvs_root_prepare (QlPvsWorker *worker, QlPvsShared *shared, const QlPosition *position);

/* Searches until the budget is spent or nothing is left to learn. @progress may be NULL. */
void ql_pvs_root_deepen (QlPvsWorker *worker, QlProgressFunc progress, gpointer progress_data);

/* The worker's best lines so far. */
QlResult *ql_pvs_root_report (const QlPvsWorker *worker, gint64 nodes);
