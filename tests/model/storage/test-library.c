/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "ql-test-model.h"
#include "records/formats/ql-sgf.h"

typedef struct
{
  QlStore *store;
  QlLibrary *library;
  GString *notices;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  ql_test_reset_settings ();
  f->store = ql_store_new (NULL);
  f->library = ql_library_new (f->store);
  f->notices = g_string_new (NULL);
  g_signal_connect (f->store, "notice", G_CALLBACK (ql_test_collect), f->notices);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  ql_store_flush (f->store);
  g_assert_finalize_object (f->library);
  g_assert_finalize_object (f->store);
  g_string_free (f->notices, TRUE);
}

/* The game with that id, last played @number seconds into the year. */
static QlSavedGame *
make_game (int id, int number, const char *rest)
{
  g_autofree char *sgf = g_strdup_printf ("(;QI[%012d]QT[2026-01-01T00:%02d:%02dZ]%s)", id,
                                          number / 60, number % 60, rest);
  QlSavedGame *game = ql_saved_game_new_from_sgf (sgf, NULL);

  g_assert_nonnull (game);
  return game;
}

static void
save (Fixture *f, int id, int number, const char *rest)
{
  g_autoptr (QlSavedGame) game = make_game (id, number, rest);

  ql_library_save (f->library, game);
  ql_store_flush (f->store);
}

static guint
count_games (Fixture *f)
{
  ql_store_flush (f->store);
  return g_list_model_get_n_items (G_LIST_MODEL (f->library));
}

static void
test_fixture_of_a_saved_game (void)
{
  g_autofree char *sgf = ql_test_read_fixture ("saved-game-1.sgf");
  g_autoptr (QlSavedGame) game = ql_saved_game_new_from_sgf (sgf, NULL);

  g_assert_cmpstr (ql_saved_game_get_id (game), ==, "0123456789ab");
  g_assert_cmpstr (ql_saved_game_get_name (game), ==, "Lunch");
  g_assert_true (ql_saved_game_get_starred (game));
  g_assert_cmpint (g_date_time_get_microsecond (ql_saved_game_get_modified (game)), ==, 678901);
  g_assert_cmpint (ql_saved_game_get_n_moves (game), ==, 2);
  g_assert_cmpint (ql_player_spec_get_level (ql_saved_game_get_player (game, QL_COLOR_WHITE)), ==,
                   3);
  g_assert_cmpstr (ql_saved_game_get_player_name (game, QL_COLOR_WHITE), ==, "Gone");
}

static void
test_changes_keep_time (void)
{
  g_autoptr (QlRecord) record = ql_record_new (QL_RULE_FREESTYLE, 15, NULL);
  g_autoptr (GDateTime) last = g_date_time_new_from_unix_utc (0);
  g_autoptr (GDateTime) now = NULL;

  ql_saved_game_stamp_new (record);
  for (int i = 0; i < 1000; i++)
    {
      g_autoptr (QlSavedGame) game = ql_saved_game_new (record, NULL);

      g_assert_cmpint (g_date_time_difference (ql_saved_game_get_modified (game), last), >, 0);
      g_date_time_unref (last);
      last = g_date_time_ref (ql_saved_game_get_modified (game));
      ql_saved_game_stamp_modified (record);
    }
  /* A game dated ahead would be listed before those that are played after it. */
  now = g_date_time_new_now_utc ();
  g_assert_cmpint (g_date_time_difference (last, now), <=, 2000);
}

static void
test_files_set_no_options_and_no_paths (void)
{
  g_autoptr (QlSavedGame) game = make_game (1, 1, "QB[mock,failure=from the file]");
  g_autoptr (QlSession) session = ql_test_session ();

  ql_session_open (session, game);
  ql_test_wait (session);
  ql_assert_moves (session, "a1");
  g_assert_null (ql_saved_game_new_from_sgf ("(;QI[../../../abc]QT[2026-01-01T00:00:00Z])", NULL));
}

