/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/puzzles/ql-puzzle-themes.h"

#include "api/core/ql-board.h"

/* What adds to the difficulty. The figures are estimates, not fitted to people's results. */
#define PER_MOVE 110 /* after the third */
#define PER_STONE 4
#define PER_TEMPTATION 15 /* a point that makes a three or a four, in a win of 3 moves or more */
#define MAX_TEMPTATIONS 12
#define FOR_GAP 30
#define FOR_RACE 40
#define FOR_QUIET_MOVE 200
#define FOR_COUNTER_FOUR 120

static const struct
{
  const char *name;
  int difficulty;
} kinds[] = {
  [QL_KIND_BLOCK_FOUR] = { "block-four", 70 },
  [QL_KIND_BLOCK_THREE] = { "block-three", 160 },
  [QL_KIND_FIVE] = { "five", 190 },
  [QL_KIND_OPEN_FOUR] = { "four", 270 },
  [QL_KIND_DOUBLE_THREE] = { "double-three", 330 },
  [QL_KIND_FOUR_THREE] = { "four-three", 400 },
  [QL_KIND_VCF] = { "vcf", 500 },
  [QL_KIND_VCT] = { "vct", 650 },
  [QL_KIND_DEFENCE] = { "defence", 520 },
  [QL_KIND_TRAP] = { "renju", 600 },
  [QL_KIND_DETOUR] = { "renju", 600 },
};

/* What a move makes. */
typedef struct
{
  int n_fours; /* lines with a four or a five */
  int n_threes;
  gboolean fills_gap; /* of a four or a five */
  gboolean is_block;  /* of a four */
} MoveShapes;

/* The tables also call X.X.X.X a three, since it leads to two fours. A player does not. */
static gboolean
leads_to_open_four (const QlBoard *board, QlCell cell, int step, QlSide side)
{
  for (int start = -3; start <= 0; start++)
    {
      int n_own = 0;
      int n_empty = 0;

      for (int i = -1; i <= 4; i++)
        {
          const QlContent content = ql_board_content (board, cell + (start + i) * step);

          n_own += content == ql_side_content (side) && i >= 0 && i < 4;
          n_empty += content == QL_CONTENT_EMPTY;
        }
      if (n_own == 2 && n_empty == 4)
        return TRUE;
    }
  return FALSE;
}

static MoveShapes
find_shapes (const QlBoard *board, QlPoint move, QlSide side)
{
  const QlCell cell = ql_cell_from_point (move);
  MoveShapes shapes = { .is_block = ql_board_makes_five (board, cell, ql_other (side)) };

  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    {
      const QlLineShape shape = ql_board_shape (board, cell, direction, side);
      const int step = ql_step (direction);

      shapes.n_fours += shape >= QL_SHAPE_FOUR;
      shapes.n_threes +=
          ql_shape_is_open_three (shape) && leads_to_open_four (board, cell, step, side);
      shapes.fills_gap |= shape >= QL_SHAPE_FOUR &&
                          ql_board_content (board, cell - step) == ql_side_content (side) &&
                          ql_board_content (board, cell + step) == ql_side_content (side);
    }
  /* Where Black may play two threes, one is false. */
  if (ql_rule_has_fouls (board->rule, side))
    shapes.n_threes = MIN (shapes.n_threes, 1);
  return shapes;
}

/* Fills in the shapes of the winner's moves, and counts those. */
static int
trace_win (const QlPosition *position, const QlPuzzleLine *win, MoveShapes *moves)
{
  QlBoard board;

  ql_board_init (&board, position);
  for (int i = 0; i < win->n_moves; i++)
    {
      if (i % 2 == 0)
        moves[i / 2] = find_shapes (&board, win->moves[i], board.turn);
      ql_board_play (&board, ql_cell_from_point (win->moves[i]));
    }
  return (win->n_moves + 1) / 2;
}

static gboolean
is_four_three (MoveShapes move)
{
  return move.n_fours > 0 && move.n_threes > 0;
}

static gboolean
is_double_three (MoveShapes move)
{
  return move.n_fours == 0 && move.n_threes > 1;
}

