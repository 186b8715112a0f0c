/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  QL_SHAPE_WIDE,
  QL_SHAPE_SHORT, /* as wide, in the height of a phone held sideways */
  QL_SHAPE_NARROW,
} QlShape;

#define QL_TYPE_PLAY_LAYOUT (ql_play_layout_get_type ())

/* Lays out three children: a top, a board and a panel. The board gets the largest square that there
 * is room for. When narrow, the three are stacked; otherwise the panel is beside the board, and the
 * top is hidden. */
G_DECLARE_FINAL_TYPE (QlPlayLayout, ql_play_layout, QL, PLAY_LAYOUT, GtkWidget)

void ql_play_layout_set_shape (QlPlayLayout *self, QlShape shape);

/* When narrow, leaves all spare height to the panel, as it does where the top is empty. The board
 * then stays still while the panel grows and shrinks. */
void ql_play_layout_keep_board_high (QlPlayLayout *self, gboolean high);

/* Has it go by its own size from now on, for a panel that is the same in every shape, and no top.
 */
void ql_play_layout_adapt (QlPlayLayout *self);
