/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/formats/ql-renjubase.h"

#include <glib/gi18n.h>

#include "records/formats/ql-move-list.h"
#include "records/formats/ql-node-text.h"
#include "records/tree/ql-verdict.h"

#define OPENER "=["

typedef enum
{
  FIELD_BLACK,
  FIELD_WHITE,
  FIELD_RESULT,
  FIELD_MOVES,
  FIELD_FIFTH,
  FIELD_SWAP,
  FIELD_COMMENT,
  N_FIELDS,
} Field;

gboolean
ql_renjubase_recognize (const char *text)
{
  static GRegex *game;

  if (g_once_init_enter (&game))
    g_once_init_leave (&game, g_regex_new ("=\\[[^,\\n]{0,200},[^,\\n]{0,200}, ?[-+=]? ?, ?"
                                           "[[:xdigit:]]* ?(,|$)",
                                           G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL));
  return g_regex_match (game, text, 0, NULL);
}

static gboolean
read_moves (QlReading *reading, const char *digits, GError **error)
{
  for (; *digits != '\0'; digits += 2)
    {
      const int column = g_ascii_xdigit_value (digits[0]);
      const int row = g_ascii_xdigit_value (digits[1]);

      if (MIN (column, row) < 0 || (column == 0) != (row == 0))
        return ql_format_refuse_code (digits, 2, "88", error);
      if (!ql_reading_add_move (
              reading, column == 0 ? QL_POINT_PASS : ql_point (column - 1, row - 1), error))
        return FALSE;
    }
  return TRUE;
}

static void
describe_game (QlReading *reading, char **fields)
{
  const char result = *fields[FIELD_RESULT];
  const QlOutcome outcome = result == '+'   ? QL_OUTCOME_BLACK
                            : result == '-' ? QL_OUTCOME_WHITE
                            : result == '=' ? QL_OUTCOME_DRAW
                                            : QL_OUTCOME_NONE;
  g_autofree char *fifth = g_ascii_strdown (fields[FIELD_FIFTH], -1);
  g_autoptr (GString) comment = g_string_new (NULL);

  /* The file's columns skip the letter i. */
  for (char *at = fifth; *at != '\0'; at++)
    if (*at > 'i' && *at <= 'p' && g_ascii_isdigit (at[1]))
      --*at;
  ql_node_text_describe_opening (comment, fifth, fields[FIELD_SWAP]);
  ql_node_text_set_comment (reading->record, QL_NODE_ROOT,
                            g_string_append (comment, fields[FIELD_COMMENT])->str);
  ql_reading_set_info (reading, "PB", fields[FIELD_BLACK], strlen (fields[FIELD_BLACK]));
  ql_reading_set_info (reading, "PW", fields[FIELD_WHITE], strlen (fields[FIELD_WHITE]));
  ql_verdict_write ((QlVerdict){ outcome, QL_ENDING_STATED }, reading->record);
}

static gboolean
read_game (QlReading *reading, char *line, GError **error)
{
  char *opener = strstr (line, OPENER);
  char *closer = opener != NULL ? strrchr (opener, ']') : NULL;
  g_auto (GStrv) fields = NULL;

  if (closer != NULL)
    {
      *opener = *closer = '\0';
      fields = g_strsplit (opener + strlen (OPENER), ",", N_FIELDS);
    }
  if (fields == NULL || g_strv_length (fields) != N_FIELDS)
    return ql_format_refuse (error, _ ("The line must have seven fields between “=[” and “]”"));
  for (int i = 0; i < N_FIELDS; i++)
    g_strstrip (fields[i]);
  if (!ql_reading_begin_game (reading, QL_RULE_RENJU, QL_DEFAULT_SIZE, error))
    return FALSE;

  /* The event has two parts, either of which may be empty, and a spreadsheet adds quotes. */
  line += strspn (line, ", \"");
  while (opener > line && (opener[-1] == ',' || opener[-1] == ' '))
    opener--;
  ql_reading_set_info (reading, "EV", line, opener - line);
  describe_game (reading, fields);
  return read_moves (reading, fields[FIELD_MOVES], error) && ql_move_list_check (reading, error);
}

gboolean
ql_renjubase_read (QlReading *reading, const char *text, GError **error)
{
  for (const char *at = text; *(at += strspn (at, " \t\n")) != '\0'; at += strcspn (at, "\n"))
    {
      g_autofree char *line = g_strndup (at, strcspn (at, "\n"));
      GError *fault = NULL;

      /* Any other line is a title or a note. */
      if (strstr (line, OPENER) == NULL && strstr (line, ",]") == NULL)
        continue;
      read_game (reading, line, &fault);
      if (!ql_reading_end_game (reading, fault, error))
        return FALSE;
    }
  return ql_reading_check_any (reading, error);
}
