/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-import.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "records/files/ql-records.h"
#include "records/formats/ql-sgf.h"

static void
unref_if_any (gpointer game)
{
  g_clear_object (&game);
}

QlImport *
ql_import_new (void)
{
  QlImport *self = g_new0 (QlImport, 1);

  self->games = g_ptr_array_new_with_free_func (g_object_unref);
  self->originals = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, unref_if_any);
  return self;
}

void
ql_import_free (QlImport *self)
{
  g_ptr_array_unref (self->games);
  g_hash_table_unref (self->originals);
  g_clear_error (&self->error);
  g_free (self);
}

static void
add_failure (QlImport *self, const GError *error)
{
  if (self->n_failures++ == 0)
    self->error = g_error_copy (error);
}

/* The text of @record without its name and without what the library notes about it. */
static char *
write_content (const QlRecord *record)
{
  static const char *const labels[] = { QL_PROPERTY_ID, QL_PROPERTY_MODIFIED, QL_PROPERTY_IMPORTED,
                                        QL_PROPERTY_STAR, "GN" };
  g_autoptr (QlRecord) copy = ql_record_copy (record);

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    ql_record_set_property (copy, QL_NODE_ROOT, labels[i], NULL);
  return ql_sgf_write (copy);
}

static GHashTable *
new_string_table (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

/* Two games of one collection may be alike. @counts numbers them, so that each has its own id. */
static char *
derive_id (const QlRecord *record, GHashTable *counts)
{
  const char *name = ql_record_get_property (record, QL_NODE_ROOT, "GN");
  g_autofree char *content = write_content (record);
  g_autofree char *named = g_strconcat (content, name, NULL);
  g_autofree char *digest = ql_saved_game_derive_id (named);
  const guint number = GPOINTER_TO_UINT (g_hash_table_lookup (counts, digest)) + 1;
  g_autofree char *numbered = g_strdup_printf ("%s %u", digest, number);

  g_hash_table_insert (counts, g_steal_pointer (&digest), GUINT_TO_POINTER (number));
  return ql_saved_game_derive_id (numbered);
}

static gboolean
add_record (QlImport *self, QlRecord *record, GHashTable *counts, GError **error)
{
  g_autofree char *id = derive_id (record, counts);
  g_autoptr (QlSavedGame) original = NULL;
  QlSavedGame *game;

  if (g_hash_table_contains (self->originals, id))
    {
      self->n_duplicates++;
      return TRUE;
    }
  if (ql_record_get_property (record, QL_NODE_ROOT, QL_PROPERTY_ID) != NULL)
    original = ql_saved_game_new (record, NULL);
  ql_saved_game_stamp_imported (record, id);
  game = ql_saved_game_new (record, error);
  if (game == NULL)
    return FALSE;
  g_ptr_array_add (self->games, game);
  g_hash_table_insert (self->originals, g_steal_pointer (&id), g_steal_pointer (&original));
  return TRUE;
}

void
ql_import_add (QlImport *self, GPtrArray *records, const char *name)
{
  g_autoptr (GHashTable) counts = new_string_table ();
  g_autofree char *shown = ql_isolate_text (name);

  for (guint i = 0; i < records->len; i++)
    {
      g_autoptr (GError) error = NULL;

      if (add_record (self, records->pdata[i], counts, &error))
        continue;
      /* Translators: a file's name. The cause follows. */
      g_prefix_error (&error, _ ("%s, game %u: "), shown, i + 1);
      add_failure (self, error);
    }
}

static void
add_file (QlImport *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) bytes = ql_records_load_bytes (file, &error);
  const QlOverrides overrides = { 0 };
  g_auto (QlReading) reading = ql_reading_start (&overrides);
  g_autofree char *place = g_file_get_parse_name (file);
  g_autofree char *name = g_path_get_basename (place);
  g_autofree char *shown = ql_isolate_text (name);

  if (bytes != NULL && ql_records_read_into (&reading, bytes->str, bytes->len, &error))
    ql_import_add (self, reading.records, name);
  /* Each game that a database's reader has skipped counts as a failure. */
  if (error == NULL && reading.n_faults > 0)
    error = g_error_copy (reading.faults->pdata[0]);
  if (error != NULL)
    {
      g_prefix_error (&error, "%s: ", shown);
      add_failure (self, error);
      self->n_failures += MAX (reading.n_faults, 1) - 1;
    }
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const GPtrArray *files = data;
  QlImport *self = ql_import_new ();

  for (guint i = 0; i < files->len; i++)
    add_file (self, files->pdata[i]);
  g_task_return_pointer (task, self, (GDestroyNotify) ql_import_free);
}

