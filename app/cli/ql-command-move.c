/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <unistd.h>

#include "cli/ql-answer.h"
#include "cli/ql-commands.h"
#include "cli/ql-flags.h"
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

static void
print_for_person (const QlResult *result)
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
            (int) ql_result_get_time_ms (result));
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

static void
print_json (const QlResult *result)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();

  add_line (json_builder_begin_object (json), result, 0);
  ql_json_add_int (json, "depth", ql_result_get_depth (result));
  ql_json_add_int (json, "nodes", ql_result_get_nodes (result));
  ql_json_add_int (json, "time_ms", ql_result_get_time_ms (result));

  json_builder_begin_array (json_builder_set_member_name (json, "lines"));
  for (int line = 0; line < ql_result_get_n_lines (result); line++)
    {
      add_line (json_builder_begin_object (json), result, line);
      json_builder_end_object (json);
    }
  ql_print_json (json_builder_end_object (json_builder_end_array (json)));
}

static void
print_progress (QlResult *result, gpointer user_data)
{
  g_autofree char *text = describe_line (result, 0);

  /* Translators: the best line so far follows. */
  ql_printerr (_ ("Depth %d. %s"), ql_result_get_depth (result), text);
}

static QlResult *
search (QlAnalyzer *analyzer, QlPosition *position, const QlPlayerSpec *player, GError **error)
{
  g_autoptr (QlLimits) limits = ql_player_spec_dup_limits (player);
  g_autoptr (GAsyncResult) answer = NULL;

  ql_analyzer_search_async (analyzer, position, limits,
                            isatty (STDERR_FILENO) ? print_progress : NULL, NULL, ql_answer_keep,
                            &answer);
  ql_answer_await (analyzer, &answer);
  return ql_analyzer_search_finish (analyzer, answer, error);
}

gboolean
ql_command_move (GStrv args, GError **error)
{
  static const QlUsage usage = {
    .operands = N_ ("[FILE]"),
    .summary = N_ ("Find the best move in a position. Ctrl-C gives the best one so far."),
    .max_operands = 1,
    .groups = QL_FLAGS_POSITION | QL_FLAGS_BOARD | QL_FLAGS_SEARCH,
  };
  g_auto (QlFlags) flags = { 0 };
  g_autoptr (QlPlayerSpec) player = NULL;
  g_autoptr (QlPosition) position = NULL;
  g_autoptr (QlRecord) record = NULL;
  g_autoptr (QlRoster) roster = NULL;
  g_autoptr (QlAnalyzer) analyzer = NULL;
  g_autoptr (QlResult) result = NULL;

  if (!ql_flags_parse (&flags, &usage, args, error) ||
      (player = ql_flags_read_player (&flags, error)) == NULL ||
      (record = ql_flags_read_record (&flags, &position, error)) == NULL)
    return FALSE;

  roster = ql_flags_create_roster ();
  analyzer = ql_analyzer_new (roster, player, ql_record_get_rule (record),
                              ql_record_get_size (record), error);
  if (analyzer == NULL || (result = search (analyzer, position, player, error)) == NULL)
    return FALSE;

  if (ql_result_get_warning (result) != NULL)
    ql_printerr ("%s", ql_result_get_warning (result));
  if (flags.json)
    print_json (result);
  else
    print_for_person (result);
  return TRUE;
}
