/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-text.h"

#include <glib/gi18n.h>
#include <quinline.h>

#include "ql-sgf-scanner.h"

#define UTF8_BOM "\xef\xbb\xbf"
#define MAX_CHARSET_LENGTH 40

/* Character sets whose second bytes can equal \ or ]. Each is read as its superset from Windows:
 * files use the extra characters, and iconv's plain Shift-JIS has no backslash. */
static const struct
{
  const char *pattern;
  const char *charset;
} double_byte_sets[] = {
  { "^(gb|cp936|euc-?cn)", "GB18030" },
  { "^(big-?5|cp950)", "CP950" },
  { "^(shift.?jis|sjis|cp932|windows-31j)", "CP932" },
};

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

/* The value of SGF's CA, unless it claims UTF-8, which the bytes have already disproved. */
static char *
find_stated_charset (const char *bytes)
{
  const char *start = strstr (bytes, "CA[");
  char *name;

  if (start == NULL)
    return NULL;
  start += strlen ("CA[");
  name = g_strstrip (g_strndup (start, MIN (strcspn (start, "]"), MAX_CHARSET_LENGTH)));
  if (*name == '\0' || !g_str_is_ascii (name) || g_ascii_strncasecmp (name, "utf", 3) == 0)
    g_clear_pointer (&name, g_free);
  return name;
}

/* Accents stand alone among ASCII letters; in other scripts, high bytes come in runs. */
static const char *
guess_charset (const char *bytes)
{
  static const char *const by_language[][2] = {
    { "ja", "CP932" },    { "ko", "CP949" },  { "zh_TW", "CP950" },
    { "zh_HK", "CP950" }, { "ru", "CP1251" }, { "uk", "CP1251" },
  };
  gssize runs_over_singles = 0;

  for (const guchar *at = (const guchar *) bytes; *at != '\0'; at++)
    if (*at >= 0x80)
      runs_over_singles += at[1] >= 0x80 ? 2 : -1;
  if (runs_over_singles <= 0)
    return "CP1252";

  for (gsize i = 0; i < G_N_ELEMENTS (by_language); i++)
    if (g_str_has_prefix (g_get_language_names ()[0], by_language[i][0]))
      return by_language[i][1];
  return "GB18030";
}

/* Whether the backslash at @at, where a character's second byte is due, only escapes that byte. */
static gboolean
escapes_second_byte (const char *at)
{
  if (at[0] != '\\')
    return FALSE;
  if (at[1] == ']')
    return !ql_sgf_can_follow_value (at + 2);
  return at[1] == '\\' && (at[2] != ']' || ql_sgf_can_follow_value (at + 3));
}

static char *
convert_double_bytes (const char *bytes, const char *charset)
{
  const gboolean has_single_kana = strcmp (charset, "CP932") == 0;
  g_autoptr (GString) bare = g_string_new (NULL);

  while (*bytes != '\0')
    {
      const guchar first = *bytes++;

      g_string_append_c (bare, first);
      if (first <= 0x80 || (has_single_kana && first >= 0xa0 && first < 0xe0) || *bytes == '\0')
        continue;
      if (escapes_second_byte (bytes))
        bytes++;
      g_string_append_c (bare, *bytes++);
    }
  return g_convert (bare->str, bare->len, "UTF-8", charset, NULL, NULL, NULL);
}

static char *
convert (const char *bytes, const char *charset)
{
  char *text;

  for (gsize i = 0; i < G_N_ELEMENTS (double_byte_sets); i++)
    if (g_regex_match_simple (double_byte_sets[i].pattern, charset, G_REGEX_CASELESS, 0))
      return convert_double_bytes (bytes, double_byte_sets[i].charset);

  text = g_convert (bytes, -1, "UTF-8", charset, NULL, NULL, NULL);
  if (text != NULL && !g_utf8_validate (text, -1, NULL))
    g_clear_pointer (&text, g_free);
  return text;
}

static char *
convert_legacy (const char *bytes)
{
  g_autofree char *stated = find_stated_charset (bytes);
  char *text = stated != NULL ? convert (bytes, stated) : NULL;

  if (text == NULL)
    text = convert (bytes, guess_charset (bytes));
  return text != NULL ? text : convert (bytes, "ISO-8859-1");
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

char *
ql_text_decode (const char *bytes, gsize length, GError **error)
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
  while (bytes != NULL && length > 0 && bytes[length - 1] == '\0')
    length--;

  if (bytes != NULL && memchr (bytes, '\0', length) == NULL)
    {
      plain = g_strndup (bytes, length);
      text = g_utf8_validate (plain, -1, NULL) ? g_steal_pointer (&plain) : convert_legacy (plain);
    }
  if (text == NULL)
    g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID,
                         _ ("This is neither an SGF file nor a list of moves"));
  else
    unify_line_ends (text);
  return text;
}
