/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/text/ql-charset.h"

#include <errno.h>
#include <uchardet.h>

#define REPLACEMENT "\xef\xbf\xbd"
#define DEFAULT_CHARSET "CP1252"

/* The detector will not judge by a few characters, and two names may be all the text of a game. So
 * a short file is shown to it again and again, up to this length. */
#define MIN_SAMPLE_BYTES 4096

/* Game files come from Windows, whose code pages extend the standard sets. In iconv's plain
 * Shift-JIS there is not even a backslash, and the detector takes some short texts for a Mac's. */
static const char *
find_code_page (const char *charset)
{
  static const char *const code_pages[][2] = {
    { "^(gb|cp936|euc-?cn)", "GB18030" },
    { "^(big-?5|cp950)", "CP950" },
    { "^(shift.?jis|sjis|cp932|windows-31j)", "CP932" },
    { "^mac-cyrillic", "CP1251" },
    { "^mac-centraleurope", "CP1252" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (code_pages); i++)
    if (g_regex_match_simple (code_pages[i][0], charset, G_REGEX_CASELESS, 0))
      return code_pages[i][1];
  return charset;
}

/* The code page for @charset, or NULL unless iconv knows it and it extends ASCII. */
static char *
dup_if_usable (const char *charset)
{
  const char *code_page = find_code_page (charset);
  g_autofree char *ascii = g_convert ("CA[]", -1, "UTF-8", code_page, NULL, NULL, NULL);

  return *charset != '\0' && g_strcmp0 (ascii, "CA[]") == 0 ? g_strdup (code_page) : NULL;
}

static char *
detect (const char *bytes)
{
  const gsize length = strlen (bytes);
  uchardet_t detector = uchardet_new ();
  char *charset;

  for (gsize shown = 0; length > 0 && shown < MIN_SAMPLE_BYTES; shown += length)
    uchardet_handle_data (detector, bytes, length);
  uchardet_data_end (detector);
  charset = dup_if_usable (uchardet_get_charset (detector));
  uchardet_delete (detector);
  return charset != NULL ? charset : g_strdup (DEFAULT_CHARSET);
}

char *
ql_charset_choose (const char *bytes, const char *stated)
{
  char *charset = stated != NULL ? dup_if_usable (stated) : NULL;

  return charset != NULL ? charset : detect (bytes);
}

/* g_convert() would fail the whole file for one character, and programs do cut comments short in
 * the middle of one. */
char *
ql_charset_convert (const char *bytes, const char *charset)
{
  GIConv converter = g_iconv_open ("UTF-8", charset);
  g_autoptr (GString) text = g_string_new (NULL);
  char *in = (char *) bytes;
  gsize n_in = strlen (bytes);

  while (n_in > 0)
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
          in++;
          n_in--;
        }
    }
  g_iconv_close (converter);
  return g_utf8_make_valid (text->str, text->len);
}

char *
ql_charset_decode (const char *bytes)
{
  g_autofree char *charset = g_utf8_validate (bytes, -1, NULL) ? NULL : detect (bytes);

  return charset != NULL ? ql_charset_convert (bytes, charset) : g_strdup (bytes);
}
