/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Engines in the seats of an opening. */

#include "config.h"

#include "model/analysis/ql-opening-chooser.h"
#include "model/game/ql-opening-names.h"
#include "ql-test-model.h"

#define STRONG "pvs,nodes=3000,seed=1"

static gboolean
is_over (QlSession *session)
{
  return ql_opening_state_is_over (ql_session_get_opening_state (session));
}

/* The people do @actions, and then the engine takes the seat that is to act. */
static QlSession *
hand_over (const char *opening, const char *actions)
{
  QlSession *session = ql_test_session ();

  ql_test_start_club (session, opening, "none", "human", "human");
  ql_test_type (session, actions);
  ql_test_set_player (session, ql_session_get_actor (session), STRONG);
  ql_test_wait (session);
  g_assert_cmpint (ql_session_get_state (session), ==, QL_SESSION_HUMAN_TO_MOVE);
  return session;
}

/* How far the position is from even, by a longer search than the chooser's. */
static double
measure_bias (QlSession *session)
{
  g_autoptr (QlEngine) judge =
      ql_test_engine (ql_roster_get_registry (ql_session_get_roster (session)), "pvs");
  g_autoptr (QlResult) result =
      ql_test_search (judge, ql_session_get_position (session), 0, 0, 20000, 1);
  const double lead = ql_result_get_chance (result, 0) - 0.5;

  return ABS (lead);
}

/* Whether the session's record, read afresh, has followed its rule to the end. */
static void
assert_rule_was_kept (QlSession *session)
{
  g_autoptr (QlSavedGame) game = ql_session_dup_game (session);
  g_autoptr (QlRecord) record = ql_saved_game_dup_record (game);
  g_autoptr (QlPosition) position =
      ql_position_new (ql_record_get_rule (record), ql_record_get_size (record), NULL);
  QlOpeningState opening = ql_opening_state_begin_record (record);

  g_assert_cmpint (opening.rule, !=, QL_OPENING_FREE);
  for (QlNode node = ql_record_get_first_child (record, QL_NODE_ROOT); node != QL_NODE_NONE;
       node = ql_record_get_first_child (record, node))
    {
      g_assert_true (
          ql_opening_state_check (&opening, position, ql_game_action_read (record, node), NULL));
      ql_opening_state_advance (&opening, ql_game_action_read (record, node), &position);
    }
  g_assert_true (ql_opening_state_is_over (&opening));
}

static void
finish_opening (QlSession *session)
{
  while (!is_over (session))
    {
      g_assert_cmpint (ql_session_get_state (session), ==, QL_SESSION_THINKING);
      g_main_context_iteration (NULL, TRUE);
    }
  ql_game_runner_set_paused (ql_session_get_runner (session), TRUE);
  assert_rule_was_kept (session);
}

/* The mock heeds no excluded move. */
static void
test_every_engine_takes_either_seat (void)
{
  static const char *const players[] = { "mock", "beginner,level=3", "minimax,depth=1",
                                         "alphabeta,depth=1", "pvs,level=1,nodes=200" };
  g_autoptr (QlSession) session = ql_test_session ();

  for (QlOpeningRule rule = QL_OPENING_PRO; rule < QL_N_OPENING_RULES; rule++)
    for (gsize i = 0; i < G_N_ELEMENTS (players); i++)
      {
        ql_test_start_club (session, ql_opening_rule_to_string (rule), "none", players[i],
                            players[i]);
        finish_opening (session);
      }
}

static void
test_smallest_boards_have_room (void)
{
  static const int sizes[] = { [QL_OPENING_FAIR] = 5,
                               [QL_OPENING_PRO] = 7,
                               [QL_OPENING_LONG_PRO] = 9,
                               [QL_OPENING_SWAP] = 6,
                               [QL_OPENING_SWAP2] = 5 };
  g_autoptr (QlSession) session = ql_test_session ();

  g_object_set (ql_session_get_seating (session), "hint-engine", "mock", NULL);
  for (QlOpeningRule rule = QL_OPENING_FAIR; rule <= QL_OPENING_SWAP2; rule++)
    {
      g_auto (QlSetup) setup = { QL_RULE_CARO, sizes[rule],
                                 ql_player_spec_parse ("pvs,nodes=200", NULL, NULL),
                                 ql_player_spec_new_engine ("mock", 1), rule };

      g_assert_true (ql_session_start (session, &setup, NULL));
      finish_opening (session);
    }
}

