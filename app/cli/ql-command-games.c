/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "ql-commands.h"
#include "ql-current-game.h"
#include "ql-diagram.h"
#include "ql-flags.h"
#include "ql-labels.h"
#include "ql-library.h"

/* One run of a subcommand. */
typedef struct
{
  QlFlags flags;
  QlStore *store;
  QlLibrary *library;
  QlGame *game; /* the one that the operand ID names */
  GHashTable *told;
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
  g_clear_pointer (&run->told, g_hash_table_unref);
  ql_flags_clear (&run->flags);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, clear_run)

static void
tell_once (QlStore *store, const char *message, GHashTable *told)
{
  if (g_hash_table_add (told, g_strdup (message)))
    ql_printerr ("%s", message);
}

static gboolean
begin (Run *run, const QlUsage *usage, Needs needs, GStrv args, GError **error)
{
  if (!ql_flags_parse (&run->flags, usage, args, error) ||
      (run->store = ql_store_new (error)) == NULL)
    return FALSE;

  run->told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_signal_connect (run->store, "notice", G_CALLBACK (tell_once), run->told);
  if (needs >= NEEDS_LIBRARY)
    run->library = ql_library_new (run->store);
  ql_store_flush (run->store);

  if (needs < NEEDS_GAME ||
      g_set_object (&run->game, ql_library_lookup (run->library, run->flags.operands[0])))
    return TRUE;
  g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("The library has no game “%s”"),
               run->flags.operands[0]);
  return FALSE;
}

/* Waits for the edits. The store has told of any failure. */
static gboolean
succeeded (Run *run)
{
  ql_store_flush (run->store);
  return !ql_store_has_failed (run->store);
}

static void
add_game (JsonBuilder *json, QlGame *game)
{
  g_autoptr (QlRecord) record = ql_game_dup_record (game);
  g_autofree char *modified = g_date_time_format_iso8601 (ql_game_get_modified (game));
  g_autofree char *black = ql_player_to_string (ql_game_get_player (game, QL_COLOR_BLACK));
  g_autofree char *white = ql_player_to_string (ql_game_get_player (game, QL_COLOR_WHITE));

  json_builder_begin_object (json);
  ql_json_add_text (json, "id", ql_game_get_id (game));
  ql_json_add_text (json, "name", ql_game_get_name (game));
  ql_json_add_boolean (json, "starred", ql_game_get_starred (game));
  ql_json_add_text (json, "modified", modified);
  ql_json_add_text (json, "black", black);
  ql_json_add_text (json, "white", white);
  ql_json_add_text (json, "black_name", ql_game_get_player_name (game, QL_COLOR_BLACK));
  ql_json_add_text (json, "white_name", ql_game_get_player_name (game, QL_COLOR_WHITE));
  ql_diagram_add_members (json, record, ql_game_get_position (game));
  json_builder_end_object (json);
}

static void
print_row (QlGame *game)
{
  const int n_moves = ql_game_get_n_moves (game);
  g_autoptr (GDateTime) local = g_date_time_to_local (ql_game_get_modified (game));
  g_autofree char *date =
      g_date_time_format (local != NULL ? local : ql_game_get_modified (game), "%F %R");
  g_autofree char *title = ql_label_game (game);
  g_autofree char *board = ql_label_board (ql_game_get_position (game));
  g_autofree char *moves = g_strdup_printf (ngettext ("%d move", "%d moves", n_moves), n_moves);

  ql_print ("%s %c %s  %s · %s · %s · %s", ql_game_get_id (game),
            ql_game_get_starred (game) ? '*' : ' ', date, title, board, moves,
            ql_label_outcome (ql_game_get_verdict (game).outcome));
}

static void
print_games (const Run *run, GListModel *games)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_array (json_builder_new ());

  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      g_autoptr (QlGame) game = g_list_model_get_item (games, i);

      if (run->flags.json)
        add_game (json, game);
      else
        print_row (game);
    }
  if (run->flags.json)
    ql_print_json (json_builder_end_array (json));
}

/* Ends a subcommand that takes an ID, with the game as it is now or as it last was. */
static gboolean
finish_with_game (Run *run)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();
  QlGame *edited;

  if (!succeeded (run))
    return FALSE;
  edited = ql_library_lookup (run->library, ql_game_get_id (run->game));
  add_game (json, edited != NULL ? edited : run->game);
  if (run->flags.json)
    ql_print_json (json);
  return TRUE;
}

