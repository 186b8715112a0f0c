/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/text/ql-isolate.h"

#define LEFT_TO_RIGHT_MARK 0x200e
#define FIRST_STRONG_ISOLATE 0x2068
#define POP_DIRECTIONAL_ISOLATE 0x2069

/* Direction marks, and the blocks that Unicode keeps for scripts written from right to left. */
static gboolean
can_change_direction (gunichar c)
{
  return g_unichar_type (c) == G_UNICODE_FORMAT || (c >= 0x0590 && c <= 0x08ff) ||
         (c >= 0xfb1d && c <= 0xfdff) || (c >= 0xfe70 && c <= 0xfeff) ||
         (c >= 0x10800 && c <= 0x10fff) || (c >= 0x1e800 && c <= 0x1efff);
}

char *
ql_isolate_text (const char *text)
{
  GString *isolated = g_string_new (NULL);
  gboolean needs_isolation = FALSE;
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      const gunichar c = g_utf8_get_char (p);

      /* An isolate or a paragraph separator within the text could end ours early. */
      if ((c >= 0x2066 && c <= 0x2069) || c == 0x2029)
        continue;
      needs_isolation |= can_change_direction (c);
      g_string_append_unichar (isolated, c);
    }
  if (needs_isolation)
    {
      g_string_prepend_unichar (isolated, FIRST_STRONG_ISOLATE);
      /* Pango takes the direction of a line from its first letter, even within an isolate. */
      g_string_prepend_unichar (isolated, LEFT_TO_RIGHT_MARK);
      g_string_append_unichar (isolated, POP_DIRECTIONAL_ISOLATE);
    }
  return g_string_free (isolated, FALSE);
}
