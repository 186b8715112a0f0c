/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hash tables from an id to the QlSavedGame that has it. */

#pragma once

#include "model/storage/ql-saved-game.h"

GHashTable *ql_game_table_new (void);

/* Adds a reference to @game, in place of any other state of it. */
void ql_game_table_add (GHashTable *table, QlSavedGame *game);

/* An array that owns the games, the last played first. */
GPtrArray *ql_game_table_list (GHashTable *table);
