/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/base/ql-labels.h"
#include "model/thinking/ql-comparison-text.h"
#include "model/thinking/ql-step-marks.h"
#include "model/thinking/ql-step-text.h"
#include "ql-test-model.h"

#define QUIET "h8 i9 i7 g9"

#define assert_has(text, part)                                                                     \
  do                                                                                               \
    {                                                                                              \
      if (strstr ((text), (part)) == NULL)                                                         \
        g_error ("“%s” lacks “%s”", (text), (part));                                               \
    }                                                                                              \
  while (0)

static QlRoster *
create_roster (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (TRUE);
  g_autoptr (QlStore) store = ql_store_new (NULL);

  return ql_roster_new (registry, store);
}

static const QlResult *
await (QlSearchRun *run)
{
  while (ql_search_run_get_result (run) == NULL && ql_search_run_get_error (run) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_no_error (ql_search_run_get_error (run));
  return ql_search_run_get_result (run);
}

static QlTraceWalk *
walk_of (const char *engine, const char *moves, int depth, int max_nodes)
{
  g_autoptr (QlRoster) roster = create_roster ();
  g_autoptr (QlPlayerSpec) player = ql_player_spec_parse (engine, NULL, NULL);
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, moves);
  g_autoptr (QlSearchRun) run = ql_search_run_new (roster, player, position, depth, max_nodes);

  await (run);
  return ql_trace_walk_new (run);
}

static char *
explain (QlTraceWalk *walk)
{
  return ql_step_text_explain (walk, ql_trace_walk_get_step (walk));
}

/* Minimax has the true score of each move, which a sentence about a cut-off has to agree with. */
static void
test_cut_offs_are_true (gconstpointer moves)
{
  g_autoptr (QlTraceWalk) pruned = walk_of ("alphabeta", moves, 2, QL_TRACE_DEFAULT_NODES);
  g_autoptr (QlTraceWalk) whole = walk_of ("minimax", moves, 2, QL_TRACE_DEFAULT_NODES);
  const QlTraceNode *root = ql_trace_walk_get_root (pruned);
  const char *side = ql_label_color (ql_trace_walk_get_turn (pruned, root));
  int n_checked = 0;

  while (ql_trace_walk_can_move (pruned, QL_WALK_NEXT_SKIP))
    {
      g_autofree char *sentence = NULL;
      g_autofree char *expected = NULL;
      g_autofree char *rival_move = NULL;
      g_autofree char *rival_score = NULL;
      const QlTraceNode *cut, *rival, *visited;

      ql_trace_walk_move (pruned, QL_WALK_NEXT_SKIP);
      cut = ql_trace_walk_get_step (pruned).node;
      if (cut->ply != 1)
        continue;
      ql_trace_walk_match (whole, pruned);
      visited = ql_trace_walk_get_step (whole).node;
      g_assert_cmpint (visited->move, ==, cut->skipped[0]);
      g_assert_cmpint (visited->parent->n_children, ==, cut->n_children + cut->n_skipped);

      ql_trace_walk_select (whole,
                            (QlTraceStep){ ql_trace_walk_get_root (whole), QL_TRACE_STEP_SCORE });
      ql_trace_walk_follow (whole,
                            ql_trace_node_find_best (root, ql_trace_node_get_index (cut))->move);
      rival = ql_trace_walk_get_step (whole).node;
      g_assert_cmpint (-rival->score, >=, -visited->parent->score);
      rival_move = ql_label_point (rival->move);
      rival_score = ql_label_signed (-rival->score);
      expected = g_strdup_printf ("%s already has %s choice, %s with %s, so the other %d move",
                                  side, cut->score > rival->score ? "a better" : "as good a",
                                  rival_move, rival_score, cut->n_skipped);
      sentence = explain (pruned);
      assert_has (sentence, expected);
      n_checked++;
    }
  g_assert_cmpint (n_checked, >, 10);
}

