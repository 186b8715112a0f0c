/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "api/host/ql-library-folder.h"

#include <dlfcn.h>

#include "api/ql-types.h"

char *
ql_library_folder_find (const char *built, const char *installed)
{
  /* Any of its constants will do. The address of a function could be a stub in the program. */
  const char *anchor = ql_rule_to_string (QL_RULE_FREESTYLE);
  g_autofree char *file = NULL;
  g_autofree char *libdir = NULL;
  g_autofree char *build_file = NULL;
  Dl_info library;

  file = g_canonicalize_filename (dladdr (anchor, &library) != 0 ? library.dli_fname : "/", NULL);
  libdir = g_path_get_dirname (file);
  build_file = g_build_filename (libdir, "..", "..", "build.ninja", NULL);
  if (g_str_has_suffix (libdir, "/api") && g_file_test (build_file, G_FILE_TEST_EXISTS))
    return g_build_filename (libdir, built, NULL);
  return g_build_filename (libdir, installed, NULL);
}
