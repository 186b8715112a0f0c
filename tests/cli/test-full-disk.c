/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Storage on a disk that is really full: a small tmpfs, which only this program and its children
 * see. */

#include "config.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sched.h>
#include <sys/mount.h>

#include "ql-test-storage.h"

/* Enough for the settings to take several pages of the disk. */
#define N_GAMES 120
#define DISK_PAGES 256

static gboolean has_namespace;

static gboolean
write_to_kernel (const char *path, const char *text)
{
  FILE *file = fopen (path, "we");

  return file != NULL && (fputs (text, file) >= 0) + (fclose (file) == 0) == 2;
}

static gboolean
enter_user_namespace (void)
{
  g_autofree char *users = g_strdup_printf ("%1$u %1$u 1", getuid ());
  g_autofree char *groups = g_strdup_printf ("%1$u %1$u 1", getgid ());

  return unshare (CLONE_NEWUSER | CLONE_NEWNS) == 0 &&
         write_to_kernel ("/proc/self/setgroups", "deny") &&
         write_to_kernel ("/proc/self/uid_map", users) &&
         write_to_kernel ("/proc/self/gid_map", groups);
}

static void
unmount (gpointer disk)
{
  g_assert_no_errno (umount2 (disk, MNT_DETACH));
  g_free (disk);
}

/* Skips the test if it cannot. */
static gboolean
mount_disk (QlStorage *s)
{
  g_autofree char *options = g_strdup_printf ("nr_blocks=%d,mode=700", DISK_PAGES);

  if (!has_namespace || mount ("tmpfs", s->disk, "tmpfs", 0, options) != 0)
    {
      g_test_skip ("A tmpfs in a private mount namespace is not allowed here");
      return FALSE;
    }
  g_test_queue_destroy (unmount, g_strdup (s->disk));
  ql_storage_connect (s);
  return TRUE;
}

