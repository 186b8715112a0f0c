/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-kept-analysis.h"
#include "model/coach/ql-tree-analysis.h"
#include "model/explorer/ql-analysis-table.h"
#include "ql-test-model.h"
#include "records/tree/ql-line.h"

#define QUIET "h8 i9 j7 g9"

/* It has eight nodes. The last line is a mirror image of the first. */
#define TREE "(;GM[4]SZ[15];B[hh](;W[ig];B[ji])(;W[hg];B[aa])(;W[gg];B[fi]))"

/* White faces an open three, and has the defences g8 and k8. */
#define THREE "h8 a1 i8 c2 j8"

#define await(condition)                                                                           \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

typedef struct
{
  QlRoster *roster;
  QlDatabase *database;
  QlAnalysis *analysis;
  QlKeptAnalysis *kept;
  QlTreeAnalysis *tree;
  GString *messages;
} Fixture;

static void
set_up (Fixture *f, gconstpointer engine)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (TRUE);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "quinline", NULL);

  f->roster = ql_roster_new (registry, NULL);
  f->database = ql_database_new (folder);
  f->analysis = ql_analysis_new (f->roster);
  f->kept = ql_kept_analysis_new (f->database, f->analysis);
  f->tree = ql_tree_analysis_new (f->database, f->roster);
  f->messages = g_string_new (NULL);
  g_object_set (f->analysis, "engine", engine, "hash-megabytes", 1, NULL);
  g_signal_connect (f->tree, "finished", G_CALLBACK (ql_test_collect), f->messages);
}

static void
tear_down (Fixture *f, gconstpointer engine)
{
  g_assert_finalize_object (f->tree);
  g_assert_finalize_object (f->kept);
  g_assert_finalize_object (f->analysis);
  g_assert_finalize_object (f->database);
  g_object_unref (f->roster);
  g_string_free (f->messages, TRUE);
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

static void
go_to (Fixture *f, const char *moves)
{
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, moves);

  ql_analysis_set_position (f->analysis, position);
}

static int
get_depth (Fixture *f)
{
  const QlResult *result = ql_analysis_get_result (f->analysis);

  return result != NULL ? ql_result_get_depth (result) : -1;
}

static void
prove (Fixture *f, const char *move, int mate)
{
  ql_analysis_add_proof (f->analysis,
                         &(QlScoredLine){ mate > 0, mate, 1, { ql_test_point (move) } });
  ql_database_flush (f->database);
}

static void
assert_mark (Fixture *f, QlMarkKind kind, const char *point, const char *text)
{
  g_autoptr (QlMarks) marks = ql_marks_new ();

  ql_kept_analysis_mark (f->kept, marks);
  g_assert_cmpstr (ql_marks_find (marks, kind, ql_test_point (point))->text, ==, text);
}

static void
test_comes_back_after_a_restart (Fixture *f, gconstpointer engine)
{
  QlPoint best;
  int depth;

  g_assert_false (ql_test_has_file (QL_DATABASE_NAME));
  go_to (f, QUIET);
  await (get_depth (f) >= 4);
  depth = get_depth (f);
  best = ql_result_get_move (ql_analysis_get_result (f->analysis));
  tear_down (f, engine);
  set_up (f, engine);

  /* The main loop has not run, so the new search has told nothing yet. */
  go_to (f, "f7 i9 h8 g9");
  ql_database_flush (f->database);
  g_assert_true (ql_analysis_shows_kept (f->analysis));
  g_assert_cmpint (get_depth (f), ==, depth);
  g_assert_cmpint (ql_analysis_get_line (f->analysis, 0)->moves[0], ==,
                   ql_point (14 - ql_point_column (best), ql_point_row (best)));
}

static void
test_restricted_search_is_not_kept (Fixture *f, gconstpointer engine)
{
  go_to (f, THREE);
  ql_analysis_set_filter (f->analysis, &(QlMoveFilter){ TRUE, 1, { ql_test_point ("f6") } });
  await (!ql_analysis_is_thinking (f->analysis));
  g_assert_cmpint (ql_analysis_get_line (f->analysis, 0)->mate, <, 0);

  go_to (f, QUIET);
  go_to (f, THREE);
  ql_database_flush (f->database);
  g_assert_cmpint (ql_analysis_get_n_lines (f->analysis), ==, 0);
}

static void
test_proofs_are_marked (Fixture *f, gconstpointer engine)
{
  g_autoptr (QlRecord) record = ql_test_record (QUIET);
  const QlNode last = ql_line_find_end (record);

  go_to (f, "f7 i9 h8 g9");
  g_assert_cmpint (ql_kept_analysis_get_mate (f->kept, record, last), ==, 0);
  prove (f, "h9", 13);
  g_assert_cmpint (ql_kept_analysis_get_mate (f->kept, record, last), ==, -14);
  assert_mark (f, QL_MARK_CANDIDATE, "h9", "#7");

  go_to (f, "h8 i9 j7");
  ql_database_flush (f->database);
  assert_mark (f, QL_MARK_CANDIDATE, "g9", "#−7");

  ql_kept_analysis_forget_all (f->kept);
  ql_database_flush (f->database);
  g_assert_cmpint (ql_kept_analysis_get_mate (f->kept, record, last), ==, 0);
}

