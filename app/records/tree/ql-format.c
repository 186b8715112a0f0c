/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/tree/ql-format.h"

#include <glib/gi18n.h>

#include "records/text/ql-isolate.h"

#define EXCERPT_CHARACTERS 24

QlReading
ql_reading_start (const QlOverrides *overrides)
{
  return (QlReading){ overrides, g_ptr_array_new_with_free_func ((GDestroyNotify) ql_record_free) };
}

void
ql_reading_clear (QlReading *self)
{
  g_clear_pointer (&self->records, g_ptr_array_unref);
}

gboolean
ql_reading_count_node (QlReading *self, GError **error)
{
  if (++self->n_nodes <= QL_MAX_NODES)
    return TRUE;
  g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
               ngettext ("A game file may hold at most %d node",
                         "A game file may hold at most %d nodes", QL_MAX_NODES),
               QL_MAX_NODES);
  return FALSE;
}

gboolean
ql_reading_begin_game (QlReading *self, QlRule rule, int size, GError **error)
{
  const QlOverrides *overrides = self->overrides;

  if (!ql_reading_count_node (self, error))
    return FALSE;
  if (overrides->size != 0)
    size = overrides->size;
  self->record = overrides->has_rule ? NULL : ql_record_new (rule, size, NULL);
  if (self->record == NULL)
    self->record =
        ql_record_new (overrides->has_rule ? overrides->rule : QL_RULE_FREESTYLE, size, error);
  if (self->record == NULL)
    return FALSE;

  g_ptr_array_add (self->records, self->record);
  self->last = QL_NODE_ROOT;
  self->n_moves = 0;
  return TRUE;
}

gboolean
ql_reading_add_move (QlReading *self, QlPoint point, GError **error)
{
  const int size = ql_record_get_size (self->record);
  char text[QL_POINT_TEXT_SIZE];

  if (point != QL_POINT_PASS && MAX (ql_point_column (point), ql_point_row (point)) >= size)
    {
      g_set_error (error, QL_ERROR, QL_ERROR_ILLEGAL_MOVE,
                   _ ("Move %u: %s is off the %d × %d board"), self->n_moves + 1U,
                   ql_point_format (point, text), size, size);
      return FALSE;
    }
  if (!ql_reading_count_node (self, error))
    return FALSE;
  self->last = ql_record_append (
      self->record, self->last,
      (QlMove){ point, self->n_moves++ % 2 == 0 ? QL_COLOR_BLACK : QL_COLOR_WHITE });
  return TRUE;
}

gboolean
ql_reading_add_cell (QlReading *self, gint64 x, gint64 y, GError **error)
{
  const int size = ql_record_get_size (self->record);

  if (MIN (x, y) >= 0 && MAX (x, y) < size)
    return ql_reading_add_move (self, ql_point (x, size - 1 - y), error);
  g_set_error (error, QL_ERROR, QL_ERROR_ILLEGAL_MOVE, _ ("Move %d is off the %d × %d board"),
               self->n_moves + 1, size, size);
  return FALSE;
}

void
ql_reading_set_info (QlReading *self, const char *name, const char *start, gsize length)
{
  g_autofree char *value = g_strndup (start, length);

  for (char *at = value; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at))
      *at = ' ';
  if (*g_strstrip (value) != '\0')
    ql_record_set_property (self->record, QL_NODE_ROOT, name, value);
}

gboolean
ql_format_refuse (GError **error, const char *message)
{
  g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID, message);
  return FALSE;
}

gboolean
ql_format_refuse_nesting (GError **error)
{
  g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("Variations may be nested at most %d deep"),
               QL_MAX_NESTING);
  return FALSE;
}

gboolean
ql_format_check_square (int width, int height, GError **error)
{
  if (width != height)
    g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("The board must be square, not %d × %d"),
                 width, height);
  return width == height;
}

void
ql_format_locate_byte (GError **error, gsize offset)
{
  /* Translators: a place in a file. The cause follows. */
  g_prefix_error (error, _ ("Byte %d: "), (int) offset + 1);
}

void
ql_format_locate_error (GError **error, const char *text, const char *place)
{
  const char *line_start = text;
  int line = 1;

  for (const char *at = text; at < place; at++)
    if (*at == '\n')
      {
        line++;
        line_start = at + 1;
      }
  /* Translators: the cause follows. */
  g_prefix_error (error, _ ("Line %d, column %d: "), line,
                  (int) g_utf8_pointer_to_offset (line_start, place) + 1);
}

char *
ql_format_excerpt (const char *start, gsize length)
{
  const char *end = start;
  g_autofree char *excerpt = NULL;

  for (int i = 0; i < EXCERPT_CHARACTERS && end < start + length && *end != '\n'; i++)
    end = g_utf8_next_char (end);
  excerpt = g_strdup_printf ("%.*s%s", (int) (end - start), start, end < start + length ? "…" : "");
  return ql_isolate_text (excerpt);
}
