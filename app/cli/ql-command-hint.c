/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ql-answer.h"
#include "cli/ql-commands.h"
#include "cli/ql-output.h"
#include "cli/ql-search-command.h"
#include "model/base/ql-labels.h"
#include "model/coach/ql-hint-steps.h"

/* The first and the last step. A terminal has no board to light an area on. */
static char *
describe (const QlHint *hint)
{
  g_autofree char *move = ql_hint_steps_describe (hint, QL_HINT_STEP_MOVE);
  char *text = ql_hint_steps_describe (hint, QL_HINT_STEP_IDEA);

  ql_label_add_sentence (&text, move);
  return text;
}

static void
print_json (const QlHint *hint)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());
  g_autofree char *text = describe (hint);
  char point[QL_POINT_TEXT_SIZE];

  ql_json_add_text (json, "move", ql_point_format (hint->explanation.move, point));
  ql_json_add_text (json, "state", ql_hint_state_to_string (hint->state));
  ql_json_add_text (json, "text", text);
  ql_json_add_points (json, "threat", hint->threat.moves, hint->threat.n_moves);
  if (hint->safe_ply >= 0)
    ql_json_add_int (json, "losing_move", hint->safe_ply + 1);
  else
    ql_json_add_text (json, "losing_move", NULL);
  ql_print_json (json_builder_end_object (json));
}

static void
print_for_person (const QlHint *hint)
{
  g_autofree char *text = describe (hint);
  g_autofree char *threat = ql_format_points (hint->threat.moves, hint->threat.n_moves);

  ql_print ("%s", text);
  if (hint->threat.n_moves > 0)
    ql_print (_ ("Threat: %s"), threat);
  if (hint->safe_ply >= 0)
    ql_print (_ ("The game was not yet lost before move %d"), hint->safe_ply + 1);
}

gboolean
ql_command_hint (GStrv args, GError **error)
{
  g_auto (QlSearchCommand) command = { 0 };
  g_autoptr (QlGameState) game = NULL;
  g_autoptr (GAsyncResult) answer = NULL;
  const QlHint *hint;

  if (!ql_search_command_parse (
          &command, N_ ("Say how a position stands, what is threatened, and what to play."), NULL,
          args, error) ||
      !ql_search_command_load (&command, error))
    return FALSE;

  command.analyzer = ql_analyzer_new_with_solver (command.roster, command.player,
                                                  ql_record_get_rule (command.record),
                                                  ql_record_get_size (command.record), error);
  if (command.analyzer == NULL)
    return FALSE;
  game = ql_game_state_new (g_steal_pointer (&command.record));
  ql_hint_complete_limits (command.limits);
  ql_hint_find_async (command.analyzer, command.position, game, ql_game_state_get_n_moves (game),
                      command.limits, NULL, ql_answer_keep, &answer);
  ql_answer_await (command.analyzer, &answer);
  hint = ql_hint_find_finish (command.analyzer, answer, error);
  if (hint != NULL)
    (command.flags.json ? print_json : print_for_person) (hint);
  return hint != NULL;
}
