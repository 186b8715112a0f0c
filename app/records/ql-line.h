/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays through a record's main line under its rule. */

#pragma once

#include "ql-record.h"

#define QL_LINE_END G_MAXINT

/* The QlNodes of the main line that hold a move. */
GArray *ql_line_list_moves (const QlRecord *record);

/* The position after @n_moves moves, or QL_LINE_END, and the set-up nodes that follow them. Fails
 * at a move onto a stone or after the end of the game. A foul or two passes end the game only if no
 * move follows: over the board, they have to be claimed. */
QlPosition *ql_line_replay (const QlRecord *record, int n_moves, GError **error);
