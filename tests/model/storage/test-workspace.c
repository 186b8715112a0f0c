/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/base/ql-labels.h"
#include "model/play/ql-challenge.h"
#include "model/play/ql-first-start.h"
#include "model/play/ql-session-labels.h"
#include "model/roster/ql-ladder.h"
#include "model/roster/ql-roster-labels.h"
#include "model/storage/ql-saved-game-labels.h"
#include "ql-test-model.h"

typedef struct
{
  QlWorkspace *workspace;
  QlSession *session;
  QlLibrary *library;
} Fixture;

/* Quits and starts again. */
static void
restart (Fixture *f, gboolean with_mock)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (with_mock);

  if (f->workspace != NULL)
    g_assert_finalize_object (f->workspace);
  f->workspace = ql_workspace_new (registry, NULL);
  f->session = ql_workspace_get_session (f->workspace);
  f->library = ql_workspace_get_library (f->workspace);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  ql_test_reset_settings ();
  restart (f, TRUE);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_add_weak_pointer (G_OBJECT (f->session), (gpointer *) &f->session);
  g_assert_finalize_object (f->workspace);
  g_assert_null (f->session);
}

static guint
count_games (Fixture *f)
{
  ql_workspace_flush (f->workspace);
  return g_list_model_get_n_items (G_LIST_MODEL (f->library));
}

static void
start (Fixture *f, const char *white, const char *moves)
{
  ql_test_start (f->session, QL_RULE_STANDARD, 15, "human", white);
  ql_test_type (f->session, moves);
  ql_test_wait (f->session);
}

static void
assert_player (Fixture *f, QlColor color, const char *name, const char *wins)
{
  g_autofree char *shown = ql_label_player (f->session, color);
  g_autofree char *score = ql_label_wins (f->session, color);

  g_assert_cmpstr (shown, ==, name);
  g_assert_cmpstr (score, ==, wins);
}

static void
test_first_game (Fixture *f, gconstpointer data)
{
  g_assert_cmpint (ql_session_get_lone_human (f->session), ==, QL_COLOR_BLACK);
  assert_player (f, QL_COLOR_WHITE, "Sleepwalker", NULL);
  g_assert_true (ql_first_start_is_due (f->session));

  ql_first_start_answer (f->session, FALSE);
  restart (f, TRUE);
  assert_player (f, QL_COLOR_WHITE, "Hothead", NULL);
  g_assert_false (ql_first_start_is_due (f->session));
}

static void
test_two_people_keep_names_and_score (Fixture *f, gconstpointer data)
{
  start (f, "human", "h8");
  ql_session_name_person (f->session, QL_COLOR_BLACK, " A[nn] <b> ");
  ql_session_name_person (f->session, QL_COLOR_WHITE, "Ben");
  ql_session_resign (f->session);
  assert_player (f, QL_COLOR_BLACK, "A[nn] <b>", "1 game won");
  ql_session_undo (f->session);
  assert_player (f, QL_COLOR_BLACK, "A[nn] <b>", NULL);
  ql_session_resign (f->session);

  ql_session_rematch (f->session, TRUE);
  ql_test_type (f->session, "h8 i9");
  restart (f, TRUE);
  ql_session_resign (f->session);
  assert_player (f, QL_COLOR_BLACK, "Ben", "0 games won");
  assert_player (f, QL_COLOR_WHITE, "A[nn] <b>", "2 games won");

  start (f, "mock,level=1", "");
  assert_player (f, QL_COLOR_BLACK, "You", NULL);
  ql_test_set_player (f->session, QL_COLOR_WHITE, "human");
  assert_player (f, QL_COLOR_WHITE, "Ben", NULL);
}

static void
test_challenge_holds_only_on_its_terms (Fixture *f, gconstpointer data)
{
  ql_challenge_start (f->session);
  ql_test_type (f->session, "a1");
  restart (f, TRUE);
  assert_player (f, QL_COLOR_BLACK, "Perfect", NULL);
  ql_session_resign (f->session);
  g_assert_cmpuint (ql_ladder_count_games (ql_workspace_get_roster (f->workspace)), ==, 0);

  ql_session_rematch (f->session, TRUE);
  assert_player (f, QL_COLOR_WHITE, "Champion", NULL);
  ql_session_rematch (f->session, TRUE);
  assert_player (f, QL_COLOR_BLACK, "Perfect", NULL);
  ql_test_start (f->session, QL_RULE_STANDARD, 15, "pvs,level=10", "human");
  assert_player (f, QL_COLOR_BLACK, "Champion", NULL);
}

