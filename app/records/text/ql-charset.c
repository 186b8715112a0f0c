/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/text/ql-charset.h"

#include <errno.h>

#include "records/formats/ql-sgf-scanner.h"

#define REPLACEMENT "\xef\xbf\xbd"

/* With fewer pairs of high bytes than this, the user's language is the better guide. */
#define MIN_EVIDENCE 4

/* A set still fits if one high byte in this many is no character of it: programs cut comments to a
 * length in bytes. */
#define BYTES_PER_FAULT 20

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

/* The high bytes of a text, each taken with the byte after it. */
typedef struct
{
  gsize pairs;
  gsize low_leads;  /* where Shift-JIS has its kana and common kanji */
  gsize high_leads; /* where CP1251 has its small letters, and GBK only rare characters */
  gsize big5_only;  /* common characters in Big5, and rare ones or none in GBK */
  gsize lone;       /* before ASCII, as an accent is; but not the first byte of kana */
} Census;

static Census
take_census (const guchar *bytes)
{
  Census census = { 0 };

  for (const guchar *at = bytes; *at != '\0'; at++)
    if (*at >= 0x80)
      {
        census.pairs++;
        census.low_leads += *at < 0xa0;
        census.high_leads += *at >= 0xe0;
        census.big5_only += (at[1] >= 0x40 && at[1] < 0x80) || (*at >= 0xa4 && *at < 0xb0);
        census.lone += at[1] < 0x80 && *at != 0x82 && *at != 0x83;
        at += at[1] >= 0x40;
      }
  return census;
}

static const char *
find_charset_of_language (void)
{
  static const char *const by_language[][2] = {
    { "ja", "CP932" },    { "ko", "CP949" },  { "zh_TW", "CP950" },
    { "zh_HK", "CP950" }, { "ru", "CP1251" }, { "uk", "CP1251" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (by_language); i++)
    if (g_str_has_prefix (g_get_language_names ()[0], by_language[i][0]))
      return by_language[i][1];
  return "GB18030";
}

static const char *
guess_charset (const Census *census)
{
  const char *familiar = find_charset_of_language ();

  if (3 * census->lone >= 2 * census->pairs)
    return "CP1252";
  if (2 * census->low_leads > census->pairs)
    return "CP932";
  if (census->pairs < MIN_EVIDENCE)
    return familiar;
  if (3 * census->high_leads > (strcmp (familiar, "CP1251") == 0 ? 1 : 2) * census->pairs)
    return "CP1251";
  if (4 * census->big5_only > census->pairs)
    return "CP950";
  /* Korean takes the same bytes as simplified Chinese. */
  return strcmp (familiar, "CP949") == 0 ? familiar : "GB18030";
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

/* NULL for an unknown set, or past @max_faults bytes that are no character of it. */
static char *
transcode (const char *bytes, const char *charset, gsize max_faults)
{
  GIConv converter = g_iconv_open ("UTF-8", charset);
  g_autoptr (GString) text = g_string_new (NULL);
  char *in = (char *) bytes;
  gsize n_in = strlen (bytes);
  gsize n_faults = 0;

  if (converter == (GIConv) -1)
    return NULL;
  while (n_in > 0 && n_faults <= max_faults)
    {
      char chunk[4096];
      char *out = chunk;
      gsize n_out = sizeof chunk;
      const gboolean is_stuck =
          g_iconv (converter, &in, &n_in, &out, &n_out) == (gsize) -1 && errno != E2BIG;

      g_string_append_len (text, chunk, out - chunk);
      if (is_stuck && n_in > 0)
        {
          g_string_append (text, REPLACEMENT);
          n_faults++;
          in++;
          n_in--;
        }
    }
  g_iconv_close (converter);
  if (n_faults > max_faults || !g_utf8_validate_len (text->str, text->len, NULL))
    return NULL;
  return g_string_free (g_steal_pointer (&text), FALSE);
}

static char *
convert (const char *bytes, const char *charset, gboolean is_sgf, gsize max_faults)
{
  for (gsize i = 0; i < G_N_ELEMENTS (double_byte_sets); i++)
    if (g_regex_match_simple (double_byte_sets[i].pattern, charset, G_REGEX_CASELESS, 0))
      {
        const char *superset = double_byte_sets[i].charset;
        g_autofree char *bare = is_sgf ? unescape_second_bytes (bytes, superset) : NULL;

        return transcode (is_sgf ? bare : bytes, superset, max_faults);
      }
  return transcode (bytes, charset, max_faults);
}

/* Whether the text is UTF-8 but for a few damaged characters. */
static gboolean
is_nearly_utf8 (const char *bytes, gsize max_faults)
{
  gsize n_faults = 0;

  while (n_faults <= max_faults && !g_utf8_validate (bytes, -1, &bytes))
    {
      n_faults++;
      bytes++;
    }
  return n_faults <= max_faults;
}

char *
ql_charset_convert (const char *bytes, const char *stated, gboolean is_sgf)
{
  const Census census = take_census ((const guchar *) bytes);
  const gsize max_faults = census.pairs / BYTES_PER_FAULT;
  char *text;

  if (is_nearly_utf8 (bytes, max_faults))
    return g_utf8_make_valid (bytes, -1);
  text = stated != NULL ? convert (bytes, stated, is_sgf, max_faults) : NULL;
  if (text == NULL)
    text = convert (bytes, guess_charset (&census), is_sgf, max_faults);
  if (text == NULL)
    text = convert (bytes, "ISO-8859-1", FALSE, 0);
  return text != NULL ? text : g_utf8_make_valid (bytes, -1);
}
