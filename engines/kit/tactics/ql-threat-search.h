/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The solver's search for a win by continuous threats. A threat is any move after which the
 * attacker, if it could move again, would win by continuous fours. */

#pragma once

#include "kit/evaluation/ql-evaluator.h"
#include "kit/tactics/ql-four-search.h"

/* On the heap, allocate it with g_aligned_alloc(). */
typedef struct
{
  QlFourSearch fours;     /* with the board, the table and the budget */
  QlAttack attack;        /* with QL_ATTACK_VCF, only fours count as threats */
  const QlLimits *limits; /* nullable: the moves to leave out at ply 0 */
  int max_ply;            /* by which the five has to be on the board */
  gboolean needs_plies;   /* @max_ply has ended some line */
  QlEvaluator evaluator;
} QlThreatSearch;

/* Searches until the side to move is proved to win or not to, or the budget is spent. Returns the
 * plies to five and sets @move, or returns 0. */
int ql_threat_search_run (QlThreatSearch *self, QlCell *move);

/* Lists the legal moves that may stop the threat against the side to move, and counts them. Every
 * other move loses to fours. */
int ql_threat_search_list_defences (QlThreatSearch *self, QlCell moves[QL_MAX_MOVES]);
