/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/match/ql-arena.h"

#define QL_TYPE_ARENA_ROW (ql_arena_row_get_type ())

/* A few lines on a side of the game in view, on a player's results or on a finished game. */
G_DECLARE_FINAL_TYPE (QlArenaRow, ql_arena_row, QL, ARENA_ROW, GtkBox)

/* @figure is beside @title, and @aside beside @detail. Any text may be NULL. */
void ql_arena_row_fill (QlArenaRow *self,
                        const char *title,
                        const char *figure,
                        const char *detail,
                        const char *aside,
                        const char *note);

void ql_arena_row_show_side (QlArenaRow *self, const QlArenaScene *scene, QlColor color);
void ql_arena_row_show_standing (QlArenaRow *self, const QlStanding *standing);
void ql_arena_row_show_game (QlArenaRow *self, QlSavedGame *game);
