/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a record says of its opening, besides the stones. */

#pragma once

#include "model/game/ql-opening-rule.h"
#include "records/tree/ql-record.h"

/* No opening rule has a say after this many moves. */
#define QL_OPENING_MOVES 5

/* The opening rule of a game that was played here, or else the one that its file names. */
QlOpeningRule ql_opening_notes_get_rule (const QlRecord *record);

/* How many of the first moves an opening rule governs, if the record shows that it had one. That
 * may be a rule which Quinline does not play, such as Yamaguchi. */
int ql_opening_notes_count_ruled_moves (const QlRecord *record);

/* The swaps and offers that follow the move at @node, as in "Swap after move 4. Fifth moves on
 * offer: G7, I8"; or NULL. */
char *ql_opening_notes_describe (const QlRecord *record, QlNode node);
