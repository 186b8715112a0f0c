/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-comment-search.h"
#include "model/study/ql-merge.h"
#include "model/study/ql-outline.h"
#include "model/study/ql-transform.h"
#include "ql-test-records.h"
#include "records/formats/ql-sgf.h"

/* h8 i9, and then j8 g9 i7 with nothing after it, or i7 g9 j8 with the replies h6, k9 and a1. */
#define TWO_ORDERS                                                                                 \
  "(;GM[4];B[hh];W[ig](;B[jh];W[gg];B[ii])"                                                        \
  "(;B[ii];W[gg];B[jh]C[Usual]LB[hj:A](;W[hj];B[bb])(;W[kg])(;W[ao])))"

static QlStudy *
open_record (QlRecord *record)
{
  QlStudy *study = ql_study_new ();

  ql_study_load (study, record, QL_NODE_ROOT);
  return study;
}

static QlStudy *
open_study (const char *text)
{
  return open_record (ql_test_record (text));
}

static void
play_turned (QlStudy *study, const char *moves, int symmetry)
{
  g_auto (GStrv) names = g_strsplit (moves, " ", -1);

  for (int i = 0; names[i] != NULL; i++)
    g_assert_true (
        ql_study_play (study, ql_symmetry_apply (ql_test_point (names[i]), 15, symmetry), NULL));
}

static void
play (QlStudy *study, const char *moves)
{
  play_turned (study, moves, 0);
}

static void
assert_step (QlStudy *study, QlStep step, const char *last_move)
{
  g_assert_true (ql_study_can_step (study, step));
  ql_study_step (study, step);
  ql_assert_point (ql_position_get_last_move (ql_study_get_position (study)), last_move);
}

static void
assert_text (QlStudy *study, const char *expected)
{
  g_autofree char *text = ql_sgf_write (ql_study_get_record (study));

  g_assert_cmpstr (text, ==, expected);
}

/* The circled points, turned back by @symmetry, in the order of the board. */
static char *
list_rings (QlStudy *study, int symmetry)
{
  g_autoptr (QlMarks) marks = ql_study_dup_marks (study);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < 15 * 15; i++)
    {
      const QlPoint point = ql_point (i / 15, i % 15);

      if (ql_marks_find (marks, QL_MARK_RING, ql_symmetry_apply (point, 15, symmetry)) != NULL)
        g_string_append_printf (text, "%s ",
                                ql_point_format (point, (char[QL_POINT_TEXT_SIZE]){ 0 }));
    }
  return g_strchomp (g_string_free (text, FALSE));
}

static void
test_borrowing (void)
{
  g_autoptr (QlStudy) study = open_study (TWO_ORDERS);
  g_autofree char *before = ql_sgf_write (ql_study_get_record (study));

  for (int symmetry = 0; symmetry < QL_N_SYMMETRIES; symmetry++)
    {
      const QlPoint labelled = ql_symmetry_apply (ql_test_point ("h6"), 15, symmetry);
      g_autoptr (QlMarks) marks = NULL;
      g_autofree char *rings = NULL;

      play_turned (study, "h8 i9 j8 g9 i7", symmetry);
      marks = ql_study_dup_marks (study);
      rings = list_rings (study, symmetry);
      g_assert_cmpstr (rings, ==, "a1 h6 k9");
      g_assert_cmpstr (ql_marks_find (marks, QL_MARK_LABEL, labelled)->text, ==, "A");
      g_assert_cmpstr (ql_study_get_comment (study), ==, "Usual");
      play_turned (study, "h6 b14", symmetry);
      g_assert_false (ql_study_can_delete (study));
      ql_study_go_to (study, QL_NODE_ROOT);
    }
  g_assert_false (ql_study_can_undo (study));
  assert_text (study, before);
}

static void
test_published_library (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "..", "..", "shared", "samples", "renlib-I7.lib", NULL));
  g_autoptr (GString) bytes = ql_records_load_bytes (file, NULL);
  g_autoptr (GPtrArray) records =
      bytes != NULL ? ql_records_read (bytes->str, bytes->len, &(QlOverrides){ 0 }, NULL) : NULL;
  g_autoptr (QlStudy) study = NULL;
  g_autoptr (GArray) replies = NULL;
  g_autofree char *expected = NULL;

  if (records == NULL)
    {
      g_test_skip ("The published library is absent");
      return;
    }
  study = open_record (ql_record_copy (records->pdata[0]));
  play (study, "h8 i9 i7 g9 j8");
  expected = list_rings (study, 0);
  replies = ql_replies_find (ql_study_get_record (study), ql_study_get_position (study), TRUE);
  g_assert_cmpuint (replies->len, ==, 9);
  for (int symmetry = 0; symmetry < QL_N_SYMMETRIES; symmetry++)
    {
      g_autofree char *rings = NULL;

      ql_study_go_to (study, QL_NODE_ROOT);
      play_turned (study, "h8 i9 j8 g9 i7", symmetry);
      rings = list_rings (study, symmetry);
      g_assert_cmpuint (ql_study_get_borrowed_replies (study)->len, ==, 9);
      g_assert_cmpstr (rings, ==, expected);
    }
}

