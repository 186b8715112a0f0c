/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game in progress, which is kept in a key of its own and in the file "current.sgf". */

#pragma once

#include "model/settings/ql-store.h"
#include "model/storage/ql-saved-game.h"

/* Blocks. Returns the newer of the two copies, or NULL if there is no game. */
QlSavedGame *ql_current_game_load (QlStore *store);

/* Returns at once. @previous is what this process last loaded or saved, or NULL. Any third game
 * that is found there is another window's, and becomes one to restore. */
void ql_current_game_save (QlStore *store, QlSavedGame *game, QlSavedGame *previous);

/* If the file holds the game @id, that becomes one to restore. This works on a full disk. */
void ql_current_game_back_up (QlTransaction *transaction, const char *id);
