/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/analysis/ql-analyzer.h"
#include "ql-test-model.h"

typedef struct
{
  QlRoster *roster;
  QlPosition *empty;
  QlLimits *limits;
  GCancellable *cancellable;
  GAsyncResult *result;
  int n_reports;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (TRUE);

  *fixture =
      (Fixture){ ql_roster_new (registry, NULL), ql_test_position (QL_RULE_FREESTYLE, 15, ""),
                 ql_limits_new (), g_cancellable_new () };
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_unref (fixture->roster);
  ql_position_unref (fixture->empty);
  ql_limits_free (fixture->limits);
  g_object_unref (fixture->cancellable);
  g_clear_object (&fixture->result);
}

static QlAnalyzer *
new_analyzer (const Fixture *fixture, const char *text)
{
  g_autoptr (QlPlayerSpec) player = ql_player_spec_parse (text, NULL, NULL);

  return ql_analyzer_new (fixture->roster, player, QL_RULE_FREESTYLE, 15, NULL);
}

static void
on_progress (QlResult *result, gpointer data)
{
  ((Fixture *) data)->n_reports++;
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_set_object (&((Fixture *) data)->result, result);
}

static GAsyncResult *
wait_for_result (Fixture *fixture)
{
  g_assert_null (fixture->result);
  while (fixture->result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return fixture->result;
}

static void
start_search (Fixture *fixture, QlAnalyzer *analyzer)
{
  ql_analyzer_search_async (analyzer, fixture->empty, fixture->limits, on_progress,
                            fixture->cancellable, on_finished, fixture);
}

static void
test_stop (Fixture *fixture, gconstpointer data)
{
  g_autoptr (QlAnalyzer) analyzer = new_analyzer (fixture, "mock,delay-ms=600000");
  g_autoptr (QlResult) result = NULL;

  start_search (fixture, analyzer);
  while (fixture->n_reports == 0)
    g_main_context_iteration (NULL, TRUE);
  ql_analyzer_stop (analyzer);
  result = ql_analyzer_search_finish (analyzer, wait_for_result (fixture), NULL);
  ql_assert_point (ql_result_get_move (result), "a1");
}

static void
test_failure (Fixture *fixture, gconstpointer data)
{
  g_autoptr (QlAnalyzer) analyzer = new_analyzer (fixture, "mock,failure=broken");
  const QlOpeningState opening = ql_opening_state_begin (QL_OPENING_SWAP2);
  g_autoptr (GError) error = NULL;

  ql_analyzer_choose_async (analyzer, &opening, fixture->empty, fixture->limits, NULL, NULL,
                            on_finished, fixture);
  g_assert_null (ql_analyzer_choose_finish (analyzer, wait_for_result (fixture), &error));
  g_assert_cmpstr (error->message, ==, "broken");
}

static void
test_cancel_after_answer (Fixture *fixture, gconstpointer data)
{
  g_autoptr (QlAnalyzer) analyzer = new_analyzer (fixture, "mock");
  g_autoptr (GError) error = NULL;

  start_search (fixture, analyzer);
  wait_for_result (fixture);
  g_cancellable_cancel (fixture->cancellable);
  g_assert_null (ql_analyzer_search_finish (analyzer, fixture->result, &error));
  g_assert_true (ql_error_is_cancelled (error));
}

static void
wait_for_release (QlAnalyzerJob *job, gpointer queue)
{
  g_async_queue_pop (queue);
  g_assert_true (g_cancellable_is_cancelled (job->cancellable));
}

static void
test_cancel_while_stuck (Fixture *fixture, gconstpointer data)
{
  g_autoptr (QlAnalyzer) analyzer = new_analyzer (fixture, "mock");
  g_autoptr (GAsyncQueue) queue = g_async_queue_new ();
  g_autoptr (GError) error = NULL;

  ql_analyzer_run_async (analyzer, fixture->empty, wait_for_release, g_async_queue_ref (queue),
                         (GDestroyNotify) g_async_queue_unref, fixture->cancellable, on_finished,
                         fixture);
  g_cancellable_cancel (fixture->cancellable);
  g_assert_null (ql_analyzer_run_finish (analyzer, wait_for_result (fixture), &error));
  g_assert_true (ql_error_is_cancelled (error));
  g_async_queue_push (queue, fixture);
}

static void
test_cancel_beforehand (Fixture *fixture, gconstpointer data)
{
  g_autoptr (QlAnalyzer) analyzer = new_analyzer (fixture, "mock,delay-ms=600000");
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (fixture->cancellable);
  start_search (fixture, analyzer);
  g_assert_null (ql_analyzer_search_finish (analyzer, wait_for_result (fixture), &error));
  g_assert_true (ql_error_is_cancelled (error));
  g_assert_cmpint (fixture->n_reports, ==, 0);
}

static void
test_balance (Fixture *fixture, gconstpointer data)
{
  g_autoptr (QlAnalyzer) analyzer = new_analyzer (fixture, "mock");
  g_autoptr (QlPosition) opening = NULL;

  ql_analyzer_balance_async (analyzer, fixture->empty, fixture->limits, NULL, on_finished, fixture);
  opening = ql_analyzer_balance_finish (analyzer, wait_for_result (fixture), NULL);
  g_assert_cmpint (ql_position_get_n_stones (opening), >=, 3);
}

static void
test_borrowed_solver (Fixture *fixture, gconstpointer data)
{
  g_autoptr (QlAnalyzer) analyzer =
      ql_analyzer_new_solver (fixture->roster, "beginner", fixture->empty);

  g_assert_true (ql_analyzer_has_solver (analyzer));
}

static void
add_test (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  add_test ("/analyzer/stopping-gives-the-best-so-far", test_stop);
  add_test ("/analyzer/failure-names-its-cause", test_failure);
  add_test ("/analyzer/cancelling-drops-an-answer-that-has-arrived", test_cancel_after_answer);
  add_test ("/analyzer/cancelling-does-not-wait-for-the-thread", test_cancel_while_stuck);
  add_test ("/analyzer/cancelling-beforehand-reports-nothing", test_cancel_beforehand);
  add_test ("/analyzer/draws-a-balanced-opening", test_balance);
  add_test ("/analyzer/borrows-a-solver", test_borrowed_solver);
  return g_test_run ();
}
