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

static QlPuzzle *
get (Fixture *f, QlChapter chapter, guint index)
{
  g_assert_cmpuint (index, <, ql_puzzle_book_get_chapter (f->book, chapter)->len);
  return ql_puzzle_book_get_chapter (f->book, chapter)->pdata[index];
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
  g_autofree char *remark =
      ql_puzzle_text_dup_remark (f->view, ql_puzzle_book_get_current (f->book)->chapter);

  ql_assert_contains (remark, part);
}

static void
test_progress_is_kept (Fixture *f, gconstpointer data)
{
  g_assert_true (ql_puzzle_book_get_current (f->book) == get (f, QL_CHAPTER_FIVE, 0));
  solve (f);
  ql_puzzle_book_set_current (f->book, ql_puzzle_book_find_next (f->book));
  ql_exercise_give_hint (f->exercise);
  play (f, ql_puzzle_text_get_hint (f->view));
  /* What has just been shown does not count as found. */
  ql_exercise_retry (f->exercise);
  solve (f);
  ql_puzzle_book_set_current (f->book, get (f, QL_CHAPTER_FIVE, 0));

  restart (f);
  g_assert_true (ql_puzzle_book_get_current (f->book) == get (f, QL_CHAPTER_FIVE, 0));
  g_assert_true (ql_puzzle_book_find_next (f->book) == get (f, QL_CHAPTER_FIVE, 2));
  ql_exercise_show_solution (f->exercise);
  solve (f);
  g_assert_cmpint (ql_puzzle_book_get_standing (f->book, get (f, QL_CHAPTER_FIVE, 0)), ==,
                   QL_STANDING_SOLVED);
  g_assert_cmpint (ql_puzzle_book_get_standing (f->book, get (f, QL_CHAPTER_FIVE, 1)), ==,
                   QL_STANDING_HELPED);
  g_assert_cmpuint (ql_puzzle_book_count_solved (f->book, QL_CHAPTER_FIVE), ==, 2);
}

static void
test_wrong_defence_is_refuted (Fixture *f, gconstpointer data)
{
  g_autoptr (QlMarks) marks = NULL;

  ql_puzzle_book_set_current (f->book, get (f, QL_CHAPTER_DEFENCE, 0));
  play (f, ql_test_point ("a1"));
  marks = ql_puzzle_text_dup_marks (f->view);
  g_assert_cmpint (f->view->state, ==, QL_EXERCISE_WRONG);
  g_assert_nonnull (ql_marks_find (marks, QL_MARK_GHOST, f->view->judgement.line.moves[0]));

  ql_exercise_give_hint (f->exercise);
  g_assert_true (f->view->position == ql_puzzle_book_get_current (f->book)->position);
  assert_remark (f, "threatens");
  solve (f);
  g_assert_cmpint (ql_puzzle_book_get_standing (f->book, ql_puzzle_book_get_current (f->book)), ==,
                   QL_STANDING_HELPED);
}

static void
test_late_judgement_changes_nothing (Fixture *f, gconstpointer data)
{
  const QlPuzzle *first = ql_puzzle_book_get_current (f->book);

  g_assert_true (ql_puzzle_book_play (f->book, first->plies[0], NULL));
  ql_puzzle_book_set_current (f->book, get (f, QL_CHAPTER_VCF, 0));
  solve (f);
  g_assert_cmpuint (f->view->moves->len, ==, ql_puzzle_book_get_current (f->book)->n_plies);
  g_assert_cmpint (ql_puzzle_book_get_standing (f->book, first), ==, QL_STANDING_OPEN);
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
  g_assert_cmpuint (ql_puzzle_book_get_chapter (f->book, QL_CHAPTER_OWN)->len, ==, 1);

  ql_puzzle_book_set_current (f->book, get (f, QL_CHAPTER_OWN, 0));
  ql_assert_point (ql_position_get_last_move (f->view->position), "j3");
  play (f, ql_test_point ("a15"));
  g_assert_cmpint (f->view->state, ==, QL_EXERCISE_WRONG);
  ql_exercise_retry (f->exercise);
  solve (f);
}

static void
test_fixture (Fixture *f, gconstpointer data)
{
  g_autofree char *text = ql_test_read_fixture ("puzzles-1.ini");

  restart_with_file (f, text);
  g_assert_cmpuint (ql_puzzle_book_get_chapter (f->book, QL_CHAPTER_OWN)->len, ==, 2);
  g_assert_true (ql_puzzle_book_get_current (f->book) == get (f, QL_CHAPTER_OWN, 1));
  g_assert_cmpint (ql_puzzle_book_get_standing (f->book, get (f, QL_CHAPTER_OWN, 0)), ==,
                   QL_STANDING_SOLVED);
  g_assert_cmpint (ql_puzzle_book_get_standing (f->book, ql_puzzle_book_get_current (f->book)), ==,
                   QL_STANDING_HELPED);

  play (f, ql_test_point ("h9"));
  assert_remark (f, "there is a quicker way");
  g_assert_cmpstr (f->notices->str, ==, "");
}

static void
test_strange_file_is_untouched (Fixture *f, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "[Puzzles]\nversion=2\n", "later version" },
    { "garbage", "cannot be read" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *after = NULL;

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
  add ("/puzzle-book/wrong-defence-is-refuted", test_wrong_defence_is_refuted);
  add ("/puzzle-book/late-judgement-changes-nothing", test_late_judgement_changes_nothing);
  add ("/puzzle-book/no-solver-is-told", test_no_solver);
  add ("/puzzle-book/missed-win-becomes-a-puzzle", test_missed_win_becomes_a_puzzle);
  add ("/puzzle-book/strange-file-is-untouched", test_strange_file_is_untouched);
  add ("/puzzle-book/fixture", test_fixture);
  return g_test_run ();
}
