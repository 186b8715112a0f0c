/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes puzzles of the wins and defences that a person has missed. */

#pragma once

#include "model/learn/ql-puzzle.h"
#include "model/storage/ql-saved-game.h"

/* Whether @game is a finished one of a person against an engine. */
gboolean ql_own_puzzles_apply_to (QlSavedGame *game);

/* A few QlPuzzles at most: positions in which the person had a short forced win, and played a move
 * that is not proved to win or that overlooks a five or an open four; or allowed a short win that
 * another move would have stopped. Blocks, and is safe on any thread. */
GPtrArray *ql_own_puzzles_find (QlSavedGame *game, QlSolver *solver, GCancellable *cancellable);
