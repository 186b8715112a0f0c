/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-play-assistant.h"
#include "model/play/ql-rating-tracker.h"
#include "model/roster/ql-ladder.h"
#include "ql-test-model.h"

#define OPEN_THREE "f8 a1 g8 c1 h8"

typedef struct
{
  QlSession *session;
  QlPlayAssistant *assistant;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (TRUE);
  g_autoptr (QlStore) store = ql_store_new (NULL);
  g_autoptr (QlRoster) roster = ql_roster_new (registry, store);

  ql_test_reset_settings ();
  self->session = ql_session_new (roster);
  ql_rating_tracker_attach (self->session);
  self->assistant = ql_play_assistant_new (self->session);
  g_object_set (ql_session_get_seating (self->session), "hint-engine", "alphabeta", NULL);
  ql_test_start (self->session, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_test_type (self->session, OPEN_THREE);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_assert_finalize_object (self->assistant);
  g_object_unref (self->session);
}

static void
settle (Fixture *self)
{
  while (ql_hint_search_is_pending (ql_play_assistant_get_hints (self->assistant)) ||
         ql_play_assistant_is_thinking (self->assistant))
    g_main_context_iteration (NULL, TRUE);
}

static void
play (Fixture *self, const char *point)
{
  ql_play_assistant_play (self->assistant, ql_test_point (point));
  settle (self);
}

static gboolean
has_mark (Fixture *self, QlMarkKind kind, const char *point)
{
  g_autoptr (QlMarks) marks = ql_play_assistant_dup_marks (self->assistant);

  return ql_marks_find (marks, kind, ql_test_point (point)) != NULL;
}

static void
test_gives_nothing_away_unasked (Fixture *self, gconstpointer data)
{
  g_autoptr (QlMarks) marks = ql_play_assistant_dup_marks (self->assistant);

  g_assert_cmpint (ql_marks_get_length (marks), ==, 0);
  ql_play_assistant_play (self->assistant, ql_test_point ("o15"));
  ql_assert_moves (self->session, OPEN_THREE " o15");

  g_object_set (self->assistant, "shows-threats", TRUE, NULL);
  g_assert_true (has_mark (self, QL_MARK_LINE, "g8"));
}

/* Asks for the next step. */
static void
assert_step (Fixture *self, const char *words)
{
  QlHintSearch *hints = ql_play_assistant_get_hints (self->assistant);
  g_autofree char *text = NULL;

  ql_hint_search_start (hints);
  settle (self);
  text = ql_hint_steps_describe (ql_hint_search_get_hint (hints), ql_hint_search_get_step (hints));
  ql_assert_contains (text, words);
}

static void
test_hint_in_steps (Fixture *self, gconstpointer data)
{
  QlHintSearch *hints = ql_play_assistant_get_hints (self->assistant);
  g_autoptr (QlMarks) area = NULL;

  /* White is not lost here, however deep the hint's second goes. */
  ql_test_start (self->session, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_test_type (self->session, "f8 f9 g8 g9 h8");
  assert_step (self, "has a three");
  g_assert_true (has_mark (self, QL_MARK_RING, "g8"));
  assert_step (self, "light square");
  area = ql_play_assistant_dup_marks (self->assistant);
  g_assert_cmpint (ql_hint_search_get_point (hints), ==, QL_POINT_NONE);
  assert_step (self, "Blocks the open three");
  g_assert_nonnull (ql_marks_find (area, QL_MARK_ZONE, ql_hint_search_get_point (hints)));
  g_assert_false (ql_hint_search_can_go_back (hints));

  ql_session_undo (self->session);
  g_assert_null (ql_hint_search_get_hint (hints));
  g_assert_false (has_mark (self, QL_MARK_RING, "g8"));
}

static void
test_hint_shows_a_hidden_threat (Fixture *self, gconstpointer data)
{
  /* The mock's move does not depend on time. */
  g_object_set (ql_session_get_seating (self->session), "hint-engine", "mock", NULL);
  ql_test_start (self->session, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_test_type (self->session, "e8 d8 f8 a1 g8 c1 h9 e1 h10");
  assert_step (self, "threatens a forced win");
  g_assert_true (has_mark (self, QL_MARK_GHOST, "h8"));
}

static void
test_hint_in_lost_game (Fixture *self, gconstpointer data)
{
  QlHintSearch *hints = ql_play_assistant_get_hints (self->assistant);

  ql_test_type (self->session, "o15 i8");
  assert_step (self, "The game is lost: the five cannot be stopped");
  assert_step (self, "only puts off the loss");
  ql_hint_search_go_back (hints);
  ql_assert_moves (self->session, OPEN_THREE);
}

static void
test_warns_once (Fixture *self, gconstpointer data)
{
  g_object_set (self->assistant, "warns", TRUE, NULL);
  play (self, "o15");
  play (self, "o14");
  ql_assert_moves (self->session, OPEN_THREE);
  ql_assert_point (ql_play_assistant_get_warning (self->assistant)->move, "o14");
  g_assert_true (has_mark (self, QL_MARK_GHOST, "o14"));

  play (self, "o14");
  g_assert_null (ql_play_assistant_get_warning (self->assistant));
  ql_session_undo (self->session);
  play (self, "i8");
  ql_assert_moves (self->session, OPEN_THREE " i8");
}

static void
test_late_verdict_changes_nothing (Fixture *self, gconstpointer data)
{
  g_autoptr (GString) refusals = g_string_new (NULL);

  g_signal_connect (self->assistant, "refused", G_CALLBACK (ql_test_collect), refusals);
  g_object_set (self->assistant, "warns", TRUE, NULL);
  ql_play_assistant_play (self->assistant, ql_test_point ("i8"));
  ql_session_undo (self->session);
  g_assert_false (ql_play_assistant_is_thinking (self->assistant));
  play (self, "h9");
  ql_assert_moves (self->session, "f8 a1 g8 c1 h9");

  play (self, "h9");
  ql_assert_contains (refusals->str, "occupied");
}

/* Wins with @moves as Black against the mock, which fills the first row from a1. */
static gboolean
win_raises_rating (Fixture *self, const char *moves)
{
  QlRoster *roster = ql_session_get_roster (self->session);
  const int before = ql_ladder_get_own_rating (roster);
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);

  ql_test_start (self->session, QL_RULE_FREESTYLE, 15, "human", "mock,level=1");
  for (int i = 0; words[i] != NULL; i++)
    {
      play (self, words[i]);
      ql_test_wait (self->session);
    }
  g_assert_cmpint (ql_game_state_get_verdict (ql_session_get_game (self->session)).outcome, ==,
                   QL_OUTCOME_BLACK);
  return ql_ladder_get_own_rating (roster) > before;
}

static void
test_warning_counts_as_help (Fixture *self, gconstpointer data)
{
  g_object_set (self->assistant, "warns", TRUE, NULL);
  /* o1 would leave the mock's four standing, and is held back. */
  g_assert_false (win_raises_rating (self, "h8 o15 a15 o8 o1 e1 h9 h10 h11 h12"));
  g_assert_true (win_raises_rating (self, "h8 o15 a15 o8 e1 h9 h10 h11 h12"));
}

static void
test_shown_threat_is_no_help (Fixture *self, gconstpointer data)
{
  g_object_set (self->assistant, "shows-threats", TRUE, NULL);
  g_assert_true (win_raises_rating (self, "h8 h9 h10 h11 h12"));
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add ("/play-assistant/gives-nothing-away-unasked", Fixture, NULL, set_up,
              test_gives_nothing_away_unasked, tear_down);
  g_test_add ("/play-assistant/hint-comes-in-steps", Fixture, NULL, set_up, test_hint_in_steps,
              tear_down);
  g_test_add ("/play-assistant/hint-shows-a-hidden-threat", Fixture, NULL, set_up,
              test_hint_shows_a_hidden_threat, tear_down);
  g_test_add ("/play-assistant/hint-says-that-a-game-is-lost", Fixture, NULL, set_up,
              test_hint_in_lost_game, tear_down);
  g_test_add ("/play-assistant/warns-once", Fixture, NULL, set_up, test_warns_once, tear_down);
  g_test_add ("/play-assistant/late-verdict-changes-nothing", Fixture, NULL, set_up,
              test_late_verdict_changes_nothing, tear_down);
  g_test_add ("/play-assistant/warning-counts-as-help", Fixture, NULL, set_up,
              test_warning_counts_as_help, tear_down);
  g_test_add ("/play-assistant/shown-threat-is-no-help", Fixture, NULL, set_up,
              test_shown_threat_is_no_help, tear_down);
  return g_test_run ();
}
