/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Judges the moves of a puzzle. */

#pragma once

#include "model/learn/ql-exercise.h"
#include "model/learn/ql-puzzle.h"

/* It borrows the position of @puzzle, and needs an analyzer with a solver. */
QlProblem ql_puzzle_judge_make_problem (const QlPuzzle *puzzle);

/* Any legal @move that wins by force is right, however slowly. The reply is the one that lasts
 * longest or refutes the move, and the line after it may lack its end, or all of it. A four that
 * Black may not block solves the puzzle, with that point as the reply. This blocks. */
QlJudgement ql_puzzle_judge_attack (QlSolver *solver,
                                    QlPosition *position,
                                    QlPoint move,
                                    GCancellable *cancellable);

/* Any legal @move after which no win by threats is found is right; else the line is that win. A
 * four is blocked, and if the opponent then still threatens to win by fours, the defence goes on.
 */
QlJudgement ql_puzzle_judge_defence (QlSolver *solver,
                                     QlPosition *position,
                                     QlPoint move,
                                     GCancellable *cancellable);

/* A move after which no win is found for the opponent, who has @threat; or QL_POINT_NONE. A four is
 * the last resort. */
QlPoint
ql_puzzle_judge_find_defence (QlProofs *proofs, QlPosition *position, const QlProof *threat);
