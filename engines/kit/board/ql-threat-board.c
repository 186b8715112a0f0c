/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A search spends a quarter of its time here. A move runs a short loop with no branch over the
 * points that it changes, and a second over the few whose threat has changed. */

#include "config.h"

#include "kit/board/ql-threat-board.h"

#define SHAPE_BITS 0x000f000fU

/* The shapes of both sides on a line of @class, shifted to the bits that QlPointState uses for
 * @direction. */
static inline guint32
get_shapes (const QlShapeTable *table, guint class, int direction)
{
  const guint32 shapes = table->shapes[class];

  return ((shapes | shapes << 12) & SHAPE_BITS) << (4 * direction);
}

static QlPointView
get_stone_view (QlContent stone)
{
  return (QlPointView){ { stone, stone, stone, stone } };
}

/* Gives @cell new @shapes, and returns whether that changes a threat. It logs the point's view too,
 * so that is to be changed afterwards. */
static inline gboolean
change_point (QlThreatBoard *self, QlPointChange *change, gsize cell, guint32 shapes)
{
  QlPointState *point = &self->points[cell];
  const QlPointPattern black = self->patterns[QL_BLACK][shapes & 0xffff];
  const QlPointPattern white = self->patterns[QL_WHITE][shapes >> 16];
  const guint differences =
      (black ^ point->patterns[QL_BLACK]) | (white ^ point->patterns[QL_WHITE]);

  /* GCC takes an assignment of these structs apart, member by member. */
  memcpy (&change->before, point, sizeof *point);
  memcpy (&change->view, &self->views[cell], sizeof change->view);
  change->cell = cell;
  point->shapes = shapes;
  point->patterns[QL_BLACK] = black;
  point->patterns[QL_WHITE] = white;
  return ql_point_pattern_threat (differences) != 0;
}

static inline void
reclassify_point (QlThreatBoard *self,
                  QlCell cell,
                  const QlPointPattern from[2],
                  const QlPointPattern to[2])
{
  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    {
      const QlThreatLevel old_threat = ql_point_pattern_threat (from[side]);
      const QlThreatLevel new_threat = ql_point_pattern_threat (to[side]);

      self->counts[side][old_threat]--;
      self->counts[side][new_threat]++;
      ql_cell_set_flip (&self->cells[side][old_threat], cell);
      ql_cell_set_flip (&self->cells[side][new_threat], cell);
    }
}

static inline const QlPointChange *
get_threat_change (const QlThreatBoard *self, const QlThreatFrame *frame, guint64 threat_changes)
{
  return &self->changes[frame->n_changes - 1 - __builtin_ctzll (threat_changes)];
}

void
ql_threat_board_init (QlThreatBoard *self, const QlPosition *position, const QlWeights *weights)
{
  QlThreatFrame *frame = &self->frames[0];
  QlCell cells[QL_MAX_MOVES];
  QlCellSet empty;
  int n_cells;

  memset (self, 0, offsetof (QlThreatBoard, frames) + sizeof *frame);
  ql_board_init (&self->board, position);
  self->weights = weights;
  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    self->patterns[side] = ql_point_pattern_table_get (self->board.rule, side);

  ql_board_find_nearby (&self->board, QL_RANGE_ANYWHERE, &empty);
  n_cells = ql_cell_set_list (&empty, self->board.size, cells);
  for (int i = 0; i < n_cells; i++)
    {
      guint32 shapes = 0;

      for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
        {
          const guint class = ql_line_window_class (
              self->board.shapes, ql_board_window (&self->board, cells[i], direction));

          shapes |= get_shapes (self->board.shapes, class, direction);
          self->views[cells[i]].lines[direction] = QL_FIRST_LINE_CLASS + class;
        }
      if (change_point (self, self->changes, cells[i], shapes))
        reclassify_point (self, cells[i], self->changes->before.patterns,
                          self->points[cells[i]].patterns);
    }

  for (int i = 0; i < ql_position_get_n_stones (position); i++)
    {
      const QlCell cell = ql_cell_from_point (ql_position_get_stone (position, i));
      const QlContent stone = ql_board_content (&self->board, cell);

      frame->last_moves[stone == QL_CONTENT_WHITE] = cell;
      self->views[cell] = get_stone_view (stone);
    }
}

void
ql_threat_board_play (QlThreatBoard *self, QlCell cell)
{
  const QlShapeTable *table = self->board.shapes;
  QlThreatFrame *frame = &self->frames[++self->ply];
  guint64 spans[QL_N_DIRECTIONS];
  guint64 dependents = 0;
  QlPointChange *change = &self->changes[frame[-1].n_changes];
  guint64 threat_changes;

  *frame = frame[-1];
  frame->last_moves[self->board.turn] = cell;
  self->nodes++;

  threat_changes = change_point (self, change++, cell, 0);
  self->views[cell] = get_stone_view (ql_side_content (self->board.turn));
  ql_board_play (&self->board, cell);

#pragma GCC unroll 4
  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    {
      const guint64 line = ql_board_line (&self->board, cell, direction);
      const int shift = 2 * (ql_cell_line_offset (cell, direction) - 2 * QL_WINDOW_REACH);
      /* The 21 cells around the move. Near the edge the shift is negative, hence a rotation. */
      const guint64 span = line >> (shift & 63) | line << (-shift & 63);
      const QlLineWindow window = span >> (2 * QL_WINDOW_REACH);

      spans[direction] = span;
      dependents |= (guint64) (table->lower_dependents[ql_line_window_lower (window)] |
                               table->upper_dependents[ql_line_window_upper (window)]
                                   << (QL_WINDOW_REACH + 1))
                    << (16 * direction);
    }

  /* One loop for all directions, since the processor mispredicts the end of each loop. */
  for (; dependents != 0; dependents &= dependents - 1)
    {
      const guint bit = __builtin_ctzll (dependents);
      const guint direction = bit / 16;
      const int index = bit % 16;
      const guint other = cell + (index - QL_WINDOW_REACH) * ql_step (direction);
      const guint class = ql_line_window_class (table, spans[direction] >> (2 * index));
      const guint32 kept = self->points[other].shapes & ~(SHAPE_BITS << (4 * direction));

      threat_changes =
          2 * threat_changes +
          change_point (self, change++, other, kept | get_shapes (table, class, direction));
      self->views[other].lines[direction] = QL_FIRST_LINE_CLASS + class;
    }

  frame->n_changes = change - self->changes;
  frame->threat_changes = threat_changes;
  for (; threat_changes != 0; threat_changes &= threat_changes - 1)
    {
      const QlPointChange *threat = get_threat_change (self, frame, threat_changes);

      reclassify_point (self, threat->cell, threat->before.patterns,
                        self->points[threat->cell].patterns);
    }
}

void
ql_threat_board_undo (QlThreatBoard *self)
{
  const QlThreatFrame now = self->frames[self->ply];
  const QlThreatFrame then = self->frames[--self->ply];

  for (guint64 left = now.threat_changes; left != 0; left &= left - 1)
    {
      const QlPointChange *change = get_threat_change (self, &now, left);

      reclassify_point (self, change->cell, self->points[change->cell].patterns,
                        change->before.patterns);
    }
  /* No point is in one move's log twice, so the order does not matter. */
  for (int i = then.n_changes; i < now.n_changes; i++)
    {
      const QlPointChange *change = &self->changes[i];

      self->points[change->cell] = change->before;
      self->views[change->cell] = change->view;
    }
  ql_board_undo (&self->board, self->changes[then.n_changes].cell);
}
