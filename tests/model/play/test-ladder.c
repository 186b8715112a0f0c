/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/play/ql-game-summary.h"
#include "model/play/ql-rating-tracker.h"
#include "model/roster/ql-ladder.h"
#include "model/roster/ql-roster-labels.h"
#include "ql-test-model.h"

/* Black wins with these, and the mock's replies. */
#define WINNING_MOVES "h8 i8 j8 k8 l8"

static QlSession *
create_session (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (TRUE);
  g_autoptr (QlStore) store = ql_store_new (NULL);
  g_autoptr (QlRoster) roster = ql_roster_new (registry, store);
  QlSession *session = ql_session_new (roster);

  ql_rating_tracker_attach (session);
  ql_store_flush (store);
  g_settings_reset (ql_store_get_settings (store), "own-rating");
  g_settings_reset (ql_store_get_settings (store), "rated-games");
  g_object_set (ql_session_get_seating (session), "hint-engine", "mock", NULL);
  return session;
}

static void
start (QlSession *session, const char *white, const char *moves)
{
  ql_test_start (session, QL_RULE_FREESTYLE, 15, "human", white);
  ql_test_type (session, moves);
  ql_test_wait (session);
}

static void
start_matched (QlSession *session)
{
  g_auto (QlSetup) setup = { QL_RULE_FREESTYLE, 15, ql_player_spec_new_human (),
                             ql_ladder_pick (ql_session_get_roster (session), QL_RULE_FREESTYLE,
                                             15) };

  g_assert_true (ql_session_start (session, &setup, NULL));
}

#define assert_n_rated(session, n)                                                                 \
  g_assert_cmpuint (ql_ladder_count_games (ql_session_get_roster (session)), ==, (n))

/* The mock's level 1 is rated as a new player is. */
static void
test_a_game_counts_once (void)
{
  g_autoptr (QlSession) session = create_session ();
  QlRoster *roster = ql_session_get_roster (session);
  const int before = ql_ladder_get_own_rating (roster);

  start (session, "mock,level=1", WINNING_MOVES);
  g_assert_cmpint (ql_ladder_get_own_rating (roster), ==, before + 200);
  ql_test_set_player (session, QL_COLOR_WHITE, "mock,level=1");
  ql_session_undo (session);
  ql_session_resign (session);
  assert_n_rated (session, 1);

  start (session, "mock,level=1", "h8");
  ql_session_resign (session);
  g_assert_cmpint (ql_ladder_get_own_rating (roster), <, before);
}

static void
test_help_spoils_a_win_but_not_a_loss (void)
{
  g_autoptr (QlSession) session = create_session ();

  start (session, "mock,level=1", "o15");
  ql_session_undo (session);
  ql_test_type (session, WINNING_MOVES);
  start (session, "mock,level=1", "");
  ql_hint_search_start (ql_test_hints (session));
  ql_test_type (session, WINNING_MOVES);
  start (session, "mock,level=1", "o15");
  ql_session_look_at (session, 0);
  ql_test_type (session, WINNING_MOVES);
  assert_n_rated (session, 0);

  start (session, "mock,level=1", "o15 o14");
  ql_session_undo (session);
  ql_session_resign (session);
  assert_n_rated (session, 1);
}

static void
test_other_games_do_not_count (void)
{
  g_autoptr (QlSession) session = create_session ();
  g_autoptr (QlRecord) record = ql_test_record ("h8 a1 i8 b1 j8 c1 k8 o1");

  start (session, "mock,level=2", WINNING_MOVES);
  start (session, "human", "h8 a1 i8 b1 j8 c1 k8 d1");
  ql_test_set_player (session, QL_COLOR_WHITE, "mock,level=1");
  ql_test_type (session, "l8");
  ql_session_start_from (
      session, record, QL_NODE_NONE,
      &(QlSetup){ .black = (QlPlayerSpec *) ql_session_get_player (session, QL_COLOR_BLACK),
                  .white = (QlPlayerSpec *) ql_session_get_player (session, QL_COLOR_WHITE) },
      NULL);
  ql_test_type (session, "l8");
  start (session, "mock,level=1", "");
  ql_session_resign (session);
  ql_test_start (session, QL_RULE_FREESTYLE, 9, "human", "mock,level=1");
  ql_test_type (session, "a8 b8 c8 d8 e8");
  assert_n_rated (session, 0);
}

