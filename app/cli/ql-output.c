/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ql-output.h"

#include <stdio.h>

static void
write_to_stdout (const char *text)
{
  fputs (text, stdout);
  fflush (stdout);
}

static void
write_to_stderr (const char *text)
{
  fputs (text, stderr);
}

void
ql_output_init (void)
{
  const char *charset;

  /* Standard output is for the answer, which a program may be reading. */
  g_log_writer_default_set_use_stderr (TRUE);

  /* With no locale set, GLib would turn each quotation mark into "?". Such terminals take UTF-8. */
  if (g_get_charset (&charset) || strcmp (charset, "ANSI_X3.4-1968") == 0)
    {
      g_set_print_handler (write_to_stdout);
      g_set_printerr_handler (write_to_stderr);
    }
}

/* Valid UTF-8 with no control character but the line break. */
static char *
clean (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *cleaned = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    if (*at == '\n' || !g_unichar_iscntrl (g_utf8_get_char (at)))
      g_string_append_unichar (cleaned, g_utf8_get_char (at));
  return g_string_free (cleaned, FALSE);
}

G_GNUC_PRINTF (2, 0)
static void
print_line (QlPrintFunc *print, const char *format, va_list args)
{
  g_autofree char *text = g_strdup_vprintf (format, args);
  g_autofree char *cleaned = clean (text);

  print ("%s\n", cleaned);
}

void
ql_print (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  print_line (g_print, format, args);
  va_end (args);
}

void
ql_printerr (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  print_line (g_printerr, format, args);
  va_end (args);
}

void
ql_print_json (JsonBuilder *json)
{
  g_autoptr (JsonNode) root = json_builder_get_root (json);
  g_autofree char *text = root != NULL ? json_to_string (root, FALSE) : g_strdup ("null");

  /* JSON is UTF-8 in every locale. */
  puts (text);
}

void
ql_json_add_text (JsonBuilder *json, const char *name, const char *text)
{
  g_autofree char *cleaned = text != NULL ? clean (text) : NULL;

  json_builder_set_member_name (json, name);
  if (cleaned != NULL)
    json_builder_add_string_value (json, cleaned);
  else
    json_builder_add_null_value (json);
}

void
ql_json_add_int (JsonBuilder *json, const char *name, gint64 number)
{
  json_builder_add_int_value (json_builder_set_member_name (json, name), number);
}

void
ql_json_add_boolean (JsonBuilder *json, const char *name, gboolean flag)
{
  json_builder_add_boolean_value (json_builder_set_member_name (json, name), flag);
}

void
ql_json_add_points (JsonBuilder *json, const char *name, const QlPoint *points, int n_points)
{
  char text[QL_POINT_TEXT_SIZE];

  json_builder_begin_array (json_builder_set_member_name (json, name));
  for (int i = 0; i < n_points; i++)
    json_builder_add_string_value (json, ql_point_format (points[i], text));
  json_builder_end_array (json);
}

char *
ql_format_points (const QlPoint *points, int n_points)
{
  GString *line = g_string_new (NULL);
  char text[QL_POINT_TEXT_SIZE];

  for (int i = 0; i < n_points; i++)
    g_string_append_printf (line, "%s%s", i > 0 ? " " : "", ql_point_format (points[i], text));
  return g_string_free (line, FALSE);
}
