/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A search spends half its time here, most of it on branches that the processor guesses wrong. So a
 * move runs one loop with no branch over the points that it changes, and a second over the few
 * whose threat has changed. */

#include "config.h"

#include "ql-threat-board.h"

#define THREAT_BITS 0xf000
/* In the mask of the points that a move changes, each direction has this many bits. */
#define DIRECTION_BITS 16

/* The work of one move, in a local variable so that it can stay in registers. */
typedef struct
{
  const QlScoreWeights *weights;
  const QlProfile *profiles[2];
  int scores[2];
  QlChange *change;
  QlThreatChange *threat_change;
} Update;

static Update
begin_update (QlThreatBoard *self, const QlFrame *frame)
{
  return (Update){
    .weights = &self->weights->score,
    .profiles = { self->profiles[QL_BLACK], self->profiles[QL_WHITE] },
    .scores = { frame->point_scores[QL_BLACK], frame->point_scores[QL_WHITE] },
    .change = &self->changes[frame->n_changes],
    .threat_change = &self->threat_changes[frame->n_threat_changes],
  };
}

static inline void
change_point (QlThreatBoard *self, Update *update, QlCell cell, guint32 shapes)
{
  const QlPointState before = self->points[cell];
  QlPointState after = { .shapes = shapes };
  guint differences = 0;

  update->threat_change->cell = cell;
  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    {
      /* Folding shuffles the four shapes, which a profile does not mind. */
      const guint32 own = (shapes >> (4 * side)) & 0x0f0f0f0f;
      const QlProfile profile = update->profiles[side][(own | own >> 12) & 0xffff];
      const gint16 *gained = update->weights->points[side][ql_profile_combination (profile)];
      const gint16 *lost =
          update->weights->points[side][ql_profile_combination (before.profiles[side])];

      update->scores[QL_BLACK] += gained[QL_BLACK] - lost[QL_BLACK];
      update->scores[QL_WHITE] += gained[QL_WHITE] - lost[QL_WHITE];
      update->threat_change->before[side] = ql_profile_threat (before.profiles[side]);
      update->threat_change->after[side] = ql_profile_threat (profile);
      differences |= profile ^ before.profiles[side];
      after.profiles[side] = profile;
    }

  self->points[cell] = after;
  *update->change++ = (QlChange){ before, cell };
  update->threat_change += (differences & THREAT_BITS) != 0;
}

static inline void
refile_point (QlThreatBoard *self, QlCell cell, const guint8 from[2], const guint8 to[2])
{
  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    {
      self->counts[side][from[side]]--;
      self->counts[side][to[side]]++;
      ql_cell_set_flip (&self->cells[side][from[side]], cell);
      ql_cell_set_flip (&self->cells[side][to[side]], cell);
    }
}

static inline void
finish_update (QlThreatBoard *self, const Update *update, QlFrame *frame)
{
  int scores[2] = { update->scores[QL_BLACK], update->scores[QL_WHITE] };

  for (const QlThreatChange *next = &self->threat_changes[frame->n_threat_changes];
       next < update->threat_change; next++)
    {
      const QlThreatChange change = *next;
      const gint16 *gained =
          update->weights->contests[change.after[QL_BLACK]][change.after[QL_WHITE]];
      const gint16 *lost =
          update->weights->contests[change.before[QL_BLACK]][change.before[QL_WHITE]];

      refile_point (self, change.cell, change.before, change.after);
      scores[QL_BLACK] += gained[QL_BLACK] - lost[QL_BLACK];
      scores[QL_WHITE] += gained[QL_WHITE] - lost[QL_WHITE];
    }

  frame->point_scores[QL_BLACK] = scores[QL_BLACK];
  frame->point_scores[QL_WHITE] = scores[QL_WHITE];
  frame->n_changes = update->change - self->changes;
  frame->n_threat_changes = update->threat_change - self->threat_changes;
}

void
ql_threat_board_init (QlThreatBoard *self, const QlPosition *position, const QlWeights *weights)
{
  QlFrame *frame = &self->frames[0];
  QlCell cells[QL_MAX_MOVES];
  QlCellSet empty;
  Update update;
  int n_cells;

  memset (self, 0, offsetof (QlThreatBoard, frames) + sizeof *frame);
  ql_board_init (&self->board, position);
  self->weights = weights;
  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    self->profiles[side] = ql_profile_table_get (self->board.rule, side);

  update = begin_update (self, frame);
  ql_board_find_nearby (&self->board, QL_RANGE_ANYWHERE, &empty);
  n_cells = ql_cell_set_list (&empty, self->board.size, cells);
  for (int i = 0; i < n_cells; i++)
    {
      guint32 shapes = 0;

      for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
        shapes |= ql_window_shapes (self->board.shapes,
                                    ql_board_window (&self->board, cells[i], direction))
                  << (8 * direction);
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
  QlFrame *frame = &self->frames[++self->ply];
  guint64 spans[QL_N_DIRECTIONS]; /* the 21 cells of each line around the move */
  guint64 dependents = 0;
  Update update;

  *frame = frame[-1];
  frame->last_moves[self->board.turn] = cell;
  self->nodes++;
  ql_board_play (&self->board, cell);

#pragma GCC unroll 4
  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    {
      const guint64 line = ql_board_line (&self->board, cell, direction);
      const int shift = 2 * (ql_line_offset (cell, direction) - 2 * QL_WINDOW_REACH);
      const QlWindow window = ql_line_window (line, ql_line_offset (cell, direction));
      const guint64 mask = table->lower_dependents[ql_window_lower (window)] |
                           table->upper_dependents[ql_window_upper (window)]
                               << (QL_WINDOW_REACH + 1);

      /* A rotation, as near the edge the shift is negative. What wraps round is never looked at. */
      spans[direction] = line >> (shift & 63) | line << (-shift & 63);
      dependents |= mask << (DIRECTION_BITS * direction);
    }

  update = begin_update (self, frame);
  change_point (self, &update, cell, 0);
  for (; dependents != 0; dependents &= dependents - 1)
    {
      const guint direction = (guint) __builtin_ctzll (dependents) / DIRECTION_BITS;
      const guint index = (guint) __builtin_ctzll (dependents) % DIRECTION_BITS;
      const QlCell other = cell + ((int) index - QL_WINDOW_REACH) * ql_step (direction);
      const guint32 shapes = ql_window_shapes (table, spans[direction] >> (2 * index));
      const guint32 kept = self->points[other].shapes & ~(0xffU << (8 * direction));

      change_point (self, &update, other, kept | shapes << (8 * direction));
    }
  finish_update (self, &update, frame);
}

void
ql_threat_board_undo (QlThreatBoard *self)
{
  const QlFrame now = self->frames[self->ply];
  const QlFrame then = self->frames[--self->ply];

  /* No point is in one move's logs twice, so the order does not matter. */
  for (int i = then.n_changes; i < now.n_changes; i++)
    self->points[self->changes[i].cell] = self->changes[i].before;
  for (int i = then.n_threat_changes; i < now.n_threat_changes; i++)
    {
      const QlThreatChange change = self->threat_changes[i];

      refile_point (self, change.cell, change.after, change.before);
    }
  ql_board_undo (&self->board, self->changes[then.n_changes].cell);
}
