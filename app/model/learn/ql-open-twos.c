/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-open-twos.h"

#include "model/base/ql-points.h"

/* An open four and the empty point at each of its ends. */
#define WINDOW 6

/* Whether the window that starts @offset steps from @two holds nothing else. */
static gboolean
has_room (const QlPosition *position, QlOpenTwo two, int columns, int rows, int offset)
{
  for (int i = offset; i < offset + WINDOW; i++)
    {
      const int column = ql_point_column (two.from) + i * columns;
      const int row = ql_point_row (two.from) + i * rows;
      QlPoint point;

      if (MIN (column, row) < 0 || MAX (column, row) >= ql_position_get_size (position))
        return FALSE;
      point = ql_point (column, row);
      if (point != two.from && point != two.to &&
          ql_position_get_color (position, point) != QL_COLOR_NONE)
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_open (const QlPosition *position, QlOpenTwo two)
{
  const int length = ql_point_distance (two.from, two.to);
  const int columns = ql_point_column (two.to) - ql_point_column (two.from);
  const int rows = ql_point_row (two.to) - ql_point_row (two.from);

  if (columns % length != 0 || rows % length != 0)
    return FALSE;
  for (int offset = length + 2 - WINDOW; offset < 0; offset++)
    if (has_room (position, two, columns / length, rows / length, offset))
      return TRUE;
  return FALSE;
}

GArray *
ql_open_twos_find (const QlPosition *position, QlColor color)
{
  GArray *twos = g_array_new (FALSE, FALSE, sizeof (QlOpenTwo));

  for (int i = 0; i < ql_position_get_n_stones (position); i++)
    for (int k = 0; k < i; k++)
      {
        const QlOpenTwo two = { ql_position_get_stone (position, k),
                                ql_position_get_stone (position, i) };

        if (ql_position_get_color (position, two.from) == color &&
            ql_position_get_color (position, two.to) == color && is_open (position, two))
          g_array_append_val (twos, two);
      }
  return twos;
}

GArray *
ql_open_twos_find_made (const QlPosition *position, QlPoint point)
{
  const QlColor color = ql_position_get_turn (position);
  g_autoptr (QlPosition) after = ql_position_with_stone (position, point, color);
  GArray *twos = ql_open_twos_find (after, color);

  for (guint i = twos->len; i > 0; i--)
    if (g_array_index (twos, QlOpenTwo, i - 1).from != point &&
        g_array_index (twos, QlOpenTwo, i - 1).to != point)
      g_array_remove_index (twos, i - 1);
  return twos;
}

GArray *
ql_open_twos_find_closed (const QlPosition *position, QlPoint point)
{
  const QlColor color = ql_position_get_turn (position);
  g_autoptr (QlPosition) after = ql_position_with_stone (position, point, color);
  GArray *twos = ql_open_twos_find (position, ql_color_opponent (color));

  for (guint i = twos->len; i > 0; i--)
    if (is_open (after, g_array_index (twos, QlOpenTwo, i - 1)))
      g_array_remove_index (twos, i - 1);
  return twos;
}
