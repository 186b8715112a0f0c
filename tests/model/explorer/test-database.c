/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "model/explorer/ql-analysis-table.h"
#include "model/explorer/ql-database.h"
#include "ql-test-model.h"

/* Enough to fill several pages of the file, so that a commit could be torn. */
#define ROWS_PER_COMMIT 1000

typedef struct
{
  char *folder;
  char *path;
  QlDatabase *database;
  GString *notices;
} Fixture;

static void
reopen (Fixture *f)
{
  g_clear_object (&f->database);
  f->database = ql_database_new (f->folder);
  g_signal_connect (f->database, "notice", G_CALLBACK (ql_test_collect), f->notices);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->folder = g_build_filename (g_get_user_data_dir (), "quinline", NULL);
  f->path = g_build_filename (f->folder, QL_DATABASE_NAME, NULL);
  f->notices = g_string_new (NULL);
  reopen (f);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_assert_finalize_object (f->database);
  g_string_free (f->notices, TRUE);
  g_free (f->path);
  g_free (f->folder);
}

static void
count_rows (QlSql *sql, gpointer count)
{
  *(gint64 *) count = ql_sql_get_number (sql, "SELECT count (depth) FROM scores", "");
}

/* The numbers follow from what is there, so two writers at once would collide. */
static void
add_rows (QlSql *sql, gpointer data)
{
  const gint64 last = ql_sql_get_number (sql, "SELECT max (position) FROM scores", "");

  for (int i = 1; i <= ROWS_PER_COMMIT; i++)
    ql_sql_run (sql, "INSERT INTO scores VALUES (?, 1, 1)", "l", last + i);
}

static void
run_script (QlSql *sql, gpointer text)
{
  ql_sql_run_script (sql, text);
}

static void
run (Fixture *f, QlDatabaseLane lane, QlDatabaseWork work, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  ql_database_run (f->database, lane, work, (gpointer) data, NULL, &error);
  g_assert_no_error (error);
}

static void
check_integrity (QlSql *sql, gpointer data)
{
  g_assert_cmpint (
      ql_sql_get_number (sql, "SELECT integrity_check = 'ok' FROM pragma_integrity_check", ""), ==,
      1);
}

static gint64
count_commits (Fixture *f)
{
  gint64 count = -1;

  run (f, QL_DATABASE_READ, check_integrity, NULL);
  run (f, QL_DATABASE_READ, count_rows, &count);
  g_assert_cmpint (count % ROWS_PER_COMMIT, ==, 0);
  return count / ROWS_PER_COMMIT;
}

static GBytes *
read_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
write_file (Fixture *f, GBytes *bytes)
{
  g_assert_no_errno (g_mkdir_with_parents (f->folder, 0700));
  g_assert_true (g_file_set_contents (f->path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
}

static void
assert_file (const char *path, GBytes *expected)
{
  g_autoptr (GBytes) bytes = read_file (path);

  g_assert_true (g_bytes_equal (bytes, expected));
}

static void
test_made_at_first_use (Fixture *f, gconstpointer data)
{
  g_assert_false (g_file_test (f->folder, G_FILE_TEST_EXISTS));
  g_assert_cmpint (count_commits (f), ==, 0);
  g_assert_true (g_file_test (f->path, G_FILE_TEST_EXISTS));
  g_assert_cmpstr (f->notices->str, ==, "");
}

static void
assert_set_aside (Fixture *f, GBytes *damaged, const char *suffix)
{
  g_autofree char *aside = g_strconcat (f->path, suffix, NULL);
  gint64 count = -1;

  reopen (f);
  write_file (f, damaged);
  g_string_truncate (f->notices, 0);
  ql_database_run (f->database, QL_DATABASE_READ, count_rows, &count, NULL, NULL);
  ql_assert_contains (f->notices->str, aside);
  run (f, QL_DATABASE_WRITE, add_rows, NULL);
  g_assert_cmpint (count_commits (f), ==, 1);
  assert_file (aside, damaged);
}

static void
test_damaged_file_is_set_aside (Fixture *f, gconstpointer data)
{
  g_autoptr (GBytes) text = g_bytes_new_static ("not a database", 14);
  g_autoptr (GBytes) sound = NULL;
  g_autoptr (GBytes) cut = NULL;
  g_autoptr (GBytes) scribbled = NULL;
  char *bytes;
  gsize length;

  run (f, QL_DATABASE_WRITE, add_rows, NULL);
  reopen (f);
  sound = read_file (f->path);
  length = g_bytes_get_size (sound);
  cut = g_bytes_new_from_bytes (sound, 0, length / 2);
  bytes = g_memdup2 (g_bytes_get_data (sound, NULL), length);
  memset (bytes + length - 4096, 0xff, 4096);
  scribbled = g_bytes_new_take (bytes, length);

  assert_set_aside (f, text, ".damaged-1");
  assert_set_aside (f, cut, ".damaged-2");
  assert_set_aside (f, scribbled, ".damaged-3");
}

static void
test_newer_file_is_left_alone (Fixture *f, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) newer = NULL;

  run (f, QL_DATABASE_WRITE, run_script, "PRAGMA user_version = 99");
  reopen (f);
  newer = read_file (f->path);
  g_assert_false (ql_database_run (f->database, QL_DATABASE_WRITE, add_rows, NULL, NULL, &error));
  ql_assert_contains (error->message, "format 99, from a newer version");
  reopen (f);
  assert_file (f->path, newer);
}

static void
report (gpointer database, const GError *error)
{
  ql_database_report (database, error);
}

static void
add_rows_without_room (QlSql *sql, gpointer data)
{
  ql_sql_run_script (sql, "PRAGMA max_page_count = 1");
  add_rows (sql, NULL);
}

static void
test_told_each_time_there_is_no_room (Fixture *f, gconstpointer data)
{
  static const QlDatabaseWork works[] = {
    add_rows, add_rows_without_room, add_rows_without_room, add_rows, add_rows_without_room,
  };
  g_auto (GStrv) parts = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (works); i++)
    ql_database_queue (f->database, QL_DATABASE_WRITE, works[i], report, f->database, NULL);
  g_assert_cmpint (count_commits (f), ==, 2);
  parts = g_strsplit (f->notices->str, "The disk is full", -1);
  g_assert_cmpuint (g_strv_length (parts) - 1, ==, 2);
}