void
ql_import_read_async (GPtrArray *files, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, g_ptr_array_ref (files), (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, read_in_thread);
}

QlImport *
ql_import_read_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

static char *
dup_content (QlSavedGame *game)
{
  g_autoptr (QlRecord) record = ql_saved_game_dup_record (game);

  return write_content (record);
}

/* Whether @original, which was exported from @stored, has nothing that @stored lacks. A game keeps
 * the lines that were played over, so its earlier states are part of it; those of a study are not.
 */
static gboolean
is_export_of (QlSavedGame *original, QlSavedGame *stored)
{
  g_autofree char *exported = dup_content (original);
  g_autofree char *kept = dup_content (stored);

  return g_str_equal (exported, kept) ||
         (ql_saved_game_is_newer (stored, original) && !ql_saved_game_is_study (stored) &&
          strlen (exported) < strlen (kept));
}

/* Cheap to find, and equal for games that are alike. */
static char *
dup_outline (QlSavedGame *game)
{
  const char *name = ql_saved_game_get_name (game);

  return g_strdup_printf ("%d %s", ql_saved_game_get_n_moves (game), name != NULL ? name : "");
}

/* The set of the ids that games of @library would get if they were imported. */
static GHashTable *
derive_library_ids (const QlImport *self, GHashTable *library)
{
  g_autoptr (GHashTable) outlines = new_string_table ();
  g_autoptr (GHashTable) counts = new_string_table ();
  GHashTable *ids = new_string_table ();
  GHashTableIter iter;
  gpointer game;

  for (guint i = 0; i < self->games->len; i++)
    g_hash_table_add (outlines, dup_outline (self->games->pdata[i]));
  for (g_hash_table_iter_init (&iter, library); g_hash_table_iter_next (&iter, NULL, &game);)
    {
      g_autofree char *outline = dup_outline (game);
      g_autoptr (QlRecord) record =
          g_hash_table_contains (outlines, outline) ? ql_saved_game_dup_record (game) : NULL;

      if (record != NULL)
        g_hash_table_add (ids, derive_id (record, counts));
    }
  return ids;
}

void
ql_import_drop_duplicates (QlImport *self, GHashTable *library)
{
  g_autoptr (GHashTable) alike = derive_library_ids (self, library);
  g_autoptr (GPtrArray) all = g_steal_pointer (&self->games);

  self->games = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < all->len; i++)
    {
      const char *id = ql_saved_game_get_id (all->pdata[i]);
      QlSavedGame *original = g_hash_table_lookup (self->originals, id);
      QlSavedGame *stored =
          original != NULL ? g_hash_table_lookup (library, ql_saved_game_get_id (original)) : NULL;

      if (g_hash_table_contains (library, id) || g_hash_table_contains (alike, id) ||
          (stored != NULL && is_export_of (original, stored)))
        self->n_duplicates++;
      else
        g_ptr_array_add (self->games, g_object_ref (all->pdata[i]));
    }
}

char *
ql_import_describe_exceptions (const QlImport *self)
{
  guint n = 0;
  char *text = NULL;

  for (guint i = 0; i < self->games->len; i++)
    n += ql_saved_game_is_archived (self->games->pdata[i]);
  if (n > 0)
    text = g_strdup_printf (
        ngettext ("%u game went to the archive, because the library has no room for it",
                  "%u games went to the archive, because the library has no room for them", n),
        n);
  n = self->n_duplicates;
  if (n > 0)
    ql_label_take_sentence (
        &text, g_strdup_printf (
                   ngettext ("%u game was there already", "%u games were there already", n), n));
  return text;
}
