/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/text/ql-text.h"

#include <glib/gi18n.h>
#include <quinline.h>

#define UTF8_BOM "\xef\xbb\xbf"
#define MINUS_SIGN 0x2212

static const char *
find_wide_charset (const guchar *bytes, gsize length)
{
  if (length < 4)
    return NULL;
  if (memcmp (bytes, "\xff\xfe\0\0", 4) == 0 || memcmp (bytes, "\0\0\xfe\xff", 4) == 0)
    return "UTF-32";
  if (memcmp (bytes, "\xff\xfe", 2) == 0 || memcmp (bytes, "\xfe\xff", 2) == 0)
    return "UTF-16";
  if (bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0)
    return "UTF-16LE";
  return bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 ? "UTF-16BE" : NULL;
}

static void
unify_line_ends (char *text)
{
  char *out = text;

  for (const char *at = text; *at != '\0'; at++)
    if (*at != '\r')
      *out++ = *at;
    else if (at[1] != '\n')
      *out++ = '\n';
  *out = '\0';
}

/* A .pos file that is cut short starts with a control character. */
static gboolean
is_text (const char *bytes, gsize length)
{
  return length == 0 || (memchr (bytes, '\0', length) == NULL &&
                         (!g_ascii_iscntrl (bytes[0]) || g_ascii_isspace (bytes[0])));
}

char *
ql_text_decode (const char *bytes, gsize length, QlLegacyDecoder *decode_legacy, GError **error)
{
  const char *wide_charset = find_wide_charset ((const guchar *) bytes, length);
  g_autofree char *narrowed = NULL;
  g_autofree char *plain = NULL;
  char *text = NULL;

  if (wide_charset != NULL)
    bytes = narrowed = g_convert (bytes, length, "UTF-8", wide_charset, NULL, &length, NULL);
  if (bytes != NULL && length >= 3 && memcmp (bytes, UTF8_BOM, 3) == 0)
    {
      bytes += 3;
      length -= 3;
    }
  /* DOS ends a file with Ctrl-Z. */
  while (bytes != NULL && length > 0 && (bytes[length - 1] == '\0' || bytes[length - 1] == '\x1a'))
    length--;

  if (bytes != NULL && is_text (bytes, length))
    {
      plain = g_strndup (bytes, length);
      text = g_utf8_validate (plain, -1, NULL) ? g_steal_pointer (&plain) : decode_legacy (plain);
    }
  if (text == NULL)
    g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID,
                         _ ("This is neither text nor a whole RenLib or .pos file"));
  else
    unify_line_ends (text);
  return text;
}

char *
ql_text_fold (const char *text)
{
  GString *folded = g_string_sized_new (strlen (text));

  /* One character at a time: normalising a whole string takes quadratic time on a run of accents.
   */
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar character = g_utf8_get_char (at) == MINUS_SIGN ? '-' : g_utf8_get_char (at);
      gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH] = { character };
      gsize n_parts = 1;

      if (character >= 0x80 && !g_unichar_decompose (character, &parts[1], &parts[2]))
        n_parts = g_unichar_fully_decompose (character, TRUE, parts, G_N_ELEMENTS (parts));
      if (parts[0] >= 0x80)
        g_string_append_unichar (folded, character);
      else
        for (gsize i = 0; i < n_parts; i++)
          g_string_append_unichar (folded, parts[i]);
    }
  return g_string_free (folded, FALSE);
}

char *
ql_text_clean (const char *text, char kept)
{
  char *copy = g_strdup (text);

  for (char *at = copy; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at) && *at != kept)
      *at = ' ';
  return g_strstrip (copy);
}
