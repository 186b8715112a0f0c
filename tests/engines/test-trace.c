/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What holds for the tree of every engine that gives one. */

#include "config.h"

#include "model/analysis/ql-analyzer.h"
#include "model/roster/ql-guarded-engine.h"
#include "ql-engine-fixture.h"

#define QUIET "h8 h9 j10 i9 g9 i7"

typedef struct
{
  gint64 n_nodes;
  gint64 n_skipped;
  QlTraceFlags flags;
} Seen;

static QlLimits *
create_limits (const char *id)
{
  QlLimits *limits = ql_limits_new ();

  ql_limits_set_depth (limits, g_str_equal (id, "minimax")     ? 2
                               : g_str_equal (id, "alphabeta") ? 3
                                                               : 6);
  ql_limits_set_book (limits, FALSE);
  return limits;
}

static QlTrace *
trace_search (QlEngine *engine,
              QlPosition *position,
              const QlLimits *limits,
              int max_nodes,
              QlResult **result)
{
  g_autoptr (GError) error = NULL;
  QlTrace *trace = ql_trace_new (max_nodes);

  ql_engine_reset (engine);
  *result = ql_tracer_trace (QL_TRACER (engine), position, limits, trace, NULL, NULL, NULL, &error);
  g_assert_no_error (error);
  g_assert_nonnull (ql_trace_get_root (trace));
  return trace;
}

static void
check_skipped (const QlTraceNode *node, QlPosition *position)
{
  if (node->n_skipped > 0)
    g_assert_true (node->flags & (QL_TRACE_LOWER_BOUND | QL_TRACE_PRUNED) || node->mate > 0);
  for (int i = 0; i < node->n_skipped; i++)
    {
      g_assert_cmpint (ql_position_get_color (position, node->skipped[i]), ==, QL_COLOR_NONE);
      g_assert_cmpint (ql_position_get_foul_at (position, node->skipped[i]), ==, QL_FOUL_NONE);
      for (int j = 0; j < node->n_children; j++)
        g_assert_cmpint (node->children[j]->move, !=, node->skipped[i]);
      for (int j = 0; j < i; j++)
        g_assert_cmpint (node->skipped[j], !=, node->skipped[i]);
    }
}

static void
check_node (const QlTraceNode *node, QlPosition *position, Seen *seen)
{
  gint64 nodes = 1;
  gint64 visits = 0;
  int best = -QL_TRACE_INFINITY;

  seen->n_nodes++;
  seen->n_skipped += node->n_skipped;
  seen->flags |= node->flags;
  g_assert_cmpint (node->alpha, <, node->beta);
  check_skipped (node, position);

  for (int i = 0; i < node->n_children; i++)
    {
      const QlTraceNode *child = node->children[i];
      g_autoptr (QlPosition) next = ql_position_play (position, child->move, NULL);

      g_assert_nonnull (next);
      g_assert_true (child->parent == node);
      g_assert_cmpint (child->ply, ==, node->ply + 1);
      /* Nothing is searched after a cut-off. */
      g_assert_cmpint (best, <, node->beta);
      if (i + 1 == node->n_children || !(node->children[i + 1]->flags & QL_TRACE_RE_SEARCH))
        best = MAX (best, -child->score);
      nodes += child->nodes;
      visits += child->visits;
      check_node (child, next, seen);
    }

  g_assert_cmpint (node->nodes, ==, nodes);
  if (node->visits > 0)
    g_assert_cmpint (node->visits, >=, visits);
  /* A move that is known to lose needs no search, and may be the one that loses last. */
  else if (node->flags & QL_TRACE_EVALUATED || node->mate < 0)
    g_assert_cmpint (node->score, >=, best);
  else if (node->n_children > 0)
    g_assert_cmpint (node->score, ==, best);
}

