/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ql-commands.h"
#include "cli/ql-diagram.h"
#include "cli/ql-flags.h"
#include "model/base/ql-labels.h"
#include "model/storage/ql-current-game.h"
#include "model/storage/ql-library.h"
#include "model/storage/ql-query.h"
#include "model/storage/ql-results.h"
#include "model/storage/ql-saved-game-labels.h"
#include "model/storage/ql-transfer.h"

/* One run of a subcommand. */
typedef struct
{
  QlFlags flags;
  QlStore *store;
  QlLibrary *library;
  QlSavedGame *game; /* the one that the operand ID names */
} Run;

typedef enum
{
  NEEDS_STORE,
  NEEDS_LIBRARY,
  NEEDS_GAME,
} Needs;

static void
clear_run (Run *run)
{
  g_clear_object (&run->game);
  g_clear_object (&run->library);
  g_clear_object (&run->store);
  ql_flags_clear (&run->flags);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, clear_run)

static void
print_notice (QlStore *store, const char *message)
{
  ql_printerr ("%s", message);
}

/* Waits for the edits. The store has told of any failure. */
static gboolean
succeeded (Run *run)
{
  ql_store_flush (run->store);
  return !ql_store_has_failed (run->store);
}

static void
load_library (Run *run)
{
  run->library = ql_library_new (run->store);
  ql_store_flush (run->store);
}

static gboolean
load_game (Run *run, GError **error)
{
  const char *id = run->flags.operands[0];
  g_autofree char *shown = ql_isolate_text (id);

  run->library = ql_library_new_for_game (run->store, id);
  ql_store_flush (run->store);
  if (g_set_object (&run->game, ql_library_lookup (run->library, id)))
    return TRUE;
  g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("The library has no game “%s”"), shown);
  return FALSE;
}

static gboolean
begin (Run *run, const QlUsage *usage, Needs needs, GStrv args, GError **error)
{
  if (!ql_flags_parse (&run->flags, usage, args, error) ||
      (run->store = ql_store_new (error)) == NULL)
    return FALSE;

  g_signal_connect (run->store, "notice", G_CALLBACK (print_notice), NULL);
  if (needs == NEEDS_LIBRARY)
    load_library (run);
  return needs != NEEDS_GAME || load_game (run, error);
}

static void
add_game (JsonBuilder *json, QlSavedGame *game)
{
  g_autoptr (QlRecord) record = ql_saved_game_dup_record (game);
  g_autofree char *modified = g_date_time_format_iso8601 (ql_saved_game_get_modified (game));
  g_autofree char *black =
      ql_player_spec_to_string (ql_saved_game_get_player (game, QL_COLOR_BLACK));
  g_autofree char *white =
      ql_player_spec_to_string (ql_saved_game_get_player (game, QL_COLOR_WHITE));

  json_builder_begin_object (json);
  ql_json_add_text (json, "id", ql_saved_game_get_id (game));
  ql_json_add_text (json, "name", ql_saved_game_get_name (game));
  ql_json_add_boolean (json, "starred", ql_saved_game_get_starred (game));
  ql_json_add_boolean (json, "archived", ql_saved_game_is_archived (game));
  ql_json_add_boolean (json, "study", ql_saved_game_is_study (game));
  ql_json_add_text (json, "modified", modified);
  ql_json_add_text (json, "black", black);
  ql_json_add_text (json, "white", white);
  ql_json_add_text (json, "black_name", ql_saved_game_get_player_name (game, QL_COLOR_BLACK));
  ql_json_add_text (json, "white_name", ql_saved_game_get_player_name (game, QL_COLOR_WHITE));
  ql_diagram_add_members (json, record, ql_saved_game_get_position (game));
  json_builder_end_object (json);
}

