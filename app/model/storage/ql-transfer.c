/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-transfer.h"

#include <glib/gi18n.h>

#include "records/files/ql-export.h"
#include "records/files/ql-save.h"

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
  if (n_games > 1 && format != QL_EXPORT_SGF && format != QL_EXPORT_RENLIB)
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
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);

  g_task_set_task_data (task, g_ptr_array_ref (games), (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, export_in_thread);
}

guint
ql_transfer_export_finish (GAsyncResult *result, GError **error)
{
  const gssize n_games = g_task_propagate_int (G_TASK (result), error);

  return MAX (n_games, 0);
}
