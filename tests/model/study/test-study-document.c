/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "model/study/ql-position-edits.h"
#include "ql-test-model.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-tree.h"

#define OVERRIDE "\u202e"
#define ISOLATED(text) "\u200e\u2068" text "\u2069"

typedef struct
{
  QlWorkspace *workspace;
  QlSession *session;
  QlStudyDocument *document;
  QlStudy *study;
  GString *notices;
} Fixture;

static char *
build_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "quinline", name, NULL);
}

/* The old study is not yet back when this returns. With @stored, it is that text. */
static void
restart (Fixture *f, const char *stored)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (TRUE);
  g_autofree char *path = build_path ("study.sgf");

  if (f->workspace != NULL)
    g_assert_finalize_object (f->workspace);
  if (stored != NULL)
    g_assert_true (g_file_set_contents (path, stored, -1, NULL));
  f->workspace = ql_workspace_new (registry, NULL);
  f->session = ql_workspace_get_session (f->workspace);
  f->document = ql_workspace_get_study_document (f->workspace);
  f->study = ql_study_document_get_study (f->document);
  g_signal_connect (f->workspace, "notice", G_CALLBACK (ql_test_collect), f->notices);
}

static void
settle (Fixture *f)
{
  ql_workspace_flush (f->workspace);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->notices = g_string_new (NULL);
  ql_test_reset_settings ();
  restart (f, NULL);
  settle (f);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_add_weak_pointer (G_OBJECT (f->study), (gpointer *) &f->study);
  g_assert_finalize_object (f->workspace);
  g_assert_null (f->study);
  g_string_free (f->notices, TRUE);
}

static GListModel *
get_games (Fixture *f)
{
  settle (f);
  return G_LIST_MODEL (ql_workspace_get_library (f->workspace));
}

static void
play (Fixture *f, const char *point)
{
  g_assert_true (ql_study_play (f->study, ql_test_point (point), NULL));
}

static void
open_text (Fixture *f, const char *text)
{
  ql_study_document_open (f->document, ql_test_record (text), "name", FALSE);
}

static void
study_session (Fixture *f, int ply)
{
  g_autoptr (QlSavedGame) game = ql_session_dup_game (f->session);

  ql_study_document_open_game (f->document, game, ply);
}

static gboolean
file_holds (const char *path, const char *part)
{
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) && strstr (text, part) != NULL;
}

/* The saved game whose text holds @part, or NULL. */
static QlSavedGame *
find_game (Fixture *f, const char *part)
{
  GListModel *games = get_games (f);

  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      g_autoptr (QlSavedGame) game = g_list_model_get_item (games, i);

      if (strstr (ql_saved_game_get_sgf (game), part) != NULL)
        return game;
    }
  return NULL;
}

static void
assert_title (Fixture *f, const char *expected)
{
  g_autofree char *title = ql_study_document_dup_title (f->document);

  g_assert_cmpstr (title, ==, expected);
}

/* Adds a white stone to the position that is being set up, or else to the one in view. */
static void
set_up_stone (Fixture *f, const char *point)
{
  const QlPosition *position = ql_study_document_get_set_up (f->document);

  ql_study_document_take_set_up (
      f->document, ql_toggle_stone (position != NULL ? position : ql_study_get_position (f->study),
                                    ql_test_point (point), QL_COLOR_WHITE));
}

static void
test_written_unasked (Fixture *f, gconstpointer data)
{
  g_autofree char *path = build_path ("study.sgf");

  play (f, "h8");
  play (f, "i9");
  ql_study_set_comment (f->study, "Last words");
  while (!file_holds (path, ";W[ig]C[Last words]"))
    g_main_context_iteration (NULL, TRUE);

  ql_study_go_to (f->study, ql_study_peek (f->study, QL_STEP_PREVIOUS));
  restart (f, NULL);
  settle (f);
  ql_assert_main_line (ql_study_get_record (f->study), "h8 i9");
  ql_assert_point (ql_position_get_last_move (ql_study_get_position (f->study)), "h8");
}

static void
test_fixture (Fixture *f, gconstpointer data)
{
  g_autofree char *stored = ql_test_read_fixture ("open-study-1.sgf");
  g_autoptr (QlSavedGame) game = NULL;

  restart (f, stored);
  settle (f);
  g_assert_cmpstr (ql_study_get_comment (f->study), ==, "Sharper");
  g_assert_cmpint (ql_study_document_get_own_color (f->document), ==, QL_COLOR_BLACK);

  /* This time another is opened before the old one is back. */
  restart (f, stored);
  open_text (f, "a1");
  game = g_list_model_get_item (get_games (f), 0);
  g_assert_cmpstr (ql_saved_game_get_name (game), ==, "Study: You – Master");
  ql_assert_contains (ql_saved_game_get_sgf (game), "C[Sharper])");
  ql_assert_main_line (ql_study_get_record (f->study), "a1");
}

