/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-game-file.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "records/files/ql-losses.h"
#include "records/files/ql-records.h"
#include "records/files/ql-save.h"

typedef struct
{
  GFile *file;
  QlRecord *record;
  QlExport how;
} Saving;

static char *
dup_display_name (GFile *file)
{
  g_autofree char *place = g_file_get_parse_name (file);

  return g_path_get_basename (place);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  QlGameFile *self = g_new0 (QlGameFile, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) bytes = ql_records_load_bytes (file, &error);
  char *suffix;

  self->name = dup_display_name (file);
  if (bytes != NULL)
    self->records = ql_records_salvage (bytes->str, bytes->len, &(QlOverrides){ 0 }, &error);
  if (error != NULL)
    /* Translators: a file's name, and the reason. */
    self->problem = g_strdup_printf (_ ("Cannot open “%1$s”: %2$s"), self->name, error->message);
  suffix = strrchr (self->name, '.');
  if (suffix != NULL && suffix != self->name)
    *suffix = '\0';
  g_task_return_pointer (task, self, (GDestroyNotify) ql_game_file_free);
}

static void
parse_in_thread (GTask *task, gpointer source, gpointer text, GCancellable *cancellable)
{
  QlGameFile *self = g_new0 (QlGameFile, 1);
  g_autoptr (GError) error = NULL;

  self->records = ql_records_salvage (text, strlen (text), &(QlOverrides){ 0 }, &error);
  if (error != NULL)
    /* Translators: of text that was pasted or dropped. The reason follows. */
    self->problem = g_strdup_printf (_ ("Cannot read the text as a game: %s"), error->message);
  g_task_return_pointer (task, self, (GDestroyNotify) ql_game_file_free);
}

void
ql_game_file_load_async (GFile *file,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, load_in_thread);
}

void
ql_game_file_parse_async (const char *text,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_strdup (text), g_free);
  g_task_run_in_thread (task, parse_in_thread);
}

QlGameFile *
ql_game_file_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
ql_game_file_free (QlGameFile *self)
{
  g_free (self->name);
  g_clear_pointer (&self->records, g_ptr_array_unref);
  g_free (self->problem);
  g_free (self);
}

static void
free_saving (gpointer data)
{
  Saving *saving = data;

  g_object_unref (saving->file);
  ql_record_free (saving->record);
  g_free (saving);
}

static char *
describe_saving (const Saving *saving, const char *name)
{
  g_autofree char *losses =
      ql_losses_describe (ql_losses_find (saving->how.format, &saving->record, 1));
  /* Translators: %s is a file's name. */
  char *text = g_strdup_printf (_ ("Saved as “%s”"), name);

  ql_label_add_sentence (&text, losses);
  return text;
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Saving *saving = data;
  g_autofree char *name = dup_display_name (saving->file);
  GError *error = NULL;
  g_autoptr (GBytes) bytes = ql_export_write (&saving->how, &saving->record, 1, &error);

  if (bytes == NULL)
    /* Translators: a file's name. The reason follows. */
    g_prefix_error (&error, _ ("Cannot save “%s”: "), name);
  if (bytes != NULL && ql_save_bytes (saving->file, bytes, TRUE, &error))
    g_task_return_pointer (task, describe_saving (saving, name), g_free);
  else
    g_task_return_error (task, error);
}

void
ql_game_file_save_async (gpointer source,
                         GFile *file,
                         QlRecord *record,
                         const QlExport *how,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (source, NULL, callback, user_data);
  Saving *saving = g_new (Saving, 1);

  *saving = (Saving){ g_object_ref (file), record, *how };
  g_task_set_task_data (task, saving, free_saving);
  g_task_run_in_thread (task, save_in_thread);
}

char *
ql_game_file_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
