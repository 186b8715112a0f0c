/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/tactics/ql-tactics.h"

/* Finds the empty neighbours of @cell in @direction where a stone of @player changes the shape
 * that @owner would make on @cell. If @player is @owner, the shape has to reach @threshold, and
 * otherwise it has to fall below. The result has a bit for each neighbour, and bit 0 is the
 * offset -5. */
static guint
find_shape_changers (const QlThreatBoard *board,
                     QlCell cell,
                     int direction,
                     QlSide owner,
                     QlSide player,
                     QlLineShape threshold)
{
  const QlLineWindow window = ql_board_window (&board->board, cell, direction);
  guint found = 0;

#pragma GCC unroll 11
  for (int offset = -QL_WINDOW_REACH; offset <= QL_WINDOW_REACH; offset++)
    {
      const QlLineWindow changed = ql_line_window_with_stone (window, offset, player);
      const gboolean reaches =
          ql_line_window_shape (board->board.shapes, changed, owner) >= threshold;

      found |= (guint) ((ql_line_window_get (window, offset) == QL_CONTENT_EMPTY) &
                        (reaches == (player == owner)))
               << (offset + QL_WINDOW_REACH);
    }
  return found & ~(1U << QL_WINDOW_REACH);
}

static QlCell
first_neighbor (QlCell cell, int direction, guint neighbors)
{
  return cell + (__builtin_ctz (neighbors) - QL_WINDOW_REACH) * ql_step (direction);
}

static void
add_neighbors (QlCellSet *set, QlCell cell, int direction, guint neighbors)
{
  for (; neighbors != 0; neighbors &= neighbors - 1)
    ql_cell_set_add (set, first_neighbor (cell, direction, neighbors));
}

/* Adds @cell to @set, and also the points that spoil it for the opponent: on each line where its
 * shape is from @shape to @up_to, those where a stone of the side to move reduces that to less
 * than @shape. */
static void
add_spoilers (
    const QlThreatBoard *board, QlCellSet *set, QlCell cell, QlLineShape shape, QlLineShape up_to)
{
  const QlSide defender = board->board.turn;
  const QlSide attacker = ql_other (defender);

  ql_cell_set_add (set, cell);
  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    {
      const QlLineShape found = ql_shape_at (board, cell, direction, attacker);

      if (found >= shape && found <= up_to)
        add_neighbors (set, cell, direction,
                       find_shape_changers (board, cell, direction, attacker, defender, shape));
    }
}

static int
count_lines (const QlThreatBoard *board, QlCell cell, QlSide side, QlLineShape shape)
{
  int count = 0;

  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    count += ql_shape_at (board, cell, direction, side) == shape;
  return count;
}

/* Whether, once Black has made a three on @cell, it may surely play each point that extends it. */
static gboolean
three_is_surely_true (const QlThreatBoard *board, QlCell cell, int direction)
{
  guint ends = find_shape_changers (board, cell, direction, QL_BLACK, QL_BLACK, QL_SHAPE_OPEN_FOUR);

  for (; ends != 0; ends &= ends - 1)
    {
      const QlCell end = first_neighbor (cell, direction, ends);
      int threes = 0;

      for (int across = 0; across < QL_N_DIRECTIONS; across++)
        {
          const QlLineShape shape = ql_shape_at (board, end, across, QL_BLACK);

          if (across != direction && (shape == QL_SHAPE_FOUL || shape >= QL_SHAPE_FOUR))
            return FALSE;
          threes += across != direction && ql_shape_is_open_three (shape);
        }
      if (threes >= 2)
        return FALSE;
    }
  return TRUE;
}

/* If the four-three on @cell surely wins for @attacker, the point where its four has to be blocked.
 * It fails where that block makes a four, and under Caro, where a four has several blocks. */
static QlCell
find_four_three_block (const QlThreatBoard *board, QlCell cell, QlSide attacker)
{
  QlCell block = QL_NO_CELL;

  if (ql_rule_is_caro (board->board.rule))
    return QL_NO_CELL;

  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    {
      const QlLineShape shape = ql_shape_at (board, cell, direction, attacker);

      if (shape == QL_SHAPE_FOUR)
        block = first_neighbor (
            cell, direction,
            find_shape_changers (board, cell, direction, attacker, attacker, QL_SHAPE_FIVE));
      else if (ql_shape_is_open_three (shape) && ql_rule_has_fouls (board->board.rule, attacker) &&
               !three_is_surely_true (board, cell, direction))
        return QL_NO_CELL;
    }
  return ql_makes_four (board, block, ql_other (attacker)) ? QL_NO_CELL : block;
}

