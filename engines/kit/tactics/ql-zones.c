/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/tactics/ql-zones.h"

#include "kit/tactics/ql-tactics.h"

/* The shapes from a closed three up are those with the highest of their four bits set. */
#define THREE_BITS 0x8888U
G_STATIC_ASSERT (QL_SHAPE_CLOSED_THREE == 8);

static void
add_line (QlCellSet *zone, QlCell cell, int direction)
{
  for (int offset = -QL_WINDOW_REACH; offset <= QL_WINDOW_REACH; offset++)
    ql_cell_set_add (zone, cell + offset * ql_step (direction));
}

void
ql_zone_add_fives (QlCellSet *zone, const QlThreatBoard *board, QlSide side)
{
  QlCell cells[QL_MAX_MOVES];
  const int n_cells = ql_list_threats (board, side, QL_THREAT_LEVEL_FIVE, cells);

  for (int i = 0; i < n_cells; i++)
    {
      ql_cell_set_add (zone, cells[i]);
      /* Under Caro the points beyond its ends count too. */
      if (ql_rule_is_caro (board->board.rule))
        for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
          if (ql_shape_at (board, cells[i], direction, side) == QL_SHAPE_FIVE)
            add_line (zone, cells[i], direction);
    }
}

void
ql_zone_add_fours (QlCellSet *zone, const QlThreatBoard *board, QlSide side)
{
  ql_add_fours (board, side, zone);
  if (board->counts[side][QL_THREAT_LEVEL_FOUL] > 0)
    ql_cell_set_unite (zone, &board->cells[side][QL_THREAT_LEVEL_FOUL]);
}

static void
add_if_three (QlCellSet *zone, const QlThreatBoard *board, QlCell cell)
{
  if ((board->points[cell].shapes >> (16 * board->board.turn)) & THREE_BITS)
    ql_cell_set_add (zone, cell);
}

void
ql_zone_add_threes (QlCellSet *zone, const QlThreatBoard *board, int last_plies)
{
  const QlThreatFrame *frame = &board->frames[board->ply];

  for (int i = frame[-last_plies].n_changes; i < frame->n_changes; i++)
    add_if_three (zone, board, board->changes[i].cell);
  for (int row = 0; row < board->board.size && last_plies == 0; row++)
    for (int column = 0; column < board->board.size; column++)
      add_if_three (zone, board, (row + QL_MARGIN) * QL_GRID + column + QL_MARGIN);
}

static gboolean
counts_for_foul (QlLineShape shape)
{
  return shape == QL_SHAPE_FOUL || shape >= QL_SHAPE_NARROW_THREE;
}

/* Whether a three is true depends on whether the points that extend it are fouls. */
static void
add_extensions (QlCellSet *zone, QlBoard *board, QlCell cell, int direction)
{
  ql_board_flip_lines (board, cell, QL_CONTENT_BLACK);
  for (int sign = -1; sign <= 1; sign += 2)
    {
      QlCell end = cell;

      while (ql_board_content (board, end) == QL_CONTENT_BLACK)
        end += sign * ql_step (direction);
      if (ql_board_content (board, end) == QL_CONTENT_EMPTY &&
          ql_board_shape (board, end, direction, QL_BLACK) == QL_SHAPE_OPEN_FOUR)
        ql_zone_add_foul (zone, board, end);
    }
  ql_board_flip_lines (board, cell, QL_CONTENT_BLACK);
}

void
ql_zone_add_foul (QlCellSet *zone, QlBoard *board, QlCell cell)
{
  guint threes = 0; /* a bit for each direction */

  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    {
      const QlLineWindow window = ql_board_window (board, cell, direction);
      const QlLineShape shape = ql_line_window_shape (board->shapes, window, QL_BLACK);

      threes |= (guint) ql_shape_is_open_three (shape) << direction;
      for (int offset = -QL_WINDOW_REACH; offset <= QL_WINDOW_REACH; offset++)
        if (counts_for_foul (shape) ||
            counts_for_foul (ql_line_window_shape (
                board->shapes, ql_line_window_with_stone (window, offset, QL_BLACK), QL_BLACK)))
          ql_cell_set_add (zone, cell + offset * ql_step (direction));
    }

  if (__builtin_popcount (threes) >= 2)
    for (; threes != 0; threes &= threes - 1)
      add_extensions (zone, board, cell, __builtin_ctz (threes));
}
