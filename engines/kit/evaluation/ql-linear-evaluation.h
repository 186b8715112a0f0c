/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The linear evaluation: a score for a position, and a policy score for each move. */

#pragma once

#include "kit/board/ql-threat-board.h"

#define QL_MAX_EVALUATION 6000

/* For the side to move. */
int ql_evaluate (const QlThreatBoard *board);

/* Classifies where @cell lies in relation to @from, as one of QL_N_OFFSETS. */
int ql_offset_between (QlCell cell, QlCell from);

/* Gives each move a policy score, which is higher the likelier the move is to be the best. Only
 * the differences between these scores have a meaning. */
void ql_compute_policy (
    const QlThreatBoard *board, gboolean threatened, const QlCell *moves, int n_moves, int *policy);
