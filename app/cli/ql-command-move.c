/* SPDX-License-Identifier: GPL-3.0-or-later */

/* `move`, and `db analyse`, which also keeps what it finds. */

#include "config.h"

#include <glib/gi18n.h>
#include <unistd.h>

#include "cli/ql-answer.h"
#include "cli/ql-command-db.h"
#include "cli/ql-output.h"
#include "cli/ql-search-command.h"
#include "cli/ql-search-report.h"
#include "model/base/ql-labels.h"
#include "model/explorer/ql-analysis-table.h"

typedef struct
{
  QlSearchCommand command;
  QlMoveFilter filter;
  QlResult *result;
  int kept_depth;
} Search;

static void
search_clear (Search *self)
{
  ql_search_command_clear (&self->command);
  g_clear_pointer (&self->result, ql_result_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

/* Each of @left_out and @only is a list of points, or NULL. */
static gboolean
read_filter (QlMoveFilter *filter,
             const char *left_out,
             const char *only,
             const QlPosition *position,
             GError **error)
{
  const char *text = only != NULL ? only : left_out;
  g_auto (GStrv) words = g_strsplit_set (text != NULL ? text : "", " ,\t\n", -1);

  if (left_out != NULL && only != NULL)
    return ql_flags_refuse (error, _ ("Give either --exclude or --only"));
  filter->keeps = only != NULL;
  for (int i = 0; words[i] != NULL; i++)
    {
      g_autoptr (QlPosition) next = NULL;
      const char *end = words[i];
      const QlPoint move = ql_point_parse (words[i], &end);

      if (*words[i] == '\0')
        continue;
      if (move < 0 || *end != '\0')
        {
          g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("“%s” is not a point"), words[i]);
          return FALSE;
        }
      if ((next = ql_position_play (position, move, error)) == NULL ||
          !ql_label_refuse_foul (position, move, error))
        return FALSE;
      /* A move may be named twice. */
      if (filter->n_points == 0 || ql_move_filter_allows (filter, position, move) != filter->keeps)
        ql_move_filter_toggle (filter, position, move);
    }
  return only == NULL || filter->n_points > 0 ||
         ql_flags_refuse (error, _ ("--only needs at least one point"));
}

static gboolean
search_and_print (Search *self, GError **error)
{
  g_autoptr (GAsyncResult) answer = NULL;
  g_autoptr (JsonBuilder) json = json_builder_new ();

  if (self->filter.n_points > 0)
    {
      ql_move_filter_apply (&self->filter, self->command.position, self->command.limits);
      ql_limits_set_book (self->command.limits, FALSE);
    }
  ql_analyzer_search_async (self->command.analyzer, self->command.position, self->command.limits,
                            isatty (STDERR_FILENO) ? ql_search_report_print_progress : NULL, NULL,
                            ql_answer_keep, &answer);
  ql_answer_await (self->command.analyzer, &answer);
  if ((self->result = ql_analyzer_search_finish (self->command.analyzer, answer, error)) == NULL)
    return FALSE;
  if (!ql_move_filter_allows (&self->filter, self->command.position,
                              ql_result_get_move (self->result)))
    {
      g_set_error_literal (error, QL_ERROR, QL_ERROR_UNSUPPORTED,
                           _ ("The engine answers only with moves that are left out"));
      return FALSE;
    }

  if (ql_result_get_warning (self->result) != NULL)
    ql_printerr ("%s", ql_result_get_warning (self->result));
  if (self->command.flags.json)
    {
      ql_search_report_add_json (json_builder_begin_object (json), self->result,
                                 ql_result_get_time_ms (self->result));
      ql_print_json (json_builder_end_object (json));
    }
  else
    ql_search_report_print (self->result, ql_result_get_time_ms (self->result));
  return TRUE;
}

gboolean
ql_command_move (GStrv args, GError **error)
{
  g_autofree char *left_out = NULL;
  g_autofree char *only = NULL;
  const GOptionEntry own_flags[] = {
    { "exclude", 0, 0, G_OPTION_ARG_FILENAME, &left_out,
      N_ ("Leave these moves out, such as “g8 j7”"), N_ ("TEXT") },
    { "only", 0, 0, G_OPTION_ARG_FILENAME, &only,
      N_ ("Search only these moves, and give a line for each"), N_ ("TEXT") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (Search) search = { 0 };

  return ql_search_command_parse (
             &search.command,
             N_ ("Find the best move in a position. Ctrl-C gives the best one so far."), own_flags,
             args, error) &&
         ql_search_command_load_analyzer (&search.command, error) &&
         read_filter (&search.filter, left_out, only, search.command.position, error) &&
         search_and_print (&search, error);
}

/* An engine at a lower level or with other options is kept apart from the engine as it comes. */
static char *
name_engine (const Search *self)
{
  g_autofree char *player = ql_player_spec_to_string (self->command.player);
  g_autofree char *options =
      self->command.flags.options != NULL ? g_strjoinv (",", self->command.flags.options) : NULL;

  return g_strjoin (",", player, options, NULL);
}

static void
look_up_depth (QlSql *sql, gpointer data)
{
  Search *self = data;
  g_autofree char *engine = name_engine (self);
  g_auto (QlKeptResult) kept = ql_analysis_table_look_up (sql, self->command.position, engine, 1);

  self->kept_depth = kept.result != NULL ? ql_result_get_depth (kept.result) : 0;
}

static void
store (QlSql *sql, gpointer data)
{
  const Search *self = data;
  g_autofree char *engine = name_engine (self);

  /* A lower level overlooks defences on purpose. */
  if (ql_analyzer_engine_is_solver (self->command.analyzer) &&
      g_str_equal (engine, ql_player_spec_get_engine_id (self->command.player)))
    ql_proof_table_add_result (sql, self->command.position, self->result);
  ql_proof_table_back_up (sql, self->command.position);
  ql_analysis_table_add (sql, self->command.position, engine, self->result, 0);
}

/* Damage that is met part of the way through leaves a new file, on which @work can succeed. */
static gboolean
run_work (
    QlDatabase *database, QlDatabaseLane lane, QlDatabaseWork work, Search *search, GError **error)
{
  if (ql_database_run (database, lane, work, search, NULL, error))
    return TRUE;
  if (!g_error_matches (*error, QL_SQL_ERROR, SQLITE_CORRUPT))
    return FALSE;
  g_clear_error (error);
  return ql_database_run (database, lane, work, search, NULL, error);
}

gboolean
ql_command_db_analyse (GStrv args, GError **error)
{
  g_auto (Search) search = { 0 };
  g_autoptr (QlDatabase) database = ql_db_open ();

  /* A database that cannot be used is better found out before a long search than after it. */
  if (!ql_search_command_parse (
          &search.command,
          N_ ("Search a position and keep the result. Ctrl-C keeps the best one so far."), NULL,
          args, error) ||
      !ql_search_command_load_analyzer (&search.command, error) ||
      !run_work (database, QL_DATABASE_READ, look_up_depth, &search, error))
    return FALSE;

  ql_limits_set_book (search.command.limits, FALSE);
  ql_limits_exclude_mirror_moves (search.command.limits, search.command.position);
  if (!search_and_print (&search, error) ||
      !run_work (database, QL_DATABASE_WRITE, store, &search, error))
    return FALSE;
  if (!search.command.flags.json && search.kept_depth > ql_result_get_depth (search.result))
    ql_print (_ ("The database keeps its earlier result, of depth %d"), search.kept_depth);
  return TRUE;
}