static void
test_later_state_replaces (Fixture *f, gconstpointer data)
{
  g_autoptr (QlSavedGame) first = NULL;

  save (f, 1, 1, ";B[aa]");
  save (f, 2, 2, "");
  ql_library_set_name (f->library, "000000000001", "A [name]");
  ql_library_set_starred (f->library, "000000000001", TRUE);
  save (f, 1, 4, ";B[aa];W[bb];B[cc]");
  save (f, 1, 3, ";B[aa];W[bb]");

  g_assert_cmpuint (count_games (f), ==, 2);
  first = g_list_model_get_item (G_LIST_MODEL (f->library), 0);
  g_assert_cmpint (ql_saved_game_get_n_moves (first), ==, 3);
  g_assert_cmpstr (ql_saved_game_get_name (first), ==, "A [name]");
  g_assert_true (ql_saved_game_get_starred (first));
  g_assert_cmpstr (f->notices->str, ==, "");
}

static void
test_delete_and_undelete (Fixture *f, gconstpointer data)
{
  g_autoptr (QlSavedGame) game = NULL;

  save (f, 1, 1, ";B[aa]");
  game = g_object_ref (ql_library_lookup (f->library, "000000000001"));
  ql_library_delete (f->library, "000000000001");
  g_assert_cmpuint (count_games (f), ==, 0);
  g_assert_false (ql_test_has_file ("games/%012d.sgf", 1));

  ql_library_save (f->library, game);
  g_assert_cmpuint (count_games (f), ==, 1);
  g_assert_true (ql_test_has_file ("games/%012d.sgf", 1));
}

static void
test_restore (Fixture *f, gconstpointer data)
{
  save (f, 1, 1, "QS[1];B[aa]");
  g_settings_reset (ql_store_get_settings (f->store), "library");
  save (f, 2, 2, "");
  g_assert_cmpuint (count_games (f), ==, 1);
  g_assert_cmpuint (ql_library_get_n_restorable (f->library), ==, 1);

  ql_library_restore (f->library);
  g_assert_cmpuint (count_games (f), ==, 2);
  g_assert_cmpuint (ql_library_get_n_restorable (f->library), ==, 0);
  g_assert_true (ql_saved_game_get_starred (ql_library_lookup (f->library, "000000000001")));
}

static QlSavedGame *
find (Fixture *f, int id)
{
  g_autofree char *text = g_strdup_printf ("%012d", id);

  ql_store_flush (f->store);
  return ql_library_lookup (f->library, text);
}

/* Game 1 is starred. */
static void
fill_library (Fixture *f, int n_games)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);

  for (int i = 1; i <= n_games; i++)
    g_ptr_array_add (games, make_game (i, i, i == 1 ? "QS[1]" : ""));
  ql_library_save_all (f->library, games);
  g_assert_cmpuint (count_games (f), ==, n_games);
}

static guint
count_in_key (Fixture *f)
{
  g_autoptr (GVariant) games = NULL;

  ql_store_flush (f->store);
  g_settings_get (ql_store_get_settings (f->store), "library", "(uv)", NULL, &games);
  return g_variant_n_children (games);
}

static void
test_oldest_unstarred_game_is_archived (Fixture *f, gconstpointer data)
{
  fill_library (f, QL_LIBRARY_MAX_GAMES);
  g_assert_cmpstr (f->notices->str, ==, "");

  save (f, 1001, 1001, "");
  g_assert_cmpuint (count_in_key (f), ==, 1000);
  g_assert_cmpuint (count_games (f), ==, 1001);
  g_assert_true (ql_saved_game_is_archived (find (f, 2)));
  g_assert_true (ql_test_has_file ("archive/%012d.sgf", 2));
  g_assert_cmpuint (ql_library_get_n_restorable (f->library), ==, 0);
  ql_assert_contains (f->notices->str, "move to the archive");

  /* A name leaves it there. A star brings it back, and so does a move. */
  ql_library_set_name (f->library, "000000000002", "Old");
  g_assert_true (ql_saved_game_is_archived (find (f, 2)));
  ql_library_set_starred (f->library, "000000000002", TRUE);
  g_assert_false (ql_saved_game_is_archived (find (f, 2)));
  g_assert_cmpstr (ql_saved_game_get_name (find (f, 2)), ==, "Old");
  g_assert_false (ql_test_has_file ("archive/%012d.sgf", 2));
  g_assert_true (ql_saved_game_is_archived (find (f, 3)));
  save (f, 3, 1002, ";B[aa]");
  g_assert_false (ql_saved_game_is_archived (find (f, 3)));

  ql_library_delete (f->library, "000000000004");
  g_assert_false (find (f, 4) != NULL || ql_test_has_file ("archive/%012d.sgf", 4));
  g_assert_cmpuint (count_in_key (f), ==, 1000);
}