static gboolean
list_games (GStrv args, GError **error)
{
  static const QlUsage usage = { .summary = N_ ("List the saved games, the last played first") };
  g_auto (Run) run = { 0 };
  guint n_restorable;

  if (!begin (&run, &usage, NEEDS_LIBRARY, args, error))
    return FALSE;

  print_games (&run, G_LIST_MODEL (run.library));
  if (!run.flags.json && g_list_model_get_n_items (G_LIST_MODEL (run.library)) == 0)
    ql_printerr ("%s", _ ("The library is empty"));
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
      record = ql_game_dup_record (run.game);
      ql_diagram_print (record, ql_game_get_position (run.game), run.flags.json);
    }
  else
    ql_print ("%s", run.flags.json ? "null" : _ ("No game is in progress"));
  return succeeded (&run);
}

static gboolean
read_games (const Run *run, const char *path, GPtrArray *games, GError **error)
{
  g_autoptr (GPtrArray) records = ql_flags_load_file (&run->flags, path, error);

  for (guint i = 0; records != NULL && i < records->len; i++)
    {
      g_autoptr (QlGame) game = NULL;

      ql_game_stamp_new (records->pdata[i]);
      game = ql_game_new (records->pdata[i], error);
      if (game == NULL || !ql_library_check_size (game, error))
        {
          /* Translators: a file's name. The cause follows. */
          g_prefix_error (error, _ ("%s, game %u: "), path, i + 1);
          return FALSE;
        }
      g_ptr_array_add (games, g_steal_pointer (&game));
    }
  return records != NULL;
}

static gboolean
import_games (GStrv args, GError **error)
{
  static const QlUsage usage = {
    N_ ("FILE…"), N_ ("Add the games in files to the library"), 1, G_MAXUINT, QL_FLAGS_BOARD,
  };
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GListStore) imported = g_list_store_new (QL_TYPE_GAME);
  g_auto (Run) run = { 0 };

  if (!begin (&run, &usage, NEEDS_LIBRARY, args, error))
    return FALSE;
  for (guint i = 0; i < run.flags.n_operands; i++)
    if (!read_games (&run, run.flags.operands[i], games, error))
      return FALSE;

  ql_library_save_all (run.library, games);
  if (!succeeded (&run))
    return FALSE;
  g_list_store_splice (imported, 0, 0, games->pdata, games->len);
  print_games (&run, G_LIST_MODEL (imported));
  return TRUE;
}

static gboolean
export_game (GStrv args, GError **error)
{
  gboolean force = FALSE;
  const GOptionEntry own_flags[] = {
    { "force", 0, 0, G_OPTION_ARG_NONE, &force, N_ ("Replace FILE if it exists") },
    G_OPTION_ENTRY_NULL,
  };
  const QlUsage usage = { N_ ("ID FILE"), N_ ("Write a saved game as SGF"), 2, 2, 0, own_flags };
  g_auto (Run) run = { 0 };
  const char *path;

  if (!begin (&run, &usage, NEEDS_GAME, args, error))
    return FALSE;

  path = run.flags.operands[1];
  if (!force && g_file_test (path, G_FILE_TEST_EXISTS))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("%s exists. --force replaces it"), path);
  else if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, _ ("%s is not a plain file"),
                 path);
  else if (g_file_set_contents (path, ql_game_get_sgf (run.game), -1, error))
    return finish_with_game (&run);
  return FALSE;
}

static gboolean
delete_game (GStrv args, GError **error)
{
  static const QlUsage usage = { N_ ("ID"), N_ ("Delete a saved game"), 1, 1 };
  g_auto (Run) run = { 0 };

  if (!begin (&run, &usage, NEEDS_GAME, args, error))
    return FALSE;
  ql_library_delete (run.library, ql_game_get_id (run.game));
  return finish_with_game (&run);
}

static gboolean
rename_game (GStrv args, GError **error)
{
  static const QlUsage usage = { N_ ("ID NAME"), N_ ("Name a saved game"), 2, 2 };
  g_auto (Run) run = { 0 };

  if (!begin (&run, &usage, NEEDS_GAME, args, error))
    return FALSE;
  ql_library_set_name (run.library, ql_game_get_id (run.game), run.flags.operands[1]);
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
  ql_library_set_starred (run.library, ql_game_get_id (run.game), !off);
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
    { "import", N_ ("Add the games in files to the library"), import_games },
    { "export", N_ ("Write a saved game as SGF"), export_game },
    { "rename", N_ ("Name a saved game"), rename_game },
    { "star", N_ ("Star a saved game, which keeps it out of the archive"), star_game },
    { "delete", N_ ("Delete a saved game"), delete_game },
    { "restore", N_ ("Bring back games that the library has lost"), restore_games },
    { NULL },
  };

  return ql_commands_dispatch (commands, args, error);
}
