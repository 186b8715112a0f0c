/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/ql-workspace.h"

#define QL_TYPE_ENGINES_WINDOW (ql_engines_window_get_type ())

/* The arena and How They Think. Each main window has one, which is made when it is first shown and
 * goes when its owner does. Closing it only hides it, and pauses the match. */
G_DECLARE_FINAL_TYPE (QlEnginesWindow, ql_engines_window, QL, ENGINES_WINDOW, AdwWindow)

void ql_engines_window_show_arena (GtkWindow *owner, QlWorkspace *workspace);
void
ql_engines_window_show_thinking (GtkWindow *owner, QlWorkspace *workspace, QlPosition *position);