static void
test_switching_engine_ends_the_rating (void)
{
  g_autoptr (QlSession) session = create_session ();

  start (session, "mock,level=2", "h8");
  ql_test_set_player (session, QL_COLOR_WHITE, "mock,level=1");
  ql_session_resign (session);
  start (session, "mock,level=1", "h8");
  ql_test_set_player (session, QL_COLOR_BLACK, "pvs");
  ql_test_set_player (session, QL_COLOR_BLACK, "human");
  ql_session_resign (session);
  assert_n_rated (session, 0);

  /* Choosing before the opponent has moved, or choosing the same one, is no switch. */
  start (session, "human", "h8");
  ql_test_set_player (session, QL_COLOR_WHITE, "mock,level=1");
  ql_test_wait (session);
  ql_test_set_player (session, QL_COLOR_WHITE, "mock,level=1");
  ql_session_resign (session);
  assert_n_rated (session, 1);
}

static void
test_a_matched_opponent_is_kept_and_picked_again (void)
{
  g_autoptr (QlSession) session = create_session ();
  g_autoptr (QlSession) resumed = NULL;
  QlRoster *roster = ql_session_get_roster (session);
  GSettings *settings = ql_roster_get_settings (roster);
  g_auto (QlSetup) setup = { 0 };

  start_matched (session);
  resumed = ql_test_reopen (session);
  g_assert_true (ql_player_spec_is_matched (ql_session_get_player (resumed, QL_COLOR_WHITE)));

  g_settings_set_int (settings, "own-rating", 1);
  ql_session_rematch (session, FALSE);
  g_assert_cmpstr (ql_player_spec_get_engine_id (ql_session_get_player (session, QL_COLOR_WHITE)),
                   ==, "beginner");
  g_assert_cmpint (ql_player_spec_get_level (ql_session_get_player (session, QL_COLOR_WHITE)), ==,
                   1);

  ql_setup_save_opponent (settings, ql_session_get_player (session, QL_COLOR_WHITE));
  ql_roster_set_enabled (roster, "beginner", FALSE);
  ql_setup_load (&setup, settings, roster);
  g_assert_true (ql_player_spec_is_matched (setup.white));
  g_assert_cmpstr (ql_player_spec_get_engine_id (setup.white), !=, "beginner");
  ql_roster_set_enabled (roster, "beginner", TRUE);
}

static void
test_bundled_levels_are_rated_and_rise (void)
{
  static const char *const ids[] = { "beginner", "minimax", "alphabeta", "mcts", "pvs" };
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      QlEngineInfo *info = ql_registry_lookup (registry, ids[i], NULL);

      g_test_message ("%s", ids[i]);
      g_assert_cmpint (ql_engine_info_get_rating (info, 1), >, 0);
      for (int level = 2; level <= ql_engine_info_get_n_levels (info); level++)
        {
          const int step =
              ql_engine_info_get_rating (info, level) - ql_engine_info_get_rating (info, level - 1);

          /* These are scores of 60% and 85%. Master's steps are what Match My Level climbs. */
          g_assert_cmpint (step, >=, 70);
          if (g_str_equal (ids[i], "pvs"))
            g_assert_cmpint (step, <=, 300);
        }
    }
}

static void
test_opponents_rise_through_all_engines (void)
{
  g_autoptr (QlSession) session = create_session ();
  QlRoster *roster = ql_session_get_roster (session);
  g_autoptr (GArray) ladder = ql_ladder_list (roster);
  g_autoptr (GHashTable) engines = g_hash_table_new (g_str_hash, g_str_equal);
  const QlOpponent *opponents = (QlOpponent *) ladder->data;
  g_autoptr (QlPlayerSpec) next = NULL;
  g_autofree char *place = ql_label_place (roster, opponents[1].player);
  g_autofree char *strength = ql_label_strength (2199);

  g_assert_cmpuint (ladder->len, ==, 15);
  for (guint i = 0; i < ladder->len; i++)
    {
      g_assert_cmpstr (opponents[i].description, !=, "");
      g_assert_cmpint (opponents[i].rating, >, i > 0 ? opponents[i - 1].rating : 0);
      g_hash_table_add (engines, (gpointer) ql_player_spec_get_engine_id (opponents[i].player));
    }
  g_assert_cmpuint (g_hash_table_size (engines), ==, 5);
  g_assert_cmpstr (place, ==, "Opponent 2 of 15");
  g_assert_cmpstr (strength, ==, "Novice · 21.9");

  ql_roster_set_enabled (roster, "beginner", FALSE);
  next = ql_ladder_pick_above (roster, 0, QL_RULE_FREESTYLE, 15);
  g_assert_cmpstr (ql_player_spec_get_engine_id (next), !=, "beginner");
  ql_roster_set_enabled (roster, "beginner", TRUE);
}

