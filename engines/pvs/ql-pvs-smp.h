/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lazy SMP: every thread searches the whole tree, and they cooperate only through the table. */

#pragma once

#include "pvs/ql-pvs-worker.h"

/* Searches with @n_threads of @workers, an array of QlPvsWorker that it adds to as needed. The
 * calling thread is one of them. */
QlResult *ql_pvs_smp_search (GPtrArray *workers,
                             int n_threads,
                             QlPvsShared *shared,
                             const QlPosition *position,
                             QlProgressFunc progress,
                             gpointer progress_data);
