/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/explorer/ql-exploration.h"

#define QL_TYPE_EXPLORER_ROW (ql_explorer_row_get_type ())

/* A next move with its results, or a game with its next move. */
G_DECLARE_FINAL_TYPE (QlExplorerRow, ql_explorer_row, QL, EXPLORER_ROW, GtkListBoxRow)

/* @most_games sets the room for the number. QL_POINT_NONE stands for all the moves together. */
void ql_explorer_row_show_move (QlExplorerRow *self, const QlExploredMove *move, int most_games);
void
ql_explorer_row_show_game (QlExplorerRow *self, const QlExploredGame *game, QlLibrary *library);

QlPoint ql_explorer_row_get_move (QlExplorerRow *self);
