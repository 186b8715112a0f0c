/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/formats/ql-rapfi-db.h"

#include <glib/gi18n.h>

#include "records/text/ql-charset.h"

#define COUNT_BYTES 4
#define BOARD_BYTES 3  /* a key starts with the rule, the width and the height */
#define NUMBER_BYTES 5 /* a value starts with the label, the score, and the depth and bound */
#define LARGEST_BOARD 64
#define PASS 0xff
#define MATE 30000
#define LONGEST_MATE 500
#define UTF8_DECLARATION "charset=\"UTF-8\""
#define LABELS_MARK "@BTXT@"
#define SAMPLE_BYTES ((gsize) 64 * 1024)

static const QlRule rules[] = { QL_RULE_FREESTYLE, QL_RULE_STANDARD, QL_RULE_RENJU };

typedef struct
{
  const guchar *bytes;
  gsize length;
} Field;

typedef struct
{
  const guchar *at;
  const guchar *end;
  guint32 n_left;
  Field key;
  Field value;
} Cursor;

static guint
get_u16 (const guchar *at)
{
  return at[0] | at[1] << 8;
}

static Cursor
start_cursor (const guchar *bytes, gsize length)
{
  return (Cursor){ bytes + COUNT_BYTES, bytes + length,
                   get_u16 (bytes) | get_u16 (bytes + 2) << 16 };
}

static gboolean
read_field (Cursor *self, Field *field)
{
  if (self->end - self->at < 2 || (gsize) (self->end - self->at - 2) < get_u16 (self->at))
    return FALSE;
  *field = (Field){ self->at + 2, get_u16 (self->at) };
  self->at += 2 + field->length;
  return TRUE;
}

/* Steps to the next record that has a key. If the file is cut short, records are left. */
static gboolean
advance (Cursor *self)
{
  while (self->n_left > 0 && read_field (self, &self->key) &&
         (self->key.length == 0 || read_field (self, &self->value)))
    {
      self->n_left--;
      if (self->key.length > 0)
        return TRUE;
    }
  return FALSE;
}

/* A record with no board says something about the file. */
static gboolean
is_about_file (Field key)
{
  return key.length >= BOARD_BYTES && key.bytes[1] == 0 && key.bytes[2] == 0;
}

/* There is no magic number, so the first key has to make sense. */
gboolean
ql_rapfi_db_recognize (const guchar *bytes, gsize length)
{
  Cursor cursor;
  Field key = { 0 };

  if (length < COUNT_BYTES)
    return FALSE;
  cursor = start_cursor (bytes, length);
  while (key.length == 0)
    if (cursor.n_left-- == 0 || !read_field (&cursor, &key))
      return FALSE;
  if (key.length < BOARD_BYTES || key.length % 2 == 0 || key.bytes[0] >= G_N_ELEMENTS (rules))
    return FALSE;
  if (is_about_file (key))
    return key.length == BOARD_BYTES;
  return MIN (key.bytes[1], key.bytes[2]) >= QL_MIN_SIZE &&
         MAX (key.bytes[1], key.bytes[2]) <= LARGEST_BOARD;
}

/* Old versions left a NUL after each label. */
static void
append_text (GString *text, Field value)
{
  for (gsize i = NUMBER_BYTES; i < value.length; i++)
    if (value.bytes[i] != '\0' && value.bytes[i] != '\r')
      g_string_append_c (text, value.bytes[i]);
}

/* NULL for UTF-8. */
static char *
find_charset (Cursor cursor)
{
  g_autoptr (GString) sample = g_string_new (NULL);

  while (sample->len < SAMPLE_BYTES && advance (&cursor))
    {
      const gsize start = sample->len;

      append_text (sample, cursor.value);
      if (is_about_file (cursor.key) && g_str_has_prefix (sample->str + start, UTF8_DECLARATION))
        return NULL;
      if (g_str_is_ascii (sample->str + start))
        g_string_truncate (sample, start);
      else
        g_string_append_c (sample, '\n');
    }
  return g_utf8_validate (sample->str, -1, NULL) ? NULL : ql_charset_choose (sample->str, NULL);
}

static void
replace (QlPosition **position, QlPosition *next)
{
  ql_position_unref (*position);
  *position = next;
}