static void
test_large_game_is_archived (Fixture *f, gconstpointer data)
{
  g_autofree char *filler = g_strnfill (QL_LIBRARY_MAX_GAME_KIB * 1024, 'x');
  g_autofree char *comment = g_strdup_printf ("C[%s]", filler);

  save (f, 1, 1, "GN[Growing]");
  save (f, 1, 2, comment);
  g_assert_cmpuint (count_in_key (f), ==, 0);
  g_assert_cmpuint (count_games (f), ==, 1);
  g_assert_true (ql_test_has_file ("archive/%012d.sgf", 1));
  g_assert_false (ql_test_has_file ("games/%012d.sgf", 1));
  g_assert_cmpstr (ql_saved_game_get_name (find (f, 1)), ==, "Growing");
  ql_assert_contains (ql_saved_game_get_sgf (find (f, 1)), filler);

  save (f, 1, 3, "");
  g_assert_cmpuint (count_in_key (f), ==, 1);
  g_assert_false (ql_test_has_file ("archive/%012d.sgf", 1));
}

static void
test_study_with_an_illegal_line_is_kept (Fixture *f, gconstpointer data)
{
  save (f, 1, 1, "QY[];B[aa];W[bb];B[aa]");
  g_assert_cmpint (ql_position_get_n_stones (ql_saved_game_get_position (find (f, 1))), ==, 2);
}

/* Returns how many games were added. */
static guint
import (Fixture *f, const char *sgf)
{
  g_autoptr (GPtrArray) records = ql_sgf_read (sgf, &(QlOverrides){ 0 }, NULL);
  g_autoptr (QlImport) games = ql_import_new ();

  ql_import_add (games, records, "file.sgf");
  ql_library_import (f->library, games, NULL, NULL);
  ql_store_flush (f->store);
  g_assert_cmpuint (games->games->len + games->n_duplicates, ==, records->len);
  return games->games->len;
}

static void
test_import_adds_only_what_is_new (Fixture *f, gconstpointer data)
{
  g_autofree char *exported = NULL;
  g_autoptr (GString) annotated = NULL;
  g_autoptr (QlSavedGame) imported = NULL;

  save (f, 1, 1, ";B[aa]");
  exported = g_strdup (ql_saved_game_get_sgf (find (f, 1)));
  g_assert_cmpuint (import (f, exported), ==, 0);
  g_assert_cmpuint (import (f, "(;;B[aa])"), ==, 0);
  ql_library_set_name (f->library, "000000000001", "Renamed");
  g_assert_cmpuint (import (f, exported), ==, 0);

  annotated = g_string_new (exported);
  g_string_replace (annotated, "B[aa]", "B[aa]C[From another program]", 0);
  g_assert_cmpuint (import (f, annotated->str), ==, 1);
  save (f, 1, 2, ";B[aa];W[bb]");
  g_assert_cmpuint (import (f, exported), ==, 0);

  /* Two games of a collection may be alike. */
  g_assert_cmpuint (import (f, "(;;B[hh])"), ==, 1);
  imported = g_list_model_get_item (G_LIST_MODEL (f->library), 0);
  ql_library_set_name (f->library, ql_saved_game_get_id (imported), "Renamed");
  g_assert_cmpuint (import (f, "(;;B[hh])(;;B[hh])(;PB[Ann];B[hh])"), ==, 2);
  g_assert_cmpuint (import (f, "(;;B[hh])(;;B[hh])(;PB[Ann];B[hh])"), ==, 0);
}

