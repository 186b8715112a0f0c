/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-census.h"

#define LOW_BITS 0x5555555555555555
#define UNCOUNTED QL_N_COUNTED_PATTERNS

static const guint8 patterns[QL_N_SHAPES] = {
  [QL_SHAPE_DEAD] = UNCOUNTED,
  [QL_SHAPE_FOUL] = UNCOUNTED,
  [QL_SHAPE_CLOSED_ONE] = UNCOUNTED,
  [QL_SHAPE_OPEN_ONE] = UNCOUNTED,
  [QL_SHAPE_CLOSED_TWO] = QL_PATTERN_CLOSED_TWO,
  [QL_SHAPE_NARROW_TWO] = QL_PATTERN_OPEN_TWO,
  [QL_SHAPE_OPEN_TWO] = QL_PATTERN_OPEN_TWO,
  [QL_SHAPE_WIDE_TWO] = QL_PATTERN_OPEN_TWO,
  [QL_SHAPE_CLOSED_THREE] = QL_PATTERN_CLOSED_THREE,
  [QL_SHAPE_NARROW_THREE] = QL_PATTERN_OPEN_THREE,
  [QL_SHAPE_OPEN_THREE] = QL_PATTERN_OPEN_THREE,
  [QL_SHAPE_FOUR] = QL_PATTERN_FOUR,
  [QL_SHAPE_OPEN_FOUR] = QL_PATTERN_OPEN_FOUR,
  [QL_SHAPE_FIVE] = QL_PATTERN_FIVE,
};

/* Stones of one colour form a group while no opposing stone, and no gap too long for one five,
 * parts them. A group counts once, as the best shape that any of its stones is in. */
static void
count_line (QlCensus *self, const QlShapeTable *shapes, guint64 line)
{
  QlShape best = QL_SHAPE_DEAD;
  QlSide side = QL_BLACK;
  int last_offset = 0;

  for (guint64 stones = (line ^ line >> 1) & LOW_BITS; stones != 0; stones &= stones - 1)
    {
      const int offset = __builtin_ctzll (stones) / 2;
      const QlSide owner = (line >> (2 * offset + 1)) & 1;
      const QlShape shape = ql_window_shape (shapes, ql_line_window (line, offset), owner);

      if (owner != side || offset - last_offset > 4)
        {
          self->counts[side][patterns[best]]++;
          best = QL_SHAPE_DEAD;
        }
      best = MAX (best, shape);
      side = owner;
      last_offset = offset;
    }
  self->counts[side][patterns[best]]++;
}

/* Reads the line that enters the board at @cell. */
static guint64
read_line (const QlBoard *board, QlCell cell, int direction)
{
  guint64 line = G_MAXUINT64;

  for (; ql_cell_set_has (&board->points, cell); cell += ql_step (direction))
    line ^= (guint64) (QL_CONTENT_EDGE ^ ql_board_content (board, cell))
            << (2 * ql_line_offset (cell, direction));
  return line;
}

void
ql_census_take (QlCensus *self, const QlBoard *board)
{
  const QlCell corner = ql_cell_from_point (ql_point (0, 0));
  const int top = (board->size - 1) * QL_GRID;

  *self = (QlCensus){ 0 };
  for (int i = 0; i < board->size; i++)
    {
      const QlCell left = corner + i * QL_GRID;
      const QlCell bottom = corner + i;

      count_line (self, board->shapes, read_line (board, left, 0));
      count_line (self, board->shapes, read_line (board, bottom, 1));
      count_line (self, board->shapes, read_line (board, left, 2));
      count_line (self, board->shapes, read_line (board, left, 3));
      if (i > 0)
        {
          count_line (self, board->shapes, read_line (board, bottom, 2));
          count_line (self, board->shapes, read_line (board, bottom + top, 3));
        }
    }
}

gint64
ql_census_weigh (const QlCensus *self, QlSide side, const int weights[QL_N_PATTERNS])
{
  const gint16 *counts = self->counts[side];
  const int fours = counts[QL_PATTERN_FOUR] + counts[QL_PATTERN_OPEN_FOUR];
  const int threes = counts[QL_PATTERN_OPEN_THREE];
  gint64 sum = 0;

  for (int pattern = 0; pattern < QL_N_COUNTED_PATTERNS; pattern++)
    sum += (gint64) counts[pattern] * weights[pattern];

  if (fours >= 2)
    sum += weights[QL_PATTERN_DOUBLE_FOUR];
  if (fours >= 1 && threes >= 1)
    sum += weights[QL_PATTERN_FOUR_THREE];
  if (threes >= 2)
    sum += weights[QL_PATTERN_DOUBLE_THREE];
  return sum;
}

static void
recount_line (QlRunningCensus *self, const QlBoard *board, int direction, int index)
{
  QlCensus *line = &self->lines[direction][index];
  QlCensus fresh = { 0 };

  count_line (&fresh, board->shapes, board->lines[direction][index]);
  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    for (int pattern = 0; pattern <= UNCOUNTED; pattern++)
      self->total.counts[side][pattern] +=
          fresh.counts[side][pattern] - line->counts[side][pattern];
  *line = fresh;
}

void
ql_running_census_init (QlRunningCensus *self, const QlBoard *board)
{
  *self = (QlRunningCensus){ 0 };
  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    for (int index = 0; index < QL_N_LINES; index++)
      recount_line (self, board, direction, index);
}

void
ql_running_census_update (QlRunningCensus *self,
                          const QlBoard *board,
                          QlCell cell,
                          QlCensusUndo *undo)
{
  undo->total = self->total;
  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    {
      const int index = ql_line_index (cell, direction);

      undo->lines[direction] = self->lines[direction][index];
      recount_line (self, board, direction, index);
    }
}

void
ql_running_census_undo (QlRunningCensus *self, QlCell cell, const QlCensusUndo *undo)
{
  self->total = undo->total;
  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    self->lines[direction][ql_line_index (cell, direction)] = undo->lines[direction];
}