static void
test_a_win_leads_to_the_next_opponent (void)
{
  g_autoptr (QlSession) session = create_session ();
  QlRoster *roster = ql_session_get_roster (session);
  g_autoptr (QlPlayerSpec) mock = ql_player_spec_new_engine ("mock", 1);
  g_autoptr (QlPlayerSpec) next = NULL;

  start (session, "mock,level=1", "h8");
  ql_session_resign (session);
  g_assert_null (ql_rating_tracker_pick_next (session));

  start (session, "mock,level=1", "o15");
  ql_session_undo (session);
  ql_test_type (session, WINNING_MOVES);
  g_assert_cmpint (ql_rating_tracker_get_report (session).effect, ==, QL_RATING_HELPED);
  g_assert_false (ql_rating_history_has_beaten (ql_roster_get_history (roster), mock));

  start (session, "mock,level=1", WINNING_MOVES);
  g_assert_true (ql_rating_history_has_beaten (ql_roster_get_history (roster), mock));
  g_assert_cmpint (ql_rating_tracker_get_report (session).before, ==, 1500);
  next = ql_rating_tracker_pick_next (session);
  ql_session_challenge (session, next);
  g_assert_cmpstr (ql_ladder_get_name (roster, ql_session_get_player (session, QL_COLOR_WHITE)), ==,
                   "Hothead");
  g_assert_null (ql_rating_tracker_pick_next (session));
}

static void
test_first_rating_starts_at_a_weak_opponent (void)
{
  g_autoptr (QlSession) session = create_session ();
  QlRoster *roster = ql_session_get_roster (session);
  g_autoptr (QlPlayerSpec) first = ql_ladder_pick_above (roster, 0, QL_RULE_FREESTYLE, 15);

  ql_ladder_add_game (roster, first, 2);
  g_assert_cmpint (ql_ladder_get_own_rating (roster), ==, ql_ladder_rate (roster, first) + 200);
}

static void
test_summary_says_how_it_was_decided (void)
{
  static const struct
  {
    QlRule rule;
    const char *moves;
    const char *decision;
  } cases[] = {
    { QL_RULE_FREESTYLE, "h8 g8 i8 a1 j8 c1 k8 e1 l8",
      "A four was left unblocked, and L8 made it five" },
    { QL_RULE_FREESTYLE, "h8 a1 i8 c1 k8 e1 j8 g8 l8",
      "A three was left unblocked, and J8 made it an open four" },
    { QL_RULE_FREESTYLE, "h8 a1 i8 c1 j9 e1 j10 g1 j8 g8 j11 j12 j7",
      "J8 decided it, with two threes at once" },
    { QL_RULE_FREESTYLE, "h8 g8 i8 a1 j8 c1 k9 e1 k10 g1 k8 l8 k11 k12 k7",
      "K8 decided it, with a four and a three at once" },
    { QL_RULE_FREESTYLE, "h8 g8 i8 k12 j8 a1 k9 c1 k10 e1 k11 g1 k8 l8 k7",
      "K8 decided it, with two fours at once" },
    { QL_RULE_FREESTYLE, "h8 a1 i8 b1 j8 c1 o15 d1 k8 o1 l8",
      "The losing side could have made five first, at E1" },
    { QL_RULE_RENJU, "f8 d4 g8 e5 h9 f6 h10 a15 c3 g7 o1 h8",
      "Black was forbidden to block the four at H8" },
    { QL_RULE_FREESTYLE, "a15 h8 c15 i8 e15 j8 g15 k8 g8 l8",
      "A three was left unblocked, and K8 made it an open four" },
  };
  g_autoptr (QlSession) session = create_session ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (QlGameSummary) summary = { 0 };

      ql_test_start (session, cases[i].rule, 15, "human", "human");
      ql_test_type (session, cases[i].moves);
      summary = ql_game_summary_describe (session);
      g_assert_cmpstr (summary.decision, ==, cases[i].decision);
    }
}

