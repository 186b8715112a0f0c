/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ql-answer.h"
#include "cli/ql-commands.h"
#include "cli/ql-output.h"
#include "cli/ql-search-command.h"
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
  g_auto (QlSearchCommand) command = { 0 };
  g_autoptr (GAsyncResult) answer = NULL;
  g_autoptr (GArray) lines = NULL;

  if (!ql_search_command_parse (
          &command, N_ ("Find the move that leaves the game most even, as Swap2 calls for."), NULL,
          args, error) ||
      !ql_search_command_load_analyzer (&command, error))
    return FALSE;

  ql_even_moves_find_async (command.analyzer, command.position, command.limits, NULL,
                            ql_answer_keep, &answer);
  ql_answer_await (command.analyzer, &answer);
  lines = ql_even_moves_find_finish (command.analyzer, answer, error);
  if (lines == NULL)
    return FALSE;
  (command.flags.json ? print_json : print_for_person) (lines);
  return TRUE;
}
