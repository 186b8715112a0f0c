/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Judges the moves of a puzzle. */

#pragma once

#include "model/learn/ql-exercise.h"
#include "model/learn/ql-puzzle.h"

/* It borrows the position of @puzzle, and needs an analyzer with a solver. After a wrong defence,
 * the judgement's line is the opponent's win. */
QlProblem ql_puzzle_judge_make_problem (const QlPuzzle *puzzle);

/* Any legal @move that wins by force is right, however slowly. The reply is the one that lasts
 * longest or refutes the move, and the line after it may lack its end, or all of it. A four that
 * Black may not block solves the puzzle, with that point as the reply. This blocks. */
QlJudgement ql_puzzle_judge_attack (QlSolver *solver,
                                    QlPosition *position,
                                    QlPoint move,
                                    GCancellable *cancellable);
