/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/settings/ql-keyfile.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

/* For the name of a new key and of its group. */
#define SPARE_BYTES 1024

char *
ql_keyfile_dup_path (GSettingsBackend *backend)
{
  char *path;

  g_object_get (backend, "filename", &path, NULL);
  return path;
}

gboolean
ql_keyfile_has_room (const char *path, GVariant *value)
{
  g_autofree char *text = value != NULL ? g_variant_print (value, FALSE) : g_strdup ("");
  g_autofree char *trial_path = g_strconcat (path, ".trial", NULL);
  const int trial = g_open (trial_path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
  GStatBuf file;
  int failure;

  if (trial < 0)
    return FALSE;
  g_unlink (trial_path);
  if (g_stat (path, &file) != 0)
    file.st_size = 0;
  failure = posix_fallocate (trial, 0, file.st_size + strlen (text) + SPARE_BYTES);
  g_close (trial, NULL);
  return failure != ENOSPC && failure != EDQUOT && failure != EFBIG;
}

gboolean
ql_keyfile_is_garbled (const char *path, GSettingsSchema *schema, const char *key)
{
  const char *place = g_settings_schema_get_path (schema);
  g_autofree char *group = g_strndup (place + 1, strlen (place) - 2);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GVariant) value = NULL;
  g_autofree char *text = NULL;

  if (!g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL))
    return FALSE;
  text = g_key_file_get_value (file, group, key, NULL);
  if (text != NULL && g_utf8_validate (text, -1, NULL))
    value = g_variant_parse (NULL, text, NULL, NULL, NULL);
  return text != NULL && value == NULL;
}
