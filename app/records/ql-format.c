/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-format.h"

#include <glib/gi18n.h>

#define EXCERPT_CHARACTERS 24

gboolean
ql_format_count_node (int *n_nodes, GError **error)
{
  if (++*n_nodes <= QL_MAX_NODES)
    return TRUE;
  g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
               ngettext ("A game file may hold at most %d node",
                         "A game file may hold at most %d nodes", QL_MAX_NODES),
               QL_MAX_NODES);
  return FALSE;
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

  for (int i = 0; i < EXCERPT_CHARACTERS && end < start + length && *end != '\n'; i++)
    end = g_utf8_next_char (end);
  return g_strdup_printf ("%.*s%s", (int) (end - start), start, end < start + length ? "…" : "");
}
