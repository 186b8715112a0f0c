/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/base/ql-parse.h"

#include <glib/gi18n.h>
#include <quinline.h>

GStrv
ql_split_assignment (const char *assignment, GError **error)
{
  GStrv parts;

  if (*assignment == '=' || strchr (assignment, '=') == NULL)
    {
      g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("“%s” is not of the form KEY=VALUE"),
                   assignment);
      return NULL;
    }
  parts = g_strsplit (assignment, "=", 2);
  g_strstrip (parts[0]);
  return parts;
}

gboolean
ql_parse_boolean (const char *key, const char *text, gboolean *value, GError **error)
{
  static const char *const yes[] = { "true", "yes", "on", "1", NULL };
  static const char *const no[] = { "false", "no", "off", "0", NULL };
  g_autofree char *word = g_ascii_strdown (text, -1);

  *value = g_strv_contains (yes, word);
  if (*value || g_strv_contains (no, word))
    return TRUE;
  /* Translators: “true” and “false” are typed on the command line; leave them as they are. */
  g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("“%s” must be true or false, not “%s”"), key,
               text);
  return FALSE;
}

/* Frees @from and @to. */
static gboolean
refuse_integer (const char *key, const char *text, char *from, char *to, GError **error)
{
  g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
               _ ("“%s” must be a whole number from %s to %s, not “%s”"), key, from, to, text);
  g_free (from);
  g_free (to);
  return FALSE;
}

gboolean
ql_parse_signed (
    const char *key, const char *text, gint64 min, gint64 max, gint64 *value, GError **error)
{
  return g_ascii_string_to_signed (text, 10, min, max, value, NULL) ||
         refuse_integer (key, text, g_strdup_printf ("%" G_GINT64_FORMAT, min),
                         g_strdup_printf ("%" G_GINT64_FORMAT, max), error);
}

gboolean
ql_parse_unsigned (
    const char *key, const char *text, guint64 min, guint64 max, guint64 *value, GError **error)
{
  return g_ascii_string_to_unsigned (text, 10, min, max, value, NULL) ||
         refuse_integer (key, text, g_strdup_printf ("%" G_GUINT64_FORMAT, min),
                         g_strdup_printf ("%" G_GUINT64_FORMAT, max), error);
}

gboolean
ql_parse_double (
    const char *key, const char *text, double min, double max, double *value, GError **error)
{
  char from[G_ASCII_DTOSTR_BUF_SIZE];
  char to[G_ASCII_DTOSTR_BUF_SIZE];
  char *end;

  *value = g_ascii_strtod (text, &end);
  if (end != text && *end == '\0' && *value >= min && *value <= max)
    return TRUE;
  g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
               _ ("“%s” must be a number from %s to %s, not “%s”"), key,
               g_ascii_formatd (from, sizeof from, "%g", min),
               g_ascii_formatd (to, sizeof to, "%g", max), text);
  return FALSE;
}
