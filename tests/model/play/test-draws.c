/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Passes and offers of a draw. */

#include "config.h"

#include "ql-test-model.h"

static QlSession *
start (const char *moves)
{
  QlSession *session = ql_test_session ();

  ql_test_start_club (session, "free", "none", "human", "human");
  ql_test_type (session, moves);
  return session;
}

static gboolean
is_accepted (QlSession *session, const char *engine)
{
  ql_test_set_player (session, ql_color_opponent (ql_session_get_actor (session)), engine);
  ql_game_runner_offer_draw (ql_session_get_runner (session));
  ql_test_wait (session);
  return ql_game_state_get_verdict (ql_session_get_game (session)).ending == QL_ENDING_AGREEMENT;
}

static void
test_two_passes_draw_under_renju (void)
{
  g_autoptr (QlSession) session = start ("h8 a1 c3");

  ql_test_type (session, "pass");
  ql_test_type (session, "h9");
  g_assert_cmpint (ql_game_state_get_move (ql_session_get_game (session), 4).color, ==,
                   QL_COLOR_BLACK);
  ql_test_type (session, "pass");
  ql_test_type (session, "pass");
  g_assert_cmpint (ql_game_state_get_verdict (ql_session_get_game (session)).ending, ==,
                   QL_ENDING_PASSES);

  ql_test_start (session, QL_RULE_STANDARD, 15, "human", "human");
  ql_test_type (session, "h8 h9 h10");
  g_assert_false (ql_opening_state_can_pass (ql_session_get_opening_state (session),
                                             ql_session_get_position (session)));
}

static void
test_nobody_passes_in_the_first_three_moves (void)
{
  static const char *const moves[] = { "h8", "h9", "h10" };
  g_autoptr (QlSession) session = start ("");
  g_autoptr (QlRecord) record = ql_test_record ("(;GM[4]SZ[15]RU[renju];B[];W[])");
  g_autoptr (QlGameState) old = ql_game_state_new (g_steal_pointer (&record));

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      ql_assert_refused (session, "pass", "first three moves");
      ql_test_type (session, moves[i]);
    }
  ql_test_type (session, "pass");

  g_assert_cmpint (ql_game_state_get_n_moves (old), ==, 2);
  g_assert_cmpint (ql_game_state_get_verdict (old).ending, ==, QL_ENDING_PASSES);
}

static void
test_looking_back_keeps_an_offer (void)
{
  g_autoptr (QlSession) session = start ("h8 h9");
  QlGameRunner *runner = ql_session_get_runner (session);

  ql_game_runner_offer_draw (runner);
  ql_session_look_at (session, 1);
  ql_session_look_at (session, 2);
  g_assert_cmpint (ql_game_runner_get_draw_offer (runner), ==, QL_DRAW_OFFERED);

  ql_seating_answer_draw (ql_session_get_seating (session), FALSE);
  ql_session_look_at (session, 1);
  ql_session_look_at (session, 2);
  g_assert_false (ql_game_runner_can_offer_draw (runner));
}

static void
test_an_engine_plays_on_after_a_pass (void)
{
  g_autoptr (QlSession) session = start ("a1 h8 c1 i8 e1 j8 g1 k8");

  ql_test_set_player (session, QL_COLOR_WHITE, "pvs,level=5");
  ql_test_type (session, "pass");
  ql_test_wait (session);
  g_assert_cmpint (ql_game_state_get_verdict (ql_session_get_game (session)).outcome, ==,
                   QL_OUTCOME_WHITE);
}

static void
test_people_answer_for_themselves (void)
{
  g_autoptr (QlSession) session = start ("h8 h9");
  g_autoptr (QlSession) resumed = NULL;

  ql_game_runner_offer_draw (ql_session_get_runner (session));
  ql_seating_answer_draw (ql_session_get_seating (session), FALSE);
  g_assert_false (ql_game_runner_can_offer_draw (ql_session_get_runner (session)));
  ql_test_type (session, "h10");

  /* A move withdraws the offer. */
  ql_game_runner_offer_draw (ql_session_get_runner (session));
  ql_test_type (session, "h11");
  ql_seating_answer_draw (ql_session_get_seating (session), TRUE);
  g_assert_cmpint (ql_game_state_get_verdict (ql_session_get_game (session)).outcome, ==,
                   QL_OUTCOME_NONE);

  ql_game_runner_offer_draw (ql_session_get_runner (session));
  ql_seating_answer_draw (ql_session_get_seating (session), TRUE);
  resumed = ql_test_reopen (session);
  g_assert_cmpint (ql_game_state_get_verdict (ql_session_get_game (resumed)).ending, ==,
                   QL_ENDING_AGREEMENT);
  ql_session_undo (resumed);
  g_assert_cmpint (ql_session_get_state (resumed), ==, QL_SESSION_HUMAN_TO_MOVE);
  ql_assert_moves (resumed, "h8 h9 h10 h11");
}

static void
test_an_engine_accepts_only_when_it_should (void)
{
  g_autoptr (QlSession) lost = start ("h8 a1 i8 c1 j8 e1");
  g_autoptr (QlSession) won = start ("a1 h8 c1 i8 e1 j8 g1 k8");
  g_autoptr (QlSession) early = start ("h8 h9");
  g_autoptr (QlSession) late = ql_test_session ();

  g_assert_true (is_accepted (lost, "pvs,level=1"));
  g_assert_false (is_accepted (won, "pvs,level=1"));
  g_assert_false (is_accepted (early, "mock"));
  g_assert_cmpint (ql_game_runner_get_draw_offer (ql_session_get_runner (early)), ==,
                   QL_DRAW_DECLINED);

  ql_test_start (late, QL_RULE_FREESTYLE, 5, "human", "human");
  ql_test_type (late, "a5 c5 b5 d5 e5 a4 c4 b4 d4 e4 a3 c3 b3 d3 e3 a2");
  g_assert_false (is_accepted (late, "mock,failure=broken"));
  ql_session_undo (late);
  g_assert_true (is_accepted (late, "pvs"));
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/draws/two-passes-draw-under-renju", test_two_passes_draw_under_renju);
  g_test_add_func ("/draws/nobody-passes-in-the-first-three-moves",
                   test_nobody_passes_in_the_first_three_moves);
  g_test_add_func ("/draws/looking-back-keeps-an-offer", test_looking_back_keeps_an_offer);
  g_test_add_func ("/draws/an-engine-plays-on-after-a-pass", test_an_engine_plays_on_after_a_pass);
  g_test_add_func ("/draws/people-answer-for-themselves", test_people_answer_for_themselves);
  g_test_add_func ("/draws/an-engine-accepts-only-when-it-should",
                   test_an_engine_accepts_only_when_it_should);
  return g_test_run ();
}