static void
test_it_takes_the_better_colour (void)
{
  static const struct
  {
    const char *opening;
    const char *actions;
    QlColor better;
  } cases[] = {
    { "swap", "h8 a1 h9", QL_COLOR_BLACK },
    { "swap2", "a1 h8 o15", QL_COLOR_WHITE },
    { "swap2", "h8 a1 h9 more o15 i8", QL_COLOR_BLACK },
    { "swap2", "a1 h8 o15 more h9 a15", QL_COLOR_WHITE },
    { "soosyrv-8", "h8 h9 i9 white a1 2", QL_COLOR_BLACK },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QlSession) session = hand_over (cases[i].opening, cases[i].actions);

      g_assert_cmpint (ql_session_get_lone_human (session), ==,
                       ql_color_opponent (cases[i].better));
    }
}

static void
test_it_proposes_even_stones (void)
{
  g_autoptr (QlSession) three = hand_over ("swap2", "");
  g_autoptr (QlSession) five = hand_over ("swap2", "h8 a1 h9 more");
  g_autoptr (QlSession) lopsided = ql_test_session ();

  ql_test_type (lopsided, "h8 a1 h9 o1 i9");
  g_assert_cmpint (ql_game_state_get_n_moves (ql_session_get_game (three)), ==, 3);
  g_assert_cmpfloat (measure_bias (three), <, 0.2);
  g_assert_cmpint (ql_game_state_get_n_moves (ql_session_get_game (five)), ==, 5);
  g_assert_cmpfloat (measure_bias (five), <, measure_bias (lopsided));
}

static void
test_it_offers_ten_against_a_weak_fourth_stone (void)
{
  g_autoptr (QlSession) session = hand_over ("taraguchi-10", "h8 white h9 black i9 white e5");

  g_assert_cmpint (ql_session_get_opening_state (session)->step->kind, ==, QL_STEP_KEEP);
  g_assert_cmpint (ql_session_get_opening_state (session)->n_offers, ==, 10);
}

static void
test_it_keeps_the_weakest_offer (void)
{
  g_autoptr (QlSession) session = hand_over ("soosyrv-8", "h8 h9 i9 white j10 3 black i8 a1 i7");

  ql_assert_point (ql_game_state_get_move (ql_session_get_game (session), 4).point, "a1");
  g_assert_true (is_over (session));
}

static void
test_it_completes_the_offers_of_a_person (void)
{
  g_autoptr (QlSession) session = hand_over ("soosyrv-8", "h8 h9 h6 white h10 8 black g7 i8 a1");

  g_assert_cmpint (ql_session_get_opening_state (session)->n_offers, ==, 8);
}

/* The engine's turn in the game on the board. */
static QlChoice
choose (QlSession *session,
        QlEngine *engine,
        const QlLimits *limits,
        QlProgressFunc func,
        gpointer data)
{
  return ql_opening_choose (engine, ql_session_get_opening_state (session),
                            ql_session_get_position (session), limits, func, data, NULL, NULL);
}

static QlEngine *
create_engine (QlSession *session, const char *id)
{
  return ql_test_engine (ql_roster_get_registry (ql_session_get_roster (session)), id);
}

