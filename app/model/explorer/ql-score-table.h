/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The scores of an imported Rapfi or Yixin database. They are of positions, and come with no line.
 */

#pragma once

#include <quinline.h>

#include "model/explorer/ql-sql.h"

/* For the side that plays the move. */
typedef struct
{
  QlPoint move;
  int score; /* on Rapfi's scale */
  double chance;
} QlImportedMove;

/* @score is for the side to move. It gives FALSE if the table has one that is as deep. */
gboolean ql_score_table_add (QlSql *sql, const QlPosition *position, int depth, int score);

/* A QlImportedMove for each legal move that leads to a position with a score, the best first. */
GArray *ql_score_table_list_moves (QlSql *sql, const QlPosition *position);

/* Whether a move with @score is about as good as @position itself is said to be. If so, *@depth is
 * that of the position's score. */
gboolean ql_score_table_is_best (QlSql *sql, const QlPosition *position, int score, int *depth);
