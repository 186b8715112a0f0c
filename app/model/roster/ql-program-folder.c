/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/roster/ql-program-folder.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <quinline.h>

#define MAX_FILES 2000
#define MAX_GIB 2
#define MAX_DEPTH 16
#define ATTRIBUTES "standard::name,standard::type,standard::size"

typedef struct
{
  int n_files;
  goffset n_bytes;
  GCancellable *cancellable;
} FolderCopy;

static GFile *
get_copy (const char *id)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "quinline", "programs", id, NULL);
}

/* A download or a portal may have dropped the permission to execute, so the content decides. */
static gboolean
is_program (GFile *file)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  char magic[5] = "";

  if (stream != NULL)
    g_input_stream_read (G_INPUT_STREAM (stream), magic, sizeof magic - 1, NULL, NULL);
  return g_str_has_prefix (magic, "#!") || strcmp (magic, "\177ELF") == 0;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static GPtrArray *
list_programs (GFile *folder, GError **error)
{
  g_autoptr (GFileEnumerator) files =
      g_file_enumerate_children (folder, ATTRIBUTES, 0, NULL, error);
  g_autoptr (GPtrArray) pbrains = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) others = g_ptr_array_new_with_free_func (g_free);
  GFileInfo *info;
  GFile *file;

  if (files == NULL)
    return NULL;
  while (g_file_enumerator_iterate (files, &info, &file, NULL, NULL) && info != NULL)
    {
      const char *name = g_file_info_get_name (info);

      if (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR && strstr (name, ".so") == NULL &&
          g_utf8_validate (name, -1, NULL) && is_program (file))
        g_ptr_array_add (g_ascii_strncasecmp (name, "pbrain", 6) == 0 ? pbrains : others,
                         g_strdup (name));
    }

  g_ptr_array_sort (pbrains, compare_names);
  if (pbrains->len > 0 || others->len == 1)
    return pbrains->len > 0 ? g_steal_pointer (&pbrains) : g_steal_pointer (&others);
  g_set_error_literal (
      error, QL_ERROR, QL_ERROR_INVALID,
      _ ("This folder holds no program for Linux whose name starts with “pbrain-”"));
  return NULL;
}

static gboolean
count_file (FolderCopy *self, GFileInfo *info, int depth, GError **error)
{
  self->n_bytes += g_file_info_get_size (info);
  if (depth > MAX_DEPTH)
    g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                 _ ("The folder is nested too deeply, or a link in it leads in a circle"));
  else if (++self->n_files > MAX_FILES || self->n_bytes > (goffset) MAX_GIB << 30)
    g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                 _ ("A program’s folder may hold at most %d files and %d GiB"), MAX_FILES, MAX_GIB);
  else
    return TRUE;
  return FALSE;
}

/* Follows links, since what they point at may be out of reach later. With a NULL @to, only counts.
 */
static gboolean
copy_folder (FolderCopy *self, GFile *from, GFile *to, int depth, GError **error)
{
  g_autoptr (GFileEnumerator) files =
      g_file_enumerate_children (from, ATTRIBUTES, 0, self->cancellable, error);
  GFileInfo *info;
  GFile *file;

  if (files == NULL || (to != NULL && !g_file_make_directory_with_parents (to, NULL, error)))
    return FALSE;
  while (g_file_enumerator_iterate (files, &info, &file, self->cancellable, error))
    {
      g_autoptr (GFile) copy = NULL;

      if (info == NULL)
        return TRUE;
      if (to != NULL)
        copy = g_file_get_child (to, g_file_info_get_name (info));
      if (!count_file (self, info, depth, error) ||
          (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY &&
           !copy_folder (self, file, copy, depth + 1, error)) ||
          (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR && to != NULL &&
           !g_file_copy (file, copy, 0, self->cancellable, NULL, NULL, error)))
        break;
    }
  return FALSE;
}

GStrv
ql_program_folder_import (GFile *folder, const char *id, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) names = list_programs (folder, error);
  g_autoptr (GFile) copy = get_copy (id);
  GStrv paths;

  if (names == NULL ||
      !copy_folder (&(FolderCopy){ .cancellable = cancellable }, folder, NULL, 0, error))
    return NULL;
  if (!copy_folder (&(FolderCopy){ .cancellable = cancellable }, folder, copy, 0, error))
    {
      ql_program_folder_delete (id);
      return NULL;
    }

  paths = g_new0 (char *, names->len + 1);
  for (guint i = 0; i < names->len; i++)
    {
      paths[i] = g_build_filename (g_file_peek_path (copy), names->pdata[i], NULL);
      g_chmod (paths[i], 0755);
    }
  return paths;
}

/* Follows no link. */
static void
delete_tree (GFile *file)
{
  g_autoptr (GFileEnumerator) files = NULL;
  GFile *child;

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) ==
      G_FILE_TYPE_DIRECTORY)
    files = g_file_enumerate_children (file, ATTRIBUTES, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL,
                                       NULL);
  while (files != NULL && g_file_enumerator_iterate (files, NULL, &child, NULL, NULL) &&
         child != NULL)
    delete_tree (child);
  g_file_delete (file, NULL, NULL);
}

void
ql_program_folder_delete (const char *id)
{
  g_autoptr (GFile) copy = get_copy (id);

  delete_tree (copy);
}
