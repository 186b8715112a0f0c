/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ql-search-report.h"

#include <glib/gi18n.h>

#include "cli/ql-output.h"

static char *
describe_line (const QlResult *result, int line)
{
  const int mate = ql_result_get_mate (result, line);
  int n_moves;
  const QlPoint *moves = ql_result_get_moves (result, line, &n_moves);
  g_autofree char *text = ql_format_points (moves, n_moves);

  /* Translators: a ply is one move of either player. The moves follow. */
  if (mate > 0)
    return g_strdup_printf (ngettext ("Wins in %d ply: %s", "Wins in %d plies: %s", mate), mate,
                            text);
  if (mate < 0)
    return g_strdup_printf (ngettext ("Loses in %d ply: %s", "Loses in %d plies: %s", -mate), -mate,
                            text);
  return g_strdup_printf (_ ("Score %+d, winning chance %.0f%%: %s"),
                          ql_result_get_score (result, line),
                          100 * ql_result_get_chance (result, line), text);
}

void
ql_search_report_print (const QlResult *result, gint64 time_ms)
{
  g_autofree char *nodes = g_strdup_printf ("%" G_GINT64_FORMAT, ql_result_get_nodes (result));
  char move[QL_POINT_TEXT_SIZE];

  ql_print ("%s", ql_point_format (ql_result_get_move (result), move));
  for (int line = 0; line < ql_result_get_n_lines (result); line++)
    {
      g_autofree char *text = describe_line (result, line);

      ql_print ("%s", text);
    }
  ql_print (_ ("Depth: %d. Nodes: %s. Time: %d ms"), ql_result_get_depth (result), nodes,
            (int) time_ms);
}

static void
add_line (JsonBuilder *json, const QlResult *result, int line)
{
  int n_moves;
  const QlPoint *moves = ql_result_get_moves (result, line, &n_moves);
  char move[QL_POINT_TEXT_SIZE];

  ql_json_add_text (json, "move", ql_point_format (moves[0], move));
  ql_json_add_int (json, "score", ql_result_get_score (result, line));
  if (ql_result_get_mate (result, line) != 0)
    ql_json_add_int (json, "mate", ql_result_get_mate (result, line));
  else
    ql_json_add_text (json, "mate", NULL);
  json_builder_add_double_value (json_builder_set_member_name (json, "chance"),
                                 ql_result_get_chance (result, line));
  ql_json_add_points (json, "pv", moves, n_moves);
}

void
ql_search_report_add_json (JsonBuilder *json, const QlResult *result, gint64 time_ms)
{
  add_line (json, result, 0);
  ql_json_add_int (json, "depth", ql_result_get_depth (result));
  ql_json_add_int (json, "nodes", ql_result_get_nodes (result));
  ql_json_add_int (json, "time_ms", time_ms);

  json_builder_begin_array (json_builder_set_member_name (json, "lines"));
  for (int line = 0; line < ql_result_get_n_lines (result); line++)
    {
      add_line (json_builder_begin_object (json), result, line);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
}

void
ql_search_report_print_progress (QlResult *result, gpointer user_data)
{
  g_autofree char *text = describe_line (result, 0);

  /* Translators: the best line so far follows. */
  ql_printerr (_ ("Depth %d. %s"), ql_result_get_depth (result), text);
}
