/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-game-file.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "records/files/ql-losses.h"
#include "records/files/ql-records.h"
#include "records/files/ql-save.h"

typedef struct
{
  QlFileOrigin target;
  QlSaveMode mode;
  QlRecord *record;
  QlExport how;
} Saving;

static char *
dup_display_name (const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : uri);
}

static char *
dup_isolated_name (const char *uri)
{
  g_autofree char *name = dup_display_name (uri);

  return ql_isolate_text (name);
}

char *
ql_game_file_dup_stem (const char *uri)
{
  char *name = dup_display_name (uri);
  char *suffix = strrchr (name, '.');

  if (suffix != NULL && suffix != name)
    *suffix = '\0';
  return name;
}

static gboolean
take_notice (QlGameFile *self, const GError *damage)
{
  self->has_skipped =
      self->records != NULL && g_error_matches (damage, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT);
  if (self->has_skipped)
    self->problem = g_strdup (damage->message);
  return self->has_skipped;
}

static void
load_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  QlGameFile *self = g_new0 (QlGameFile, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) bytes = ql_records_load_bytes (file, &error);
  g_autofree char *name = NULL;

  self->origin.uri = g_file_get_uri (file);
  self->name = ql_game_file_dup_stem (self->origin.uri);
  name = dup_isolated_name (self->origin.uri);
  if (bytes != NULL)
    {
      ql_file_origin_set_contents (&self->origin, bytes->str, bytes->len);
      self->records = ql_records_salvage (bytes->str, bytes->len, &(QlOverrides){ 0 }, &error);
    }
  if (!take_notice (self, error) && error != NULL)
    {
      /* The cause may quote the file's path. */
      g_autofree char *cause = ql_isolate_text (error->message);

      /* Translators: a file's name, and the reason. */
      self->problem = g_strdup_printf (_ ("Cannot open “%1$s”: %2$s"), name, cause);
    }
  g_task_return_pointer (task, self, (GDestroyNotify) ql_game_file_free);
}

static void
parse_in_thread (GTask *task, gpointer source, gpointer text, GCancellable *cancellable)
{
  QlGameFile *self = g_new0 (QlGameFile, 1);
  g_autoptr (GError) error = NULL;

  self->records = ql_records_salvage (text, strlen (text), &(QlOverrides){ 0 }, &error);
  if (!take_notice (self, error) && error != NULL)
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
  ql_file_origin_clear (&self->origin);
  g_free (self);
}

static void
free_saving (gpointer data)
{
  Saving *saving = data;

  ql_file_origin_clear (&saving->target);
  ql_record_free (saving->record);
  g_free (saving);
}

static GBytes *
encode (const Saving *saving, const char *name, GError **error)
{
  g_autoptr (GError) cause = NULL;
  GBytes *bytes = saving->mode == QL_SAVE_REPLACE
                      ? ql_export_write (&saving->how, &saving->record, 1, &cause)
                      : ql_file_origin_rewrite (&saving->target, name, saving->record,
                                                saving->mode == QL_SAVE_REFORMAT, &cause);

  if (cause != NULL && cause->domain != QL_FILE_ORIGIN_ERROR)
    /* Translators: a file's name. The reason follows. */
    g_prefix_error (&cause, _ ("Cannot save “%s”: "), name);
  if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  return bytes;
}

static char *
describe_saving (const Saving *saving, const char *name)
{
  g_autofree char *losses = NULL;
  char *text;

  if (saving->mode != QL_SAVE_REPLACE)
    /* Translators: %s is a file's name. */
    return g_strdup_printf (_ ("Saved “%s”"), name);
  /* Translators: %s is a file's name. */
  text = g_strdup_printf (_ ("Saved as “%s”"), name);
  losses = ql_losses_describe (ql_losses_find (saving->how.format, &saving->record, 1));
  ql_label_add_sentence (&text, losses);
  return text;
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Saving *saving = data;
  g_autoptr (GFile) file = g_file_new_for_uri (saving->target.uri);
  g_autofree char *name = dup_isolated_name (saving->target.uri);
  GError *error = NULL;
  g_autoptr (GBytes) bytes = encode (saving, name, &error);

  if (bytes == NULL || !ql_save_bytes (file, bytes, TRUE, &error))
    {
      g_task_return_error (task, error);
      return;
    }
  ql_file_origin_set_contents (&saving->target, g_bytes_get_data (bytes, NULL),
                               g_bytes_get_size (bytes));
  g_task_return_pointer (task, describe_saving (saving, name), g_free);
}

void
ql_game_file_save_async (gpointer source,
                         const QlFileOrigin *target,
                         QlSaveMode mode,
                         QlRecord *record,
                         const QlExport *how,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (source, NULL, callback, user_data);
  Saving *saving = g_new (Saving, 1);

  *saving = (Saving){ ql_file_origin_copy (target), mode, record, *how };
  g_task_set_task_data (task, saving, free_saving);
  g_task_run_in_thread (task, save_in_thread);
}

char *
ql_game_file_save_finish (GAsyncResult *result, QlFileOrigin *saved, GError **error)
{
  const Saving *saving = g_task_get_task_data (G_TASK (result));
  char *message = g_task_propagate_pointer (G_TASK (result), error);

  if (message != NULL && (saving->mode != QL_SAVE_REPLACE || saving->how.format == QL_EXPORT_SGF))
    *saved = ql_file_origin_copy (&saving->target);
  return message;
}
