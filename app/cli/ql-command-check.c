/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/ql-commands.h"
#include "cli/ql-flags.h"
#include "cli/ql-output.h"
#include "model/base/ql-parse.h"
#include "model/checks/ql-conformance.h"

#define MAX_SLACK_MS 600000

static void
add_check (JsonBuilder *json, const QlConformanceCheck *check, const GError *failure)
{
  json_builder_begin_object (json);
  ql_json_add_text (json, "id", check->id);
  ql_json_add_text (json, "description", _ (check->description));
  ql_json_add_boolean (json, "passed", failure == NULL);
  ql_json_add_text (json, "reason", failure != NULL ? failure->message : NULL);
  json_builder_end_object (json);
}

static void
print_check (const QlConformanceCheck *check, const GError *failure)
{
  if (failure == NULL)
    /* Translators: %s says what an engine was checked for. */
    ql_print (_ ("Passed: %s"), _ (check->description));
  else
    {
      /* Translators: %s says what an engine was checked for. */
      ql_print (_ ("FAILED: %s"), _ (check->description));
      ql_print ("  %s", failure->message);
    }
  /* If the engine crashes in the next check, this shows how far it got. */
  fflush (stdout);
}

static gboolean
run_checks (const QlCandidate *candidate, gboolean as_json, GError **error)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());
  gsize n_checks;
  const QlConformanceCheck *checks = ql_conformance_list_checks (&n_checks);
  guint n_failed = 0;

  ql_json_add_text (json, "engine", ql_engine_info_get_id (candidate->info));
  json_builder_begin_array (json_builder_set_member_name (json, "checks"));
  for (gsize i = 0; i < n_checks; i++)
    {
      g_autoptr (GError) failure = NULL;

      n_failed += !checks[i].run (candidate, &failure);
      if (as_json)
        add_check (json, &checks[i], failure);
      else
        print_check (&checks[i], failure);
    }
  ql_json_add_boolean (json_builder_end_array (json), "passed", n_failed == 0);
  if (as_json)
    ql_print_json (json_builder_end_object (json));

  if (n_failed > 0)
    g_set_error (error, QL_ERROR, QL_ERROR_FAILED,
                 /* Translators: %s is an engine's name. */
                 ngettext ("%s failed %u check", "%s failed %u checks", n_failed),
                 ql_engine_info_get_name (candidate->info), n_failed);
  return n_failed == 0;
}

gboolean
ql_command_check (GStrv args, GError **error)
{
  g_autofree char *slack = NULL;
  const GOptionEntry own_flags[] = {
    { "slack-ms", 0, 0, G_OPTION_ARG_FILENAME, &slack,
      N_ ("Allow N milliseconds over each time limit (default: 0)"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  const QlUsage usage = {
    .operands = N_ ("ENGINE"),
    .summary = N_ ("Check that an engine does all that the plugin API asks of it."),
    .min_operands = 1,
    .max_operands = 1,
    .own_flags = own_flags,
  };
  g_autoptr (QlRegistry) registry = NULL;
  g_autoptr (QlEngine) engine = NULL;
  g_auto (QlFlags) flags = { 0 };
  gint64 slack_ms = 0;
  QlEngineInfo *info;

  if (!ql_flags_parse (&flags, &usage, args, error))
    return FALSE;
  if (slack != NULL && !ql_parse_signed ("slack-ms", slack, 0, MAX_SLACK_MS, &slack_ms, error))
    return ql_flags_blame_usage (error);

  /* An engine that cannot start gets one error, where every check would repeat it. */
  registry = ql_registry_new (NULL);
  info = ql_registry_lookup (registry, flags.operands[0], error);
  engine = info != NULL ? ql_engine_info_create (info, error) : NULL;
  if (engine == NULL)
    return FALSE;
  g_clear_object (&engine);

  return run_checks (&(QlCandidate){ info, slack_ms }, flags.json, error);
}
