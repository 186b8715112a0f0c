/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <sys/inotify.h>

#include "ql-test-storage.h"

#define N_WRITERS 8
#define N_IMPORTED 5

static int
count_kills (void)
{
  return g_test_slow () ? 100 : 8;
}

static void
remove_data_file (QlStorage *s, const char *name)
{
  g_autofree char *path = g_build_filename (s->data, name, NULL);

  g_unlink (path);
}

/* Runs the `gsettings` tool on one of Quinline's keys, and returns what it prints. */
static char *
run_gsettings (QlStorage *s, const char *command, const char *key, const char *value)
{
  g_auto (QlRun) run = ql_test_finish (
      g_subprocess_launcher_spawn (s->launcher, NULL, "gsettings", "--schemadir",
                                   g_test_get_filename (G_TEST_BUILT, "..", "data", NULL), command,
                                   QL_APP_ID, key, value, NULL),
      NULL);

  g_assert_cmpint (run.status, ==, 0);
  return g_strchomp (g_steal_pointer (&run.out));
}

/* Fails unless the file is a whole key file. */
static gsize
count_keys (QlStorage *s, const char *name, const char *group)
{
  g_autofree char *path = g_build_filename (s->data, name, NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  gsize n_keys = 0;

  g_assert_true (g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL));
  g_strfreev (g_key_file_get_keys (file, group, &n_keys, NULL));
  return n_keys;
}

/* These two stand for the lessons and the puzzles too, whose files the same code writes. */
static void
test_kill_loses_no_saved_progress (QlStorage *s)
{
  gsize n_drilled = 0;
  gsize n_rated = 0;

  for (int i = 0; i < count_kills (); i++)
    {
      GSubprocess *player = ql_storage_spawn_player (s, FALSE);
      const gsize drilled_before = n_drilled;
      const gsize rated_before = n_rated;
      guint n_saved;

      ql_storage_step (player, 1);
      g_usleep (g_test_rand_int_range (0, 30000));
      n_saved = 1 + ql_storage_kill_player (player);

      n_drilled = count_keys (s, "drill.ini", "Positions");
      n_rated = count_keys (s, "ladder.ini", "Games");
      g_assert_cmpuint (n_drilled, >=, drilled_before + n_saved);
      g_assert_cmpuint (n_rated, >=, rated_before + n_saved);
    }
}

/* A full game on the board may be in the library already. */
static void
test_kill_loses_at_most_a_move (QlStorage *s)
{
  guint n_saved = 0;

  ql_storage_connect (s);
  for (int i = 0; i < count_kills (); i++)
    {
      GSubprocess *player = ql_storage_spawn_player (s, FALSE);
      g_autoptr (JsonNode) current = NULL;
      guint n_found;

      ql_storage_step (player, 1);
      g_usleep (g_test_rand_int_range (0, 30000));
      n_saved += 1 + ql_storage_kill_player (player);

      /* The keys alone have to hold it all. */
      remove_data_file (s, "current.sgf");
      current = ql_storage_read_json (s, "games current");
      n_found = 3 * ql_storage_count_games (s, 3) + ql_storage_count_moves (current);
      /* The move being made may be there too. So may that of the round before, if dconf's service
       * finished the write after it was counted. */
      if (ql_storage_count_moves (current) == 3 && n_found > n_saved + 2)
        n_found -= 3;

      g_assert_cmpuint (n_found, >=, n_saved);
      g_assert_cmpuint (n_found, <=, n_saved + 2);
      n_saved = n_found;
    }
}

