/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The quinline program from outside: keys go in through X, and games come out in its keyfile. */

#include "config.h"

#include <glib/gstdio.h>
#include <signal.h>

#include "ql-ui-test.h"
#include "ql-xdotool.h"

static char *
build_keyfile_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "glib-2.0", "settings", "keyfile", NULL);
}

static void
write_settings (const char *text)
{
  g_autofree char *path = build_keyfile_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

/* Whether the game in progress has these SGF nodes. */
static gboolean
has_stored (const char *moves)
{
  g_autofree char *path = build_keyfile_path ();
  g_autoptr (GKeyFile) keyfile = g_key_file_new ();
  g_autofree char *game = NULL;

  g_key_file_load_from_file (keyfile, path, G_KEY_FILE_NONE, NULL);
  game = g_key_file_get_string (keyfile, "org/quinline/Quinline", "current-game", NULL);
  return game != NULL && strstr (game, moves) != NULL;
}

static gboolean
has_study (const char *moves)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "quinline", "study.sgf", NULL);
  g_autofree char *sgf = NULL;

  return g_file_get_contents (path, &sgf, NULL, NULL) && strstr (sgf, moves) != NULL;
}

/* @file may be NULL. */
static GSubprocess *
spawn (const char *file)
{
  g_autofree char *program = g_test_build_filename (G_TEST_BUILT, "../app/ui/quinline", NULL);
  g_autofree char *mocks = g_test_build_filename (G_TEST_BUILT, "mocks", NULL);
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GError) error = NULL;
  GSubprocess *process;

  g_subprocess_launcher_setenv (launcher, "GSETTINGS_BACKEND", "keyfile", TRUE);
  g_subprocess_launcher_setenv (launcher, "QUINLINE_PLUGIN_PATH", mocks, TRUE);
  process = g_subprocess_launcher_spawn (launcher, &error, program, file, NULL);
  g_assert_no_error (error);
  return process;
}

static GSubprocess *
launch (const char *file)
{
  GSubprocess *process = spawn (file);

  /* Not by its process id, which GTK withholds in a sandbox. */
  ql_xdotool ("search --sync --onlyvisible --name '^Quinline$' windowfocus --sync");
  return process;
}

static void
assert_exits_cleanly (GSubprocess *process)
{
  g_autoptr (GError) error = NULL;

  g_subprocess_wait_check (process, NULL, &error);
  g_assert_no_error (error);
}

static void
test_kill (void)
{
  g_autoptr (GSubprocess) killed = NULL;
  g_autoptr (GSubprocess) next = NULL;
  g_autoptr (GSubprocess) duplicate = NULL;

  write_settings ("[org/quinline/Quinline]\nnew-game-white='mock'\n");
  killed = launch (NULL);
  ql_xdotool ("key Return");
  ql_ui_await (has_stored (";B[hh];W[ao]"));
  g_subprocess_send_signal (killed, SIGKILL);
  g_subprocess_wait (killed, NULL, NULL);

  next = launch (NULL);
  ql_xdotool ("key Right Return");
  ql_ui_await (has_stored (";B[hh];W[ao];B[ih];W[bo]"));

  duplicate = spawn (NULL);
  assert_exits_cleanly (duplicate);
  ql_xdotool ("key ctrl+q");
  assert_exits_cleanly (next);
  ql_ui_clear_private_folder ();
}

static void
test_open (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "a game.sgf", NULL);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autoptr (GSubprocess) first = NULL;
  g_autoptr (GSubprocess) second = NULL;

  write_settings ("");
  g_assert_true (g_file_set_contents (path, "(;GM[4]SZ[15];B[cc];W[dd])", -1, NULL));
  first = launch (path);
  ql_ui_await (has_study (";B[cc];W[dd]"));

  g_assert_true (g_file_set_contents (path, "h8 i9 j10", -1, NULL));
  second = spawn (uri);
  assert_exits_cleanly (second);
  ql_ui_await (has_study (";B[hh];W[ig];B[jf]"));
  ql_xdotool ("key ctrl+q");
  assert_exits_cleanly (first);
  ql_ui_clear_private_folder ();
}