/* Among them are some that Black would win in free play. */
static void
test_its_openings_vary_under_the_rule (gconstpointer rule)
{
  g_autoptr (QlSession) session = ql_test_session ();
  g_autoptr (QlEngine) engine = create_engine (session, "pvs");
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  double least_for_white = 1;

  ql_limits_set_nodes (limits, 500);
  for (int seed = 1; seed <= 8; seed++)
    {
      g_autoptr (QlResult) free_play = NULL;
      QlChoice choice;

      ql_test_start_club (session, rule, "none", "human", "human");
      ql_test_type (session, g_str_equal (rule, "soosyrv-8") ? "" : "h8 white i9 black");
      ql_limits_set_seed (limits, seed);
      choice = choose (session, engine, limits, NULL, NULL);
      for (int i = 0; i < choice.n_actions; i++)
        g_assert_true (ql_session_play (session, choice.actions[i].value, NULL));
      g_hash_table_add (names, ql_opening_name (ql_session_get_position (session)));
      free_play = ql_book_consult (QL_BOOK (engine), ql_session_get_position (session));
      least_for_white = MIN (least_for_white, ql_result_get_chance (free_play, 0));
    }
  g_assert_cmpuint (g_hash_table_size (names), >=, 4);
  g_assert_cmpfloat (least_for_white, <, 0.3);
}

static void
test_it_demands_offers_until_the_game_is_even (void)
{
  g_autoptr (QlSession) kagetsu = hand_over ("soosyrv-8", "h8 h9 i9 white g7");
  g_autoptr (QlSession) suisei = hand_over ("soosyrv-8", "h8 i9 f6 white i10");

  g_assert_cmpint (ql_session_get_opening_state (kagetsu)->n_wanted, >=, 4);
  g_assert_cmpint (ql_session_get_opening_state (suisei)->n_wanted, <=, 2);
}

static void
test_its_offers_are_in_the_order_of_the_board (void)
{
  g_autoptr (QlSession) session = hand_over ("soosyrv-8", "h8 h9 j10 white i9 8 black");
  const QlOpeningState *opening = ql_session_get_opening_state (session);

  g_assert_cmpint (opening->n_offers, ==, 8);
  for (int i = 1; i < opening->n_offers; i++)
    g_assert_cmpint (opening->offers[i - 1], <, opening->offers[i]);
}

static void
test_a_colour_gets_little_of_the_clock (void)
{
  g_autoptr (QlSession) session = ql_test_session ();
  g_autoptr (QlEngine) engine = create_engine (session, "mock");
  g_autoptr (QlLimits) limits = ql_limits_new ();

  ql_limits_set_clock_ms (limits, 600000);
  ql_test_start_club (session, "swap", "none", "human", "human");
  ql_test_type (session, "h8 h9 i9");
  choose (session, engine, limits, NULL, NULL);
  g_assert_cmpint (GPOINTER_TO_INT (g_object_get_data (G_OBJECT (engine), "told-clock-ms")), <=,
                   30000);
}

static void
keep_nodes (QlGameRunner *runner, gint64 *nodes)
{
  g_assert_cmpint (ql_result_get_nodes (ql_game_runner_get_progress (runner)), >=, *nodes);
  *nodes = ql_result_get_nodes (ql_game_runner_get_progress (runner));
}

static void
test_it_shows_its_work (void)
{
  g_autoptr (QlSession) session = ql_test_session ();
  gint64 nodes = 0;

  ql_test_start_club (session, "rif", "none", "human", STRONG);
  g_signal_connect (ql_session_get_runner (session), "progress", G_CALLBACK (keep_nodes), &nodes);
  ql_test_type (session, "h8 h9 i9");
  ql_test_wait (session);
  g_assert_cmpint (nodes, >, 3000);
  g_assert_cmpint (ql_session_get_lone_human (session), ==, QL_COLOR_WHITE);
}

static void
test_hint_names_a_colour (void)
{
  g_autoptr (QlSession) session = ql_test_session ();

  g_object_set (ql_session_get_seating (session), "hint-engine", "mock", NULL);
  ql_test_start_club (session, "swap", "none", "human", "human");
  ql_test_type (session, "h8 a1 h9");
  ql_hint_search_start (ql_test_hints (session));
  ql_test_wait (session);
  g_assert_cmpint (ql_hint_search_get_point (ql_test_hints (session)), ==, QL_POINT_NONE);
  g_assert_cmpint (ql_hint_search_get_action (ql_test_hints (session)).kind, ==, QL_ACTION_TAKE);
}

