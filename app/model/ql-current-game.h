/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game in progress, which is kept in a key of its own and in the file "current.sgf". */

#pragma once

#include "ql-game.h"
#include "ql-store.h"

/* Blocks. Returns the newer of the two copies, or NULL if there is no game. */
QlGame *ql_current_game_load (QlStore *store);

/* Returns at once. */
void ql_current_game_save (QlStore *store, QlGame *game);
