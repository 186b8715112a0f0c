/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/base/ql-points.h"

QlPoint
ql_point_find_symmetric (const QlPosition *position,
                         QlPoint point,
                         const QlPoint *others,
                         int n_others)
{
  for (int i = 0; i < n_others; i++)
    for (int symmetry = 0; symmetry < QL_N_SYMMETRIES; symmetry++)
      if (ql_symmetry_apply (point, ql_position_get_size (position), symmetry) == others[i] &&
          ql_symmetry_maps (symmetry, position, position))
        return others[i];
  return QL_POINT_NONE;
}

int
ql_point_distance (QlPoint a, QlPoint b)
{
  return MAX (ABS (ql_point_column (a) - ql_point_column (b)),
              ABS (ql_point_row (a) - ql_point_row (b)));
}

gboolean
ql_point_touches_stone (const QlPosition *position, QlPoint point)
{
  for (int i = 0; i < ql_position_get_n_stones (position); i++)
    if (ql_point_distance (point, ql_position_get_stone (position, i)) == 1)
      return TRUE;
  return FALSE;
}

gboolean
ql_point_wins (const QlPosition *position, QlPoint point)
{
  g_autoptr (QlPosition) end = ql_position_play (position, point, NULL);
  const gboolean black = ql_position_get_turn (position) == QL_COLOR_BLACK;

  return end != NULL &&
         ql_position_get_outcome (end) == (black ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE);
}
