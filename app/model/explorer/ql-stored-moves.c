/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/explorer/ql-stored-moves.h"

#include "records/tree/ql-position-key.h"

char *
ql_stored_moves_write (const QlPosition *position, const QlScoredLine *line)
{
  const QlPositionKey key = ql_position_key_from_position (position);
  const int symmetry = ql_position_key_get_symmetry (&key);
  GString *text = g_string_new (NULL);
  char name[QL_POINT_TEXT_SIZE];

  for (int i = 0; i < line->n_moves; i++)
    {
      const QlPoint move = line->moves[i];

      g_string_append_printf (
          text, i > 0 ? " %s" : "%s",
          ql_point_format (move < 0 ? move : ql_symmetry_apply (move, key.size, symmetry), name));
    }
  return g_string_free (text, FALSE);
}

void
ql_stored_moves_read (QlPosition *position, const unsigned char *text, QlScoredLine *line)
{
  const QlPositionKey key = ql_position_key_from_position (position);
  g_auto (GStrv) names = g_strsplit (text != NULL ? (const char *) text : "", " ", -1);
  g_autoptr (QlPosition) last = ql_position_ref (position);

  line->n_moves = 0;
  for (int i = 0; names[i] != NULL; i++)
    {
      const QlPoint stored = ql_point_parse (names[i], NULL);
      const QlPoint move = ql_position_key_from_canonical (&key, stored);
      g_autoptr (QlPosition) before = g_steal_pointer (&last);

      if ((stored != QL_POINT_PASS && !ql_position_contains (position, stored)) ||
          (last = ql_position_play (before, move, NULL)) == NULL)
        return;
      ql_scored_line_extend (line, &move, 1);
    }
}
