/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-puzzle-text.h"
#include "ql-test-model.h"

typedef struct
{
  QlWorkspace *workspace;
  QlPuzzleBook *book;
  QlExercise *exercise;
  const QlExerciseView *view;
  GString *notices;
  char *path;
} Fixture;

static void
refresh (Fixture *f)
{
  ql_workspace_flush (f->workspace);
  ql_puzzle_book_refresh (f->book);
  while (g_main_context_iteration (NULL, ql_puzzle_book_is_busy (f->book)) ||
         ql_puzzle_book_is_busy (f->book))
    continue;
}

static void
quit (Fixture *f)
{
  if (f->workspace == NULL)
    return;
  g_object_ref (f->exercise);
  g_assert_finalize_object (g_steal_pointer (&f->workspace));
  g_assert_finalize_object (g_steal_pointer (&f->exercise));
}

static void
restart (Fixture *f)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (TRUE);

  quit (f);
  f->workspace = ql_workspace_new (registry, NULL);
  g_signal_connect (f->workspace, "notice", G_CALLBACK (ql_test_collect), f->notices);
  f->book = ql_workspace_get_puzzle_book (f->workspace);
  f->exercise = ql_puzzle_book_get_exercise (f->book);
  refresh (f);
  f->view = ql_exercise_get_view (f->exercise);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  ql_test_reset_settings ();
  f->notices = g_string_new (NULL);
  f->path = g_build_filename (g_get_user_data_dir (), "quinline", "puzzles.ini", NULL);
  restart (f);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  quit (f);
  g_string_free (f->notices, TRUE);
  g_free (f->path);
}

static void
restart_with_file (Fixture *f, const char *text)
{
  quit (f);
  g_assert_true (g_file_set_contents (f->path, text, -1, NULL));
  restart (f);
}

static const QlPuzzle *
get_current (Fixture *f)
{
  return ql_puzzle_book_get_current (f->book);
}

static QlThemeCount
count (Fixture *f, QlPuzzleTheme theme)
{
  QlThemeCount counts[QL_N_THEMES];

  ql_puzzle_book_count (f->book, counts);
  return counts[theme];
}

static void
play (Fixture *f, QlPoint point)
{
  g_assert_true (ql_puzzle_book_play (f->book, point, NULL));
  while (f->view->state == QL_EXERCISE_JUDGING)
    g_main_context_iteration (NULL, TRUE);
}

static void
solve (Fixture *f)
{
  while (f->view->state == QL_EXERCISE_TO_MOVE)
    play (f, f->view->solution.moves[0]);
  g_assert_cmpint (f->view->state, ==, QL_EXERCISE_SOLVED);
}

static void
assert_remark (Fixture *f, const char *part)
{
  g_autofree char *remark = ql_puzzle_text_dup_remark (f->view, get_current (f)->task);

  ql_assert_contains (remark, part);
}

static void
test_newcomer_climbs (Fixture *f, gconstpointer data)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  gboolean has_blocked_a_three = FALSE;

  g_assert_cmpint (get_current (f)->task, ==, QL_THEME_BLOCK_FOUR);
  for (int i = 0; i < 8; i++)
    {
      g_assert_true (g_hash_table_add (seen, (gpointer) get_current (f)));
      g_assert_cmpint (ABS (get_current (f)->difficulty - ql_puzzle_book_get_rating (f->book)), <,
                       200);
      has_blocked_a_three |= get_current (f)->task == QL_THEME_BLOCK_THREE;
      solve (f);
      g_assert_cmpint (ql_puzzle_book_get_rating_change (f->book), >, 0);
      ql_puzzle_book_go_on (f->book);
    }
  g_assert_true (has_blocked_a_three);
  g_assert_cmpint (get_current (f)->difficulty, >, 300);
}

static void
test_progress_is_kept (Fixture *f, gconstpointer data)
{
  const QlPuzzle *failed;
  int rating;

  solve (f);
  ql_puzzle_book_go_on (f->book);
  failed = get_current (f);
  play (f, ql_test_point ("a1"));
  g_assert_cmpint (ql_puzzle_book_get_rating_change (f->book), <, 0);
  rating = ql_puzzle_book_get_rating (f->book);

  /* A new start does not undo the failure, and solving the puzzle then earns nothing. */
  restart (f);
  g_assert_true (get_current (f) == failed);
  solve (f);
  g_assert_cmpint (ql_puzzle_book_get_rating (f->book), ==, rating);
  g_assert_cmpint (ql_puzzle_book_count_days_to_wait (f->book), >=, 0);

  restart (f);
  g_assert_true (get_current (f) != failed);
  g_assert_cmpuint (count (f, QL_THEME_MIX).n_solved, ==, 2);
}

