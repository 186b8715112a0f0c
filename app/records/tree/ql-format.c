/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/tree/ql-format.h"

#include <glib/gi18n.h>

#include "records/text/ql-isolate.h"
#include "records/text/ql-text.h"

#define EXCERPT_CHARACTERS 24
#define MAX_KEPT_FAULTS 100

QlReading
ql_reading_start (const QlOverrides *overrides)
{
  return (QlReading){
    .overrides = overrides,
    .records = g_ptr_array_new_with_free_func ((GDestroyNotify) ql_record_free),
    .faults = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free),
  };
}

void
ql_reading_clear (QlReading *self)
{
  g_clear_pointer (&self->records, g_ptr_array_unref);
  g_clear_pointer (&self->faults, g_ptr_array_unref);
}

gboolean
ql_reading_count_node (QlReading *self, GError **error)
{
  if (self->records->len > QL_MAX_GAMES)
    {
      self->n_nodes = QL_MAX_NODES + 1;
      return ql_format_refuse (error, _ ("A game file may hold at most five million games"));
    }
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
  self->record = ql_record_new (overrides->has_rule ? overrides->rule : rule,
                                overrides->size != 0 ? overrides->size : size, error);
  if (self->record == NULL)
    return FALSE;

  g_ptr_array_add (self->records, self->record);
  self->last = QL_NODE_ROOT;
  self->n_moves = 0;
  self->is_white_first = FALSE;
  return TRUE;
}

void
ql_reading_drop_game (QlReading *self)
{
  if (g_steal_pointer (&self->record) != NULL)
    g_ptr_array_remove_index (self->records, self->records->len - 1);
}

void
ql_reading_add_fault (QlReading *self, GError *fault)
{
  self->n_faults++;
  if (self->faults->len < MAX_KEPT_FAULTS)
    g_ptr_array_add (self->faults, fault);
  else
    g_error_free (fault);
}

gboolean
ql_reading_end_game (QlReading *self, GError *fault, GError **error)
{
  self->n_games++;
  if (fault == NULL)
    {
      self->record = NULL;
      return TRUE;
    }

  ql_reading_drop_game (self);
  if (self->n_nodes > QL_MAX_NODES)
    {
      g_propagate_error (error, fault);
      return FALSE;
    }
  /* Translators: one of the games of a file. The cause follows. */
  g_prefix_error (&fault, _ ("Game %u: "), self->n_games);
  ql_reading_add_fault (self, fault);
  return TRUE;
}

gboolean
ql_reading_check_any (const QlReading *self, GError **error)
{
  if (self->records->len > 0 || (self->goes_on && self->n_games > 0))
    return TRUE;
  return ql_format_refuse (error, self->faults->len > 0
                                      ? ((GError *) self->faults->pdata[0])->message
                                      : _ ("There is no game here"));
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
  self->last = ql_record_append (self->record, self->last,
                                 (QlMove){ point, self->n_moves++ % 2 == self->is_white_first
                                                      ? QL_COLOR_BLACK
                                                      : QL_COLOR_WHITE });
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
  g_autofree char *stretch = g_strndup (start, length);
  g_autofree char *value = ql_text_clean (stretch, ' ');

  if (*value != '\0')
    ql_record_set_property (self->record, QL_NODE_ROOT, name, value);
}

gboolean
ql_format_refuse_code (const char *code, gsize length, const char *example, GError **error)
{
  g_autofree char *part =
      g_utf8_substring (code, 0, MIN (g_utf8_strlen (code, -1), (glong) length));
  g_autofree char *excerpt = ql_format_excerpt (part, strlen (part));

  g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
               _ ("“%1$s” is not a point. In this format the centre is %2$s"), excerpt, example);
  return FALSE;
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
