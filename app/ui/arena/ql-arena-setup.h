/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/match/ql-arena.h"

#define QL_TYPE_ARENA_SETUP (ql_arena_setup_get_type ())

/* The choices for a match. It opens on the engines that were chosen last. */
G_DECLARE_FINAL_TYPE (QlArenaSetup, ql_arena_setup, QL, ARENA_SETUP, AdwPreferencesPage)

void ql_arena_setup_bind (QlArenaSetup *self, QlRoster *roster);

/* Starts that match, and remembers its engines. */
gboolean ql_arena_setup_start (QlArenaSetup *self, QlArena *arena, GError **error);
