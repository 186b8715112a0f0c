/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/tree/ql-line.h"

#include <glib/gi18n.h>

#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"

typedef QlColor Stones[QL_MAX_SIZE][QL_MAX_SIZE];

static void
replace (QlPosition **position, QlPosition *next)
{
  ql_position_unref (*position);
  *position = next;
}

/* Paints a node's set-up over @stones, and says whether it has any. */
static gboolean
paint_stones (const char *properties, int size, Stones stones)
{
  QlPropertyIter iter = { properties };
  gboolean any = FALSE;
  QlColor color;
  QlPoint from;
  QlPoint to;

  while (ql_property_iter_next (&iter))
    if (ql_sgf_is_set_up (iter.name, &color) && ql_sgf_parse_area (iter.value, size, &from, &to))
      {
        any = TRUE;
        for (int row = ql_point_row (from); row <= ql_point_row (to); row++)
          for (int column = ql_point_column (from); column <= ql_point_column (to); column++)
            stones[row][column] = color;
      }
  return any;
}

static void
set_up_stones (QlPosition **position, const char *properties)
{
  const int size = ql_position_get_size (*position);
  int black_lead = 0;
  Stones stones;

  for (int i = 0; i < size * size; i++)
    stones[i / size][i % size] = ql_position_get_color (*position, ql_point (i % size, i / size));
  if (!paint_stones (properties, size, stones))
    return;

  for (int i = 0; i < size * size; i++)
    {
      const QlPoint point = ql_point (i % size, i / size);
      const QlColor color = stones[i / size][i % size];

      if (color != ql_position_get_color (*position, point))
        replace (position, ql_position_with_stone (*position, point, color));
      black_lead += (color == QL_COLOR_BLACK) - (color == QL_COLOR_WHITE);
    }
  replace (position,
           ql_position_with_turn (*position, black_lead > 0 ? QL_COLOR_WHITE : QL_COLOR_BLACK));
}

static void
set_up (QlPosition **position, const QlRecord *record, QlNode node)
{
  const char *properties = ql_record_get_properties (record, node);
  const char *turn = ql_record_get_property (record, node, "PL");

  if (properties != NULL)
    set_up_stones (position, properties);
  if (turn != NULL && ql_sgf_parse_color (turn) != QL_COLOR_NONE)
    replace (position, ql_position_with_turn (*position, ql_sgf_parse_color (turn)));
}

static gboolean
play (QlPosition **position, QlMove move, GError **error)
{
  QlPosition *next;

  if (ql_position_get_turn (*position) != move.color ||
      ql_position_get_outcome (*position) != QL_OUTCOME_NONE)
    replace (position, ql_position_with_turn (*position, move.color));
  next = ql_position_play (*position, move.point, error);
  if (next != NULL)
    replace (position, next);
  return next != NULL;
}

GArray *
ql_line_list_moves (const QlRecord *record)
{
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (QlNode));

  for (QlNode node = QL_NODE_ROOT; node != QL_NODE_NONE;
       node = ql_record_get_first_child (record, node))
    if (ql_record_get_move (record, node).point != QL_POINT_NONE)
      g_array_append_val (nodes, node);
  return nodes;
}

GArray *
ql_line_list_path (const QlRecord *record, QlNode end)
{
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (QlNode));
  guint length = 0;

  for (QlNode node = end; node != QL_NODE_NONE; node = ql_record_get_parent (record, node))
    length++;
  g_array_set_size (nodes, length);
  for (QlNode node = end; node != QL_NODE_NONE; node = ql_record_get_parent (record, node))
    g_array_index (nodes, QlNode, --length) = node;
  return nodes;
}

/* The last node of the main line before its move number @n_moves + 1. */
static QlNode
find_after_moves (const QlRecord *record, int n_moves)
{
  QlNode node = QL_NODE_ROOT;

  for (QlNode next; (next = ql_record_get_first_child (record, node)) != QL_NODE_NONE; node = next)
    if (ql_record_get_move (record, next).point != QL_POINT_NONE && n_moves-- == 0)
      break;
  return node;
}

QlNode
ql_line_find_end (const QlRecord *record)
{
  return find_after_moves (record, QL_LINE_END);
}

gboolean
ql_line_step (QlPosition **position, const QlRecord *record, QlNode node, GError **error)
{
  const QlMove move = ql_record_get_move (record, node);
  g_autoptr (QlPosition) next = ql_position_ref (*position);

  set_up (&next, record, node);
  if (move.point != QL_POINT_NONE && !play (&next, move, error))
    return FALSE;
  replace (position, g_steal_pointer (&next));
  return TRUE;
}

/* Leaves the position before a node that fails in @position, and returns that node. */
static QlNode
walk (const QlRecord *record, QlNode end, QlPosition **position, GError **error)
{
  g_autoptr (GArray) path = ql_line_list_path (record, end);
  int number = 0;

  *position = ql_position_new (ql_record_get_rule (record), ql_record_get_size (record), NULL);
  for (guint i = 0; i < path->len; i++)
    {
      const QlNode node = g_array_index (path, QlNode, i);

      number += ql_record_get_move (record, node).point != QL_POINT_NONE;
      if (!ql_line_step (position, record, node, error))
        {
          /* Translators: the cause follows, such as "h8 is already occupied". */
          g_prefix_error (error, _ ("Move %d: "), number);
          return node;
        }
    }
  return QL_NODE_NONE;
}

QlPosition *
ql_line_replay_to (const QlRecord *record, QlNode end, GError **error)
{
  g_autoptr (QlPosition) position = NULL;

  return walk (record, end, &position, error) == QL_NODE_NONE ? g_steal_pointer (&position) : NULL;
}

QlPosition *
ql_line_replay (const QlRecord *record, int n_moves, GError **error)
{
  return ql_line_replay_to (record, find_after_moves (record, n_moves), error);
}

QlNode
ql_line_find_fault (const QlRecord *record, GError **error)
{
  g_autoptr (QlPosition) position = NULL;

  return walk (record, ql_line_find_end (record), &position, error);
}

gboolean
ql_line_positions_equal (const QlPosition *a, const QlPosition *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  if (ql_position_get_rule (a) != ql_position_get_rule (b) ||
      ql_position_get_size (a) != ql_position_get_size (b) ||
      ql_position_get_turn (a) != ql_position_get_turn (b) ||
      ql_position_get_outcome (a) != ql_position_get_outcome (b) ||
      ql_position_get_n_stones (a) != ql_position_get_n_stones (b))
    return FALSE;
  for (int i = 0; i < ql_position_get_n_stones (a); i++)
    if (ql_position_get_color (a, ql_position_get_stone (a, i)) !=
        ql_position_get_color (b, ql_position_get_stone (a, i)))
      return FALSE;
  return TRUE;
}