static void
test_import_pushes_out_nothing (Fixture *f, gconstpointer data)
{
  fill_library (f, QL_LIBRARY_MAX_GAMES - 1);
  g_assert_cmpuint (import (f, "(;QS[1];B[aa])(;;B[bb])(;;B[cc])"), ==, 3);
  g_assert_cmpuint (count_in_key (f), ==, 1000);
  g_assert_false (ql_saved_game_is_archived (find (f, 2)));

  /* The imported game makes way first, although it is the latest. */
  save (f, 1001, 1001, "");
  g_assert_cmpuint (count_in_key (f), ==, 1000);
  g_assert_false (ql_saved_game_is_archived (find (f, 2)));
  g_assert_false (ql_saved_game_is_archived (find (f, 1001)));
}

static void
write_data_file (const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "quinline", name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static char *
list_comments (Fixture *f)
{
  GString *comments = g_string_new (NULL);

  for (guint i = 0; i < count_games (f); i++)
    {
      g_autoptr (QlSavedGame) game = g_list_model_get_item (G_LIST_MODEL (f->library), i);
      g_autoptr (QlRecord) record = ql_saved_game_dup_record (game);

      g_string_append_printf (comments, "%s;", ql_record_get_property (record, QL_NODE_ROOT, "C"));
    }
  return g_string_free (comments, FALSE);
}

/* Every way in which the first release could leave a game outside its list. */
static void
test_released_files_are_listed (Fixture *f, gconstpointer data)
{
  g_autofree char *study = ql_test_read_fixture ("large-study-1.sgf");
  g_autofree char *comments = NULL;
  g_autoptr (QlSavedGame) oldest = NULL;

  save (f, 1, 1, "C[before it grew]");
  save (f, 2, 7, "C[went on]");
  write_data_file ("archive/000000000001.sgf",
                   "(;QI[000000000001]QT[2026-01-01T00:00:09Z]C[grown])");
  write_data_file ("archive/000000000001-2.sgf",
                   "(;QI[000000000001]QT[2026-01-01T00:00:08Z]C[second line])");
  write_data_file ("archive/000000000002.sgf",
                   "(;QI[000000000002]QT[2026-01-01T00:00:06Z]C[the longer line];B[aa])");
  write_data_file ("archive/000000000003.sgf", "(;QI[000000000003]QT[2026-01-01T00:00:05Z]C[old])");
  write_data_file ("studies/2025-03-04-0123abcd.sgf", study);
  write_data_file ("studies/2025-03-04-00000bad.sgf", "damaged");
  ql_library_reload (f->library);
  ql_library_reload (f->library);

  comments = list_comments (f);
  g_assert_cmpstr (comments, ==, "grown;second line;went on;the longer line;old;研究;");
  oldest = g_list_model_get_item (G_LIST_MODEL (f->library), 5);
  g_assert_true (ql_saved_game_is_study (oldest));
  g_assert_cmpstr (ql_saved_game_get_name (oldest), ==, "Study: 2025-03-04");
  ql_assert_contains (ql_saved_game_get_sgf (oldest), "C[A variation]");
  g_assert_true (ql_test_has_file ("studies/2025-03-04-%08x.sgf", 0xbad));
  g_assert_cmpuint (ql_library_get_n_restorable (f->library), ==, 0);
}

static void
test_list_follows_the_archive (Fixture *f, gconstpointer data)
{
  g_assert_cmpuint (count_games (f), ==, 0);
  write_data_file ("archive/000000000001.sgf", "(;QI[000000000001]QT[2026-01-01T00:00:00Z])");
  while (ql_library_lookup (f->library, "000000000001") == NULL)
    g_main_context_iteration (NULL, TRUE);

  write_data_file ("archive/000000000001.sgf", "damaged");
  while (ql_library_lookup (f->library, "000000000001") != NULL)
    g_main_context_iteration (NULL, TRUE);
  ql_assert_contains (f->notices->str, "1 saved game cannot be read");
  g_assert_true (ql_test_has_file ("archive/%012d.sgf", 1));
}

static void
test_strange_values_are_untouched (Fixture *f, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "(uint32 2, <['new']>)", "later version" },
    { "(uint32 1, <42>)", "cannot be read" },
  };
  GSettings *settings = ql_store_get_settings (f->store);

  for (int i = 0; i < (int) G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GVariant) value = g_variant_parse (NULL, cases[i][0], NULL, NULL, NULL);
      g_autoptr (GVariant) after = NULL;

      g_settings_set_value (settings, "library", value);
      save (f, i, 1, ";B[aa]");
      after = g_settings_get_value (settings, "library");
      g_assert_cmpvariant (after, value);
      g_assert_true (ql_test_has_file ("games/%012d.sgf", i));
      ql_assert_contains (f->notices->str, cases[i][1]);
    }
}

