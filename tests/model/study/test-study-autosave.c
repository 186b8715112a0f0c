/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "ql-test-study.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-tree.h"

static gboolean
file_holds (const char *path, const char *part)
{
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) && strstr (text, part) != NULL;
}

static void
test_written_unasked (QlTestStudy *f, gconstpointer data)
{
  g_autofree char *path = ql_test_study_build_path ("study.sgf");

  ql_test_study_play (f, "h8");
  ql_test_study_play (f, "i9");
  ql_study_set_comment (f->study, "Last words");
  while (!file_holds (path, ";W[ig]C[Last words]"))
    g_main_context_iteration (NULL, TRUE);

  ql_study_go_to (f->study, ql_study_peek (f->study, QL_STEP_PREVIOUS));
  ql_test_study_restart (f, NULL);
  ql_test_study_settle (f);
  ql_assert_main_line (ql_study_get_record (f->study), "h8 i9");
  ql_assert_point (ql_position_get_last_move (ql_study_get_position (f->study)), "h8");
}

static void
test_fixture (QlTestStudy *f, gconstpointer data)
{
  g_autofree char *stored = ql_test_read_fixture ("open-study-1.sgf");
  g_autoptr (QlSavedGame) game = NULL;

  ql_test_study_restart (f, stored);
  ql_test_study_settle (f);
  g_assert_cmpstr (ql_study_get_comment (f->study), ==, "Sharper");
  g_assert_cmpint (ql_study_document_get_own_color (f->document), ==, QL_COLOR_BLACK);

  /* This time another is opened before the old one is back. */
  ql_test_study_restart (f, stored);
  ql_test_study_open_text (f, "a1");
  game = g_list_model_get_item (ql_test_study_get_games (f), 0);
  g_assert_cmpstr (ql_saved_game_get_name (game), ==, "Study: You – Master");
  ql_assert_contains (ql_saved_game_get_sgf (game), "C[Sharper])");
  ql_assert_main_line (ql_study_get_record (f->study), "a1");
}

/* Asserts that the last notice names a file that holds @part. */
static void
assert_kept (QlTestStudy *f, const char *part)
{
  g_autofree char *folder = ql_test_study_build_path ("studies");
  const char *start;
  g_autofree char *path = NULL;

  ql_test_study_settle (f);
  start = g_strrstr (f->notices->str, folder);
  g_assert_nonnull (start);
  path = g_strndup (start, strstr (start, ".sgf") + strlen (".sgf") - start);
  g_assert_true (file_holds (path, part));
}

/* Its SGF takes nine bytes for each of @n_variations. */
static void
open_and_edit_tree (QlTestStudy *f, int n_variations)
{
  g_autoptr (GString) sgf = g_string_new ("(;GM[4]");

  for (int i = 0; i < n_variations; i++)
    g_string_append (sgf, "(;B[aa])");
  ql_test_study_open_text (f, g_string_append_c (sgf, ')')->str);
  ql_test_study_play (f, "h8");
}

/* Asserts that the library's one game is called @name, and opens with @point as its last variation.
 */
static void
assert_listed (QlTestStudy *f, const char *name, const char *point)
{
  g_autoptr (QlSavedGame) game = g_list_model_get_item (ql_test_study_get_games (f), 0);

  g_assert_cmpuint (g_list_model_get_n_items (ql_test_study_get_games (f)), ==, 1);
  g_assert_cmpstr (ql_saved_game_get_name (game), ==, name);
  ql_study_document_open_game (f->document, game, 0);
  ql_test_study_assert_title (f, name);
  g_assert_cmpuint (ql_tree_find_branch (ql_study_get_record (f->study), QL_NODE_ROOT,
                                         (QlMove){ ql_test_point (point), QL_COLOR_BLACK }),
                    !=, QL_NODE_NONE);
}

static void
test_large_tree (QlTestStudy *f, gconstpointer data)
{
  open_and_edit_tree (f, 30000);
  ql_test_study_restart (f, NULL);
  ql_test_study_settle (f);
  ql_test_study_open_session (f, QL_LINE_END);
  ql_test_study_restart (f, NULL);
  assert_listed (f, "Study: name", "h8");

  ql_test_study_play (f, "c3");
  ql_test_study_open_text (f, "a1");
  assert_listed (f, "Study: name", "c3");
}

static void
test_impossible_main_line (QlTestStudy *f, gconstpointer data)
{
  ql_test_study_open_text (f, "(;GM[4](;B[aa];W[aa])(;B[hh]))");
  ql_study_set_comment (f->study, "Check this");
  ql_test_study_open_text (f, "a1");
  assert_listed (f, "Study: name", "h8");
}

static void
test_released_large_study (QlTestStudy *f, gconstpointer data)
{
  g_autofree char *folder = ql_test_study_build_path ("studies");
  g_autofree char *path = ql_test_study_build_path ("studies/2026-01-02-0123abcd.sgf");

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (
      g_file_set_contents (path, "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju]\n;B[hh])\n", -1, NULL));
  ql_test_study_restart (f, NULL);
  assert_listed (f, "Study: 2026-01-02", "h8");
}

