/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/base/ql-lab.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "kit/learned/ql-built-in.h"

gboolean
ql_lab_parse (const char *parameters,
              const char *summary,
              const GOptionEntry *entries,
              int *argc,
              char ***argv,
              GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (parameters);

  g_option_context_set_summary (context, summary);
  g_option_context_add_main_entries (context, entries, NULL);
  return g_option_context_parse (context, argc, argv, error);
}

gboolean
ql_lab_require (gboolean condition, const char *message, GError **error)
{
  if (!condition)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, message);
  return condition;
}

QlEngine *
ql_lab_create_engine (QlRegistry *registry, const char *id, GError **error)
{
  QlEngineInfo *info = ql_registry_lookup (registry, id, error);
  QlEngine *engine = info != NULL ? ql_engine_info_create (info, error) : NULL;

  if (engine != NULL && QL_IS_BOOK (engine))
    g_object_set (engine, "book", FALSE, NULL);
  return engine;
}

QlNetwork *
ql_lab_load_network (const char *path, QlRule rule, GError **error)
{
  const QlNetwork *built_in;
  QlNetwork *copy;

  if (path != NULL)
    return ql_network_load (path, error);
  if ((built_in = ql_built_in_network (rule, error)) == NULL)
    return NULL;
  copy = ql_network_new (&built_in->base, built_in->n_sets);
  memcpy (copy->sets, built_in->sets, built_in->n_sets * sizeof (QlLayers));
  return copy;
}

gboolean
ql_lab_check_output (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (!ql_lab_require (!g_str_has_suffix (path, QL_SHARD_SUFFIX),
                       "The file to write must not be a shard", error))
    return FALSE;
  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    errno = EISDIR;
  else if (g_access (folder, W_OK | X_OK) == 0)
    return TRUE;
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (errno), "%s cannot be written: %s",
               path, g_strerror (errno));
  return FALSE;
}

gboolean
ql_lab_save (GBytes *bytes, const char *path, GError **error)
{
  g_autoptr (GBytes) taken = bytes;

  return g_file_set_contents (path, g_bytes_get_data (taken, NULL), g_bytes_get_size (taken),
                              error);
}

QlPosition *
ql_lab_empty_board (const char *rule, int size, GError **error)
{
  QlRule parsed = QL_RULE_FREESTYLE;

  if (rule != NULL && !ql_rule_from_string (rule, &parsed, error))
    return NULL;
  return ql_position_new (parsed, size, error);
}
