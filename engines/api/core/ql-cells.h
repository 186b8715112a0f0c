/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The engines' own coordinates, and sets of them.
 *
 * Every board sits inside a grid of 32 x 32 cells with a margin of 5, so a step along a line is an
 * addition, and looking five cells past any point needs no bounds check. */

#pragma once

#include <quinline.h>

#define QL_GRID 32
#define QL_MARGIN 5
#define QL_N_CELLS (QL_GRID * QL_GRID)
#define QL_MAX_PLY 128 /* the furthest from the root that any search goes */
#define QL_NO_CELL 0   /* lies in the margin */

G_STATIC_ASSERT (QL_MAX_SIZE + 2 * QL_MARGIN <= QL_GRID);

typedef int QlCell;

/* A colour as an array index. */
typedef enum
{
  QL_BLACK,
  QL_WHITE,
} QlSide;

/* A bitboard: bit x of rows[y]. */
typedef struct
{
  guint32 rows[QL_GRID];
} QlCellSet;

static inline QlSide
ql_other (QlSide side)
{
  return side ^ 1;
}

static inline QlSide
ql_color_side (QlColor color)
{
  return color == QL_COLOR_BLACK ? QL_BLACK : QL_WHITE;
}

static inline int
ql_cell_x (QlCell cell)
{
  return cell & (QL_GRID - 1);
}

static inline int
ql_cell_y (QlCell cell)
{
  return cell >> 5;
}

static inline QlCell
ql_cell_from_point (QlPoint point)
{
  return (ql_point_row (point) + QL_MARGIN) * QL_GRID + ql_point_column (point) + QL_MARGIN;
}

static inline QlPoint
ql_cell_to_point (QlCell cell)
{
  return ql_point (ql_cell_x (cell) - QL_MARGIN, ql_cell_y (cell) - QL_MARGIN);
}

/* From a cell to the next in a QlDirection. */
static inline int
ql_step (int direction)
{
  static const int steps[QL_N_DIRECTIONS] = { 1, QL_GRID, 1 + QL_GRID, 1 - QL_GRID };

  return steps[direction];
}

/* In king's moves. */
static inline int
ql_cell_distance (QlCell a, QlCell b)
{
  const int dx = ABS (ql_cell_x (a) - ql_cell_x (b));
  const int dy = ABS (ql_cell_y (a) - ql_cell_y (b));

  return MAX (dx, dy);
}

/* Whether one five could hold both cells. */
static inline gboolean
ql_cells_in_line (QlCell a, QlCell b)
{
  const int dx = ABS (ql_cell_x (a) - ql_cell_x (b));
  const int dy = ABS (ql_cell_y (a) - ql_cell_y (b));

  return (dx == 0 || dy == 0 || dx == dy) && dx < 5 && dy < 5;
}

static inline gboolean
ql_cell_set_has (const QlCellSet *set, QlCell cell)
{
  return (set->rows[ql_cell_y (cell)] >> ql_cell_x (cell)) & 1;
}

static inline void
ql_cell_set_add (QlCellSet *set, QlCell cell)
{
  set->rows[ql_cell_y (cell)] |= 1U << ql_cell_x (cell);
}

static inline void
ql_cell_set_flip (QlCellSet *set, QlCell cell)
{
  set->rows[ql_cell_y (cell)] ^= 1U << ql_cell_x (cell);
}

static inline void
ql_cell_set_unite (QlCellSet *restrict set, const QlCellSet *restrict other)
{
  for (int y = 0; y < QL_GRID; y++)
    set->rows[y] |= other->rows[y];
}

static inline void
ql_cell_set_intersect (QlCellSet *restrict set, const QlCellSet *restrict other)
{
  for (int y = 0; y < QL_GRID; y++)
    set->rows[y] &= other->rows[y];
}

/* The cells of rows @y and @y + 1 as one word, which halves the loops over a set. */
static inline guint64
ql_cell_set_word (const QlCellSet *set, int y)
{
  return set->rows[y] | (guint64) set->rows[y + 1] << 32;
}

/* Lists the members that lie on a board of @size, in ascending order, and counts them. */
static inline int
ql_cell_set_list (const QlCellSet *set, int size, QlCell cells[QL_MAX_MOVES])
{
  int n = 0;

  for (int y = QL_MARGIN; y < QL_MARGIN + size; y += 2)
    for (guint64 word = ql_cell_set_word (set, y); word != 0; word &= word - 1)
      cells[n++] = y * QL_GRID + __builtin_ctzll (word);
  return n;
}
