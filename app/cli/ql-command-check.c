/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ql-commands.h"
#include "cli/ql-flags.h"
#include "cli/ql-output.h"
#include "model/base/ql-labels.h"
#include "model/base/ql-parse.h"
#include "model/checks/ql-conformance-process.h"

#define MAX_SLACK_MS 600000
/* Far beyond any search of the checks, so that only an engine that is stuck reaches it. */
#define PATIENCE_MS 30000

typedef struct
{
  QlCandidate candidate;
  const char *only; /* the one check to run, in this process; or NULL */
  gboolean as_json;
  GPtrArray *notes; /* of the present check */
} Request;

static void
keep_note (QlCheckEvent event, const char *text, gpointer notes)
{
  if (event == QL_CHECK_EVENT_NOTE)
    g_ptr_array_add (notes, g_strdup (text));
}

static gboolean
run (const Request *request, QlCheckFunc check, GError **error)
{
  const QlCandidate *candidate = &request->candidate;

  g_ptr_array_set_size (request->notes, 0);
  if (request->only != NULL)
    return check (candidate, error);
  return ql_conformance_process_run (check, candidate, PATIENCE_MS + 2 * candidate->slack_ms,
                                     error);
}

static void
add_texts (JsonBuilder *json, const char *name, const GPtrArray *texts)
{
  json_builder_begin_array (json_builder_set_member_name (json, name));
  for (guint i = 0; i < texts->len; i++)
    json_builder_add_string_value (json, texts->pdata[i]);
  json_builder_end_array (json);
}

static void
add_check (JsonBuilder *json,
           const QlConformanceCheck *check,
           const GPtrArray *notes,
           const GError *failure)
{
  json_builder_begin_object (json);
  ql_json_add_text (json, "id", check->id);
  ql_json_add_text (json, "description", _ (check->description));
  add_texts (json, "notes", notes);
  ql_json_add_boolean (json, "passed", failure == NULL);
  ql_json_add_text (json, "reason", failure != NULL ? failure->message : NULL);
  json_builder_end_object (json);
}

static void
print_check (const QlConformanceCheck *check, const GPtrArray *notes, const GError *failure)
{
  if (failure == NULL)
    /* Translators: %s says what an engine was checked for. */
    ql_print (_ ("Passed: %s"), _ (check->description));
  else
    {
      g_autofree char *name = g_strdup_printf ("%s (%s)", _ (check->description), check->id);

      /* Translators: %s says what an engine was checked for. */
      ql_print (_ ("FAILED: %s"), name);
      ql_print ("  %s", failure->message);
    }
  for (guint i = 0; i < notes->len; i++)
    {
      /* Translators: %s is a remark on an engine that has not failed by it. */
      g_autofree char *note = g_strdup_printf (_ ("Note: %s"), (const char *) notes->pdata[i]);

      ql_print ("  %s", note);
    }
}

/* Reports the checks, and counts those that fail. */
static guint
run_checks (const Request *request, QlEngineInfo *info)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());
  g_autoptr (GPtrArray) skipped = g_ptr_array_new ();
  gsize n_checks;
  const QlConformanceCheck *checks = ql_conformance_list_checks (&n_checks);
  guint n_failed = 0;

  ql_json_add_text (json, "engine", ql_engine_info_get_id (info));
  json_builder_begin_array (json_builder_set_member_name (json, "checks"));
  for (const QlConformanceCheck *check = checks; check < checks + n_checks; check++)
    {
      g_autoptr (GError) failure = NULL;

      if (request->only != NULL && !g_str_equal (request->only, check->id))
        continue;
      if (request->only == NULL && check->is_for_plugins_only &&
          ql_engine_info_runs_programs (info))
        {
          g_ptr_array_add (skipped, (gpointer) check->id);
          if (!request->as_json)
            /* Translators: %s says what an engine would have been checked for. */
            ql_print (_ ("Not required of a program: %s"), _ (check->description));
          continue;
        }
      n_failed += !run (request, check->run, &failure);
      if (request->as_json)
        add_check (json, check, request->notes, failure);
      else
        print_check (check, request->notes, failure);
    }
  add_texts (json_builder_end_array (json), "skipped", skipped);
  ql_json_add_boolean (json, "passed", n_failed == 0);
  if (request->as_json)
    ql_print_json (json_builder_end_object (json));
  return n_failed;
}

