/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A board that knows, for every empty point, what a stone of either side would threaten there.
 *
 * A move changes at most 40 other points, each along one line. It logs what they were, and taking
 * it back replays the log, so a search neither copies the board nor allocates. */

#pragma once

#include "api/core/ql-board.h"
#include "kit/patterns/ql-weights.h"

/* Enough to fill the board: of two points in line, only the first to be played changes the other.
 */
#define QL_MAX_CHANGES (QL_MAX_MOVES * (QL_WINDOW_REACH * QL_N_DIRECTIONS + 1))

/* All zero on a point that holds a stone. */
typedef struct
{
  _Alignas(8) guint32
      shapes; /* four bits for each direction: Black's in the low half, White's in the high */
  QlPointPattern patterns[2];
} QlPointState;

/* What a point sees along each of its lines: QL_FIRST_LINE_CLASS plus the ql_line_window_class(). A
 * point that holds a stone has its QlContent instead, and one off the board has 0. */
typedef struct
{
  _Alignas(8) guint16 lines[QL_N_DIRECTIONS];
} QlPointView;

#define QL_FIRST_LINE_CLASS 3

typedef struct
{
  QlPointState before;
  QlPointView view;
  QlCell cell;
} QlPointChange;

typedef struct
{
  QlCell last_moves[2];   /* by side, or QL_NO_CELL */
  int n_changes;          /* the length of the log at this ply */
  guint64 threat_changes; /* a bit for each change of this ply's move that changed a threat, the
                             last one lowest */
} QlThreatFrame;

typedef struct
{
  QlBoard board;
  const QlWeights *weights;
  const QlPointPattern *patterns[2];
  int ply;
  gint64 nodes; /* moves played */

  gint16 counts[2][QL_N_THREAT_LEVELS]; /* how many points give a side each threat... */
  QlCellSet cells[2]
                 [QL_N_THREAT_LEVELS]; /* ...and which. Neither is kept for QL_THREAT_LEVEL_NONE */
  QlPointState points[QL_N_CELLS];
  QlPointView views[QL_N_CELLS];

  QlThreatFrame frames[QL_MAX_MOVES + 1];
  QlPointChange changes[QL_MAX_CHANGES];
} QlThreatBoard;

/* Works out every point from scratch. @weights must outlive the board. */
void
ql_threat_board_init (QlThreatBoard *self, const QlPosition *position, const QlWeights *weights);

void ql_threat_board_play (QlThreatBoard *self, QlCell cell);
void ql_threat_board_undo (QlThreatBoard *self);

/* Gives the turn to the other side, which counts as no ply. A second pass takes it back. */
static inline void
ql_threat_board_pass (QlThreatBoard *self)
{
  self->board.turn = ql_other (self->board.turn);
  self->board.key ^= QL_TURN_KEY;
}

static inline QlThreatLevel
ql_threat_at (const QlThreatBoard *self, QlCell cell, QlSide side)
{
  return ql_point_pattern_threat (self->points[cell].patterns[side]);
}

static inline QlLineShape
ql_shape_at (const QlThreatBoard *self, QlCell cell, int direction, QlSide side)
{
  return (self->points[cell].shapes >> (4 * direction + 16 * side)) & 15;
}

static inline QlCell
ql_last_move (const QlThreatBoard *self, QlSide side)
{
  return self->frames[self->ply].last_moves[side];
}

/* Whether the side to move may play the empty @cell. */
static inline gboolean
ql_is_legal (QlThreatBoard *self, QlCell cell)
{
  const QlThreatLevel threat = ql_threat_at (self, cell, self->board.turn);

  return threat != QL_THREAT_LEVEL_FOUL &&
         (threat != QL_THREAT_LEVEL_MAYBE_FOUL || !ql_board_is_foul (&self->board, cell));
}

/* The first point that gives @side @threat. There must be one. */
static inline QlCell
ql_find_threat (const QlThreatBoard *self, QlSide side, QlThreatLevel threat)
{
  int y = QL_MARGIN;

  while (ql_cell_set_word (&self->cells[side][threat], y) == 0)
    y += 2;
  return y * QL_GRID + __builtin_ctzll (ql_cell_set_word (&self->cells[side][threat], y));
}

/* Lists the points that give @side @threat, and counts them. */
static inline int
ql_list_threats (const QlThreatBoard *self, QlSide side, QlThreatLevel threat, QlCell *cells)
{
  const int count = self->counts[side][threat];
  int n = 0;

  for (int y = QL_MARGIN; n < count; y += 2)
    for (guint64 word = ql_cell_set_word (&self->cells[side][threat], y); word != 0;
         word &= word - 1)
      cells[n++] = y * QL_GRID + __builtin_ctzll (word);
  return n;
}
