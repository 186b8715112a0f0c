/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-engine-fixture.h"

#define MIDDLEGAME "h8 i9 i7 g9 h9 h7 j8 k9"

static QlResult *
search (Fixture *f, QlPosition *position, QlLimits *limits)
{
  QlResult *result = ql_engine_search (f->engine, position, limits, NULL, NULL, NULL, NULL);

  g_assert_nonnull (result);
  return result;
}

static void
test_tree_is_reused (Fixture *f, gconstpointer data)
{
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, MIDDLEGAME);
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlResult) first = NULL;
  g_autoptr (QlResult) reused = NULL;
  g_autoptr (QlResult) fresh = NULL;
  const QlPoint *line;
  int length;

  /* With a time as well, a search need not repeat, and may build on the last one. */
  ql_limits_set_move_time_ms (limits, 600000);
  ql_limits_set_nodes (limits, 30000);
  first = search (f, position, limits);
  line = ql_result_get_moves (first, 0, &length);
  g_assert_cmpint (length, >, 4);
  ql_test_play (&position, line[0]);
  ql_test_play (&position, line[1]);

  ql_limits_set_nodes (limits, 1);
  reused = search (f, position, limits);
  ql_result_get_moves (reused, 0, &length);
  g_assert_cmpint (length, >, 2);

  ql_engine_reset (f->engine);
  fresh = search (f, position, limits);
  ql_result_get_moves (fresh, 0, &length);
  g_assert_cmpint (length, <=, 2);
}

static void
test_goes_on_when_full (Fixture *f, gconstpointer data)
{
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, MIDDLEGAME);
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlResult) result = NULL;

  /* Room for 2,700 nodes. */
  ql_limits_set_hash_bytes (limits, 1);
  ql_limits_set_nodes (limits, 150000);
  result = search (f, position, limits);
  g_assert_cmpint (ql_result_get_nodes (result), >=, 150000);
}

static void
test_proofs_are_backed_up (Fixture *f, gconstpointer data)
{
  g_autoptr (QlPosition) position =
      ql_test_position (QL_RULE_FREESTYLE, 15, "h8 a1 i8 a15 j9 o1 j10 o15");
  g_autoptr (QlResult) win = ql_test_search (f->engine, position, 0, 0, 100000, 0);
  g_autoptr (QlResult) loss = NULL;

  g_assert_cmpint (ql_result_get_mate (win, 0), >=, 5);
  g_assert_cmpint (ql_result_get_mate (win, 0) % 2, ==, 1);
  g_assert_cmpint (ql_result_get_nodes (win), <, 100000);
  ql_test_play (&position, ql_test_point ("j8"));
  loss = ql_test_search (f->engine, position, 0, 0, 100000, 0);
  g_assert_cmpint (ql_result_get_mate (loss, 0), ==, -4);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  add_engine_test ("mcts", "the-tree-is-reused", test_tree_is_reused);
  add_engine_test ("mcts", "goes-on-when-the-pool-is-full", test_goes_on_when_full);
  add_engine_test ("mcts", "wins-and-losses-are-backed-up", test_proofs_are_backed_up);
  return g_test_run ();
}
