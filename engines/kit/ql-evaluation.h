/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The fitted evaluation: a score for a position, and a merit for each move. */

#pragma once

#include "ql-threat-board.h"

#define QL_MAX_EVALUATION 6000

/* For the side to move. */
int ql_evaluate (const QlThreatBoard *board);

/* Which of QL_N_OFFSETS tells how @cell lies from @from. */
int ql_offset_between (QlCell cell, QlCell from);

/* Sets how likely each move is to be the best. Only the differences between merits mean anything.
 */
void ql_rate_moves (
    const QlThreatBoard *board, gboolean threatened, const QlCell *moves, int n_moves, int *merits);
