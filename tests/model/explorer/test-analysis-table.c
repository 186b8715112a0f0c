/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "api/ql-symmetry.h"
#include "model/analysis/ql-findings.h"
#include "model/coach/ql-analysis-text.h"
#include "model/explorer/ql-analysis-table.h"
#include "model/explorer/ql-schema.h"
#include "model/explorer/ql-score-table.h"
#include "ql-test-model.h"

#define QUIET "h8 i9 j7 g9"

static QlSql *sql;
static QlRule rule;
static int size;

static QlPosition *
make_position (const char *moves)
{
  return ql_test_position (rule, size, moves);
}

/* @lines are such as "h7 i6|-4 k8": they are parted by bars, and each may start with its mate. */
static QlResult *
make_result (int depth, const char *lines)
{
  g_auto (GStrv) parts = g_strsplit (lines, "|", -1);
  QlResult *result = ql_result_new (depth, 100L * depth);

  for (int i = 0; parts[i] != NULL; i++)
    {
      char *rest;
      QlScoredLine line = { .mate = (int) g_ascii_strtoll (parts[i], &rest, 10) };
      g_auto (GStrv) names = g_strsplit (g_strchug (rest), " ", -1);

      for (; names[line.n_moves] != NULL; line.n_moves++)
        line.moves[line.n_moves] = ql_test_point (names[line.n_moves]);
      ql_result_add_line (result, line.moves, line.n_moves, -i, 0.5, line.mate);
    }
  return result;
}

static void
add (const char *moves, const char *engine, int depth, const char *lines)
{
  g_autoptr (QlPosition) position = make_position (moves);
  g_autoptr (QlResult) result = make_result (depth, lines);

  ql_proof_table_add_result (sql, position, result);
  ql_proof_table_back_up (sql, position);
  ql_analysis_table_add (sql, position, engine, result, 0);
}

static void
prove_move (QlPosition *position, QlPoint move, int mate)
{
  ql_proof_table_add_move (sql, position, &(QlScoredLine){ 0, mate, 1, { move } });
  ql_proof_table_back_up (sql, position);
}

