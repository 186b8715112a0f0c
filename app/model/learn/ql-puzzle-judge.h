/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Judges a move in a puzzle. Every function blocks, and is safe on any thread. */

#pragma once

#include "model/analysis/ql-proofs.h"
#include "model/learn/ql-puzzle.h"

typedef enum
{
  QL_JUDGEMENT_WRONG,
  QL_JUDGEMENT_GOES_ON,  /* the move wins against every reply */
  QL_JUDGEMENT_WON,      /* it ends the game */
  QL_JUDGEMENT_TRAPPED,  /* it makes a four, and Black may not block */
  QL_JUDGEMENT_DEFENDED, /* it is the only defence */
} QlJudgementKind;

typedef struct
{
  QlJudgementKind kind;
  /* The reply that lasts longest, or the one that refutes a wrong attack; the point that Black may
   * not play; or QL_POINT_NONE. */
  QlPoint reply;
  /* The win that follows that reply, or a wrong defence. It may lack its end, or all of it. */
  QlProof win;
} QlJudgement;

/* @move must be legal in @position. Any move that wins by force is right, however slowly. */
QlJudgement ql_puzzle_judge_attack (QlSolver *solver,
                                    QlPosition *position,
                                    QlPoint move,
                                    GCancellable *cancellable);
QlJudgement ql_puzzle_judge_defence (QlSolver *solver,
                                     const QlPuzzle *puzzle,
                                     QlPoint move,
                                     GCancellable *cancellable);
