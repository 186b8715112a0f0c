/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which of the network's rows stands for what a point sees along one line.
 *
 * That is the four cells on each side of the point, up to where both colours are blocked. They fall
 * into the 57 classes of freestyle's shape table, whatever the rule, and a row is for two of those
 * in either order. Two more rows are for a point that holds a stone. */

#pragma once

#include "kit/board/ql-threat-board.h"

#define QL_N_SIDE_CLASSES 57
#define QL_N_LINE_ROWS (QL_N_SIDE_CLASSES * (QL_N_SIDE_CLASSES + 1) / 2 + 2)

/* A table of rows, by a line of a QlPointView. Built on first use. With @by_shapes, which is for
 * networks of version 1, the row is a byte with the mover's shape in the low four bits and the
 * opponent's in the high. A stone sets all four bits of its owner. */
const guint16 *ql_line_rows_get (QlRule rule, QlSide mover, gboolean by_shapes);

/* Diagonals have rows of their own, after those of the straight lines. */
static inline gsize
ql_first_line_row (int direction)
{
  return direction >= 2 ? QL_N_LINE_ROWS : 0;
}