static void
test_only_edits_are_saved (Fixture *f, gconstpointer data)
{
  const QlFileOrigin file = { (char *) "file:///saved.sgf" };
  guint revision;

  open_text (f, "h8");
  open_text (f, "h9");
  play (f, "a1");
  ql_study_document_note_saved (f->document, ql_study_document_get_revision (f->document), &file);
  open_text (f, "h10");
  g_assert_cmpuint (g_list_model_get_n_items (get_games (f)), ==, 0);

  revision = ql_study_document_get_revision (f->document);
  play (f, "a1");
  ql_study_document_note_saved (f->document, revision, &file);
  open_text (f, "h11");
  g_assert_cmpuint (g_list_model_get_n_items (get_games (f)), ==, 1);

  /* A write that ends late must not give its file to the next study. */
  ql_study_document_note_saved (f->document, revision, &file);
  g_assert_null (ql_study_document_get_origin (f->document));
}

static void
test_saved_study (Fixture *f, gconstpointer data)
{
  g_autoptr (QlSavedGame) saved = NULL;
  g_autoptr (QlSavedGame) later = NULL;

  play (f, "h8");
  open_text (f, "a1");
  saved = g_list_model_get_item (get_games (f), 0);
  ql_study_document_open_game (f->document, saved, QL_LINE_END);
  play (f, "i9");
  ql_study_document_save_to_library (f->document);
  g_assert_true (ql_study_document_is_in_library (f->document));
  play (f, "j10");
  ql_study_document_save_to_library (f->document);
  g_assert_true (ql_study_document_is_in_library (f->document));
  g_assert_cmpuint (g_list_model_get_n_items (get_games (f)), ==, 1);

  /* Now the Play page has it too, and neither may overwrite the other. */
  later = g_list_model_get_item (get_games (f), 0);
  g_assert_cmpint (ql_saved_game_get_n_moves (later), ==, 3);
  ql_session_open (f->session, later);
  play (f, "k11");
  ql_study_document_save_to_library (f->document);
  g_assert_true (ql_study_document_is_in_library (f->document));
  g_assert_cmpuint (g_list_model_get_n_items (get_games (f)), ==, 2);
}

