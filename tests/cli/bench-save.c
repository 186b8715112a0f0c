/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The processor time that saving takes on each settings backend, with a full library of ordinary
 * games and of the largest. Run it with `meson test --benchmark`. */

#include "config.h"

#include <glib/gstdio.h>
#include <time.h>

#include "model/ql-workspace.h"
#include "ql-test-storage.h"

#define N_MOVES 30
/* Leaves room for what the library adds to a game, and for the moves. */
#define LARGEST_COMMENT (QL_LIBRARY_MAX_GAME_KIB * 1024 - 1024)

/* Of all the threads of this process. */
static double
read_cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static ino_t
read_current_inode (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "quinline/current.sgf", NULL);
  GStatBuf status = { 0 };

  g_stat (path, &status);
  return status.st_ino;
}

/* Also waits for the change signals that a write brings on, and for the work that they cause. */
static void
settle (QlWorkspace *workspace)
{
  ql_workspace_flush (workspace);
  g_usleep (G_USEC_PER_SEC / 2);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  ql_workspace_flush (workspace);
}

static void
measure (void)
{
  g_autoptr (QlRegistry) registry = ql_registry_new ((const char *const[]){ NULL });
  g_autoptr (QlWorkspace) workspace = ql_workspace_new (registry, NULL);
  QlSession *session = ql_workspace_get_session (workspace);
  QlLibrary *library = ql_workspace_get_library (workspace);
  g_autoptr (QlSavedGame) game = NULL;
  double start, total = 0, most = 0;

  settle (workspace);
  game = g_list_model_get_item (G_LIST_MODEL (library), 0);
  ql_session_open (session, game);
  settle (workspace);
  for (int i = 0; i < N_MOVES; i++)
    {
      const ino_t before = read_current_inode ();
      double taken;

      start = read_cpu_ms ();
      g_assert_true (ql_session_play (session, ql_point (i % 5, 2 * (i / 5)), NULL));
      while (read_current_inode () == before)
        g_main_context_iteration (NULL, TRUE);
      taken = read_cpu_ms () - start;
      total += taken;
      most = MAX (most, taken);
    }
  g_print ("a move %.1f ms (at most %.1f)", total / N_MOVES, most);

  start = read_cpu_ms ();
  settle (workspace);
  g_print (", its key %.0f ms", read_cpu_ms () - start);
  start = read_cpu_ms ();
  ql_library_set_name (library, ql_saved_game_get_id (game), "Renamed");
  settle (workspace);
  g_print (", a rename %.0f ms", read_cpu_ms () - start);
}

static void
run (QlStorage *s, gsize comment_length)
{
  g_autofree char *comment = g_strnfill (comment_length, 'x');
  g_autoptr (GString) sgf = g_string_new (NULL);
  g_auto (QlRun) child = { 0 };

  for (int i = 1; i < QL_LIBRARY_MAX_GAMES; i++)
    g_string_append_printf (sgf, "(;GM[4]SZ[15]GN[%d]C[%s];B[hh])", i, comment);
  /* The game that is played on has its size in nodes, which cost more to write than a comment. */
  g_string_append (sgf, "(;GM[4]SZ[15](;B[hh])");
  for (gsize i = 0; i < comment_length / sizeof "(;B[aa];W[bb])\n"; i++)
    g_string_append (sgf, "(;B[aa];W[bb])");
  g_string_append_c (sgf, ')');
  ql_test_write ("games.sgf", sgf->str);
  ql_storage_connect (s);
  ql_assert_exit (s->launcher, "games import games.sgf", 0, "");
  g_assert_cmpuint (ql_storage_count_files (s, "games"), ==, QL_LIBRARY_MAX_GAMES);

  child = ql_test_finish (
      g_subprocess_launcher_spawn (s->launcher, NULL,
                                   g_test_get_filename (G_TEST_BUILT, "cli", "bench-save", NULL),
                                   "--measure", NULL),
      NULL);
  g_assert_cmpint (child.status, ==, 0);
  g_test_message ("%s", child.out);
}

static void
bench_ordinary_games (QlStorage *s)
{
  run (s, 400);
}

static void
bench_largest_games (QlStorage *s)
{
  run (s, LARGEST_COMMENT);
}

int
main (int argc, char **argv)
{
  if (g_strcmp0 (argv[1], "--measure") == 0)
    {
      measure ();
      return EXIT_SUCCESS;
    }
  ql_test_init (&argc, &argv);
  ql_storage_add_test (NULL, "ordinary-games", bench_ordinary_games);
  ql_storage_add_test (NULL, "largest-games", bench_largest_games);
  return g_test_run ();
}
