/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "ql-test.h"

#define GOOD_KEYS "Name=Trial\nX-Api-Version=1\n"

static char *
get_user_folder (void)
{
  char *folder = g_build_filename (g_get_user_data_dir (), "quinline", "plugins", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  return folder;
}

static void
write_file (const char *folder, const char *name, const char *contents, gssize length)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_true (g_file_set_contents (path, contents, length, NULL));
}

static void
describe_plugin (const char *folder, const char *id, const char *keys)
{
  g_autofree char *name = g_strconcat (id, ".plugin", NULL);
  g_autofree char *text = g_strdup_printf ("[Plugin]\nModule=%s\n%s", id, keys);

  write_file (folder, name, text, -1);
}

/* Copies the first @percent of a library in tests/mocks as the code of the plugin @id. */
static void
copy_module (const char *folder, const char *id, const char *library, int percent)
{
  g_autofree char *source = g_test_build_filename (G_TEST_BUILT, "mocks", library, NULL);
  g_autofree char *name = g_strconcat ("lib", id, ".so", NULL);
  g_autofree char *bytes = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (source, &bytes, &length, NULL));
  write_file (folder, name, bytes, length * percent / 100);
}

static void
assert_unavailable (const char *id, const char *reason)
{
  g_autoptr (QlRegistry) registry = ql_registry_new (NULL);
  g_autoptr (QlEngine) bystander = NULL;
  g_autoptr (GError) error = NULL;
  QlEngineInfo *info = ql_registry_lookup (registry, id, NULL);

  g_assert_nonnull (info);
  g_assert_false (ql_engine_info_load (info, NULL));
  g_assert_null (ql_engine_info_create (info, &error));
  g_assert_error (error, QL_ERROR, QL_ERROR_UNAVAILABLE);
  g_test_message ("%s", error->message);
  g_assert_nonnull (strstr (error->message, reason));

  bystander = ql_test_engine (registry, "beginner");
}

static void
test_bundled (void)
{
  g_autoptr (QlRegistry) registry = ql_registry_new (NULL);
  g_autoptr (GString) ids = g_string_new (NULL);
  QlEngineInfo *master = ql_registry_lookup (registry, "pvs", NULL);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (registry)); i++)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (G_LIST_MODEL (registry), i);

      g_assert_true (ql_engine_info_load (info, NULL));
      g_string_append_printf (ids, "%s ", ql_engine_info_get_id (info));
    }
  g_assert_cmpstr (ids->str, ==, "beginner minimax alphabeta mcts pvs external ");
  g_assert_cmpstr (ql_engine_info_get_name (master), ==, "Master");
  g_assert_cmpint (ql_engine_info_get_n_levels (master), ==, 10);
}

static void
test_absent (void)
{
  g_autoptr (QlRegistry) registry = ql_registry_new ((const char *const[]){ "/nonexistent", NULL });
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (registry)), ==, 0);
  g_assert_null (ql_registry_lookup (registry, "pvs", &error));
  g_assert_cmpstr (error->message, ==, "No engine “pvs” is installed");
}

static void
test_search_order (void)
{
  g_autofree char *user = get_user_folder ();
  g_autofree char *path = g_strconcat (":/nonexistent:", g_get_home_dir (), NULL);
  g_autoptr (QlRegistry) registry = NULL;

  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  describe_plugin (g_get_home_dir (), "pvs", "Name=From the variable\n");
  describe_plugin (user, "pvs", "Name=From the user\n");
  describe_plugin (user, "minimax", "Name=From the user\n");
  g_setenv ("QUINLINE_PLUGIN_PATH", path, TRUE);
  registry = ql_registry_new (NULL);
  g_unsetenv ("QUINLINE_PLUGIN_PATH");

  g_assert_cmpstr (ql_engine_info_get_name (ql_registry_lookup (registry, "pvs", NULL)), ==,
                   "From the variable");
  g_assert_cmpstr (ql_engine_info_get_name (ql_registry_lookup (registry, "minimax", NULL)), ==,
                   "From the user");
  g_assert_cmpstr (ql_engine_info_get_name (ql_registry_lookup (registry, "beginner", NULL)), ==,
                   "Beginner");
}