static void
test_killed_import_harms_no_game (QlStorage *s)
{
  gint64 duration;
  guint n_games = N_IMPORTED;

  ql_storage_connect (s);
  ql_storage_write_collection ("some.sgf", N_IMPORTED);
  ql_assert_exit (s->launcher, "games import game.txt", 0, "");
  duration = -g_get_monotonic_time ();
  ql_assert_exit (s->launcher, "games import some.sgf", 0, "");
  duration += g_get_monotonic_time ();

  for (int i = 0; i < count_kills (); i++)
    {
      g_autoptr (GSubprocess) import = NULL;
      const guint before = n_games;

      ql_storage_write_collection ("some.sgf", N_IMPORTED * (i + 2));
      import = ql_test_spawn (s->launcher, "games import some.sgf");
      g_usleep (g_test_rand_double_range (0, 1.5) * duration);
      g_subprocess_force_exit (import);
      g_subprocess_wait (import, NULL, NULL);
      n_games = ql_storage_count_games (s, 1);
      g_assert_cmpuint (n_games, >=,
                        before + (g_subprocess_get_if_exited (import) ? N_IMPORTED : 0));
    }
  ql_assert_exit (s->launcher, "games restore", 0, "");
  g_assert_cmpuint (ql_storage_count_games (s, 2), ==, 1);
  g_assert_cmpuint (ql_storage_count_games (s, 1) + 1, ==, ql_storage_count_files (s, "games"));
}

static void
test_writers_at_once (QlStorage *s)
{
  GSubprocess *writers[N_WRITERS];
  GSubprocess *player;
  guint n_moves;

  ql_storage_connect (s);
  player = ql_storage_spawn_player (s, FALSE);
  for (int i = 0; i < N_WRITERS; i++)
    writers[i] = ql_test_spawn (s->launcher, ql_storage_import_new_game ());
  for (int i = 0; i < N_WRITERS; i++)
    {
      g_auto (QlRun) run = ql_test_finish (writers[i], NULL);

      g_assert_cmpint (run.status, ==, 0);
    }
  n_moves = ql_storage_kill_player (player);

  g_assert_cmpuint (ql_storage_count_games (s, 2), ==, N_WRITERS);
  g_assert_cmpuint (ql_storage_count_games (s, 3) + 1, >=, (n_moves + 2) / 3);
}

static void
test_two_windows (QlStorage *s)
{
  GSubprocess *first, *second;
  g_autoptr (JsonNode) current = NULL;

  ql_storage_connect (s);
  first = ql_storage_spawn_player (s, TRUE);
  second = ql_storage_spawn_player (s, TRUE);
  ql_storage_step (first, 2);
  ql_storage_step (second, 1);
  ql_storage_kill_player (first);
  ql_storage_kill_player (second);

  current = ql_storage_read_json (s, "games current");
  g_assert_cmpuint (ql_storage_count_moves (current), ==, 1);
  g_assert_cmpuint (ql_storage_count_games (s, 2), ==, 1);
}

/* Any write to the library holds this lock, for seconds if the library is large. */
static int
lock_library (QlStorage *s)
{
  g_autofree char *path = g_build_filename (s->data, "lock", NULL);
  const int lock = g_open (path, O_RDWR | O_CLOEXEC, 0);

  g_assert_no_errno (flock (lock, LOCK_EX));
  return lock;
}

static void
test_moves_do_not_wait_for_the_library (QlStorage *s)
{
  g_autofree char *path = g_build_filename (s->data, "current.sgf", NULL);
  g_autoptr (JsonNode) current = NULL;
  g_autofree char *sgf = NULL;
  GSubprocess *player;
  int lock;

  ql_storage_connect (s);
  player = ql_storage_spawn_player (s, TRUE);
  ql_storage_step (player, 1);
  lock = lock_library (s);
  /* The last of these is the second move of the third game. */
  g_output_stream_write (g_subprocess_get_stdin_pipe (player), "-------", 7, NULL, NULL);
  while (ql_storage_count_files (s, "unfiled") < 2 ||
         !g_file_get_contents (path, &sgf, NULL, NULL) || strstr (sgf, ";W[b") == NULL ||
         strstr (sgf, ";B[c") != NULL)
    {
      g_clear_pointer (&sgf, g_free);
      g_usleep (10000);
    }
  ql_storage_kill_player (player);
  g_close (lock, NULL);

  current = ql_storage_read_json (s, "games current");
  g_assert_cmpuint (ql_storage_count_moves (current), ==, 2);
  g_assert_cmpuint (ql_storage_count_games (s, 3), ==, 2);
  g_assert_cmpuint (ql_storage_count_files (s, "unfiled"), ==, 0);
}

