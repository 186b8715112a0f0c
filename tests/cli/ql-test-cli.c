/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-cli.h"

#include <signal.h>
#include <sys/prctl.h>

/* A failed assertion ends the test at once, and must not leave a bus or a player running. */
static void
die_with_parent (gpointer user_data)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

GSubprocessLauncher *
ql_test_launcher (void)
{
  const char *const folders[][2] = {
    { "HOME", g_get_home_dir () },
    { "XDG_CACHE_HOME", g_get_user_cache_dir () },
    { "XDG_CONFIG_HOME", g_get_user_config_dir () },
    { "XDG_DATA_HOME", g_get_user_data_dir () },
    { "XDG_RUNTIME_DIR", g_get_user_runtime_dir () },
  };
  GSubprocessLauncher *launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *mocks = g_test_build_filename (G_TEST_BUILT, "mocks", NULL);
  g_autofree char *no_bus = g_strdup_printf ("unix:path=%s/no-bus", g_get_home_dir ());

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_mkdir_with_parents (folders[i][1], 0700);
      g_subprocess_launcher_setenv (launcher, folders[i][0], folders[i][1], TRUE);
    }
  g_subprocess_launcher_set_child_setup (launcher, die_with_parent, NULL, NULL);
  g_subprocess_launcher_set_cwd (launcher, g_get_home_dir ());
  g_subprocess_launcher_unsetenv (launcher, "XDG_DATA_DIRS");
  g_subprocess_launcher_unsetenv (launcher, "XDG_CONFIG_DIRS");
  g_subprocess_launcher_setenv (launcher, "DBUS_SESSION_BUS_ADDRESS", no_bus, TRUE);
  g_subprocess_launcher_setenv (launcher, "GSETTINGS_BACKEND", "keyfile", TRUE);
  g_subprocess_launcher_setenv (launcher, "QUINLINE_PLUGIN_PATH", mocks, TRUE);
  /* The backends log a warning for each write that fails. */
  g_subprocess_launcher_setenv (launcher, "G_DEBUG", "fatal-criticals", TRUE);
  return launcher;
}

GSubprocess *
ql_test_spawn (GSubprocessLauncher *launcher, const char *args)
{
  return ql_test_spawn_program (launcher, "quinline-cli", args);
}

GSubprocess *
ql_test_spawn_program (GSubprocessLauncher *launcher, const char *name, const char *args)
{
  g_autofree char *path = g_test_build_filename (G_TEST_BUILT, "..", "app", "cli", name, NULL);
  g_autofree char *program = g_shell_quote (path);
  g_autofree char *line = g_strjoin (" ", program, args, NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  GSubprocess *process;

  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);
  return process;
}

QlRun
ql_test_finish (GSubprocess *process, const char *input)
{
  g_autoptr (GError) error = NULL;
  QlRun run;

  g_subprocess_communicate_utf8 (process, input, NULL, &run.out, &run.err, &error);
  g_assert_no_error (error);
  if (!g_subprocess_get_if_exited (process))
    g_error ("The program crashed: %s", run.err);
  run.status = g_subprocess_get_exit_status (process);
  g_object_unref (process);
  return run;
}

JsonNode *
ql_test_json (GSubprocessLauncher *launcher, const char *args)
{
  g_autofree char *with_json = g_strconcat (args, " --json", NULL);
  g_auto (QlRun) run = ql_test_finish (ql_test_spawn (launcher, with_json), NULL);
  g_autoptr (GError) error = NULL;
  JsonNode *value;

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  value = json_from_string (run.out, &error);
  g_assert_no_error (error);
  return value;
}

void
ql_assert_exit (GSubprocessLauncher *launcher, const char *args, int status, const char *message)
{
  g_auto (QlRun) run = ql_test_finish (ql_test_spawn (launcher, args), NULL);

  if (run.status != status)
    g_error ("“%s” exited with %d, not %d: %s", args, run.status, status, run.err);
  ql_assert_contains (run.err, message);
}

void
ql_assert_members (JsonNode *object, const char *expected)
{
  g_autofree char *text = g_strdelimit (g_strdup (expected), "'", '"');
  g_autoptr (JsonNode) wanted = json_from_string (text, NULL);
  JsonObjectIter iter;
  const char *name;
  JsonNode *value;

  json_object_iter_init (&iter, json_node_get_object (wanted));
  while (json_object_iter_next (&iter, &name, &value))
    {
      JsonNode *actual = json_object_get_member (json_node_get_object (object), name);

      if (actual == NULL || !json_node_equal (actual, value))
        g_error ("“%s” of %s differs from %s", name, json_to_string (object, FALSE), text);
    }
}

void
ql_test_write (const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), name, NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

void
ql_run_clear (QlRun *run)
{
  g_free (run->out);
  g_free (run->err);
}
