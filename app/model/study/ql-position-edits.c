/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-position-edits.h"

#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"

QlPosition *
ql_toggle_stone (const QlPosition *position, QlPoint point, QlColor color)
{
  return ql_position_with_stone (
      position, point, ql_position_get_color (position, point) == color ? QL_COLOR_NONE : color);
}

QlPosition *
ql_move_to_board (const QlPosition *position, QlRule rule, int size, GError **error)
{
  const int shift = size / 2 - ql_position_get_size (position) / 2;
  g_autoptr (QlPosition) moved = ql_position_new (rule, size, error);

  if (moved == NULL)
    return NULL;
  for (int i = 0; i < ql_position_get_n_stones (position); i++)
    {
      const QlPoint stone = ql_position_get_stone (position, i);
      const int column = ql_point_column (stone) + shift;
      const int row = ql_point_row (stone) + shift;

      if (MIN (column, row) >= 0 && MAX (column, row) < size)
        {
          g_autoptr (QlPosition) before = moved;

          moved = ql_position_with_stone (before, ql_point (column, row),
                                          ql_position_get_color (position, stone));
        }
    }
  return ql_position_with_turn (moved, ql_position_get_turn (position));
}

static void
add_stones (GString *properties, const QlPosition *position, QlColor color)
{
  g_autoptr (GString) value = g_string_new (NULL);

  for (int i = 0; i < ql_position_get_n_stones (position); i++)
    {
      const QlPoint stone = ql_position_get_stone (position, i);

      if (ql_position_get_color (position, stone) != color)
        continue;
      if (value->len == 0)
        ql_properties_add_name (properties, color == QL_COLOR_BLACK ? "AB" : "AW");
      ql_sgf_append_move (g_string_truncate (value, 0), stone, ql_position_get_size (position));
      ql_properties_add_value (properties, value->str);
    }
}

QlRecord *
ql_record_from_position (const QlPosition *position)
{
  QlRecord *record =
      ql_record_new (ql_position_get_rule (position), ql_position_get_size (position), NULL);
  const gboolean black = ql_position_get_turn (position) == QL_COLOR_BLACK;
  g_autoptr (GString) properties = g_string_new (NULL);

  add_stones (properties, position, QL_COLOR_BLACK);
  add_stones (properties, position, QL_COLOR_WHITE);
  ql_record_take_properties (record, QL_NODE_ROOT, ql_properties_pack (properties));
  if (ql_position_get_n_stones (position) > 0 || !black)
    ql_record_set_property (record, QL_NODE_ROOT, "PL", black ? "B" : "W");
  return record;
}
