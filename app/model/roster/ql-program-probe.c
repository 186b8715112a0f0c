/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/roster/ql-program-probe.h"

#include <glib/gi18n.h>

#include "model/roster/ql-program-folder.h"
#include "records/formats/ql-move-list.h"
#include "records/tree/ql-line.h"

/* The move is forced and the depth low, so most programs answer at once; the time is there for a
 * slow start. */
#define MOVES "h8 g8 i8 g9 j8 g7 k8"
#define MOVE_TIME_MS 4000
#define DEPTH 3

typedef struct
{
  QlProgramProbe result;
  QlEngine *engine;

  /* For a new program. */
  QlEngineInfo *runner;
  GFile *file;
  QlTranscript *transcript;
  char *path;
  char *name;
  char *description;
} ProbeJob;

static void
free_job (gpointer data)
{
  ProbeJob *job = data;

  g_free (job->result.id);
  g_clear_object (&job->engine);
  g_clear_object (&job->runner);
  g_clear_object (&job->file);
  g_clear_object (&job->transcript);
  g_free (job->path);
  g_free (job->name);
  g_free (job->description);
  g_free (job);
}

static gboolean
ask_for_move (ProbeJob *job, const QlOverrides *game, GCancellable *cancellable, GError **error)
{
  g_autoptr (QlRecord) record = ql_move_list_parse (MOVES, game, NULL);
  g_autoptr (QlPosition) position = ql_line_replay (record, QL_LINE_END, NULL);
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlResult) result = NULL;

  ql_limits_set_move_time_ms (limits, MOVE_TIME_MS);
  ql_limits_set_depth (limits, DEPTH);
  result = ql_engine_search (job->engine, position, limits, NULL, NULL, cancellable, error);
  if (result == NULL)
    return FALSE;
  job->result.move = ql_result_get_move (result);
  job->result.time_ms = ql_result_get_time_ms (result);
  return TRUE;
}

/* A program may play only one size or rule, and says so with a refusal. */
static gboolean
try_games (ProbeJob *job, GCancellable *cancellable, GError **error)
{
  static const QlOverrides games[] = {
    { TRUE, QL_RULE_FREESTYLE, QL_DEFAULT_SIZE },
    { TRUE, QL_RULE_FREESTYLE, QL_GOMOCUP_SIZE },
    { TRUE, QL_RULE_RENJU, QL_DEFAULT_SIZE },
    { TRUE, QL_RULE_STANDARD, QL_DEFAULT_SIZE },
  };
  g_autoptr (GError) first = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      if (ask_for_move (job, &games[i], cancellable, i == 0 ? &first : NULL))
        return TRUE;
      if (!g_error_matches (first, QL_ERROR, QL_ERROR_PROTOCOL) ||
          strstr (first->message, "ERROR") == NULL)
        break;
    }
  g_propagate_error (error, g_steal_pointer (&first));
  return FALSE;
}

/* Empty if the plugin has no such property. */
static char *
dup_string_property (QlEngine *engine, const char *name)
{
  const GParamSpec *property = g_object_class_find_property (G_OBJECT_GET_CLASS (engine), name);
  char *text = NULL;

  if (property != NULL && property->value_type == G_TYPE_STRING)
    g_object_get (engine, name, &text, NULL);
  return text != NULL ? text : g_strdup ("");
}

static void
read_name (ProbeJob *job)
{
  g_autofree char *file = g_filename_display_basename (job->path);
  g_autofree char *version = dup_string_property (job->engine, "program-version");
  g_autofree char *author = dup_string_property (job->engine, "program-author");

  job->name = dup_string_property (job->engine, "program-name");
  if (*job->name == '\0')
    {
      g_free (job->name);
      job->name =
          g_strdup (g_str_has_prefix (file, "pbrain-") && file[7] != '\0' ? file + 7 : file);
    }

  /* After their version, some programs say how they were compiled. */
  version[strcspn (version, "(")] = '\0';
  job->description = g_strjoin (*g_strchomp (version) != '\0' && *author != '\0' ? " · " : "",
                                version, author, NULL);
}

