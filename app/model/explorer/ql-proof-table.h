/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The positions that are proved to be won or lost, and what follows from them for earlier ones.
 *
 * A mate is as in a QlResult: the plies to the five at most, negative for a loss, and 0 where
 * nothing is proved. */

#pragma once

#include "model/analysis/ql-move-filter.h"
#include "model/analysis/ql-scored-line.h"
#include "model/explorer/ql-sql.h"

typedef struct
{
  QlPoint move;
  int mate; /* for the side that plays it */
} QlProvedMove;

/* Of a move, after which the opponent has @mate. */
static inline int
ql_mate_before_move (int mate)
{
  return mate > 0 ? -mate - 1 : mate < 0 ? 1 - mate : 0;
}

/* For the side to move in the position of @hash. */
int ql_proof_table_get_mate (QlSql *sql, gint64 hash);

/* What is stored of @position, or follows from its moves. A proof may come without any move. */
QlScoredLine ql_proof_table_look_up (QlSql *sql, QlPosition *position);

/* A QlProvedMove for each legal move that leads to a proved position. */
GArray *ql_proof_table_list_moves (QlSql *sql, const QlPosition *position);

/* Leaves out those of @proved_moves that lose, unless no other move would remain. */
QlMoveFilter ql_proved_moves_to_filter (const GArray *proved_moves, const QlPosition *position);

/* Stores that the first move of @line wins, or that it loses. Back it up afterwards. */
void ql_proof_table_add_move (QlSql *sql, QlPosition *position, const QlScoredLine *line);

/* Stores the wins and losses of a search, which has left out no move but those that the table knows
 * to lose. Back it up afterwards. */
void ql_proof_table_add_result (QlSql *sql, QlPosition *position, const QlResult *result);

/* Stores a proof from elsewhere, unless the table has the opposite or a shorter one. It gives
 * whether the table has changed. */
gboolean ql_proof_table_import (QlSql *sql, const QlPosition *position, int mate);

/* Stores what follows for @position, and for those that come before it in the order of its stones.
 */
void ql_proof_table_back_up (QlSql *sql, QlPosition *position);
