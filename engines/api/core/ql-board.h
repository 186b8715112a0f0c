/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The board that engines search on: every line as a bit string, changed in place. */

#pragma once

#include "api/core/ql-random.h"
#include "api/core/ql-shapes.h"

#define QL_N_LINES (2 * QL_GRID)

typedef struct
{
  const QlShapeTable *shapes;
  QlRule rule;
  int size;
  QlSide turn;
  int n_empty;
  guint64 key; /* Zobrist hash of the rule, size, stones and side to move */
  QlCellSet points;
  QlCellSet stones;
  guint64 lines[QL_N_DIRECTIONS][QL_N_LINES]; /* a QlContent for each cell */
} QlBoard;

void ql_board_init (QlBoard *self, const QlPosition *position);

/* The empty points within @range of a stone. On an empty board that is the centre. */
void ql_board_find_nearby (const QlBoard *self, QlRange range, QlCellSet *cells);

/* The moves within @range that are no foul, or if there are none, those anywhere. */
int ql_board_list_moves (QlBoard *self, QlRange range, QlCell moves[QL_MAX_MOVES]);

/* As ql_board_list_moves(), but if every point is a foul it lists those, since an engine has to
 * play something. */
int ql_board_list_moves_or_fouls (QlBoard *self, QlRange range, QlCell moves[QL_MAX_MOVES]);

/* Drops from @moves those that @limits excludes, and counts the rest. */
int ql_drop_excluded (const QlLimits *limits, QlCell *moves, int n_moves);

/* The moves within @range that @limits allows. If there are none, the allowed moves anywhere;
 * and if there are none of those either, any move. */
int ql_board_list_root_moves (QlBoard *self,
                              const QlLimits *limits,
                              QlRange range,
                              QlCell moves[QL_MAX_MOVES]);

/* Whether the empty @cell is forbidden to the side to move. Leaves the board as it was. */
gboolean ql_board_is_foul (QlBoard *self, QlCell cell);

static inline int
ql_cell_line_index (QlCell cell, int direction)
{
  const int x = ql_cell_x (cell);
  const int y = ql_cell_y (cell);

  return direction == 0 ? y : direction == 1 ? x : direction == 2 ? x - y + QL_GRID : x + y;
}

/* Where on its line a cell lies; a ql_step() adds one. */
static inline int
ql_cell_line_offset (QlCell cell, int direction)
{
  return direction == 1 ? ql_cell_y (cell) : ql_cell_x (cell);
}

static inline QlLineWindow
ql_line_window_at (guint64 line, int offset)
{
  return line >> (2 * (offset - QL_WINDOW_REACH));
}

static inline guint64
ql_board_line (const QlBoard *self, QlCell cell, int direction)
{
  return self->lines[direction][ql_cell_line_index (cell, direction)];
}

static inline QlLineWindow
ql_board_window (const QlBoard *self, QlCell cell, int direction)
{
  return ql_line_window_at (ql_board_line (self, cell, direction),
                            ql_cell_line_offset (cell, direction));
}

static inline QlContent
ql_board_content (const QlBoard *self, QlCell cell)
{
  return (ql_board_line (self, cell, 0) >> (2 * ql_cell_x (cell))) & 3;
}

/* What a stone of @side on @cell makes, or would make, in @direction. */
static inline QlLineShape
ql_board_shape (const QlBoard *self, QlCell cell, int direction, QlSide side)
{
  return ql_line_window_shape (self->shapes, ql_board_window (self, cell, direction), side);
}

static inline gboolean
ql_board_makes_five (const QlBoard *self, QlCell cell, QlSide side)
{
  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    if (ql_board_shape (self, cell, direction, side) == QL_SHAPE_FIVE)
      return TRUE;
  return FALSE;
}

static inline QlCell
ql_board_center (const QlBoard *self)
{
  return ql_cell_from_point (ql_point (self->size / 2, self->size / 2));
}

#define QL_TURN_KEY 0x5bd1e9955bd1e995

/* Mixing the cell's number is as quick as a table of random keys, and needs none. */
static inline guint64
ql_stone_key (QlCell cell, QlSide side)
{
  return ql_mix (2 * cell + side);
}

/* The key of the position after the side to move plays @cell. */
static inline guint64
ql_board_key_after (const QlBoard *self, QlCell cell)
{
  return self->key ^ ql_stone_key (cell, self->turn) ^ QL_TURN_KEY;
}

/* Flips @content in the four lines through @cell, and nothing else. */
static inline void
ql_board_flip_lines (QlBoard *self, QlCell cell, QlContent content)
{
#pragma GCC unroll 4
  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    self->lines[direction][ql_cell_line_index (cell, direction)] ^=
        (guint64) content << (2 * ql_cell_line_offset (cell, direction));
}

static inline void
ql_board_play (QlBoard *self, QlCell cell)
{
  ql_board_flip_lines (self, cell, ql_side_content (self->turn));
  ql_cell_set_flip (&self->stones, cell);
  self->key = ql_board_key_after (self, cell);
  self->turn = ql_other (self->turn);
  self->n_empty--;
}

/* Takes back the last move, which was @cell. */
static inline void
ql_board_undo (QlBoard *self, QlCell cell)
{
  self->n_empty++;
  self->turn = ql_other (self->turn);
  self->key = ql_board_key_after (self, cell);
  ql_cell_set_flip (&self->stones, cell);
  ql_board_flip_lines (self, cell, ql_side_content (self->turn));
}
