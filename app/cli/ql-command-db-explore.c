/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ql-command-db.h"
#include "cli/ql-flags.h"
#include "cli/ql-output.h"
#include "cli/ql-search-report.h"
#include "model/base/ql-labels.h"
#include "model/explorer/ql-analysis-table.h"
#include "model/explorer/ql-exploration.h"
#include "model/explorer/ql-library-index.h"
#include "model/explorer/ql-references.h"
#include "records/formats/ql-sgf.h"

typedef struct
{
  QlExploration *games;
  QlKeptResult analysis;
} Knowledge;

static void
print_notice (QlStore *store, const char *message)
{
  ql_printerr ("%s", message);
}

static QlLibrary *
load_library (GError **error)
{
  g_autoptr (QlStore) store = ql_store_new (error);
  QlLibrary *library;

  if (store == NULL)
    return NULL;
  g_signal_connect (store, "notice", G_CALLBACK (print_notice), NULL);
  library = ql_library_new (store);
  ql_store_flush (store);
  return library;
}

/* It waits for other writers only if there is something to write. */
static gboolean
update_index (QlDatabase *database, QlLibraryIndex *index, GError **error)
{
  return ql_database_run (database, QL_DATABASE_READ, ql_library_index_check, index, NULL, error) &&
         (ql_library_index_is_current (index) ||
          ql_database_run (database, QL_DATABASE_IMPORT, ql_library_index_update, index, NULL,
                           error));
}

static void
look_up (QlSql *sql, gpointer data)
{
  Knowledge *self = data;

  ql_exploration_run (sql, self->games);
  self->analysis = ql_analysis_table_look_up (sql, self->games->position, NULL, 1);
}

static void
add_count (JsonBuilder *json, const QlGameCount *count)
{
  ql_json_add_int (json, "games", count->n_games);
  ql_json_add_int (json, "black_wins", count->n_ended[QL_OUTCOME_BLACK]);
  ql_json_add_int (json, "white_wins", count->n_ended[QL_OUTCOME_WHITE]);
  ql_json_add_int (json, "draws", count->n_ended[QL_OUTCOME_DRAW]);
}