/* Black's stones come first. A pass stands in for a stone of the side that has too few. */
static QlPosition *
parse_key (Field key, GError **error)
{
  const int n_stones = (key.length - BOARD_BYTES) / 2;
  g_autoptr (QlPosition) position = NULL;

  if (key.length < BOARD_BYTES || key.bytes[0] >= G_N_ELEMENTS (rules))
    ql_format_refuse (error, _ ("The rule of this position is unknown"));
  else if (ql_format_check_square (key.bytes[1], key.bytes[2], error))
    position = ql_position_new (rules[key.bytes[0]], key.bytes[1], error);

  for (int i = 0; position != NULL && i < n_stones; i++)
    {
      const int size = key.bytes[1];
      const int x = key.bytes[BOARD_BYTES + 2 * i];
      const int y = key.bytes[BOARD_BYTES + 2 * i + 1];

      if (x == PASS && y == PASS)
        continue;
      if (MAX (x, y) >= size ||
          ql_position_get_color (position, ql_point (x, size - 1 - y)) != QL_COLOR_NONE)
        {
          ql_format_refuse (error, _ ("A stone of this position is off the board or on another"));
          return NULL;
        }
      replace (&position,
               ql_position_with_stone (position, ql_point (x, size - 1 - y),
                                       2 * i < n_stones ? QL_COLOR_BLACK : QL_COLOR_WHITE));
    }
  return position != NULL
             ? ql_position_with_turn (position, n_stones % 2 == 0 ? QL_COLOR_BLACK : QL_COLOR_WHITE)
             : NULL;
}

static void
parse_numbers (QlRapfiEntry *entry, Field value)
{
  const gboolean black_has_moved = ql_position_get_turn (entry->position) == QL_COLOR_WHITE;
  char label;

  if (value.length > 0 && g_ascii_isgraph (value.bytes[0]))
    entry->label = value.bytes[0];
  if (value.length > 2)
    entry->score = (gint16) get_u16 (value.bytes + 1);
  if (value.length >= NUMBER_BYTES && ABS (entry->score) <= MATE)
    {
      entry->bound = value.bytes[3] % 4;
      entry->depth = ((gint16) get_u16 (value.bytes + 3) - (int) entry->bound) / 4;
    }

  label = g_ascii_tolower (entry->label);
  if (label == 'd')
    entry->outcome = QL_OUTCOME_DRAW;
  if (label == 'w' || label == 'l')
    {
      const int plies = MATE - (label == 'l' ? entry->score : -entry->score);

      entry->outcome = (label == 'w') == black_has_moved ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE;
      entry->plies = plies > 0 && plies < LONGEST_MATE ? plies : 0;
    }
}

/* Returns the text that the entry's comment and labels point into. */
static char *
parse_text (QlRapfiEntry *entry, Field value, const char *charset)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  char *text;
  char *comment;

  append_text (bytes, value);
  comment = text = charset != NULL && !g_str_is_ascii (bytes->str)
                       ? ql_charset_convert (bytes->str, charset)
                       : g_utf8_make_valid (bytes->str, bytes->len);
  if (g_str_has_prefix (text, LABELS_MARK))
    entry->labels = strsep (&comment, "\b") + strlen (LABELS_MARK);
  if (comment != NULL && *g_strstrip (g_strdelimit (comment, "\b", '\n')) != '\0')
    entry->comment = comment;
  return text;
}

gboolean
ql_rapfi_db_walk (const guchar *bytes,
                  gsize length,
                  QlRapfiFunc *func,
                  gpointer data,
                  GCancellable *cancellable,
                  GError **error)
{
  g_autofree char *charset = NULL;
  Cursor cursor;

  if (!ql_rapfi_db_recognize (bytes, length))
    return ql_format_refuse (error, _ ("This is not a database of Rapfi or Yixin"));
  cursor = start_cursor (bytes, length);
  charset = find_charset (cursor);

  while (advance (&cursor))
    {
      g_autoptr (GError) fault = NULL;
      g_autoptr (QlPosition) position = NULL;
      g_autofree char *text G_GNUC_UNUSED = NULL;
      QlRapfiEntry entry = { 0 };

      if (is_about_file (cursor.key))
        continue;
      entry.position = position = parse_key (cursor.key, &fault);
      if (position != NULL)
        {
          parse_numbers (&entry, cursor.value);
          text = parse_text (&entry, cursor.value, charset);
        }
      ql_format_locate_byte (&fault, cursor.key.bytes - bytes);
      if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
          !func (position != NULL ? &entry : NULL, fault, (double) (cursor.at - bytes) / length,
                 data, error))
        return FALSE;
    }
  return cursor.n_left == 0 || ql_format_refuse (error, _ ("The file is cut short"));
}