static gboolean
may_have_fours (const QlThreatBoard *board, QlSide side)
{
  const gint16 *counts = board->counts[side];

  return (counts[QL_THREAT_LEVEL_FOUR] | counts[QL_THREAT_LEVEL_SUPPORTED_FOUR] |
          counts[QL_THREAT_LEVEL_FOUR_THREE] | counts[QL_THREAT_LEVEL_OPEN_FOUR] |
          counts[QL_THREAT_LEVEL_MAYBE_FOUL]) != 0;
}

int
ql_find_quick_win (const QlThreatBoard *board)
{
  const QlSide mover = board->board.turn;
  const gint16 *counts = board->counts[mover];

  if (counts[QL_THREAT_LEVEL_FIVE] > 0)
    return 1;
  if (board->counts[ql_other (mover)][QL_THREAT_LEVEL_FIVE] > 0)
    return 0;
  if (counts[QL_THREAT_LEVEL_OPEN_FOUR] > 0)
    return 3;

  if (counts[QL_THREAT_LEVEL_FOUR_THREE] > 0)
    {
      QlCell cells[QL_MAX_MOVES];
      const int n_cells = ql_list_threats (board, mover, QL_THREAT_LEVEL_FOUR_THREE, cells);

      for (int i = 0; i < n_cells; i++)
        if (find_four_three_block (board, cells[i], mover) != QL_NO_CELL)
          return 5;
    }

  /* No stone stops two threes, and without a four the opponent cannot gain the time for a second.
   */
  return counts[QL_THREAT_LEVEL_DOUBLE_THREE] > 0 && !may_have_fours (board, ql_other (mover)) ? 5
                                                                                               : 0;
}

int
ql_list_legal (QlThreatBoard *board, const QlCellSet *set, QlCell moves[QL_MAX_MOVES])
{
  const gint16 *counts = board->counts[board->board.turn];
  const int n_cells = ql_cell_set_list (set, board->board.size, moves);
  int n = 0;

  if (counts[QL_THREAT_LEVEL_FOUL] == 0 && counts[QL_THREAT_LEVEL_MAYBE_FOUL] == 0)
    return n_cells;
  for (int i = 0; i < n_cells; i++)
    if (ql_is_legal (board, moves[i]))
      moves[n++] = moves[i];
  return n;
}

/* Under Caro a five is also stopped by closing its second end. */
static int
list_caro_blocks (QlThreatBoard *board, QlCell moves[QL_MAX_MOVES])
{
  const QlSide attacker = ql_other (board->board.turn);
  const int n_fives = ql_list_threats (board, attacker, QL_THREAT_LEVEL_FIVE, moves);
  QlCellSet blocks = board->board.points;

  for (int i = 0; i < n_fives; i++)
    {
      QlCellSet spoilers = { 0 };

      ql_cell_set_add (&spoilers, moves[i]);
      if (count_lines (board, moves[i], attacker, QL_SHAPE_FIVE) == 1)
        add_spoilers (board, &spoilers, moves[i], QL_SHAPE_FIVE, QL_SHAPE_FIVE);
      ql_cell_set_intersect (&blocks, &spoilers);
    }
  return ql_list_legal (board, &blocks, moves);
}

int
ql_list_blocks (QlThreatBoard *board, QlCell moves[QL_MAX_MOVES])
{
  const QlSide attacker = ql_other (board->board.turn);

  if (ql_rule_is_caro (board->board.rule))
    return list_caro_blocks (board, moves);
  if (board->counts[attacker][QL_THREAT_LEVEL_FIVE] > 1)
    return 0;
  moves[0] = ql_find_threat (board, attacker, QL_THREAT_LEVEL_FIVE);
  return ql_is_legal (board, moves[0]) ? 1 : 0;
}

/* Keeps in @defences only what stops every open four of the opponent. */
static void
restrict_by_open_fours (const QlThreatBoard *board, QlCellSet *defences)
{
  const QlSide attacker = ql_other (board->board.turn);
  QlCell cells[QL_MAX_MOVES];
  const int n_cells = ql_list_threats (board, attacker, QL_THREAT_LEVEL_OPEN_FOUR, cells);

  for (int i = 0; i < n_cells; i++)
    {
      const gboolean on_one_line = count_lines (board, cells[i], attacker, QL_SHAPE_OPEN_FOUR) > 0;
      const QlLineShape shape = on_one_line ? QL_SHAPE_OPEN_FOUR : QL_SHAPE_FOUR;
      QlCellSet spoilers = { 0 };

      add_spoilers (board, &spoilers, cells[i], shape, shape);
      ql_cell_set_intersect (defences, &spoilers);
    }
}

