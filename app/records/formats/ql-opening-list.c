/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/formats/ql-opening-list.h"

#include <glib/gi18n.h>

#include "records/formats/ql-move-list.h"
#include "records/formats/ql-rows.h"
#include "records/text/ql-charset.h"
#include "records/text/ql-text.h"
#include "records/tree/ql-line.h"

#define SEPARATORS ",; \t\""
#define MAX_OPENINGS 100000

static gboolean
read_offset (const char **at, gint64 *offset, GError **error)
{
  const gsize length = strcspn (*at, SEPARATORS);
  g_autofree char *word = g_strndup (*at, length);
  g_autofree char *excerpt = NULL;

  if (g_ascii_string_to_signed (word, 10, G_MININT16, G_MAXINT16, offset, NULL))
    {
      /* Only one comma, since to skip an empty cell would pair the wrong numbers. */
      *at += length + strspn (*at + length, " \"");
      *at += **at != '\0' && strchr (",;\t", **at) != NULL;
      *at += strspn (*at, " \"");
      return TRUE;
    }
  excerpt = ql_format_excerpt (word, length);
  if (**at == '\0')
    g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID,
                         _ ("The last offset lacks its partner"));
  else
    g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("“%s” is not an offset"), excerpt);
  return FALSE;
}

/* Offsets count from the centre, with Y growing downwards. */
static gboolean
read_offsets (QlReading *reading, const char *line, GError **error)
{
  const gboolean is_renju =
      reading->overrides->has_rule && reading->overrides->rule == QL_RULE_RENJU;
  int size;

  if (!ql_reading_begin_game (reading, QL_RULE_FREESTYLE,
                              is_renju ? QL_DEFAULT_SIZE : QL_GOMOCUP_SIZE, error))
    return FALSE;
  size = ql_record_get_size (reading->record);

  for (const char *at = line; *at != '\0';)
    {
      gint64 x;
      gint64 y;

      if (!read_offset (&at, &x, error) || !read_offset (&at, &y, error))
        return FALSE;
      if (MIN (x, y) + size / 2 < 0 || MAX (x, y) + size / 2 >= size)
        {
          g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                       _ ("The offset %d,%d is off the %d × %d board"), (int) x, (int) y, size,
                       size);
          return FALSE;
        }
      if (!ql_reading_add_cell (reading, x + size / 2, y + size / 2, error))
        return FALSE;
    }
  return TRUE;
}

static QlRecord *
parse_offsets (const char *line, const QlOverrides *board, GError **error)
{
  g_auto (QlReading) reading = ql_reading_start (board);

  return read_offsets (&reading, line, error) ? g_ptr_array_steal_index (reading.records, 0) : NULL;
}

static QlRecord *
parse_line (const char *line, int number, const QlOverrides *board, GError **error)
{
  g_autofree char *lines_above = NULL;
  g_autofree char *in_place = NULL;
  QlRecord *record;

  if (g_regex_match_simple ("^[-+]?[0-9]\\PL*$", line, 0, 0))
    return parse_offsets (line, board, error);
  record = ql_move_list_parse (line, board, NULL);
  if (record != NULL)
    return record;

  /* The error counts lines, so it comes from a reading in the line's own place. */
  lines_above = g_strnfill (number - 1, '\n');
  in_place = g_strconcat (lines_above, line, NULL);
  return ql_move_list_parse (in_place, board, error);
}

static QlPosition *
read_opening (const char *line, int number, const QlOverrides *board, GError **error)
{
  g_autoptr (QlRecord) record = parse_line (line, number, board, error);
  g_autoptr (QlPosition) position =
      record != NULL ? ql_line_replay (record, QL_LINE_END, error) : NULL;
  g_autoptr (GArray) moves = position != NULL ? ql_line_list_moves (record) : NULL;

  if (position == NULL)
    return NULL;
  if (ql_position_get_outcome (position) != QL_OUTCOME_NONE)
    g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID, _ ("This opening ends the game"));
  else if (moves->len == 0 || (int) moves->len != ql_position_get_n_stones (position))
    g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID,
                         _ ("An opening needs at least one stone, and cannot hold a pass"));
  else
    return g_steal_pointer (&position);
  return NULL;
}

