/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-referee.h"

#define CROWD_SIDE 8

static void
put (QlPosition **position, QlPoint point, QlColor color)
{
  g_autoptr (QlPosition) before = *position;

  *position = ql_position_with_stone (before, point, color);
}

QlPoint
ql_test_next_point (const QlPosition *position, QlPoint point)
{
  const QlPoint next_row = ql_point (0, ql_point_row (point) + 1);

  if (ql_position_contains (position, point + 1))
    return point + 1;
  return ql_position_contains (position, next_row) ? next_row : QL_POINT_NONE;
}

/* NULL where there is a stone. */
static QlPosition *
play_as (const QlPosition *position, QlColor color, QlPoint point)
{
  g_autoptr (QlPosition) turned =
      ql_position_get_turn (position) != color ? ql_position_with_turn (position, color) : NULL;

  return ql_position_play (turned != NULL ? turned : position, point, NULL);
}

gboolean
ql_test_wins_at (const QlPosition *position, QlColor color, QlPoint point)
{
  g_autoptr (QlPosition) next = play_as (position, color, point);

  return next != NULL && ql_position_get_winning_row (next, &(QlPoint){ 0 }, &(QlPoint){ 0 });
}

gboolean
ql_test_can_win (const QlPosition *position, QlColor color)
{
  g_autoptr (QlPosition) turned = ql_position_with_turn (position, color);

  ql_test_for_points (point, position)
    if (ql_test_wins_at (turned, color, point))
      return TRUE;
  return FALSE;
}

/* QL_POINT_NONE beyond the left or the bottom edge. */
static QlPoint
step (QlPoint point, const int line[2], int distance)
{
  const int column = ql_point_column (point) + distance * line[0];
  const int row = ql_point_row (point) + distance * line[1];

  return MIN (column, row) >= 0 ? ql_point (column, row) : QL_POINT_NONE;
}

static gboolean
wins_despite (const QlPosition *position, QlColor color, QlPoint point, QlPoint block)
{
  g_autoptr (QlPosition) blocked =
      ql_position_with_stone (position, block, ql_color_opponent (color));

  return ql_test_wins_at (blocked, color, point);
}

/* The line is judged on a board of its own, and only up to the first opposing stones, so that no
 * other row can win in its place. */
static gboolean
opens_four (const QlPosition *position, QlColor color, QlPoint point, const int line[2])
{
  g_autoptr (QlPosition) alone = NULL;
  int back = -1;
  int ahead = 1;
  QlPoint ends[2];

  while (ql_position_get_color (position, step (point, line, back)) == color)
    back--;
  while (ql_position_get_color (position, step (point, line, ahead)) == color)
    ahead++;
  ends[0] = step (point, line, back);
  ends[1] = step (point, line, ahead);
  for (int i = 0; i < 2; i++)
    if (ahead - back != 5 || !ql_position_contains (position, ends[i]) ||
        ql_position_get_color (position, ends[i]) != QL_COLOR_NONE)
      return FALSE;

  alone = ql_position_new (ql_position_get_rule (position), ql_position_get_size (position), NULL);
  for (int side = -1; side <= 1; side += 2)
    for (int i = 1; i < QL_MAX_SIZE; i++)
      {
        const QlColor stone = ql_position_get_color (position, step (point, line, side * i));

        if (stone != QL_COLOR_NONE)
          put (&alone, step (point, line, side * i), stone);
        if (stone == ql_color_opponent (color))
          break;
      }
  if (ql_test_wins_at (alone, color, ends[0]) || ql_test_wins_at (alone, color, ends[1]))
    return FALSE;
  put (&alone, point, color);
  return wins_despite (alone, color, ends[0], ends[1]) &&
         wins_despite (alone, color, ends[1], ends[0]);
}

int
ql_test_count_threes_at (const QlPosition *position, QlColor color, QlPoint point)
{
  static const int lines[][2] = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 } };
  g_autoptr (QlPosition) next = NULL;
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    count += ql_position_get_color (position, point) == QL_COLOR_NONE &&
             opens_four (position, color, point, lines[i]);
  next = count > 0 ? play_as (position, color, point) : NULL;
  return next != NULL && ql_position_get_outcome (next) == QL_OUTCOME_NONE ? count : 0;
}

gboolean
ql_test_has_three (const QlPosition *position, QlColor color)
{
  ql_test_for_points (point, position)
    if (ql_test_count_threes_at (position, color, point) > 0)
      return TRUE;
  return FALSE;
}

QlPosition *
ql_test_crowd (QlRule rule, GRand *rand)
{
  const int size = rule == QL_RULE_RENJU ? 15 : g_rand_int_range (rand, CROWD_SIDE, 12);
  const int left = g_rand_int_range (rand, 0, size - CROWD_SIDE + 1);
  const int bottom = g_rand_int_range (rand, 0, size - CROWD_SIDE + 1);
  const double black_share = g_rand_double_range (rand, 0.2, 0.8);
  g_autoptr (QlPosition) position = ql_position_new (rule, size, NULL);

  for (int n = g_rand_int_range (rand, 8, 40); n > 0; n--)
    {
      const int index = g_rand_int_range (rand, 0, CROWD_SIDE * CROWD_SIDE);
      const QlPoint point = ql_point (left + index % CROWD_SIDE, bottom + index / CROWD_SIDE);

      if (ql_position_get_color (position, point) != QL_COLOR_NONE)
        continue;
      put (&position, point, g_rand_double (rand) < black_share ? QL_COLOR_BLACK : QL_COLOR_WHITE);
      if (ql_position_get_outcome (position) != QL_OUTCOME_NONE)
        put (&position, point, QL_COLOR_NONE);
    }
  return ql_position_with_turn (position, g_rand_boolean (rand) ? QL_COLOR_BLACK : QL_COLOR_WHITE);
}
