/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/explorer/ql-references.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/explorer/ql-game-batch.h"
#include "records/files/ql-collection.h"
#include "records/files/ql-missing-rule.h"

#define MAX_SEPARATE_FILES 10
#define POSITIONS_PER_COMMIT 100000

typedef struct
{
  QlReferenceImport *import;
  QlSql *sql;
  QlGameBatch *batch;
  guint n_read;        /* games, sound or not */
  guint n_entries;     /* of databases */
  int n_new_positions; /* since the last commit */
  guint file;          /* which is being read */
  char *shown_name;    /* of that file */
  GHashTable *alike;   /* how often the file has had each game that names no occasion */
} Reader;

QlReferenceImport *
ql_reference_import_new (GPtrArray *files, const QlOverrides *overrides)
{
  QlReferenceImport *self = g_new0 (QlReferenceImport, 1);

  self->files = g_ptr_array_ref (files);
  self->overrides = *overrides;
  self->failures = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
ql_reference_import_free (QlReferenceImport *self)
{
  g_ptr_array_unref (self->files);
  g_ptr_array_unref (self->failures);
  g_clear_pointer (&self->board, ql_position_unref);
  g_free (self->first_fault);
  g_free (self->first_bad_position);
  g_free (self);
}

/* Where no occasion is named, two games of a file may well be alike. */
static gint64
identify (Reader *self, const QlRecord *record)
{
  const gint64 digest = ql_game_batch_identify (record, TRUE);
  guint n_alike;

  if (ql_record_get_property (record, QL_NODE_ROOT, "EV") != NULL ||
      ql_record_get_property (record, QL_NODE_ROOT, "DT") != NULL)
    return digest;

  n_alike = GPOINTER_TO_UINT (g_hash_table_lookup (self->alike, &digest));
  g_hash_table_insert (self->alike, g_memdup2 (&digest, sizeof digest),
                       GUINT_TO_POINTER (n_alike + 1));
  return digest ^ n_alike;
}

static void
skip (Reader *self, const QlRecord *record, const GError *fault)
{
  const char *black = record != NULL ? ql_record_get_property (record, QL_NODE_ROOT, "PB") : NULL;
  const char *white = record != NULL ? ql_record_get_property (record, QL_NODE_ROOT, "PW") : NULL;
  g_autofree char *players = NULL;
  g_autofree char *shown = NULL;

  if (self->import->n_skipped++ > 0)
    return;
  if (black != NULL && white != NULL)
    {
      players = g_strdup_printf (_ ("%s – %s"), black, white);
      shown = ql_isolate_text (players);
    }
  self->import->first_fault = g_strdup_printf ("%s: %s%s%s", self->shown_name, shown ? shown : "",
                                               shown ? ": " : "", fault->message);
}

static void
commit (Reader *self)
{
  g_atomic_int_add (&self->import->n_added, ql_game_batch_commit (self->batch));
}

/* @part of the file has been read. */
static gboolean
go_on (Reader *self, double part, GError **error)
{
  g_atomic_int_set (&self->import->progress,
                    (int) (QL_IMPORT_DONE * (self->file + part) / self->import->files->len));
  if (!ql_sql_is_ok (self->sql))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, "");
  return ql_sql_is_ok (self->sql);
}

static gboolean
add_game (Reader *self, const QlRecord *record, gint64 digest, GError **error)
{
  QlReferenceImport *import = self->import;
  g_autoptr (QlRecord) copy = NULL;

  if (import->overrides.has_rule || !ql_missing_rule_check (record))
    return ql_game_batch_add (self->batch, record, NULL, digest, error);

  copy = ql_record_copy (record);
  if (import->board != NULL)
    ql_missing_rule_assume (copy, import->board);
  if (!ql_game_batch_add (self->batch, copy, NULL, digest, error))
    return FALSE;
  if (import->n_without_rule == 0)
    import->assumed_rule = ql_record_get_rule (copy);
  import->n_without_rule += ql_record_get_rule (copy) == import->assumed_rule;
  return TRUE;
}

