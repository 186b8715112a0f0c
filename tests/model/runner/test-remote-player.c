/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A new kind of player needs nothing but the QlPlayer interface. */

#include "config.h"

#include "model/play/ql-session-labels.h"
#include "ql-test-model.h"
#include "ql-test-remote-player.h"

typedef struct
{
  QlSession *session;
  QlGameRunner *runner;
  QlClock *clock;
  QlPlayer *remote;
} Fixture;

static gint64 now_us;

static gint64
get_now (void)
{
  return now_us;
}

/* A person opens a game of Swap2 at 60+5 with three stones, and the remote player is to choose. */
static void
set_up (Fixture *f, gconstpointer script)
{
  f->session = ql_test_session ();
  f->runner = ql_session_get_runner (f->session);
  f->clock = ql_game_runner_get_clock (f->runner);
  f->remote = ql_test_remote_player_new ();
  ql_test_remote_player_connect (f->remote, script);
  ql_clock_set_time_source (f->clock, get_now);
  ql_test_start_club (f->session, "swap2", "60+5", "human", "human");
  ql_session_seat_player (f->session, QL_COLOR_WHITE, f->remote);
  ql_test_type (f->session, "h8 h9 a15");
}

static void
tear_down (Fixture *f, gconstpointer script)
{
  g_object_unref (f->session);
  g_assert_finalize_object (f->remote);
}

static void
assert_status (const Fixture *f, const char *expected)
{
  g_autofree char *status = ql_label_status (f->session);

  g_assert_cmpstr (status, ==, expected);
}

static void
test_plays_a_clocked_swap2_game (Fixture *f, gconstpointer script)
{
  g_autoptr (QlSavedGame) saved = NULL;

  assert_status (f, "Remote is thinking…");
  now_us += 7 * G_TIME_SPAN_SECOND;
  ql_test_type (f->session, "white h10");
  g_assert_cmpint (ql_session_get_lone_human (f->session), ==, QL_COLOR_WHITE);
  g_assert_cmpint (ql_clock_get_left_ms (f->clock, QL_COLOR_BLACK), ==, 58000);
  g_assert_cmpint (ql_clock_get_left_ms (f->clock, QL_COLOR_WHITE), ==, 70000);

  ql_test_wait (f->session);
  ql_game_runner_offer_draw (f->runner);
  ql_test_wait (f->session);
  g_assert_cmpint (ql_game_runner_get_draw_offer (f->runner), ==, QL_DRAW_DECLINED);
  ql_test_type (f->session, "a1 c1 e1");
  ql_test_wait (f->session);

  assert_status (f, "Remote wins");
  ql_assert_moves (f->session, "h8 h9 a15 o1 i8 h10 j8 a1 k8 c1 o15 e1 l8");
  g_assert_cmpstr (ql_test_remote_player_get_log (f->remote), ==,
                   "turn 3 60\nturn 3 53\nturn 4 53\nturn 6 58\ndraw?\n"
                   "turn 8 63\nturn 10 68\nturn 12 73\nend\n");
  saved = ql_session_dup_game (f->session);
  g_assert_cmpstr (ql_saved_game_get_player_name (saved, QL_COLOR_BLACK), ==, "Remote");
}

static void
test_allows_no_undo_pause_or_hint (Fixture *f, gconstpointer script)
{
  ql_test_wait (f->session);
  g_assert_false (ql_session_can_undo (f->session));
  g_assert_false (ql_hint_search_can_start (ql_test_hints (f->session)));
  ql_game_runner_pause_clocks (f->runner);
  g_assert_cmpint (ql_clock_get_running (f->clock), ==, QL_COLOR_BLACK);

  ql_session_undo (f->session);
  ql_session_look_at (f->session, 1);
  ql_assert_refused (f->session, "a1", "not your turn");
  ql_session_play_from_here (f->session);
  ql_assert_moves (f->session, "h8 h9 a15 g7");
}

static void
test_drops_out_and_comes_back (Fixture *f, gconstpointer script)
{
  ql_test_wait (f->session);
  assert_status (f, "Remote cannot play");
  g_assert_cmpstr (ql_game_runner_get_error (f->runner)->message, ==,
                   "Remote could not move. It has gone");
  now_us += G_TIME_SPAN_HOUR;

  ql_test_remote_player_connect (f->remote, "h8");
  ql_session_retry (f->session);
  ql_test_wait (f->session);
  ql_assert_contains (ql_game_runner_get_error (f->runner)->message, "already occupied");
  ql_assert_moves (f->session, "h8 h9 a15");

  ql_test_remote_player_connect (f->remote, "g7 resign");
  ql_session_retry (f->session);
  ql_test_type (f->session, "g8");
  ql_test_wait (f->session);
  assert_status (f, "You win");
  g_assert_cmpint (ql_clock_get_left_ms (f->clock, QL_COLOR_WHITE), ==, 65000);
}

static void
test_loses_on_time (Fixture *f, gconstpointer script)
{
  now_us += G_TIME_SPAN_MINUTE;
  ql_test_wait (f->session);
  g_assert_cmpint (ql_game_state_get_verdict (ql_session_get_game (f->session)).ending, ==,
                   QL_ENDING_TIME);
  assert_status (f, "You win");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add ("/remote-player/plays-a-clocked-swap2-game", Fixture, "more o1 i8 j8 no k8 o15 l8",
              set_up, test_plays_a_clocked_swap2_game, tear_down);
  g_test_add ("/remote-player/allows-no-undo-pause-or-hint", Fixture, "white g7", set_up,
              test_allows_no_undo_pause_or_hint, tear_down);
  g_test_add ("/remote-player/drops-out-and-comes-back", Fixture, "white", set_up,
              test_drops_out_and_comes_back, tear_down);
  g_test_add ("/remote-player/loses-on-time", Fixture, "white", set_up, test_loses_on_time,
              tear_down);
  return g_test_run ();
}