QlPuzzleKind
ql_puzzle_themes_classify (const QlPosition *position, const QlPuzzleLine *win)
{
  MoveShapes moves[QL_PUZZLE_MAX_PLIES] = { 0 };
  const int n_moves = trace_win (position, win, moves);

  if (n_moves < 3)
    return n_moves == 1 ? QL_KIND_FIVE : QL_KIND_OPEN_FOUR;
  if (n_moves == 3 && is_four_three (moves[0]))
    return QL_KIND_FOUR_THREE;
  if (n_moves == 3 && is_double_three (moves[0]))
    return QL_KIND_DOUBLE_THREE;
  for (int i = 0; i < n_moves; i++)
    if (moves[i].n_fours == 0)
      return QL_KIND_VCT;
  return QL_KIND_VCF;
}

int
ql_puzzle_themes_count_points (const QlPosition *position, QlLineShape least)
{
  QlCell cells[QL_MAX_MOVES];
  QlCellSet nearby;
  QlBoard board;
  int count = 0;

  ql_board_init (&board, position);
  ql_board_find_nearby (&board, QL_RANGE_WIDE, &nearby);
  for (int i = ql_cell_set_list (&nearby, board.size, cells); i-- > 0;)
    {
      QlLineShape best = QL_SHAPE_DEAD;

      for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
        best = MAX (best, ql_board_shape (&board, cells[i], direction, board.turn));
      count += best >= least;
    }
  return count;
}

static int
add_theme (GString *names, gboolean applies, const char *name, int difficulty)
{
  if (applies)
    g_string_append_printf (names, ",%s", name);
  return applies ? difficulty : 0;
}

static int
describe_defence (const QlMinedPuzzle *puzzle, GString *names)
{
  const QlPoint *moves = puzzle->line.moves;
  QlBoard board;

  ql_board_init (&board, puzzle->position);
  if (puzzle->kind == QL_KIND_DEFENCE)
    return add_theme (names, find_shapes (&board, moves[0], board.turn).n_fours > 0, "counter-four",
                      FOR_COUNTER_FOUR);
  return add_theme (names, find_shapes (&board, moves[1], ql_other (board.turn)).fills_gap, "gap",
                    FOR_GAP);
}

static int
describe_win (const QlMinedPuzzle *puzzle, GString *names)
{
  MoveShapes moves[QL_PUZZLE_MAX_PLIES] = { 0 };
  const int n = trace_win (puzzle->position, &puzzle->line, moves);
  const gboolean ends_in_five = puzzle->kind != QL_KIND_TRAP;
  gboolean has_quiet_move = FALSE;
  int difficulty = 0;

  for (int i = 0; i < n; i++)
    has_quiet_move |= moves[i].n_fours + moves[i].n_threes == 0 && !moves[i].is_block;
  add_theme (names, ends_in_five && n > 3 && is_double_three (moves[n - 3]), "double-three", 0);
  add_theme (names, ends_in_five && n > 3 && is_four_three (moves[n - 3]), "four-three", 0);
  add_theme (names, ends_in_five && n > 1 && moves[n - 2].n_fours > 1, "double-four", 0);
  difficulty += add_theme (names, ends_in_five && n < 3 && moves[0].fills_gap, "gap", FOR_GAP);
  difficulty += add_theme (names, puzzle->is_race, "race", FOR_RACE);
  return difficulty + add_theme (names, has_quiet_move, "quiet", FOR_QUIET_MOVE);
}

int
ql_puzzle_themes_describe (const QlMinedPuzzle *puzzle, GString *names)
{
  const gboolean defends = puzzle->kind <= QL_KIND_BLOCK_THREE || puzzle->kind == QL_KIND_DEFENCE;
  const int n_temptations = ql_puzzle_themes_count_points (puzzle->position, QL_SHAPE_NARROW_THREE);
  int difficulty = kinds[puzzle->kind].difficulty;

  difficulty += PER_STONE * ql_position_get_n_stones (puzzle->position);
  if (puzzle->n_moves >= 3)
    difficulty +=
        PER_MOVE * (puzzle->n_moves - 3) + PER_TEMPTATION * MIN (n_temptations, MAX_TEMPTATIONS);
  g_string_append (names, kinds[puzzle->kind].name);
  return difficulty + (defends ? describe_defence (puzzle, names) : describe_win (puzzle, names));
}
