/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-storage.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <signal.h>

typedef struct
{
  const char *backend;
  QlStorageTest run;
} Test;

static char *
read_line (GSubprocess *process)
{
  GString *line = g_string_new (NULL);
  char byte;

  while (g_input_stream_read (g_subprocess_get_stdout_pipe (process), &byte, 1, NULL, NULL) == 1 &&
         byte != '\n')
    g_string_append_c (line, byte);
  return g_string_free (line, FALSE);
}

static gboolean
has_dconf (void)
{
  G_GNUC_UNUSED g_autoptr (GSettingsBackend) loads_the_modules = g_settings_backend_get_default ();
  g_autofree char *daemon = g_find_program_in_path ("dbus-daemon");
  GIOExtensionPoint *point = g_io_extension_point_lookup (G_SETTINGS_BACKEND_EXTENSION_POINT_NAME);

  return daemon != NULL && g_io_extension_point_get_extension_by_name (point, "dconf") != NULL;
}

static void
set_up (QlStorage *self, gconstpointer data)
{
  const Test *test = data;

  self->launcher = ql_test_launcher ();
  self->is_dconf = strcmp (test->backend, "dconf") == 0;
  self->disk = g_build_filename (g_get_home_dir (), "disk", NULL);
  self->data = g_build_filename (self->disk, "quinline", NULL);
  self->settings = g_build_filename (
      self->disk, self->is_dconf ? "dconf/user" : "glib-2.0/settings/keyfile", NULL);
  g_assert_no_errno (g_mkdir_with_parents (self->disk, 0700));
  g_subprocess_launcher_setenv (self->launcher, "XDG_CONFIG_HOME", self->disk, TRUE);
  g_subprocess_launcher_setenv (self->launcher, "XDG_DATA_HOME", self->disk, TRUE);
  g_subprocess_launcher_setenv (self->launcher, "GSETTINGS_BACKEND", test->backend, TRUE);
  ql_test_write ("game.txt", "h8 i9");
}

static void
run (QlStorage *self, gconstpointer data)
{
  if (self->is_dconf && !has_dconf ())
    g_test_skip ("dconf or dbus-daemon is not installed");
  else
    ((const Test *) data)->run (self);
}

static void
tear_down (QlStorage *self, gconstpointer data)
{
  if (self->bus != NULL)
    {
      g_subprocess_send_signal (self->bus, SIGTERM);
      g_subprocess_wait (self->bus, NULL, NULL);
      g_object_unref (self->bus);
    }
  g_object_unref (self->launcher);
  g_free (self->disk);
  g_free (self->settings);
  g_free (self->data);
}

void
ql_storage_add_test (const char *backend, const char *name, QlStorageTest test)
{
  static const char *const backends[] = { "keyfile", "dconf" };
  static Test tests[64];
  static gsize n_tests;

  for (gsize i = 0; i < G_N_ELEMENTS (backends); i++)
    if (backend == NULL || strcmp (backend, backends[i]) == 0)
      {
        g_autofree char *path = g_strdup_printf ("/storage/%s/%s", backends[i], name);

        g_assert_cmpuint (n_tests, <, G_N_ELEMENTS (tests));
        tests[n_tests] = (Test){ backends[i], test };
        g_test_add (path, QlStorage, &tests[n_tests++], set_up, run, tear_down);
      }
}

void
ql_storage_connect (QlStorage *self)
{
  g_autofree char *address = NULL;

  if (!self->is_dconf)
    return;
  self->bus = g_subprocess_launcher_spawn (self->launcher, NULL, "dbus-daemon", "--session",
                                           "--nofork", "--print-address", NULL);
  address = read_line (self->bus);
  g_subprocess_launcher_setenv (self->launcher, "DBUS_SESSION_BUS_ADDRESS", address, TRUE);
}

GSubprocess *
ql_storage_spawn_player (QlStorage *self, gboolean in_steps)
{
  GSubprocess *player = g_subprocess_launcher_spawn (
      self->launcher, NULL, g_test_get_filename (G_TEST_BUILT, "cli", "endless-player", NULL),
      in_steps ? "--in-steps" : NULL, NULL);
  g_autofree char *backend = read_line (player);

  g_assert_cmpstr (backend, ==,
                   self->is_dconf ? "DConfSettingsBackend" : "GKeyfileSettingsBackend");
  return player;
}

void
ql_storage_step (GSubprocess *player, int n_moves)
{
  char dot;

  for (int i = 0; i < n_moves; i++)
    {
      g_output_stream_write (g_subprocess_get_stdin_pipe (player), "\n", 1, NULL, NULL);
      g_assert_cmpint (
          g_input_stream_read (g_subprocess_get_stdout_pipe (player), &dot, 1, NULL, NULL), ==, 1);
    }
}

guint
ql_storage_kill_player (GSubprocess *player)
{
  g_autofree char *dots = NULL;

  g_subprocess_force_exit (player);
  dots = read_line (player);
  g_subprocess_wait (player, NULL, NULL);
  g_assert_cmpint (g_subprocess_get_term_sig (player), ==, SIGKILL);
  g_object_unref (player);
  return strlen (dots);
}

void
ql_storage_write_collection (const char *name, int n_games)
{
  g_autoptr (GString) sgf = g_string_new (NULL);

  for (int i = 1; i <= n_games; i++)
    g_string_append_printf (sgf, "(;GM[4]SZ[15]GN[%d];B[hh])\n", i);
  ql_test_write (name, sgf->str);
}

const char *
ql_storage_import_new_game (void)
{
  static char args[64];
  static int number;
  g_autofree char *name = g_strdup_printf ("new-%d.sgf", ++number);
  g_autofree char *sgf = g_strdup_printf ("(;GM[4]SZ[15]GN[%d];B[hh];W[ig])", number);

  ql_test_write (name, sgf);
  g_snprintf (args, sizeof args, "games import %s", name);
  return args;
}

JsonNode *
ql_storage_read_json (QlStorage *self, const char *args)
{
  g_autofree char *with_json = g_strconcat (args, " --json", NULL);
  g_auto (QlRun) result = ql_test_finish (ql_test_spawn (self->launcher, with_json), NULL);

  if (result.status != 0)
    g_error ("“%s” failed: %s", args, result.err);
  return json_from_string (result.out, NULL);
}

guint
ql_storage_count_moves (JsonNode *game)
{
  if (game == NULL || JSON_NODE_HOLDS_NULL (game))
    return 0;
  return json_array_get_length (
      json_object_get_array_member (json_node_get_object (game), "moves"));
}

guint
ql_storage_count_games (QlStorage *self, guint n_moves)
{
  g_autoptr (JsonNode) list = ql_storage_read_json (self, "games list");
  JsonArray *games = json_node_get_array (list);
  guint count = 0;

  for (guint i = 0; i < json_array_get_length (games); i++)
    count += ql_storage_count_moves (json_array_get_element (games, i)) == n_moves;
  return count;
}

guint
ql_storage_count_files (QlStorage *self, const char *folder)
{
  g_autofree char *path = g_build_filename (self->data, folder, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  guint count = 0;

  while (dir != NULL && g_dir_read_name (dir) != NULL)
    count++;
  return count;
}
