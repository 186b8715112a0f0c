/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ql-flags.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>

#include "cli/ql-output.h"
#include "model/base/ql-environment.h"
#include "model/base/ql-parse.h"
#include "model/storage/ql-transfer.h"
#include "records/files/ql-records.h"
#include "records/formats/ql-move-list.h"
#include "records/tree/ql-line.h"

/* GOption's strings fail on bytes that the locale lacks. Its file names are taken as they come. */
#define TEXT G_OPTION_ARG_FILENAME

static const struct
{
  const char *key;
  const char *description;
} limit_flags[QL_N_LIMIT_FLAGS] = {
  { "level", N_ ("Level of play (default: the strongest)") },
  { "depth", N_ ("Search at most N plies deep") },
  { "nodes", N_ ("Search at most N positions") },
  { "time-ms", N_ ("Search for at most N milliseconds") },
  { "threads", N_ ("Search on N threads (default: 1)") },
  { "lines", N_ ("Find the N best moves (default: 1)") },
  { "hash-mb", N_ ("Use a hash table of N megabytes (default: the engine’s choice)") },
  { "seed", N_ ("Seed for random choices (default: a new one)") },
};

static void
add_flag (GOptionContext *context, GOptionEntry entry)
{
  g_option_context_add_main_entries (context, (GOptionEntry[]){ entry, G_OPTION_ENTRY_NULL },
                                     GETTEXT_PACKAGE);
}

static void
add_text_flag (
    GOptionContext *context, const char *name, char **text, const char *value, const char *help)
{
  add_flag (context, (GOptionEntry){ name, 0, 0, TEXT, text, help, value });
}

static void
add_shared_flags (QlFlags *self, GOptionContext *context, QlFlagGroups groups)
{
  if (groups & QL_FLAGS_POSITION)
    {
      add_text_flag (context, "moves", &self->moves, N_ ("TEXT"),
                     N_ ("The moves so far, such as “h8 i9”, in place of a file"));
      add_text_flag (context, "game", &self->game, "N", N_ ("Which game of the file (default: 1)"));
    }
  if (groups & QL_FLAGS_BOARD)
    {
      /* Translators: the five names are typed on the command line; leave them as they are. */
      add_text_flag (context, "rule", &self->rule, N_ ("RULE"),
                     N_ ("freestyle (default), standard, renju, caro or caro-exact"));
      add_text_flag (context, "size", &self->size, "N", N_ ("Board size, 5 to 22 (default: 15)"));
    }
  if (groups & QL_FLAGS_ENGINE)
    add_text_flag (context, "engine", &self->engine, N_ ("ID"), N_ ("The engine to use"));
  if (groups & QL_FLAGS_LIMITS)
    {
      for (int i = 0; i < QL_N_LIMIT_FLAGS; i++)
        add_text_flag (context, limit_flags[i].key, &self->limits[i], "N",
                       limit_flags[i].description);
      add_flag (context, (GOptionEntry){ "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->options,
                                         N_ ("Set an option of the engine; may be repeated"),
                                         N_ ("KEY=VALUE") });
    }
}

gboolean
ql_flags_blame_usage (GError **error)
{
  if (error != NULL)
    {
      (*error)->domain = G_OPTION_ERROR;
      (*error)->code = G_OPTION_ERROR_BAD_VALUE;
    }
  return FALSE;
}

gboolean
ql_flags_read_number (
    const char *key, const char *text, int min, int max, int *number, GError **error)
{
  gint64 value = *number;

  if (text != NULL && !ql_parse_signed (key, text, min, max, &value, error))
    return ql_flags_blame_usage (error);
  *number = value;
  return TRUE;
}

gboolean
ql_flags_refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, message);
  return FALSE;
}

static gboolean
read_overrides (QlFlags *self, GError **error)
{
  gint64 size = 0;

  /* A number that no board has is bad input. What is no number at all is bad usage. */
  if (self->size != NULL &&
      !ql_parse_signed ("size", self->size, QL_MIN_SIZE, QL_MAX_SIZE, &size, error))
    return g_regex_match_simple ("^-?[0-9]+$", self->size, G_REGEX_RAW, 0)
               ? FALSE
               : ql_flags_blame_usage (error);
  self->overrides.size = size;
  self->overrides.has_rule = self->rule != NULL;
  return self->rule == NULL || ql_rule_from_string (self->rule, &self->overrides.rule, error);
}

gboolean
ql_flags_parse (QlFlags *self, const QlUsage *usage, GStrv args, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (usage->operands);
  g_auto (GStrv) rest = g_strdupv (args);

  g_option_context_set_translation_domain (context, GETTEXT_PACKAGE);
  g_option_context_set_summary (context, usage->summary);
  if (usage->own_flags != NULL)
    g_option_context_add_main_entries (context, usage->own_flags, GETTEXT_PACKAGE);
  add_shared_flags (self, context, usage->groups);
  if (!usage->lacks_json)
    add_flag (context,
              (GOptionEntry){ "json", 0, 0, G_OPTION_ARG_NONE, &self->json, N_ ("Print JSON") });
  add_flag (context, (GOptionEntry){ G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY,
                                     &self->operands });
  if (!g_option_context_parse_strv (context, &rest, error))
    return ql_flags_blame_usage (error);

  self->n_operands = self->operands != NULL ? g_strv_length (self->operands) : 0;
  if (self->n_operands < usage->min_operands)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("This command needs %s"),
                 _ (usage->operands));
  else if (self->operands != NULL && self->n_operands > usage->max_operands)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("“%s” is one argument too many"),
                 self->operands[usage->max_operands]);
  else
    return read_overrides (self, error);
  return FALSE;
}