static void
test_last_choices_are_kept (Fixture *f, gconstpointer data)
{
  g_auto (QlSetup) setup = { QL_RULE_CARO, 9, ql_player_spec_new_human (),
                             ql_player_spec_new_engine ("mock", 3) };

  ql_setup_save (&setup, ql_workspace_get_settings (f->workspace));
  restart (f, TRUE);
  g_assert_cmpint (ql_position_get_size (ql_session_get_position (f->session)), ==, 9);
  g_assert_cmpint (ql_player_spec_get_level (ql_session_get_player (f->session, QL_COLOR_WHITE)),
                   ==, 3);

  restart (f, FALSE);
  g_assert_cmpstr (
      ql_player_spec_get_engine_id (ql_session_get_player (f->session, QL_COLOR_WHITE)), ==, "pvs");
}

static void
test_game_survives_a_restart (Fixture *f, gconstpointer data)
{
  start (f, "mock,level=1", "h8 h9");
  ql_session_undo (f->session);
  ql_session_look_at (f->session, 0);

  restart (f, TRUE);
  ql_assert_moves (f->session, "h8 a1");
  ql_session_redo (f->session);
  ql_assert_moves (f->session, "h8 a1 h9 b1");
  g_assert_cmpuint (count_games (f), ==, 0);

  ql_session_rematch (f->session, FALSE);
  g_assert_cmpuint (count_games (f), ==, 1);
}

static void
test_game_of_a_missing_engine_opens (Fixture *f, gconstpointer data)
{
  g_autofree char *level = NULL;

  start (f, "mock", "h8");
  restart (f, FALSE);
  level = ql_label_level (ql_workspace_get_roster (f->workspace),
                          ql_session_get_player (f->session, QL_COLOR_WHITE));
  g_assert_cmpstr (level, ==, "Not installed");

  ql_test_type (f->session, "h9");
  g_assert_cmpint (ql_session_get_state (f->session), ==, QL_SESSION_STALLED);
  ql_test_set_player (f->session, QL_COLOR_WHITE, "beginner");
  ql_test_wait (f->session);
  g_assert_cmpint (ql_game_state_get_n_moves (ql_session_get_game (f->session)), ==, 4);
}

static void
test_finished_game_is_filed (Fixture *f, gconstpointer data)
{
  g_autoptr (QlSavedGame) game = NULL;
  g_autofree char *title = NULL;

  start (f, "mock", "h8");
  ql_session_resign (f->session);
  restart (f, TRUE);
  ql_assert_moves (f->session, "");
  g_assert_cmpuint (count_games (f), ==, 1);

  game = g_list_model_get_item (G_LIST_MODEL (f->library), 0);
  title = ql_label_game (game);
  g_assert_cmpstr (title, ==, "You – Mock");
  g_assert_cmpstr (
      ql_label_ending (ql_saved_game_get_verdict (game), ql_saved_game_get_position (game)), ==,
      "Black resigned");

  /* Replaying a game does not bring it back once it is deleted. */
  ql_session_open (f->session, game);
  ql_library_delete (f->library, ql_saved_game_get_id (game));
  ql_session_rematch (f->session, FALSE);
  g_assert_cmpuint (count_games (f), ==, 0);
}

static void
test_resuming_makes_no_duplicate (Fixture *f, gconstpointer data)
{
  g_autoptr (QlSavedGame) saved = NULL;

  start (f, "human", "h8");
  start (f, "human", "a1");
  g_assert_cmpuint (count_games (f), ==, 1);

  saved = g_list_model_get_item (G_LIST_MODEL (f->library), 0);
  ql_session_open (f->session, saved);
  ql_test_type (f->session, "i9");
  ql_session_open (f->session, saved);
  ql_assert_moves (f->session, "h8 i9");

  ql_session_rematch (f->session, FALSE);
  ql_session_rematch (f->session, FALSE);
  g_assert_cmpuint (count_games (f), ==, 2);
  g_assert_cmpint (
      ql_saved_game_get_n_moves (ql_library_lookup (f->library, ql_saved_game_get_id (saved))), ==,
      2);
}

