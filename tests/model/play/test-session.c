/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/base/ql-labels.h"
#include "model/play/ql-session-labels.h"
#include "model/players/ql-engine-player.h"
#include "ql-test-model.h"

/* Thinks until it is cancelled, and then still answers. */
#define SLOW "mock,delay-ms=600000"

static QlSession *
start (const char *black, const char *white)
{
  QlSession *session = ql_test_session ();

  ql_test_start (session, QL_RULE_FREESTYLE, 15, black, white);
  return session;
}

static void
assert_status (QlSession *session, const char *expected)
{
  g_autofree char *status = ql_label_status (session);

  g_assert_cmpstr (status, ==, expected);
}

static void
count (int *n_calls)
{
  ++*n_calls;
}

/* Waits until the engine that is to move is well into its search. */
static void
await_progress (QlSession *session)
{
  while (ql_game_runner_get_progress (ql_session_get_runner (session)) == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static int
count_search_threads (void)
{
  g_autoptr (GDir) threads = g_dir_open ("/proc/self/task", 0, NULL);
  const char *id;
  int n_searches = 0;

  while ((id = g_dir_read_name (threads)) != NULL)
    {
      g_autofree char *path = g_build_filename ("/proc/self/task", id, "comm", NULL);
      g_autofree char *name = NULL;

      n_searches += g_file_get_contents (path, &name, NULL, NULL) && g_str_equal (name, "engine\n");
    }
  return n_searches;
}

/* Waits until all but @n_left searches have answered, and the main loop has dealt with that. */
static void
await_late_answers (int n_left)
{
  while (count_search_threads () > n_left)
    g_usleep (1000);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
test_engine_stops_after_a_five (void)
{
  g_autoptr (QlSession) session = start ("human", "mock");
  int n_moved = 0;
  int n_finished = 0;

  g_signal_connect_swapped (ql_session_get_runner (session), "moved", G_CALLBACK (count), &n_moved);
  g_signal_connect_swapped (ql_session_get_runner (session), "finished", G_CALLBACK (count),
                            &n_finished);
  ql_test_type (session, "h8 i8 j8 k8 l8");

  g_assert_false (ql_session_play (session, ql_test_point ("a9"), NULL));
  g_assert_false (ql_game_runner_is_waiting (ql_session_get_runner (session)));
  ql_assert_moves (session, "h8 a1 i8 b1 j8 c1 k8 d1 l8");
  g_assert_cmpint (n_moved, ==, 9);
  g_assert_cmpint (n_finished, ==, 1);
  assert_status (session, "You win");
}

static void
test_full_board_is_a_draw (void)
{
  g_autoptr (QlSession) session = ql_test_session ();

  ql_test_start (session, QL_RULE_FREESTYLE, 5, "human", "human");
  ql_test_type (session, "a5 c5 b5 d5 e5 a4 c4 b4 d4 e4 a3 c3 b3 d3 e3 a2 c2 b2 d2 e2 a1 c1 b1 d1");
  ql_test_set_player (session, QL_COLOR_WHITE, "mock");
  ql_test_type (session, "e1");
  g_assert_false (ql_game_runner_is_waiting (ql_session_get_runner (session)));
  g_assert_cmpint (ql_game_state_get_verdict (ql_session_get_game (session)).ending, ==,
                   QL_ENDING_FULL_BOARD);
  assert_status (session, "Draw");
}

static void
test_foul_is_refused_under_renju_only (void)
{
  g_autoptr (QlSession) session = ql_test_session ();
  g_autoptr (GError) error = NULL;

  ql_test_start (session, QL_RULE_RENJU, 15, "human", "human");
  ql_test_type (session, "f8 a1 g8 c1 h9 e1 h10 g1");
  g_assert_false (ql_session_play (session, ql_test_point ("h8"), &error));
  g_assert_cmpstr (error->message, ==, "H8 is forbidden: it would make a double three");
  g_assert_cmpint (ql_game_state_get_n_moves (ql_session_get_game (session)), ==, 8);

  ql_test_start (session, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_test_type (session, "f8 a1 g8 c1 h9 e1 h10 g1 h8");
  assert_status (session, "White to move");
}

static void
test_undo_and_redo_against_an_engine (void)
{
  g_autoptr (QlSession) session = start ("mock", "human");

  ql_test_wait (session);
  g_assert_false (ql_session_can_undo (session));
  for (int i = 0; i < 3; i++)
    ql_session_undo (session);
  ql_assert_moves (session, "a1");

  ql_test_type (session, "h8 h9");
  ql_test_wait (session);
  ql_session_undo (session);
  ql_assert_moves (session, "a1 h8 b1");
  ql_session_undo (session);
  ql_assert_moves (session, "a1");
  ql_session_redo (session);
  ql_session_redo (session);
  ql_assert_moves (session, "a1 h8 b1 h9 c1");
  g_assert_false (ql_session_can_redo (session));
  assert_status (session, "Your move");
}

static void
test_undone_stones_do_not_count (void)
{
  g_autoptr (QlSession) session = start ("human", "human");

  ql_test_type (session, "h8 a1 i8 c1 j8 e1 k8 g1");
  ql_session_undo (session);
  ql_session_undo (session);
  ql_test_type (session, "l8 g1 g8");
  g_assert_cmpint (ql_session_get_state (session), ==, QL_SESSION_HUMAN_TO_MOVE);
  g_assert_false (ql_session_can_redo (session));
}

static void
test_looking_back (void)
{
  g_autoptr (QlSession) session = start ("human", "mock");
  g_autoptr (QlSavedGame) game = NULL;
  int n_edits = 0;

  ql_test_type (session, "h8 h9 h10");
  g_signal_connect_swapped (session, "edited", G_CALLBACK (count), &n_edits);
  ql_session_look_at (session, 1);
  g_assert_true (ql_game_runner_is_waiting (ql_session_get_runner (session)));
  g_assert_false (ql_session_can_play (session));
  g_assert_cmpint (ql_position_get_n_stones (ql_session_get_position (session)), ==, 1);
  g_assert_cmpint (n_edits, ==, 0);
  assert_status (session, "Move 1 of 5");

  ql_session_look_at (session, 99);
  ql_test_wait (session);
  ql_assert_moves (session, "h8 a1 h9 b1 h10 c1");

  ql_session_look_at (session, 2);
  ql_test_type (session, "o15");
  ql_assert_moves (session, "h8 a1 o15");
  game = ql_session_dup_game (session);
  ql_assert_contains (ql_saved_game_get_sgf (game), "(;B[hg];W[bo];B[hf];W[co])");

  ql_session_look_at (session, 1);
  ql_test_set_player (session, QL_COLOR_WHITE, "mock,move=e5");
  ql_session_play_from_here (session);
  ql_test_wait (session);
  ql_assert_moves (session, "h8 e5");
}

static void
test_late_answers_change_nothing (void)
{
  g_autoptr (QlSession) session = start ("human", SLOW);

  ql_test_type (session, "h8");
  await_progress (session);
  assert_status (session, "Mock is thinking…");
  g_assert_cmpint (count_search_threads (), ==, 1);
  ql_session_undo (session);
  g_assert_null (ql_game_runner_get_progress (ql_session_get_runner (session)));

  await_late_answers (0);
  ql_assert_moves (session, "");

  ql_test_type (session, "h8");
  await_progress (session);
  ql_test_start (session, QL_RULE_FREESTYLE, 15, "human", SLOW);
  await_late_answers (0);
  ql_assert_moves (session, "");

  ql_test_type (session, "h8");
  await_progress (session);
  ql_test_set_player (session, QL_COLOR_WHITE, SLOW ",level=3");
  await_progress (session);
  await_late_answers (1);
  /* The mock gives its level as its depth. */
  g_assert_cmpint (
      ql_result_get_depth (ql_game_runner_get_progress (ql_session_get_runner (session))), ==, 3);
  ql_test_set_player (session, QL_COLOR_WHITE, "mock,move=e5");
  await_late_answers (0);
  ql_test_wait (session);
  ql_assert_moves (session, "h8 e5");
}

static void
test_hint (void)
{
  g_autoptr (QlSession) session = start ("human", "human");

  ql_test_type (session, "h8 g8 i8 a1 j8 c1 k8");
  g_object_set (ql_session_get_seating (session), "hint-engine", "mock", NULL);
  ql_hint_search_start (ql_test_hints (session));
  ql_session_undo (session);
  g_assert_false (ql_hint_search_is_pending (ql_test_hints (session)));

  /* The dropped hint would be b1. */
  ql_test_type (session, "k8");
  g_object_set (ql_session_get_seating (session), "hint-engine", "pvs", NULL);
  ql_assert_point (ql_test_take_hint (session), "l8");

  ql_test_type (session, "l8");
  g_assert_cmpint (ql_hint_search_get_point (ql_test_hints (session)), ==, QL_POINT_NONE);
  g_object_set (ql_session_get_seating (session), "hint-engine", "gone", NULL);
  ql_assert_point (ql_test_take_hint (session), "b1");
}

static void
test_looking_back_changes_nothing (void)
{
  g_autoptr (QlSession) session = start ("human", SLOW);
  QlGameRunner *runner = ql_session_get_runner (session);
  const QlResult *progress;

  /* The search is the same one. */
  ql_test_type (session, "h8");
  await_progress (session);
  progress = ql_game_runner_get_progress (runner);
  ql_session_look_at (session, 0);
  ql_session_look_at (session, 1);
  g_assert_true (ql_game_runner_get_progress (runner) == progress);

  /* A failure is not tried again. */
  ql_test_set_player (session, QL_COLOR_WHITE, "mock,failure=broken");
  ql_test_wait (session);
  ql_session_look_at (session, 0);
  ql_session_look_at (session, 1);
  g_assert_cmpint (ql_session_get_state (session), ==, QL_SESSION_STALLED);

  /* A move that is made meanwhile leaves the view where it is. */
  ql_session_look_at (session, 0);
  ql_test_set_player (session, QL_COLOR_WHITE, "mock");
  while (ql_game_state_get_n_moves (ql_session_get_game (session)) < 2)
    g_main_context_iteration (NULL, TRUE);
  assert_status (session, "Move 0 of 2");

  /* A hint is still there, and shows in its own position only. */
  ql_session_look_at (session, 2);
  g_object_set (ql_session_get_seating (session), "hint-engine", "mock", NULL);
  ql_test_take_hint (session);
  ql_session_look_at (session, 0);
  g_assert_cmpint (ql_hint_search_get_point (ql_test_hints (session)), ==, QL_POINT_NONE);
  ql_session_look_at (session, 2);
  ql_assert_point (ql_hint_search_get_point (ql_test_hints (session)), "b1");
}

static void
collect_failure (QlGameRunner *runner, const GError *cause, GString *messages)
{
  g_string_append (messages, ql_game_runner_get_error (runner)->message);
}

static void
test_engine_faults_keep_the_game (void)
{
  static const char *const cases[][2] = {
    { "mock,move=h8", "h8 is already occupied" },
    { "mock,move=p4", "p4 is off the 15 × 15 board" },
    { "mock,failure=unsupported rule", "Mock could not move. unsupported rule" },
    { "mock,level=4", "no level 4" },
    { "gone", "No engine “gone” is installed" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) failures = g_string_new (NULL);
      g_autoptr (QlSession) session = start ("human", cases[i][0]);

      g_signal_connect (ql_session_get_runner (session), "failed", G_CALLBACK (collect_failure),
                        failures);
      ql_test_type (session, "h8");
      ql_test_wait (session);
      ql_assert_contains (failures->str, cases[i][1]);
      ql_assert_moves (session, "h8");

      ql_session_retry (session);
      ql_test_wait (session);
      g_assert_cmpint (ql_session_get_state (session), ==, QL_SESSION_STALLED);
      ql_test_set_player (session, QL_COLOR_WHITE, "mock");
      ql_test_wait (session);
      ql_assert_moves (session, "h8 a1");
    }
}

static void
pause_after_three (QlSession *session)
{
  if (ql_game_state_get_n_moves (ql_session_get_game (session)) == 3)
    ql_game_runner_set_paused (ql_session_get_runner (session), TRUE);
}

static void
test_two_engines (void)
{
  g_autoptr (QlSession) session = ql_test_session ();

  g_object_set (ql_session_get_seating (session), "pace-ms", 2, NULL);
  g_signal_connect_swapped (ql_session_get_runner (session), "moved",
                            G_CALLBACK (pause_after_three), session);
  ql_test_start (session, QL_RULE_FREESTYLE, 5, "mock", "mock");
  ql_test_wait (session);
  assert_status (session, "Paused");
  g_assert_false (ql_session_can_resign (session));
  ql_session_undo (session);
  ql_assert_moves (session, "a1 b1");
  ql_session_redo (session);
  ql_assert_moves (session, "a1 b1 c1");

  ql_game_runner_set_paused (ql_session_get_runner (session), FALSE);
  ql_test_wait (session);
  assert_status (session, "Black wins");
}

static void
test_resign_and_rematch (void)
{
  g_autoptr (QlSession) session = start ("human", "mock");

  ql_test_type (session, "h8");
  ql_session_resign (session);
  g_assert_cmpint (ql_game_state_get_verdict (ql_session_get_game (session)).ending, ==,
                   QL_ENDING_RESIGNATION);
  assert_status (session, "Mock wins");

  ql_session_undo (session);
  ql_test_wait (session);
  ql_assert_moves (session, "h8 a1");

  ql_session_rematch (session, TRUE);
  ql_test_wait (session);
  ql_assert_moves (session, "a1");
  g_assert_cmpint (ql_session_get_lone_human (session), ==, QL_COLOR_WHITE);
}

static void
test_each_search_has_a_new_seed (void)
{
  g_autoptr (QlSession) session = start ("human", "beginner,level=1");
  g_autoptr (GHashTable) replies = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < 100 && g_hash_table_size (replies) < 2; i++)
    {
      ql_session_rematch (session, FALSE);
      ql_test_type (session, "h8");
      ql_test_wait (session);
      g_hash_table_add (
          replies,
          GINT_TO_POINTER (ql_game_state_get_move (ql_session_get_game (session), 1).point));
    }
  g_assert_cmpuint (g_hash_table_size (replies), ==, 2);
}

static void
test_unplayable_variation_is_not_redone (void)
{
  g_autoptr (QlRecord) record = ql_test_record ("(;B[hh](;)(;W[hh])(;W[aa]AB[aa]))");
  g_autoptr (QlSession) session = ql_test_session ();
  g_autoptr (QlSavedGame) game = NULL;

  ql_saved_game_stamp_new (record);
  game = ql_saved_game_new (record, NULL);
  ql_session_open (session, game);
  ql_session_redo (session);
  ql_assert_moves (session, "h8");
  ql_test_type (session, "a15");
  ql_assert_moves (session, "h8 a15");
}

static void
test_start_within_an_opening (void)
{
  static const struct
  {
    const char *sgf;
    QlOpeningRule opening;
    QlOpeningStepKind next;
    const char *refusal;
  } cases[] = {
    { "(;RU[renju])", QL_OPENING_RIF, QL_STEP_PLACE },
    { "(;RU[renju];B[hh];W[hg];B[jf])", QL_OPENING_RIF, QL_STEP_CHOOSE },
    { "(;RU[renju];B[hh];W[hg];B[jf];W[ig])", QL_OPENING_RIF, QL_STEP_OFFER },
    { "(;RU[renju];B[hh];W[hg];B[jf];QA[black];W[ig])", QL_OPENING_SOOSYRV_8, QL_STEP_DECLARE },
    { "(;RU[renju];B[hh];W[hg];B[jf];W[ig];B[gg])", QL_OPENING_SOOSYRV_8, QL_STEP_PLAY },
    { "(;RU[renju];B[hh];W[hg];B[jf];W[ig];B[gg])", QL_OPENING_TARAGUCHI_10, QL_STEP_CHOOSE },
    { "(;RU[renju];B[hh];W[hg];B[jf];W[ig]QA[offer aa][offer ab];B[aa])", QL_OPENING_TARAGUCHI_10,
      QL_STEP_PLAY },
    { "(;B[hh];W[hg];B[jf];W[ig])", QL_OPENING_SWAP2, QL_STEP_PLAY },
    { "(;B[hh];W[hg];B[jf];QA[more];W[ig];B[gg])", QL_OPENING_SWAP2, QL_STEP_CHOOSE },
    { "(;RU[renju];B[hh];W[aa])", QL_OPENING_RIF,
      .refusal = "Move 2: This stone goes in the central 3" },
    { "(;AB[aa];W[hh])", QL_OPENING_SWAP2, .refusal = "Swap2 cannot go on" },
    { "(;B[hh])", QL_OPENING_FAIR, .refusal = "Fair Start cannot go on" },
    { "(;B[hh])", QL_OPENING_RIF, .refusal = "only for Renju" },
  };
  g_autoptr (QlPlayerSpec) human = ql_player_spec_new_human ();
  g_autoptr (QlSession) session = ql_test_session ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const QlSetup setup = { .black = human,
                              .white = human,
                              .opening = cases[i].opening,
                              .clock = { QL_CLOCK_FISCHER, 600, 5 } };
      g_autoptr (QlRecord) record = ql_test_record (cases[i].sgf);
      g_autoptr (GError) error = NULL;
      g_autoptr (QlSession) restarted = NULL;
      const QlOpeningState *opening;

      g_test_message ("%s", cases[i].sgf);
      g_assert_cmpint (ql_session_start_from (session, record, QL_NODE_NONE, &setup, &error), ==,
                       cases[i].refusal == NULL);
      if (error != NULL)
        {
          ql_assert_contains (error->message, cases[i].refusal);
          continue;
        }
      restarted = ql_test_reopen (session);
      opening = ql_session_get_opening_state (restarted);
      g_assert_cmpint (opening->rule, ==, cases[i].opening);
      g_assert_cmpint (opening->step->kind, ==, cases[i].next);
      g_assert_false (opening->swapped);
      g_assert_cmpint (
          ql_clock_get_left_ms (ql_game_runner_get_clock (ql_session_get_runner (restarted)),
                                QL_COLOR_WHITE),
          >, 500000);
    }
}

static void
test_start_from_a_variation (void)
{
  g_autoptr (QlRecord) record =
      ql_test_record ("(;RE[B+R]PB[Someone]AB[aa][bb]PL[W](;W[hh];B[hh])(;W[cc]C[here];B[dd]))");
  const QlNode first = ql_record_get_first_child (record, QL_NODE_ROOT);
  g_autoptr (QlPlayerSpec) mock = ql_player_spec_new_engine ("mock", 1);
  g_autoptr (QlPlayerSpec) human = ql_player_spec_new_human ();
  g_autoptr (QlSession) session = ql_test_session ();
  const QlSetup setup = { .black = mock, .white = human };

  g_assert_false (ql_session_start_from (session, record, QL_NODE_NONE, &setup, NULL));
  g_assert_true (ql_session_start_from (session, record, ql_record_get_next_sibling (record, first),
                                        &setup, NULL));
  ql_test_wait (session);
  ql_assert_moves (session, "c13 a1");
  g_assert_cmpint (ql_position_get_n_stones (ql_session_get_position (session)), ==, 4);
  assert_status (session, "Your move");
}

static gboolean
is_pondering (QlSession *session)
{
  return ql_engine_player_is_pondering (
      QL_ENGINE_PLAYER (ql_seating_get_holder (ql_session_get_seating (session), QL_COLOR_WHITE)));
}

static gboolean
ponders_after_a_move (QlSession *session, const char *engine)
{
  ql_test_start (session, QL_RULE_STANDARD, 15, "human", engine);
  g_assert_false (is_pondering (session));
  ql_test_type (session, "h8");
  ql_test_wait (session);
  return is_pondering (session);
}

static void
test_pondering (void)
{
  g_autoptr (QlSession) session = ql_test_session ();
  QlSeating *seating = ql_session_get_seating (session);

  g_assert_false (ponders_after_a_move (session, "pvs,time-ms=20"));
  g_object_set (seating, "ponder", TRUE, NULL);
  g_assert_false (ponders_after_a_move (session, "pvs,level=5"));
  g_assert_false (ponders_after_a_move (session, "pvs,nodes=1000"));
  g_assert_true (ponders_after_a_move (session, "pvs,time-ms=20"));

  ql_game_runner_set_paused (ql_session_get_runner (session), TRUE);
  g_assert_false (is_pondering (session));
  ql_game_runner_set_paused (ql_session_get_runner (session), FALSE);
  g_assert_true (is_pondering (session));
  ql_test_type (session, "a1");
  g_assert_false (is_pondering (session));
  ql_test_wait (session);
  g_assert_cmpint (ql_game_state_get_n_moves (ql_session_get_game (session)), ==, 4);
  g_object_set (seating, "ponder", FALSE, NULL);
  g_assert_false (is_pondering (session));
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/session/engine-stops-after-a-five", test_engine_stops_after_a_five);
  g_test_add_func ("/session/full-board-is-a-draw", test_full_board_is_a_draw);
  g_test_add_func ("/session/foul-is-refused-under-renju-only",
                   test_foul_is_refused_under_renju_only);
  g_test_add_func ("/session/undo-and-redo", test_undo_and_redo_against_an_engine);
  g_test_add_func ("/session/undone-stones-do-not-count", test_undone_stones_do_not_count);
  g_test_add_func ("/session/looking-back", test_looking_back);
  g_test_add_func ("/session/looking-back-changes-nothing", test_looking_back_changes_nothing);
  g_test_add_func ("/session/late-answers-change-nothing", test_late_answers_change_nothing);
  g_test_add_func ("/session/hint", test_hint);
  g_test_add_func ("/session/engine-faults-keep-the-game", test_engine_faults_keep_the_game);
  g_test_add_func ("/session/two-engines", test_two_engines);
  g_test_add_func ("/session/resign-and-rematch", test_resign_and_rematch);
  g_test_add_func ("/session/each-search-has-a-new-seed", test_each_search_has_a_new_seed);
  g_test_add_func ("/session/unplayable-variation", test_unplayable_variation_is_not_redone);
  g_test_add_func ("/session/start-from-a-variation", test_start_from_a_variation);
  g_test_add_func ("/session/start-within-an-opening", test_start_within_an_opening);
  g_test_add_func ("/session/only-a-timed-level-ponders-and-only-if-asked", test_pondering);
  return g_test_run ();
}
