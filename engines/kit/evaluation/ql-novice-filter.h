/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Filters moves as a novice does, who goes by the look of the shapes and overlooks some of them. */

#pragma once

#include "api/core/ql-board.h"

/* The chances, in percent, of overlooking something for one move. */
typedef struct
{
  int four;     /* that the opponent is about to make five */
  int three;    /* that the opponent has an open three */
  int broken;   /* every shape with a gap in it */
  int diagonal; /* one of the diagonals; drawn for each */
  int fork;     /* that two threats at once are worth more than each alone */
  int build_up; /* that the opponent's twos and closed threes are worth stopping early */
  int own;      /* every shape of its own, short of a five */
  int jitter;   /* not a chance: how far, in percent, a point's appeal strays */
} QlOversights;

/* Lists the @n_wanted moves that appeal most, the best first, and returns how many it has found,
 * which is at least one. It never overlooks a five of its own. */
int ql_novice_filter (QlBoard *board,
                      const QlLimits *limits,
                      const QlOversights *chances,
                      QlRandom *random,
                      int n_wanted,
                      QlCell moves[QL_MAX_MOVES]);