/* Cuts off a comment, and the empty cells and quotes that a spreadsheet leaves round a row. */
static const char *
trim (char *line)
{
  gsize length = strcspn (line, "#");

  /* A cell such as #N/A or #REF! stands for a lost number. It stays, to be refused. */
  if (line[length] == '#' && g_regex_match_simple ("^#(N/A|[A-Z/0]+[!?])", line + length, 0, 0))
    {
      line[length] = '?';
      length = strlen (line);
    }

  while (length > 0 && strchr (SEPARATORS, line[length - 1]) != NULL)
    length--;
  line[length] = '\0';
  return line + strspn (line, SEPARATORS);
}

static void
locate_error (GError **error, int number)
{
  /* Translators: a line of a file. The cause follows. */
  g_prefix_error (error, _ ("The opening on line %d: "), number);
}

/* Only a negative number tells offsets from the coordinates of the protocol. */
gboolean
ql_opening_list_recognize (const char *text)
{
  QlRow row = { text };

  ql_row_skip_text (&row);
  if (row.n_numbers < 2 || row.n_numbers % 2 != 0 || (row.n_numbers == 2 && row.numbers[0] > 0))
    return FALSE;
  while (row.n_numbers < 2 || memchr (row.start, '-', row.length) == NULL)
    if (!ql_row_next (&row))
      return FALSE;
  return TRUE;
}

/* A line that neither is an opening nor could be a damaged one. */
static gboolean
is_title (const char *line)
{
  g_autoptr (QlRecord) moves = ql_move_list_parse (line, &(QlOverrides){ 0 }, NULL);

  return !ql_row_resembles_numbers (&(QlRow){ .start = line, .length = strlen (line) }) &&
         (moves == NULL || ql_record_get_first_child (moves, QL_NODE_ROOT) == QL_NODE_NONE);
}

gboolean
ql_opening_list_read_games (QlReading *reading, const char *text, GError **error)
{
  g_autofree char *lines = g_strdup (text);
  char *rest = lines;

  for (int number = 1; rest != NULL; number++)
    {
      const char *line = trim (strsep (&rest, "\n"));

      if (!ql_row_next (&(QlRow){ line }) || (reading->records->len == 0 && is_title (line)))
        continue;
      if (!read_offsets (reading, line, error))
        {
          locate_error (error, number);
          return FALSE;
        }
    }
  return reading->records->len > 0 || ql_format_refuse (error, _ ("There is no game here"));
}

/* The text in plain characters, with its title blanked out so that the lines keep their numbers. */
static char *
prepare_text (const char *bytes, gsize length, GError **error)
{
  g_autofree char *decoded = ql_text_decode (bytes, length, ql_charset_decode, error);
  char *text = decoded != NULL ? ql_text_fold (decoded) : NULL;
  g_auto (QlMoveScanner) scanner = ql_move_scanner_start (text);

  if (text == NULL)
    return NULL;
  ql_move_scanner_skip_title (&scanner);
  for (char *at = text; at < scanner.at; at++)
    *at = *at == '\n' ? '\n' : ' ';
  return text;
}

GPtrArray *
ql_opening_list_read (const char *bytes, gsize length, QlPosition *empty, GError **error)
{
  const QlOverrides board = { TRUE, ql_position_get_rule (empty), ql_position_get_size (empty) };
  g_autoptr (GPtrArray) openings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) ql_position_unref);
  g_autofree char *text = prepare_text (bytes, length, error);
  char *rest = text;

  if (text == NULL)
    return NULL;
  for (int number = 1; rest != NULL && openings->len <= MAX_OPENINGS; number++)
    {
      const char *line = trim (strsep (&rest, "\n"));
      QlPosition *opening;

      if (*line == '\0')
        continue;
      if ((opening = read_opening (line, number, &board, error)) == NULL)
        {
          locate_error (error, number);
          return NULL;
        }
      g_ptr_array_add (openings, opening);
    }

  if (openings->len > 0 && openings->len <= MAX_OPENINGS)
    return g_steal_pointer (&openings);
  g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("A list of openings must hold from 1 to %d"),
               MAX_OPENINGS);
  return NULL;
}

char *
ql_opening_list_format (const QlPosition *opening)
{
  GString *line = g_string_new (NULL);
  char text[QL_POINT_TEXT_SIZE];

  for (int i = 0; i < ql_position_get_n_stones (opening); i++)
    g_string_append (line, ql_point_format (ql_position_get_stone (opening, i), text));
  return g_string_free (line, FALSE);
}
