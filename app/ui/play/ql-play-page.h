/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/ql-board-page.h"

#define QL_TYPE_PLAY_PAGE (ql_play_page_get_type ())

/* The board, the players, the moves, and what can be done with them. */
G_DECLARE_FINAL_TYPE (QlPlayPage, ql_play_page, QL, PLAY_PAGE, QlBoardPage)
