/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whether a position makes a good puzzle, and of which kind. */

#pragma once

#include <quinline.h>

#define QL_PUZZLE_MAX_PLIES 24

typedef struct
{
  QlEngine *engine; /* a QlSolver */
  QlLimits *limits;
} QlExaminer;

/* Empty where there is no puzzle. */
typedef struct
{
  int n_moves;
  QlPoint moves[QL_PUZZLE_MAX_PLIES];
} QlPuzzleLine;

/* The shortest win of this kind that the solver finds quickly. */
QlPuzzleLine ql_examiner_find_win (const QlExaminer *self, QlPosition *position, QlAttack attack);

/* Whether no quicker win than @win is found, and none within @slack plies more that starts with
 * another move. */
gboolean
ql_examiner_is_quickest (const QlExaminer *self, QlPosition *position, QlPuzzleLine win, int slack);

/* The one move after which it is proved that the opponent has no win by threats, followed by
 * @threat, the win that the opponent would have after a pass. After each other move the solver has
 * a win, and @longest is set to the plies of the longest. */
QlPuzzleLine ql_examiner_find_only_defence (const QlExaminer *self,
                                            QlPosition *position,
                                            QlPuzzleLine threat,
                                            int *longest);

/* The first @n_moves of @line, played. */
QlPosition *ql_puzzle_line_play (const QlPuzzleLine *line, int n_moves, QlPosition *start);
