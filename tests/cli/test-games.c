/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Storage as separate processes meet it, on the real backends. */

#include "config.h"

#include <glib/gstdio.h>
#include <signal.h>

#include "ql-test-cli.h"

#define N_KILLS 12
#define N_WRITERS 8

typedef struct
{
  GSubprocessLauncher *launcher;
  GSubprocess *bus;
  char *keyfile;
} Fixture;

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

static GSubprocess *
spawn_player (Fixture *f, char **backend)
{
  GSubprocess *player = g_subprocess_launcher_spawn (
      f->launcher, NULL, g_test_get_filename (G_TEST_BUILT, "cli", "endless-player", NULL), NULL);
  char *line = read_line (player);

  if (backend != NULL)
    *backend = line;
  else
    g_free (line);
  return player;
}

/* Takes @player, and returns how many moves it had saved. */
static guint
kill_player (GSubprocess *player)
{
  g_autofree char *dots = NULL;

  g_subprocess_force_exit (player);
  dots = read_line (player);
  g_subprocess_wait (player, NULL, NULL);
  g_assert_cmpint (g_subprocess_get_term_sig (player), ==, SIGKILL);
  g_object_unref (player);
  return strlen (dots);
}

static void
remove_data_file (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "quinline", name, NULL);

  g_unlink (path);
}

static void
set_up (Fixture *f, gconstpointer backend)
{
  g_autofree char *folder = g_build_filename (g_get_user_config_dir (), "glib-2.0/settings", NULL);

  f->launcher = ql_test_launcher ();
  f->keyfile = g_build_filename (folder, "keyfile", NULL);
  g_mkdir_with_parents (folder, 0700);
  g_subprocess_launcher_setenv (f->launcher, "GSETTINGS_BACKEND", backend, TRUE);
  ql_test_write ("game.txt", "h8 i9");
}

