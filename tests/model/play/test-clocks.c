/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-model.h"

#define SLOW "mock,delay-ms=600000"

static gint64 now_us;

static gint64
get_now (void)
{
  return now_us;
}

static void
pass_seconds (double seconds)
{
  now_us += seconds * G_USEC_PER_SEC;
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static QlSession *
start (const char *opening, const char *clock, const char *second)
{
  QlSession *session = ql_test_session ();

  ql_clock_set_time_source (ql_game_runner_get_clock (ql_session_get_runner (session)), get_now);
  ql_test_start_club (session, opening, clock, "human", second);
  return session;
}

static void
think_and_type (QlSession *session, double seconds, const char *moves)
{
  pass_seconds (seconds);
  ql_test_type (session, moves);
}

#define assert_clocks(session, black, white)                                                       \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpfloat (                                                                            \
        ql_clock_get_left_ms (ql_game_runner_get_clock (ql_session_get_runner (session)),          \
                              QL_COLOR_BLACK) /                                                    \
            1000.0,                                                                                \
        ==, (black));                                                                              \
    g_assert_cmpfloat (                                                                            \
        ql_clock_get_left_ms (ql_game_runner_get_clock (ql_session_get_runner (session)),          \
                              QL_COLOR_WHITE) /                                                    \
            1000.0,                                                                                \
        ==, (white));                                                                              \
  }                                                                                                \
  G_STMT_END

static void
assert_lost_on_time (QlSession *session, QlOutcome outcome)
{
  g_assert_cmpint (ql_game_state_get_verdict (ql_session_get_game (session)).outcome, ==, outcome);
  g_assert_cmpint (ql_game_state_get_verdict (ql_session_get_game (session)).ending, ==,
                   QL_ENDING_TIME);
  g_assert_cmpint (
      ql_clock_get_running (ql_game_runner_get_clock (ql_session_get_runner (session))), ==,
      QL_COLOR_NONE);
}

static void
test_time_controls_are_read_back (void)
{
  static const char *const good[] = { "none", "30/move", "300", "300+3" };
  static const char *const bad[] = { "",    "0",      "-5",    "5+",         "5+0",
                                     "5/3", "5+move", "5+3+1", "99999999999" };

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_autofree char *text = ql_time_control_to_string (ql_time_control_parse (good[i]));

      g_assert_cmpstr (text, ==, good[i]);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_cmpint (ql_time_control_parse (bad[i]).kind, ==, QL_CLOCK_NONE);
}

static void
test_sudden_death (void)
{
  g_autoptr (QlSession) session = start ("free", "60", "human");

  think_and_type (session, 1000, "h8");
  think_and_type (session, 10, "h9");
  think_and_type (session, 20.5, "h10");
  pass_seconds (49.5);
  assert_clocks (session, 39.5, 0.5);
  g_assert_cmpint (
      ql_clock_get_running (ql_game_runner_get_clock (ql_session_get_runner (session))), ==,
      QL_COLOR_WHITE);
  pass_seconds (0.5);
  assert_lost_on_time (session, QL_OUTCOME_BLACK);
  assert_clocks (session, 39.5, 0);

  ql_session_undo (session);
  assert_clocks (session, 39.5, 50);
  ql_session_undo (session);
  assert_clocks (session, 60, 50);
  ql_session_redo (session);
  assert_clocks (session, 39.5, 50);
  ql_session_rematch (session, FALSE);
  assert_clocks (session, 60, 60);
}

static void
test_time_for_each_move (void)
{
  g_autoptr (QlSession) session = start ("free", "30/move", "human");

  ql_test_type (session, "h8");
  think_and_type (session, 29, "h9");
  pass_seconds (5);
  assert_clocks (session, 25, 30);
  pass_seconds (25);
  assert_lost_on_time (session, QL_OUTCOME_WHITE);
}

static void
test_fischer_adds_once_a_turn_and_follows_a_swap (void)
{
  g_autoptr (QlSession) session = start ("swap2", "60+5", "human");

  ql_test_type (session, "h8");
  think_and_type (session, 10, "h9");
  think_and_type (session, 10, "h10");
  assert_clocks (session, 45, 60);
  think_and_type (session, 2, "black");
  assert_clocks (session, 63, 45);
  g_assert_cmpint (
      ql_clock_get_running (ql_game_runner_get_clock (ql_session_get_runner (session))), ==,
      QL_COLOR_WHITE);
  ql_session_undo (session);
  assert_clocks (session, 45, 60);
}

static void
test_a_late_move_does_not_count (void)
{
  g_autoptr (QlSession) session = start ("free", "60", "human");

  ql_test_type (session, "h8");
  /* The main loop has had no chance to notice. */
  now_us += G_TIME_SPAN_MINUTE;
  ql_test_type (session, "h9");
  ql_assert_moves (session, "h8");
  assert_lost_on_time (session, QL_OUTCOME_BLACK);
}

