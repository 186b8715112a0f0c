/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/ql-board-page.h"

#define QL_TYPE_PUZZLES_PAGE (ql_puzzles_page_get_type ())

/* A puzzle to solve on the board, and the choice of others. */
G_DECLARE_FINAL_TYPE (QlPuzzlesPage, ql_puzzles_page, QL, PUZZLES_PAGE, QlBoardPage)
