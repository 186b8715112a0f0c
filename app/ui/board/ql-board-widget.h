/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/ql-board-view.h"

#define QL_TYPE_BOARD_WIDGET (ql_board_widget_get_type ())

/* A board to play on, by pointer, touch, keyboard or screen reader. It changes no position itself:
 * it emits "point-activated" (QlPoint point). It is to be given a square. */
G_DECLARE_FINAL_TYPE (QlBoardWidget, ql_board_widget, QL, BOARD_WIDGET, GtkWidget)

QlBoardView *ql_board_widget_get_view (QlBoardWidget *self);

/* @playable says whether a person may move now, and so whether there is a ghost stone. */
void
ql_board_widget_show (QlBoardWidget *self, QlPosition *position, QlPoint hint, gboolean playable);

/* Shows @marks, which may be NULL, in place of the last ones of @layer, and names them to a screen
 * reader. Layers let several owners mark one board; each is known by any name. Marks stay when the
 * position changes. There is no ghost stone over a %QL_MARK_SHADE. */
void ql_board_widget_set_marks (QlBoardWidget *self, const char *layer, QlMarks *marks);

/* For setting up: the ghost has @color, and shows on any empty point. %QL_COLOR_NONE ends that. */
void ql_board_widget_hold_stone (QlBoardWidget *self, QlColor color);

/* Takes the keyboard's cursor to @point. */
void ql_board_widget_set_cursor (QlBoardWidget *self, QlPoint point);

/* What a finger does on @point. Where points are smaller than a fingertip, the first tap only aims
 * and a second on the same point confirms. */
void ql_board_widget_tap (QlBoardWidget *self, QlPoint point);
