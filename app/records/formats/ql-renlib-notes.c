/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/formats/ql-renlib-notes.h"

#include "records/text/ql-charset.h"
#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"

#define END_OF_TITLE '\b'

/* No character set uses this byte as part of a character. */
#define SEPARATOR "\x01"

/* In the order in which a node's properties are written. */
typedef enum
{
  KIND_COMMENT,
  KIND_OLD_COMMENT,
  KIND_LABEL,
  KIND_MARK,
} NoteKind;

typedef struct
{
  QlNode node;
  NoteKind kind;
  QlPoint point;
  char *text; /* within the decoded text, once there is one */
} Note;

struct _QlRenlibNotes
{
  GArray *notes;  /* Note */
  GString *bytes; /* the text of each, and a SEPARATOR */
};

QlRenlibNotes *
ql_renlib_notes_new (void)
{
  QlRenlibNotes *self = g_new (QlRenlibNotes, 1);

  *self = (QlRenlibNotes){ g_array_new (FALSE, FALSE, sizeof (Note)), g_string_new (NULL) };
  return self;
}

void
ql_renlib_notes_free (QlRenlibNotes *self)
{
  g_array_unref (self->notes);
  g_string_free (self->bytes, TRUE);
  g_free (self);
}

static void
add (QlRenlibNotes *self, Note note, const char *bytes)
{
  for (const char *at = bytes; *at != '\0'; at++)
    {
      const char byte = note.kind == KIND_OLD_COMMENT ? *at & 0x7f : *at;
      const gboolean ends_line = byte == END_OF_TITLE || byte == '\n' || byte == '\r';

      if (byte != '\r' || at[1] != '\n')
        g_string_append_c (self->bytes, ends_line && note.kind != KIND_LABEL ? '\n'
                                        : g_ascii_iscntrl (byte)             ? ' '
                                                                             : byte);
    }
  g_string_append (self->bytes, SEPARATOR);
  g_array_append_val (self->notes, note);
}

void
ql_renlib_notes_add_comment (QlRenlibNotes *self, QlNode node, const char *bytes, gboolean is_old)
{
  add (self, (Note){ node, is_old ? KIND_OLD_COMMENT : KIND_COMMENT }, bytes);
}

void
ql_renlib_notes_add_label (QlRenlibNotes *self, QlNode node, QlPoint point, const char *bytes)
{
  add (self, (Note){ node, KIND_LABEL, point }, bytes);
}

void
ql_renlib_notes_add_mark (QlRenlibNotes *self, QlNode node)
{
  add (self, (Note){ node, KIND_MARK }, "");
}

static int
compare_notes (gconstpointer a, gconstpointer b)
{
  const Note *first = a;
  const Note *second = b;

  if (first->node != second->node)
    return first->node < second->node ? -1 : 1;
  return (int) first->kind - (int) second->kind;
}

/* The oldest comments are in Swedish ASCII, which has letters in place of brackets. */
static void
append_comment (GString *comment, const Note *note)
{
  static const char brackets[] = "}{|][\\";
  static const char *const letters[] = { "å", "ä", "ö", "Å", "Ä", "Ö" };

  if (comment->len > 0 && *note->text != '\0')
    g_string_append_c (comment, '\n');
  for (const char *at = note->text; *at != '\0'; at++)
    if (note->kind == KIND_OLD_COMMENT && strchr (brackets, *at) != NULL)
      g_string_append (comment, letters[strchr (brackets, *at) - brackets]);
    else
      g_string_append_c (comment, *at);
}

/* Writes the notes from @note on that share its node, and returns the one after them. */
static const Note *
write_node (QlRecord *record, const Note *note, const Note *end)
{
  g_autoptr (GString) properties = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  const QlNode node = note->node;

  for (; note < end && note->node == node && note->kind <= KIND_OLD_COMMENT; note++)
    append_comment (value, note);
  if (value->len > 0)
    {
      ql_properties_add_name (properties, "C");
      ql_properties_add_value (properties, value->str);
    }

  for (NoteKind last = KIND_COMMENT; note < end && note->node == node; last = (note++)->kind)
    {
      if (note->kind != last)
        ql_properties_add_name (properties, note->kind == KIND_LABEL ? "LB" : "HO");
      if (note->kind == KIND_LABEL)
        {
          ql_sgf_append_move (g_string_truncate (value, 0), note->point,
                              ql_record_get_size (record));
          g_string_append_printf (value, ":%s", g_strdelimit (note->text, ":", QL_LITERAL_COLON));
          ql_properties_add_value (properties, value->str);
        }
      else if (note->kind != last)
        ql_properties_add_value (properties, "1");
    }
  ql_record_take_properties (record, node, ql_properties_pack (properties));
  return note;
}

void
ql_renlib_notes_write (QlRenlibNotes *self, QlRecord *record)
{
  g_autofree char *text = ql_charset_decode (self->bytes->str);
  Note *notes = (Note *) (gpointer) self->notes->data;
  char *rest = text;

  if (self->notes->len == 0)
    return;
  for (guint i = 0; i < self->notes->len; i++)
    notes[i].text = g_strstrip (strsep (&rest, SEPARATOR));

  /* The sort is stable. */
  g_array_sort (self->notes, compare_notes);
  for (const Note *note = notes; note < notes + self->notes->len;)
    note = write_node (record, note, notes + self->notes->len);
}
