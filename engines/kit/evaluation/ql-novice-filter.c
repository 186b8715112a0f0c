/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/evaluation/ql-novice-filter.h"

#define FORK_APPEAL 1500

/* What is overlooked on this move. */
typedef struct
{
  gboolean four;
  gboolean three;
  gboolean broken;
  gboolean direction[QL_N_DIRECTIONS];
  gboolean fork;
  gboolean build_up;
  gboolean own;
} Overlooked;

/* How much a novice wants to make a shape, and to keep the opponent from making it. */
static const int appeals[QL_N_SHAPES][2] = {
  [QL_SHAPE_CLOSED_ONE] = { 1, 1 },        [QL_SHAPE_OPEN_ONE] = { 3, 2 },
  [QL_SHAPE_CLOSED_TWO] = { 8, 6 },        [QL_SHAPE_NARROW_TWO] = { 15, 8 },
  [QL_SHAPE_OPEN_TWO] = { 25, 14 },        [QL_SHAPE_WIDE_TWO] = { 40, 22 },
  [QL_SHAPE_CLOSED_THREE] = { 45, 25 },    [QL_SHAPE_NARROW_THREE] = { 130, 60 },
  [QL_SHAPE_OPEN_THREE] = { 200, 100 },    [QL_SHAPE_FOUR] = { 150, 90 },
  [QL_SHAPE_OPEN_FOUR] = { 40000, 10000 }, [QL_SHAPE_FIVE] = { 0, 400000 },
};

/* Whether the shape on @cell fills a gap, or leaves one between the stone and its fellows. */
static gboolean
is_broken (QlLineWindow window, QlSide side)
{
  return (ql_line_window_get (window, -1) == ql_side_content (side)) ==
         (ql_line_window_get (window, 1) == ql_side_content (side));
}

static QlLineShape
see_shape (
    const QlBoard *board, const Overlooked *overlooked, QlCell cell, int direction, QlSide side)
{
  const QlLineWindow window = ql_board_window (board, cell, direction);
  const QlLineShape shape = ql_line_window_shape (board->shapes, window, side);
  gboolean missed;

  if (shape == QL_SHAPE_FIVE)
    missed = overlooked->four;
  else
    missed = overlooked->direction[direction] || (overlooked->broken && is_broken (window, side)) ||
             (side == board->turn           ? overlooked->own
              : shape == QL_SHAPE_OPEN_FOUR ? overlooked->three
                                            : overlooked->build_up);
  return missed ? MIN (shape, QL_SHAPE_OPEN_ONE) : shape;
}

static int
rate_point (const QlBoard *board, const Overlooked *overlooked, QlCell cell)
{
  int appeal = board->size / 2 - ql_cell_distance (cell, ql_board_center (board)) + 1;

  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    {
      const gboolean defending = side != board->turn;
      int threats = 0;

      for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
        {
          const QlLineShape shape = see_shape (board, overlooked, cell, direction, side);

          appeal += appeals[shape][defending];
          threats += shape >= QL_SHAPE_NARROW_THREE;
        }
      if (threats >= 2 && !overlooked->fork)
        appeal += defending ? FORK_APPEAL / 2 : FORK_APPEAL;
    }
  return appeal;
}

static Overlooked
draw_oversights (const QlOversights *chances, QlRandom *random)
{
  Overlooked overlooked = { 0 };

  overlooked.four = ql_random_chance (random, chances->four);
  overlooked.three = ql_random_chance (random, chances->three);
  overlooked.broken = ql_random_chance (random, chances->broken);
  overlooked.direction[2] = ql_random_chance (random, chances->diagonal);
  overlooked.direction[3] = ql_random_chance (random, chances->diagonal);
  overlooked.fork = ql_random_chance (random, chances->fork);
  overlooked.build_up = ql_random_chance (random, chances->build_up);
  overlooked.own = ql_random_chance (random, chances->own);
  return overlooked;
}

int
ql_novice_filter (QlBoard *board,
                  const QlLimits *limits,
                  const QlOversights *chances,
                  QlRandom *random,
                  int n_wanted,
                  QlCell moves[QL_MAX_MOVES])
{
  const int n_moves = ql_board_list_root_moves (board, limits, QL_RANGE_TWO_AWAY, moves);
  const Overlooked overlooked = draw_oversights (chances, random);
  int ratings[QL_MAX_MOVES];

  /* An insertion sort, in place. */
  for (int i = 0; i < n_moves; i++)
    {
      const QlCell move = moves[i];
      const int percent = 100 + ql_random_below (random, chances->jitter + 1);
      const int rating = ql_board_makes_five (board, move, board->turn)
                             ? G_MAXINT
                             : rate_point (board, &overlooked, move) * percent;
      int place = i;

      for (; place > 0 && ratings[place - 1] < rating; place--)
        {
          ratings[place] = ratings[place - 1];
          moves[place] = moves[place - 1];
        }
      ratings[place] = rating;
      moves[place] = move;
    }
  return MIN (n_moves, n_wanted);
}
