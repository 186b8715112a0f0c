/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The threaded search. CI also runs this under ThreadSanitizer. */

#include "config.h"

#include "ql-test.h"

#define NODES 30000

static void
test_shared_budget (gconstpointer id)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlEngine) engine = ql_test_engine (registry, id);
  g_autoptr (GPtrArray) rows = ql_test_read_table ("quiet.txt");
  g_autoptr (QlLimits) limits = ql_limits_new ();

  ql_limits_set_threads (limits, 3);
  ql_limits_set_nodes (limits, NODES);
  ql_limits_set_hash_bytes (limits, 1 << 16);
  for (guint i = 0; i < rows->len; i++)
    {
      g_autoptr (QlPosition) position =
          ql_test_position (QL_RULE_FREESTYLE, 15, *(char **) rows->pdata[i]);
      g_autoptr (QlResult) result =
          ql_engine_search (engine, position, limits, NULL, NULL, NULL, NULL);

      g_assert_cmpint (ql_result_get_nodes (result), >=, NODES);
      g_assert_cmpint (ql_result_get_nodes (result), <, NODES + NODES / 10);
      g_assert_cmpint (ql_result_get_mate (result, 0), ==, 0);
    }
}

static void
cancel_at_depth_6 (QlResult *result, gpointer cancellable)
{
  if (ql_result_get_depth (result) == 6)
    g_cancellable_cancel (cancellable);
}

static void
test_cancellation (gconstpointer id)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlEngine) engine = ql_test_engine (registry, id);
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_RENJU, 15, "h8 i9 i7 g9 h9 h7");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlResult) result = NULL;

  g_object_set (engine, "book", FALSE, NULL);
  ql_limits_set_threads (limits, 4);
  ql_limits_set_depth (limits, 99);
  result = ql_engine_search (engine, position, limits, cancel_at_depth_6, cancellable, cancellable,
                             NULL);
  g_assert_cmpint (ql_result_get_depth (result), >=, 6);
  g_assert_cmpint (ql_result_get_depth (result), <, 99);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_data_func ("/threads/pvs/share-one-budget", "pvs", test_shared_budget);
  g_test_add_data_func ("/threads/pvs/all-stop-when-cancelled", "pvs", test_cancellation);
  g_test_add_data_func ("/threads/mcts/share-one-budget", "mcts", test_shared_budget);
  g_test_add_data_func ("/threads/mcts/all-stop-when-cancelled", "mcts", test_cancellation);
  return g_test_run ();
}