static void
print_row (QlSavedGame *game)
{
  const int n_moves = ql_saved_game_get_n_moves (game);
  g_autoptr (GDateTime) local = g_date_time_to_local (ql_saved_game_get_modified (game));
  g_autofree char *date =
      g_date_time_format (local != NULL ? local : ql_saved_game_get_modified (game), "%F %R");
  g_autofree char *title = ql_label_game (game);
  g_autofree char *board = ql_label_board (ql_saved_game_get_position (game));
  g_autofree char *moves = g_strdup_printf (ngettext ("%d move", "%d moves", n_moves), n_moves);
  g_autofree char *place =
      ql_saved_game_is_archived (game) ? g_strconcat (" · ", _ ("Archived"), NULL) : g_strdup ("");

  ql_print ("%s %c %s  %s · %s · %s · %s%s", ql_saved_game_get_id (game),
            ql_saved_game_get_starred (game) ? '*' : ' ', date, title, board, moves,
            ql_label_outcome (ql_saved_game_get_verdict (game).outcome), place);
}

static void
print_games (const Run *run, const GPtrArray *games)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_array (json_builder_new ());

  for (guint i = 0; i < games->len; i++)
    if (run->flags.json)
      add_game (json, games->pdata[i]);
    else
      print_row (games->pdata[i]);
  if (run->flags.json)
    ql_print_json (json_builder_end_array (json));
}

/* Ends a subcommand that takes an ID, with the game as it is now or as it last was. */
static gboolean
finish_with_game (Run *run)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();
  QlSavedGame *edited;

  if (!succeeded (run))
    return FALSE;
  edited = ql_library_lookup (run->library, ql_saved_game_get_id (run->game));
  add_game (json, edited != NULL ? edited : run->game);
  if (run->flags.json)
    ql_print_json (json);
  return TRUE;
}

static void
print_matches (const Run *run, const QlQuery *query)
{
  const guint n_games = g_list_model_get_n_items (G_LIST_MODEL (run->library));
  g_autoptr (GPtrArray) matches = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < n_games; i++)
    {
      g_autoptr (QlSavedGame) game = g_list_model_get_item (G_LIST_MODEL (run->library), i);

      if (ql_query_matches (query, game))
        g_ptr_array_add (matches, g_steal_pointer (&game));
    }
  print_games (run, matches);
  if (!run->flags.json && matches->len == 0)
    ql_printerr ("%s", n_games == 0 ? _ ("The library is empty") : _ ("No game matches"));
}

static gboolean
list_games (GStrv args, GError **error)
{
  g_autofree char *words = NULL;
  gboolean starred = FALSE;
  gboolean archived = FALSE;
  const GOptionEntry own_flags[] = {
    { "search", 0, 0, G_OPTION_ARG_FILENAME, &words, N_ ("Only games that have all these words"),
      N_ ("TEXT") },
    { "starred", 0, 0, G_OPTION_ARG_NONE, &starred, N_ ("Only starred games") },
    { "archived", 0, 0, G_OPTION_ARG_NONE, &archived, N_ ("Only games in the archive") },
    G_OPTION_ENTRY_NULL,
  };
  const QlUsage usage = {
    .summary = N_ ("List the saved games, the last played first"),
    .own_flags = own_flags,
  };
  g_autoptr (QlQuery) query = NULL;
  g_auto (Run) run = { 0 };
  guint n_restorable;

  if (!begin (&run, &usage, NEEDS_LIBRARY, args, error))
    return FALSE;

  query = ql_query_new (words != NULL ? words : "",
                        (starred ? QL_QUERY_STARRED : 0) | (archived ? QL_QUERY_ARCHIVED : 0));
  print_matches (&run, query);
  n_restorable = ql_library_get_n_restorable (run.library);
  if (n_restorable > 0)
    ql_printerr (
        ngettext ("%u game is missing from the library. “games restore” brings it back",
                  "%u games are missing from the library. “games restore” brings them back",
                  n_restorable),
        n_restorable);
  return succeeded (&run);
}