static gboolean
take_game (const QlRecord *record, const GError *fault, double part, gpointer data, GError **error)
{
  Reader *self = data;
  const gint64 digest = record != NULL ? identify (self, record) : 0;
  g_autoptr (GError) illegal = NULL;

  if (record == NULL)
    skip (self, NULL, fault);
  else if (ql_sql_get_number (self->sql, "SELECT 1 FROM games WHERE digest = ?", "l", digest))
    self->import->n_duplicates++;
  else if (!add_game (self, record, digest, &illegal))
    skip (self, record, illegal);

  /* Even games that add nothing must not keep other writers waiting. */
  if (++self->n_read % QL_BATCH_GAMES == 0)
    commit (self);
  return go_on (self, part, error);
}

static void
commit_positions (Reader *self)
{
  if (ql_sql_commit (self->sql))
    g_atomic_int_add (&self->import->n_positions[QL_ENTRY_ADDED], self->n_new_positions);
  self->n_new_positions = 0;
}

static gboolean
take_position (
    const QlRapfiEntry *entry, const GError *fault, double part, gpointer data, GError **error)
{
  Reader *self = data;
  const QlEntryFate fate = ql_analysis_table_import (self->sql, entry);

  if (fate == QL_ENTRY_ADDED)
    self->n_new_positions++;
  else if (ql_sql_is_ok (self->sql))
    g_atomic_int_inc (&self->import->n_positions[fate]);
  if (fault != NULL && self->import->first_bad_position == NULL)
    self->import->first_bad_position = g_strdup_printf ("%s: %s", self->shown_name, fault->message);
  if (++self->n_entries % POSITIONS_PER_COMMIT == 0)
    commit_positions (self);
  return go_on (self, part, error);
}

static char *
name_file (GFile *file)
{
  g_autofree char *place = g_file_get_parse_name (file);

  return g_path_get_basename (place);
}

static void
read_file (Reader *self, GFile *file)
{
  g_autofree char *name = name_file (file);
  g_autofree char *shown = self->shown_name = ql_isolate_text (name);
  g_autoptr (GError) error = NULL;

  g_hash_table_remove_all (self->alike);
  if (ql_collection_holds_positions (file))
    {
      /* No commit may part the games of a batch from their index. */
      commit (self);
      ql_collection_read_positions (file, take_position, self, NULL, &error);
      commit_positions (self);
    }
  else
    ql_collection_read_games (file, &self->import->overrides, take_game, self, NULL, &error);
  if (error != NULL && ql_sql_is_ok (self->sql))
    g_ptr_array_add (self->import->failures, g_strdup_printf ("%s: %s", shown, error->message));
}

void
ql_reference_import_run (QlSql *sql, gpointer data)
{
  QlReferenceImport *import = data;
  const GPtrArray *files = import->files;
  const gboolean are_joined = files->len > MAX_SEPARATE_FILES;
  g_autoptr (GHashTable) alike = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Reader reader = { import, sql, .alike = alike };

  while (reader.file < files->len && ql_sql_is_ok (sql))
    {
      GFile *first = files->pdata[reader.file];
      g_autoptr (GFile) folder = are_joined ? g_file_get_parent (first) : NULL;
      g_autofree char *collection = name_file (folder != NULL ? folder : first);
      g_autoptr (QlGameBatch) batch = ql_game_batch_new (sql, collection);

      reader.batch = batch;
      do
        read_file (&reader, files->pdata[reader.file]);
      while (++reader.file < files->len && are_joined && ql_sql_is_ok (sql));
      commit (&reader);
    }
}

int
ql_reference_import_count_positions (const QlReferenceImport *self)
{
  int count = 0;

  for (QlEntryFate fate = 0; fate < QL_N_ENTRY_FATES; fate++)
    count += g_atomic_int_get (&self->n_positions[fate]);
  return count;
}

