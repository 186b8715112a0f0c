/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/ql-workspace.h"

#define QL_TYPE_ARENA_WINDOW (ql_arena_window_get_type ())

/* Where engines play each other. Closing it pauses the match and keeps its games. */
G_DECLARE_FINAL_TYPE (QlArenaWindow, ql_arena_window, QL, ARENA_WINDOW, AdwWindow)

/* Shows the one arena of @owner, which opens games for it and takes it along when it closes. */
void ql_arena_window_present (GtkWindow *owner, QlWorkspace *workspace);