static void
test_pause_and_restart_keep_the_time (void)
{
  g_autoptr (QlSession) session = start ("free", "60+1", "human");
  g_autoptr (QlSession) resumed = NULL;

  ql_test_type (session, "h8");
  pass_seconds (7.25);
  ql_game_runner_set_paused (ql_session_get_runner (session), TRUE);
  pass_seconds (1000);
  assert_clocks (session, 61, 52.75);
  ql_assert_refused (session, "h9", "paused");

  resumed = ql_test_reopen (session);
  ql_clock_set_time_source (ql_game_runner_get_clock (ql_session_get_runner (resumed)), get_now);
  pass_seconds (1000);
  g_assert_cmpint (ql_session_get_state (resumed), ==, QL_SESSION_PAUSED);
  ql_game_runner_set_paused (ql_session_get_runner (resumed), FALSE);
  think_and_type (resumed, 2, "h9");
  assert_clocks (resumed, 61, 51.75);
}

static void
test_only_those_who_can_think_are_charged (void)
{
  g_autoptr (QlSession) session = start ("free", "60", "mock,failure=broken");

  ql_test_type (session, "h8");
  ql_test_wait (session);
  pass_seconds (1000);
  ql_test_set_player (session, QL_COLOR_WHITE, SLOW);
  pass_seconds (1);
  ql_session_look_at (session, 0);
  pass_seconds (4);
  assert_clocks (session, 60, 55);

  ql_test_set_player (session, QL_COLOR_WHITE, "human");
  pass_seconds (5);
  assert_clocks (session, 60, 50);
}

static void
test_an_engine_loses_on_time (void)
{
  g_autoptr (QlSession) session = start ("free", "60", SLOW);

  ql_test_type (session, "h8");
  pass_seconds (60);
  assert_lost_on_time (session, QL_OUTCOME_BLACK);
  g_assert_false (ql_game_runner_is_waiting (ql_session_get_runner (session)));
}

/* The mock scores its move with the clock that it was given. */
static void
test_engines_are_told_their_time (void)
{
  static const struct
  {
    const char *clock;
    int left_ms;
  } cases[] = { { "none", 0 }, { "60", 53000 }, { "60+2", 53000 }, { "30/move", 23000 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QlSession) session = start ("free", cases[i].clock, "human");

      ql_test_type (session, "h8");
      pass_seconds (7);
      ql_test_set_player (session, QL_COLOR_WHITE, SLOW);
      while (ql_game_runner_get_progress (ql_session_get_runner (session)) == NULL)
        g_main_context_iteration (NULL, TRUE);
      g_assert_cmpint (
          ql_result_get_score (ql_game_runner_get_progress (ql_session_get_runner (session)), 0),
          ==, cases[i].left_ms);
    }
}

/* How long the main loop would sleep, or -1 for ever. */
static int
get_sleep_ms (void)
{
  GPollFD fds[8];
  int priority, timeout_ms;

  pass_seconds (0);
  g_assert_true (g_main_context_acquire (NULL));
  g_main_context_prepare (NULL, &priority);
  g_main_context_query (g_main_context_default (), priority, &timeout_ms, fds, G_N_ELEMENTS (fds));
  g_main_context_release (NULL);
  return timeout_ms;
}

static void
test_nothing_wakes_before_the_flag_falls (void)
{
  g_autoptr (QlSession) session = NULL;

  /* In a process of its own, where no engine of another test has yet to answer. */
  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
      g_test_trap_assert_passed ();
      return;
    }
  session = start ("free", "60", "human");
  g_assert_cmpint (get_sleep_ms (), ==, -1);
  ql_test_type (session, "h8");
  g_assert_cmpint (get_sleep_ms (), ==, 60000);
  ql_game_runner_set_paused (ql_session_get_runner (session), TRUE);
  g_assert_cmpint (get_sleep_ms (), ==, -1);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/clocks/time-controls-are-read-back", test_time_controls_are_read_back);
  g_test_add_func ("/clocks/sudden-death", test_sudden_death);
  g_test_add_func ("/clocks/time-for-each-move", test_time_for_each_move);
  g_test_add_func ("/clocks/fischer-adds-once-a-turn-and-follows-a-swap",
                   test_fischer_adds_once_a_turn_and_follows_a_swap);
  g_test_add_func ("/clocks/a-late-move-does-not-count", test_a_late_move_does_not_count);
  g_test_add_func ("/clocks/pause-and-restart-keep-the-time", test_pause_and_restart_keep_the_time);
  g_test_add_func ("/clocks/only-those-who-can-think-are-charged",
                   test_only_those_who_can_think_are_charged);
  g_test_add_func ("/clocks/an-engine-loses-on-time", test_an_engine_loses_on_time);
  g_test_add_func ("/clocks/engines-are-told-their-time", test_engines_are_told_their_time);
  g_test_add_func ("/clocks/nothing-wakes-before-the-flag-falls",
                   test_nothing_wakes_before_the_flag_falls);
  return g_test_run ();
}