static void
read_progress (QlTransaction *transaction, gpointer progress)
{
  *(QlProgressFile **) progress = ql_puzzle_progress_read (transaction);
}

static QlPuzzleChoice
start_choosing (GHashTable *seen)
{
  g_autoptr (QlStore) store = ql_store_new (NULL);
  QlPuzzleChoice choice = { ql_puzzles_get_bundled (), .today = 740000, .seen = seen,
                            .may_revisit = TRUE };

  ql_store_queue (store, read_progress, NULL, &choice.progress);
  ql_store_flush (store);
  return choice;
}

static void
test_failed_puzzle_comes_back (Fixture *f, gconstpointer data)
{
  static const int intervals[] = { 1, 3, 1, 3, 7, 21 };
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  QlPuzzleChoice choice = start_choosing (seen);
  g_autoptr (QlProgressFile) progress = choice.progress;
  const QlPuzzle *puzzle = ql_puzzle_choose (&choice, QL_THEME_VCF);

  ql_puzzle_progress_add_failure (progress, puzzle, choice.today);
  for (gsize i = 0; i < G_N_ELEMENTS (intervals); i++)
    {
      choice.today += intervals[i] - 1;
      g_assert_null (ql_puzzle_choose (&choice, QL_THEME_AGAIN));
      /* Solving it early changes nothing. */
      ql_puzzle_progress_add_solution (progress, puzzle, FALSE, choice.today);
      choice.today++;
      g_assert_true (ql_puzzle_choose (&choice, QL_THEME_AGAIN) == puzzle);
      g_assert_true (ql_puzzle_choose (&choice, QL_THEME_MIX) == puzzle);
      ql_puzzle_progress_add_solution (progress, puzzle, i == 1, choice.today);
    }
  choice.today += 1000;
  g_assert_null (ql_puzzle_choose (&choice, QL_THEME_AGAIN));
}

static void
test_daily_puzzle (Fixture *f, gconstpointer data)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  QlPuzzleChoice choice = start_choosing (seen);
  g_autoptr (QlProgressFile) progress = choice.progress;

  for (int day = 0; day < 366; day++, choice.today++)
    {
      const QlPuzzle *puzzle = ql_puzzle_choose (&choice, QL_THEME_DAILY);

      g_assert_true (g_hash_table_add (seen, (gpointer) puzzle));
      ql_puzzle_progress_add_solution (progress, puzzle, FALSE, choice.today);
      g_assert_true (ql_puzzle_choose (&choice, QL_THEME_DAILY) == puzzle);
    }

  ql_puzzle_book_set_theme (f->book, QL_THEME_DAILY);
  g_assert_cmpint (get_current (f)->difficulty, >, 400);
  ql_puzzle_book_go_on (f->book);
  g_assert_cmpint (ql_puzzle_book_get_theme (f->book), ==, QL_THEME_MIX);
}

static void
test_theme_opens_its_puzzle (Fixture *f, gconstpointer data)
{
  for (QlPuzzleTheme theme = QL_THEME_BLOCK_FOUR; theme < QL_N_THEMES; theme++)
    {
      const QlPuzzle *before = get_current (f);

      ql_puzzle_book_set_theme (f->book, theme);
      g_assert_true (get_current (f) != before && ql_puzzle_has_theme (get_current (f), theme));
      g_assert_true (f->view->position == get_current (f)->position);
    }
  ql_puzzle_book_set_theme (f->book, QL_THEME_AGAIN);
  g_assert_cmpint (ql_puzzle_book_get_theme (f->book), ==, QL_THEME_MIX);
}

static void
assert_n_marks (Fixture *f, QlMarkKind kind, guint expected)
{
  g_autoptr (QlMarks) marks = ql_puzzle_text_dup_marks (f->view);
  guint n_marks = 0;

  for (guint i = 0; i < ql_marks_get_length (marks); i++)
    n_marks += ql_marks_get (marks, i)->kind == kind;
  g_assert_cmpuint (n_marks, ==, expected);
}

