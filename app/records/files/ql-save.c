/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/files/ql-save.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdio.h>

#include "records/text/ql-isolate.h"

/* These return 0, or the errno of what went wrong. */

static int
write_all (int fd, GBytes *bytes)
{
  gsize length;
  const char *at = g_bytes_get_data (bytes, &length);

  while (length > 0)
    {
      const gssize written = write (fd, at, length);

      if (written < 0 && errno != EINTR)
        return errno;
      at += MAX (written, 0);
      length -= MAX (written, 0);
    }
  return g_fsync (fd) == 0 || errno == EINVAL ? 0 : errno;
}

static int
move_into_place (const char *draft, const char *path, gboolean replace)
{
  GStatBuf other;

  if (!replace)
    {
      if (renameat2 (AT_FDCWD, draft, AT_FDCWD, path, RENAME_NOREPLACE) == 0)
        return 0;
      /* Some file systems cannot check and rename in one step. */
      if (errno != EINVAL && errno != ENOSYS)
        return errno;
      if (g_lstat (path, &other) == 0)
        return EEXIST;
    }
  return g_rename (draft, path) == 0 ? 0 : errno;
}

/* @old is the file to replace, or NULL. */
static int
write_through_draft (const char *path, GBytes *bytes, const GStatBuf *old)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = g_build_filename (folder, ".quinline-XXXXXX", NULL);
  const int fd = g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, 0666);
  int failure;

  if (fd < 0)
    return errno;
  /* A file system without permissions refuses this, and is none the worse. */
  if (old != NULL)
    fchmod (fd, old->st_mode & ACCESSPERMS);
  failure = write_all (fd, bytes);
  if (close (fd) != 0 && failure == 0)
    failure = errno;
  if (failure == 0)
    failure = move_into_place (draft, path, old != NULL);
  if (failure != 0)
    g_unlink (draft);
  return failure;
}

static gboolean
save_to_path (const char *path, GBytes *bytes, gboolean replace, GError **error)
{
  g_autofree char *target = realpath (path, NULL);
  GStatBuf old;
  int failure;

  if (target == NULL || g_stat (target, &old) != 0)
    failure = write_through_draft (path, bytes, NULL);
  else if (!S_ISREG (old.st_mode))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                           _ ("It is not a plain file"));
      return FALSE;
    }
  else if (!replace)
    failure = EEXIST;
  else
    failure = g_access (target, W_OK) == 0 ? write_through_draft (target, bytes, &old) : errno;

  if (failure != 0)
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (failure), g_strerror (failure));
  return failure == 0;
}

/* On a server, the backend decides how atomic a write can be. */
static gboolean
save_to_server (GFile *file, GBytes *bytes, gboolean replace, GError **error)
{
  if (!replace && g_file_query_exists (file, NULL))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS, g_strerror (EEXIST));
      return FALSE;
    }
  return g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                  NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, error);
}

gboolean
ql_save_bytes (GFile *file, GBytes *bytes, gboolean replace, GError **error)
{
  g_autofree char *parse_name = g_file_get_parse_name (file);
  g_autofree char *name = ql_isolate_text (parse_name);

  if (g_file_is_native (file) ? save_to_path (g_file_peek_path (file), bytes, replace, error)
                              : save_to_server (file, bytes, replace, error))
    return TRUE;
  /* Translators: a file's name. The cause follows. */
  g_prefix_error (error, _ ("Cannot write “%s”: "), name);
  return FALSE;
}
