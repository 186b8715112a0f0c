/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/textbook/ql-pattern-count.h"

#define LOW_BITS 0x5555555555555555
/* Stones that are further apart than this share no five. */
#define LONGEST_STEP 4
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

/* A group is a run of one colour's stones with no opposing stone between them, and no gap too
 * long for one five. Each group counts once, as the best shape that any of its stones is in. */
static void
count_line (QlPatternCount *self, const QlShapeTable *shapes, guint64 line)
{
  QlLineShape best = QL_SHAPE_DEAD;
  QlSide side = QL_BLACK;
  int last_offset = 0;

  for (guint64 stones = (line ^ line >> 1) & LOW_BITS; stones != 0; stones &= stones - 1)
    {
      const int offset = __builtin_ctzll (stones) / 2;
      const QlSide owner = (line >> (2 * offset + 1)) & 1;
      const QlLineShape shape =
          ql_line_window_shape (shapes, ql_line_window_at (line, offset), owner);

      if (owner != side || offset - last_offset > LONGEST_STEP)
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
            << (2 * ql_cell_line_offset (cell, direction));
  return line;
}

void
ql_pattern_count_scan (QlPatternCount *self, const QlBoard *board)
{
  const QlCell corner = ql_cell_from_point (ql_point (0, 0));
  const int top = (board->size - 1) * QL_GRID;

  *self = (QlPatternCount){ 0 };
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
ql_pattern_count_weigh (const QlPatternCount *self, QlSide side, const int weights[QL_N_PATTERNS])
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

/* Calls @func for the group that starts at the stone on @cell, and adds its stones to @seen. */
static void
visit_group (const QlBoard *board,
             QlCell cell,
             int direction,
             QlCellSet *seen,
             QlPatternFunc func,
             gpointer data)
{
  const QlSide side = ql_board_content (board, cell) == QL_CONTENT_BLACK ? QL_BLACK : QL_WHITE;
  QlLineShape best = QL_SHAPE_DEAD;
  QlPoint stones[QL_MAX_SIZE];
  int n_stones = 0;

  for (int gap = 0; gap < LONGEST_STEP; cell += ql_step (direction))
    if (ql_board_content (board, cell) == QL_CONTENT_EMPTY)
      gap++;
    else if (ql_board_content (board, cell) == ql_side_content (side))
      {
        gap = 0;
        best = MAX (best, ql_board_shape (board, cell, direction, side));
        stones[n_stones++] = ql_cell_to_point (cell);
        ql_cell_set_add (seen, cell);
      }
    else
      break;
  if (patterns[best] != UNCOUNTED)
    func (patterns[best], side, stones, n_stones, data);
}

void
ql_pattern_foreach (const QlBoard *board, QlPatternFunc func, gpointer data)
{
  QlPatternCount count;

  /* Going column by column meets the first stone of a group first, in every direction. */
  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    {
      QlCellSet seen = { 0 };

      for (int i = 0; i < board->size * board->size; i++)
        {
          const QlCell cell = ql_cell_from_point (ql_point (i / board->size, i % board->size));

          if (ql_cell_set_has (&board->stones, cell) && !ql_cell_set_has (&seen, cell))
            visit_group (board, cell, direction, &seen, func, data);
        }
    }

  ql_pattern_count_scan (&count, board);
  for (QlPattern bonus = QL_N_COUNTED_PATTERNS; bonus < QL_N_PATTERNS; bonus++)
    {
      int only_bonus[QL_N_PATTERNS] = { 0 };

      only_bonus[bonus] = 1;
      for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
        if (ql_pattern_count_weigh (&count, side, only_bonus) > 0)
          func (bonus, side, NULL, 0, data);
    }
}

static void
recount_line (QlRunningCount *self, const QlBoard *board, int direction, int index)
{
  QlPatternCount *line = &self->lines[direction][index];
  QlPatternCount fresh = { 0 };

  count_line (&fresh, board->shapes, board->lines[direction][index]);
  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    for (int pattern = 0; pattern <= UNCOUNTED; pattern++)
      self->total.counts[side][pattern] +=
          fresh.counts[side][pattern] - line->counts[side][pattern];
  *line = fresh;
}

void
ql_running_count_init (QlRunningCount *self, const QlBoard *board)
{
  *self = (QlRunningCount){ 0 };
  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    for (int index = 0; index < QL_N_LINES; index++)
      recount_line (self, board, direction, index);
}

void
ql_running_count_update (QlRunningCount *self,
                         const QlBoard *board,
                         QlCell cell,
                         QlRunningCountUndo *undo)
{
  undo->total = self->total;
  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    {
      const int index = ql_cell_line_index (cell, direction);

      undo->lines[direction] = self->lines[direction][index];
      recount_line (self, board, direction, index);
    }
}

void
ql_running_count_undo (QlRunningCount *self, QlCell cell, const QlRunningCountUndo *undo)
{
  self->total = undo->total;
  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    self->lines[direction][ql_cell_line_index (cell, direction)] = undo->lines[direction];
}