void
ql_flags_clear (QlFlags *self)
{
  g_strfreev (self->operands);
  g_free (self->rule);
  g_free (self->size);
  g_free (self->moves);
  g_free (self->game);
  g_free (self->engine);
  for (int i = 0; i < QL_N_LIMIT_FLAGS; i++)
    g_free (self->limits[i]);
  g_strfreev (self->options);
}

GFile *
ql_flags_name_file (const char *path)
{
  return g_vfs_get_file_for_path (g_vfs_get_local (), path);
}

/* Standard input is not opened again by its name, which fails for a socket. */
GString *
ql_flags_load_bytes (const char *path, GError **error)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (GInputStream) input = NULL;

  if (strcmp (path, "-") != 0)
    return ql_records_load_bytes (file = ql_flags_name_file (path), error);
  input = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  return ql_records_drain (input, error);
}

GPtrArray *
ql_flags_load_file (const QlFlags *self, const char *path, GError **error)
{
  g_autoptr (GString) bytes = ql_flags_load_bytes (path, error);
  g_autofree char *notice = NULL;
  GPtrArray *records =
      bytes != NULL
          ? ql_records_read_with_notice (bytes->str, bytes->len, &self->overrides, &notice, error)
          : NULL;

  if (notice != NULL)
    ql_printerr ("%s: %s", path, notice);
  /* GIO's own errors name the file already. */
  if (records == NULL && error != NULL && (*error)->domain != G_IO_ERROR)
    g_prefix_error (error, "%s: ", path);
  return records;
}

static QlRecord *
read_game_of_file (const QlFlags *self, GError **error)
{
  g_autoptr (GPtrArray) records = NULL;
  guint64 number = 1;

  if (self->game != NULL && !ql_parse_unsigned ("game", self->game, 1, G_MAXINT, &number, error))
    {
      ql_flags_blame_usage (error);
      return NULL;
    }

  records = ql_flags_load_file (self, self->operands[0], error);
  if (records == NULL)
    return NULL;
  if (number <= records->len)
    return g_ptr_array_steal_index (records, number - 1);

  g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
               ngettext ("%s holds %u game, so there is no game %u",
                         "%s holds %u games, so there is no game %u", records->len),
               self->operands[0], records->len, (guint) number);
  return NULL;
}

QlRecord *
ql_flags_read_record (const QlFlags *self, QlPosition **position, GError **error)
{
  g_autoptr (QlRecord) record = NULL;

  if ((self->moves != NULL) == (self->n_operands > 0))
    ql_flags_refuse (error, _ ("Give either a FILE or --moves"));
  else if (self->moves != NULL && self->game != NULL)
    ql_flags_refuse (error, _ ("--game needs a FILE"));
  else if (self->moves != NULL)
    record = ql_move_list_parse (self->moves, &self->overrides, error);
  else
    record = read_game_of_file (self, error);
  if (record == NULL)
    return NULL;

  *position = ql_line_replay (record, QL_LINE_END, error);
  if (*position == NULL && self->moves == NULL)
    g_prefix_error (error, "%s: ", self->operands[0]);
  return *position != NULL ? g_steal_pointer (&record) : NULL;
}

gboolean
ql_flags_suggest_force (const char *path, GError **error)
{
  if (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_EXISTS))
    {
      g_clear_error (error);
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("%s exists. --force replaces it"),
                   path);
    }
  return FALSE;
}

gboolean
ql_flags_check_output (const char *path, GError **error)
{
  return g_strcmp0 (path, "-") != 0 ||
         ql_flags_refuse (error, _ ("This needs the name of a file, and cannot write to “-”"));
}

void
ql_flags_tell_losses (const char *path, QlLosses losses)
{
  g_autofree char *sentence = ql_losses_describe (losses);

  if (sentence != NULL)
    ql_printerr ("%s: %s", path, sentence);
}

gboolean
ql_flags_export (
    QlSavedGame *const *games, guint n_games, const char *path, gboolean force, GError **error)
{
  g_autoptr (GFile) file = ql_flags_name_file (path);
  QlLosses losses;

  if (!ql_flags_check_output (path, error))
    return FALSE;
  if (!ql_transfer_export (games, n_games, file, force, &losses, error))
    return ql_flags_suggest_force (path, error);
  ql_flags_tell_losses (path, losses);
  return TRUE;
}

char *
ql_flags_dup_default_engine (GError **error)
{
  g_autoptr (GSettingsSchema) schema = ql_environment_find_schema (QL_APP_ID, error);
  g_autoptr (GSettingsSchemaKey) key = NULL;
  g_autoptr (GVariant) id = NULL;

  if (schema == NULL)
    return NULL;
  key = g_settings_schema_get_key (schema, "analysis-engine");
  id = g_settings_schema_key_get_default_value (key);
  return g_variant_dup_string (id, NULL);
}

QlPlayerSpec *
ql_flags_read_player (const QlFlags *self, GError **error)
{
  g_autofree char *id =
      self->engine != NULL ? g_strdup (self->engine) : ql_flags_dup_default_engine (error);
  g_autoptr (QlPlayerSpec) player = NULL;

  if (id == NULL)
    return NULL;

  player = ql_player_spec_new_engine (id, 0);
  for (int i = 0; i < QL_N_LIMIT_FLAGS; i++)
    if (self->limits[i] != NULL &&
        !ql_player_spec_set_limit (player, limit_flags[i].key, self->limits[i], error))
      {
        ql_flags_blame_usage (error);
        return NULL;
      }
  for (int i = 0; self->options != NULL && self->options[i] != NULL; i++)
    ql_player_spec_add_option (player, self->options[i]);
  return g_steal_pointer (&player);
}

QlRoster *
ql_flags_create_roster (void)
{
  g_autoptr (QlRegistry) registry = ql_registry_new (NULL);

  return ql_roster_new (registry, NULL);
}