/* @expected is the depth, a colon and the lines; or empty. */
static void
assert_kept (const char *moves, const char *engine, int n_lines, const char *expected)
{
  g_autoptr (QlPosition) position = make_position (moves);
  g_auto (QlKeptResult) kept = ql_analysis_table_look_up (sql, position, engine, n_lines);
  g_autoptr (GString) text = g_string_new (NULL);

  if (kept.result != NULL)
    g_string_printf (text, "%d:", ql_result_get_depth (kept.result));
  for (int i = 0; kept.result != NULL && i < ql_result_get_n_lines (kept.result); i++)
    {
      const QlScoredLine line = ql_scored_line_from_result (kept.result, i);
      g_autofree char *names = ql_analysis_text_list_moves (&line);
      g_autofree char *lower = g_ascii_strdown (names, -1);

      g_string_append (text, i > 0 ? "|" : "");
      if (line.mate != 0)
        g_string_append_printf (text, "%d ", line.mate);
      g_string_append (text, lower);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static int
get_mate (const char *moves)
{
  g_autoptr (QlPosition) position = make_position (moves);

  return ql_proof_table_look_up (sql, position).mate;
}

static void
test_any_order_and_symmetry (void)
{
  static const char *const stones[] = { "j7", "g9", "h8", "i9" };
  g_autoptr (QlPosition) first = make_position (QUIET);
  g_autoptr (QlPosition) other_turn = ql_position_with_turn (first, QL_COLOR_WHITE);
  g_auto (QlKeptResult) none = { 0 };

  add (QUIET, "a", 9, "h9 h7");
  for (int symmetry = 0; symmetry < QL_N_SYMMETRIES; symmetry++)
    {
      g_autoptr (QlPosition) position = make_position ("");
      g_auto (QlKeptResult) kept = { 0 };
      QlScoredLine line;

      for (gsize i = 0; i < G_N_ELEMENTS (stones); i++)
        ql_test_play (&position, ql_symmetry_apply (ql_test_point (stones[i]), size, symmetry));
      kept = ql_analysis_table_look_up (sql, position, "a", 1);
      line = ql_scored_line_from_result (kept.result, 0);
      g_assert_cmpint (line.n_moves, ==, 2);
      g_assert_cmpint (line.moves[0], ==, ql_symmetry_apply (ql_test_point ("h9"), size, symmetry));
      g_assert_cmpint (line.moves[1], ==, ql_symmetry_apply (ql_test_point ("h7"), size, symmetry));
    }

  none = ql_analysis_table_look_up (sql, other_turn, "a", 1);
  g_assert_null (none.result);
  rule = QL_RULE_RENJU;
  assert_kept (QUIET, "a", 1, "");
  rule = QL_RULE_FREESTYLE;
  size = 19;
  assert_kept (QUIET, "a", 1, "");
}

static void
test_deepest_stays (void)
{
  add (QUIET, "a", 9, "h9");
  add (QUIET, "a", 8, "h7");
  assert_kept (QUIET, "a", 3, "9:h9");
  add (QUIET, "a", 10, "h6");
  assert_kept (QUIET, "a", 3, "10:h6");

  /* A wider search fills in the lines that a deeper one lacks. */
  add (QUIET, "a", 5, "k8|h6|k9|k10");
  add (QUIET, "a", 11, "h5");
  assert_kept (QUIET, "a", 1, "11:h5");
  assert_kept (QUIET, "a", 3, "11:h5|k8|h6");
  add (QUIET, "a", 12, "f5|f6|f7|f8");
  g_assert_cmpint (ql_sql_get_number (sql, "SELECT count (*) FROM analysis", ""), ==, 4);

  add (QUIET, "b", 3, "e5");
  assert_kept (QUIET, "b", 3, "3:e5");
  assert_kept (QUIET, NULL, 1, "12:f5|f6|f7|f8");
}

/* Each move is followed by its chance. */
static QlResult *
rate_moves (int depth, const char *moves)
{
  g_auto (GStrv) names = g_strsplit (moves, " ", -1);
  QlResult *result = ql_result_new (depth, 0);

  for (int i = 0; names[i] != NULL; i += 2)
    ql_result_add_line (result, &(QlPoint){ ql_test_point (names[i]) }, 1, 0,
                        g_ascii_strtod (names[i + 1], NULL), 0);
  return result;
}

static void
assert_chances (QlFindings *found, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  ql_findings_gather_lines (found);
  for (int i = 0; i < found->n_lines; i++)
    g_string_append_printf (text, "%.0f ", 100 * found->lines[i].chance);
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_lines_of_two_depths (void)
{
  g_autoptr (QlPosition) position = make_position (QUIET);
  g_autoptr (QlResult) deep = rate_moves (20, "h9 0.9 h7 0.6");
  g_autoptr (QlResult) wide = rate_moves (8, "k8 0.95 h9 0.7 k9 0.4 k10 0.5");
  g_auto (QlKeptResult) kept = { 0 };

  assert_chances (&(QlFindings){ position, .max_lines = 8, .result = wide, .kept = deep },
                  "90 60 60 50 40");
  ql_analysis_table_add (sql, position, "a", deep, 0);
  ql_analysis_table_add (sql, position, "a", wide, 0);
  kept = ql_analysis_table_look_up (sql, position, "a", 8);
  assert_chances (&(QlFindings){ position, .max_lines = 8, .kept = kept.result }, "90 60 60 50 40");
}

static void
test_refuted_move_gives_way (void)
{
  add (QUIET, "a", 9, "h9|h7|-6 a1");
  add (QUIET " h9", "a", 20, "21 h10");
  assert_kept (QUIET, "a", 3, "9:h7|-6 a1");

  /* What is left is no result: the position is not known to be lost. */
  add (QUIET " h7", "a", 20, "21 h10");
  assert_kept (QUIET, "a", 3, "");
  g_assert_cmpint (get_mate (QUIET), ==, 0);
  add (QUIET, "a", 4, "k8");
  assert_kept (QUIET, "a", 3, "4:k8");
}

static void
test_one_move_makes_a_win (void)
{
  add (QUIET, "a", 9, "h7|h9");
  add (QUIET " h9", "a", 12, "-10 h10 f9");
  assert_kept (QUIET, "a", 3, "9:11 h9 h10 f9|h7");
  assert_kept ("j7 g9 h8 i9", "b", 3, "0:11 h9 h10 f9");

  /* White had other moves than g9. */
  g_assert_cmpint (get_mate ("h8 i9 j7"), ==, 0);

  add (QUIET " h7", "a", 12, "-20 h10");
  g_assert_cmpint (get_mate (QUIET), ==, 11);
  add (QUIET " h6", "a", 12, "-6 h10");
  g_assert_cmpint (get_mate (QUIET), ==, 7);
}

/* Gives the last legal point, which it has not proved to lose. */
static QlPoint
refute_all_but_one (QlPosition *position)
{
  QlPoint last = QL_POINT_NONE;

  for (int i = 0; i < size * size; i++)
    {
      const QlPoint move = ql_point (i % size, i / size);

      if (ql_position_get_color (position, move) != QL_COLOR_NONE ||
          ql_position_get_foul_at (position, move) != QL_FOUL_NONE)
        continue;
      if (last != QL_POINT_NONE)
        ql_proof_table_add_move (sql, position, &(QlScoredLine){ 0, -8, 1, { last } });
      last = move;
    }
  ql_proof_table_back_up (sql, position);
  return last;
}

static void
test_loss_takes_every_defence (void)
{
  g_autoptr (QlPosition) position = make_position (QUIET);
  const QlPoint last = refute_all_but_one (position);

  g_assert_cmpint (get_mate (QUIET), ==, 0);
  prove_move (position, last, -12);
  assert_kept (QUIET, "a", 1, "0:-12 o15");
  assert_kept ("h8 i9 j7", "a", 1, "0:13 g9 o15");
}

static void
test_four_has_one_defence (void)
{
  add ("h8 g8 i8 a1 j8 a3 k8 l8", "a", 9, "9 j9");
  g_assert_cmpint (get_mate ("h8 g8 i8 a1 j8 a3 k8"), ==, -10);
  g_assert_cmpint (get_mate ("h8 g8 i8 a1 j8 a3"), ==, 11);

  /* Here White need not block, for it has a five of its own to make. */
  add ("h8 a1 i8 a2 j8 a3 o1 a4 o3 g8 k8 l8", "a", 9, "9 a5");
  g_assert_cmpint (get_mate ("h8 a1 i8 a2 j8 a3 o1 a4 o3 g8 k8"), ==, 0);
}

static void
test_foul_is_no_move (void)
{
  g_autoptr (QlPosition) position = NULL;

  /* The same stones come about by the double three h8, and legally by another order. */
  rule = QL_RULE_RENJU;
  add ("f8 a1 h8 c1 h9 e1 h10 g2 g8", "a", 9, "-4 e8");
  g_assert_cmpint (get_mate ("f8 a1 h8 c1 h9 e1 h10 g2"), ==, 5);
  g_assert_cmpint (get_mate ("f8 a1 g8 c1 h9 e1 h10 g2"), ==, 0);

  position = make_position ("f8 a1 g8 c1 h9 e1 h10 g2");
  prove_move (position, refute_all_but_one (position), -6);
  g_assert_cmpint (get_mate ("f8 a1 g8 c1 h9 e1 h10 g2"), ==, -8);
}

static void
test_left_out_defence_sets_the_length (void)
{
  add (QUIET " h9", "a", 20, "21 h10");
  add (QUIET, "a", 5, "-4 a1");
  assert_kept (QUIET, "a", 3, "5:-22 h9 h10|-4 a1");
}

/* Plain minimax, which gives the mate. The table is told only of the fives, and has to agree. */
static int
solve_and_compare (QlPosition *position, int *n_long_proofs)
{
  QlScoredLine best = { 0 };

  for (int i = 0; i < size * size; i++)
    {
      const QlPoint move = ql_point (i % size, i / size);
      g_autoptr (QlPosition) next = ql_position_play (position, move, NULL);
      QlScoredLine line = { 0, 0, 1, { move } };

      if (next == NULL)
        continue;
      if (ql_position_get_outcome (next) == QL_OUTCOME_NONE)
        line.mate = ql_mate_before_move (solve_and_compare (next, n_long_proofs));
      else if (ql_position_get_outcome (next) != QL_OUTCOME_DRAW)
        prove_move (position, move, line.mate = 1);
      if (ql_scored_line_is_better (&line, &best))
        best = line;
    }
  ql_proof_table_back_up (sql, position);
  g_assert_cmpint (ql_proof_table_look_up (sql, position).mate, ==, best.mate);
  *n_long_proofs += ABS (best.mate) > 2;
  return best.mate;
}

static void
test_agrees_with_minimax (void)
{
  static const QlRule rules[] = { QL_RULE_FREESTYLE, QL_RULE_STANDARD, QL_RULE_CARO };
  /* Under freestyle, Black wins in three moves. */
  static const char board[] = "xoooxxx"
                              "xxo.oxx"
                              "x.xx.oo"
                              "o.xoxxo"
                              "xxoox.x"
                              "x.xoxox"
                              "xxoxoxx";
  int n_long_proofs = 0;

  size = 7;
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (QlPosition) position = ql_position_new (rules[i], size, NULL);

      for (int index = 0; index < size * size; index++)
        {
          const QlPoint point = ql_point (index % size, index / size);
          const char sign = board[index];
          g_autoptr (QlPosition) before = position;

          position = ql_position_with_stone (before, point,
                                             sign == '.'   ? QL_COLOR_NONE
                                             : sign == 'x' ? QL_COLOR_BLACK
                                                           : QL_COLOR_WHITE);
        }
      g_assert_cmpint (ql_position_get_outcome (position), ==, QL_OUTCOME_NONE);
      solve_and_compare (position, &n_long_proofs);
    }
  g_assert_cmpint (n_long_proofs, >, 0);
}

static void
import_score (const char *moves, int depth, int score)
{
  g_autoptr (QlPosition) position = make_position (moves);

  ql_score_table_add (sql, position, depth, score);
}

static void
test_imported (void)
{
  g_autoptr (QlPosition) position = make_position (QUIET " k8");

  import_score (QUIET, 20, 100);
  import_score (QUIET " a1", 19, 400);
  assert_kept (QUIET, NULL, 1, "");
  import_score (QUIET " h9", 19, -90);
  import_score (QUIET " h9", 3, 500);
  assert_kept (QUIET, NULL, 1, "20:h9|a1");
  assert_kept (QUIET, "a", 1, "");

  /* A search corrects a wrong label, and the label does not come back. */
  g_assert_true (ql_proof_table_import (sql, position, -100));
  g_assert_cmpint (get_mate (QUIET), ==, 101);
  ql_proof_table_back_up (sql, position);
  add (QUIET " k8", "a", 9, "7 h9");
  g_assert_false (ql_proof_table_import (sql, position, -100));
  g_assert_cmpint (get_mate (QUIET " k8"), ==, 7);
  g_assert_cmpint (get_mate (QUIET), ==, 0);

  ql_analysis_table_forget_all (sql, NULL);
  assert_kept (QUIET, NULL, 1, "");
  assert_kept (QUIET " k8", NULL, 1, "");
}

static void
test_unplayable_rows (void)
{
  add (QUIET, "a", 9, "h9 h7 h6|k8");
  ql_sql_run_script (sql, "UPDATE analysis SET moves = iif (rank, 'z99', 'h8 x'), mate = 1 << 40");
  assert_kept (QUIET, "a", 1, "");
}

static void
run (gconstpointer test)
{
  g_autoptr (GError) error = NULL;

  rule = QL_RULE_FREESTYLE;
  size = 15;
  sql = ql_sql_open (":memory:");
  g_assert_true (ql_schema_ensure (sql, NULL, &error));
  ql_sql_begin (sql, TRUE, NULL);
  ((GTestFunc) test) ();
  ql_sql_end (sql, &error);
  g_assert_no_error (error);
  ql_sql_close (sql);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_data_func ("/kept/any-order-and-symmetry", test_any_order_and_symmetry, run);
  g_test_add_data_func ("/kept/deepest-stays", test_deepest_stays, run);
  g_test_add_data_func ("/kept/shallower-lines-follow-in-order", test_lines_of_two_depths, run);
  g_test_add_data_func ("/kept/refuted-move-gives-way", test_refuted_move_gives_way, run);
  g_test_add_data_func ("/kept/imported", test_imported, run);
  g_test_add_data_func ("/kept/unplayable-rows", test_unplayable_rows, run);
  g_test_add_data_func ("/proofs/one-move-makes-a-win", test_one_move_makes_a_win, run);
  g_test_add_data_func ("/proofs/loss-takes-every-defence", test_loss_takes_every_defence, run);
  g_test_add_data_func ("/proofs/four-has-one-defence", test_four_has_one_defence, run);
  g_test_add_data_func ("/proofs/agrees-with-minimax", test_agrees_with_minimax, run);
  g_test_add_data_func ("/proofs/foul-is-no-move", test_foul_is_no_move, run);
  g_test_add_data_func ("/proofs/left-out-defence-sets-the-length",
                        test_left_out_defence_sets_the_length, run);
  return g_test_run ();
}
