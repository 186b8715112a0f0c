/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "pvs/ql-pvs-worker.h"

/* Plays @move, searches it, and returns its score for the side that played it. If @first, it is
 * the node's first move, and at a PV node gets the full window at once. The line after it is
 * left in the next ply's frame. */
int ql_pvs_search_move (QlPvsWorker *worker,
                        QlCell move,
                        int depth,
                        int reduction,
                        int alpha,
                        int beta,
                        gboolean first,
                        gboolean cut_node);