static void
test_hints_come_in_steps (Fixture *f, gconstpointer data)
{
  ql_puzzle_book_set_theme (f->book, QL_THEME_BLOCK_THREE);
  play (f, ql_test_point ("a1"));
  g_assert_cmpint (f->view->state, ==, QL_EXERCISE_WRONG);
  assert_n_marks (f, QL_MARK_GHOST, 3);
  ql_exercise_give_hint (f->exercise);
  assert_remark (f, "the threat");
  assert_n_marks (f, QL_MARK_RING, 3);

  ql_puzzle_book_set_theme (f->book, QL_THEME_FOUR_THREE);
  ql_exercise_give_hint (f->exercise);
  assert_n_marks (f, QL_MARK_RING, 3 + 2);
  g_assert_cmpint (ql_puzzle_text_get_hint (f->view), ==, QL_POINT_NONE);
  ql_exercise_give_hint (f->exercise);
  g_assert_cmpint (ql_puzzle_text_get_hint (f->view), ==, get_current (f)->plies[0]);
}

static void
test_late_judgement_changes_nothing (Fixture *f, gconstpointer data)
{
  g_assert_true (ql_puzzle_book_play (f->book, get_current (f)->plies[0], NULL));
  ql_puzzle_book_set_theme (f->book, QL_THEME_VCF);
  solve (f);
  g_assert_cmpuint (f->view->moves->len, ==, get_current (f)->n_plies);
  g_assert_cmpuint (count (f, QL_THEME_MIX).n_solved, ==, 1);
}

static void
test_no_solver (Fixture *f, gconstpointer data)
{
  QlRoster *roster = ql_workspace_get_roster (f->workspace);
  GListModel *engines = G_LIST_MODEL (ql_roster_get_registry (roster));
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (engines); i++)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (engines, i);

      ql_roster_set_enabled (roster, ql_engine_info_get_id (info), FALSE);
    }
  g_assert_false (
      ql_puzzle_book_play (f->book, ql_puzzle_book_get_current (f->book)->plies[0], &error));
  ql_assert_contains (error->message, "Preferences");
}