static void
test_tree (Fixture *f, gconstpointer id)
{
  static const char *const games[] = { QUIET, "h8 h9 i8 g8 i9 j10 i10 i7",
                                       "h8 a1 i8 c1 j8 e1 k8 g8" };
  g_autoptr (QlLimits) limits = create_limits (id);
  Seen seen = { 0 };

  for (gsize i = 0; i < 3 * G_N_ELEMENTS (games); i++)
    {
      const QlRule rule = (QlRule[]){ QL_RULE_FREESTYLE, QL_RULE_RENJU, QL_RULE_CARO }[i % 3];
      g_autoptr (QlPosition) position = ql_test_position (rule, 15, games[i / 3]);
      g_autoptr (QlResult) plain =
          ql_engine_search (f->engine, position, limits, NULL, NULL, NULL, NULL);
      g_autoptr (QlResult) result = NULL;
      g_autoptr (QlTrace) trace = trace_search (f->engine, position, limits, G_MAXINT, &result);
      const QlTraceNode *root = ql_trace_get_root (trace);

      /* Watching a search does not change it. */
      g_assert_cmpint (ql_result_get_move (result), ==, ql_result_get_move (plain));
      g_assert_cmpint (ql_result_get_nodes (result), ==, ql_result_get_nodes (plain));
      g_assert_cmpint (root->score, ==, ql_result_get_score (plain, 0));
      g_assert_cmpint (root->mate, ==, ql_result_get_mate (plain, 0));
      g_assert_cmpint (root->move, ==, QL_POINT_NONE);
      g_assert_false (ql_trace_is_truncated (trace));
      check_node (root, position, &seen);
    }

  g_assert_true (seen.flags & QL_TRACE_EVALUATED);
  g_assert_cmpint (seen.n_skipped > 0, ==, !g_str_equal (id, "minimax"));
  if (g_str_equal (id, "pvs"))
    g_assert_cmphex (seen.flags, ==, QL_TRACE_TRUNCATED - 1);
}

/* Returns the nodes of @cut, which has to be @whole down to @last_ply. */
static int
compare_tops (const QlTraceNode *cut, const QlTraceNode *whole, int last_ply)
{
  int n_nodes = 1;

  g_assert_cmpint (cut->move, ==, whole->move);
  g_assert_cmpint (cut->score, ==, whole->score);
  g_assert_cmpint (cut->nodes, ==, whole->nodes);
  g_assert_cmpint (cut->n_skipped, ==, whole->n_skipped);
  g_assert_cmpint (cut->n_children, ==, cut->ply < last_ply ? whole->n_children : 0);
  g_assert_cmphex (cut->flags, ==,
                   whole->flags | (cut->n_children < whole->n_children ? QL_TRACE_TRUNCATED : 0));
  for (int i = 0; i < cut->n_children; i++)
    n_nodes += compare_tops (cut->children[i], whole->children[i], last_ply);
  return n_nodes;
}

static int
count_down_to (const QlTraceNode *node, int last_ply)
{
  int n_nodes = 1;

  for (int i = 0; i < node->n_children && node->ply < last_ply; i++)
    n_nodes += count_down_to (node->children[i], last_ply);
  return n_nodes;
}

static void
test_truncation (Fixture *f, gconstpointer id)
{
  g_autoptr (QlLimits) limits = create_limits (id);
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, QUIET);
  g_autoptr (QlResult) result = NULL;
  g_autoptr (QlTrace) whole = trace_search (f->engine, position, limits, G_MAXINT, &result);
  const QlTraceNode *root = ql_trace_get_root (whole);
  const int sizes[] = {
    1, root->n_children, root->n_children + 1, root->nodes / 2, root->nodes - 1, root->nodes
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (QlResult) same = NULL;
      g_autoptr (QlTrace) cut = trace_search (f->engine, position, limits, sizes[i], &same);
      int last_ply = 0;

      while (last_ply < 99 && count_down_to (root, last_ply + 1) <= sizes[i])
        last_ply++;
      g_assert_cmpint (compare_tops (ql_trace_get_root (cut), root, last_ply), <=, sizes[i]);
      g_assert_cmpint (ql_trace_is_truncated (cut), ==, sizes[i] < root->nodes);
    }
}

