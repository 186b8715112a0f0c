/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/ql-workspace.h"

#define QL_TYPE_GAMES_PAGE (ql_games_page_get_type ())

/* The saved games: to find, resume, name, star, import, export and delete. */
G_DECLARE_FINAL_TYPE (QlGamesPage, ql_games_page, QL, GAMES_PAGE, AdwBin)

void ql_games_page_bind (QlGamesPage *self, QlWorkspace *workspace);

/* What follows the file choosers. Both work in the background, and tell how it went. @files is an
 * array of GFile, and @games one of QlSavedGame. */
void ql_games_page_import (QlGamesPage *self, GPtrArray *files);
void ql_games_page_export (QlGamesPage *self, GPtrArray *games, GFile *file);
