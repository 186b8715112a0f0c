/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/analysis/ql-move-filter.h"

#include "model/base/ql-points.h"

static int
find (const QlMoveFilter *self, const QlPosition *position, QlPoint move)
{
  for (int i = 0; i < self->n_points; i++)
    if (self->keeps ? self->points[i] == move
                    : ql_moves_are_symmetric (position, self->points[i], move))
      return i;
  return -1;
}

void
ql_move_filter_toggle (QlMoveFilter *self, const QlPosition *position, QlPoint move)
{
  const int index = find (self, position, move);

  if (index < 0)
    self->points[self->n_points++] = move;
  else
    self->points[index] = self->points[--self->n_points];
}

gboolean
ql_moves_are_symmetric (const QlPosition *position, QlPoint move, QlPoint other)
{
  return move == other || (ql_position_contains (position, move) &&
                           ql_point_find_symmetric (position, move, &other, 1) != QL_POINT_NONE);
}

gboolean
ql_move_filter_allows (const QlMoveFilter *self, const QlPosition *position, QlPoint move)
{
  return self->n_points == 0 || (find (self, position, move) >= 0) == self->keeps;
}

void
ql_move_filter_apply (const QlMoveFilter *self, const QlPosition *position, QlLimits *limits)
{
  const int size = ql_position_get_size (position);

  for (int i = 0; i < size * size; i++)
    if (!ql_move_filter_allows (self, position, ql_point (i % size, i / size)))
      ql_limits_exclude_move (limits, ql_point (i % size, i / size));
  ql_limits_exclude_mirror_moves (limits, position);
  /* Asked for one line of one move, an engine would take the move for forced and hardly search. */
  if (self->keeps && self->n_points > 0)
    ql_limits_set_lines (limits, MAX (self->n_points, 2));
}

QlPoint
ql_move_choose_image (const QlPosition *position, QlPoint move)
{
  QlPoint chosen = move;

  for (int symmetry = 1; symmetry < QL_N_SYMMETRIES; symmetry++)
    if (ql_symmetry_maps (symmetry, position, position))
      chosen = MAX (chosen, ql_symmetry_apply (move, ql_position_get_size (position), symmetry));
  return chosen;
}

void
ql_limits_exclude_mirror_moves (QlLimits *limits, const QlPosition *position)
{
  const int size = ql_position_get_size (position);

  for (int symmetry = 1; symmetry < QL_N_SYMMETRIES; symmetry++)
    {
      if (!ql_symmetry_maps (symmetry, position, position))
        continue;
      /* The highest image stays, and of those the rightmost, as in the diagrams of openings. */
      for (int i = 0; i < size * size; i++)
        {
          const QlPoint move = ql_point (i % size, i / size);
          const QlPoint image = ql_symmetry_apply (move, size, symmetry);

          if (image > move && !ql_limits_excludes_move (limits, image))
            ql_limits_exclude_move (limits, move);
        }
    }
}
