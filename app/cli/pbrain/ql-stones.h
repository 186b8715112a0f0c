/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The board as the manager has described it: a list of stones and passes. It has no rule, since
 * INFO may change that at any time. It is a plain value, so that a command can work on a copy and
 * leave the board alone if it fails. */

#pragma once

#include "records/tree/ql-record.h"

typedef struct
{
  int size; /* 0 before START */
  QlColor turn;
  int count;
  QlMove moves[2 * QL_MAX_SIZE * QL_MAX_SIZE];
} QlStones;

void ql_stones_reset (QlStones *self, int size);

/* Plays a point of the board, or a pass, for the side to move. */
gboolean ql_stones_play (QlStones *self, QlPoint point, GError **error);

/* Gives the turn back to the stone's owner. */
gboolean ql_stones_take_back (QlStones *self, QlPoint point, GError **error);

/* Swaps the colours of all moves, and the side to move. */
void ql_stones_invert (QlStones *self);

/* The stones and passes of @color. */
int ql_stones_count (const QlStones *self, QlColor color);

QlPosition *ql_stones_to_position (const QlStones *self, QlRule rule, GError **error);