static void
assert_opens (const char *folder, const char *name, guint n_nodes)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "..", "..", "shared", folder, name, NULL);
  g_autoptr (GSubprocess) xz = NULL;
  g_autoptr (GString) bytes = NULL;
  g_autoptr (GPtrArray) records = NULL;
  g_autoptr (QlStudy) study = NULL;
  g_autoptr (GError) error = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_test_skip ("The library is absent");
      return;
    }
  xz = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error, "xz", "-dc", path, NULL);
  g_assert_no_error (error);
  bytes = ql_records_drain (g_subprocess_get_stdout_pipe (xz), NULL);
  records = ql_records_salvage (bytes->str, bytes->len, &(QlOverrides){ 0 }, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (ql_record_get_n_nodes (records->pdata[0]), ==, n_nodes);

  study = open_record (g_ptr_array_steal_index (records, 0));
  for (int i = 0; i < 4; i++)
    ql_study_step (study, QL_STEP_NEXT);
  g_assert_null (ql_study_get_fault (study));
  g_assert_cmpint (ql_position_get_n_stones (ql_study_get_position (study)), ==, 4);
}

static void
test_huge_libraries (void)
{
  assert_opens ("faults", "big-5421361-nodes.lib.xz", 1 + 5421361);
  assert_opens ("published", "renlib-D5-1.lib.xz", 1 + 6207181);
}

static void
test_steps (void)
{
  g_autoptr (QlStudy) study = open_study (TWO_ORDERS);
  g_autoptr (GArray) rows = NULL;

  assert_step (study, QL_STEP_LAST, "i7");
  rows = ql_outline_build (study);
  g_assert_cmpuint (rows->len, ==, 9);
  g_assert_true (g_array_index (rows, QlOutlineRow, 8).is_borrowed);
  assert_step (study, QL_STEP_NEXT, "h6");
  g_assert_false (ql_study_can_step (study, QL_STEP_PREVIOUS_VARIATION));
  assert_step (study, QL_STEP_NEXT_VARIATION, "k9");
  assert_step (study, QL_STEP_NEXT_VARIATION, "a1");
  g_assert_false (ql_study_can_step (study, QL_STEP_NEXT_VARIATION));
  assert_step (study, QL_STEP_PREVIOUS_VARIATION, "k9");
  assert_step (study, QL_STEP_PREVIOUS, "i7");
  assert_step (study, QL_STEP_LAST, "b14");
  assert_step (study, QL_STEP_TRANSPOSITION, "b14");
  g_assert_false (ql_study_is_visiting (study));
  assert_step (study, QL_STEP_PREVIOUS, "h6");
  assert_step (study, QL_STEP_PREVIOUS, "j8");
  assert_step (study, QL_STEP_TRANSPOSITION, "i7");
  g_assert_false (ql_study_can_undo (study));
}

static void
test_no_false_transposition (void)
{
  static const char *const trees[] = {
    "(;GM[4];B[hh];C[Later];W[ig])",
    "(;GM[4](;B[hh])(;W[hh]C[White];W[ig]))",
    "(;GM[4](;B[hh])(;B[hh];W[]C[Passed];B[ig]))",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (trees); i++)
    {
      g_autoptr (QlStudy) study = open_study (trees[i]);

      play (study, "h8");
      g_assert_cmpuint (ql_study_get_borrowed_replies (study)->len, ==, 0);
      g_assert_cmpstr (ql_study_get_comment (study), ==, "");
    }
}

static void
test_edit_keeps_visit (void)
{
  g_autoptr (QlStudy) study = open_study (TWO_ORDERS);
  const QlRecord *record = ql_study_get_record (study);
  g_autofree char *before = ql_sgf_write (record);

  play (study, "h8 i9 j8 g9 i7 h6 b14 c3");
  ql_study_undo (study);
  ql_assert_point (ql_position_get_last_move (ql_study_get_position (study)), "b14");
  ql_study_go_to (study, QL_NODE_ROOT);
  assert_text (study, before);
  play (study, "h8 g9");
  ql_study_redo (study);
  ql_study_go_to (study, QL_NODE_ROOT);
  ql_assert_main_line (record, "h8 i9 j8 g9 i7 h6 b14 c3");
}

