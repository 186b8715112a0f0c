/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/pbrain/ql-stones.h"

#include "cli/pbrain/ql-protocol.h"

void
ql_stones_reset (QlStones *self, int size)
{
  self->size = size;
  self->turn = QL_COLOR_BLACK;
  self->count = 0;
}

/* The index of the stone at @point, or the count if there is none. */
static int
find (const QlStones *self, QlPoint point)
{
  int index = 0;

  while (index < self->count && self->moves[index].point != point)
    index++;
  return index;
}

static gboolean
refuse_point (const QlStones *self, QlPoint point, const char *reason, GError **error)
{
  g_autofree char *text = ql_protocol_format_point (point, self->size);

  return ql_protocol_refuse (error, "%s %s", text, reason);
}

gboolean
ql_stones_play (QlStones *self, QlPoint point, GError **error)
{
  if (point != QL_POINT_PASS && find (self, point) < self->count)
    return refuse_point (self, point, "is occupied", error);
  if (self->count == G_N_ELEMENTS (self->moves))
    return ql_protocol_refuse (error, "too many passes");
  self->moves[self->count++] = (QlMove){ point, self->turn };
  self->turn = ql_color_opponent (self->turn);
  return TRUE;
}

gboolean
ql_stones_take_back (QlStones *self, QlPoint point, GError **error)
{
  const int index = find (self, point);

  if (index == self->count)
    return refuse_point (self, point, "holds no stone", error);
  self->turn = self->moves[index].color;
  self->count--;
  memmove (self->moves + index, self->moves + index + 1, (self->count - index) * sizeof (QlMove));
  return TRUE;
}

void
ql_stones_invert (QlStones *self)
{
  for (int i = 0; i < self->count; i++)
    self->moves[i].color = ql_color_opponent (self->moves[i].color);
  self->turn = ql_color_opponent (self->turn);
}

int
ql_stones_count (const QlStones *self, QlColor color)
{
  int count = 0;

  for (int i = 0; i < self->count; i++)
    count += self->moves[i].color == color;
  return count;
}

/* The stones may come in any order, so they are set up, which commits no foul. */
QlPosition *
ql_stones_to_position (const QlStones *self, QlRule rule, GError **error)
{
  g_autoptr (QlPosition) position = ql_position_new (rule, self->size, error);

  if (position == NULL)
    return NULL;
  for (int i = 0; i < self->count; i++)
    if (self->moves[i].point != QL_POINT_PASS)
      {
        g_autoptr (QlPosition) before = position;

        position = ql_position_with_stone (before, self->moves[i].point, self->moves[i].color);
      }
  return ql_position_with_turn (position, self->turn);
}
