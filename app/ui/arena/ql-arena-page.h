/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/ql-workspace.h"

#define QL_TYPE_ARENA_PAGE (ql_arena_page_get_type ())

/* Where engines play each other. */
G_DECLARE_FINAL_TYPE (QlArenaPage, ql_arena_page, QL, ARENA_PAGE, GtkBox)

/* Call it once the page is in its window. Games open in @owner, which outlives the page. */
void ql_arena_page_bind (QlArenaPage *self, GtkWindow *owner, QlWorkspace *workspace);

/* Holds the match, and keeps its games. */
void ql_arena_page_pause (QlArenaPage *self);