static gboolean
try_programs (ProbeJob *job, GStrv paths, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) first = NULL;

  for (int i = 0; paths[i] != NULL; i++)
    {
      g_object_set (job->engine, ql_engine_info_get_required_option (job->runner), paths[i], NULL);
      if (try_games (job, cancellable, i == 0 ? &first : NULL))
        {
          job->path = g_strdup (paths[i]);
          read_name (job);
          return TRUE;
        }
    }
  g_propagate_error (error, g_steal_pointer (&first));
  return FALSE;
}

static gboolean
try_file (ProbeJob *job, GCancellable *cancellable, GError **error)
{
  g_auto (GStrv) paths = NULL;

  if (g_file_query_file_type (job->file, 0, NULL) == G_FILE_TYPE_DIRECTORY)
    paths = ql_program_folder_import (job->file, job->result.id, cancellable, error);
  else if (g_file_peek_path (job->file) != NULL &&
           g_utf8_validate (g_file_peek_path (job->file), -1, NULL))
    paths = g_strdupv ((char *[]){ (char *) g_file_peek_path (job->file), NULL });
  else
    ql_format_refuse (error, _ ("A program has to be on this computer, under a name in UTF-8"));
  return paths != NULL && try_programs (job, paths, cancellable, error);
}

static void
run_probe (GTask *task, gpointer roster, gpointer data, GCancellable *cancellable)
{
  ProbeJob *job = data;
  GError *error = NULL;
  const gboolean passed = job->file != NULL ? try_file (job, cancellable, &error)
                                            : try_games (job, cancellable, &error);

  /* A program may be slow to end, and that is for this thread to wait for. */
  g_clear_object (&job->engine);
  if (passed)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_probed (GObject *roster, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) outer = user_data;
  const ProbeJob *job = g_task_get_task_data (outer);
  GError *error = NULL;
  const gboolean passed = g_task_propagate_boolean (G_TASK (result), &error);

  if (job->file != NULL && passed)
    ql_roster_add_program (QL_ROSTER (roster), job->runner,
                           &(QlProgram){ job->result.id, job->name, job->description, job->path },
                           job->transcript);
  else if (job->file != NULL)
    ql_program_folder_delete (job->result.id);

  if (passed)
    g_task_return_pointer (outer, (gpointer) &job->result, NULL);
  else
    g_task_return_error (outer, error);
}

/* Takes @outer and @job, and @error if the job has no engine. */
static void
start (GTask *outer, ProbeJob *job, GError *error)
{
  g_autoptr (GTask) inner = NULL;

  g_task_set_task_data (outer, job, free_job);
  if (job->engine == NULL)
    {
      g_task_return_error (outer, error);
      g_object_unref (outer);
      return;
    }
  inner = g_task_new (g_task_get_source_object (outer), g_task_get_cancellable (outer), on_probed,
                      outer);
  g_task_set_task_data (inner, job, NULL);
  g_task_run_in_thread (inner, run_probe);
}

void
ql_program_probe_add_async (QlRoster *roster,
                            GFile *file,
                            QlTranscript *transcript,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  QlEngineInfo *runner = ql_roster_find_runner (roster);
  ProbeJob *job = g_new0 (ProbeJob, 1);
  GError *error = NULL;

  g_return_if_fail (runner != NULL);

  *job = (ProbeJob){ .runner = g_object_ref (runner),
                     .file = g_object_ref (file),
                     .transcript = g_object_ref (transcript) };
  job->result.id = g_strdup_printf ("%s-%08x", ql_engine_info_get_id (runner), g_random_int ());
  if (ql_roster_load (roster, runner, &error))
    job->engine = ql_engine_info_create (runner, &error);
  if (job->engine != NULL)
    ql_transcript_follow (transcript, job->engine);
  start (g_task_new (roster, cancellable, callback, user_data), job, error);
}

void
ql_program_probe_repeat_async (QlRoster *roster,
                               const char *id,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  g_autoptr (QlPlayerSpec) player = ql_player_spec_new_engine (id, 0);
  ProbeJob *job = g_new0 (ProbeJob, 1);
  GError *error = NULL;

  job->result.id = g_strdup (id);
  job->engine =
      ql_roster_create_engine (roster, player, QL_RULE_FREESTYLE, QL_DEFAULT_SIZE, &error);
  start (g_task_new (roster, cancellable, callback, user_data), job, error);
}

const QlProgramProbe *
ql_program_probe_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