static void
test_game_goes_on (Fixture *f, gconstpointer data)
{
  const QlRecord *record;

  ql_test_start (f->session, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_test_type (f->session, "h8 i9");
  study_session (f, QL_LINE_END);
  play (f, "j10");
  play (f, "k11");
  study_session (f, 1);
  record = ql_study_get_record (f->study);
  ql_assert_main_line (record, "h8 i9");
  ql_assert_point (ql_position_get_last_move (ql_study_get_position (f->study)), "h8");

  ql_test_type (f->session, "g7");
  study_session (f, 2);
  ql_assert_main_line (record, "h8 i9 g7");
  g_assert_cmpuint (ql_tree_find_branch (record, ql_study_get_node (f->study),
                                         (QlMove){ ql_test_point ("j10"), QL_COLOR_BLACK }),
                    !=, QL_NODE_NONE);
  g_assert_cmpuint (g_list_model_get_n_items (get_games (f)), ==, 0);
  ql_assert_moves (f->session, "h8 i9 g7");
}

static void
test_game_with_a_set_up_goes_on (Fixture *f, gconstpointer data)
{
  g_autoptr (QlRecord) start = ql_test_record ("(;B[hh];AW[aa];W[ig])");
  g_autoptr (QlPlayerSpec) human = ql_player_spec_new_human ();

  g_assert_true (ql_session_start_from (f->session, start, QL_NODE_NONE,
                                        &(QlSetup){ .black = human, .white = human }, NULL));
  study_session (f, QL_LINE_END);
  play (f, "k11");
  ql_test_type (f->session, "g7");
  study_session (f, QL_LINE_END);
  g_assert_true (ql_line_positions_equal (ql_study_get_position (f->study),
                                          ql_session_get_position (f->session)));
}

/* Asserts that the last notice names a file that holds @part. */
static void
assert_kept (Fixture *f, const char *part)
{
  g_autofree char *folder = build_path ("studies");
  const char *start;
  g_autofree char *path = NULL;

  settle (f);
  start = g_strrstr (f->notices->str, folder);
  g_assert_nonnull (start);
  path = g_strndup (start, strstr (start, ".sgf") + strlen (".sgf") - start);
  g_assert_true (file_holds (path, part));
}

/* Its SGF takes nine bytes for each of @n_variations. */
static void
open_and_edit_tree (Fixture *f, int n_variations)
{
  g_autoptr (GString) sgf = g_string_new ("(;GM[4]");

  for (int i = 0; i < n_variations; i++)
    g_string_append (sgf, "(;B[aa])");
  open_text (f, g_string_append_c (sgf, ')')->str);
  play (f, "h8");
}

/* Asserts that the library's one game is called @name, and opens with @point as its last variation.
 */
static void
assert_listed (Fixture *f, const char *name, const char *point)
{
  g_autoptr (QlSavedGame) game = g_list_model_get_item (get_games (f), 0);

  g_assert_cmpuint (g_list_model_get_n_items (get_games (f)), ==, 1);
  g_assert_cmpstr (ql_saved_game_get_name (game), ==, name);
  ql_study_document_open_game (f->document, game, 0);
  assert_title (f, name);
  g_assert_cmpuint (ql_tree_find_branch (ql_study_get_record (f->study), QL_NODE_ROOT,
                                         (QlMove){ ql_test_point (point), QL_COLOR_BLACK }),
                    !=, QL_NODE_NONE);
}

static void
test_large_tree (Fixture *f, gconstpointer data)
{
  open_and_edit_tree (f, 30000);
  restart (f, NULL);
  settle (f);
  study_session (f, QL_LINE_END);
  restart (f, NULL);
  assert_listed (f, "Study: name", "h8");

  play (f, "c3");
  open_text (f, "a1");
  assert_listed (f, "Study: name", "c3");
}

static void
test_impossible_main_line (Fixture *f, gconstpointer data)
{
  open_text (f, "(;GM[4](;B[aa];W[aa])(;B[hh]))");
  ql_study_set_comment (f->study, "Check this");
  open_text (f, "a1");
  assert_listed (f, "Study: name", "h8");
}

static void
test_released_large_study (Fixture *f, gconstpointer data)
{
  g_autofree char *folder = build_path ("studies");
  g_autofree char *path = build_path ("studies/2026-01-02-0123abcd.sgf");

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (
      g_file_set_contents (path, "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju]\n;B[hh])\n", -1, NULL));
  restart (f, NULL);
  assert_listed (f, "Study: 2026-01-02", "h8");
}

/* Files in the place of the library's folders fail its writes, as a full disk would. */
static void
test_no_room (Fixture *f, gconstpointer data)
{
  g_autofree char *archive = build_path ("archive");
  g_autofree char *unfiled = build_path ("unfiled");

  open_and_edit_tree (f, 10000);
  settle (f);
  g_rmdir (archive);
  g_rmdir (unfiled);
  g_assert_true (g_file_set_contents (archive, "", -1, NULL));
  g_assert_true (g_file_set_contents (unfiled, "", -1, NULL));
  open_text (f, "a1");
  settle (f);
  g_assert_cmpstr (f->notices->str, !=, "");
  g_assert_finalize_object (g_steal_pointer (&f->workspace));

  g_assert_no_errno (g_unlink (archive));
  g_assert_no_errno (g_unlink (unfiled));
  restart (f, NULL);
  assert_listed (f, "Study: name", "h8");
}

static void
test_damaged_file (Fixture *f, gconstpointer data)
{
  restart (f, "(;GM[4];B[hh]C[Cut sh");
  play (f, "a1");
  assert_kept (f, "Cut sh");
}

static void
test_fixture_with_file_and_set_up (Fixture *f, gconstpointer data)
{
  g_autofree char *stored = ql_test_read_fixture ("open-study-2.sgf");
  const QlPosition *position;

  restart (f, stored);
  settle (f);
  /* The second time, it is what this version has written. */
  for (int i = 0; i < 2; i++)
    {
      g_assert_cmpstr (ql_study_document_get_origin (f->document)->uri, ==,
                       "file:///games/club.sgf");
      g_assert_true (
          g_str_has_prefix (ql_study_document_get_origin (f->document)->checksum, "0f1e"));
      g_assert_cmpuint (ql_study_document_get_origin (f->document)->index, ==, 1);
      position = ql_study_document_get_set_up (f->document);
      g_assert_cmpint (ql_position_get_size (position), ==, 9);
      g_assert_cmpint (ql_position_get_rule (position), ==, QL_RULE_STANDARD);
      g_assert_cmpint (ql_position_get_turn (position), ==, QL_COLOR_WHITE);
      g_assert_cmpint (ql_position_get_color (position, ql_test_point ("e5")), ==, QL_COLOR_BLACK);
      g_assert_cmpint (ql_position_get_n_stones (position), ==, 2 + i);
      ql_assert_main_line (ql_study_get_record (f->study), "h8 i9");
      set_up_stone (f, "b2");
      restart (f, NULL);
      settle (f);
    }
}

static void
test_interrupted_set_up (Fixture *f, gconstpointer data)
{
  ql_test_start (f->session, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_test_type (f->session, "h8");
  study_session (f, QL_LINE_END);
  ql_study_document_take_set_up (f->document, ql_position_ref (ql_study_get_position (f->study)));
  study_session (f, QL_LINE_END);
  g_assert_cmpuint (g_list_model_get_n_items (get_games (f)), ==, 0);

  set_up_stone (f, "a15");
  study_session (f, QL_LINE_END);
  g_assert_null (ql_study_document_get_set_up (f->document));
  set_up_stone (f, "b14");
  open_text (f, "a1");
  g_assert_null (ql_study_document_get_set_up (f->document));
  g_assert_cmpuint (g_list_model_get_n_items (get_games (f)), ==, 2);
  g_assert_cmpstr (ql_saved_game_get_name (find_game (f, "AB[hh]AW[aa]")), ==, "Study: Set-up");
  g_assert_nonnull (find_game (f, "AB[hh]AW[bb]"));
}

static void
test_two_windows (Fixture *f, gconstpointer data)
{
  Fixture other = { .notices = f->notices };

  open_text (f, "h8");
  settle (f);
  restart (&other, NULL);
  settle (&other);
  for (int i = 0; i < 3; i++)
    {
      ql_study_set_comment (f->study, i < 2 ? &"ab"[i] : "The first window");
      settle (f);
      ql_study_set_comment (other.study, i < 2 ? &"cd"[i] : "The second window");
      settle (&other);
    }
  set_up_stone (&other, "a15");
  g_assert_finalize_object (other.workspace);

  /* The second start finds nothing more to save. */
  for (int i = 0; i < 2; i++)
    {
      restart (f, NULL);
      g_assert_cmpuint (g_list_model_get_n_items (get_games (f)), ==, 2);
    }
  g_assert_cmpstr (ql_study_get_comment (f->study), ==, "The first window");
  g_assert_cmpstr (ql_saved_game_get_name (find_game (f, "The second window")), ==, "Study: name");
  g_assert_nonnull (find_game (f, "AW[aa]"));
  ql_assert_contains (f->notices->str, "“Study: name” was open in another window");
}

static void
test_title_follows_the_players (Fixture *f, gconstpointer data)
{
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  ql_test_start (f->session, QL_RULE_FREESTYLE, 15, "human", "mock");
  study_session (f, QL_LINE_END);
  play (f, "a1");
  first = ql_study_document_dup_title (f->document);
  ql_assert_contains (first, "You – Mock");

  ql_test_set_player (f->session, QL_COLOR_WHITE, "beginner");
  ql_test_type (f->session, "h8");
  study_session (f, QL_LINE_END);
  second = ql_study_document_dup_title (f->document);
  ql_assert_contains (second, "You – Beginner");
  ql_assert_contains (ql_record_get_property (ql_study_get_record (f->study), QL_NODE_ROOT, "PW"),
                      "Beginner");

  ql_test_set_player (f->session, QL_COLOR_WHITE, "human");
  study_session (f, QL_LINE_END);
  assert_title (f, "Black – White");
  g_assert_cmpint (ql_study_document_get_own_color (f->document), ==, QL_COLOR_NONE);
}

static void
test_title_isolates_names (Fixture *f, gconstpointer data)
{
  g_autofree char *stem = NULL;

  open_text (f, "(;GM[4]GN[" OVERRIDE "Cup];B[hh])");
  assert_title (f, ISOLATED (OVERRIDE "Cup"));
  open_text (f, "(;GM[4]PB[" OVERRIDE "Ann]PW[Bo];B[hh])");
  assert_title (f, ISOLATED (OVERRIDE "Ann") " – Bo");
  stem = ql_study_document_suggest_stem (f->document);
  g_assert_cmpstr (stem, ==, OVERRIDE "Ann – Bo");
}

static void
open_saved (Fixture *f, const char *part)
{
  ql_study_document_open_game (f->document, find_game (f, part), QL_LINE_END);
}

static void
test_switching (Fixture *f, gconstpointer data)
{
  open_text (f, "(;GM[4];B[hh](;W[ig];B[jh])(;W[hg];B[aa]))");
  ql_study_document_rename (f->document, "First");
  play (f, "h8");
  play (f, "i8");
  open_text (f, "(;GM[4];B[cc])");
  play (f, "d4");
  play (f, "e5");
  ql_study_step (f->study, QL_STEP_PREVIOUS);

  open_saved (f, "GN[First]");
  ql_assert_point (ql_position_get_last_move (ql_study_get_position (f->study)), "i8");
  ql_study_step (f->study, QL_STEP_FIRST);
  ql_study_document_rename (f->document, "Second");
  open_saved (f, "B[cc]");
  ql_assert_point (ql_position_get_last_move (ql_study_get_position (f->study)), "d4");
  open_saved (f, "GN[Second]");
  assert_title (f, "Second");
  g_assert_cmpuint (g_list_model_get_n_items (get_games (f)), ==, 2);
}

static void
test_undone_edits (Fixture *f, gconstpointer data)
{
  open_text (f, "(;GM[4];B[hh])");
  play (f, "i9");
  ql_study_undo (f->study);
  g_assert_false (ql_study_document_is_unsaved (f->document));
  ql_study_redo (f->study);
  ql_study_document_save_to_library (f->document);
  ql_study_undo (f->study);
  g_assert_true (ql_study_document_is_unsaved (f->document));
}

static void
test_huge_file (Fixture *f, gconstpointer data)
{
  const QlFileOrigin origin = { (char *) "file:///games/huge.lib", (char *) "0123" };
  QlRecord *record = ql_test_record ("(;GM[4];B[hh](;W[ig])(;W[hg]C[Here]))");
  g_autofree char *path = build_path ("study.sgf");
  g_autofree char *stored = ql_test_read_fixture ("open-study-3.sgf");
  g_autofree char *written = NULL;

  for (QlNode node = 2; ql_record_get_n_nodes (record) <= 500000;
       node = ql_record_get_n_nodes (record) - 1)
    ql_record_append (record, node, (QlMove){ ql_point (0, 0), QL_COLOR_BLACK });
  ql_study_document_open_file (f->document, record, "huge", &origin);
  play (f, "h8");
  play (f, "h9");
  settle (f);
  g_assert_true (g_file_get_contents (path, &written, NULL, NULL));
  g_assert_cmpstr (written, ==, stored);

  restart (f, stored);
  settle (f);
  g_assert_cmpstr (ql_study_document_claim_file (f->document), ==, origin.uri);
  g_assert_null (ql_study_document_claim_file (f->document));
  ql_study_document_open_file (
      f->document, ql_test_record ("(;GM[4];B[hh](;W[ig])(;W[hg]C[Again]))"), "huge", &origin);
  g_assert_cmpstr (ql_study_get_comment (f->study), ==, "Again");
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Fixture *f, gconstpointer data);
  } tests[] = {
    { "/study-document/edits-reach-the-disk-unasked-and-come-back", test_written_unasked },
    { "/study-document/stored-study-of-version-1-opens-and-is-not-overtaken", test_fixture },
    { "/study-document/only-unsaved-edits-go-to-the-library", test_only_edits_are_saved },
    { "/study-document/saved-study-is-edited-in-place-unless-it-is-played", test_saved_study },
    { "/study-document/variations-stay-while-the-game-goes-on", test_game_goes_on },
    { "/study-document/a-set-up-stays-while-the-game-goes-on", test_game_with_a_set_up_goes_on },
    { "/study-document/large-tree-is-listed-and-edited-in-place", test_large_tree },
    { "/study-document/impossible-main-line-is-listed", test_impossible_main_line },
    { "/study-document/nameless-file-of-version-1-is-listed", test_released_large_study },
    { "/study-document/study-outlasts-a-library-without-room", test_no_room },
    { "/study-document/damaged-file-is-set-aside", test_damaged_file },
    { "/study-document/file-and-set-up-come-back", test_fixture_with_file_and_set_up },
    { "/study-document/set-up-that-has-to-make-way-is-saved", test_interrupted_set_up },
    { "/study-document/studies-of-two-windows-are-both-kept", test_two_windows },
    { "/study-document/title-follows-a-change-of-player", test_title_follows_the_players },
    { "/study-document/named-studies-open-where-they-were-left", test_switching },
    { "/study-document/undoing-every-edit-leaves-nothing-unsaved", test_undone_edits },
    { "/study-document/huge-file-is-opened-again-and-not-copied", test_huge_file },
    { "/study-document/title-isolates-names", test_title_isolates_names },
  };

  ql_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].run, tear_down);
  return g_test_run ();
}
