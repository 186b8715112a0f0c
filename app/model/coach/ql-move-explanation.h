/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a move does. Every explanation is a fact about the board, found by ql-threats.h or proved by
 * a solver; none says that the move is the best. ql-hint-text.h has the words and the marks. */

#pragma once

#include "model/analysis/ql-proofs.h"
#include "model/analysis/ql-threats.h"

/* A move gets the first of these that holds. */
typedef enum
{
  QL_EXPLANATION_WINS,
  QL_EXPLANATION_FOUL,
  QL_EXPLANATION_LEAVES_FOUR, /* the opponent can win at once */
  QL_EXPLANATION_OPEN_FOUR,
  QL_EXPLANATION_DOUBLE_FOUR,     /* which no one stone stops */
  QL_EXPLANATION_FORBIDDEN_BLOCK, /* a four that Black may not block */
  QL_EXPLANATION_BLOCKS_FOUR,
  QL_EXPLANATION_FOUR_THREE,
  QL_EXPLANATION_FORCED_WIN,
  QL_EXPLANATION_BLOCKS_THREE,     /* and the opponent has none left */
  QL_EXPLANATION_BLOCKS_ONE_THREE, /* of several */
  QL_EXPLANATION_FOUR,
  QL_EXPLANATION_LEAVES_THREE, /* the opponent can make an open four */
  QL_EXPLANATION_DOUBLE_THREE,
  QL_EXPLANATION_THREE,
  QL_EXPLANATION_THREATENS_FOURS, /* to win by continuous fours */
  QL_EXPLANATION_STOPS_WIN,       /* a proved one, and the solver finds no other */
  QL_EXPLANATION_DENIES,   /* takes a point where the opponent could make a three or a four */
  QL_EXPLANATION_PREPARES, /* the next move can make a three with it */
  QL_EXPLANATION_QUIET,
} QlExplanationKind;

#define QL_N_EXPLANATION_KINDS (QL_EXPLANATION_QUIET + 1)
#define QL_MAX_EXPLAINED_THREATS 4

typedef struct
{
  QlExplanationKind kind;
  QlPoint move;
  QlColor color;
  int n_moves; /* of a forced win: the mover's moves at most, this one and the five included */

  /* The stones concerned, the most urgent first. Those of a threat that is only possible or only
   * planned include points that are still empty. */
  int n_threats;
  QlThreat threats[QL_MAX_EXPLAINED_THREATS];
} QlMoveExplanation;

/* @move must be an empty point or a pass, in a game that goes on. With NULL @proofs only patterns
 * count, which takes about a millisecond at worst; else this blocks. Safe on any thread. */
QlMoveExplanation ql_move_explain (QlPosition *position, QlPoint move, QlProofs *proofs);