static void
test_replay_hides_what_is_to_come (void)
{
  g_autoptr (QlTraceWalk) walk = walk_of ("alphabeta", QUIET, 2, QL_TRACE_DEFAULT_NODES);
  const QlTraceNode *root = ql_trace_walk_get_root (walk);
  const QlTraceStep top = { root, QL_TRACE_STEP_SCORE };
  g_autofree char *first = ql_label_signed (-root->children[0]->score);
  g_autofree char *alpha = g_strconcat ("α\u00a0", first, "  β\u00a0+∞", NULL);
  g_autofree char *so_far = g_strconcat (first, " so far", NULL);
  g_autofree char *sentence = NULL;
  g_autofree char *window = NULL;
  g_autofree char *score = NULL;
  g_autofree char *later = NULL;

  ql_trace_walk_move (walk, QL_WALK_FORWARD);
  ql_trace_walk_move (walk, QL_WALK_OVER);
  g_assert_true (ql_trace_walk_get_step (walk).node == root->children[0]);
  sentence = explain (walk);
  assert_has (sentence, "Black has a new best move here, and α rises");
  window = ql_step_text_get_detail (walk, top);
  g_assert_cmpstr (window, ==, alpha);
  score = ql_step_text_get_score (walk, top);
  g_assert_cmpstr (score, ==, so_far);
  later = ql_step_text_get_score (walk, (QlTraceStep){ root->children[1], QL_TRACE_STEP_SCORE });
  g_assert_cmpstr (later, ==, "");

  g_assert_false (ql_trace_walk_follow (walk, ql_test_point ("a1")));
  ql_trace_walk_select (walk, top);
  g_assert_true (ql_trace_walk_knows (walk, top));
  g_assert_false (ql_trace_walk_can_move (walk, QL_WALK_FORWARD));
}

static void
test_patterns_make_up_the_score (void)
{
  g_autoptr (QlTraceWalk) walk = walk_of ("minimax", QUIET, 2, QL_TRACE_DEFAULT_NODES);
  const QlTraceNode *root = ql_trace_walk_get_root (walk);
  g_autoptr (QlMarks) marks = ql_marks_new ();
  g_autofree char *text =
      ql_step_marks_add (marks, walk, (QlTraceStep){ root, QL_TRACE_STEP_SCORE });
  g_autofree char *score = ql_label_signed (root->score);
  const QlPoint best = ql_result_get_move (ql_search_run_get_result (ql_trace_walk_get_run (walk)));

  g_assert_nonnull (text);
  assert_has (text, score);
  assert_has (text, "\nBlack: ");
  g_assert_nonnull (ql_marks_find (marks, QL_MARK_GHOST, best));
  g_assert_nonnull (ql_marks_find (marks, QL_MARK_LINE, best));
}

/* All the sentences and rows of a replay. */
static char *
tell_all (const char *engine, const char *moves, int depth, int max_nodes)
{
  g_autoptr (QlTraceWalk) walk = walk_of (engine, moves, depth, max_nodes);
  g_autofree char *summary = ql_step_text_summarise (walk);
  GString *story = g_string_new (summary);

  while (ql_trace_walk_can_move (walk, QL_WALK_FORWARD))
    {
      g_autofree char *sentence = NULL;
      g_autofree char *detail = NULL;

      ql_trace_walk_move (walk, QL_WALK_FORWARD);
      sentence = explain (walk);
      g_assert_true (g_str_has_suffix (sentence, "."));
      detail = ql_step_text_get_detail (
          walk, (QlTraceStep){ ql_trace_walk_get_step (walk).node, QL_TRACE_STEP_SCORE });
      g_string_append_printf (story, "\n%s [%s]", sentence, detail);
    }
  return g_string_free (story, FALSE);
}

