/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ql-commands.h"
#include "cli/ql-output.h"
#include "cli/ql-search-command.h"

static gboolean
parse_attack (const char *text, QlAttack *attack, GError **error)
{
  if (text == NULL || g_ascii_strcasecmp (text, "vct") == 0)
    *attack = QL_ATTACK_VCT;
  else if (g_ascii_strcasecmp (text, "vcf") == 0)
    *attack = QL_ATTACK_VCF;
  else
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("--kind takes vcf or vct, not “%s”"), text);
      return FALSE;
    }
  return TRUE;
}

static void
print_json (const QlSolution *solution, gint64 time_ms)
{
  static const char *const names[] = {
    [QL_FINDING_UNKNOWN] = "unknown",
    [QL_FINDING_NONE] = "none",
    [QL_FINDING_WIN] = "win",
  };
  static const char *const limits[] = {
    [QL_LIMIT_NONE] = NULL,
    [QL_LIMIT_DEPTH] = "depth",
    [QL_LIMIT_NODES] = "nodes",
    [QL_LIMIT_TIME] = "time",
  };
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());
  int n_moves;
  const QlPoint *moves = ql_solution_get_moves (solution, &n_moves);

  ql_json_add_text (json, "result", names[ql_solution_get_finding (solution)]);
  ql_json_add_text (json, "limit", limits[ql_solution_get_limit (solution)]);
  ql_json_add_points (json, "line", moves, n_moves);
  ql_json_add_int (json, "nodes", ql_solution_get_nodes (solution));
  ql_json_add_int (json, "time_ms", time_ms);
  ql_print_json (json_builder_end_object (json));
}

static void
print_for_person (const QlSolution *solution, QlAttack attack)
{
  const char *const unknown[] = {
    [QL_LIMIT_NONE] = _ ("Unknown: the solver stopped before it had a proof."),
    [QL_LIMIT_DEPTH] = _ ("Unknown: there is no such win within the depth. Try a higher --depth."),
    [QL_LIMIT_NODES] = _ ("Unknown: the nodes ran out before a proof. Try a higher --nodes."),
    [QL_LIMIT_TIME] = _ ("Unknown: the time ran out before a proof. Try a higher --time-ms."),
  };
  int n_moves;
  const QlPoint *moves = ql_solution_get_moves (solution, &n_moves);
  g_autofree char *line = ql_format_points (moves, n_moves);

  if (ql_solution_get_finding (solution) == QL_FINDING_WIN)
    ql_print (ngettext ("Wins in %d ply: %s", "Wins in %d plies: %s", n_moves), n_moves, line);
  else if (ql_solution_get_finding (solution) == QL_FINDING_UNKNOWN)
    ql_print ("%s", unknown[ql_solution_get_limit (solution)]);
  else if (attack == QL_ATTACK_VCF)
    ql_print ("%s", _ ("There is no win by continuous fours."));
  else
    ql_print ("%s", _ ("There is no win by continuous threats."));
}

gboolean
ql_command_solve (GStrv args, GError **error)
{
  g_autofree char *kind = NULL;
  const GOptionEntry own_flags[] = {
    { "kind", 0, 0, G_OPTION_ARG_STRING, &kind,
      N_ ("Attack with fours only, or with any threats (the default)"), "vcf|vct" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (QlSearchCommand) command = { 0 };
  g_autoptr (QlSolver) solver = NULL;
  g_autoptr (QlSolution) solution = NULL;
  QlAttack attack;
  gint64 start_us;

  if (!ql_search_command_parse (
          &command,
          N_ ("Prove a forced win for the side to move, or that there is none of that kind."),
          own_flags, args, error) ||
      !parse_attack (kind, &attack, error) || !ql_search_command_load (&command, error) ||
      (solver = ql_search_command_create_solver (&command, error)) == NULL)
    return FALSE;

  start_us = g_get_monotonic_time ();
  solution = ql_solver_solve (solver, command.position, attack, command.limits, NULL, error);
  if (solution == NULL)
    return FALSE;
  if (command.flags.json)
    print_json (solution, (g_get_monotonic_time () - start_us) / 1000);
  else
    print_for_person (solution, attack);
  return TRUE;
}
