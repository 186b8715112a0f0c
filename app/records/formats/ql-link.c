/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/formats/ql-link.h"

#include <glib/gi18n.h>

#include "records/formats/ql-move-list.h"
#include "records/formats/ql-node-text.h"
#include "records/formats/ql-playok.h"
#include "records/text/ql-charset.h"
#include "records/text/ql-text.h"

/* What an address may hold, short of the brackets and quotes that people put round one. */
#define IN_LINK "[^\\s<>\"'()\\[\\]]"
#define BEFORE_QUERY "[^\\s?#]{0,40}+"
#define OTHER_PARAMETERS "\\?(?:[^\\s&#]{0,100}+&){0,10}?"

static gboolean
read_points (QlReading *reading, const char *text, GError **error)
{
  g_auto (QlMoveScanner) list = ql_move_scanner_start (text);
  const gboolean is_sound = ql_move_scanner_read (&list, error);

  return ql_move_list_add_moves (reading, &list, 0, list.points->len, is_sound ? error : NULL) &&
         is_sound;
}

static gboolean
read_playok_moves (QlReading *reading, const char *moves, GError **error)
{
  return ql_reading_begin_game (reading, QL_RULE_FREESTYLE, QL_DEFAULT_SIZE, error) &&
         read_points (reading, moves, error);
}