/* Only dconf needs one. */
static void
test_no_session_bus (QlStorage *s)
{
  const char *notice = s->is_dconf ? "cannot be saved in the settings" : "";
  GSubprocess *player = ql_storage_spawn_player (s, TRUE);
  g_auto (QlRun) window = { 0 };
  g_autoptr (JsonNode) current = NULL;

  ql_storage_step (player, 4);
  window = ql_test_finish (player, NULL);
  ql_assert_contains (window.err, notice);
  ql_assert_exit (s->launcher, "games import game.txt", s->is_dconf, notice);

  ql_storage_connect (s);
  ql_assert_exit (s->launcher, "games restore", 0, "");
  current = ql_storage_read_json (s, "games current");
  g_assert_cmpuint (ql_storage_count_moves (current), ==, 1);
  g_assert_cmpuint (ql_storage_count_games (s, 2), ==, 1);
  g_assert_cmpuint (ql_storage_count_games (s, 3), ==, 1);
}

static void
test_read_only_settings (QlStorage *s)
{
  g_autofree char *profile = g_build_filename (g_get_home_dir (), "profile", NULL);

  ql_storage_connect (s);
  /* A profile without a user's database, or a folder in the file's place: root may write any file.
   */
  ql_test_write ("profile", "file-db:/dev/null\n");
  g_subprocess_launcher_setenv (s->launcher, "DCONF_PROFILE", profile, TRUE);
  /* dconf leaks with this profile, which lsan.supp needs whole stacks to know. */
  g_subprocess_launcher_setenv (s->launcher, "ASAN_OPTIONS", "fast_unwind_on_malloc=0", TRUE);
  g_mkdir_with_parents (s->settings, 0700);
  ql_assert_exit (s->launcher, "games import game.txt", 1, "cannot be saved in the settings");
  ql_assert_exit (s->launcher, "games list", 0, "1 game is missing");
}

static void
test_unwritable_folder (QlStorage *s)
{
  ql_storage_connect (s);
  g_file_set_contents (s->data, "", 0, NULL);
  ql_assert_exit (s->launcher, "games import game.txt", 1, "Game files cannot be written");
  g_assert_cmpuint (ql_storage_count_games (s, 2), ==, 1);

  g_unlink (s->data);
  g_assert_cmpuint (ql_storage_count_games (s, 2), ==, 1);
  g_assert_cmpuint (ql_storage_count_files (s, "games"), ==, 1);
}

static void
test_damaged_settings (QlStorage *s)
{
  g_autoptr (JsonNode) restored = NULL;
  g_autoptr (JsonNode) current = NULL;
  GSubprocess *player;

  ql_storage_connect (s);
  ql_assert_exit (s->launcher, "games import game.txt", 0, "");
  ql_assert_exit (s->launcher, ql_storage_import_new_game (), 0, "");
  player = ql_storage_spawn_player (s, TRUE);
  ql_storage_step (player, 1);
  ql_storage_kill_player (player);

  g_file_set_contents (s->settings, "garbage\n", -1, NULL);
  ql_assert_exit (s->launcher, "games list", 0, "2 games are missing");
  restored = ql_storage_read_json (s, "games restore");
  ql_assert_members (restored, "{'restored': 2}");
  g_assert_cmpuint (ql_storage_count_games (s, 2), ==, 2);
  current = ql_storage_read_json (s, "games current");
  g_assert_cmpuint (ql_storage_count_moves (current), ==, 1);
}

