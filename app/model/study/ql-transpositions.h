/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds a position in a tree, by any order of moves and in any rotation or mirror image.
 *
 * There is no index. The search leaves a line at its first stone that the position lacks, so it
 * visits a tiny part of even the largest tree. A line that takes a stone off is not followed. */

#pragma once

#include "records/tree/ql-record.h"

typedef struct
{
  QlNode node;
  int symmetry;  /* takes the node's points to those of the position: see ql_symmetry_apply() */
  QlNode placer; /* the node that has put the last of its stones on the board */
} QlTransposition;

typedef struct
{
  QlPoint point; /* on the position's board */
  QlNode node;   /* that holds the move */
  int symmetry;  /* takes that node's points to those of the position */
} QlTreeReply;

/* Every visible node that has @position, as an array of QlTransposition in the order of the tree.
 * If the position is symmetric, a node is listed once for each symmetry that fits. */
GArray *ql_transpositions_find (const QlRecord *record, const QlPosition *position);

/* The same as seen from @node, which has @position. That comes first, with no symmetry, and the
 * others follow in a circle. Those that only continue its line, as a comment does, are left out. */
GArray *
ql_transpositions_find_for (const QlRecord *record, QlNode node, const QlPosition *position);

/* Whether the one at @index is the first with its node. */
gboolean ql_transpositions_is_first (const GArray *transpositions, guint index);

/* The stones that the side to move plays next after any of @transpositions, as an array of
 * QlTreeReply. A point is listed once, with its first node. With @distinct, so are points that the
 * symmetry of @position makes the same move. */
GArray *ql_transpositions_list_replies (const QlRecord *record,
                                        const QlPosition *position,
                                        const GArray *transpositions,
                                        gboolean distinct);

/* The distinct replies that the first of @transpositions has only from the others. */
GArray *ql_transpositions_list_borrowed (const QlRecord *record,
                                         const QlPosition *position,
                                         const GArray *transpositions);

/* The replies to @position anywhere in @record. */
GArray *ql_replies_find (const QlRecord *record, const QlPosition *position, gboolean distinct);

/* The reply at @point, or NULL. */
const QlTreeReply *ql_replies_lookup (const GArray *replies, QlPoint point);
