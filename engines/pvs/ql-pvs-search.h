/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-pvs-worker.h"

/* Plays @move and scores it for the side that played it, as a move that is expected to be best if
 * @first, or otherwise as one that is expected to stay at or below @alpha. The line after it is
 * left in the next ply's frame. */
int ql_pvs_search_move (QlPvsWorker *worker,
                        QlCell move,
                        int depth,
                        int reduction,
                        int alpha,
                        int beta,
                        gboolean first,
                        gboolean expect_cut);

/* In units of depth, for the @count-th move at a node of @depth. */
int ql_pvs_late_move_reduction (const QlPvsWorker *worker, int depth, int count);

/* The static score of the worker's position, which it also notes in the frame. */
int ql_pvs_evaluate (QlPvsWorker *worker);