static void
test_keyfile_cut_within_a_value (QlStorage *s)
{
  static const char *const ends[] = { "library=(uint32 1, <['cut sho", "library=('\\",
                                      "library=(uint32 1, <['\xe6\x97",
                                      "library=", "current-game=(uint32 1, <['(;FF" };

  ql_assert_exit (s->launcher, "games import game.txt", 0, "");
  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      g_autofree char *cut = g_strconcat ("[org/quinline/Quinline]\n", ends[i], NULL);
      const guint n_files = ql_storage_count_files (s, ".");
      g_autofree char *after = NULL;

      g_file_set_contents (s->settings, cut, -1, NULL);
      ql_assert_exit (s->launcher,
                      *ends[i] == 'l' ? ql_storage_import_new_game () : "games current", 1,
                      "left untouched until you restore");
      g_file_get_contents (s->settings, &after, NULL, NULL);
      g_assert_cmpstr (after, ==, cut);

      ql_assert_exit (s->launcher, "games restore", 0, "A copy of the damaged settings");
      g_assert_cmpuint (ql_storage_count_files (s, "."), ==, n_files + 1);
      g_assert_cmpuint (ql_storage_count_games (s, 2), ==, MIN (i + 2, 5));
      ql_assert_exit (s->launcher, "games current", 0, "");
    }
}

static void
test_value_of_another_type (QlStorage *s)
{
  static const char keyfile[] = "[org/quinline/Quinline]\nlibrary={'it\\'s': 42}\n";
  g_autofree char *after = NULL;

  ql_assert_exit (s->launcher, "games import game.txt", 0, "");
  g_file_set_contents (s->settings, keyfile, -1, NULL);
  ql_assert_exit (s->launcher, "games import game.txt", 1, "cannot be read and is left untouched");
  ql_assert_exit (s->launcher, "games restore", 1, "cannot be read and is left untouched");
  g_file_get_contents (s->settings, &after, NULL, NULL);
  g_assert_cmpstr (after, ==, keyfile);
}

static void
test_later_version (QlStorage *s)
{
  static const char *const keys[] = { "current-game", "library" };
  static const char later[] = "(uint32 2, <{'games': [1, 2]}>)";
  g_auto (QlRun) window = { 0 };
  g_auto (QlRun) list = { 0 };
  GSubprocess *player;

  ql_storage_connect (s);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    g_free (run_gsettings (s, "set", keys[i], later));
  player = ql_storage_spawn_player (s, TRUE);
  ql_storage_step (player, 4);
  window = ql_test_finish (player, NULL);
  ql_assert_contains (window.err, "was saved by a later version");
  ql_assert_exit (s->launcher, "games import game.txt", 1, "later version");
  ql_assert_exit (s->launcher, "games restore", 1, "later version");

  list = ql_test_finish (ql_test_spawn (s->launcher, "games list"), NULL);
  ql_assert_contains (list.out, "2 moves");
  ql_assert_contains (list.out, "3 moves");
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autofree char *after = run_gsettings (s, "get", keys[i], NULL);

      g_assert_cmpstr (after, ==, later);
    }
}

static const char *
get_id (JsonNode *games, guint index)
{
  return json_object_get_string_member (
      json_array_get_object_element (json_node_get_array (games), index), "id");
}

/* Counts the files in the folder "games" that @args opens. */
static guint
count_opened (QlStorage *s, const char *args)
{
  g_autofree char *folder = g_build_filename (s->data, "games", NULL);
  const int watch = inotify_init1 (IN_NONBLOCK | IN_CLOEXEC);
  union
  {
    struct inotify_event event;
    char room[sizeof (struct inotify_event) + NAME_MAX + 1];
  } buffer;
  guint count = 0;
  ssize_t length;

  g_assert_no_errno (inotify_add_watch (watch, folder, IN_OPEN));
  ql_assert_exit (s->launcher, args, 0, "");
  while ((length = read (watch, &buffer, sizeof buffer)) > 0)
    for (ssize_t at = 0; at < length;)
      {
        const struct inotify_event *event = (gconstpointer) (buffer.room + at);

        count += (event->mask & IN_ISDIR) == 0;
        at += sizeof *event + event->len;
      }
  g_close (watch, NULL);
  return count;
}

