/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/ql-workspace.h"

/* Gives the window of @pages the "win.*" actions that take the game on the board, or a saved game,
 * to the Study page. */
void ql_analyse_actions_add (AdwViewStack *pages, QlWorkspace *workspace);
