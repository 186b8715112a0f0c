/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <unistd.h>

#include "cli/ql-answer.h"
#include "cli/ql-commands.h"
#include "cli/ql-flags.h"
#include "cli/ql-output.h"
#include "model/analysis/ql-move-filter.h"
#include "model/base/ql-labels.h"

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

/* Each of @left_out and @only is a list of points, or NULL. */
static gboolean
read_filter (QlMoveFilter *filter,
             const char *left_out,
             const char *only,
             const QlPosition *position,
             GError **error)
{
  const char *text = only != NULL ? only : left_out;
  g_auto (GStrv) words = g_strsplit_set (text != NULL ? text : "", " ,\t\n", -1);

  if (left_out != NULL && only != NULL)
    return ql_flags_refuse (error, _ ("Give either --exclude or --only"));
  filter->keeps = only != NULL;
  for (int i = 0; words[i] != NULL; i++)
    {
      g_autoptr (QlPosition) next = NULL;
      const char *end = words[i];
      const QlPoint move = ql_point_parse (words[i], &end);

      if (*words[i] == '\0')
        continue;
      if (move < 0 || *end != '\0')
        {
          g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("“%s” is not a point"), words[i]);
          return FALSE;
        }
      if ((next = ql_position_play (position, move, error)) == NULL ||
          !ql_label_refuse_foul (position, move, error))
        return FALSE;
      /* A move may be named twice. */
      if (filter->n_points == 0 || ql_move_filter_allows (filter, position, move) != filter->keeps)
        ql_move_filter_toggle (filter, position, move);
    }
  return only == NULL || filter->n_points > 0 ||
         ql_flags_refuse (error, _ ("--only needs at least one point"));
}

static QlResult *
search (QlAnalyzer *analyzer,
        QlPosition *position,
        const QlPlayerSpec *player,
        const QlMoveFilter *filter,
        GError **error)
{
  g_autoptr (QlLimits) limits = ql_player_spec_dup_limits (player);
  g_autoptr (GAsyncResult) answer = NULL;
  g_autoptr (QlResult) result = NULL;

  /* With one line and no filter, the seed chooses among mirror images. */
  if (filter->n_points > 0 || ql_limits_get_lines (limits) > 1)
    {
      ql_move_filter_apply (filter, position, limits);
      ql_limits_set_book (limits, filter->n_points == 0);
    }
  ql_analyzer_search_async (analyzer, position, limits,
                            isatty (STDERR_FILENO) ? print_progress : NULL, NULL, ql_answer_keep,
                            &answer);
  ql_answer_await (analyzer, &answer);
  result = ql_analyzer_search_finish (analyzer, answer, error);
  if (result == NULL || ql_move_filter_allows (filter, position, ql_result_get_move (result)))
    return g_steal_pointer (&result);
  g_set_error_literal (error, QL_ERROR, QL_ERROR_UNSUPPORTED,
                       _ ("The engine answers only with moves that are left out"));
  return NULL;
}

gboolean
ql_command_move (GStrv args, GError **error)
{
  g_autofree char *left_out = NULL;
  g_autofree char *only = NULL;
  const GOptionEntry own_flags[] = {
    { "exclude", 0, 0, G_OPTION_ARG_FILENAME, &left_out,
      N_ ("Leave these moves out, such as “g8 j7”"), N_ ("TEXT") },
    { "only", 0, 0, G_OPTION_ARG_FILENAME, &only,
      N_ ("Search only these moves, and give a line for each"), N_ ("TEXT") },
    G_OPTION_ENTRY_NULL,
  };
  const QlUsage usage = {
    .operands = N_ ("[FILE]"),
    .summary = N_ ("Find the best move in a position. Ctrl-C gives the best one so far."),
    .max_operands = 1,
    .groups = QL_FLAGS_POSITION | QL_FLAGS_BOARD | QL_FLAGS_SEARCH,
    .own_flags = own_flags,
  };
  QlMoveFilter filter = { 0 };
  g_auto (QlFlags) flags = { 0 };
  g_autoptr (QlPlayerSpec) player = NULL;
  g_autoptr (QlPosition) position = NULL;
  g_autoptr (QlRecord) record = NULL;
  g_autoptr (QlRoster) roster = NULL;
  g_autoptr (QlAnalyzer) analyzer = NULL;
  g_autoptr (QlResult) result = NULL;

  if (!ql_flags_parse (&flags, &usage, args, error) ||
      (player = ql_flags_read_player (&flags, error)) == NULL ||
      (record = ql_flags_read_record (&flags, &position, error)) == NULL ||
      !read_filter (&filter, left_out, only, position, error))
    return FALSE;

  roster = ql_flags_create_roster ();
  analyzer = ql_analyzer_new (roster, player, ql_record_get_rule (record),
                              ql_record_get_size (record), error);
  if (analyzer == NULL || (result = search (analyzer, position, player, &filter, error)) == NULL)
    return FALSE;

  if (ql_result_get_warning (result) != NULL)
    ql_printerr ("%s", ql_result_get_warning (result));
  if (flags.json)
    print_json (result);
  else
    print_for_person (result);
  return TRUE;
}
