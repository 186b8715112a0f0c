/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays through a line of a record under its rule. */

#pragma once

#include "records/tree/ql-record.h"

#define QL_LINE_END G_MAXINT

/* The QlNodes of the main line that hold a move. */
GArray *ql_line_list_moves (const QlRecord *record);

/* The position after @n_moves moves, or QL_LINE_END, and the set-up nodes that follow them. Fails
 * at a move onto a stone or after the end of the game. A foul or two passes end the game only if no
 * move follows: over the board, they have to be claimed. */
QlPosition *ql_line_replay (const QlRecord *record, int n_moves, GError **error);

/* The same for the line that ends at @end, which may lie in a variation. */
QlPosition *ql_line_replay_to (const QlRecord *record, QlNode end, GError **error);

/* Replaces *@position, that at the parent of @node, with that at @node. A failure leaves it alone.
 */
gboolean ql_line_step (QlPosition **position, const QlRecord *record, QlNode node, GError **error);

/* The first node of the main line that cannot be played, with @error set; or QL_NODE_NONE. */
QlNode ql_line_find_fault (const QlRecord *record, GError **error);

/* The last node of the main line. */
QlNode ql_line_find_end (const QlRecord *record);

/* Every QlNode from the root to @end. */
GArray *ql_line_list_path (const QlRecord *record, QlNode end);

/* The same game, stones, turn and outcome, by whichever lines they came about. Either may be NULL.
 */
gboolean ql_line_positions_equal (const QlPosition *a, const QlPosition *b);