static void
test_capabilities (void)
{
  g_autofree char *folder = get_user_folder ();
  g_autoptr (QlRegistry) registry = NULL;
  g_autoptr (GError) error = NULL;
  QlEngineInfo *info;

  describe_plugin (folder, "trial",
                   GOOD_KEYS "X-Rules=standard;of-the-future;\nX-Min-Size=15\nX-Max-Size=20\n");
  registry = ql_registry_new (NULL);
  info = ql_registry_lookup (registry, "trial", NULL);

  g_assert_true (ql_engine_info_supports (info, QL_RULE_STANDARD, 15, NULL));
  g_assert_true (ql_engine_info_supports (info, QL_RULE_STANDARD, 20, NULL));
  g_assert_false (ql_engine_info_supports (info, QL_RULE_STANDARD, 14, NULL));
  g_assert_false (ql_engine_info_supports (info, QL_RULE_STANDARD, 21, NULL));
  g_assert_false (ql_engine_info_supports (info, QL_RULE_RENJU, 15, &error));
  g_assert_cmpstr (error->message, ==, "Trial does not play the rule “renju”");
}

static void
test_wrong_descriptions (void)
{
  static const char *const cases[][2] = {
    { "Name=Trial\nX-Api-Version=2\n", "version 2 of the plugin API, and this is version 1" },
    { "Name=Trial\n", "no X-Api-Version" },
    { GOOD_KEYS "X-Levels=many\n",
      "X-Levels in its .plugin file must be from 1 to 100, not “many”" },
    { GOOD_KEYS "X-Levels=3\nX-Default-Level=4\n", "X-Default-Level" },
    { GOOD_KEYS "X-Levels=2\nX-Ratings=900;1000;1100\n", "X-Ratings" },
    { GOOD_KEYS "X-Ratings=strong\n", "X-Ratings" },
    { GOOD_KEYS "X-Rules=chess\n", "names no known rule" },
  };
  g_autofree char *folder = get_user_folder ();

  copy_module (folder, "trial", "libmock.so", 100);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      describe_plugin (folder, "trial", cases[i][0]);
      assert_unavailable ("trial", cases[i][1]);
    }
}

static void
test_broken_modules (void)
{
  g_autofree char *folder = get_user_folder ();

  describe_plugin (folder, "trial", GOOD_KEYS);
  assert_unavailable ("trial", "No such file");
  write_file (folder, "libtrial.so",
              "This is text, and long enough to be read as the header of a library.", -1);
  assert_unavailable ("trial", "invalid ELF header");
  copy_module (folder, "trial", "libmock.so", 0);
  assert_unavailable ("trial", "too short");
  copy_module (folder, "trial", "libmock.so", 2);
  assert_unavailable ("trial", "is incomplete");
  copy_module (folder, "trial", "libno-entry-point.so", 100);
  assert_unavailable ("trial", "no peas_register_types");

  describe_plugin (folder, "script", GOOD_KEYS);
  write_file (folder, "script.py", "", 0);
  assert_unavailable ("script", "Loader=python");

  describe_plugin (folder, "other", GOOD_KEYS);
  copy_module (folder, "other", "libno-engine.so", 100);
  assert_unavailable ("other", "provides no QlEngine");
}

/* libpeas and GObject log warnings of their own about the next two. */
static void
tolerate_warnings (void)
{
  g_log_set_always_fatal (G_LOG_FATAL_MASK);
}

static void
test_unreadable_description (void)
{
  g_autofree char *folder = get_user_folder ();

  tolerate_warnings ();
  write_file (folder, "garbled.plugin", "no key file", -1);
  describe_plugin (folder, "nameless", "X-Api-Version=1\n");
  assert_unavailable ("garbled", "cannot be read");
  assert_unavailable ("nameless", "“Name”");
}

static void
test_type_name_taken (void)
{
  g_autofree char *folder = get_user_folder ();
  g_autoptr (QlRegistry) registry = ql_test_registry (TRUE);
  g_autoptr (QlEngine) original = ql_test_engine (registry, "mock");

  g_assert_true (QL_IS_ENGINE (original));
  tolerate_warnings ();
  describe_plugin (folder, "copy", GOOD_KEYS);
  copy_module (folder, "copy", "libmock.so", 100);
  assert_unavailable ("copy", "name is already taken");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/registry/finds-the-bundled-engines", test_bundled);
  g_test_add_func ("/registry/an-absent-engine-is-named", test_absent);
  g_test_add_func ("/registry/search-order", test_search_order);
  g_test_add_func ("/registry/rules-and-sizes", test_capabilities);
  g_test_add_func ("/registry/wrong-descriptions", test_wrong_descriptions);
  g_test_add_func ("/registry/broken-modules", test_broken_modules);
  g_test_add_func ("/registry/unreadable-description", test_unreadable_description);
  g_test_add_func ("/registry/type-name-taken", test_type_name_taken);
  return g_test_run ();
}
