/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/ql-board-view.h"

#define QL_TYPE_BOARD_CELL (ql_board_cell_get_type ())

/* One point of a QlBoardWidget, for the keyboard and for screen readers. It draws nothing. Its
 * action "cell.activate", which Enter and Space run, passes the point to "board.activate". */
G_DECLARE_FINAL_TYPE (QlBoardCell, ql_board_cell, QL, BOARD_CELL, GtkWidget)

GtkWidget *ql_board_cell_new (QlPoint point);
QlPoint ql_board_cell_get_point (QlBoardCell *self);

/* Names the cell after all that the eye would see on its point. */
void ql_board_cell_describe (QlBoardCell *self,
                             const QlPosition *position,
                             const QlBoardCues *cues,
                             const QlMarks *marks);