static void
assert_change (QlSession *session, const char *change)
{
  g_auto (QlGameSummary) summary = ql_game_summary_describe (session);

  g_assert_cmpstr (summary.change, ==, change);
}

static void
test_summary_says_what_has_changed (void)
{
  g_autoptr (QlSession) session = create_session ();

  start (session, "mock,level=1", WINNING_MOVES);
  assert_change (session, "Your strength is now 19.0 (Novice), on a scale from 0 to about 40");
  ql_session_undo (session);
  assert_change (session, NULL);
  ql_session_redo (session);
  assert_change (session, "This game is not rated");
  start (session, "mock,level=1", "h8");
  ql_session_resign (session);
  assert_change (session, "Your strength falls from 19.0 to 16.4 (Novice)");
  ql_test_start (session, QL_RULE_FREESTYLE, 9, "human", "mock,level=1");
  ql_test_type (session, "a8 b8 c8 d8 e8");
  assert_change (session, "Not rated, as the board is smaller than 11 × 11");
}

/* Starts on a file of @text, adds a win before that has been read, and starts again. Returns how
 * many games are there then. If it is none, the file has to be reported and untouched. */
static guint
add_to_history (const char *text)
{
  g_autoptr (QlStore) store = ql_store_new (NULL);
  g_autofree char *path = g_build_filename (ql_store_get_folder (store), "ladder.ini", NULL);
  g_autoptr (QlPlayerSpec) beaten = ql_player_spec_new_engine ("beginner", 1);
  g_autoptr (QlPlayerSpec) unbeaten = ql_player_spec_new_engine ("beginner", 2);
  g_autoptr (QlRatingHistory) first = NULL;
  g_autoptr (QlRatingHistory) second = NULL;
  g_autofree char *kept = NULL;
  guint n_games;

  g_mkdir_with_parents (ql_store_get_folder (store), 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  first = ql_rating_history_new (store);
  ql_rating_history_add (first, beaten, 2, 382, 500);
  ql_store_flush (store);
  second = ql_rating_history_new (store);
  ql_store_flush (store);

  n_games = ql_rating_history_get_n_games (second);
  g_assert_true (g_file_get_contents (path, &kept, NULL, NULL));
  g_assert_cmpint (g_str_equal (kept, text), ==, n_games == 0);
  g_assert_cmpint (ql_store_has_failed (store), ==, n_games == 0);
  g_assert_cmpint (ql_rating_history_has_beaten (second, beaten), ==, n_games > 0);
  g_assert_false (ql_rating_history_has_beaten (second, unbeaten));
  return n_games;
}

static void
test_history_is_kept_or_left_alone (void)
{
  g_autofree char *fixture = ql_test_read_fixture ("ladder-1.ini");

  g_assert_cmpuint (add_to_history (fixture), ==, 3);
  g_assert_cmpuint (
      add_to_history ("[Ladder]\r\nversion=1\r\n[Games]\r\n2026-01-02T03:04:05Z=a;1;5;6\r\n"), ==,
      2);
  g_assert_cmpuint (add_to_history ("[Ladder]\nversion=2\n"), ==, 0);
  g_assert_cmpuint (add_to_history ("[Ladder]\nversion=1\n[Games]\n2026-01-02T03:04:05Z=a;2"), ==,
                    0);
  g_assert_cmpuint (add_to_history ("[Ladder]\nversion=1\n[Games]\nmonday=\n"), ==, 0);
}

/* Plays the game on the board with @engine in the person's seat, and returns the person's score. */
static double
play_as_person (QlSession *session, QlEngine *engine, int level)
{
  QlOutcome outcome;

  for (ql_test_wait (session); ql_session_can_play (session); ql_test_wait (session))
    {
      g_autoptr (QlResult) result =
          ql_test_search (engine, ql_session_get_position (session), level, 0, 0, g_random_int ());

      g_assert_true (ql_session_play (session, ql_result_get_move (result), NULL));
    }
  outcome = ql_game_state_get_verdict (ql_session_get_game (session)).outcome;
  g_assert_cmpint (outcome, !=, QL_OUTCOME_NONE);
  if (outcome == QL_OUTCOME_DRAW)
    return 0.5;
  return (outcome == QL_OUTCOME_BLACK) == (ql_session_get_lone_human (session) == QL_COLOR_BLACK);
}

/* The first 20 games find the level, and the rest are judged. */
static void
match_known_level (const char *id, int level, int n_games, int tolerance)
{
  /* The textbook engines' time caps would make the games depend on the machine. */
  static const char *const left_out[] = { "mock", "minimax", "alphabeta" };
  g_autoptr (QlSession) session = create_session ();
  QlRoster *roster = ql_session_get_roster (session);
  g_autoptr (QlEngine) engine = ql_test_engine (ql_roster_get_registry (roster), id);
  g_autoptr (QlPlayerSpec) player = ql_player_spec_new_engine (id, level);
  double rating = 0;
  double score = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (left_out); i++)
    ql_roster_set_enabled (roster, left_out[i], FALSE);
  g_random_set_seed (1);
  start_matched (session);
  for (int game = -20; game < n_games; game++)
    {
      const double points = play_as_person (session, engine, level);

      if (game >= 0)
        {
          score += points / n_games;
          rating += (double) ql_ladder_get_own_rating (roster) / n_games;
        }
      ql_session_rematch (session, TRUE);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (left_out); i++)
    ql_roster_set_enabled (roster, left_out[i], TRUE);
  g_test_message ("%s %d is rated %d, and is found at %.0f, where it scores %.0f%%", id, level,
                  ql_ladder_rate (roster, player), rating, 100 * score);
  g_assert_cmpfloat_with_epsilon (rating, ql_ladder_rate (roster, player), tolerance);
  g_assert_cmpfloat_with_epsilon (score, 0.5, tolerance / 1000.0);
}

