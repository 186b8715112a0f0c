/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/formats/ql-renlib.h"

#include <glib/gi18n.h>

#include "records/formats/ql-renlib-notes.h"

#define MAGIC_BYTES 8
#define HEADER_BYTES 20
#define LAST_MAJOR_VERSION 3
#define CENTRE 0x78

typedef struct
{
  QlNode node;
  int depth;
} TreePlace;

typedef struct
{
  QlReading *reading;
  const guchar *at;
  const guchar *end;
  QlRenlibNotes *notes;
  TreePlace place; /* the parent of the next node */
  GArray *forks;   /* TreePlace: parents with a child to come */
  gboolean is_first;
} RenlibReader;

static gboolean
has_header (const guchar *bytes, gsize length)
{
  return length >= MAGIC_BYTES && memcmp (bytes, QL_RENLIB_MAGIC, MAGIC_BYTES) == 0;
}

/* The oldest files start with h8, which is also an "x", and flags that no text has after one. */
gboolean
ql_renlib_recognize (const guchar *bytes, gsize length)
{
  return has_header (bytes, length) ||
         (length >= 2 && bytes[0] == CENTRE &&
          (bytes[1] <= QL_RENLIB_COMMENT || memchr (bytes, 0, length) != NULL ||
           (length == 2 && bytes[1] == QL_RENLIB_LEAF)));
}

static gboolean
refuse_end (GError **error)
{
  return ql_format_refuse (error, _ ("The file is cut short"));
}

/* Strings take whole pairs of bytes. An old one ends with the character whose top bit is set. */
static gboolean
read_string (RenlibReader *self, gboolean is_old, GString *text, GError **error)
{
  for (const guchar *at = self->at; at < self->end; at++)
    if (*at == 0 || (is_old && *at >= 0x80))
      {
        g_string_append_len (text, (const char *) self->at, at - self->at + (*at != 0));
        self->at += MIN ((at - self->at) / 2 * 2 + 2, self->end - self->at);
        return TRUE;
      }
  return refuse_end (error);
}

static gboolean
parse_point (const RenlibReader *self, guchar byte, QlPoint *point, GError **error)
{
  const int size = ql_record_get_size (self->reading->record);
  const int x = (byte & 0xf) - 1;
  const int y = byte >> 4;

  if (byte == 0 || (x >= 0 && MAX (x, y) < MIN (size, QL_RENLIB_SIZE)))
    {
      *point = byte == 0 ? QL_POINT_PASS : ql_point (x, size - 1 - y);
      return TRUE;
    }
  g_set_error (error, QL_ERROR, QL_ERROR_ILLEGAL_MOVE, _ ("Move %d is off the %d × %d board"),
               self->place.depth + 1, size, size);
  return FALSE;
}

/* As in RenLib, siblings on one point are one node. */
static gboolean
descend (RenlibReader *self, QlPoint point, GError **error)
{
  QlRecord *record = self->reading->record;
  const QlMove move = { point, self->place.depth % 2 == 0 ? QL_COLOR_BLACK : QL_COLOR_WHITE };
  QlNode child = ql_record_find_child (record, self->place.node, move);

  if (self->place.depth == QL_MAX_NESTING)
    return ql_format_refuse_nesting (error);
  if (child == QL_NODE_NONE)
    child = ql_record_append (record, self->place.node, move);
  self->place = (TreePlace){ child, self->place.depth + 1 };
  return TRUE;
}

static gboolean
read_notes (RenlibReader *self, QlRenlibFlags flags, QlNode parent, QlPoint point, GError **error)
{
  g_autoptr (GString) text = NULL;

  if (flags & QL_RENLIB_MARKED)
    ql_renlib_notes_add_mark (self->notes, self->place.node);
  if (!(flags & (QL_RENLIB_COMMENT | QL_RENLIB_OLD_COMMENT | QL_RENLIB_LABEL)))
    return TRUE;

  text = g_string_new (NULL);
  if (flags & (QL_RENLIB_COMMENT | QL_RENLIB_OLD_COMMENT))
    {
      if (!read_string (self, !(flags & QL_RENLIB_COMMENT), text, error))
        return FALSE;
      ql_renlib_notes_add_comment (self->notes, self->place.node, text->str,
                                   !(flags & QL_RENLIB_COMMENT));
    }
  if (flags & QL_RENLIB_LABEL)
    {
      if (!read_string (self, FALSE, g_string_truncate (text, 0), error))
        return FALSE;
      /* A label names a move that could be played next. */
      if (point != QL_POINT_PASS)
        ql_renlib_notes_add_label (self->notes, parent, point, text->str);
    }
  return TRUE;
}

static gboolean
read_node (RenlibReader *self, GError **error)
{
  const TreePlace parent = self->place;
  QlRenlibFlags flags = self->at[1];
  QlPoint point;

  if (!ql_reading_count_node (self->reading, error) ||
      !parse_point (self, self->at[0], &point, error))
    return FALSE;
  if ((flags & QL_RENLIB_EXTENDED) && self->end - self->at < 4)
    return refuse_end (error);
  if ((flags & QL_RENLIB_EXTENDED) && (self->at[3] & 1))
    flags |= QL_RENLIB_LABEL;

  /* Later versions start with a node for the empty board. */
  if (!(flags & QL_RENLIB_NO_MOVE) && !(self->is_first && point == QL_POINT_PASS) &&
      !descend (self, point, error))
    return FALSE;
  self->is_first = FALSE;
  self->at += flags & QL_RENLIB_EXTENDED ? 4 : 2;
  if (!read_notes (self, flags, parent.node, point, error))
    return FALSE;

  if (flags & QL_RENLIB_SIBLING)
    g_array_append_val (self->forks, parent);
  if ((flags & QL_RENLIB_LEAF) && self->forks->len > 0)
    {
      self->place = g_array_index (self->forks, TreePlace, self->forks->len - 1);
      g_array_set_size (self->forks, self->forks->len - 1);
    }
  return TRUE;
}

static gboolean
read_header (RenlibReader *self, GError **error)
{
  if (!has_header (self->at, self->end - self->at))
    return TRUE;
  if (self->end - self->at < HEADER_BYTES)
    return refuse_end (error);
  if (self->at[MAGIC_BYTES] > LAST_MAJOR_VERSION)
    {
      g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                   _ ("This is version %d of RenLib’s format, and the last known one is %d"),
                   self->at[MAGIC_BYTES], LAST_MAJOR_VERSION);
      return FALSE;
    }
  self->at += HEADER_BYTES;
  return TRUE;
}

gboolean
ql_renlib_read (QlReading *reading, const guchar *bytes, gsize length, GError **error)
{
  g_autoptr (QlRenlibNotes) notes = ql_renlib_notes_new ();
  g_autoptr (GArray) forks = g_array_new (FALSE, FALSE, sizeof (TreePlace));
  RenlibReader reader = { reading, bytes, bytes + length, notes, { QL_NODE_ROOT }, forks, TRUE };
  gboolean is_sound = TRUE;

  if (!read_header (&reader, error) ||
      !ql_reading_begin_game (reading, QL_RULE_RENJU, QL_RENLIB_SIZE, error))
    return FALSE;

  /* Real files end with a stray byte. */
  while (is_sound && reader.end - reader.at >= 2)
    is_sound = read_node (&reader, error);
  if (!is_sound)
    ql_format_locate_byte (error, reader.at - bytes);
  ql_renlib_notes_write (notes, reading->record);
  return is_sound;
}
