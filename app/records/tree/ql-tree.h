/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A record's tree as a reader sees it. Only some nodes show: the root, and those with a move, a
 * comment or a set-up. These functions step over the others, and take and give nodes that show, or
 * QL_NODE_NONE. */

#pragma once

#include "records/tree/ql-record.h"

gboolean ql_tree_has_set_up (const QlRecord *record, QlNode node);
gboolean ql_tree_shows (const QlRecord *record, QlNode node);

QlNode ql_tree_get_previous (const QlRecord *record, QlNode node);

/* The next node of @node's own line, and its last. */
QlNode ql_tree_get_next (const QlRecord *record, QlNode node);
QlNode ql_tree_get_end (const QlRecord *record, QlNode node);

/* The last node of the main line that has no more than @ply moves behind it. */
QlNode ql_tree_find_ply (const QlRecord *record, int ply);

/* The ways on from @fork, one after another; the first with QL_NODE_NONE for @before. A line may
 * have ended and still have branches: those of moves that were taken back. */
QlNode ql_tree_get_branch (const QlRecord *record, QlNode fork, QlNode before);
QlNode ql_tree_find_branch (const QlRecord *record, QlNode fork, QlMove move);

/* The node after @node in preorder, whether or not it shows. */
QlNode ql_tree_walk (const QlRecord *record, QlNode node);

/* The first node of the innermost variation that holds @node; QL_NODE_NONE on the main line. */
QlNode ql_tree_get_variation (const QlRecord *record, QlNode node);

/* Whether the record is just moves from the empty board, with no variation short of its end. */
gboolean ql_tree_is_plain (const QlRecord *record);