/* Skips the test unless the backend is there. Asks in a data folder that the test does not see. */
static gboolean
has_backend (Fixture *f, const char *name)
{
  g_autofree char *type = NULL;

  if (strcmp (name, "dconf") != 0)
    return TRUE;
  g_subprocess_launcher_setenv (f->launcher, "XDG_DATA_HOME", g_get_user_cache_dir (), TRUE);
  kill_player (spawn_player (f, &type));
  g_subprocess_launcher_setenv (f->launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  if (strcmp (type, "DConfSettingsBackend") == 0)
    return TRUE;
  g_test_skip ("dconf is not installed");
  return FALSE;
}

/* Gives dconf a session bus of its own. */
static gboolean
connect_backend (Fixture *f, const char *name)
{
  g_autofree char *address = NULL;

  if (strcmp (name, "dconf") != 0)
    return TRUE;
  if (!has_backend (f, name))
    return FALSE;

  f->bus = g_subprocess_launcher_spawn (f->launcher, NULL, "dbus-daemon", "--session", "--nofork",
                                        "--print-address", NULL);
  if (f->bus == NULL)
    {
      g_test_skip ("dbus-daemon is not installed");
      return FALSE;
    }
  address = read_line (f->bus);
  g_subprocess_launcher_setenv (f->launcher, "DBUS_SESSION_BUS_ADDRESS", address, TRUE);
  return TRUE;
}

static void
tear_down (Fixture *f, gconstpointer backend)
{
  if (f->bus != NULL)
    {
      g_subprocess_send_signal (f->bus, SIGTERM);
      g_subprocess_wait (f->bus, NULL, NULL);
      g_object_unref (f->bus);
    }
  g_object_unref (f->launcher);
  g_free (f->keyfile);
}

/* As ql_test_json(), but a game to restore may be mentioned. */
static JsonNode *
read_json (Fixture *f, const char *args)
{
  g_auto (QlRun) run = ql_test_finish (ql_test_spawn (f->launcher, args), NULL);

  if (run.status != 0)
    g_error ("“%s” failed: %s", args, run.err);
  return json_from_string (run.out, NULL);
}

static guint
count_moves (JsonNode *game)
{
  if (game == NULL || JSON_NODE_HOLDS_NULL (game))
    return 0;
  return json_array_get_length (
      json_object_get_array_member (json_node_get_object (game), "moves"));
}

/* How many games of the library have that many moves. */
static guint
count_games (Fixture *f, guint n_moves)
{
  g_autoptr (JsonNode) games = read_json (f, "games list --json");
  guint count = 0;

  for (guint i = 0; i < json_array_get_length (json_node_get_array (games)); i++)
    count += count_moves (json_array_get_element (json_node_get_array (games), i)) == n_moves;
  return count;
}

/* The player's games have three moves. A full one on the board may be in the library already. */
static void
test_kill_loses_at_most_a_move (Fixture *f, gconstpointer backend)
{
  guint n_saved = 0;

  if (!connect_backend (f, backend))
    return;

  for (int i = 0; i < N_KILLS; i++)
    {
      GSubprocess *player = spawn_player (f, NULL);
      g_autoptr (JsonNode) current = NULL;
      guint n_found;
      char dot;

      g_input_stream_read (g_subprocess_get_stdout_pipe (player), &dot, 1, NULL, NULL);
      g_usleep (g_test_rand_int_range (0, 30000));
      n_saved += 1 + kill_player (player);

      /* The keys alone have to hold it all. */
      remove_data_file ("current.sgf");
      current = read_json (f, "games current --json");
      n_found = 3 * count_games (f, 3) + count_moves (current);
      /* The move being made may be there too. So may that of the round before, if dconf's service
       * finished the write after it was counted. */
      if (count_moves (current) == 3 && n_found > n_saved + 2)
        n_found -= 3;

      g_assert_cmpuint (n_found, >=, n_saved);
      g_assert_cmpuint (n_found, <=, n_saved + 2);
      n_saved = n_found;
    }
}

static void
test_writers_at_once (Fixture *f, gconstpointer backend)
{
  GSubprocess *writers[N_WRITERS];
  GSubprocess *player;
  guint n_moves;

  if (!connect_backend (f, backend))
    return;

  player = spawn_player (f, NULL);
  for (int i = 0; i < N_WRITERS; i++)
    writers[i] = ql_test_spawn (f->launcher, "games import game.txt");
  for (int i = 0; i < N_WRITERS; i++)
    {
      g_auto (QlRun) run = ql_test_finish (writers[i], NULL);

      g_assert_cmpint (run.status, ==, 0);
    }
  n_moves = kill_player (player);

  g_assert_cmpuint (count_games (f, 2), ==, N_WRITERS);
  g_assert_cmpuint (count_games (f, 3) + 1, >=, (n_moves + 2) / 3);
}

static void
test_no_session_bus (Fixture *f, gconstpointer backend)
{
  if (!has_backend (f, backend))
    return;
  ql_assert_exit (f->launcher, "games import game.txt", 1, "cannot be saved in the settings");
  if (!connect_backend (f, backend))
    return;
  ql_assert_exit (f->launcher, "games restore", 0, "");
  g_assert_cmpuint (count_games (f, 2), ==, 1);
}

static void
test_unwritable_keyfile (Fixture *f, gconstpointer backend)
{
  g_mkdir (f->keyfile, 0700);
  ql_assert_exit (f->launcher, "games import game.txt", 1, "cannot be saved in the settings");
  ql_assert_exit (f->launcher, "games list", 0, "1 game is missing");
}

static void
test_unwritable_folder (Fixture *f, gconstpointer backend)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "quinline", NULL);

  g_file_set_contents (folder, "", 0, NULL);
  ql_assert_exit (f->launcher, "games import game.txt", 1, "Game files cannot be written");
  g_assert_cmpuint (count_games (f, 2), ==, 1);
}

