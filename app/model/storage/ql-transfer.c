/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-transfer.h"

#include <glib/gi18n.h>

#include "model/storage/ql-library.h"
#include "records/files/ql-export.h"
#include "records/files/ql-records.h"
#include "records/files/ql-save.h"

QlImport *
ql_import_new (void)
{
  QlImport *self = g_new0 (QlImport, 1);

  self->games = g_ptr_array_new_with_free_func (g_object_unref);
  return self;
}

void
ql_import_free (QlImport *self)
{
  g_ptr_array_unref (self->games);
  g_clear_error (&self->error);
  g_free (self);
}

static void
add_failure (QlImport *self, const GError *error)
{
  if (self->n_failures++ == 0)
    self->error = g_error_copy (error);
}

void
ql_import_add (QlImport *self, GPtrArray *records, const char *name)
{
  for (guint i = 0; i < records->len; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (QlSavedGame) game = NULL;

      ql_saved_game_stamp_imported (records->pdata[i]);
      game = ql_saved_game_new (records->pdata[i], &error);
      if (game != NULL && ql_library_check_size (game, &error))
        g_ptr_array_add (self->games, g_steal_pointer (&game));
      else
        {
          /* Translators: a file's name. The cause follows. */
          g_prefix_error (&error, _ ("%s, game %u: "), name, i + 1);
          add_failure (self, error);
        }
    }
}

static void
import_file (QlImport *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) records = ql_records_load (file, &(QlOverrides){ 0 }, &error);
  g_autofree char *place = g_file_get_parse_name (file);
  g_autofree char *name = g_path_get_basename (place);

  if (records != NULL)
    ql_import_add (self, records, name);
  else
    {
      g_prefix_error (&error, "%s: ", name);
      add_failure (self, error);
    }
}

static void
import_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const GPtrArray *files = data;
  QlImport *import = ql_import_new ();

  for (guint i = 0; i < files->len && !g_cancellable_is_cancelled (cancellable); i++)
    import_file (import, files->pdata[i]);
  g_task_return_pointer (task, import, (GDestroyNotify) ql_import_free);
}

static void
run_task (GTask *task, GPtrArray *items, GTaskThreadFunc work)
{
  g_task_set_task_data (task, g_ptr_array_ref (items), (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, work);
  g_object_unref (task);
}

void
ql_transfer_import_async (GPtrArray *files,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  run_task (g_task_new (NULL, cancellable, callback, user_data), files, import_in_thread);
}

QlImport *
ql_transfer_import_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

GPtrArray *
ql_transfer_list (GListModel *games)
{
  GPtrArray *array = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = g_list_model_get_n_items (games); i > 0; i--)
    g_ptr_array_add (array, g_list_model_get_item (games, i - 1));
  return array;
}

gboolean
ql_transfer_export (QlSavedGame *const *games,
                    guint n_games,
                    GFile *file,
                    gboolean replace,
                    QlLosses *losses,
                    GError **error)
{
  g_autoptr (GPtrArray) records = g_ptr_array_new_with_free_func ((GDestroyNotify) ql_record_free);
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GBytes) bytes = NULL;
  QlExportFormat format;

  if (!ql_export_find_format (name, &format, NULL))
    format = QL_EXPORT_SGF;
  if (n_games > 1 && format != QL_EXPORT_SGF)
    {
      g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                   _ ("A .%s file holds one game. Several need an .sgf file"),
                   ql_export_get_suffix (format));
      return FALSE;
    }

  for (guint i = 0; i < n_games; i++)
    g_ptr_array_add (records, ql_saved_game_dup_record (games[i]));
  bytes = ql_export_write (QL_EXPORT_WHOLE (format), (QlRecord *const *) records->pdata,
                           records->len, error);
  if (losses != NULL)
    *losses = ql_losses_find (format, (QlRecord *const *) records->pdata, records->len);
  return bytes != NULL && ql_save_bytes (file, bytes, replace, error);
}

static void
export_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GPtrArray *games = data;
  GError *error = NULL;

  if (ql_transfer_export ((QlSavedGame *const *) games->pdata, games->len, file, TRUE, NULL,
                          &error))
    g_task_return_int (task, games->len);
  else
    g_task_return_error (task, error);
}

void
ql_transfer_export_async (GPtrArray *games,
                          GFile *file,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  run_task (g_task_new (file, cancellable, callback, user_data), games, export_in_thread);
}

guint
ql_transfer_export_finish (GAsyncResult *result, GError **error)
{
  const gssize n_games = g_task_propagate_int (G_TASK (result), error);

  return MAX (n_games, 0);
}
