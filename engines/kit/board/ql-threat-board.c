/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A search spends half its time here. A move runs a short loop with no branch over the points that
 * it changes, and a second over the few whose threat has changed. */

#include "config.h"

#include "kit/board/ql-threat-board.h"

#define SHAPE_BITS 0x000f000fU

/* The state of one move's update. It is a local variable so that it can stay in registers. */
typedef struct
{
  const QlPointPattern *patterns[2];
  QlScorePair scores;
  QlPointChange *change;
  const QlPointChange **threat_change;
} MoveUpdate;

static MoveUpdate
begin_update (QlThreatBoard *self, const QlThreatFrame *frame)
{
  return (MoveUpdate){
    .patterns = { self->patterns[QL_BLACK], self->patterns[QL_WHITE] },
    .scores = frame->point_scores,
    .change = &self->changes[frame->n_changes],
    .threat_change = &self->threat_changes[frame->n_threat_changes],
  };
}

/* The shapes of both sides in @window, shifted to the bits that QlPointState uses for
 * @direction. */
static inline guint32
get_shapes (const QlShapeTable *table, QlLineWindow window, int direction)
{
  const guint32 shapes = ql_line_window_shapes (table, window);

  return ((shapes | shapes << 12) & SHAPE_BITS) << (4 * direction);
}

static inline QlScorePair
get_combination_score (const QlThreatBoard *self, QlPointPattern black, QlPointPattern white)
{
  return self->combination_scores[QL_BLACK][ql_point_pattern_combination (black)] +
         self->combination_scores[QL_WHITE][ql_point_pattern_combination (white)];
}