/* The proofs are made up, so that the engine cannot find them by itself. */
static void
test_search_heeds_the_proofs (Fixture *f, gconstpointer engine)
{
  go_to (f, "h8 h9 i8 i9 j8");
  prove (f, "g8", -40);
  await (get_depth (f) >= 2);
  ql_assert_point (ql_analysis_get_line (f->analysis, 0)->moves[0], "k8");

  prove (f, "k8", -50);
  await (ql_analysis_get_n_lines (f->analysis) > 0 &&
         ql_analysis_get_line (f->analysis, 0)->mate == -50);
  ql_assert_point (ql_analysis_get_line (f->analysis, 0)->moves[0], "k8");
}

static void
start_tree (Fixture *f, const char *sgf, const char *engine, int time_ms)
{
  g_autoptr (QlRecord) record = ql_test_record (sgf);
  g_autoptr (QlLimits) limits = ql_limits_new ();

  ql_limits_set_move_time_ms (limits, time_ms);
  ql_limits_set_depth (limits, 4);
  ql_limits_set_hash_bytes (limits, 1 << 20);
  g_string_truncate (f->messages, 0);
  ql_tree_analysis_start (f->tree, record, QL_NODE_ROOT, engine, limits);
}

static void
count_positions (QlSql *sql, gpointer count)
{
  *(gint64 *) count = ql_sql_get_number (sql, "SELECT count (DISTINCT position) FROM analysis", "");
}

static void
test_tree_resumes (Fixture *f, gconstpointer engine)
{
  gint64 count = -1;

  start_tree (f, TREE, engine, 5000);
  await (ql_tree_analysis_get_n_done (f->tree) == 3);
  g_assert_cmpuint (ql_tree_analysis_get_total (f->tree), ==, 8);
  tear_down (f, engine);
  set_up (f, engine);

  start_tree (f, TREE, engine, 5000);
  await (ql_tree_analysis_get_total (f->tree) > 0);
  g_assert_cmpuint (ql_tree_analysis_get_n_done (f->tree), ==, 3);
  await (!ql_tree_analysis_is_running (f->tree));
  ql_assert_contains (f->messages->str, "Analysed 8 positions");
  ql_database_run (f->database, QL_DATABASE_READ, count_positions, &count, NULL, NULL);
  g_assert_cmpint (count, ==, 6);

  start_tree (f, TREE, engine, 5000);
  await (!ql_tree_analysis_is_running (f->tree));
  ql_assert_contains (f->messages->str, "already");

  /* More time is more work. */
  start_tree (f, TREE, engine, 50000);
  await (ql_tree_analysis_get_total (f->tree) > 0);
  g_assert_cmpuint (ql_tree_analysis_get_n_done (f->tree), ==, 0);
}

static void
test_tree_backs_up_a_loss (Fixture *f, gconstpointer engine)
{
  go_to (f, THREE " g8");
  prove (f, "h9", 39);
  go_to (f, THREE " k8");
  prove (f, "h9", 49);
  ql_analysis_set_position (f->analysis, NULL);

  start_tree (f, THREE, engine, 60000);
  await (!ql_tree_analysis_is_running (f->tree));
  go_to (f, "h8 a1 i8 c2");
  ql_database_flush (f->database);
  assert_mark (f, QL_MARK_CANDIDATE, "j8", "#26");
}

static void
test_tree_tells_of_a_failure (Fixture *f, gconstpointer engine)
{
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "quinline", QL_DATABASE_NAME, NULL);

  g_assert_no_errno (g_mkdir_with_parents (path, 0700));
  start_tree (f, TREE, engine, 5000);
  await (!ql_tree_analysis_is_running (f->tree));
  ql_assert_contains (f->messages->str, "could not be read or written");
}

#define add_test(name, engine, test) g_test_add (name, Fixture, engine, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  add_test ("/kept/comes-back-after-a-restart", "pvs", test_comes_back_after_a_restart);
  add_test ("/kept/restricted-search-is-not-kept", "pvs", test_restricted_search_is_not_kept);
  add_test ("/kept/proofs-are-marked", "mock", test_proofs_are_marked);
  add_test ("/kept/search-heeds-the-proofs", "pvs", test_search_heeds_the_proofs);
  add_test ("/tree/resumes", "mock", test_tree_resumes);
  add_test ("/tree/backs-up-a-loss", "pvs", test_tree_backs_up_a_loss);
  add_test ("/tree/tells-of-a-failure", "mock", test_tree_tells_of_a_failure);
  return g_test_run ();
}