static void
add_games (JsonBuilder *json, const GArray *games, QlLibrary *library)
{
  json_builder_begin_array (json_builder_set_member_name (json, "latest"));
  for (guint i = 0; i < games->len; i++)
    {
      const QlExploredGame *game = &g_array_index (games, QlExploredGame, i);
      QlSavedGame *saved =
          game->record == NULL ? ql_library_lookup (library, game->saved_id) : NULL;
      g_autofree char *sgf = game->record != NULL ? ql_sgf_write (game->record) : NULL;

      json_builder_begin_object (json);
      ql_json_add_text (json, "id", game->saved_id);
      ql_json_add_text (json, "sgf", saved != NULL ? ql_saved_game_get_sgf (saved) : sgf);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
}

static void
add_proved_moves (JsonBuilder *json, const GArray *moves)
{
  char text[QL_POINT_TEXT_SIZE];

  json_builder_begin_array (json_builder_set_member_name (json, "proved"));
  for (guint i = 0; i < moves->len; i++)
    {
      const QlProvedMove *proved = &g_array_index (moves, QlProvedMove, i);

      ql_json_add_text (json_builder_begin_object (json), "move",
                        ql_point_format (proved->move, text));
      ql_json_add_int (json, "mate", proved->mate);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
}

static void
print_proved_moves (const GArray *moves, gboolean winning)
{
  QlPoint points[QL_MAX_MOVES];
  g_autofree char *text = NULL;
  int n_points = 0;

  for (guint i = 0; i < moves->len; i++)
    if ((g_array_index (moves, QlProvedMove, i).mate > 0) == winning)
      points[n_points++] = g_array_index (moves, QlProvedMove, i).move;
  if (n_points == 0)
    return;
  text = ql_format_points (points, n_points);
  /* Translators: a list of moves follows. */
  ql_print (winning ? _ ("Proved to win: %s") : _ ("Proved to lose: %s"), text);
}

static void
print_json (const Knowledge *self, QlLibrary *library)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());
  char text[QL_POINT_TEXT_SIZE];

  add_count (json, &self->games->count);
  json_builder_begin_array (json_builder_set_member_name (json, "moves"));
  for (guint i = 0; i < self->games->moves->len; i++)
    {
      const QlExploredMove *move = &g_array_index (self->games->moves, QlExploredMove, i);

      json_builder_begin_object (json);
      ql_json_add_text (json, "move", ql_point_format (move->move, text));
      add_count (json, &move->count);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
  if (self->games->max_games > 0)
    add_games (json, self->games->games, library);
  if (self->analysis.result != NULL)
    {
      json_builder_begin_object (json_builder_set_member_name (json, "analysis"));
      ql_search_report_add_json (json, self->analysis.result, self->analysis.time_ms);
      json_builder_end_object (json);
    }
  else
    ql_json_add_text (json, "analysis", NULL);
  add_proved_moves (json, self->analysis.proved_moves);
  ql_print_json (json_builder_end_object (json));
}

static void
print_for_person (const Knowledge *self, QlLibrary *library)
{
  const QlExploration *found = self->games;
  g_autofree char *total = ql_game_count_describe (&found->count);
  char text[QL_POINT_TEXT_SIZE];

  ql_print ("%s", found->count.n_games > 0 ? total : _ ("No game has this position"));
  for (guint i = 0; i < found->moves->len; i++)
    {
      const QlExploredMove *move = &g_array_index (found->moves, QlExploredMove, i);
      g_autofree char *count = ql_game_count_describe (&move->count);

      ql_print ("  %-4s %s", ql_point_format (move->move, text), count);
    }
  for (guint i = 0; i < found->games->len; i++)
    {
      g_autofree char *details = NULL;
      g_autofree char *title = ql_explored_game_describe (
          &g_array_index (found->games, QlExploredGame, i), library, &details);

      if (title != NULL)
        ql_print ("%s · %s", title, details);
    }
  if (found->n_under_other_rule > 0)
    ql_printerr (ngettext ("%'d game has it with --rule %s", "%'d games have it with --rule %s",
                           found->n_under_other_rule),
                 found->n_under_other_rule, ql_rule_to_string (found->other_rule));
  if (self->analysis.result != NULL)
    ql_search_report_print (self->analysis.result, self->analysis.time_ms);
  print_proved_moves (self->analysis.proved_moves, TRUE);
  print_proved_moves (self->analysis.proved_moves, FALSE);
}

gboolean
ql_command_db_explore (GStrv args, GError **error)
{
  g_autofree char *words = NULL;
  int n_listed = 0;
  const GOptionEntry own_flags[] = {
    { "search", 0, 0, G_OPTION_ARG_FILENAME, &words, N_ ("Only games that have all these words"),
      N_ ("TEXT") },
    { "latest", 0, 0, G_OPTION_ARG_INT, &n_listed, N_ ("List the latest N of the games"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  const QlUsage usage = {
    N_ ("[FILE]"),
    N_ ("Show the games and the analysis of a position"),
    0,
    1,
    QL_FLAGS_POSITION | QL_FLAGS_BOARD,
    own_flags,
  };
  g_autoptr (QlDatabase) database = ql_db_open ();
  g_auto (QlFlags) flags = { 0 };
  g_autoptr (QlPosition) position = NULL;
  g_autoptr (QlRecord) record = NULL;
  g_autoptr (QlLibrary) library = NULL;
  g_autoptr (QlLibraryIndex) index = NULL;
  g_autoptr (QlExploration) games = NULL;
  g_autoptr (GError) stale = NULL;
  Knowledge known = { 0 };
  gboolean is_known;

  if (!ql_flags_parse (&flags, &usage, args, error) ||
      (n_listed < 0 && !ql_flags_refuse (error, _ ("--latest cannot be negative"))) ||
      (record = ql_flags_read_record (&flags, &position, error)) == NULL ||
      (library = load_library (error)) == NULL)
    return FALSE;

  /* On a full disk, what was indexed before can still be read. */
  index = ql_library_index_new (G_LIST_MODEL (library), FALSE);
  update_index (database, index, &stale);
  known.games = games = ql_exploration_new (position, words, n_listed);
  is_known = ql_database_run (database, QL_DATABASE_READ, look_up, &known, NULL, error);
  if (is_known)
    {
      ql_database_report (database, stale);
      (flags.json ? print_json : print_for_person) (&known, library);
    }
  ql_kept_result_clear (&known.analysis);
  return is_known;
}

gboolean
ql_command_db_rebuild (GStrv args, GError **error)
{
  static const QlUsage usage = { .summary = N_ ("Index the library and the archive again") };
  g_autoptr (QlDatabase) database = ql_db_open ();
  g_auto (QlFlags) flags = { 0 };
  g_autoptr (QlLibrary) library = NULL;
  g_autoptr (QlLibraryIndex) index = NULL;
  g_autofree char *games = NULL;

  if (!ql_flags_parse (&flags, &usage, args, error) || (library = load_library (error)) == NULL)
    return FALSE;
  index = ql_library_index_new (G_LIST_MODEL (library), TRUE);
  if (!update_index (database, index, error))
    return FALSE;
  games = ql_label_n_games (ql_library_index_get_n_games (index));
  if (flags.json)
    ql_print ("{\"games\":%u}", ql_library_index_get_n_games (index));
  else
    ql_print ("%s", games);
  return TRUE;
}
