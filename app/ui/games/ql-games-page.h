/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/ql-workspace.h"

#define QL_TYPE_GAMES_PAGE (ql_games_page_get_type ())

/* The saved games: to find, resume, name, star, import, export and delete. */
G_DECLARE_FINAL_TYPE (QlGamesPage, ql_games_page, QL, GAMES_PAGE, AdwBin)

void ql_games_page_bind (QlGamesPage *self, QlWorkspace *workspace);
