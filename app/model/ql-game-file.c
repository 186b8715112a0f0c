/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-game-file.h"

#include <glib/gi18n.h>

#include "ql-records.h"

static QlGame *
load (GFile *file, guint *n_games, GError **error)
{
  g_autoptr (GPtrArray) records = ql_records_load (file, &(QlOverrides){ 0 }, error);

  if (records == NULL)
    return NULL;
  *n_games = records->len;
  ql_game_stamp_new (records->pdata[0]);
  return ql_game_new (records->pdata[0], error);
}

static void
load_in_thread (GTask *task, gpointer file, gpointer n_games, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  QlGame *game = load (file, n_games, &error);
  g_autofree char *place = g_file_get_parse_name (file);
  g_autofree char *name = g_path_get_basename (place);

  if (game != NULL)
    g_task_return_pointer (task, game, g_object_unref);
  else
    /* Translators: a file's name, and the reason. */
    g_task_return_new_error (task, error->domain, error->code, _ ("Cannot open “%1$s”: %2$s"), name,
                             error->message);
}

void
ql_game_file_load_async (GFile *file,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);

  g_task_set_task_data (task, g_new0 (guint, 1), g_free);
  g_task_run_in_thread (task, load_in_thread);
}

QlGame *
ql_game_file_load_finish (GFile *file, GAsyncResult *result, guint *n_games, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, file), NULL);

  *n_games = *(const guint *) g_task_get_task_data (G_TASK (result));
  return g_task_propagate_pointer (G_TASK (result), error);
}
