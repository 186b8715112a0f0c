/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes puzzles of the wins that a person has missed. */

#pragma once

#include "model/learn/ql-puzzle.h"
#include "model/storage/ql-saved-game.h"

/* Whether @game is a finished one of a person against an engine. */
gboolean ql_missed_wins_apply_to (QlSavedGame *game);

/* A few QlPuzzles at most: positions in which the person had a short forced win, and played a move
 * that is not proved to win. Blocks, and is safe on any thread. */
GPtrArray *ql_missed_wins_find (QlSavedGame *game, QlSolver *solver, GCancellable *cancellable);