static void
test_edit_opens_one_game (QlStorage *s)
{
  static const char *const edits[] = { "rename %s Name", "star %s", "export %s one.sgf",
                                       "delete %s" };
  g_autoptr (JsonNode) games = NULL;

  ql_storage_connect (s);
  ql_storage_write_collection ("many.sgf", 50);
  games = ql_test_json (s->launcher, "games import many.sgf");
  g_assert_cmpuint (count_opened (s, "games list"), >=, 50);
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GString) args = g_string_append (g_string_new ("games "), edits[i]);

      g_string_replace (args, "%s", get_id (games, 7), 1);
      /* Its old file, and its new one. */
      g_assert_cmpuint (count_opened (s, args->str), <=, 2);
    }
}

static void
test_game_1001 (QlStorage *s)
{
  g_autoptr (JsonNode) archived = NULL;
  g_autoptr (JsonNode) results = NULL;
  g_autoptr (JsonNode) back = NULL;
  g_autofree char *star = NULL;

  ql_storage_connect (s);
  ql_storage_write_collection ("many.sgf", 1000);
  ql_assert_exit (s->launcher, "games import many.sgf", 0, "");
  ql_test_write ("won.sgf", "(;GM[4]GN[Won]QB[human]QW[mock]RE[B+R];B[hh];W[ig])");
  ql_assert_exit (s->launcher, "games import won.sgf", 0, "1 game went to the archive");
  g_assert_cmpuint (ql_storage_count_games (s, 1), ==, 1000);
  g_assert_cmpuint (ql_storage_count_files (s, "games"), ==, 1000);
  g_assert_cmpuint (ql_storage_count_files (s, "archive"), ==, 1);

  results = ql_test_json (s->launcher, "games results");
  ql_assert_members (json_array_get_element (json_node_get_array (results), 0), "{'wins': 1}");
  archived = ql_test_json (s->launcher, "games list --archived --search won");
  g_assert_cmpuint (json_array_get_length (json_node_get_array (archived)), ==, 1);
  star = g_strconcat ("games star ", get_id (archived, 0), NULL);
  back = ql_storage_read_json (s, star);
  ql_assert_members (back, "{'name': 'Won', 'archived': false}");
  g_assert_cmpuint (ql_storage_count_files (s, "games"), ==, 1000);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  ql_storage_add_test (NULL, "kill-loses-at-most-a-move", test_kill_loses_at_most_a_move);
  ql_storage_add_test ("keyfile", "kill-loses-no-saved-progress",
                       test_kill_loses_no_saved_progress);
  ql_storage_add_test (NULL, "killed-import-harms-no-game", test_killed_import_harms_no_game);
  ql_storage_add_test (NULL, "writers-at-once", test_writers_at_once);
  ql_storage_add_test (NULL, "two-windows-keep-both-games", test_two_windows);
  ql_storage_add_test (NULL, "moves-do-not-wait-for-the-library",
                       test_moves_do_not_wait_for_the_library);
  ql_storage_add_test (NULL, "edit-opens-one-game", test_edit_opens_one_game);
  ql_storage_add_test (NULL, "no-session-bus", test_no_session_bus);
  ql_storage_add_test (NULL, "read-only-settings", test_read_only_settings);
  ql_storage_add_test (NULL, "unwritable-folder", test_unwritable_folder);
  ql_storage_add_test (NULL, "damaged-settings", test_damaged_settings);
  ql_storage_add_test ("keyfile", "cut-within-a-value", test_keyfile_cut_within_a_value);
  ql_storage_add_test ("keyfile", "value-of-another-type", test_value_of_another_type);
  ql_storage_add_test (NULL, "later-version", test_later_version);
  ql_storage_add_test (NULL, "game-1001", test_game_1001);
  return g_test_run ();
}