static void
test_return_to_visit (void)
{
  g_autoptr (QlStudy) study = open_study (TWO_ORDERS);
  QlNode left;

  play (study, "h8 i9 j8 g9 i7 k9");
  left = ql_study_get_node (study);
  play (study, "c3");
  ql_study_undo (study);
  ql_study_go_to (study, QL_NODE_ROOT);
  ql_study_go_to (study, left);
  g_assert_true (ql_study_is_visiting (study));
  assert_step (study, QL_STEP_NEXT_VARIATION, "a1");
}

static void
test_borrowed_comment (void)
{
  g_autoptr (QlStudy) study = open_study (TWO_ORDERS);

  play (study, "h8 i9 j8 g9 i7");
  ql_study_set_comment (study, "");
  ql_study_set_comment (study, "Rare");
  g_assert_null (
      ql_record_get_property (ql_study_get_record (study), ql_study_get_node (study), "C"));
  assert_step (study, QL_STEP_TRANSPOSITION, "j8");
  g_assert_cmpstr (ql_study_get_comment (study), ==, "Rare");
  ql_study_undo (study);
  g_assert_cmpstr (ql_study_get_comment (study), ==, "Usual");
}

static void
test_transform (void)
{
  g_autoptr (QlStudy) study =
      open_study ("(;GM[4]AB[aa:bc];W[hg]LB[ba:aa]AR[aa:ba]C[aa]QA[offer ab];B[])");
  g_autofree char *before = ql_sgf_write (ql_study_get_record (study));

  ql_study_transform (study, QL_FLIP_COLUMNS | QL_TRANSPOSE);
  ql_assert_sgf (ql_study_get_record (study),
                 "(;SZ[15]RU[freestyle]AB[ma:ob];W[ih]LB[ob:aa]AR[oa:ob]C[aa]QA[offer na];B[])");
  ql_study_undo (study);
  assert_text (study, before);
}

/* Plays near the centre, where lines transpose all the time. */
static void
test_random_edits (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (QlStudy) study = open_study (TWO_ORDERS);
  g_autofree char *before = ql_sgf_write (ql_study_get_record (study));

  for (int i = 0; i < 3000; i++)
    {
      const int choice = g_rand_int_range (rand, 0, 40);

      if (choice < 16)
        ql_study_play (study, ql_point (6 + choice % 3, 6 + choice / 3 % 3), NULL);
      else if (choice < 33)
        ql_study_step (study, choice < 30 ? choice % (QL_STEP_TRANSPOSITION + 1) : QL_STEP_FIRST);
      else if (choice < 35)
        ql_study_undo (study);
      else if (choice == 35)
        ql_study_redo (study);
      else if (choice == 36)
        ql_study_set_comment (study, i % 2 == 0 ? "x" : "");
      else if (choice == 37)
        ql_study_transform (study, 1 + i % 7);
      else if (choice == 38)
        ql_study_promote (study, i % 2);
      else
        ql_study_delete (study);
    }
  while (ql_study_can_undo (study))
    ql_study_undo (study);
  ql_study_go_to (study, QL_NODE_ROOT);
  assert_text (study, before);
}

static QlMergeReport
merge (QlStudy *study, const char *text)
{
  g_autoptr (GPtrArray) records = ql_records_read (text, strlen (text), &(QlOverrides){ 0 }, NULL);

  return ql_merge_records (study, records);
}

static void
test_merge (void)
{
  static const char other[] =
      "(;GM[4];B[hh]C[win]LB[aa:X][bb:Y]BM[1];C[More](;W[ig];B[ii]C[New](;W[aa])(;W[bb]))(;W[hg]))";
  g_autoptr (QlStudy) study = open_study ("(;GM[4];B[hh]TE[1]C[no win]LB[aa:A];W[ig];B[jf])");
  g_autofree char *before = ql_sgf_write (ql_study_get_record (study));
  g_autofree char *after = NULL;

  play (study, "h8");
  g_assert_cmpuint (merge (study, "(;GM[4];B[hh]C[no win];W[ig])").has_changed, ==, FALSE);
  g_assert_cmpuint (merge (study, other).n_moves, ==, 4);
  g_assert_cmpstr (ql_study_get_comment (study), ==, "no win\n\nwin\n\nMore");
  ql_assert_sgf (ql_study_get_record (study),
                 "(;SZ[15]RU[freestyle];B[hh]TE[1]LB[aa:A][bb:Y]C[no win\n\nwin\n\nMore]"
                 "(;W[ig](;B[jf])(;B[ii]C[New](;W[aa])(;W[bb])))(;W[hg]))");
  after = ql_sgf_write (ql_study_get_record (study));
  g_assert_false (merge (study, other).has_changed);
  ql_study_undo (study);
  assert_text (study, before);
  ql_study_redo (study);
  assert_text (study, after);
}

