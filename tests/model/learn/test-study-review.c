/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "model/coach/ql-kept-review.h"
#include "ql-test-model.h"
#include "records/tree/ql-line.h"

/* The game of tests/fixtures/review-1.ini. Black ignores an open three at move 7. */
#define ID "0123456789ab"
#define GAME                                                                                       \
  "(;GM[4]SZ[15]QI[" ID "]QB[human]QW[mock]QT[2026-01-02T03:04:05Z]"                               \
  ";B[hh];W[gh];B[cm];W[hg];B[cd];W[if];B[mm];W[je];B[md];W[kd])"

typedef struct
{
  QlStore *store;
  QlLibrary *library;
  QlRoster *roster;
  QlStudyDocument *document;
  QlStudyAnalysis *analysis;
  QlStudyReview *review;
  GString *notices;
  char *path;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (TRUE);
  g_autoptr (QlSavedGame) game = ql_saved_game_new_from_sgf (GAME, NULL);
  g_autoptr (QlDatabase) database = ql_database_new (g_get_user_data_dir ());

  ql_test_reset_settings ();
  f->store = ql_store_new (NULL);
  f->library = ql_library_new (f->store);
  f->roster = ql_roster_new (registry, f->store);
  f->document = ql_study_document_new (f->store, f->library);
  f->analysis = ql_study_analysis_new (f->document, f->roster, f->store, database);
  f->review = ql_study_analysis_get_study_review (f->analysis);
  f->notices = g_string_new (NULL);
  f->path = g_build_filename (ql_store_get_folder (f->store), "reviews", ID ".ini", NULL);
  g_signal_connect (f->store, "notice", G_CALLBACK (ql_test_collect), f->notices);
  g_settings_set_string (ql_store_get_settings (f->store), "analysis-engine", "mock");
  ql_library_save (f->library, game);
  ql_study_document_open_game (f->document, game, QL_LINE_END);
  ql_store_flush (f->store);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_assert_finalize_object (f->analysis);
  ql_study_document_flush (f->document);
  g_object_unref (f->document);
  g_object_unref (f->roster);
  g_object_unref (f->library);
  g_signal_handlers_disconnect_by_data (f->store, f->notices);
  g_object_unref (f->store);
  g_string_free (f->notices, TRUE);
  g_free (f->path);
}

static QlReview *
review (Fixture *f)
{
  ql_study_review_end (f->review);
  ql_study_review_start (f->review);
  while (!ql_review_is_finished (ql_study_review_get_review (f->review)))
    g_main_context_iteration (NULL, TRUE);
  ql_store_flush (f->store);
  return ql_study_review_get_review (f->review);
}

static void
put_file (Fixture *f, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (f->path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (f->path, text, -1, NULL));
}

static char *
get_file (Fixture *f)
{
  char *text = NULL;

  g_file_get_contents (f->path, &text, NULL, NULL);
  return text;
}

static void
test_lesson_and_walkthrough (Fixture *f, gconstpointer data)
{
  QlMoveReview *move;
  QlWalkthrough *walkthrough;
  g_autofree char *step = NULL;

  review (f);
  g_assert_null (ql_study_review_get_move_review (f->review));
  g_assert_cmpint (ql_study_review_get_lesson (f->review, 0), ==, 6);
  ql_study_review_start_retry (f->review);
  g_assert_cmpint (ql_study_review_get_ply (f->review), ==, 7);

  move = ql_study_review_get_move_review (f->review);
  ql_move_review_show_refutation (move);
  walkthrough = ql_move_review_get_walkthrough (move);
  step = ql_walkthrough_describe (walkthrough);
  ql_assert_contains (step, "Makes an open four");
  g_assert_cmpint (ql_position_get_n_stones (ql_study_analysis_get_position (f->analysis)), ==, 8);
  ql_walkthrough_show (walkthrough, G_MAXINT);
  g_assert_cmpint (ql_position_get_outcome (ql_study_analysis_get_position (f->analysis)), ==,
                   QL_OUTCOME_WHITE);
  g_assert_cmpfloat (ql_move_review_get_black_chance (move), ==, 0);

  ql_move_review_go_back (move);
  g_assert_cmpint (ql_position_get_n_stones (ql_study_analysis_get_position (f->analysis)), ==, 6);
  g_assert_cmpfloat (ql_move_review_get_black_chance (move), >, 0);
  g_assert_false (ql_study_document_is_unsaved (f->document));
}

static void
test_owner (Fixture *f, gconstpointer data)
{
  review (f);
  ql_study_review_go_to_ply (f->review, 7);
  g_assert_null (ql_study_review_describe_owner (f->review));
  ql_study_review_go_to_ply (f->review, 8);
  g_assert_cmpstr (ql_study_review_describe_owner (f->review), ==, "White’s move, not yours");
}

