/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/ql-outline.h"
#include "model/study/ql-position-edits.h"
#include "model/study/ql-study.h"
#include "model/study/ql-transform.h"
#include "ql-test-records.h"
#include "records/formats/ql-sgf.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-tree.h"

#define TREE "(;GM[4];B[hh](;W[ig]C[Usual];B[ii];W[gg])(;W[hg](;B[ih];W[gh])(;B[gh]))(;W[aa]))"

static QlStudy *
open_study (const char *text)
{
  QlStudy *study = ql_study_new ();

  ql_study_load (study, ql_test_record (text), QL_NODE_ROOT);
  return study;
}

static void
play (QlStudy *study, const char *moves)
{
  g_auto (GStrv) names = g_strsplit (moves, " ", -1);

  for (int i = 0; names[i] != NULL; i++)
    g_assert_true (ql_study_play (study, ql_test_point (names[i]), NULL));
}

static void
assert_step (QlStudy *study, QlStep step, const char *last_move)
{
  ql_study_go_to (study, ql_study_peek (study, step));
  ql_assert_point (ql_position_get_last_move (ql_study_get_position (study)), last_move);
}

/* Rows are parted by "|". Each has a ">" for each level of depth. */
static void
assert_outline (QlStudy *study, const char *expected)
{
  const QlRecord *record = ql_study_get_record (study);
  g_autoptr (GArray) rows = ql_outline_build (study);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < rows->len; i++)
    {
      const QlOutlineRow *row = &g_array_index (rows, QlOutlineRow, i);

      g_string_append_printf (text, "|%.*s", row->depth, ">>>>");
      if (row->kind == QL_OUTLINE_COMMENT)
        g_string_append (text, ql_record_get_property (record, row->nodes[0], "C"));
      for (int side = 0; side < 2 && row->kind != QL_OUTLINE_COMMENT; side++)
        if (row->nodes[side] != QL_NODE_NONE)
          g_string_append_printf (
              text, "%s%d.%s%s", side ? " " : "", row->numbers[side],
              ql_point_format (
                  ql_transform_point (ql_record_get_move (record, row->nodes[side]).point, 15,
                                      row->symmetry),
                  (char[QL_POINT_TEXT_SIZE]){ 0 }),
              row->kind == QL_OUTLINE_FOLDED ? "+" : "");
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_steps (void)
{
  g_autoptr (QlStudy) study = open_study (TREE);

  assert_step (study, QL_STEP_LAST, "g9");
  assert_step (study, QL_STEP_NEXT_VARIATION, "h9");
  assert_step (study, QL_STEP_NEXT, "i8");
  assert_step (study, QL_STEP_NEXT_VARIATION, "g8");
  g_assert_cmpuint (ql_study_peek (study, QL_STEP_NEXT_VARIATION), ==, QL_NODE_NONE);
  assert_step (study, QL_STEP_PREVIOUS_VARIATION, "i8");
  assert_step (study, QL_STEP_MAIN_LINE, "h8");
  play (study, "a15");
  g_assert_false (ql_study_can_undo (study));
}

static void
test_outline (void)
{
  g_autoptr (QlStudy) study = open_study (TREE);

  assert_outline (study, "|1.h8 2.i9|Usual|>2.h9+|>2.a15+|3.i7 4.g9");
  play (study, "h8 h9 g8");
  assert_outline (study, "|1.h8 2.i9|Usual|> 2.h9|>3.i8|>>3.g8|>>>4.i8+|> 4.g8|>2.a15+|3.i7 4.g9");
}

static void
test_nodes_without_moves (void)
{
  g_autoptr (QlStudy) study = open_study ("(;GM[4];B[hh];XX[1](;XX[2];W[ig];)(;;W[hg]))");

  assert_outline (study, "|1.h8 2.i9|>2.h9+");
  assert_step (study, QL_STEP_LAST, "i9");
  play (study, "j10");
  ql_assert_main_line (ql_study_get_record (study), "h8 i9 j10");
  assert_step (study, QL_STEP_PREVIOUS, "i9");
  ql_study_delete (study);
  ql_assert_main_line (ql_study_get_record (study), "h8 h9");
}

static void
test_promote (void)
{
  g_autoptr (QlStudy) study = open_study (TREE);
  const QlRecord *record = ql_study_get_record (study);

  play (study, "h8 h9 g8");
  ql_study_promote (study, FALSE);
  ql_assert_main_line (record, "h8 i9 i7 g9");
  ql_study_promote (study, FALSE);
  ql_assert_main_line (record, "h8 h9 g8");
  ql_study_undo (study);
  ql_study_undo (study);
  ql_study_promote (study, TRUE);
  ql_assert_main_line (record, "h8 h9 g8");
  g_assert_false (ql_study_can_redo (study));
}

static void
test_comment (void)
{
  g_autoptr (QlStudy) study = open_study (TREE);

  play (study, "h8 i9");
  ql_study_set_comment (study, "Usual,");
  ql_study_set_comment (study, "Usual, and sound");
  ql_study_undo (study);
  g_assert_cmpstr (ql_study_get_comment (study), ==, "Usual");
  ql_study_redo (study);
  g_assert_cmpstr (ql_study_get_comment (study), ==, "Usual, and sound");
}

static void
edit_at_random (QlStudy *study, GRand *rand)
{
  g_autofree char *comment = g_strdup_printf ("%.*s", g_rand_int_range (rand, 0, 3), "a]");
  const int choice = g_rand_int_range (rand, 0, 16);

  if (choice < 6)
    ql_study_play (study, ql_point (g_rand_int_range (rand, 6, 9), g_rand_int_range (rand, 6, 9)),
                   NULL);
  else if (choice < 11)
    ql_study_go_to (study,
                    ql_study_peek (study, g_rand_int_range (rand, 0, QL_STEP_MAIN_LINE + 1)));
  else if (choice == 11)
    ql_study_promote (study, g_rand_boolean (rand));
  else if (choice == 12)
    ql_study_delete (study);
  else if (choice == 13)
    ql_study_set_comment (study, comment);
  else if (choice == 14)
    ql_study_set_rule (study, g_rand_int_range (rand, 0, QL_N_RULES));
  else
    ql_study_undo (study);
}

static void
assert_sgf (QlStudy *study, const char *expected)
{
  g_autofree char *sgf = ql_sgf_write (ql_study_get_record (study));

  g_assert_cmpstr (sgf, ==, expected);
}

static void
test_undo_everything (void)
{
  for (guint32 seed = 0; seed < 100; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (QlStudy) study = open_study (seed % 2 ? TREE : "(;GM[4];C[x];B[hh](;)(;;W[ig]))");
      g_autofree char *first = ql_sgf_write (ql_study_get_record (study));
      g_autofree char *last = NULL;
      int n_edits = 0;

      for (int i = 0; i < 80; i++)
        {
          edit_at_random (study, rand);
          g_assert_no_error ((GError *) ql_study_get_fault (study));
        }
      /* A line that is only being visited goes when it is left. */
      ql_study_go_to (study, QL_NODE_ROOT);
      last = ql_sgf_write (ql_study_get_record (study));
      for (; ql_study_can_undo (study); n_edits++)
        ql_study_undo (study);
      ql_study_go_to (study, QL_NODE_ROOT);
      assert_sgf (study, first);
      while (n_edits-- > 0)
        ql_study_redo (study);
      assert_sgf (study, last);
    }
}

static void
test_illegal_variation (void)
{
  g_autoptr (QlStudy) study = open_study ("(;GM[4];B[hh](;W[ig])(;W[hh];B[aa]))");

  assert_step (study, QL_STEP_LAST, "i9");
  assert_step (study, QL_STEP_NEXT_VARIATION, "h8");
  ql_assert_contains (ql_study_get_fault (study)->message, "occupied");
  g_assert_false (ql_study_play (study, ql_test_point ("c3"), NULL));
  ql_study_delete (study);
  assert_outline (study, "|1.h8 2.i9");
}

static void
test_deep_tree (void)
{
  g_autoptr (QlStudy) study = ql_study_new ();
  QlRecord *record = ql_record_new (QL_RULE_FREESTYLE, 15, NULL);
  g_autoptr (GArray) rows = NULL;
  QlNode node = QL_NODE_ROOT;

  for (int i = 0; i < QL_MAX_NESTING; i++)
    {
      ql_record_append (record, node, (QlMove){ ql_point (0, 0), QL_COLOR_BLACK });
      node = ql_record_append (record, node, (QlMove){ QL_POINT_PASS, QL_COLOR_BLACK });
    }
  ql_study_load (study, record, node);
  rows = ql_outline_build (study);
  g_assert_cmpuint (rows->len, ==, 2 * QL_MAX_NESTING);
  ql_study_promote (study, TRUE);
  g_assert_cmpuint (ql_tree_get_end (record, QL_NODE_ROOT), ==, node);
}

static void
test_marks (void)
{
  g_autoptr (QlStudy) study =
      open_study ("(;GM[4]LB[aa:a long one][zz:off]TR[bb:bc](;B[hh])(;B[ii]))");
  g_autoptr (QlMarks) marks = ql_study_dup_marks (study);

  g_assert_cmpstr (ql_marks_find (marks, QL_MARK_LABEL, ql_test_point ("a15"))->spoken, ==,
                   "a long one");
  g_assert_cmpstr (ql_marks_find (marks, QL_MARK_LABEL, ql_test_point ("b13"))->spoken, ==,
                   "triangle");
  g_assert_cmpstr (ql_marks_find (marks, QL_MARK_RING, ql_test_point ("i7"))->spoken, ==,
                   "variation");
}

static void
test_set_up (void)
{
  g_autoptr (QlPosition) start = ql_test_position (QL_RULE_FREESTYLE, 15, "h8 i9 a1");
  g_autoptr (QlPosition) taken = ql_toggle_stone (start, ql_test_point ("i9"), QL_COLOR_WHITE);
  g_autoptr (QlPosition) turned = ql_position_with_turn (taken, QL_COLOR_BLACK);
  g_autoptr (QlPosition) moved = ql_move_to_board (turned, QL_RULE_STANDARD, 9, NULL);
  g_autoptr (QlRecord) record = ql_record_from_position (moved);
  g_autofree char *sgf = ql_sgf_write (record);

  g_assert_cmpstr (sgf, ==, "(;FF[4]GM[4]CA[UTF-8]SZ[9]RU[standard]AB[ee]PL[B]\n)\n");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/study/steps-through-lines-and-variations", test_steps);
  g_test_add_func ("/study/outline-unfolds-only-the-way-here", test_outline);
  g_test_add_func ("/study/nodes-without-moves-are-stepped-over", test_nodes_without_moves);
  g_test_add_func ("/study/variation-is-promoted-by-one-fork-or-all", test_promote);
  g_test_add_func ("/study/typing-a-comment-is-one-edit", test_comment);
  g_test_add_func ("/study/random-edits-are-undone-and-redone", test_undo_everything);
  g_test_add_func ("/study/illegal-variation-is-told-and-can-be-deleted", test_illegal_variation);
  g_test_add_func ("/study/deepest-nesting-is-laid-out-and-promoted", test_deep_tree);
  g_test_add_func ("/study/labels-and-forks-are-marked", test_marks);
  g_test_add_func ("/study/position-becomes-a-record", test_set_up);
  return g_test_run ();
}