static void
leave_free (QlStorage *s, int n_pages)
{
  g_autofree char *path = g_build_filename (s->disk, "filler", NULL);
  const int filler = g_open (path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
  const long page_size = sysconf (_SC_PAGESIZE);
  g_autofree char *page = g_malloc0 (page_size);
  int n_written = 0;

  while (write (filler, page, page_size) > 0)
    n_written++;
  g_assert_cmpint (errno, ==, ENOSPC);
  g_assert_no_errno (ftruncate (filler, MAX (0, n_written - n_pages) * page_size));
  g_close (filler, NULL);
}

/* With each page more, the write fails at a later point. */
static void
test_library_outlasts_every_failure (QlStorage *s)
{
  guint n_written = 0;
  int status = 1;

  if (!mount_disk (s))
    return;
  ql_storage_write_collection ("many.sgf", N_GAMES);
  ql_assert_exit (s->launcher, "games import many.sgf", 0, "");

  for (int n_free = 0; status != 0; n_free++)
    {
      g_auto (QlRun) run = { 0 };

      leave_free (s, n_free);
      run = ql_test_finish (ql_test_spawn (s->launcher, ql_storage_import_new_game ()), NULL);
      status = run.status;
      if (n_free == 0)
        ql_assert_contains (run.err, "No space left on device");
      else
        n_written++;
      if (status != 0)
        ql_assert_contains (run.err, "the disk may be full");
      g_assert_cmpuint (ql_storage_count_games (s, 1), ==, N_GAMES);
    }

  leave_free (s, DISK_PAGES);
  ql_assert_exit (s->launcher, "games restore", 0, "");
  g_assert_cmpuint (n_written, >, 1);
  g_assert_cmpuint (ql_storage_count_games (s, 2), ==, n_written);
}

/* Leaves the player in its third game, with the disk full since the second move of its first. */
static GSubprocess *
play_on_a_full_disk (QlStorage *s)
{
  GSubprocess *player = ql_storage_spawn_player (s, TRUE);

  ql_storage_step (player, 2);
  leave_free (s, 0);
  ql_storage_step (player, 5);
  return player;
}

static void
test_games_are_saved_once_there_is_room (QlStorage *s)
{
  g_autoptr (JsonNode) current = NULL;
  g_auto (QlRun) window = { 0 };
  GSubprocess *player;

  if (!mount_disk (s))
    return;
  player = play_on_a_full_disk (s);
  leave_free (s, DISK_PAGES);
  window = ql_test_finish (player, NULL);
  ql_assert_contains (window.err, "No space left on device");

  current = ql_test_json (s->launcher, "games current");
  g_assert_cmpuint (ql_storage_count_moves (current), ==, 1);
  g_assert_cmpuint (ql_storage_count_games (s, 3), ==, 2);
  g_assert_cmpuint (ql_storage_count_files (s, "games"), ==, 2);
}

static void
test_game_keeps_what_was_written (QlStorage *s)
{
  if (!mount_disk (s))
    return;
  ql_storage_kill_player (play_on_a_full_disk (s));
  leave_free (s, DISK_PAGES);
  ql_assert_exit (s->launcher, "games restore", 0, "");
  g_assert_cmpuint (ql_storage_count_games (s, 2), ==, 1);
}

static void
test_told_each_time_the_disk_fills (QlStorage *s)
{
  g_autofree char *message = g_strconcat (s->data, ": No space left on device", NULL);
  g_auto (QlRun) window = { 0 };
  g_auto (GStrv) parts = NULL;
  GSubprocess *player;

  if (!mount_disk (s))
    return;
  player = ql_storage_spawn_player (s, TRUE);
  for (int i = 0; i < 2; i++)
    {
      ql_storage_step (player, 1);
      leave_free (s, 0);
      ql_storage_step (player, 3);
      leave_free (s, DISK_PAGES);
    }
  window = ql_test_finish (player, NULL);
  parts = g_strsplit (window.err, message, -1);
  g_assert_cmpuint (g_strv_length (parts) - 1, ==, 2);
}

static void
assert_kept_depth (QlStorage *s, const char *moves, const char *members)
{
  g_autofree char *args = g_strconcat ("db explore --moves ", moves, NULL);
  g_autoptr (JsonNode) known = ql_storage_read_json (s, args);

  ql_assert_members (json_object_get_member (json_node_get_object (known), "analysis"), members);
}

static void
test_analysis_outlasts_every_failure (QlStorage *s)
{
  int n_failures = 0;
  int status = 1;

  if (!mount_disk (s))
    return;
  ql_assert_exit (s->launcher, "db analyse --engine minimax --moves h8i9 --depth 1", 0, "");
  for (int n_free = 0; status != 0; n_free += 3)
    {
      g_auto (QlRun) run = { 0 };

      leave_free (s, n_free);
      run = ql_test_finish (
          ql_test_spawn (s->launcher, "db analyse --engine minimax --moves h8i9 --depth 2"), NULL);
      status = run.status;
      n_failures += status != 0;
      g_assert_true (status == 0 || strstr (run.err, "No space left") != NULL ||
                     strstr (run.err, "disk is full") != NULL);
      leave_free (s, DISK_PAGES);
      assert_kept_depth (s, "h8g7", status == 0 ? "{'depth': 2}" : "{'depth': 1}");
    }
  g_assert_cmpint (n_failures, >, 1);
}

int
main (int argc, char **argv)
{
  /* Before there is a second thread. */
  has_namespace = (unshare (CLONE_NEWNS) == 0 || enter_user_namespace ()) &&
                  mount (NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) == 0;

  ql_test_init (&argc, &argv);
  ql_storage_add_test (NULL, "library-outlasts-every-failure", test_library_outlasts_every_failure);
  ql_storage_add_test (NULL, "games-are-saved-once-there-is-room",
                       test_games_are_saved_once_there_is_room);
  ql_storage_add_test (NULL, "game-keeps-what-was-written", test_game_keeps_what_was_written);
  ql_storage_add_test (NULL, "told-each-time-the-disk-fills", test_told_each_time_the_disk_fills);
  ql_storage_add_test ("keyfile", "analysis-outlasts-every-failure",
                       test_analysis_outlasts_every_failure);
  return g_test_run ();
}
