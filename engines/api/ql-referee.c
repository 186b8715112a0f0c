/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-referee.h"

#define N_DIRECTIONS 4
#define OFF_BOARD (-1)

typedef struct
{
  int x;
  int y;
} GridPlace;

/* A maximal unbroken line of one colour, and the two places just beyond it. */
typedef struct
{
  int length;
  GridPlace ends[2];
} StoneRun;

typedef enum
{
  VERDICT_LEGAL = QL_FOUL_NONE,
  VERDICT_OVERLINE = QL_FOUL_OVERLINE,
  VERDICT_DOUBLE_FOUR = QL_FOUL_DOUBLE_FOUR,
  VERDICT_DOUBLE_THREE = QL_FOUL_DOUBLE_THREE,
  VERDICT_FIVE,
} Verdict;

static const GridPlace directions[N_DIRECTIONS] = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 } };

static Verdict judge_black_move (QlGrid *grid, GridPlace place);

static int
color_at (const QlGrid *grid, GridPlace place)
{
  if (place.x < 0 || place.y < 0 || place.x >= grid->size || place.y >= grid->size)
    return OFF_BOARD;
  return grid->colors[place.y][place.x];
}

static GridPlace
step (GridPlace place, int direction, int distance)
{
  return (GridPlace){ place.x + directions[direction].x * distance,
                      place.y + directions[direction].y * distance };
}

/* The run through @place, counting @place as @color whatever stands there. */
static StoneRun
find_run (const QlGrid *grid, GridPlace place, int direction, QlColor color)
{
  StoneRun run = { .length = 1 };

  for (int side = 0; side < 2; side++)
    {
      const int sign = side == 0 ? -1 : 1;
      GridPlace end = step (place, direction, sign);

      for (; color_at (grid, end) == (int) color; end = step (end, direction, sign))
        run.length++;
      run.ends[side] = end;
    }
  return run;
}

static gboolean
run_wins (const QlGrid *grid, const StoneRun *run, QlColor color)
{
  const int opponent = ql_color_opponent (color);
  const gboolean blocked =
      color_at (grid, run->ends[0]) == opponent && color_at (grid, run->ends[1]) == opponent;

  switch (grid->rule)
    {
    case QL_RULE_FREESTYLE:
      return run->length >= 5;
    case QL_RULE_STANDARD:
      return run->length == 5;
    case QL_RULE_RENJU:
      return run->length == 5 || (run->length > 5 && color == QL_COLOR_WHITE);
    case QL_RULE_CARO:
      return run->length > 5 || (run->length == 5 && !blocked);
    case QL_RULE_CARO_EXACT:
      return run->length == 5 && !blocked;
    }
  g_return_val_if_reached (FALSE);
}

gboolean
ql_referee_find_win (const QlGrid *grid, QlPoint point, QlPoint *from, QlPoint *to)
{
  const GridPlace place = { ql_point_column (point), ql_point_row (point) };
  const QlColor color = color_at (grid, place);

  for (int direction = 0; direction < N_DIRECTIONS; direction++)
    {
      const StoneRun run = find_run (grid, place, direction, color);

      if (run_wins (grid, &run, color))
        {
          const GridPlace first = step (run.ends[0], direction, 1);
          const GridPlace last = step (run.ends[1], direction, -1);

          *from = ql_point (first.x, first.y);
          *to = ql_point (last.x, last.y);
          return TRUE;
        }
    }
  return FALSE;
}

/* How many of the two places beyond a black run would make it exactly five. */
static int
count_five_points (const QlGrid *grid, const StoneRun *run, int direction)
{
  int count = 0;

  for (int side = 0; side < 2; side++)
    if (color_at (grid, run->ends[side]) == QL_COLOR_NONE &&
        find_run (grid, run->ends[side], direction, QL_COLOR_BLACK).length == 5)
      count++;
  return count;
}

static gboolean
makes_straight_four (QlGrid *grid, GridPlace place, int direction)
{
  gboolean straight;
  StoneRun run;

  if (color_at (grid, place) != QL_COLOR_NONE)
    return FALSE;

  grid->colors[place.y][place.x] = QL_COLOR_BLACK;
  run = find_run (grid, place, direction, QL_COLOR_BLACK);
  straight = run.length == 4 && count_five_points (grid, &run, direction) == 2;
  grid->colors[place.y][place.x] = QL_COLOR_NONE;
  return straight;
}

/* A three is true if Black could legally turn it into a straight four, which is this same question
 * one stone later. Each level adds a stone, so the recursion ends. */
static gboolean
has_two_true_threes (QlGrid *grid, const StoneRun runs[N_DIRECTIONS], const int fours[N_DIRECTIONS])
{
  gboolean extends[N_DIRECTIONS][2];
  int threes = 0;
  int true_threes = 0;

  for (int d = 0; d < N_DIRECTIONS; d++)
    {
      for (int side = 0; side < 2; side++)
        extends[d][side] = fours[d] == 0 && makes_straight_four (grid, runs[d].ends[side], d);
      threes += extends[d][0] || extends[d][1];
    }
  if (threes < 2)
    return FALSE;

  for (int d = 0; d < N_DIRECTIONS && true_threes < 2; d++)
    true_threes += (extends[d][0] && judge_black_move (grid, runs[d].ends[0]) == VERDICT_LEGAL) ||
                   (extends[d][1] && judge_black_move (grid, runs[d].ends[1]) == VERDICT_LEGAL);
  return true_threes >= 2;
}

static Verdict
judge_black_stone (QlGrid *grid, GridPlace place)
{
  StoneRun runs[N_DIRECTIONS];
  int fours[N_DIRECTIONS];
  int n_fours = 0;
  gboolean overline = FALSE;

  for (int d = 0; d < N_DIRECTIONS; d++)
    {
      runs[d] = find_run (grid, place, d, QL_COLOR_BLACK);
      if (runs[d].length == 5)
        return VERDICT_FIVE;
      overline |= runs[d].length > 5;
    }
  if (overline)
    return VERDICT_OVERLINE;

  for (int d = 0; d < N_DIRECTIONS; d++)
    {
      fours[d] = count_five_points (grid, &runs[d], d);
      /* A straight four has two five points, but is one four. */
      n_fours += runs[d].length == 4 ? MIN (fours[d], 1) : fours[d];
    }
  if (n_fours >= 2)
    return VERDICT_DOUBLE_FOUR;

  return has_two_true_threes (grid, runs, fours) ? VERDICT_DOUBLE_THREE : VERDICT_LEGAL;
}

static Verdict
judge_black_move (QlGrid *grid, GridPlace place)
{
  Verdict verdict;

  grid->colors[place.y][place.x] = QL_COLOR_BLACK;
  verdict = judge_black_stone (grid, place);
  grid->colors[place.y][place.x] = QL_COLOR_NONE;
  return verdict;
}

QlFoul
ql_referee_find_foul (const QlGrid *grid, QlPoint point)
{
  QlGrid scratch;
  Verdict verdict;

  if (grid->rule != QL_RULE_RENJU)
    return QL_FOUL_NONE;

  scratch = *grid;
  verdict =
      judge_black_move (&scratch, (GridPlace){ ql_point_column (point), ql_point_row (point) });
  return verdict == VERDICT_FIVE ? QL_FOUL_NONE : (QlFoul) verdict;
}