/* This program as another process, which prints a dot after each of its commits. */
static int
run_writer (const char *folder, int n_commits)
{
  g_autoptr (QlDatabase) database = ql_database_new (folder);

  for (int i = 0; i < n_commits; i++)
    if (!ql_database_run (database, QL_DATABASE_WRITE, add_rows, NULL, NULL, NULL) ||
        write (STDOUT_FILENO, ".", 1) != 1)
      return 1;
  return 0;
}

static GSubprocess *
spawn_writer (Fixture *f, const char *n_commits)
{
  return g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "/proc/self/exe", "--write",
                           f->folder, n_commits, NULL);
}

/* Up to @most, or until the writer has ended. */
static int
read_dots (GSubprocess *writer, int most)
{
  int count = 0;
  char dot;

  while (count < most &&
         g_input_stream_read (g_subprocess_get_stdout_pipe (writer), &dot, 1, NULL, NULL) == 1)
    count++;
  return count;
}

static void
test_kill_loses_no_commit (Fixture *f, gconstpointer data)
{
  gint64 stored = 0;

  for (int round = 0; round < 8; round++)
    {
      g_autoptr (GSubprocess) writer = spawn_writer (f, "1000");
      gint64 told = stored + read_dots (writer, round % 3);

      g_usleep (g_test_rand_int_range (0, 5000));
      g_subprocess_force_exit (writer);
      told += read_dots (writer, G_MAXINT);
      g_subprocess_wait (writer, NULL, NULL);

      stored = count_commits (f);
      g_assert_cmpint (stored, >=, told);
      g_assert_cmpint (stored, <=, told + 1);
      reopen (f);
    }
  g_assert_cmpint (stored, >, 0);
  g_assert_cmpstr (f->notices->str, ==, "");
}

/* They also race to make the file. */
static void
test_writers_take_turns (Fixture *f, gconstpointer data)
{
  g_autoptr (GSubprocess) first = spawn_writer (f, "10");
  g_autoptr (GSubprocess) second = spawn_writer (f, "10");

  for (int i = 0; i < 10; i++)
    ql_database_queue (f->database, i % 2 ? QL_DATABASE_WRITE : QL_DATABASE_IMPORT, add_rows,
                       report, f->database, NULL);
  g_assert_true (g_subprocess_wait_check (first, NULL, NULL));
  g_assert_true (g_subprocess_wait_check (second, NULL, NULL));
  g_assert_cmpint (count_commits (f), ==, 30);
  g_assert_cmpstr (f->notices->str, ==, "");
}

#define add_test(name, test) g_test_add ("/database/" name, Fixture, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  if (argc == 4 && g_str_equal (argv[1], "--write"))
    return run_writer (argv[2], (int) g_ascii_strtoll (argv[3], NULL, 10));

  ql_test_init (&argc, &argv);
  add_test ("made-at-first-use", test_made_at_first_use);
  add_test ("damaged-file-is-set-aside", test_damaged_file_is_set_aside);
  add_test ("newer-file-is-left-alone", test_newer_file_is_left_alone);
  add_test ("told-each-time-there-is-no-room", test_told_each_time_there_is_no_room);
  add_test ("kill-loses-no-commit", test_kill_loses_no_commit);
  add_test ("writers-take-turns", test_writers_take_turns);
  return g_test_run ();
}