static inline void
change_point (QlThreatBoard *self, MoveUpdate *update, QlCell cell, guint32 shapes)
{
  QlPointState *point = &self->points[cell];
  const QlPointState before = *point;
  const QlPointPattern black = update->patterns[QL_BLACK][shapes & 0xffff];
  const QlPointPattern white = update->patterns[QL_WHITE][shapes >> 16];
  const guint differences =
      (black ^ before.patterns[QL_BLACK]) | (white ^ before.patterns[QL_WHITE]);

  point->shapes = shapes;
  point->patterns[QL_BLACK] = black;
  point->patterns[QL_WHITE] = white;
  update->scores +=
      get_combination_score (self, black, white) -
      get_combination_score (self, before.patterns[QL_BLACK], before.patterns[QL_WHITE]);

  *update->change = (QlPointChange){ before, cell };
  *update->threat_change = update->change++;
  update->threat_change += ql_point_pattern_threat (differences) != 0;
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

static inline QlScorePair
get_threat_pair_score (const QlThreatBoard *self, const QlPointPattern patterns[2])
{
  return self->threat_pair_scores[ql_point_pattern_threat (patterns[QL_BLACK])]
                                 [ql_point_pattern_threat (patterns[QL_WHITE])];
}

static inline void
finish_update (QlThreatBoard *self, const MoveUpdate *update, QlThreatFrame *frame)
{
  QlScorePair scores = update->scores;

  for (const QlPointChange **next = &self->threat_changes[frame->n_threat_changes];
       next < update->threat_change; next++)
    {
      const QlPointChange *change = *next;
      const QlPointPattern *after = self->points[change->cell].patterns;

      scores += get_threat_pair_score (self, after) -
                get_threat_pair_score (self, change->before.patterns);
      reclassify_point (self, change->cell, change->before.patterns, after);
    }

  frame->point_scores = scores;
  frame->n_changes = update->change - self->changes;
  frame->n_threat_changes = update->threat_change - self->threat_changes;
}

static QlScorePair
pair_scores (const gint16 by_turn[2])
{
  return by_turn[QL_BLACK] + by_turn[QL_WHITE] * ((QlScorePair) 1 << 32);
}

static void
load_weights (QlThreatBoard *self, const QlWeights *weights)
{
  self->weights = weights;
  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    for (int combination = 0; combination < QL_N_COMBINATIONS; combination++)
      self->combination_scores[side][combination] =
          pair_scores (weights->score.points[side][combination]);
  for (QlThreatLevel black = 0; black < QL_N_THREAT_LEVELS; black++)
    for (QlThreatLevel white = 0; white < QL_N_THREAT_LEVELS; white++)
      self->threat_pair_scores[black][white] =
          pair_scores (weights->score.threat_pairs[black][white]);
}

void
ql_threat_board_init (QlThreatBoard *self, const QlPosition *position, const QlWeights *weights)
{
  QlThreatFrame *frame = &self->frames[0];
  QlCell cells[QL_MAX_MOVES];
  QlCellSet empty;
  MoveUpdate update;
  int n_cells;

  memset (self, 0, offsetof (QlThreatBoard, frames) + sizeof *frame);
  ql_board_init (&self->board, position);
  load_weights (self, weights);
  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    self->patterns[side] = ql_point_pattern_table_get (self->board.rule, side);

  update = begin_update (self, frame);
  ql_board_find_nearby (&self->board, QL_RANGE_ANYWHERE, &empty);
  n_cells = ql_cell_set_list (&empty, self->board.size, cells);
  for (int i = 0; i < n_cells; i++)
    {
      guint32 shapes = 0;

      for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
        shapes |= get_shapes (self->board.shapes,
                              ql_board_window (&self->board, cells[i], direction), direction);
      change_point (self, &update, cells[i], shapes);
    }
  finish_update (self, &update, frame);
  frame->n_changes = frame->n_threat_changes = 0;

  for (int i = 0; i < ql_position_get_n_stones (position); i++)
    {
      const QlCell cell = ql_cell_from_point (ql_position_get_stone (position, i));

      frame->last_moves[ql_board_content (&self->board, cell) == QL_CONTENT_WHITE] = cell;
    }
}

void
ql_threat_board_play (QlThreatBoard *self, QlCell cell)
{
  const QlShapeTable *table = self->board.shapes;
  QlThreatFrame *frame = &self->frames[++self->ply];
  MoveUpdate update;

  *frame = frame[-1];
  frame->last_moves[self->board.turn] = cell;
  self->nodes++;
  ql_board_play (&self->board, cell);

  update = begin_update (self, frame);
  change_point (self, &update, cell, 0);

#pragma GCC unroll 4
  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    {
      const guint64 line = ql_board_line (&self->board, cell, direction);
      const int shift = 2 * (ql_cell_line_offset (cell, direction) - 2 * QL_WINDOW_REACH);
      /* The 21 cells around the move. Near the edge the shift is negative, hence a rotation. */
      const guint64 span = line >> (shift & 63) | line << (-shift & 63);
      const QlLineWindow window = span >> (2 * QL_WINDOW_REACH);
      const QlCell first = cell - QL_WINDOW_REACH * ql_step (direction);
      guint dependents = table->lower_dependents[ql_line_window_lower (window)] |
                         table->upper_dependents[ql_line_window_upper (window)]
                             << (QL_WINDOW_REACH + 1);

      for (; dependents != 0; dependents &= dependents - 1)
        {
          const int index = __builtin_ctz (dependents);
          const QlCell other = first + index * ql_step (direction);
          const guint32 kept = self->points[other].shapes & ~(SHAPE_BITS << (4 * direction));

          change_point (self, &update, other,
                        kept | get_shapes (table, span >> (2 * index), direction));
        }
    }
  finish_update (self, &update, frame);
}

void
ql_threat_board_undo (QlThreatBoard *self)
{
  const QlThreatFrame now = self->frames[self->ply];
  const QlThreatFrame then = self->frames[--self->ply];

  for (int i = then.n_threat_changes; i < now.n_threat_changes; i++)
    {
      const QlPointChange *change = self->threat_changes[i];

      reclassify_point (self, change->cell, self->points[change->cell].patterns,
                        change->before.patterns);
    }
  /* No point is in one move's log twice, so the order does not matter. */
  for (int i = then.n_changes; i < now.n_changes; i++)
    self->points[self->changes[i].cell] = self->changes[i].before;
  ql_board_undo (&self->board, self->changes[then.n_changes].cell);
}