static void
test_damaged_keyfile (Fixture *f, gconstpointer backend)
{
  g_autoptr (JsonNode) restored = NULL;

  ql_assert_exit (f->launcher, "games import game.txt game.txt", 0, "");
  g_file_set_contents (f->keyfile, "garbage\n", -1, NULL);
  ql_assert_exit (f->launcher, "games list", 0, "2 games are missing");
  restored = read_json (f, "games restore --json");
  ql_assert_members (restored, "{'restored': 2}");
  g_assert_cmpuint (count_games (f, 2), ==, 2);
}

static void
test_value_of_another_type (Fixture *f, gconstpointer backend)
{
  static const char keyfile[] = "[org/quinline/Quinline]\nlibrary=(uint32 1, <['cut sho\n";
  g_autofree char *after = NULL;

  g_file_set_contents (f->keyfile, keyfile, -1, NULL);
  ql_assert_exit (f->launcher, "games import game.txt", 1, "cannot be read and is left untouched");
  g_file_get_contents (f->keyfile, &after, NULL, NULL);
  g_assert_cmpstr (after, ==, keyfile);
}

static void
test_fixture_and_edits (Fixture *f, gconstpointer backend)
{
  static const char *const cases[][2] = {
    { "games current", "{'moves': ['h8', 'i9']}" },
    { "games star aaaaaaaaaaaa --off",
      "{'size': 9, 'rule': 'caro', 'moves': ['e5', 'a1'], 'name': 'Breakfast', 'starred': false, "
      "'white': 'mock,level=1', 'recorded_result': 'white'}" },
    { "games rename aaaaaaaaaaaa 早饭", "{'name': '早饭'}" },
    { "games export aaaaaaaaaaaa game.txt --force", "{'id': 'aaaaaaaaaaaa'}" },
    { "games delete aaaaaaaaaaaa", "{'id': 'aaaaaaaaaaaa'}" },
    { "show game.txt", "{'moves': ['e5', 'a1'], 'rule': 'caro'}" },
    /* The saved option of the mock is for the window alone. */
    { "move --moves h8 --engine mock", "{'move': 'a1'}" },
  };
  g_autofree char *keyfile = ql_test_read_fixture ("settings-1.keyfile");
  g_auto (QlRun) empty = ql_test_finish (ql_test_spawn (f->launcher, "games current --json"), NULL);

  g_assert_cmpstr (empty.out, ==, "null\n");
  g_file_set_contents (f->keyfile, keyfile, -1, NULL);
  ql_assert_exit (f->launcher, "games export aaaaaaaaaaaa game.txt", 1, "--force");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JsonNode) value = ql_test_json (f->launcher, cases[i][0]);

      ql_assert_members (value, cases[i][1]);
    }

  ql_test_write ("bad.txt", "h8 h8");
  ql_assert_exit (f->launcher, "games import game.txt bad.txt", 1, "bad.txt, game 1: Move 2");
  g_assert_cmpuint (count_games (f, 2), ==, 0);
}

static void
add (const char *backend, const char *name, void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strdup_printf ("/games/%s/%s", backend, name);

  g_test_add (path, Fixture, backend, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  add ("keyfile", "fixture-and-edits", test_fixture_and_edits);
  add ("keyfile", "kill-loses-at-most-a-move", test_kill_loses_at_most_a_move);
  add ("keyfile", "writers-at-once", test_writers_at_once);
  add ("keyfile", "unwritable-keyfile", test_unwritable_keyfile);
  add ("keyfile", "unwritable-folder", test_unwritable_folder);
  add ("keyfile", "damaged-keyfile", test_damaged_keyfile);
  add ("keyfile", "value-of-another-type", test_value_of_another_type);
  add ("dconf", "kill-loses-at-most-a-move", test_kill_loses_at_most_a_move);
  add ("dconf", "writers-at-once", test_writers_at_once);
  add ("dconf", "no-session-bus", test_no_session_bus);
  return g_test_run ();
}
