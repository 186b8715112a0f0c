/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/ql-library.h"

/* Keeps the game on the board safe. Each state of it goes at once to the file "current.sgf", at a
 * cost that does not depend on the library. The settings key follows later, because a backend
 * writes all its keys together. A game goes into the library when it ends, and when another takes
 * its place. */
typedef struct _QlCurrentGame QlCurrentGame;

/* Blocks. Returns the game that was last on the board, or NULL. */
QlSavedGame *ql_current_game_load (QlStore *store);

/* @loaded is the result of that. */
QlCurrentGame *ql_current_game_new (QlStore *store, QlLibrary *library, QlSavedGame *loaded);

/* Flushes first. */
void ql_current_game_free (QlCurrentGame *self);

/* Both return at once. The first is for a new state of the game on the board, the second for a game
 * that takes its place. */
void ql_current_game_update (QlCurrentGame *self, QlSavedGame *game);
void ql_current_game_replace (QlCurrentGame *self, QlSavedGame *game);

/* Blocks until the file and the key are written, and tries again what has failed. */
void ql_current_game_flush (QlCurrentGame *self);