static void
test_options_hold_from_the_next_search (Fixture *f, gconstpointer data)
{
  start (f, "mock", "h8");
  g_object_set (ql_roster_get_editor (ql_workspace_get_roster (f->workspace), "mock", NULL), "move",
                "e5", NULL);
  ql_test_type (f->session, "h9");
  ql_test_wait (f->session);
  ql_assert_moves (f->session, "h8 a1 h9 e5");
}

static void
test_later_version_is_told_once (Fixture *f, gconstpointer data)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (g_variant_new_parsed ("(uint32 7, <true>)"));
  g_autoptr (GString) notices = g_string_new (NULL);
  g_autoptr (GVariant) after = NULL;

  g_settings_set_value (ql_workspace_get_settings (f->workspace), "current-game", value);
  restart (f, TRUE);
  g_signal_connect (f->workspace, "notice", G_CALLBACK (ql_test_collect), notices);
  start (f, "human", "h8 i9");
  while (g_main_context_iteration (NULL, FALSE))
    continue;

  ql_assert_contains (notices->str, "later version");
  g_assert_cmpstr (strchr (notices->str, '\n'), ==, "\n");
  restart (f, TRUE);
  ql_assert_moves (f->session, "h8 i9");
  after = g_settings_get_value (ql_workspace_get_settings (f->workspace), "current-game");
  g_assert_cmpvariant (after, value);
}

/* Returns the engine's second move. With its fixed seed, only a lost game can change that. */
static QlPoint
open_against_beginner (Fixture *f, const char *white)
{
  start (f, white, "h8 a1");
  return ql_game_state_get_move (ql_session_get_game (f->session), 3).point;
}

static void
test_lost_game_is_not_repeated (Fixture *f, gconstpointer data)
{
  static const char white[] = "beginner,level=1,seed=1";
  const QlPoint first = open_against_beginner (f, white);

  g_assert_cmpint (open_against_beginner (f, white), ==, first);
  /* A person stands in for the engine, so that Black is sure to win. */
  ql_test_set_player (f->session, QL_COLOR_WHITE, "human");
  ql_test_type (f->session, "k15 a15 l15 c15 m15 e15 n15 g15");
  ql_test_set_player (f->session, QL_COLOR_WHITE, white);
  ql_test_type (f->session, "o15");
  g_assert_cmpint (ql_game_state_get_verdict (ql_session_get_game (f->session)).outcome, ==,
                   QL_OUTCOME_BLACK);

  ql_seating_set_history (ql_session_get_seating (f->session), NULL);
  g_assert_cmpint (open_against_beginner (f, white), !=, first);

  restart (f, TRUE);
  ql_workspace_flush (f->workspace);
  g_assert_cmpint (open_against_beginner (f, white), !=, first);
  ql_seating_set_history (ql_session_get_seating (f->session), NULL);
  g_assert_cmpint (open_against_beginner (f, white), ==, first);
}

static void
test_finished_games_stay (Fixture *f, gconstpointer data)
{
  g_autoptr (QlSavedGame) filed = NULL;
  g_autoptr (QlSavedGame) reopened = NULL;
  g_autoptr (QlSavedGame) kept = NULL;
  g_autofree char *status = NULL;

  start (f, "mock", "h8 i8 j8 k8 l8");
  ql_test_set_player (f->session, QL_COLOR_WHITE, "human");
  status = ql_label_status (f->session);
  g_assert_cmpstr (status, ==, "You win");
  g_assert_cmpuint (count_games (f), ==, 1);
  filed = g_list_model_get_item (G_LIST_MODEL (f->library), 0);
  g_assert_cmpint (ql_saved_game_get_lone_human (filed), ==, QL_COLOR_BLACK);

  /* Playing on from the library makes a copy, and only that gets the new player. */
  start (f, "human", "");
  ql_session_open (f->session, filed);
  ql_test_set_player (f->session, QL_COLOR_WHITE, "human");
  ql_session_undo (f->session);
  reopened = ql_session_dup_game (f->session);
  g_assert_cmpint (ql_saved_game_get_lone_human (reopened), ==, QL_COLOR_NONE);
  start (f, "human", "");
  g_assert_cmpuint (count_games (f), ==, 2);
  kept = g_list_model_get_item (G_LIST_MODEL (f->library), 1);
  g_assert_cmpstr (ql_saved_game_get_sgf (kept), ==, ql_saved_game_get_sgf (filed));
}