static gboolean
show_current_game (GStrv args, GError **error)
{
  static const QlUsage usage = { .summary = N_ ("Draw the game in progress") };
  g_auto (Run) run = { 0 };
  g_autoptr (QlRecord) record = NULL;

  if (!begin (&run, &usage, NEEDS_STORE, args, error))
    return FALSE;

  run.game = ql_current_game_load (run.store);
  if (run.game != NULL)
    {
      record = ql_saved_game_dup_record (run.game);
      ql_diagram_print (record, ql_saved_game_get_position (run.game), run.flags.json);
    }
  else
    ql_print ("%s", run.flags.json ? "null" : _ ("No game is in progress"));
  return succeeded (&run);
}

static gboolean
show_results (GStrv args, GError **error)
{
  static const QlUsage usage = { .summary = N_ ("Count your results against each opponent") };
  g_autoptr (JsonBuilder) json = json_builder_begin_array (json_builder_new ());
  g_autoptr (GArray) table = NULL;
  g_auto (Run) run = { 0 };

  if (!begin (&run, &usage, NEEDS_LIBRARY, args, error))
    return FALSE;

  table = ql_results_count (G_LIST_MODEL (run.library));
  for (guint i = 0; i < table->len; i++)
    {
      const QlOpponentResults *results = &g_array_index (table, QlOpponentResults, i);
      g_autofree char *opponent = ql_player_spec_to_string (results->opponent);
      g_autofree char *counts = ql_results_describe (&results->tally);
      g_autofree char *name = ql_isolate_text (results->name);

      json_builder_begin_object (json);
      ql_json_add_text (json, "opponent", opponent);
      ql_json_add_text (json, "name", results->name);
      ql_json_add_int (json, "wins", results->tally.wins);
      ql_json_add_int (json, "draws", results->tally.draws);
      ql_json_add_int (json, "losses", results->tally.losses);
      json_builder_end_object (json);
      if (!run.flags.json)
        ql_print ("%s (%s): %s", name, opponent, counts);
    }
  if (run.flags.json)
    ql_print_json (json_builder_end_array (json));
  else if (table->len == 0)
    ql_printerr ("%s", _ ("Games that you finish against an engine are counted here"));
  return succeeded (&run);
}

static gboolean
import_games (GStrv args, GError **error)
{
  static const QlUsage usage = {
    N_ ("FILE…"), N_ ("Add the games in files to the library"), 1, G_MAXUINT, QL_FLAGS_BOARD,
  };
  g_autoptr (QlImport) import = ql_import_new ();
  g_autofree char *exceptions = NULL;
  g_auto (Run) run = { 0 };

  if (!begin (&run, &usage, NEEDS_LIBRARY, args, error))
    return FALSE;
  for (guint i = 0; i < run.flags.n_operands; i++)
    {
      g_autoptr (GPtrArray) records = ql_flags_load_file (&run.flags, run.flags.operands[i], error);

      if (records == NULL)
        return FALSE;
      ql_import_add (import, records, run.flags.operands[i]);
      if (import->error != NULL)
        {
          g_propagate_error (error, g_steal_pointer (&import->error));
          return FALSE;
        }
    }

  ql_library_import (run.library, import, NULL, NULL);
  if (!succeeded (&run))
    return FALSE;
  print_games (&run, import->games);
  exceptions = ql_import_describe_exceptions (import);
  if (exceptions != NULL)
    ql_printerr ("%s", exceptions);
  return TRUE;
}

static gboolean
export_all (Run *run, gboolean force, GError **error)
{
  g_autoptr (GPtrArray) games = NULL;

  load_library (run);
  games = ql_transfer_list (G_LIST_MODEL (run->library));
  if (games->len == 0)
    g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID, _ ("The library is empty"));
  if (games->len == 0 || !ql_flags_export ((QlSavedGame *const *) games->pdata, games->len,
                                           run->flags.operands[1], force, error))
    return FALSE;
  if (run->flags.json)
    print_games (run, games);
  return succeeded (run);
}