static void
test_unreadable_game_stays_in_the_key (Fixture *f, gconstpointer data)
{
  GSettings *settings = ql_store_get_settings (f->store);
  g_autoptr (GVariant) after = NULL;
  g_autofree char *text = NULL;

  g_settings_set_value (settings, "library", g_variant_new_parsed ("(uint32 1, <['(;broken']>)"));
  save (f, 1, 1, "");
  g_assert_cmpuint (count_games (f), ==, 1);
  after = g_settings_get_value (settings, "library");
  text = g_variant_print (after, FALSE);
  ql_assert_contains (text, "'(;broken'");
  ql_assert_contains (f->notices->str, "1 saved game cannot be read");
}

static void
note_change (GListModel *games, guint at, guint removed, guint added, GString *changes)
{
  g_string_append_printf (changes, "at %u -%u +%u of %u; ", at, removed, added,
                          g_list_model_get_n_items (games));
}

static void
test_only_changes_are_announced (Fixture *f, gconstpointer data)
{
  g_autoptr (GString) changes = g_string_new (NULL);

  for (int i = 1; i <= 5; i++)
    save (f, i, i, "");
  g_signal_connect (f->library, "items-changed", G_CALLBACK (note_change), changes);
  save (f, 1, 9, ";B[aa]");
  ql_library_set_starred (f->library, "000000000004", TRUE);
  ql_library_delete (f->library, "000000000005");
  ql_store_flush (f->store);
  g_assert_cmpstr (changes->str, ==,
                   "at 0 -0 +1 of 6; at 5 -1 +0 of 5; at 2 -1 +1 of 5; at 1 -1 +0 of 4; ");
  g_signal_handlers_disconnect_by_data (f->library, changes);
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
  g_test_add_func ("/game/fixture", test_fixture_of_a_saved_game);
  g_test_add_func ("/game/files-set-no-options-and-no-paths",
                   test_files_set_no_options_and_no_paths);
  g_test_add_func ("/game/changes-are-ordered-and-keep-to-the-clock", test_changes_keep_time);
  add ("/library/later-state-replaces", test_later_state_replaces);
  add ("/library/delete-and-undelete", test_delete_and_undelete);
  add ("/library/only-changes-are-announced", test_only_changes_are_announced);
  add ("/library/restore", test_restore);
  add ("/library/oldest-unstarred-game-is-archived", test_oldest_unstarred_game_is_archived);
  add ("/library/large-game-is-archived", test_large_game_is_archived);
  add ("/library/study-with-an-illegal-line-is-kept", test_study_with_an_illegal_line_is_kept);
  add ("/library/import-adds-only-what-is-new", test_import_adds_only_what_is_new);
  add ("/library/import-pushes-out-nothing", test_import_pushes_out_nothing);
  add ("/library/released-files-are-listed", test_released_files_are_listed);
  add ("/library/list-follows-the-archive", test_list_follows_the_archive);
  add ("/library/strange-values-are-untouched", test_strange_values_are_untouched);
  add ("/library/unreadable-game-stays-in-the-key", test_unreadable_game_stays_in_the_key);
  return g_test_run ();
}
