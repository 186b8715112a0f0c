/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What SGF adds to character sets: the property CA, and characters whose second byte equals one of
 * its delimiters. */

#include "config.h"

#include "records/formats/ql-sgf-scanner.h"
#include "records/formats/ql-sgf.h"
#include "records/text/ql-charset.h"

#define MAX_CHARSET_LENGTH 40

/* The value of CA, unless it claims UTF-8 or ASCII, which the bytes have already disproved. */
static char *
find_stated_charset (const char *bytes)
{
  const char *start = strstr (bytes, "CA[");
  char *name;

  if (start == NULL)
    return NULL;
  start += strlen ("CA[");
  name = g_strstrip (g_strndup (start, MIN (strcspn (start, "]"), MAX_CHARSET_LENGTH)));
  if (!g_str_is_ascii (name) || g_regex_match_simple ("utf|ascii", name, G_REGEX_CASELESS, 0))
    g_clear_pointer (&name, g_free);
  return name;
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

/* Whether the "]" at @at, where a character's second byte is due, closes a value that was cut in
 * the middle of that character. */
static gboolean
closes_value (const char *at)
{
  const char *name = at + 1 + strspn (at + 1, " \r\n();");
  const gsize length = strspn (name, G_CSET_A_2_Z);

  return *name == '\0' || ((length == 1 || length == 2) && name[length] == '[');
}

static char *
unescape_second_bytes (const char *bytes, const char *charset)
{
  const gboolean has_single_kana = strcmp (charset, "CP932") == 0;
  GString *bare = g_string_new (NULL);

  while (*bytes != '\0')
    {
      const guchar first = *bytes++;

      g_string_append_c (bare, first);
      if (first <= 0x80 || (has_single_kana && first >= 0xa0 && first < 0xe0) || *bytes == '\0')
        continue;
      if (*bytes == ']' && closes_value (bytes))
        bare->str[bare->len - 1] = '?';
      else if (escapes_second_byte (bytes))
        bytes++;
      g_string_append_c (bare, *bytes++);
    }
  return g_string_free (bare, FALSE);
}

char *
ql_sgf_decode (const char *bytes)
{
  /* In these a character's second byte can equal \ or ], which only some writers escape. */
  static const char *const double_byte_sets[] = { "GB18030", "CP950", "CP932", NULL };
  g_autofree char *stated = find_stated_charset (bytes);
  g_autofree char *charset = ql_charset_choose (bytes, stated);
  g_autofree char *unescaped = NULL;

  if (g_strv_contains (double_byte_sets, charset))
    bytes = unescaped = unescape_second_bytes (bytes, charset);
  return ql_charset_convert (bytes, charset);
}
