/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  QL_LAYOUT_WIDE,
  QL_LAYOUT_SHORT, /* as wide, in the height of a phone held sideways */
  QL_LAYOUT_NARROW,
} QlLayoutShape;

#define QL_TYPE_BOARD_LAYOUT (ql_board_layout_get_type ())

/* Lays out three children: a top, a board and a panel. The board gets the largest square that there
 * is room for. When narrow, the three are stacked; otherwise the panel is beside the board, and the
 * top is hidden. */
G_DECLARE_FINAL_TYPE (QlBoardLayout, ql_board_layout, QL, BOARD_LAYOUT, GtkWidget)

/* The shape for a window of this size. */
QlLayoutShape ql_board_layout_choose_shape (int width, int height);
void ql_board_layout_set_shape (QlBoardLayout *self, QlLayoutShape shape);

/* When narrow, leaves all spare height to the panel, as it does where the top is empty. The board
 * then stays still while the panel grows and shrinks. */
void ql_board_layout_keep_board_high (QlBoardLayout *self, gboolean high);

/* Beside the board, gives the panel nearly half of the width. */
void ql_board_layout_widen_panel (QlBoardLayout *self);

/* Has it go by its own size from now on, for a panel that is the same in every shape, and no top.
 */
void ql_board_layout_adapt (QlBoardLayout *self);