static void
test_techniques_are_told (void)
{
  g_autofree char *minimax = tell_all ("minimax", QUIET, 3, 200);
  g_autofree char *win = tell_all ("minimax", "h8 a1 i8 a3 j8 a5 k8 g8", 1, 200);
  g_autofree char *alphabeta = tell_all ("alphabeta", QUIET, 4, QL_TRACE_DEFAULT_NODES);
  g_autofree char *pvs = tell_all ("pvs", QUIET, 6, QL_TRACE_DEFAULT_NODES);
  g_autofree char *mcts = tell_all ("mcts", QUIET, 2, QL_TRACE_DEFAULT_NODES);
  g_autoptr (QlTraceWalk) none = walk_of ("mock", QUIET, 2, 200);

  assert_has (minimax, "cut from this tree");
  assert_has (minimax, "no room for the moves below it");
  g_assert_null (strstr (minimax, "α"));
  assert_has (win, "is L8, and its score backs up: #1.");
  assert_has (alphabeta, "hash hit");
  assert_has (alphabeta, "forced exchange");
  assert_has (alphabeta, " as move 1 with ");
  assert_has (pvs, "A null window");
  assert_has (pvs, "less deeply");
  assert_has (pvs, "again, with a fuller search");
  assert_has (pvs, "far outside the window");
  g_assert_null (strstr (pvs, "cut from this tree"));
  assert_has (mcts, "Its prior");
  assert_has (mcts, "No playout has tried");
  g_assert_null (none);
}

static int
find_engine (QlComparison *comparison, const char *id)
{
  for (int i = 0; i < ql_comparison_get_n_engines (comparison); i++)
    if (g_str_equal (ql_engine_info_get_id (ql_comparison_get_info (comparison, i)), id))
      return i;
  g_assert_not_reached ();
}

static void
test_pruning_saves_nodes (void)
{
  g_autoptr (QlRoster) roster = create_roster ();
  g_autoptr (QlComparison) comparison = ql_comparison_new (roster);
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, QUIET);
  g_autoptr (QlPosition) over =
      ql_test_position (QL_RULE_FREESTYLE, 15, "h8 a1 i8 a3 j8 a5 k8 a7 l8");
  g_autofree char *saving = NULL;
  QlSearchRun *with, *without;
  const QlResult *minimax;
  int alphabeta;

  ql_comparison_set_depth (comparison, 2);
  ql_comparison_set_position (comparison, position);
  alphabeta = find_engine (comparison, "alphabeta");
  minimax = await (ql_comparison_get_run (comparison, find_engine (comparison, "minimax")));
  g_assert_cmpstr (ql_comparison_get_switch (comparison, 0)->name, ==, "pruning");
  g_assert_cmpint (ql_comparison_get_saving (comparison, 0, &with, &without), ==, alphabeta);
  g_assert_cmpint (ql_result_get_score (await (with), 0), ==, ql_result_get_score (minimax, 0));
  g_assert_cmpint (ql_result_get_nodes (await (without)), >,
                   2 * ql_result_get_nodes (await (with)));
  g_assert_cmpint (ql_search_run_get_nodes_at (with, 1), >, 0);
  g_assert_cmpint (ql_search_run_get_nodes_at (with, 2), ==, ql_result_get_nodes (await (with)));
  saving = ql_comparison_text_describe_saving (comparison, 0);
  assert_has (saving, "at depth 2: saves ");

  ql_comparison_set_on (comparison, 0, FALSE);
  g_assert_true (ql_comparison_get_run (comparison, alphabeta) == without);
  ql_comparison_set_chosen (comparison, alphabeta, FALSE);
  ql_comparison_set_position (comparison, position);
  g_assert_null (ql_comparison_get_run (comparison, alphabeta));
  ql_comparison_set_position (comparison, over);
  g_assert_null (ql_comparison_get_run (comparison, 0));
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_data_func ("/thinking/cut-offs-are-true/black", QUIET, test_cut_offs_are_true);
  g_test_add_data_func ("/thinking/cut-offs-are-true/white", "h8 i9 j7", test_cut_offs_are_true);
  g_test_add_func ("/thinking/replay-hides-what-is-to-come", test_replay_hides_what_is_to_come);
  g_test_add_func ("/thinking/patterns-make-up-the-score", test_patterns_make_up_the_score);
  g_test_add_func ("/thinking/techniques-are-told", test_techniques_are_told);
  g_test_add_func ("/thinking/pruning-saves-nodes", test_pruning_saves_nodes);
  return g_test_run ();
}
