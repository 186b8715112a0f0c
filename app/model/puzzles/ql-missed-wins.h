/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes puzzles of the wins that a person has let go. */

#pragma once

#include "ql-game.h"
#include "ql-puzzle.h"

/* Whether @game is a finished one of a person against an engine. */
gboolean ql_missed_wins_apply_to (QlGame *game);

/* A few QlPuzzles at most: positions in which the person had a short forced win, and played a move
 * that is not proved to win. Blocks, and is safe on any thread. */
GPtrArray *ql_missed_wins_find (QlGame *game, QlSolver *solver, GCancellable *cancellable);
