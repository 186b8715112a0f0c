/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "api/core/ql-board.h"

typedef enum
{
  BLACK_MOVE_LEGAL,
  BLACK_MOVE_FOUL,
  BLACK_MOVE_FIVE,
} BlackMoveKind;

static BlackMoveKind classify_black_move (QlBoard *self, QlCell cell);

void
ql_board_init (QlBoard *self, const QlPosition *position)
{
  const int size = ql_position_get_size (position);
  const QlRule rule = ql_position_get_rule (position);
  const QlSide turn = ql_color_side (ql_position_get_turn (position));

  *self = (QlBoard){
    .shapes = ql_shape_table_get (rule),
    .rule = rule,
    .size = size,
    .turn = turn,
    .n_empty = size * size - ql_position_get_n_stones (position),
    .key = ql_mix (2 * QL_N_CELLS + rule * QL_GRID + size) ^ (turn == QL_WHITE ? QL_TURN_KEY : 0),
  };

  memset (self->lines, 0xff, sizeof self->lines);
  for (int i = 0; i < size * size; i++)
    {
      const QlCell cell = ql_cell_from_point (ql_point (i % size, i / size));

      ql_board_flip_lines (self, cell, QL_CONTENT_EDGE);
      ql_cell_set_add (&self->points, cell);
    }

  for (int i = 0; i < ql_position_get_n_stones (position); i++)
    {
      const QlPoint point = ql_position_get_stone (position, i);
      const QlSide side = ql_color_side (ql_position_get_color (position, point));
      const QlCell cell = ql_cell_from_point (point);

      ql_board_flip_lines (self, cell, ql_side_content (side));
      ql_cell_set_add (&self->stones, cell);
      self->key ^= ql_stone_key (cell, side);
    }
}

void
ql_board_find_nearby (const QlBoard *self, QlRange range, QlCellSet *cells)
{
  const guint32 *stones = self->stones.rows;
  const guint32 two = range >= QL_RANGE_TWO_AWAY ? G_MAXUINT32 : 0;
  const guint32 three = range >= QL_RANGE_WIDE ? G_MAXUINT32 : 0;
  const guint32 anywhere = range == QL_RANGE_ANYWHERE ? G_MAXUINT32 : 0;
  QlCellSet found = { 0 };

  /* Every row of the largest board, so that the compiler can take several at a time. */
  for (int y = QL_MARGIN - 1; y <= QL_MARGIN + QL_MAX_SIZE; y++)
    {
      const guint32 band =
          stones[y - 1] | stones[y] | stones[y + 1] | ((stones[y - 2] | stones[y + 2]) & two);
      const guint32 rays = (stones[y - 3] | stones[y] | stones[y + 3]) & three;
      const guint32 near = band | band << 1 | band >> 1 | ((band << 2 | band >> 2) & two) | rays |
                           rays << 3 | rays >> 3;

      found.rows[y] = (near | anywhere) & self->points.rows[y] & ~stones[y];
    }
  if (self->n_empty == self->size * self->size)
    ql_cell_set_add (&found, ql_board_center (self));
  *cells = found;
}

static int
list_nearby (const QlBoard *self, QlRange range, QlCell moves[QL_MAX_MOVES])
{
  QlCellSet cells;

  ql_board_find_nearby (self, range, &cells);
  return ql_cell_set_list (&cells, self->size, moves);
}

int
ql_board_list_moves (QlBoard *self, QlRange range, QlCell moves[QL_MAX_MOVES])
{
  const int n_nearby = list_nearby (self, range, moves);
  int n = 0;

  if (!ql_rule_has_fouls (self->rule, self->turn))
    return n_nearby;

  for (int i = 0; i < n_nearby; i++)
    if (!ql_board_is_foul (self, moves[i]))
      moves[n++] = moves[i];
  if (n == 0 && range != QL_RANGE_ANYWHERE)
    return ql_board_list_moves (self, QL_RANGE_ANYWHERE, moves);
  return n;
}

int
ql_board_list_moves_or_fouls (QlBoard *self, QlRange range, QlCell moves[QL_MAX_MOVES])
{
  const int n = ql_board_list_moves (self, range, moves);

  return n > 0 ? n : list_nearby (self, QL_RANGE_ANYWHERE, moves);
}

int
ql_drop_excluded (const QlLimits *limits, QlCell *moves, int n_moves)
{
  int n = 0;

  for (int i = 0; i < n_moves; i++)
    if (!ql_limits_excludes_move (limits, ql_cell_to_point (moves[i])))
      moves[n++] = moves[i];
  return n;
}

int
ql_board_list_root_moves (QlBoard *self,
                          const QlLimits *limits,
                          QlRange range,
                          QlCell moves[QL_MAX_MOVES])
{
  int n = ql_drop_excluded (limits, moves, ql_board_list_moves (self, range, moves));

  if (n < ql_limits_get_lines (limits))
    n = ql_drop_excluded (limits, moves, ql_board_list_moves (self, QL_RANGE_ANYWHERE, moves));
  return n > 0 ? n : ql_board_list_moves_or_fouls (self, range, moves);
}

/* Whether Black can legally turn the three through @cell into a straight four. */
static gboolean
is_true_three (QlBoard *self, QlCell cell, int direction)
{
  for (int sign = -1; sign <= 1; sign += 2)
    {
      QlCell end = cell;

      while (ql_board_content (self, end) == QL_CONTENT_BLACK)
        end += sign * ql_step (direction);
      if (ql_board_content (self, end) == QL_CONTENT_EMPTY &&
          ql_board_shape (self, end, direction, QL_BLACK) == QL_SHAPE_OPEN_FOUR &&
          classify_black_move (self, end) == BLACK_MOVE_LEGAL)
        return TRUE;
    }
  return FALSE;
}

static BlackMoveKind
classify_black_move (QlBoard *self, QlCell cell)
{
  QlLineShape shapes[QL_N_DIRECTIONS];
  gboolean foul = FALSE;
  int fours = 0;
  int threes = 0;

  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    {
      shapes[direction] = ql_board_shape (self, cell, direction, QL_BLACK);
      if (shapes[direction] == QL_SHAPE_FIVE)
        return BLACK_MOVE_FIVE;
      foul |= shapes[direction] == QL_SHAPE_FOUL;
      fours += ql_shape_is_four (shapes[direction]);
      threes += ql_shape_is_open_three (shapes[direction]);
    }
  if (foul || fours >= 2)
    return BLACK_MOVE_FOUL;
  if (threes < 2)
    return BLACK_MOVE_LEGAL;

  threes = 0;
  ql_board_flip_lines (self, cell, QL_CONTENT_BLACK);
  for (int direction = 0; direction < QL_N_DIRECTIONS && threes < 2; direction++)
    threes += ql_shape_is_open_three (shapes[direction]) && is_true_three (self, cell, direction);
  ql_board_flip_lines (self, cell, QL_CONTENT_BLACK);
  return threes >= 2 ? BLACK_MOVE_FOUL : BLACK_MOVE_LEGAL;
}

gboolean
ql_board_is_foul (QlBoard *self, QlCell cell)
{
  return ql_rule_has_fouls (self->rule, self->turn) &&
         classify_black_move (self, cell) == BLACK_MOVE_FOUL;
}
