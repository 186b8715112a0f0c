/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "api/ql-symmetry.h"
#include "model/coach/ql-analysis-text.h"
#include "model/coach/ql-tool-text.h"
#include "ql-test-model.h"

#define N_WINS 8

static QlAnalysis *
new_analysis (const char *engine)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (TRUE);
  g_autoptr (QlRoster) roster = ql_roster_new (registry, NULL);
  QlAnalysis *analysis = ql_analysis_new (roster);

  g_object_set (analysis, "engine", engine, NULL);
  return analysis;
}

/* Waits for a proof, and asserts that it ends with @outcome. */
static void
assert_proof (QlAnalysis *analysis, QlPosition *start, QlOutcome outcome)
{
  g_autoptr (QlPosition) position = ql_position_ref (start);
  const QlScoredLine *line;

  ql_analysis_set_position (analysis, start);
  while (!ql_analysis_has_proof (analysis))
    {
      g_assert_true (ql_analysis_is_thinking (analysis));
      g_main_context_iteration (NULL, TRUE);
    }
  line = ql_analysis_get_line (analysis, 0);
  for (int i = 0; i < line->n_moves; i++)
    ql_test_play (&position, line->moves[i]);
  g_assert_cmpint (ql_position_get_outcome (position), ==, outcome);
}

static void
assert_headline (QlAnalysis *analysis, const char *expected)
{
  g_autofree char *text =
      ql_analysis_text_describe_score (ql_analysis_get_line (analysis, 0),
                                       ql_position_get_turn (ql_analysis_get_position (analysis)));

  g_assert_cmpstr (text, ==, expected);
}

static void
test_proofs (void)
{
  g_autoptr (QlAnalysis) analysis = new_analysis ("pvs");
  g_autoptr (QlPosition) won = ql_test_position (QL_RULE_FREESTYLE, 15, "h8 a1 i8 c1 j8 e1");
  g_autoptr (QlPosition) lost =
      ql_test_position (QL_RULE_FREESTYLE, 15, "f8 a1 g8 c1 h9 o15 h10 o13 h8");
  g_autoptr (GPtrArray) rows = ql_test_read_table ("vcf.tsv");

  assert_proof (analysis, won, QL_OUTCOME_BLACK);
  assert_headline (analysis, "Black wins in 2");
  assert_proof (analysis, lost, QL_OUTCOME_BLACK);
  assert_headline (analysis, "Black wins in 2");
  for (guint i = 0; i < rows->len; i += rows->len / N_WINS)
    {
      g_autoptr (QlPosition) position = ql_test_position_of_row (rows->pdata[i]);

      assert_proof (analysis, position,
                    ql_position_get_turn (position) == QL_COLOR_BLACK ? QL_OUTCOME_BLACK
                                                                      : QL_OUTCOME_WHITE);
    }
}

static void
test_candidates (void)
{
  g_autoptr (QlAnalysis) analysis = new_analysis ("pvs");
  g_autoptr (QlPosition) first = ql_test_position (QL_RULE_FREESTYLE, 15, "h8 a1 i8 c1 j8 e1");
  g_autoptr (QlPosition) second = ql_test_position (QL_RULE_STANDARD, 9, "e5 f6 d6");
  g_autoptr (QlMarks) candidates = ql_marks_new ();
  g_autoptr (QlMarks) ghosts = ql_marks_new ();
  const QlScoredLine *line;

  /* Nothing of the first position may arrive for the second. */
  ql_analysis_set_position (analysis, first);
  ql_analysis_set_position (analysis, second);
  while (ql_analysis_get_n_lines (analysis) < QL_ANALYSIS_LINES)
    g_main_context_iteration (NULL, TRUE);
  g_assert_false (ql_analysis_has_proof (analysis));

  line = ql_analysis_get_line (analysis, 1);
  ql_analysis_text_mark (candidates, analysis);
  ql_assert_contains (ql_marks_find (candidates, QL_MARK_CANDIDATE, line->moves[0])->spoken,
                      "choice 2, White ");
  ql_analysis_text_mark_line (ghosts, line, QL_COLOR_WHITE);
  g_assert_cmpstr (ql_marks_find (ghosts, QL_MARK_GHOST, line->moves[0])->text, ==, "1");

  ql_analysis_set_position (analysis, NULL);
  g_assert_false (ql_analysis_is_thinking (analysis));
  g_assert_cmpint (ql_analysis_get_n_lines (analysis), ==, 0);
}