/* The engine would think for ten minutes, and does not listen when it is told to stop. */
static void
test_signal (gconstpointer number)
{
  g_autoptr (GSubprocess) process = NULL;

  write_settings ("[org/quinline/Quinline]\nnew-game-white='mock'\n"
                  "[org/quinline/Quinline/engines/mock]\n"
                  "options={'delay-ms': '600000', 'deaf': 'true'}\n");
  process = launch (NULL);
  ql_xdotool ("key Return");
  ql_ui_await (has_stored (";B[hh]"));
  g_subprocess_send_signal (process, GPOINTER_TO_INT (number));
  assert_exits_cleanly (process);
  g_assert_true (has_stored (";B[hh])"));
  ql_ui_clear_private_folder ();
}

/* The program is thinking, ignores END and has a child. Both hold a pipe open for as long as they
 * live. */
static void
test_no_child_outlives (gconstpointer is_killed)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "pipe", NULL);
  g_autofree char *settings = g_strdup_printf (
      "[org/quinline/Quinline]\nnew-game-white='external-1'\n"
      "programs=[{'id': 'external-1', 'plugin': 'external', 'name': 'Mock Brain'}]\n"
      "[org/quinline/Quinline/engines/external-1]\n"
      "options={'command': '\"%s\" multiplies \"%s\"', 'move-ms': '600000'}\n",
      g_test_get_filename (G_TEST_BUILT, "mocks", "mock-brain", NULL), path);
  g_autoptr (GSubprocess) process = NULL;
  gboolean was_asked = FALSE;
  char line[256];
  FILE *pipe;

  write_settings (settings);
  g_assert_no_errno (mkfifo (path, 0600));
  process = launch (NULL);
  ql_xdotool ("key Return");
  pipe = fopen (path, "re");
  while (!was_asked && fgets (line, sizeof line, pipe) != NULL)
    was_asked = strcmp (line, "DONE\n") == 0;
  g_assert_true (was_asked);

  if (is_killed != NULL)
    g_subprocess_send_signal (process, SIGKILL);
  else
    ql_xdotool ("key ctrl+q");
  while (fgets (line, sizeof line, pipe) != NULL)
    continue;
  fclose (pipe);
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL) == (is_killed == NULL));
  ql_ui_clear_private_folder ();
}

static gboolean
has_icon (void)
{
  g_autofree char *output = NULL;

  g_assert_true (g_spawn_command_line_sync (
      "sh -c 'xprop -id $(xdotool search --onlyvisible --name ^Quinline$) 32c _NET_WM_ICON'",
      &output, NULL, NULL, NULL));
  return strstr (output, " = ") != NULL;
}

static void
test_icon (void)
{
  g_autoptr (GSubprocess) process = launch (NULL);

  ql_ui_await (has_icon ());
  g_subprocess_send_signal (process, SIGTERM);
  assert_exits_cleanly (process);
  ql_ui_clear_private_folder ();
}

int
main (int argc, char **argv)
{
  ql_ui_use_private_folder ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/program/game-goes-on-after-kill-9", test_kill);
  g_test_add_func ("/program/file-opens-at-the-first-and-a-second-launch", test_open);
  g_test_add_func ("/program/window-has-an-icon", test_icon);
  g_test_add_data_func ("/program/sigterm-while-thinking", GINT_TO_POINTER (SIGTERM), test_signal);
  g_test_add_data_func ("/program/sigint-while-thinking", GINT_TO_POINTER (SIGINT), test_signal);
  g_test_add_data_func ("/program/no-child-outlives-quit", NULL, test_no_child_outlives);
  g_test_add_data_func ("/program/no-child-outlives-a-kill", "killed", test_no_child_outlives);
  return g_test_run ();
}
