/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The moves that leave a game most nearly even, which is what the opener wants under Swap2. */

#pragma once

#include "model/analysis/ql-analyzer.h"
#include "model/analysis/ql-scored-line.h"

/* Has @analyzer's engine try every legal move. The time and the nodes of @limits are for all moves
 * together; without them or a depth it takes 10 seconds. ql_analyzer_stop() ends it early. */
void ql_even_moves_find_async (QlAnalyzer *analyzer,
                               QlPosition *position,
                               const QlLimits *limits,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

/* A QlScoredLine for up to as many lines as the limits asked for, the most even first and no two
 * symmetric. There is at least one, and only that may be a proved win or loss. NULL on failure. */
GArray *ql_even_moves_find_finish (QlAnalyzer *analyzer, GAsyncResult *result, GError **error);
