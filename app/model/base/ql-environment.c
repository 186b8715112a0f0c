/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/base/ql-environment.h"

#include <glib/gi18n.h>
#include <locale.h>

/* The folder of the running program. */
static char *
find_program_folder (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  return program != NULL ? g_path_get_dirname (program) : g_strdup ("/");
}

/* The top of the build tree that @folder is in, or NULL. */
static char *
find_build_tree (const char *folder)
{
  g_autofree char *marker = g_build_filename (folder, "..", "..", "build.ninja", NULL);

  return g_file_test (marker, G_FILE_TEST_EXISTS) ? g_path_get_dirname (marker) : NULL;
}

/* A folder of this program: @built within a build tree, or else @installed from the program's own
 * folder, which holds even after the prefix has been moved. */
static char *
find_own_folder (const char *built, const char *installed)
{
  g_autofree char *folder = find_program_folder ();
  g_autofree char *build_tree = find_build_tree (folder);

  if (build_tree != NULL)
    return g_build_filename (build_tree, built, NULL);
  return g_build_filename (folder, installed, NULL);
}

void
ql_environment_init (void)
{
  g_autofree char *locales = find_own_folder ("po", QL_LOCALEDIR_FROM_BINDIR);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE,
                  g_file_test (locales, G_FILE_TEST_IS_DIR) ? locales : QL_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* GLib's first conversion takes a lock. If another thread holds it, that sets errno, and
   * g_ascii_string_to_signed() refuses a good number. So it is done while there is one thread. */
  g_ascii_strtoll ("0", NULL, 10);
}

static GSettingsSchema *
look_in (const char *folder, const char *id)
{
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);

  return source != NULL ? g_settings_schema_source_lookup (source, id, FALSE) : NULL;
}

GSettingsSchema *
ql_environment_find_schema (const char *id, GError **error)
{
  g_autofree char *own = find_own_folder ("data", QL_DATADIR_FROM_BINDIR "/glib-2.0/schemas");
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchema *schema = look_in (own, id);

  if (schema == NULL)
    schema = look_in (QL_DATADIR "/glib-2.0/schemas", id);
  if (schema == NULL && system != NULL)
    schema = g_settings_schema_source_lookup (system, id, TRUE);
  if (schema == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("The settings schema %s is not installed. Run glib-compile-schemas on %s"), id,
                 own);
  return schema;
}
