/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "cli/ql-commands.h"
#include "cli/ql-match-flags.h"
#include "cli/ql-match-report.h"
#include "cli/ql-output.h"
#include "records/formats/ql-opening-list.h"
#include "records/formats/ql-sgf.h"

typedef struct
{
  const char *path;
  GFileOutputStream *stream; /* NULL where the file was not asked for */
} Output;

typedef struct
{
  QlMatch *match;
  Output games;
  Output openings;
  gint64 start_us;
  gboolean interrupted;
  GError *error; /* of writing */
} Run;

static gboolean
open_output (Output *output, const char *path, gboolean append, GError **error)
{
  g_autoptr (GFile) file = path != NULL ? ql_flags_name_file (path) : NULL;

  if (file == NULL)
    return TRUE;
  output->path = path;
  output->stream = append ? g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error)
                          : g_file_create (file, G_FILE_CREATE_NONE, NULL, error);
  return output->stream != NULL;
}

/* The stream has no buffer, so a match that is killed keeps all its finished games. */
static void
write_output (Run *run, const Output *output, const char *text)
{
  if (output->stream == NULL || g_output_stream_write_all (G_OUTPUT_STREAM (output->stream), text,
                                                           strlen (text), NULL, NULL, &run->error))
    return;
  g_prefix_error (&run->error, "%s: ", output->path);
  ql_match_stop (run->match);
}

static void
save_opening (Run *run, QlPosition *opening)
{
  g_autofree char *moves = ql_opening_list_format (opening);
  g_autofree char *line = g_strconcat (moves, "\n", NULL);

  write_output (run, &run->openings, line);
}

static gboolean
show_progress (gpointer user_data)
{
  const Run *run = user_data;

  ql_match_report_progress (run->match, g_get_monotonic_time () - run->start_us);
  return G_SOURCE_CONTINUE;
}

static void
take_game (Run *run, const QlMatchGame *game)
{
  const GArray *faults = ql_match_get_faults (run->match);
  g_autofree char *sgf = ql_sgf_write (ql_game_state_get_record (ql_match_game_get_state (game)));

  if (ql_match_game_get_fault (game) != QL_FAULT_NONE)
    {
      ql_match_report_erase_progress ();
      ql_match_report_fault (run->match, &g_array_index (faults, QlMatchFault, faults->len - 1));
    }
  write_output (run, &run->games, sgf);
  show_progress (run);
}

static void
show_warning (QlMatch *match, const char *message, gpointer user_data)
{
  ql_match_report_erase_progress ();
  ql_printerr ("%s", message);
}

static gboolean
interrupt (gpointer user_data)
{
  Run *run = user_data;

  run->interrupted = TRUE;
  ql_match_stop (run->match);
  return G_SOURCE_CONTINUE;
}

static void
play (Run *run)
{
  const guint sources[] = {
    g_unix_signal_add (SIGINT, interrupt, run),
    g_unix_signal_add (SIGTERM, interrupt, run),
    g_timeout_add_seconds (1, show_progress, run),
  };

  g_signal_connect_swapped (run->match, "opening-drawn", G_CALLBACK (save_opening), run);
  g_signal_connect_swapped (run->match, "game-finished", G_CALLBACK (take_game), run);
  g_signal_connect (run->match, "warning", G_CALLBACK (show_warning), NULL);
  run->start_us = g_get_monotonic_time ();
  ql_match_start (run->match);
  while (ql_match_is_running (run->match))
    g_main_context_iteration (NULL, TRUE);

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    g_source_remove (sources[i]);
  ql_match_report_erase_progress ();
  if (run->error == NULL && ql_match_get_error (run->match) != NULL)
    run->error = g_error_copy (ql_match_get_error (run->match));
}

gboolean
ql_command_match (GStrv args, GError **error)
{
  g_auto (QlMatchFlags) flags = { 0 };
  g_autoptr (QlMatch) match = ql_match_flags_parse (&flags, args, error);
  Run run = { match };

  if (match == NULL)
    return FALSE;
  if (open_output (&run.games, flags.sgf, TRUE, &run.error) &&
      open_output (&run.openings, flags.save_openings, FALSE, &run.error))
    play (&run);
  g_clear_object (&run.games.stream);
  g_clear_object (&run.openings.stream);

  /* Results are worth having even if an error has cut the match short. */
  if (run.error == NULL || ql_match_get_n_played (match) > 0)
    {
      if (flags.shared.json)
        ql_match_report_json (match, run.interrupted || run.error != NULL);
      else
        ql_match_report_for_person (match);
    }
  if (run.error != NULL)
    g_propagate_error (error, run.error);
  return run.error == NULL;
}