static gboolean
export_games (GStrv args, GError **error)
{
  gboolean force = FALSE;
  const GOptionEntry own_flags[] = {
    { "force", 0, 0, G_OPTION_ARG_NONE, &force, N_ ("Replace FILE if it exists") },
    G_OPTION_ENTRY_NULL,
  };
  const QlUsage usage = {
    /* Translators: “all” is typed on the command line; leave it as it is. */
    N_ ("ID FILE"), N_ ("Write a saved game to a file, or with the ID “all”, every one"), 2, 2, 0,
    own_flags,
  };
  g_auto (Run) run = { 0 };

  if (!begin (&run, &usage, NEEDS_STORE, args, error))
    return FALSE;
  if (strcmp (run.flags.operands[0], "all") == 0)
    return export_all (&run, force, error);
  return load_game (&run, error) &&
         ql_flags_export (&run.game, 1, run.flags.operands[1], force, error) &&
         finish_with_game (&run);
}

static gboolean
delete_game (GStrv args, GError **error)
{
  static const QlUsage usage = { N_ ("ID"), N_ ("Delete a saved game"), 1, 1 };
  g_auto (Run) run = { 0 };

  if (!begin (&run, &usage, NEEDS_GAME, args, error))
    return FALSE;
  ql_library_delete (run.library, ql_saved_game_get_id (run.game));
  return finish_with_game (&run);
}

static gboolean
rename_game (GStrv args, GError **error)
{
  static const QlUsage usage = { N_ ("ID NAME"), N_ ("Name a saved game"), 2, 2 };
  g_auto (Run) run = { 0 };

  if (!begin (&run, &usage, NEEDS_GAME, args, error))
    return FALSE;
  ql_library_set_name (run.library, ql_saved_game_get_id (run.game), run.flags.operands[1]);
  return finish_with_game (&run);
}

static gboolean
star_game (GStrv args, GError **error)
{
  gboolean off = FALSE;
  const GOptionEntry own_flags[] = {
    { "off", 0, 0, G_OPTION_ARG_NONE, &off, N_ ("Remove the star") },
    G_OPTION_ENTRY_NULL,
  };
  const QlUsage usage = {
    N_ ("ID"), N_ ("Star a saved game, which keeps it out of the archive"), 1, 1, 0, own_flags,
  };
  g_auto (Run) run = { 0 };

  if (!begin (&run, &usage, NEEDS_GAME, args, error))
    return FALSE;
  ql_library_set_starred (run.library, ql_saved_game_get_id (run.game), !off);
  return finish_with_game (&run);
}

static gboolean
restore_games (GStrv args, GError **error)
{
  static const QlUsage usage = { .summary = N_ ("Bring back games that the library has lost") };
  g_auto (Run) run = { 0 };
  guint n_restored;

  if (!begin (&run, &usage, NEEDS_LIBRARY, args, error))
    return FALSE;

  n_restored = ql_library_get_n_restorable (run.library);
  /* Damage that has been told of is about to be mended. */
  ql_store_forget_failure (run.store);
  ql_library_restore (run.library);
  if (!succeeded (&run))
    return FALSE;
  if (run.flags.json)
    ql_print ("{\"restored\":%u}", n_restored);
  else
    ql_print (ngettext ("%u game restored", "%u games restored", n_restored), n_restored);
  return TRUE;
}

gboolean
ql_command_games (GStrv args, GError **error)
{
  static const QlCommand commands[] = {
    { "list", N_ ("List the saved games, the last played first"), list_games },
    { "current", N_ ("Draw the game in progress"), show_current_game },
    { "results", N_ ("Count your results against each opponent"), show_results },
    { "import", N_ ("Add the games in files to the library"), import_games },
    { "export", N_ ("Write saved games to a file"), export_games },
    { "rename", N_ ("Name a saved game"), rename_game },
    { "star", N_ ("Star a saved game, which keeps it out of the archive"), star_game },
    { "delete", N_ ("Delete a saved game"), delete_game },
    { "restore", N_ ("Bring back games that the library has lost"), restore_games },
    { NULL },
  };

  return ql_commands_dispatch (commands, args, error);
}