/* Keeps in @defences only what stops every winning four-three of the opponent, if it has any: by
 * spoiling the four or the three, or by seeing to it that the block of the four makes a four. */
static gboolean
restrict_by_four_threes (const QlThreatBoard *board, QlCellSet *defences)
{
  const QlSide defender = board->board.turn;
  QlCell cells[QL_MAX_MOVES];
  const int n_cells =
      ql_list_threats (board, ql_other (defender), QL_THREAT_LEVEL_FOUR_THREE, cells);
  gboolean restricted = FALSE;

  for (int i = 0; i < n_cells; i++)
    {
      const QlCell block = find_four_three_block (board, cells[i], ql_other (defender));
      QlCellSet spoilers = { 0 };

      /* One more black stone can turn a foul on the block into a legal four, in too many ways. */
      if (block == QL_NO_CELL || ql_threat_at (board, block, defender) == QL_THREAT_LEVEL_FOUL)
        continue;
      add_spoilers (board, &spoilers, cells[i], QL_SHAPE_FOUR, QL_SHAPE_FOUR);
      add_spoilers (board, &spoilers, cells[i], QL_SHAPE_NARROW_THREE, QL_SHAPE_OPEN_THREE);
      for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
        if (ql_shape_at (board, block, direction, defender) >= QL_SHAPE_CLOSED_THREE)
          add_neighbors (
              &spoilers, block, direction,
              find_shape_changers (board, block, direction, defender, defender, QL_SHAPE_FOUR));
      ql_cell_set_intersect (defences, &spoilers);
      restricted = TRUE;
    }
  return restricted;
}

void
ql_add_fours (const QlThreatBoard *board, QlSide side, QlCellSet *set)
{
  QlCell maybe_fouls[QL_MAX_MOVES];
  const int n_maybe_fouls = ql_list_threats (board, side, QL_THREAT_LEVEL_MAYBE_FOUL, maybe_fouls);

  for (QlThreatLevel threat = QL_THREAT_LEVEL_FOUR; threat < QL_N_THREAT_LEVELS; threat++)
    if (board->counts[side][threat] > 0)
      ql_cell_set_unite (set, &board->cells[side][threat]);
  for (int i = 0; i < n_maybe_fouls; i++)
    if (ql_makes_four (board, maybe_fouls[i], side))
      ql_cell_set_add (set, maybe_fouls[i]);
}

int
ql_list_candidates (QlThreatBoard *board, QlRange range, QlCell moves[QL_MAX_MOVES], int *lost_in)
{
  const gint16 *threats = board->counts[ql_other (board->board.turn)];
  QlCellSet set = board->board.points;

  *lost_in = 0;
  if (threats[QL_THREAT_LEVEL_FIVE] > 0)
    {
      *lost_in = 2;
      return ql_list_blocks (board, moves);
    }

  if (threats[QL_THREAT_LEVEL_OPEN_FOUR] > 0)
    {
      *lost_in = 4;
      restrict_by_open_fours (board, &set);
    }
  else if (threats[QL_THREAT_LEVEL_FOUR_THREE] > 0 && restrict_by_four_threes (board, &set))
    *lost_in = 6;

  if (*lost_in > 0)
    ql_add_fours (board, board->board.turn, &set);
  else
    ql_board_find_nearby (&board->board, range, &set);
  return ql_list_legal (board, &set, moves);
}

int
ql_list_root_candidates (QlThreatBoard *board,
                         const QlLimits *limits,
                         QlCell moves[QL_MAX_MOVES],
                         int *lost_in)
{
  int n_moves;

  *lost_in = 0;
  if (ql_find_quick_win (board) == 1)
    n_moves = ql_list_threats (board, board->board.turn, QL_THREAT_LEVEL_FIVE, moves);
  else
    n_moves = ql_list_candidates (board, QL_RANGE_WIDE, moves, lost_in);

  n_moves = ql_drop_excluded (limits, moves, n_moves);
  if (n_moves < ql_limits_get_lines (limits))
    n_moves = ql_board_list_root_moves (&board->board, limits, QL_RANGE_WIDE, moves);
  return n_moves;
}