static void
test_book (void)
{
  g_autoptr (QlAnalysis) analysis = new_analysis ("pvs");
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_RENJU, 15, "h8");
  g_autoptr (QlMarks) marks = ql_marks_new ();
  QlPoint book[QL_ANALYSIS_BOOK_MOVES];

  ql_analysis_set_position (analysis, position);
  g_assert_cmpint (ql_analysis_list_book_moves (analysis, book), >, 0);
  ql_analysis_text_mark (marks, analysis);
  g_assert_cmpstr (ql_marks_find (marks, QL_MARK_DOT, book[0])->spoken, ==, "book move");
  /* Of its mirror images, it is the one that the search looks at. */
  g_assert_cmpint (ql_point_row (book[0]), >=, ql_point_column (book[0]));
  g_assert_cmpint (ql_point_column (book[0]), >=, 7);
  while (ql_analysis_get_result (analysis) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (ql_result_get_depth (ql_analysis_get_result (analysis)), >, 0);
}

static void
test_stored_proof (void)
{
  g_autoptr (QlAnalysis) analysis = new_analysis ("pvs");
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, "h8 g7");

  assert_proof (analysis, position, QL_OUTCOME_BLACK);
  ql_test_play (&position, ql_analysis_get_line (analysis, 0)->moves[0]);
  g_clear_object (&analysis);

  /* With White to move, the moves that the search likes lose as well. */
  analysis = new_analysis ("pvs");
  assert_proof (analysis, position, QL_OUTCOME_BLACK);
  while (ql_analysis_get_n_lines (analysis) < QL_ANALYSIS_LINES)
    g_main_context_iteration (NULL, TRUE);
  for (int i = 0; i < QL_ANALYSIS_LINES; i++)
    g_assert_cmpint (ql_analysis_get_line (analysis, i)->mate, <, 0);
}

static void
test_other_engine (void)
{
  g_autoptr (QlAnalysis) analysis = new_analysis ("mock");
  g_autoptr (QlPosition) won = ql_test_position (QL_RULE_FREESTYLE, 15, "h8 a1 i8 c1 j8 e1");

  /* It has no solver, and borrows one. */
  assert_proof (analysis, won, QL_OUTCOME_BLACK);
  while (ql_analysis_is_thinking (analysis))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (ql_engine_info_get_id (ql_analysis_get_engine_info (analysis)), ==, "mock");
  ql_assert_point (ql_analysis_get_line (analysis, 1)->moves[0], "b1");
}

static void
await_lines (QlAnalysis *analysis, int n_lines)
{
  while (ql_analysis_get_n_lines (analysis) != n_lines)
    {
      g_assert_true (ql_analysis_is_thinking (analysis));
      g_main_context_iteration (NULL, TRUE);
    }
}

static QlPoint
get_move (QlAnalysis *analysis, int line)
{
  return ql_analysis_get_line (analysis, line)->moves[0];
}

static void
test_mirror_images (void)
{
  static const char *const games[] = { "h8 h9 h7 h6", "h8" };
  g_autoptr (QlAnalysis) analysis = new_analysis ("pvs");

  g_object_set (analysis, "lines", QL_ANALYSIS_MAX_LINES, NULL);
  for (guint game = 0; game < G_N_ELEMENTS (games); game++)
    {
      g_autoptr (QlPosition) position = ql_test_position (QL_RULE_RENJU, 15, games[game]);

      ql_analysis_set_position (analysis, position);
      await_lines (analysis, QL_ANALYSIS_MAX_LINES);
      for (int i = 0; i < QL_ANALYSIS_MAX_LINES; i++)
        for (int k = 0; k < i; k++)
          g_assert_cmpint (ql_symmetry_apply (get_move (analysis, i), 15, QL_FLIP_COLUMNS), !=,
                           get_move (analysis, k));
    }
  g_object_set (analysis, "lines", 1, NULL);
  await_lines (analysis, 1);
}

static QlTools *
new_tools (const char *engine, QlRule rule, const char *moves)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (TRUE);
  g_autoptr (QlRoster) roster = ql_roster_new (registry, NULL);
  g_autoptr (QlAnalysis) analysis = new_analysis (engine);
  g_autoptr (QlPosition) position = ql_test_position (rule, 15, moves);

  ql_analysis_set_position (analysis, position);
  return ql_tools_new (analysis, roster);
}

static void
assert_tool_says (QlTools *tools, QlTool tool, const char *expected)
{
  g_autofree char *text = NULL;

  ql_tools_open (tools, tool);
  while (ql_tools_is_working (tools) && ql_tools_get_defences (tools) == NULL)
    g_main_context_iteration (NULL, TRUE);
  text = ql_tool_text_describe (tools);
  ql_assert_contains (text, expected);
}

static void
count (int *n)
{
  ++*n;
}