static void
test_fair_start_is_even_and_stays (void)
{
  g_autoptr (QlSession) session = ql_test_session ();
  int n_dealt;

  g_object_set (ql_session_get_seating (session), "hint-engine", "pvs", NULL);
  ql_test_start_club (session, "fair", "none", "human", "human");
  ql_assert_refused (session, "h8", "not your turn");
  ql_test_wait (session);
  assert_rule_was_kept (session);
  n_dealt = ql_game_state_get_n_moves (ql_session_get_game (session));
  g_assert_cmpint (n_dealt, >=, 2);
  g_assert_cmpfloat (measure_bias (session), <, 0.35);

  g_assert_false (ql_session_can_undo (session));
  ql_session_look_at (session, 1);
  g_assert_false (ql_session_can_play (session));
  ql_session_play_from_here (session);
  g_assert_cmpint (ql_game_state_get_n_moves (ql_session_get_game (session)), ==, n_dealt);
  g_assert_true (ql_session_can_play (session));
}

static void
test_failure_and_undo_keep_the_opening (void)
{
  g_autoptr (QlSession) session = ql_test_session ();

  ql_test_start_club (session, "swap2", "none", "human", "mock,failure=broken");
  ql_test_type (session, "h8 h9 h10");
  ql_test_wait (session);
  ql_assert_contains (ql_game_runner_get_error (ql_session_get_runner (session))->message,
                      "Mock could not move. broken");

  ql_test_set_player (session, QL_COLOR_WHITE, "mock,delay-ms=600000");
  g_assert_cmpint (ql_session_get_state (session), ==, QL_SESSION_THINKING);
  ql_session_undo (session);
  ql_test_set_player (session, QL_COLOR_WHITE, "mock");
  ql_test_type (session, "g7");
  ql_test_wait (session);
  ql_assert_moves (session, "h8 h9 g7");
  assert_rule_was_kept (session);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/chooser/every-engine-takes-either-seat", test_every_engine_takes_either_seat);
  g_test_add_func ("/chooser/smallest-boards-have-room", test_smallest_boards_have_room);
  g_test_add_func ("/chooser/it-takes-the-better-colour", test_it_takes_the_better_colour);
  g_test_add_func ("/chooser/it-proposes-even-stones", test_it_proposes_even_stones);
  g_test_add_func ("/chooser/it-offers-ten-against-a-weak-fourth-stone",
                   test_it_offers_ten_against_a_weak_fourth_stone);
  g_test_add_func ("/chooser/it-keeps-the-weakest-offer", test_it_keeps_the_weakest_offer);
  g_test_add_func ("/chooser/it-completes-the-offers-of-a-person",
                   test_it_completes_the_offers_of_a_person);
  g_test_add_data_func ("/chooser/its-openings-vary-under-soosyrv", "soosyrv-8",
                        test_its_openings_vary_under_the_rule);
  g_test_add_data_func ("/chooser/its-openings-vary-under-taraguchi", "taraguchi-10",
                        test_its_openings_vary_under_the_rule);
  g_test_add_func ("/chooser/it-demands-offers-until-the-game-is-even",
                   test_it_demands_offers_until_the_game_is_even);
  g_test_add_func ("/chooser/its-offers-are-in-the-order-of-the-board",
                   test_its_offers_are_in_the_order_of_the_board);
  g_test_add_func ("/chooser/a-colour-gets-little-of-the-clock",
                   test_a_colour_gets_little_of_the_clock);
  g_test_add_func ("/chooser/it-shows-its-work", test_it_shows_its_work);
  g_test_add_func ("/chooser/hint-names-a-colour", test_hint_names_a_colour);
  g_test_add_func ("/chooser/fair-start-is-even-and-stays", test_fair_start_is_even_and_stays);
  g_test_add_func ("/chooser/failure-and-undo-keep-the-opening",
                   test_failure_and_undo_keep_the_opening);
  return g_test_run ();
}
