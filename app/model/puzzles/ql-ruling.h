/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Judges a move in a puzzle. Every function blocks, and is safe on any thread. */

#pragma once

#include "ql-proofs.h"
#include "ql-puzzle.h"

typedef enum
{
  QL_RULING_WRONG,
  QL_RULING_GOES_ON,  /* the move wins against every reply */
  QL_RULING_WON,      /* it ends the game */
  QL_RULING_TRAPPED,  /* it makes a four, and Black may not block */
  QL_RULING_DEFENDED, /* it is the only defence */
} QlRulingKind;

typedef struct
{
  QlRulingKind kind;
  /* The reply that lasts longest, or the one that refutes a wrong attack; the point that Black may
   * not play; or QL_POINT_NONE. */
  QlPoint reply;
  /* The win that follows that reply, or a wrong defence. It may lack its end, or all of it. */
  QlProof win;
} QlRuling;

/* @move must be legal in @position. Any move that wins by force is right, however slowly. */
QlRuling ql_ruling_judge_attack (QlSolver *solver,
                                 QlPosition *position,
                                 QlPoint move,
                                 GCancellable *cancellable);
QlRuling ql_ruling_judge_defence (QlSolver *solver,
                                  const QlPuzzle *puzzle,
                                  QlPoint move,
                                  GCancellable *cancellable);
