/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks the solver whether a position has the single clear solution that a puzzle needs. */

#pragma once

#include <quinline.h>

#define QL_PUZZLE_MAX_PLIES 24

typedef struct
{
  QlEngine *engine; /* a QlSolver */
  QlLimits *limits;
  gboolean is_thorough; /* it looks for wins with many more nodes */
} QlPuzzleVerifier;

/* Empty where there is no puzzle. */
typedef struct
{
  int n_moves;
  QlPoint moves[QL_PUZZLE_MAX_PLIES];
} QlPuzzleLine;

/* A win of this kind that the solver finds quickly. One by fours is a shortest one. */
QlPuzzleLine
ql_puzzle_verifier_find_win (const QlPuzzleVerifier *self, QlPosition *position, QlAttack attack);

/* The win by fours that the opponent would have after a pass. */
QlPuzzleLine ql_puzzle_verifier_find_threat (const QlPuzzleVerifier *self, QlPosition *position);

/* The quickest win that is found with more effort, which may be @win itself. */
QlPuzzleLine
ql_puzzle_verifier_shorten (const QlPuzzleVerifier *self, QlPosition *position, QlPuzzleLine win);

/* Whether a search finds no win that starts with another move and is as quick.
 */
gboolean
ql_puzzle_verifier_is_unique (const QlPuzzleVerifier *self, QlPosition *position, QlPuzzleLine win);

/* Whether a long search leaves the game open after @move: it finds no win for either side, and
 * does not rate the opponent as all but won. */
gboolean
ql_puzzle_verifier_saves (const QlPuzzleVerifier *self, QlPosition *position, QlPoint move);

/* Whether the solver finds no win for the opponent after @move. If that is a four, and a threat
 * still stands once it is blocked, the next defence has to hold too. */
gboolean
ql_puzzle_verifier_holds (const QlPuzzleVerifier *self, QlPosition *position, QlPoint move);

/* Lists the moves after which the solver does not quickly prove that the opponent wins, and stops
 * once there are more than @enough. @threat is the win that the opponent would have after a pass.
 * @longest is set to the plies of the longest win after any other move. */
QlPuzzleLine ql_puzzle_verifier_list_defences (const QlPuzzleVerifier *self,
                                               QlPosition *position,
                                               QlPuzzleLine threat,
                                               int enough,
                                               int *longest);
