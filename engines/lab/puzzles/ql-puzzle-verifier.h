/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks the solver whether a position has the single clear solution that a puzzle needs. */

#pragma once

#include <quinline.h>

#define QL_PUZZLE_MAX_PLIES 24

typedef struct
{
  QlEngine *engine; /* a QlSolver */
  QlLimits *limits;
} QlPuzzleVerifier;

/* Empty where there is no puzzle. */
typedef struct
{
  int n_moves;
  QlPoint moves[QL_PUZZLE_MAX_PLIES];
} QlPuzzleLine;

/* The shortest win of this kind that the solver finds quickly. */
QlPuzzleLine
ql_puzzle_verifier_find_win (const QlPuzzleVerifier *self, QlPosition *position, QlAttack attack);

/* Whether no quicker win than @win is found, and none within @slack plies more that starts with
 * another move. */
gboolean ql_puzzle_verifier_is_quickest (const QlPuzzleVerifier *self,
                                         QlPosition *position,
                                         QlPuzzleLine win,
                                         int slack);

/* The one move after which it is proved that the opponent has no win by threats, followed by
 * @threat, the win that the opponent would have after a pass. After each other move the solver has
 * a win, and @longest is set to the plies of the longest. */
QlPuzzleLine ql_puzzle_verifier_find_only_defence (const QlPuzzleVerifier *self,
                                                   QlPosition *position,
                                                   QlPuzzleLine threat,
                                                   int *longest);
