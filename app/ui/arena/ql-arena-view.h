/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/match/ql-arena.h"

#define QL_TYPE_ARENA_VIEW (ql_arena_view_get_type ())

/* A match as it goes: the board, the two sides, the scores and the finished games. For a game it
 * runs the actions "arenapage.open" and "arenapage.save", with the game's id. */
G_DECLARE_FINAL_TYPE (QlArenaView, ql_arena_view, QL, ARENA_VIEW, AdwBin)

void ql_arena_view_bind (QlArenaView *self, QlArena *arena, GSettings *settings);

/* Shows the arena as it is now, which must not be empty. */
void ql_arena_view_update (QlArenaView *self);