static void
test_filters (void)
{
  g_autoptr (QlTools) tools = new_tools ("pvs", QL_RULE_RENJU, "h8 h9 h7 h6");
  g_autoptr (QlMarks) marks = ql_marks_new ();
  QlAnalysis *analysis = ql_tools_get_analysis (tools);
  int n_searched = 0;

  g_signal_connect_swapped (analysis, "searched", G_CALLBACK (count), &n_searched);
  g_object_set (analysis, "lines", QL_ANALYSIS_MAX_LINES, NULL);
  ql_tools_open (tools, QL_TOOL_LEAVE_OUT);
  ql_tools_pick (tools, ql_test_point ("g8"));
  await_lines (analysis, QL_ANALYSIS_MAX_LINES);
  ql_tool_text_mark (marks, tools, -1);
  g_assert_nonnull (ql_marks_find (marks, QL_MARK_SHADE, ql_test_point ("i8")));
  g_assert_null (ql_marks_find (marks, QL_MARK_CANDIDATE, ql_test_point ("g8")));
  g_assert_null (ql_marks_find (marks, QL_MARK_CANDIDATE, ql_test_point ("i8")));
  ql_tools_pick (tools, ql_test_point ("i8"));
  g_assert_false (ql_analysis_is_restricted (analysis));

  /* The engine would not think of the corner by itself. */
  ql_tools_open (tools, QL_TOOL_ONLY);
  ql_tools_pick (tools, ql_test_point ("a1"));
  ql_tools_pick (tools, ql_test_point ("g8"));
  await_lines (analysis, 2);
  ql_assert_point (get_move (analysis, 0), "g8");
  ql_assert_point (get_move (analysis, 1), "a1");
  g_assert_cmpint (n_searched, ==, 0);

  ql_tools_open (tools, QL_TOOL_NONE);
  await_lines (analysis, QL_ANALYSIS_MAX_LINES);
  g_assert_cmpint (n_searched, >, 0);
}

static void
test_wins (void)
{
  g_autoptr (QlTools) tools = new_tools ("mock", QL_RULE_FREESTYLE, "f8 a1 g8 c1 h9 o15 h10 o13");

  assert_tool_says (tools, QL_TOOL_FOURS, "Black has no such win");
  assert_tool_says (tools, QL_TOOL_THREATS, "Black wins in 3");
  g_assert_true (ql_tools_has_proof (tools));
  g_assert_cmpint (ql_tools_get_line (tools, 0)->n_moves, ==, 5);
  g_assert_null (ql_tools_get_line (tools, 1));

  ql_analysis_set_position (ql_tools_get_analysis (tools), NULL);
  g_assert_cmpint (ql_tools_get_open (tools), ==, QL_TOOL_NONE);
  g_assert_null (ql_tools_get_line (tools, 0));
}

static void
note_loss (QlAnalysis *analysis, const QlScoredLine *line, int *mate)
{
  if (line->moves[0] == ql_test_point ("h1"))
    *mate = line->mate;
}

static void
test_defences (void)
{
  g_autoptr (QlTools) tools = new_tools ("mock", QL_RULE_FREESTYLE, "f8 a1 g8 o1 h8");
  g_autoptr (QlMarks) marks = ql_marks_new ();
  int mate = 0;

  g_signal_connect (ql_tools_get_analysis (tools), "proved", G_CALLBACK (note_loss), &mate);
  ql_tools_open (tools, QL_TOOL_DEFENCES);
  while (mate == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (mate, ==, -4);
  ql_tool_text_mark (marks, tools, -1);
  g_assert_nonnull (ql_marks_find (marks, QL_MARK_DOT, ql_test_point ("h1")));
  g_assert_nonnull (ql_marks_find (marks, QL_MARK_ZONE, ql_test_point ("e8")));
  g_assert_nonnull (ql_marks_find (marks, QL_MARK_ZONE, ql_test_point ("i8")));
}

static void
test_engine_that_cannot (void)
{
  g_autoptr (QlTools) tools = new_tools ("mock", QL_RULE_FREESTYLE, "h8 i9 j7");
  QlAnalysis *analysis = ql_tools_get_analysis (tools);
  g_autofree char *text = NULL;

  ql_tools_open (tools, QL_TOOL_ONLY);
  ql_tools_pick (tools, ql_test_point ("g7"));
  while (ql_analysis_is_thinking (analysis))
    g_main_context_iteration (NULL, TRUE);
  text = ql_tool_text_describe (tools);
  ql_assert_contains (text, "only with moves that are left out");
  assert_tool_says (tools, QL_TOOL_EVEN, "no winning chance");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/analysis/proof-runs-to-the-five", test_proofs);
  g_test_add_func ("/analysis/candidates-are-for-the-current-position", test_candidates);
  g_test_add_func ("/analysis/book-moves-are-marked-and-searched-too", test_book);
  g_test_add_func ("/analysis/the-proof-of-the-game-shows-for-both-sides", test_stored_proof);
  g_test_add_func ("/analysis/any-engine-can-be-chosen", test_other_engine);
  g_test_add_func ("/analysis/mirror-images-are-one-line", test_mirror_images);
  g_test_add_func ("/analysis/moves-are-left-out-or-searched-alone", test_filters);
  g_test_add_func ("/analysis/wins-by-fours-and-by-threats", test_wins);
  g_test_add_func ("/analysis/defences-are-mapped", test_defences);
  g_test_add_func ("/analysis/tools-say-what-an-engine-cannot-do", test_engine_that_cannot);
  return g_test_run ();
}