/* Files in the place of the library's folders fail its writes, as a full disk would. */
static void
test_no_room (QlTestStudy *f, gconstpointer data)
{
  g_autofree char *archive = ql_test_study_build_path ("archive");
  g_autofree char *unfiled = ql_test_study_build_path ("unfiled");

  open_and_edit_tree (f, 10000);
  ql_test_study_settle (f);
  g_rmdir (archive);
  g_rmdir (unfiled);
  g_assert_true (g_file_set_contents (archive, "", -1, NULL));
  g_assert_true (g_file_set_contents (unfiled, "", -1, NULL));
  ql_test_study_open_text (f, "a1");
  ql_test_study_settle (f);
  g_assert_cmpstr (f->notices->str, !=, "");
  g_assert_finalize_object (g_steal_pointer (&f->workspace));

  g_assert_no_errno (g_unlink (archive));
  g_assert_no_errno (g_unlink (unfiled));
  ql_test_study_restart (f, NULL);
  assert_listed (f, "Study: name", "h8");
}

static void
test_damaged_file (QlTestStudy *f, gconstpointer data)
{
  ql_test_study_restart (f, "(;GM[4];B[hh]C[Cut sh");
  ql_test_study_play (f, "a1");
  assert_kept (f, "Cut sh");
}

static void
test_fixture_with_file_and_set_up (QlTestStudy *f, gconstpointer data)
{
  g_autofree char *stored = ql_test_read_fixture ("open-study-2.sgf");
  const QlPosition *position;

  ql_test_study_restart (f, stored);
  ql_test_study_settle (f);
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
      ql_test_study_set_up_stone (f, "b2");
      ql_test_study_restart (f, NULL);
      ql_test_study_settle (f);
    }
}

static void
test_two_windows (QlTestStudy *f, gconstpointer data)
{
  QlTestStudy other = { .notices = f->notices };

  ql_test_study_open_text (f, "h8");
  ql_test_study_settle (f);
  ql_test_study_restart (&other, NULL);
  ql_test_study_settle (&other);
  for (int i = 0; i < 3; i++)
    {
      ql_study_set_comment (f->study, i < 2 ? &"ab"[i] : "The first window");
      ql_test_study_settle (f);
      ql_study_set_comment (other.study, i < 2 ? &"cd"[i] : "The second window");
      ql_test_study_settle (&other);
    }
  ql_test_study_set_up_stone (&other, "a15");
  g_assert_finalize_object (other.workspace);

  /* The second start finds nothing more to save. */
  for (int i = 0; i < 2; i++)
    {
      ql_test_study_restart (f, NULL);
      g_assert_cmpuint (g_list_model_get_n_items (ql_test_study_get_games (f)), ==, 2);
    }
  g_assert_cmpstr (ql_study_get_comment (f->study), ==, "The first window");
  g_assert_cmpstr (ql_saved_game_get_name (ql_test_study_find_game (f, "The second window")), ==,
                   "Study: name");
  g_assert_nonnull (ql_test_study_find_game (f, "AW[aa]"));
  ql_assert_contains (f->notices->str, "“Study: name” was open in another window");
}

static void
test_huge_file (QlTestStudy *f, gconstpointer data)
{
  const QlFileOrigin origin = { (char *) "file:///games/huge.lib", (char *) "0123" };
  QlRecord *record = ql_test_record ("(;GM[4];B[hh](;W[ig])(;W[hg]C[Here]))");
  g_autofree char *path = ql_test_study_build_path ("study.sgf");
  g_autofree char *stored = ql_test_read_fixture ("open-study-3.sgf");
  g_autofree char *written = NULL;

  for (QlNode node = 2; ql_record_get_n_nodes (record) <= 500000;
       node = ql_record_get_n_nodes (record) - 1)
    ql_record_append (record, node, (QlMove){ ql_point (0, 0), QL_COLOR_BLACK });
  ql_study_document_open_file (f->document, record, "huge", &origin);
  ql_test_study_play (f, "h8");
  ql_test_study_play (f, "h9");
  ql_test_study_settle (f);
  g_assert_true (g_file_get_contents (path, &written, NULL, NULL));
  g_assert_cmpstr (written, ==, stored);

  ql_test_study_restart (f, stored);
  ql_test_study_settle (f);
  g_assert_cmpstr (ql_study_document_claim_file (f->document), ==, origin.uri);
  g_assert_null (ql_study_document_claim_file (f->document));
  ql_study_document_open_file (
      f->document, ql_test_record ("(;GM[4];B[hh](;W[ig])(;W[hg]C[Again]))"), "huge", &origin);
  g_assert_cmpstr (ql_study_get_comment (f->study), ==, "Again");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  ql_test_study_add_test ("/study-autosave/edits-reach-the-disk-unasked-and-come-back",
                          test_written_unasked);
  ql_test_study_add_test ("/study-autosave/stored-study-of-version-1-opens-and-is-not-overtaken",
                          test_fixture);
  ql_test_study_add_test ("/study-autosave/large-tree-is-listed-and-edited-in-place",
                          test_large_tree);
  ql_test_study_add_test ("/study-autosave/impossible-main-line-is-listed",
                          test_impossible_main_line);
  ql_test_study_add_test ("/study-autosave/nameless-file-of-version-1-is-listed",
                          test_released_large_study);
  ql_test_study_add_test ("/study-autosave/study-outlasts-a-library-without-room", test_no_room);
  ql_test_study_add_test ("/study-autosave/damaged-file-is-set-aside", test_damaged_file);
  ql_test_study_add_test ("/study-autosave/file-and-set-up-come-back",
                          test_fixture_with_file_and_set_up);
  ql_test_study_add_test ("/study-autosave/studies-of-two-windows-are-both-kept", test_two_windows);
  ql_test_study_add_test ("/study-autosave/huge-file-is-opened-again-and-not-copied",
                          test_huge_file);
  return g_test_run ();
}
