/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/formats/ql-pos.h"

#include "records/formats/ql-move-list.h"

#define SIZE 15
#define PASS 0xf0

static int
count_repeats (const guchar *bytes, gsize length)
{
  gboolean seen[G_MAXUINT8 + 1] = { 0 };
  int count = 0;

  for (gsize i = 0; i < length; i++)
    {
      count += seen[bytes[i]] && bytes[i] != PASS;
      seen[bytes[i]] = TRUE;
    }
  return count;
}

static gboolean
is_move_list (const guchar *bytes, gsize length)
{
  g_autofree char *text = g_strndup ((const char *) bytes, length);
  g_autoptr (QlRecord) list = g_utf8_validate_len ((const char *) bytes, length, NULL)
                                  ? ql_move_list_parse (text, &(QlOverrides){ 0 }, NULL)
                                  : NULL;

  return list != NULL && ql_record_get_first_child (list, QL_NODE_ROOT) != QL_NODE_NONE;
}

/* There is no magic, and text may fit the count by chance: 41 bytes of SGF do. But text repeats its
 * characters, and a game does so only by a fault. */
gboolean
ql_pos_recognize (const guchar *bytes, gsize length)
{
  return length >= 2 && length == bytes[0] + 1U && bytes[0] <= SIZE * SIZE &&
         count_repeats (bytes + 1, length - 1) <= 1 && !is_move_list (bytes, length);
}

gboolean
ql_pos_read (QlReading *reading, const guchar *bytes, gsize length, GError **error)
{
  if (!ql_reading_begin_game (reading, QL_RULE_RENJU, SIZE, error))
    return FALSE;
  for (gsize i = 1; i < length; i++)
    if (!(bytes[i] == PASS
              ? ql_reading_add_move (reading, QL_POINT_PASS, error)
              : ql_reading_add_cell (reading, bytes[i] % SIZE, bytes[i] / SIZE, error)))
      {
        ql_format_locate_byte (error, i);
        return FALSE;
      }
  return TRUE;
}