static void
save_game (Fixture *f, const char *white, const char *moves)
{
  QlSession *session = ql_workspace_get_session (f->workspace);

  ql_test_start (session, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_test_type (session, moves);
  ql_test_set_player (session, QL_COLOR_WHITE, white);
  ql_session_resign (session);
}

static void
test_missed_win_becomes_a_puzzle (Fixture *f, gconstpointer data)
{
  save_game (f, "mock", "h8 h3 i8 i3 j8 j3 a15 g3");
  /* The same turned over; one in which the win was kept; and one between two people. */
  save_game (f, "mock", "h8 h13 i8 i13 j8 j13 a1 g13");
  save_game (f, "mock", "h8 h4 i8 i4 j8 j4 k8 l8");
  save_game (f, "human", "h8 h5 i8 i5 j8 j5 a15 g5");
  refresh (f);
  restart (f);
  g_assert_cmpuint (count (f, QL_THEME_OWN_WIN).n_puzzles, ==, 1);

  ql_puzzle_book_set_theme (f->book, QL_THEME_OWN_WIN);
  ql_assert_point (ql_position_get_last_move (f->view->position), "j3");
  play (f, ql_test_point ("a15"));
  g_assert_cmpint (f->view->state, ==, QL_EXERCISE_WRONG);
  ql_exercise_retry (f->exercise);
  solve (f);
}

/* A review calls these missed wins, although Black still wins after each. */
static void
test_overlooked_win_becomes_a_puzzle (Fixture *f, gconstpointer data)
{
  save_game (f, "mock", "h8 g7 i9 h7 j10 k10 k11 i8 j9 g6");
  save_game (f, "mock", "h8 a1 i8 c1 j8 e1 k8 o1 a15");
  refresh (f);
  g_assert_cmpuint (count (f, QL_THEME_OWN_WIN).n_puzzles, ==, 2);
  restart (f);
  ql_puzzle_book_set_theme (f->book, QL_THEME_OWN_WIN);
  g_assert_cmpint (get_current (f)->task, ==, QL_THEME_OWN_WIN);
  solve (f);
}

static void
test_missed_defence_becomes_a_puzzle (Fixture *f, gconstpointer data)
{
  /* Black ignores a three, and then faces an open four, against which there is no defence. */
  save_game (f, "mock", "a1 h8 a15 i8 o1 j8 o15 k8 g8");
  refresh (f);
  restart (f);
  g_assert_cmpuint (count (f, QL_THEME_OWN_DEFENCE).n_puzzles, ==, 1);

  /* The mix serves it without being asked. */
  g_assert_cmpint (get_current (f)->task, ==, QL_THEME_OWN_DEFENCE);
  ql_assert_point (ql_position_get_last_move (f->view->position), "j8");
  play (f, ql_test_point ("o15"));
  g_assert_cmpint (f->view->state, ==, QL_EXERCISE_WRONG);
  ql_exercise_retry (f->exercise);
  solve (f);
  g_assert_cmpint (ql_puzzle_book_get_rating_change (f->book), ==, 0);
}

static void
restart_with_fixture (Fixture *f, const char *name)
{
  g_autofree char *text = ql_test_read_fixture (name);

  restart_with_file (f, text);
}

static void
test_own_puzzles_of_the_release (Fixture *f, gconstpointer data)
{
  restart_with_fixture (f, "puzzles-1.ini");
  g_assert_cmpuint (count (f, QL_THEME_OWN_WIN).n_solved, ==, 2);
  g_assert_cmpuint (count (f, QL_THEME_AGAIN).n_puzzles, ==, 1);
  g_assert_cmpstr (get_current (f)->id, ==, "14c53bae1f02");

  play (f, ql_test_point ("h9"));
  assert_remark (f, "there is a quicker way");
  g_assert_cmpstr (f->notices->str, ==, "");
}

/* In the format and with the ids of the first release: all of Making Five is solved, one of them
 * with help. */
static void
test_progress_of_the_release (Fixture *f, gconstpointer data)
{
  restart_with_fixture (f, "puzzles-1-chapter.ini");
  g_assert_cmpint (get_current (f)->task, ==, QL_THEME_FOUR);
  g_assert_cmpuint (count (f, QL_THEME_FIVE).n_solved, ==, 20);
  g_assert_cmpuint (count (f, QL_THEME_AGAIN).n_puzzles, ==, 1);
  g_assert_cmpint (ql_puzzle_book_get_rating (f->book), >, 400);
  solve (f);
  restart (f);
  g_assert_cmpuint (count (f, QL_THEME_MIX).n_solved, ==, 21);
  g_assert_cmpstr (f->notices->str, ==, "");
}

static void
test_rated_fixture (Fixture *f, gconstpointer data)
{
  restart_with_fixture (f, "puzzles-1-rated.ini");
  g_assert_cmpint (ql_puzzle_book_get_rating (f->book), ==, 640);
  g_assert_cmpint (get_current (f)->task, ==, QL_THEME_OWN_DEFENCE);
  solve (f);
  g_assert_cmpint (ql_puzzle_book_count_days_to_wait (f->book), >, 3);
}

static void
test_strange_file_is_untouched (Fixture *f, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "[Puzzles]\nversion=2\n", "later version" },
    { "garbage", "cannot be read" },
    { "[Puzzles]\nversion=1\nrating=high\n", "cannot be read" },
    { "[Puzzles]\nversion=1\n[Again]\n14c53bae1f02=9;1\n", "cannot be read" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *after = NULL;

      g_string_truncate (f->notices, 0);
      restart_with_file (f, cases[i][0]);
      solve (f);
      refresh (f);
      ql_assert_contains (f->notices->str, cases[i][1]);
      g_file_get_contents (f->path, &after, NULL, NULL);
      g_assert_cmpstr (after, ==, cases[i][0]);
    }
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  add ("/puzzle-book/progress-is-kept", test_progress_is_kept);
  add ("/puzzle-book/newcomer-climbs", test_newcomer_climbs);
  add ("/puzzle-book/failed-puzzle-comes-back", test_failed_puzzle_comes_back);
  add ("/puzzle-book/daily-puzzle", test_daily_puzzle);
  add ("/puzzle-book/theme-opens-its-puzzle", test_theme_opens_its_puzzle);
  add ("/puzzle-book/hints-come-in-steps", test_hints_come_in_steps);
  add ("/puzzle-book/late-judgement-changes-nothing", test_late_judgement_changes_nothing);
  add ("/puzzle-book/no-solver-is-told", test_no_solver);
  add ("/puzzle-book/missed-win-becomes-a-puzzle", test_missed_win_becomes_a_puzzle);
  add ("/puzzle-book/overlooked-win-becomes-a-puzzle", test_overlooked_win_becomes_a_puzzle);
  add ("/puzzle-book/strange-file-is-untouched", test_strange_file_is_untouched);
  add ("/puzzle-book/missed-defence-becomes-a-puzzle", test_missed_defence_becomes_a_puzzle);
  add ("/puzzle-book/own-puzzles-of-the-release", test_own_puzzles_of_the_release);
  add ("/puzzle-book/progress-of-the-release", test_progress_of_the_release);
  add ("/puzzle-book/rated-fixture", test_rated_fixture);
  return g_test_run ();
}
