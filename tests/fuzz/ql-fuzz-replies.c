/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the external plugin makes of the lines that a program prints. */

#include "config.h"

#include "external/ql-reply.h"
#include "external/ql-search-info.h"
#include "ql-fuzz.h"

static void
check_result (const QlSearchInfo *search_info, QlPoint move)
{
  g_autoptr (QlResult) result = ql_search_info_to_result (search_info, move);

  g_assert_true (move == QL_POINT_NONE || ql_result_get_move (result) == move);
  for (int line = 0; result != NULL && line < ql_result_get_n_lines (result); line++)
    {
      int n_moves;
      const QlPoint *moves = ql_result_get_moves (result, line, &n_moves);

      g_assert_cmpfloat (ABS (ql_result_get_chance (result, line) - 0.5), <=, 0.5);
      g_assert_true (line == 0 || moves[0] != ql_result_get_move (result));
      for (int i = 0; i < n_moves; i++)
        g_assert_cmpint (MAX (ql_point_column (moves[i]), ql_point_row (moves[i])), <,
                         search_info->size);
    }
}

void
ql_fuzz_replies (const char *bytes, gsize length)
{
  g_autofree char *text = g_utf8_make_valid (length > 0 ? bytes : "", length);
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);
  QlSearchInfo search_info = { 15 };

  for (int i = 0; lines[i] != NULL; i++)
    {
      const QlReply reply = ql_reply_parse (g_strstrip (lines[i]));
      g_autofree char *name = ql_reply_dup_field (lines[i], "name");

      g_assert_cmpint (reply.kind, !=, QL_REPLY_NONE);
      g_assert_true (reply.kind != QL_REPLY_MOVE || strchr (lines[i], ',') != NULL);
      g_assert_true (g_utf8_validate (name, -1, NULL));
      if (ql_search_info_parse_line (&search_info, lines[i]))
        check_result (&search_info, QL_POINT_NONE);
    }
  check_result (&search_info, ql_point (7, 7));
}