static void
test_stopped_search (Fixture *f, gconstpointer id)
{
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, QUIET);
  g_autoptr (QlResult) result = NULL;
  g_autoptr (QlTrace) trace = NULL;

  ql_limits_set_nodes (limits, 3000);
  ql_limits_set_book (limits, FALSE);
  trace = trace_search (f->engine, position, limits, G_MAXINT, &result);
  g_assert_cmpint (ql_trace_get_root (trace)->depth, ==, ql_result_get_depth (result));
  check_node (ql_trace_get_root (trace), position, &(Seen){ 0 });
}

static void
test_guarded (Fixture *f, gconstpointer id)
{
  g_autoptr (QlEngine) guarded = ql_guarded_engine_new (f->engine, id);
  g_autoptr (QlLimits) limits = create_limits (id);
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, QUIET);
  g_autoptr (QlResult) result = NULL;
  g_autoptr (QlTrace) trace = trace_search (guarded, position, limits, 1000, &result);

  g_assert_cmpint (ql_trace_get_root (trace)->score, ==, ql_result_get_score (result, 0));
  g_assert_cmpstr (ql_engine_info_get_algorithm (ql_registry_lookup (f->registry, id, NULL)), !=,
                   "");
}

typedef struct
{
  int depth;
  GAsyncResult *answer;
} Watch;

static void
count_depth (QlResult *result, gpointer watch)
{
  g_assert_cmpint (ql_result_get_depth (result), ==, ++((Watch *) watch)->depth);
}

static void
keep_answer (GObject *analyzer, GAsyncResult *answer, gpointer watch)
{
  ((Watch *) watch)->answer = g_object_ref (answer);
}

static void
test_analyzer (Fixture *f, gconstpointer id)
{
  g_autoptr (QlRoster) roster = ql_roster_new (f->registry, NULL);
  g_autoptr (QlPlayerSpec) player = ql_player_spec_new_engine (id, 0);
  g_autoptr (QlAnalyzer) analyzer = ql_analyzer_new (roster, player, QL_RULE_FREESTYLE, 15, NULL);
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, QUIET);
  g_autoptr (QlLimits) limits = create_limits (id);
  g_autoptr (QlResult) result = NULL;
  g_autoptr (QlTrace) trace = NULL;
  Watch watch = { 0 };

  ql_analyzer_trace_async (analyzer, position, limits, 1000, count_depth, NULL, keep_answer,
                           &watch);
  while (watch.answer == NULL)
    g_main_context_iteration (NULL, TRUE);
  result = ql_analyzer_trace_finish (analyzer, watch.answer, &trace, NULL);
  g_object_unref (watch.answer);

  g_assert_nonnull (result);
  g_assert_cmpint (ql_trace_get_root (trace) != NULL, ==, QL_IS_TRACER (f->engine));
  if (!QL_IS_TRACER (f->engine))
    return;
  /* An engine need not report the last depth, since the result is that. */
  g_assert_cmpint (watch.depth, >=, ql_limits_get_depth (limits) - 1);
  g_assert_cmpint (ql_result_get_depth (result), ==, ql_limits_get_depth (limits));
}

int
main (int argc, char **argv)
{
  static const char *const tracers[] = { "minimax", "alphabeta", "pvs", "mcts" };

  ql_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (tracers); i++)
    {
      add_engine_test (tracers[i], "tree-is-the-search", test_tree);
      add_engine_test (tracers[i], "cut-tree-keeps-its-top", test_truncation);
      add_engine_test (tracers[i], "stopped-search-gives-its-last-iteration", test_stopped_search);
      add_engine_test (tracers[i], "traces-under-guard", test_guarded);
      add_engine_test (tracers[i], "analyzer-reports-each-depth", test_analyzer);
    }
  add_engine_test ("beginner", "analyzer-gives-no-tree", test_analyzer);
  return g_test_run ();
}
