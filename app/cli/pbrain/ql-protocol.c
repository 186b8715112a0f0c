/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/pbrain/ql-protocol.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#define MAX_LINE_BYTES ((gsize) QL_PROTOCOL_MAX_LINE_KIB * 1024)
#define SPACES " \t"
#define UTF8_BOM "\xef\xbb\xbf"

static void
end_line (GString *partial, GQueue *lines)
{
  /* Programs for .NET, and scripts saved on Windows, start their output with one. */
  if (g_str_has_prefix (partial->str, UTF8_BOM) && partial->len <= MAX_LINE_BYTES)
    g_string_erase (partial, 0, strlen (UTF8_BOM));
  if (partial->len > MAX_LINE_BYTES || strlen (partial->str) != partial->len)
    g_queue_push_tail (lines, g_strdup (QL_PROTOCOL_BAD_LINE));
  else if (*g_strstrip (partial->str) != '\0')
    g_queue_push_tail (lines, g_strdup (partial->str));
  g_string_truncate (partial, 0);
}

void
ql_protocol_split (const char *bytes, gsize length, GString *partial, GQueue *lines)
{
  for (gsize i = 0; i < length; i++)
    if (bytes[i] == '\n' || bytes[i] == '\r')
      end_line (partial, lines);
    else if (partial->len <= MAX_LINE_BYTES)
      g_string_append_c (partial, bytes[i]);
}

gboolean
ql_protocol_read (GString *partial, GQueue *lines)
{
  char chunk[4096];
  const gssize length = read (STDIN_FILENO, chunk, sizeof chunk);

  if (length < 0 && (errno == EINTR || errno == EAGAIN))
    return TRUE;
  if (length > 0)
    ql_protocol_split (chunk, length, partial, lines);
  else
    end_line (partial, lines);
  return length > 0;
}

void
ql_protocol_send (const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list args;

  va_start (args, format);
  line = g_strdup_vprintf (format, args);
  va_end (args);

  /* A plugin's message must not pass for a second line. */
  for (char *at = line; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at))
      *at = ' ';
  puts (line);
  fflush (stdout);
}

gboolean
ql_protocol_refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (QL_ERROR, QL_ERROR_PROTOCOL, format, args));
  va_end (args);
  return FALSE;
}

const char *
ql_protocol_skip_word (const char *line, const char *word)
{
  const gsize length = strcspn (line, SPACES);

  if (length != strlen (word) || g_ascii_strncasecmp (line, word, length) != 0)
    return NULL;
  return line + length + strspn (line + length, SPACES);
}

gboolean
ql_protocol_parse_numbers (const char *text, int count, gint64 *numbers)
{
  const char *at = text;

  for (int i = 0; i < count; i++)
    {
      char *end;

      at += i > 0 && *at == ',';
      numbers[i] = g_ascii_strtoll (at, &end, 10);
      if (end == at || strchr ("," SPACES, *end) == NULL)
        return FALSE;
      at = end + strspn (end, SPACES);
    }
  return *at == '\0';
}

gboolean
ql_protocol_to_point (const gint64 *xy, int size, QlPoint *point, GError **error)
{
  if (MIN (xy[0], xy[1]) < 0 || MAX (xy[0], xy[1]) >= size)
    return ql_protocol_refuse (error, "%" G_GINT64_FORMAT ",%" G_GINT64_FORMAT " is off the board",
                               xy[0], xy[1]);
  *point = ql_point (xy[0], size - 1 - xy[1]);
  return TRUE;
}

char *
ql_protocol_format_point (QlPoint point, int size)
{
  if (point == QL_POINT_PASS)
    return g_strdup ("-1,-1");
  return g_strdup_printf ("%d,%d", ql_point_column (point), size - 1 - ql_point_row (point));
}
