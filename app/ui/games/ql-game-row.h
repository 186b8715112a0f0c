/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/storage/ql-saved-game.h"

#define QL_TYPE_GAME_ROW (ql_game_row_get_type ())

/* A saved game in a list. Its buttons and its menu pass the game's id to actions of the page. */
G_DECLARE_FINAL_TYPE (QlGameRow, ql_game_row, QL, GAME_ROW, GtkBox)

void ql_game_row_set_game (QlGameRow *self, QlSavedGame *game);
QlSavedGame *ql_game_row_get_game (QlGameRow *self);
