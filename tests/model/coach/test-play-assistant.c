/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-play-assistant.h"
#include "ql-test-model.h"

#define OPEN_THREE "f8 a1 g8 c1 h8"

typedef struct
{
  QlSession *session;
  QlPlayAssistant *coach;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  self->session = ql_test_session ();
  self->coach = ql_play_assistant_new (self->session);
  g_object_set (self->session, "hint-engine", "alphabeta", NULL);
  ql_test_type (self->session, OPEN_THREE);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_assert_finalize_object (self->coach);
  g_object_unref (self->session);
}

static void
settle (Fixture *self)
{
  while (ql_session_is_hint_pending (self->session) || ql_play_assistant_is_thinking (self->coach))
    g_main_context_iteration (NULL, TRUE);
}

static void
play (Fixture *self, const char *point)
{
  ql_play_assistant_play (self->coach, ql_test_point (point));
  settle (self);
}

static gboolean
has_mark (Fixture *self, QlMarkKind kind, const char *point)
{
  g_autoptr (QlMarks) marks = ql_play_assistant_dup_marks (self->coach);

  return ql_marks_find (marks, kind, ql_test_point (point)) != NULL;
}

static void
test_gives_nothing_away_unasked (Fixture *self, gconstpointer data)
{
  g_autoptr (QlMarks) marks = ql_play_assistant_dup_marks (self->coach);

  g_assert_cmpint (ql_marks_get_length (marks), ==, 0);
  ql_play_assistant_play (self->coach, ql_test_point ("o15"));
  ql_assert_moves (self->session, OPEN_THREE " o15");

  g_object_set (self->coach, "shows-threats", TRUE, NULL);
  g_assert_true (has_mark (self, QL_MARK_LINE, "g8"));
}

static void
test_explains_the_hint (Fixture *self, gconstpointer data)
{
  ql_session_request_hint (self->session);
  settle (self);
  g_assert_cmpint (ql_play_assistant_get_reason (self->coach)->kind, ==, QL_REASON_BLOCKS_THREE);
  g_assert_cmpint (ql_play_assistant_get_reason (self->coach)->move, ==,
                   ql_session_get_hint (self->session));
  g_assert_true (has_mark (self, QL_MARK_RING, "g8"));

  ql_session_undo (self->session);
  g_assert_null (ql_play_assistant_get_reason (self->coach));
  g_assert_false (has_mark (self, QL_MARK_RING, "g8"));
}

static void
test_warns_once (Fixture *self, gconstpointer data)
{
  g_object_set (self->coach, "warns", TRUE, NULL);
  play (self, "o15");
  play (self, "o14");
  ql_assert_moves (self->session, OPEN_THREE);
  ql_assert_point (ql_play_assistant_get_warning (self->coach)->move, "o14");
  g_assert_true (has_mark (self, QL_MARK_GHOST, "o14"));

  play (self, "o14");
  g_assert_null (ql_play_assistant_get_warning (self->coach));
  ql_session_undo (self->session);
  play (self, "i8");
  ql_assert_moves (self->session, OPEN_THREE " i8");
}

static void
test_late_verdict_changes_nothing (Fixture *self, gconstpointer data)
{
  g_autoptr (GString) refusals = g_string_new (NULL);

  g_signal_connect (self->coach, "refused", G_CALLBACK (ql_test_collect), refusals);
  g_object_set (self->coach, "warns", TRUE, NULL);
  ql_play_assistant_play (self->coach, ql_test_point ("i8"));
  ql_session_undo (self->session);
  g_assert_false (ql_play_assistant_is_thinking (self->coach));
  play (self, "h9");
  ql_assert_moves (self->session, "f8 a1 g8 c1 h9");

  play (self, "h9");
  ql_assert_contains (refusals->str, "occupied");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add ("/coach/gives-nothing-away-unasked", Fixture, NULL, set_up,
              test_gives_nothing_away_unasked, tear_down);
  g_test_add ("/coach/explains-the-hint", Fixture, NULL, set_up, test_explains_the_hint, tear_down);
  g_test_add ("/coach/warns-once", Fixture, NULL, set_up, test_warns_once, tear_down);
  g_test_add ("/coach/late-verdict-changes-nothing", Fixture, NULL, set_up,
              test_late_verdict_changes_nothing, tear_down);
  return g_test_run ();
}
