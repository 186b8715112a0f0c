/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/ql-workspace.h"
#include "ui/play/ql-play-layout.h"

#define QL_TYPE_PUZZLES_PAGE (ql_puzzles_page_get_type ())

/* A puzzle to solve on the board, and the choice of others.
 *
 * Signal: "retitled": the title or the subtitle may differ. */
G_DECLARE_FINAL_TYPE (QlPuzzlesPage, ql_puzzles_page, QL, PUZZLES_PAGE, AdwBin)

void ql_puzzles_page_bind (QlPuzzlesPage *self, QlWorkspace *workspace);
void ql_puzzles_page_set_shape (QlPuzzlesPage *self, QlShape shape);

/* For the header bar of a narrow window. */
const char *ql_puzzles_page_get_title (QlPuzzlesPage *self);
const char *ql_puzzles_page_get_subtitle (QlPuzzlesPage *self);