static void
on_counted (GObject *source, GAsyncResult *result, gpointer counts)
{
  g_assert_true (ql_kept_review_count_finish (result, counts, NULL));
}

static void
test_is_kept (Fixture *f, gconstpointer data)
{
  g_autoptr (QlReview) first = g_object_ref (review (f));
  QlCauseCounts counts = { -1 };
  QlReview *second;

  ql_kept_review_count_async (f->store, G_LIST_MODEL (f->library), NULL, on_counted, &counts);
  while (counts.n_games < 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (counts.n_games, ==, 1);
  g_assert_cmpint (counts.counts[QL_CAUSE_IGNORED_THREE], ==, 1);

  /* Only the file can finish this one. */
  g_settings_set_value (ql_store_get_engine_settings (f->store, "mock"), "options",
                        g_variant_new_parsed ("{'delay-ms': '600000'}"));
  second = review (f);
  for (int i = 0; i < ql_review_get_n_moves (first); i++)
    {
      g_assert_cmpint (ql_review_get_move (first, i)->grade, ==,
                       ql_review_get_move (second, i)->grade);
      g_assert_cmpfloat (ql_review_get_black_chance (first, i), ==,
                         ql_review_get_black_chance (second, i));
    }
  g_assert_cmpstr (f->notices->str, ==, "");

  ql_library_delete (f->library, ID);
  ql_store_flush (f->store);
  g_assert_false (g_file_test (f->path, G_FILE_TEST_EXISTS));
}

static void
test_shortest_miss (Fixture *f, gconstpointer data)
{
  QlCauseCounts counts = { -1 };

  put_file (f, "[Review]\nversion=1\n"
               "[Move 1]\ncolor=black\ncause=missed-win\nbest=1 7 h8\n"
               "[Move 2]\ncolor=white\ncause=missed-win\nbest=1 1 h8\n"
               "[Move 3]\ncolor=black\ncause=missed-win\nbest=1 3 h8\n"
               "[Move 5]\ncolor=black\ncause=missed-win\nbest=1 5 h8\n");
  ql_kept_review_count_async (f->store, G_LIST_MODEL (f->library), NULL, on_counted, &counts);
  while (counts.n_games < 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (counts.shortest_miss, ==, 2);
}

static void
test_first_format (Fixture *f, gconstpointer data)
{
  g_autofree char *text = ql_test_read_fixture ("review-1.ini");
  g_autofree char *kept = NULL;

  put_file (f, text);
  g_settings_set_value (ql_store_get_engine_settings (f->store, "mock"), "options",
                        g_variant_new_parsed ("{'delay-ms': '600000'}"));
  g_assert_cmpint (ql_review_get_move (review (f), 2)->cause, ==, QL_CAUSE_TOO_FAR);

  /* A review of other moves is replaced. */
  g_settings_reset (ql_store_get_engine_settings (f->store, "mock"), "options");
  ql_study_delete (ql_study_analysis_get_study (f->analysis));
  g_assert_cmpint (ql_review_get_n_moves (review (f)), ==, 9);
  kept = get_file (f);
  g_assert_null (strstr (kept, "[Move 10]"));
  g_assert_cmpstr (f->notices->str, ==, "");
}

static void
test_unreadable_file (Fixture *f, gconstpointer data)
{
  static const char *const cases[][3] = {
    { "version=1", "version=2", "later version" },
    { "[Review]", "Review", "cannot be read" },
    { "m3 ", "h8 ", "cannot be read" },
    { "grade=blunder", "grade=odd", "cannot be read" },
  };
  g_autofree char *good = ql_test_read_fixture ("review-1.ini");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (good);
      g_autofree char *kept = NULL;

      g_assert_cmpuint (g_string_replace (text, cases[i][0], cases[i][1], 0), >, 0);
      put_file (f, text->str);
      g_assert_cmpint (ql_review_get_move (review (f), 6)->cause, ==, QL_CAUSE_IGNORED_THREE);
      kept = get_file (f);
      g_assert_cmpstr (kept, ==, text->str);
      ql_assert_contains (f->notices->str, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add ("/study-review/lesson-is-retried-and-walked-through", Fixture, NULL, set_up,
              test_lesson_and_walkthrough, tear_down);
  g_test_add ("/study-review/is-kept-counted-and-deleted-with-the-game", Fixture, NULL, set_up,
              test_is_kept, tear_down);
  g_test_add ("/study-review/first-format-opens", Fixture, NULL, set_up, test_first_format,
              tear_down);
  g_test_add ("/study-review/unreadable-file-is-reported-and-left", Fixture, NULL, set_up,
              test_unreadable_file, tear_down);
  g_test_add ("/study-review/opponents-move-is-called-that", Fixture, NULL, set_up, test_owner,
              tear_down);
  g_test_add ("/study-review/shortest-missed-win-is-found", Fixture, NULL, set_up,
              test_shortest_miss, tear_down);
  return g_test_run ();
}
