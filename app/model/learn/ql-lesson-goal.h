/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a lesson can ask of a move. docs/developer/lessons.md defines each goal. */

#pragma once

#include "model/learn/ql-exercise.h"

/* Flags. A move is held against them in this order, and the first that it misses is the reason. */
typedef enum
{
  QL_GOAL_FOUL = 1 << 0,
  QL_GOAL_PRO = 1 << 1,
  QL_GOAL_FIVE = 1 << 2,
  QL_GOAL_BLOCK = 1 << 3,
  QL_GOAL_DEFEND = 1 << 4,
  QL_GOAL_FORK = 1 << 5,
  QL_GOAL_FOUR = 1 << 6,
  QL_GOAL_THREE = 1 << 7,
  QL_GOAL_THREAT = 1 << 8,
  QL_GOAL_QUIET = 1 << 9,
  QL_GOAL_PREPARE = 1 << 10,
  QL_GOAL_ROOM = 1 << 11,
  QL_GOAL_CLOSE_TWO = 1 << 12,
  QL_GOAL_TWO = 1 << 13,
  QL_GOAL_TWO_TWOS = 1 << 14,
  QL_GOAL_TOUCH = 1 << 15,
  QL_GOAL_EVEN = 1 << 16,
  /* These two go on to the five. The others concern the first move alone. */
  QL_GOAL_WIN_BY_FOURS = 1 << 17,
  QL_GOAL_WIN = 1 << 18,
} QlGoals;

#define QL_GOALS_TO_THE_END (QL_GOAL_WIN_BY_FOURS | QL_GOAL_WIN)
#define QL_GOALS_OF_THREATS                                                                        \
  (QL_GOAL_FIVE | QL_GOAL_BLOCK | QL_GOAL_FORK | QL_GOAL_FOUR | QL_GOAL_THREE | QL_GOALS_TO_THE_END)
#define QL_GOALS_OF_TWOS (QL_GOAL_CLOSE_TWO | QL_GOAL_TWO | QL_GOAL_TWO_TWOS)
#define QL_GOALS_WITH_SOLVER (QL_GOAL_DEFEND | QL_GOAL_PREPARE | QL_GOAL_EVEN | QL_GOALS_TO_THE_END)

/* The flag for "close-two"; 0 for an unknown @id. */
QlGoals ql_goal_from_id (const char *id);

/* Judges @move on an empty point. Whatever the @goals, a move that wins the game is right, and one
 * that fouls, or lets the opponent make five or an open four, is wrong. A wrong move has a reason,
 * and a line if the opponent then wins by force. This blocks. */
QlJudgement ql_goals_judge (QlGoals goals, QlPosition *position, QlPoint move, QlProofs *proofs);