static void
test_engines_of_known_level_are_matched (void)
{
  const int n_games = g_test_slow () ? 100 : 30;
  const int tolerance = g_test_slow () ? 200 : 300;

  match_known_level ("beginner", 3, n_games, tolerance);
  match_known_level ("pvs", 3, n_games, tolerance);
  if (g_test_slow ())
    {
      match_known_level ("pvs", 1, n_games, tolerance);
      match_known_level ("pvs", 5, n_games, tolerance);
    }
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/ladder/a-game-counts-once", test_a_game_counts_once);
  g_test_add_func ("/ladder/help-spoils-a-win-but-not-a-loss",
                   test_help_spoils_a_win_but_not_a_loss);
  g_test_add_func ("/ladder/other-games-do-not-count", test_other_games_do_not_count);
  g_test_add_func ("/ladder/switching-engine-ends-the-rating",
                   test_switching_engine_ends_the_rating);
  g_test_add_func ("/ladder/a-matched-opponent-is-kept-and-picked-again",
                   test_a_matched_opponent_is_kept_and_picked_again);
  g_test_add_func ("/ladder/opponents-rise-through-all-engines",
                   test_opponents_rise_through_all_engines);
  g_test_add_func ("/ladder/a-win-leads-to-the-next-opponent",
                   test_a_win_leads_to_the_next_opponent);
  g_test_add_func ("/ladder/first-rating-starts-at-a-weak-opponent",
                   test_first_rating_starts_at_a_weak_opponent);
  g_test_add_func ("/ladder/summary-says-how-it-was-decided", test_summary_says_how_it_was_decided);
  g_test_add_func ("/ladder/summary-says-what-has-changed", test_summary_says_what_has_changed);
  g_test_add_func ("/ladder/history-is-kept-or-left-alone", test_history_is_kept_or_left_alone);
  g_test_add_func ("/ladder/bundled-levels-are-rated-and-rise",
                   test_bundled_levels_are_rated_and_rise);
  g_test_add_func ("/ladder/engines-of-known-level-are-matched",
                   test_engines_of_known_level_are_matched);
  return g_test_run ();
}
