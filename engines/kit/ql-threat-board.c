/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-threat-board.h"

#define THREAT_BITS 0xf000

static inline QlPointState
describe_point (const QlThreatBoard *self, guint32 shapes)
{
  const guint32 black = shapes & 0x0f0f0f0f;
  const guint32 white = (shapes >> 4) & 0x0f0f0f0f;

  /* Folding shuffles the four shapes, which a profile does not mind. */
  return (QlPointState){
    .shapes = shapes,
    .profiles = { self->profiles[QL_BLACK][(black | black >> 12) & 0xffff],
                  self->profiles[QL_WHITE][(white | white >> 12) & 0xffff] },
  };
}

static inline gboolean
threats_differ (QlPointState a, QlPointState b)
{
  return (((a.profiles[0] ^ b.profiles[0]) | (a.profiles[1] ^ b.profiles[1])) & THREAT_BITS) != 0;
}

static inline void
refile_point (QlThreatBoard *self, QlCell cell, QlPointState from, QlPointState to)
{
  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    {
      const QlThreat old_threat = ql_profile_threat (from.profiles[side]);
      const QlThreat new_threat = ql_profile_threat (to.profiles[side]);

      self->counts[side][old_threat]--;
      self->counts[side][new_threat]++;
      ql_cell_set_flip (&self->cells[side][old_threat], cell);
      ql_cell_set_flip (&self->cells[side][new_threat], cell);
    }
}

static inline int
score_point (const QlScoreWeights *weights, QlPointState point, QlSide turn)
{
  return weights->points[QL_BLACK][ql_profile_combination (point.profiles[QL_BLACK])][turn] +
         weights->points[QL_WHITE][ql_profile_combination (point.profiles[QL_WHITE])][turn];
}

static inline int
score_contest (const QlScoreWeights *weights, QlPointState point, QlSide turn)
{
  return weights->contests[ql_profile_threat (point.profiles[QL_BLACK])]
                          [ql_profile_threat (point.profiles[QL_WHITE])][turn];
}

static inline void
change_point (QlThreatBoard *self, QlCell cell, QlPointState to, int scores[2])
{
  const QlScoreWeights *weights = &self->weights->score;
  const QlPointState from = self->points[cell];

  self->points[cell] = to;
  for (QlSide turn = QL_BLACK; turn <= QL_WHITE; turn++)
    scores[turn] += score_point (weights, to, turn) - score_point (weights, from, turn);

  if (threats_differ (from, to))
    {
      refile_point (self, cell, from, to);
      for (QlSide turn = QL_BLACK; turn <= QL_WHITE; turn++)
        scores[turn] += score_contest (weights, to, turn) - score_contest (weights, from, turn);
    }
}

void
ql_threat_board_init (QlThreatBoard *self, const QlPosition *position, const QlWeights *weights)
{
  QlFrame *frame = &self->frames[0];

  memset (self, 0, offsetof (QlThreatBoard, frames) + sizeof *frame);
  ql_board_init (&self->board, position);
  self->weights = weights;
  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    self->profiles[side] = ql_profile_table_get (self->board.rule, side);

  for (QlCell cell = 0; cell < QL_N_CELLS; cell++)
    if (ql_board_content (&self->board, cell) == QL_CONTENT_EMPTY)
      {
        guint32 shapes = 0;

        for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
          shapes |=
              ql_window_shapes (self->board.shapes, ql_board_window (&self->board, cell, direction))
              << (8 * direction);
        change_point (self, cell, describe_point (self, shapes), frame->point_scores);
      }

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
  QlFrame frame = self->frames[self->ply];
  QlChange *log = &self->log[frame.n_changes];

  frame.last_moves[self->board.turn] = cell;
  ql_board_play (&self->board, cell);

  *log++ = (QlChange){ self->points[cell], cell };
  change_point (self, cell, (QlPointState){ 0 }, frame.point_scores);

#pragma GCC unroll 4
  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    {
      const guint64 line = ql_board_line (&self->board, cell, direction);
      const int offset = ql_line_offset (cell, direction);
      const QlWindow window = ql_line_window (line, offset);
      guint dependents = table->lower_dependents[ql_window_lower (window)] |
                         table->upper_dependents[ql_window_upper (window)] << (QL_WINDOW_REACH + 1);

      for (; dependents != 0; dependents &= dependents - 1)
        {
          const int distance = __builtin_ctz (dependents) - QL_WINDOW_REACH;
          const QlCell other = cell + distance * ql_step (direction);
          const guint32 shapes = ql_window_shapes (table, ql_line_window (line, offset + distance));
          const guint32 kept = self->points[other].shapes & ~(0xffU << (8 * direction));

          *log++ = (QlChange){ self->points[other], other };
          change_point (self, other, describe_point (self, kept | shapes << (8 * direction)),
                        frame.point_scores);
        }
    }

  frame.n_changes = log - self->log;
  self->frames[++self->ply] = frame;
  self->nodes++;
}

void
ql_threat_board_undo (QlThreatBoard *self)
{
  const QlChange *end = &self->log[self->frames[self->ply].n_changes];
  const QlChange *first = &self->log[self->frames[--self->ply].n_changes];

  /* No point is in one move's log twice, so the order does not matter. */
  for (const QlChange *change = first; change < end; change++)
    {
      const QlPointState now = self->points[change->cell];

      self->points[change->cell] = change->before;
      if (threats_differ (now, change->before))
        refile_point (self, change->cell, now, change->before);
    }
  ql_board_undo (&self->board, first->cell);
}
