/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What libquinline guarantees to a host, whatever the engine does. */

#include "config.h"

#include "ql-test.h"

typedef struct
{
  QlRegistry *registry;
  QlEngine *engine;
  QlPosition *position;
  QlLimits *limits;
  GCancellable *cancellable;
  GThread *thread;
  int n_reports;
  QlResult *result;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->registry = ql_test_registry (TRUE);
  f->engine = ql_test_engine (f->registry, "mock");
  f->position = ql_test_position (QL_RULE_FREESTYLE, 15, "h8");
  f->limits = ql_limits_new ();
  f->cancellable = g_cancellable_new ();
  f->thread = g_thread_self ();
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_clear_pointer (&f->result, ql_result_unref);
  g_object_unref (f->cancellable);
  ql_limits_free (f->limits);
  ql_position_unref (f->position);
  g_object_unref (f->engine);
  g_object_unref (f->registry);
}

static void
assert_search_fails (Fixture *f, QlError code, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (ql_engine_search (f->engine, f->position, f->limits, NULL, NULL, NULL, &error));
  g_assert_error (error, QL_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, message));
}

static void
test_illegal_moves (Fixture *f, gconstpointer data)
{
  g_object_set (f->engine, "move", "h8", NULL);
  assert_search_fails (f, QL_ERROR_ILLEGAL_MOVE, "h8 is already occupied");
  g_object_set (f->engine, "move", "p12", NULL);
  assert_search_fails (f, QL_ERROR_ILLEGAL_MOVE, "p12 is off the 15 × 15 board");
  g_object_set (f->engine, "move", "pass", NULL);
  assert_search_fails (f, QL_ERROR_ILLEGAL_MOVE, "Only Renju allows a pass");
}

static void
test_failure (Fixture *f, gconstpointer data)
{
  g_object_set (f->engine, "failure", "unsupported rule", NULL);
  assert_search_fails (f, QL_ERROR_FAILED, "unsupported rule");
}

static void
test_finished_game (Fixture *f, gconstpointer data)
{
  ql_position_unref (f->position);
  f->position = ql_test_position (QL_RULE_FREESTYLE, 15, "h8 a1 i8 c1 j8 e1 k8 g1 l8");
  assert_search_fails (f, QL_ERROR_GAME_OVER, "The game is over");
}

/* Row 1 is XXX.XX, where Black's stone would make six, and every other point is taken. */
static void
test_forced_pass (Fixture *f, gconstpointer data)
{
  g_autoptr (QlPosition) position = ql_position_new (QL_RULE_RENJU, 15, NULL);
  g_autoptr (QlResult) result = NULL;

  for (int i = 0; i < 15 * 15; i++)
    if (i != 3)
      {
        g_autoptr (QlPosition) before = position;
        const gboolean is_black = i < 9 ? i < 6 : (i % 15 / 2 + i / 15) % 2 == 0;

        position = ql_position_with_stone (before, ql_point (i % 15, i / 15),
                                           is_black ? QL_COLOR_BLACK : QL_COLOR_WHITE);
      }
  g_assert_cmpint (ql_position_get_foul_at (position, ql_point (3, 0)), ==, QL_FOUL_OVERLINE);
  result = ql_test_search (f->engine, position, 0, 1, 0, 0);
  ql_assert_point (ql_result_get_move (result), "pass");
}

static void
cancel_on_progress (QlResult *result, gpointer data)
{
  Fixture *f = data;

  g_assert_true (g_thread_self () == f->thread);
  ql_assert_point (ql_result_get_move (result), "a1");
  f->n_reports++;
  g_cancellable_cancel (f->cancellable);
}

static void
keep_result (GObject *engine, GAsyncResult *result, gpointer data)
{
  Fixture *f = data;

  g_assert_true (g_thread_self () == f->thread);
  f->result = ql_engine_search_finish (QL_ENGINE (engine), result, NULL);
  g_assert_nonnull (f->result);
}

static void
search_async (Fixture *f, gboolean cancel_at_once)
{
  g_autoptr (GMainContext) context = g_main_context_new ();

  g_object_set (f->engine, "delay-ms", 600000, NULL);
  g_main_context_push_thread_default (context);
  ql_engine_search_async (f->engine, f->position, f->limits, cancel_on_progress, f, f->cancellable,
                          keep_result, f);
  if (cancel_at_once)
    g_cancellable_cancel (f->cancellable);
  while (f->result == NULL)
    g_main_context_iteration (context, TRUE);
  g_main_context_pop_thread_default (context);
  ql_assert_point (ql_result_get_move (f->result), "a1");
}

static void
test_async (Fixture *f, gconstpointer data)
{
  search_async (f, FALSE);
  g_assert_cmpint (f->n_reports, ==, 1);
}

static void
test_no_progress_after_cancel (Fixture *f, gconstpointer data)
{
  search_async (f, TRUE);
  g_assert_cmpint (f->n_reports, ==, 0);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add ("/engine/illegal-moves-are-refused", Fixture, NULL, set_up, test_illegal_moves,
              tear_down);
  g_test_add ("/engine/its-own-error-comes-through", Fixture, NULL, set_up, test_failure,
              tear_down);
  g_test_add ("/engine/is-not-asked-in-a-finished-game", Fixture, NULL, set_up, test_finished_game,
              tear_down);
  g_test_add ("/engine/async-reports-on-the-callers-context", Fixture, NULL, set_up, test_async,
              tear_down);
  g_test_add ("/engine/no-progress-after-cancel", Fixture, NULL, set_up,
              test_no_progress_after_cancel, tear_down);
  g_test_add ("/engine/black-passes-when-all-is-forbidden", Fixture, NULL, set_up, test_forced_pass,
              tear_down);
  return g_test_run ();
}