static char *
describe_positions (const QlReferenceImport *self)
{
  int n = self->n_positions[QL_ENTRY_ADDED];
  char *text = g_strdup_printf (ngettext ("%'d position was added to the kept analysis",
                                          "%'d positions were added to the kept analysis", n),
                                n);

  if ((n = self->n_positions[QL_ENTRY_KNOWN]) > 0)
    ql_label_take_sentence (
        &text,
        g_strdup_printf (
            ngettext ("%'d position was known already", "%'d positions were known already", n), n));
  if ((n = self->n_positions[QL_ENTRY_UNSCORED]) > 0)
    ql_label_take_sentence (
        &text, g_strdup_printf (ngettext ("%'d position has no result or exact score",
                                          "%'d positions have no result or exact score", n),
                                n));
  if ((n = self->n_positions[QL_ENTRY_BAD]) > 0)
    /* Translators: a file's name and the cause follow. */
    ql_label_take_sentence (
        &text, g_strdup_printf (ngettext ("%'d position was skipped. The first: %s",
                                          "%'d positions were skipped. The first: %s", n),
                                n, self->first_bad_position));
  return text;
}

static char *
describe_games (const QlReferenceImport *self)
{
  int n = self->n_added;
  char *text = g_strdup_printf (ngettext ("%'d game was added", "%'d games were added", n), n);

  n = self->n_duplicates;
  if (n > 0)
    ql_label_take_sentence (
        &text, g_strdup_printf (
                   ngettext ("%'d game was there already", "%'d games were there already", n), n));
  n = MIN (self->n_without_rule, self->n_added);
  if (n > 0)
    /* Translators: %s is a rule, such as Renju. */
    ql_label_take_sentence (
        &text, g_strdup_printf (ngettext ("%'d game names no known rule, and was read as %s",
                                          "%'d games name no known rule, and were read as %s", n),
                                n, ql_label_rule (self->assumed_rule)));
  n = self->n_skipped;
  if (n > 0)
    /* Translators: a file's name and the cause follow. */
    ql_label_take_sentence (&text,
                            g_strdup_printf (ngettext ("%'d game was skipped. The first: %s",
                                                       "%'d games were skipped. The first: %s", n),
                                             n, self->first_fault));
  return text;
}

char *
ql_reference_import_describe (const QlReferenceImport *self)
{
  char *text;

  if (ql_reference_import_count_positions (self) == 0)
    return describe_games (self);
  text = describe_positions (self);
  if (self->n_added + self->n_duplicates + self->n_skipped > 0)
    ql_label_take_sentence (&text, describe_games (self));
  return text;
}

static void
clear_reference (gpointer reference)
{
  g_free (((QlReference *) reference)->name);
}

GArray *
ql_references_new (void)
{
  GArray *references = g_array_new (FALSE, FALSE, sizeof (QlReference));

  g_array_set_clear_func (references, clear_reference);
  return references;
}

void
ql_references_list (QlSql *sql, gpointer references)
{
  sqlite3_stmt *rows = ql_sql_query (sql,
                                     "SELECT collection, sum (n_games) FROM batches "
                                     "WHERE collection NOT NULL GROUP BY 1 ORDER BY min (id)",
                                     "");

  while (ql_sql_next (sql, rows))
    {
      const QlReference reference = {
        g_utf8_make_valid ((const char *) sqlite3_column_text (rows, 0), -1),
        sqlite3_column_int (rows, 1),
      };

      g_array_append_val (references, reference);
    }
}

/* The last batch goes first, so that the file shrinks without moving pages. */
void
ql_references_remove (QlSql *sql, gpointer name)
{
  static const char text[] = "SELECT max (id) + 1 FROM batches WHERE collection = ?";

  for (gint64 after; (after = ql_sql_get_number (sql, text, "t", name)) > 0;)
    {
      ql_game_batch_delete (sql, after - 1);
      ql_sql_run_script (sql, "PRAGMA incremental_vacuum");
      ql_sql_commit (sql);
    }
}

char *
ql_label_n_games (int n_games)
{
  return g_strdup_printf (ngettext ("%'d game", "%'d games", n_games), n_games);
}
