/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/formats/ql-sequence.h"

#include <glib/gi18n.h>

#include "records/tree/ql-format.h"
#include "records/tree/ql-line.h"

/* Takes the stones of the two colours in turn, for as long as both last. */
static void
add_set_up (GArray *moves, const QlPosition *position)
{
  int next[] = { [QL_COLOR_BLACK] = 0, [QL_COLOR_WHITE] = 0 };

  for (QlColor color = QL_COLOR_BLACK; next[color] < ql_position_get_n_stones (position);)
    {
      const QlSequenceMove move = { ql_position_get_stone (position, next[color]++), QL_NODE_NONE };

      if (ql_position_get_color (position, move.point) == color)
        {
          g_array_append_val (moves, move);
          color = ql_color_opponent (color);
        }
    }
}

static gboolean
leads_to (const GArray *moves, const QlPosition *goal)
{
  const int size = ql_position_get_size (goal);
  g_autoptr (QlRecord) plain = ql_record_new (ql_position_get_rule (goal), size, NULL);
  g_autoptr (QlPosition) reached = NULL;
  QlNode node = QL_NODE_ROOT;

  for (guint i = 0; i < moves->len; i++)
    node = ql_record_append (plain, node,
                             (QlMove){ g_array_index (moves, QlSequenceMove, i).point,
                                       i % 2 == 0 ? QL_COLOR_BLACK : QL_COLOR_WHITE });
  reached = ql_line_replay_to (plain, node, NULL);
  return ql_line_positions_equal (reached, goal);
}

void
ql_sequence_refuse (GError **error)
{
  ql_format_refuse (error, _ ("This format holds only moves that alternate from Black, and no such "
                              "moves lead to this position. SGF can hold it"));
}

GArray *
ql_sequence_list (const QlRecord *record, QlNode end, GError **error)
{
  g_autoptr (QlPosition) last = ql_line_replay_to (record, end, error);
  g_autoptr (GArray) path = ql_line_list_path (record, end);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (QlSequenceMove));
  g_autoptr (QlPosition) start = NULL;
  guint i = 1;

  if (last == NULL)
    return NULL;
  while (i < path->len &&
         ql_record_get_move (record, g_array_index (path, QlNode, i)).point == QL_POINT_NONE)
    i++;
  start = ql_line_replay_to (record, g_array_index (path, QlNode, i - 1), NULL);
  add_set_up (moves, start);

  for (; i < path->len; i++)
    {
      const QlNode node = g_array_index (path, QlNode, i);
      const QlSequenceMove move = { ql_record_get_move (record, node).point, node };

      if (move.point != QL_POINT_NONE)
        g_array_append_val (moves, move);
    }
  if (leads_to (moves, last))
    return g_steal_pointer (&moves);
  ql_sequence_refuse (error);
  return NULL;
}