static void
test_merge_offers (void)
{
  g_autoptr (QlStudy) study = open_study ("(;GM[4]RU[renju];B[hh];W[hg];B[jf];W[jg];B[ig])");

  merge (study, "(;GM[4]RU[renju];B[hh];W[hg];B[jf];W[jg];QA[offer ig];QA[offer ii];B[ig])");
  merge (study, "(;GM[4]RU[renju];B[hh];W[hg];B[jf];W[jg]QA[offer gg][offer ig];B[ig])");
  ql_assert_sgf (ql_study_get_record (study),
                 "(;SZ[15]RU[renju];B[hh];W[hg];B[jf];W[jg]QA[offer ig][offer ii];B[ig])");
}

static void
test_merge_games (void)
{
  g_autoptr (QlStudy) study = ql_study_new ();
  const QlMergeReport report =
      merge (study, "(;GM[4]RU[renju];B[hh];W[ig];B[jh])"
                    "(;GM[4]PB[Ann]PW[Bo]RE[B+R]C[Final];B[hh];W[gg];B[fh];W[aa])"
                    "(;GM[4]SZ[20];B[hh])(;GM[4]AB[cc];W[hh])");

  g_assert_cmpuint (report.n_moves, ==, 4);
  g_assert_cmpuint (report.n_skipped, ==, 2);
  ql_assert_sgf (ql_study_get_record (study),
                 "(;SZ[15]RU[renju];B[hh];W[ig];B[jh];W[oa]C[Ann – Bo, B+R\n\nFinal])");
}

static void
on_found (GObject *source, GAsyncResult *result, gpointer nodes)
{
  *(GArray **) nodes = ql_comment_search_finish (result);
}

static void
test_search (void)
{
  g_autoptr (QlStudy) study = open_study ("(;GM[4]C[Sure wins](;B[aa]C[Deleted: a sure "
                                          "win])(;B[bb]C[No win])(;B[cc]C[A WÍN, for sure]))");
  g_autofree char *excerpt =
      ql_comment_search_excerpt ("Black goes on to the left,\nand wins", "WIN");
  g_autoptr (GArray) nodes = NULL;

  play (study, "a15");
  ql_study_delete (study);
  ql_comment_search_async (ql_study_get_record (study), "win sure", NULL, on_found, &nodes);
  ql_study_undo (study);
  while (nodes == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpmem (nodes->data, nodes->len * sizeof (QlNode), ((QlNode[]){ 0, 3 }),
                   2 * sizeof (QlNode));
  g_assert_cmpstr (excerpt, ==, "…e left, and wins");
}

static void
test_copies_are_independent (void)
{
  g_autoptr (QlRecord) record = ql_record_new (QL_RULE_FREESTYLE, 15, NULL);
  g_autoptr (QlRecord) copy = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  for (QlNode node = 0; node < 3000; node++)
    {
      ql_record_append (record, node / 2, (QlMove){ ql_point (node % 15, 0), QL_COLOR_BLACK });
      ql_record_set_property (record, node, "TR", "ab");
    }
  before = ql_sgf_write (record);
  copy = ql_record_copy (record);
  ql_record_detach (record, 2000);
  ql_record_end_main_line (record, 1500);
  ql_transform_record (record, QL_TRANSPOSE);
  g_clear_pointer (&record, ql_record_free);
  after = ql_sgf_write (copy);
  g_assert_cmpstr (after, ==, before);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/repertoire/every-order-and-image-has-the-same-replies", test_borrowing);
  g_test_add_func ("/repertoire/published-library-has-nine-replies-by-any-way",
                   test_published_library);
  g_test_add_func ("/repertoire/libraries-of-millions-of-nodes-open", test_huge_libraries);
  g_test_add_func ("/repertoire/keys-step-through-borrowed-replies", test_steps);
  g_test_add_func ("/repertoire/colours-and-turn-have-to-agree", test_no_false_transposition);
  g_test_add_func ("/repertoire/edit-keeps-the-visited-line", test_edit_keeps_visit);
  g_test_add_func ("/repertoire/node-that-was-left-is-visited-again", test_return_to_visit);
  g_test_add_func ("/repertoire/borrowed-comment-is-edited-where-it-lies", test_borrowed_comment);
  g_test_add_func ("/repertoire/rotation-takes-every-point", test_transform);
  g_test_add_func ("/repertoire/random-edits-and-visits-are-undone", test_random_edits);
  g_test_add_func ("/repertoire/merge-keeps-both-sides-notes", test_merge);
  g_test_add_func ("/repertoire/merged-games-are-turned-and-signed", test_merge_games);
  g_test_add_func ("/repertoire/merge-takes-offers-once", test_merge_offers);
  g_test_add_func ("/repertoire/comments-are-searched", test_search);
  g_test_add_func ("/repertoire/copy-outlasts-changes-to-its-record", test_copies_are_independent);
  return g_test_run ();
}
