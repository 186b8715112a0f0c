/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/settings/ql-progress-file.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

struct _QlProgressFile
{
  const QlProgressFormat *format;
  GKeyFile *keys;
  GKeyFile *changes; /* since the file was read, so that a save makes up for one that failed */
};

/* NULL if the file has to be left alone. */
static GKeyFile *
load (const QlProgressFormat *format, QlTransaction *transaction)
{
  g_autofree char *path = ql_transaction_build_path (transaction, format->name);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;
  gsize length = 0;
  int version = 0;

  if (g_file_get_contents (path, &text, &length, &error) ? length == 0
                                                         : error->code == G_FILE_ERROR_NOENT)
    return g_steal_pointer (&keys);
  if (text != NULL)
    {
      const gsize start = g_str_has_prefix (text, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0;

      if (g_key_file_load_from_data (keys, text + start, length - start, G_KEY_FILE_NONE, NULL))
        version = g_key_file_get_integer (keys, format->group, "version", NULL);
    }
  if (version == format->version && (format->is_valid == NULL || format->is_valid (keys)))
    return g_steal_pointer (&keys);

  ql_transaction_fail (transaction,
                       version > format->version
                           ? _ ("%s was saved by a later version of Quinline and is left "
                                "untouched. New progress is not kept")
                           : _ ("%s cannot be read and is left untouched. New progress is not kept "
                                "until you remove it"),
                       path);
  return NULL;
}

static QlProgressFile *
create (const QlProgressFormat *format, GKeyFile *keys)
{
  const QlProgressFile self = { format, keys != NULL ? keys : g_key_file_new (),
                                g_key_file_new () };

  return g_memdup2 (&self, sizeof self);
}

QlProgressFile *
ql_progress_file_read (const QlProgressFormat *format, QlTransaction *transaction)
{
  return create (format, load (format, transaction));
}

void
ql_progress_file_free (QlProgressFile *self)
{
  g_key_file_unref (self->keys);
  g_key_file_unref (self->changes);
  g_free (self);
}

GKeyFile *
ql_progress_file_get_keys (QlProgressFile *self)
{
  return self->keys;
}

void
ql_progress_file_set (QlProgressFile *self, const char *group, const char *key, const char *value)
{
  g_key_file_set_value (self->keys, group, key, value);
  g_key_file_set_value (self->changes, group, key, value);
}

static void
copy_keys (GKeyFile *into, GKeyFile *from)
{
  g_auto (GStrv) groups = g_key_file_get_groups (from, NULL);

  for (int i = 0; groups[i] != NULL; i++)
    {
      g_auto (GStrv) keys = g_key_file_get_keys (from, groups[i], NULL, NULL);

      for (int j = 0; keys[j] != NULL; j++)
        {
          g_autofree char *value = g_key_file_get_value (from, groups[i], keys[j], NULL);

          g_key_file_set_value (into, groups[i], keys[j], value);
        }
    }
}

static void
save (QlTransaction *transaction, gpointer data)
{
  const QlProgressFile *self = data;
  g_autoptr (GKeyFile) keys = load (self->format, transaction);
  g_autofree char *text = NULL;

  if (keys == NULL)
    return;
  g_key_file_set_integer (keys, self->format->group, "version", self->format->version);
  copy_keys (keys, self->changes);
  text = g_key_file_to_data (keys, NULL, NULL);
  ql_transaction_write_file (transaction, self->format->name, text);
}

void
ql_progress_file_save (QlProgressFile *self, QlStore *store)
{
  QlProgressFile *copy = create (self->format, NULL);

  copy_keys (copy->changes, self->changes);
  ql_store_queue (store, save, (GDestroyNotify) ql_progress_file_free, copy);
}