static gboolean
check_start (const QlCandidate *candidate, GError **error)
{
  g_autoptr (QlConformanceRun) instance = ql_conformance_run_new (candidate, error);

  return instance != NULL;
}

static gboolean
check_engine (const Request *request, GError **error)
{
  QlEngineInfo *info =
      ql_registry_lookup (ql_roster_get_registry (request->candidate.roster),
                          ql_player_spec_get_engine_id (request->candidate.player), error);
  g_autofree char *name = info != NULL ? ql_isolate_text (ql_engine_info_get_name (info)) : NULL;
  g_autoptr (GError) failure = NULL;
  guint n_failed;

  if (info == NULL)
    return FALSE;
  /* An engine that cannot start gets one error, where every check would repeat it. */
  if (!run (request, check_start, &failure))
    {
      /* Translators: an engine's name, and the reason. */
      g_set_error (error, QL_ERROR, QL_ERROR_FAILED,
                   _ ("%s could not be started for the checks: %s"), name, failure->message);
      return FALSE;
    }

  n_failed = run_checks (request, info);
  if (n_failed > 0)
    g_set_error (error, QL_ERROR, QL_ERROR_FAILED,
                 /* Translators: %s is an engine's name. */
                 ngettext ("%s failed %u check", "%s failed %u checks", n_failed), name, n_failed);
  return n_failed == 0;
}

static gboolean
verify_check_id (const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);
  gsize n_checks;
  const QlConformanceCheck *checks = ql_conformance_list_checks (&n_checks);

  for (gsize i = 0; i < n_checks; i++)
    {
      if (g_str_equal (id, checks[i].id))
        return TRUE;
      g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", checks[i].id);
    }
  /* Translators: “--only” is typed on the command line; %s is a list of names. */
  g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("--only takes one of these: %s"), ids->str);
  return FALSE;
}

/* Unless it names a seed the player has 0, so that one run of the checks is like the next. */
static QlPlayerSpec *
read_player (const char *text, GError **error)
{
  g_autoptr (QlPlayerSpec) base = ql_player_spec_new_engine ("", 0);

  ql_player_spec_set_limit (base, "seed", "0", NULL);
  return ql_player_spec_parse (text, base, error);
}

gboolean
ql_command_check (GStrv args, GError **error)
{
  g_autofree char *slack = NULL;
  g_autofree char *only = NULL;
  const GOptionEntry own_flags[] = {
    { "slack-ms", 0, 0, G_OPTION_ARG_FILENAME, &slack,
      N_ ("Allow N milliseconds over each time limit (default: 0)"), "N" },
    { "only", 0, 0, G_OPTION_ARG_FILENAME, &only,
      N_ ("Run only the check ID, and in this process, as a debugger needs"), "ID" },
    G_OPTION_ENTRY_NULL,
  };
  const QlUsage usage = {
    .operands = N_ ("ENGINE"),
    .summary = N_ ("Check that an engine does all that the plugin API asks of it."),
    .min_operands = 1,
    .max_operands = 1,
    .own_flags = own_flags,
  };
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (QlPlayerSpec) player = NULL;
  g_autoptr (QlRoster) roster = NULL;
  g_auto (QlFlags) flags = { 0 };
  gint64 slack_ms = 0;

  if (!ql_flags_parse (&flags, &usage, args, error))
    return FALSE;
  if ((slack != NULL && !ql_parse_signed ("slack-ms", slack, 0, MAX_SLACK_MS, &slack_ms, error)) ||
      (only != NULL && !verify_check_id (only, error)) ||
      (player = read_player (flags.operands[0], error)) == NULL)
    return ql_flags_blame_usage (error);
  if (ql_player_spec_is_human (player))
    return ql_flags_refuse (error, _ ("Only an engine can be checked"));

  roster = ql_flags_create_roster ();
  return check_engine (
      &(Request){ { roster, player, slack_ms, keep_note, notes }, only, flags.json, notes }, error);
}
