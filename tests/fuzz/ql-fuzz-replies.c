/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the external plugin makes of the lines that a program prints. */

#include "config.h"

#include "ql-fuzz.h"
#include "ql-reply.h"

void
ql_fuzz_replies (const char *bytes, gsize length)
{
  g_autofree char *text = g_utf8_make_valid (length > 0 ? bytes : "", length);
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);

  for (int i = 0; lines[i] != NULL; i++)
    {
      const QlReply reply = ql_reply_parse (g_strstrip (lines[i]));

      g_assert_cmpint (reply.kind, !=, QL_REPLY_NONE);
      g_assert_true (reply.kind != QL_REPLY_MOVE || strchr (lines[i], ',') != NULL);
    }
}
