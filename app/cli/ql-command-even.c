/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ql-answer.h"
#include "cli/ql-commands.h"
#include "cli/ql-flags.h"
#include "cli/ql-output.h"
#include "model/analysis/ql-even-moves.h"

static void
print_json (const GArray *lines)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());
  char move[QL_POINT_TEXT_SIZE];

  json_builder_begin_array (json_builder_set_member_name (json, "lines"));
  for (guint i = 0; i < lines->len; i++)
    {
      const QlScoredLine *line = &g_array_index (lines, QlScoredLine, i);

      ql_json_add_text (json_builder_begin_object (json), "move",
                        ql_point_format (line->moves[0], move));
      json_builder_add_double_value (json_builder_set_member_name (json, "chance"), line->chance);
      ql_json_add_points (json, "pv", line->moves, line->n_moves);
      json_builder_end_object (json);
    }
  ql_print_json (json_builder_end_object (json_builder_end_array (json)));
}

static void
print_for_person (const GArray *lines)
{
  char move[QL_POINT_TEXT_SIZE];

  ql_print ("%s", ql_point_format (g_array_index (lines, QlScoredLine, 0).moves[0], move));
  for (guint i = 0; i < lines->len; i++)
    {
      const QlScoredLine *line = &g_array_index (lines, QlScoredLine, i);
      g_autofree char *moves = ql_format_points (line->moves, line->n_moves);

      /* Translators: a line of moves follows. */
      ql_print (_ ("Winning chance %.0f%%: %s"), 100 * line->chance, moves);
    }
}

gboolean
ql_command_even (GStrv args, GError **error)
{
  static const QlUsage usage = {
    .operands = N_ ("[FILE]"),
    .summary = N_ ("Find the move that leaves the game most even, as Swap2 calls for."),
    .max_operands = 1,
    .groups = QL_FLAGS_POSITION | QL_FLAGS_BOARD | QL_FLAGS_SEARCH,
  };
  g_auto (QlFlags) flags = { 0 };
  g_autoptr (QlPlayerSpec) player = NULL;
  g_autoptr (QlPosition) position = NULL;
  g_autoptr (QlRecord) record = NULL;
  g_autoptr (QlRoster) roster = NULL;
  g_autoptr (QlAnalyzer) analyzer = NULL;
  g_autoptr (QlLimits) limits = NULL;
  g_autoptr (GAsyncResult) answer = NULL;
  g_autoptr (GArray) lines = NULL;

  if (!ql_flags_parse (&flags, &usage, args, error) ||
      (player = ql_flags_read_player (&flags, error)) == NULL ||
      (record = ql_flags_read_record (&flags, &position, error)) == NULL)
    return FALSE;

  roster = ql_flags_create_roster ();
  analyzer = ql_analyzer_new (roster, player, ql_record_get_rule (record),
                              ql_record_get_size (record), error);
  if (analyzer == NULL)
    return FALSE;
  limits = ql_player_spec_dup_limits (player);
  ql_even_moves_find_async (analyzer, position, limits, NULL, ql_answer_keep, &answer);
  ql_answer_await (analyzer, &answer);
  lines = ql_even_moves_find_finish (analyzer, answer, error);
  if (lines == NULL)
    return FALSE;
  (flags.json ? print_json : print_for_person) (lines);
  return TRUE;
}