static gboolean
read_playok_text (QlReading *reading, const char *code, GError **error)
{
  g_autofree char *padded = g_strconcat (code, "===", NULL);
  g_autofree guchar *bytes = NULL;
  g_autofree char *text = NULL;
  gsize length = strspn (code, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/-_");

  memset (padded + length, '=', 3);
  padded[(length + 3) / 4 * 4] = '\0';
  bytes = g_base64_decode (g_strdelimit (g_strdelimit (padded, "-", '+'), "_", '/'), &length);
  text = ql_text_decode ((const char *) bytes, length, ql_charset_decode, NULL);
  if (text == NULL)
    return ql_format_refuse (error, _ ("The game in this link is damaged"));
  return (ql_playok_recognize (text) ? ql_playok_read : ql_move_list_read) (reading, text, error);
}

static gboolean
read_portal (QlReading *reading, const char *digits, GError **error)
{
  if (!ql_reading_begin_game (reading, QL_RULE_RENJU, QL_DEFAULT_SIZE, error))
    return FALSE;
  for (; *digits != '\0'; digits += 2)
    {
      const int x = g_ascii_xdigit_value (digits[0]);
      const int y = g_ascii_xdigit_value (digits[1]);

      if (!(MIN (x, y) >= 0 ? ql_reading_add_cell (reading, x, y, error)
                            : ql_format_refuse_code (digits, 2, "77", error)))
        return FALSE;
    }
  return TRUE;
}

static const char *
find_field (char **fields, const char *key)
{
  for (; *fields != NULL; fields++)
    if (g_ascii_strncasecmp (*fields, key, strlen (key)) == 0)
      return *fields + strlen (key);
  return "";
}

/* Gives @node a value of @property for each point in @text, or for each pair if they are lines. */
static gboolean
add_points (QlRecord *record, QlNode node, const char *property, const char *text, GError **error)
{
  const int size = ql_record_get_size (record);
  const gboolean is_line = strcmp (property, "LN") == 0;

  for (int i = 0; *text != '\0'; i++)
    {
      const char *start = text;
      const QlPoint point = ql_point_parse (text, &text);
      const QlPoint end = is_line ? ql_point_parse (text, &text) : point;
      const char letters[] = { 'a' + ql_point_column (end), 'a' + size - 1 - ql_point_row (end),
                               0 };

      if (MIN (point, end) < 0 || i == size * size ||
          MAX (MAX (ql_point_column (point), ql_point_row (point)),
               MAX (ql_point_column (end), ql_point_row (end))) >= size)
        return ql_format_refuse_code (start, 3, "H8", error);
      ql_node_text_add_point (record, node, property, point, is_line ? letters : NULL);
    }
  return TRUE;
}

static gboolean
read_renju_note (QlReading *reading, const char *state, GError **error)
{
  g_auto (GStrv) fields = g_strsplit (state, ",", -1);
  const gboolean is_inverted = strchr (find_field (fields, "o:"), 'i') != NULL;
  QlRecord *record;

  if (!ql_reading_begin_game (reading, QL_RULE_RENJU, QL_DEFAULT_SIZE, error))
    return FALSE;
  record = reading->record;
  if (is_inverted)
    ql_record_set_property (record, QL_NODE_ROOT, "PL", "W");
  reading->is_white_first = is_inverted;
  return add_points (record, QL_NODE_ROOT, "AB", find_field (fields, "b:"), error) &&
         add_points (record, QL_NODE_ROOT, "AW", find_field (fields, "w:"), error) &&
         read_points (reading, find_field (fields, "g:"), error) &&
         add_points (record, reading->last, "CR", find_field (fields, "p:"), error) &&
         add_points (record, reading->last, "LN", find_field (fields, "l:"), error);
}

/* The one group of each pattern is what its reader gets. */
static const struct
{
  const char *pattern;
  QlTextReader *read;
} sites[] = {
  { "gomocalc\\.com[^\\s#]{0,200}+(?:#|%23)/?([a-z]\\d" IN_LINK "*)", ql_move_list_read },
  { "playok\\.com" BEFORE_QUERY OTHER_PARAMETERS "g=gm(?:\\+|%2B|%20)([\\w+%]+)",
    read_playok_moves },
  { "playok\\.com" BEFORE_QUERY OTHER_PARAMETERS "g=gm\\.([\\w+/%-]+)", read_playok_text },
  { "renjuportal\\.com" BEFORE_QUERY OTHER_PARAMETERS "mvs?=(\\w+)", read_portal },
  { "renju-note\\.com[^\\s#]{0,200}+#(?=(?:[\\w:,%]{0,999}?(?:,|%2C))?[gbw](?::|%3A)[a-z])([\\w:,%]"
    "+)",
    read_renju_note },
};

/* A line that starts with "#" is a comment, such as one that says where a list of moves is from. */
static GMatchInfo *
find_links (const char *text)
{
  static GRegex *links;
  GMatchInfo *match;

  if (g_once_init_enter (&links))
    {
      g_autoptr (GString) pattern = g_string_new ("^#.*+(*SKIP)(*FAIL)");

      for (gsize i = 0; i < G_N_ELEMENTS (sites); i++)
        g_string_append_printf (pattern, "|%s", sites[i].pattern);
      g_once_init_leave (
          &links,
          g_regex_new (pattern->str, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL));
    }
  g_regex_match (links, text, 0, &match);
  return match;
}

gboolean
ql_link_recognize (const char *text)
{
  g_autoptr (GMatchInfo) match =
      strstr (text, "://") != NULL || strchr (text, '.') != NULL ? find_links (text) : NULL;

  return match != NULL &&
         (g_match_info_matches (match) ||
          g_regex_match_simple ("^\\s*+<?(https?://|www\\.|renju\\.net/)\\S++\\s*+$", text,
                                G_REGEX_CASELESS | G_REGEX_RAW, 0));
}

static gboolean
read_link (QlReading *reading, const GMatchInfo *match, GError **error)
{
  /* The count ends with the last group that took part. */
  const int group = g_match_info_get_match_count (match) - 1;
  g_autofree char *escaped = g_match_info_fetch (match, group);
  g_autofree char *bytes = g_uri_unescape_string (escaped, NULL);
  g_autofree char *text = g_utf8_make_valid (bytes != NULL ? bytes : escaped, -1);

  return sites[group - 1].read (reading, text, error);
}

gboolean
ql_link_read (QlReading *reading, const char *text, GError **error)
{
  g_autoptr (GMatchInfo) match = find_links (text);

  if (!g_match_info_matches (match))
    return ql_format_refuse (error, _ ("This link holds no moves, and Quinline does not go online. "
                                       "Open it in a browser, and copy the game’s text"));
  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    if (!read_link (reading, match, error))
      return FALSE;
  return TRUE;
}
