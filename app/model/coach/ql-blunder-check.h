/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whether a move throws the game away. */

#pragma once

#include "model/analysis/ql-proofs.h"
#include "model/analysis/ql-threats.h"

typedef struct
{
  QlPoint move;
  QlColor color;
  int n_moves;     /* in which the opponent is proved to win; 0 if there is nothing to warn of */
  QlPoint reply;   /* with which that starts */
  QlThreat threat; /* the four or three that the reply uses or makes; no stones if there is none */
} QlBlunder;

/* @move is a blunder if it lets the opponent force a win, and some other move is not found to. So
 * a game that is lost anyway has none. Without a solver, only fours and threes are seen. Blocks.
 */
QlBlunder ql_blunder_check (QlPosition *position, QlPoint move, QlProofs *proofs);
