/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ql-commands.h"
#include "cli/ql-output.h"
#include "cli/ql-search-command.h"
#include "model/coach/ql-tool-text.h"

/* A list that is longer than this, and than the other two together, is not worth reading. */
#define MAX_LISTED 30

static int
list_kind (const GArray *defences, QlDefenceKind kind, QlPoint moves[QL_MAX_MOVES])
{
  int n = 0;

  for (guint i = 0; i < defences->len; i++)
    if (g_array_index (defences, QlDefence, i).kind == kind)
      moves[n++] = g_array_index (defences, QlDefence, i).move;
  return n;
}

static void
print_json (const GArray *defences)
{
  static const char *const names[] = {
    [QL_DEFENCE_WINS] = "wins",
    [QL_DEFENCE_LOSES] = "loses",
    [QL_DEFENCE_HOLDS] = "holds",
  };
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());
  QlPoint moves[QL_MAX_MOVES];

  for (QlDefenceKind kind = 0; kind < QL_N_DEFENCE_KINDS; kind++)
    ql_json_add_points (json, names[kind], moves, list_kind (defences, kind, moves));
  ql_print_json (json_builder_end_object (json));
}

static void
print_kind (QlDefenceKind kind, const char *moves)
{
  g_autofree char *text = ql_tool_text_label_defences (kind, moves);

  ql_print ("%s", text);
}

static void
print_for_person (const GArray *defences)
{
  QlDefenceKind rest = QL_N_DEFENCE_KINDS;
  QlPoint moves[QL_MAX_MOVES];
  guint n_rest = 0;

  for (QlDefenceKind kind = 0; kind < QL_N_DEFENCE_KINDS; kind++)
    {
      const guint n_moves = list_kind (defences, kind, moves);
      g_autofree char *text = ql_format_points (moves, n_moves);

      if (n_moves > MAX_LISTED && 2 * n_moves > defences->len)
        {
          rest = kind;
          n_rest = n_moves;
        }
      else if (n_moves > 0)
        print_kind (kind, text);
    }
  if (n_rest > 0)
    print_kind (rest, n_rest < defences->len ? _ ("every other move") : _ ("every move"));
}

gboolean
ql_command_defences (GStrv args, GError **error)
{
  g_auto (QlSearchCommand) command = { 0 };
  g_autoptr (QlSolver) solver = NULL;
  g_autoptr (GArray) defences = NULL;

  if (!ql_search_command_parse (
          &command, N_ ("Sort the legal moves into proved wins, proved losses and the rest."), NULL,
          args, error) ||
      !ql_search_command_load (&command, error) ||
      (solver = ql_search_command_create_solver (&command, error)) == NULL)
    return FALSE;

  defences = ql_defences_sort (solver, command.position, command.limits, NULL, error);
  if (defences == NULL)
    return FALSE;
  (command.flags.json ? print_json : print_for_person) (defences);
  return TRUE;
}