static void
test_undone_game_is_filed (Fixture *f, gconstpointer data)
{
  start (f, "mock", "h8");
  ql_session_undo (f->session);
  start (f, "human", "");
  g_assert_cmpuint (count_games (f), ==, 1);
}

static void
test_help_outlasts_a_restart (Fixture *f, gconstpointer data)
{
  g_autoptr (QlSavedGame) game = NULL;

  start (f, "mock", "h8");
  ql_session_note_help (f->session);
  restart (f, TRUE);
  game = ql_session_dup_game (f->session);
  ql_assert_contains (ql_saved_game_get_sgf (game), "QR[helped]");
}

static gboolean
key_has (Fixture *f, const char *text)
{
  g_autoptr (GVariant) value =
      g_settings_get_value (ql_workspace_get_settings (f->workspace), "current-game");
  g_autofree char *printed = g_variant_print (value, FALSE);

  return strstr (printed, text) != NULL;
}

static void
test_key_follows_by_itself (Fixture *f, gconstpointer data)
{
  start (f, "human", "h8");
  while (!key_has (f, "B[hh]"))
    g_main_context_iteration (NULL, TRUE);
}

/* As after a kill that came before the key had followed. */
static void
test_reopened_game_beats_a_stale_key (Fixture *f, gconstpointer data)
{
  g_autoptr (QlSavedGame) old =
      ql_saved_game_new_from_sgf ("(;QI[000000000001]QT[2001-01-01T00:00:00Z];B[aa])", NULL);

  ql_session_open (f->session, old);
  ql_workspace_flush (f->workspace);
  g_settings_set_value (
      ql_workspace_get_settings (f->workspace), "current-game",
      g_variant_new_parsed ("(@u 1, <['(;QI[000000000002]QT[2002-01-01T00:00:00Z];B[hh])']>)"));
  restart (f, TRUE);
  ql_assert_moves (f->session, "a15");
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Fixture *, gconstpointer);
  } tests[] = {
    { "/workspace/first-game", test_first_game },
    { "/workspace/challenge-holds-only-on-its-terms", test_challenge_holds_only_on_its_terms },
    { "/workspace/two-people-keep-names-and-score", test_two_people_keep_names_and_score },
    { "/workspace/last-choices-are-kept", test_last_choices_are_kept },
    { "/workspace/game-survives-a-restart", test_game_survives_a_restart },
    { "/workspace/game-of-a-missing-engine-opens", test_game_of_a_missing_engine_opens },
    { "/workspace/finished-game-is-filed", test_finished_game_is_filed },
    { "/workspace/resuming-makes-no-duplicate", test_resuming_makes_no_duplicate },
    { "/workspace/options-hold-from-the-next-search", test_options_hold_from_the_next_search },
    { "/workspace/lost-game-is-not-repeated", test_lost_game_is_not_repeated },
    { "/workspace/the-key-follows-by-itself", test_key_follows_by_itself },
    { "/workspace/a-reopened-game-beats-a-stale-key", test_reopened_game_beats_a_stale_key },
    { "/workspace/later-version-is-told-once", test_later_version_is_told_once },
  };

  ql_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].run, tear_down);
  g_test_add ("/workspace/a-finished-game-stays-as-it-was-played", Fixture, NULL, set_up,
              test_finished_games_stay, tear_down);
  g_test_add ("/workspace/a-game-that-was-undone-is-filed", Fixture, NULL, set_up,
              test_undone_game_is_filed, tear_down);
  g_test_add ("/workspace/help-outlasts-a-restart", Fixture, NULL, set_up,
              test_help_outlasts_a_restart, tear_down);
  return g_test_run ();
}
