/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a move does. Every reason is a fact about the board, found by ql-threats.h or proved by a
 * solver; none says that the move is the best. ql-hint-text.h has the words and the marks. */

#pragma once

#include "model/analysis/ql-proofs.h"
#include "model/analysis/ql-threats.h"

/* A move gets the first reason that holds. */
typedef enum
{
  QL_REASON_WINS,
  QL_REASON_FOUL,
  QL_REASON_LEAVES_FOUR, /* the opponent can win at once */
  QL_REASON_OPEN_FOUR,
  QL_REASON_DOUBLE_FOUR,     /* which no one stone stops */
  QL_REASON_FORBIDDEN_BLOCK, /* a four that Black may not block */
  QL_REASON_BLOCKS_FOUR,
  QL_REASON_FOUR_THREE,
  QL_REASON_FORCED_WIN,
  QL_REASON_BLOCKS_THREE,     /* and the opponent has none left */
  QL_REASON_BLOCKS_ONE_THREE, /* of several */
  QL_REASON_FOUR,
  QL_REASON_LEAVES_THREE, /* the opponent can make an open four */
  QL_REASON_STOPS_WIN,    /* a proved one, and it is proved that no attack is left */
  QL_REASON_DOUBLE_THREE,
  QL_REASON_THREE,
  QL_REASON_THREATENS_FOURS, /* to win by continuous fours */
  QL_REASON_DENIES,          /* takes a point where the opponent could make a three or a four */
  QL_REASON_PREPARES,        /* the next move can make a three with it */
  QL_REASON_QUIET,
} QlReasonKind;

#define QL_N_REASON_KINDS (QL_REASON_QUIET + 1)
#define QL_MAX_REASON_THREATS 4

typedef struct
{
  QlReasonKind kind;
  QlPoint move;
  QlColor color;
  int n_moves; /* of QL_REASON_FORCED_WIN: the mover's moves at most, this one and the five included
                */

  /* The stones concerned, the most urgent first. Those of a threat that is only possible or only
   * planned include points that are still empty. */
  int n_threats;
  QlThreat threats[QL_MAX_REASON_THREATS];
} QlReason;

/* @move must be an empty point or a pass, in a game that goes on. With NULL @proofs only patterns
 * count, which takes about a millisecond at worst; else this blocks. Safe on any thread. */
QlReason ql_reason_find (QlPosition *position, QlPoint move, QlProofs *proofs);
