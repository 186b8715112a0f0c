/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-model.h"

QlSession *
ql_test_session (void)
{
  g_autoptr (QlRegistry) registry = ql_test_registry (TRUE);
  g_autoptr (QlRoster) roster = ql_roster_new (registry, NULL);

  return ql_session_new (roster);
}

void
ql_test_start (QlSession *session, QlRule rule, int size, const char *black, const char *white)
{
  g_auto (QlSetup) setup = {
    rule,
    size,
    ql_player_spec_parse (black, NULL, NULL),
    ql_player_spec_parse (white, NULL, NULL),
  };

  g_assert_true (ql_session_start (session, &setup, NULL));
}

void
ql_test_start_club (QlSession *session,
                    const char *opening,
                    const char *clock,
                    const char *first,
                    const char *second)
{
  g_auto (QlSetup) setup = {
    QL_RULE_RENJU,
    15,
    ql_player_spec_parse (first, NULL, NULL),
    ql_player_spec_parse (second, NULL, NULL),
    .clock = ql_time_control_parse (clock),
  };

  g_assert_true (ql_opening_rule_from_string (opening, &setup.opening, NULL));
  if (!ql_opening_rule_check (setup.opening, setup.rule, setup.size, NULL))
    setup.rule = QL_RULE_STANDARD;
  g_assert_true (ql_session_start (session, &setup, NULL));
}

QlSession *
ql_test_open (const char *sgf)
{
  g_autoptr (QlSavedGame) game = ql_saved_game_new_from_sgf (sgf, NULL);
  QlSession *session = ql_test_session ();

  ql_session_open (session, game);
  return session;
}

QlSession *
ql_test_reopen (QlSession *session)
{
  g_autoptr (QlSavedGame) game = ql_session_dup_game (session);

  return ql_test_open (ql_saved_game_get_sgf (game));
}

QlHintSearch *
ql_test_hints (QlSession *session)
{
  if (g_object_get_data (G_OBJECT (session), "hints") == NULL)
    g_object_set_data_full (G_OBJECT (session), "hints", ql_hint_search_new (session),
                            g_object_unref);
  return g_object_get_data (G_OBJECT (session), "hints");
}

QlPoint
ql_test_take_hint (QlSession *session)
{
  QlHintSearch *hints = ql_test_hints (session);

  do
    {
      ql_hint_search_start (hints);
      ql_test_wait (session);
    }
  while (ql_hint_search_get_hint (hints) != NULL &&
         ql_hint_search_get_step (hints) != QL_HINT_STEP_MOVE);
  return ql_hint_search_get_point (hints);
}

void
ql_test_set_player (QlSession *session, QlColor color, const char *player)
{
  g_autoptr (QlPlayerSpec) parsed = ql_player_spec_parse (player, NULL, NULL);

  ql_session_set_player (session, color, parsed);
}

void
ql_test_wait (QlSession *session)
{
  while (ql_session_get_state (session) == QL_SESSION_THINKING ||
         ql_hint_search_is_pending (ql_test_hints (session)) ||
         (ql_game_runner_get_draw_offer (ql_session_get_runner (session)) == QL_DRAW_OFFERED &&
          ql_session_get_lone_human (session) != QL_COLOR_NONE))
    g_main_context_iteration (NULL, TRUE);
}

QlGameAction
ql_test_parse_action (const char *word)
{
  if (g_str_equal (word, "black") || g_str_equal (word, "white"))
    return (QlGameAction){ QL_ACTION_TAKE, *word == 'b' ? QL_COLOR_BLACK : QL_COLOR_WHITE };
  if (g_str_equal (word, "more"))
    return (QlGameAction){ QL_ACTION_MORE };
  if (g_ascii_isdigit (*word))
    return (QlGameAction){ QL_ACTION_DECLARE, g_ascii_digit_value (*word) };
  return (QlGameAction){ QL_ACTION_MOVE,
                         g_str_equal (word, "pass") ? QL_POINT_PASS : ql_test_point (word) };
}

static gboolean
type_word (QlSession *session, const char *word, GError **error)
{
  const QlGameAction action = ql_test_parse_action (word);

  return action.kind == QL_ACTION_MOVE ? ql_session_play (session, action.value, error)
                                       : ql_session_act (session, action, error);
}

void
ql_assert_refused (QlSession *session, const char *move, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (type_word (session, move, &error));
  ql_assert_contains (error->message, cause);
}

void
ql_test_type (QlSession *session, const char *moves)
{
  g_auto (GStrv) points = g_strsplit (moves, " ", -1);

  for (int i = 0; points[i] != NULL; i++)
    {
      g_autoptr (GError) error = NULL;

      ql_test_wait (session);
      type_word (session, points[i], &error);
      g_assert_no_error (error);
    }
}

void
ql_assert_moves (QlSession *session, const char *moves)
{
  g_autoptr (QlSavedGame) game = ql_session_dup_game (session);
  g_autoptr (QlRecord) record = ql_saved_game_dup_record (game);

  ql_assert_main_line (record, moves);
  g_assert_cmpint (ql_game_state_get_n_moves (ql_session_get_game (session)), ==,
                   ql_saved_game_get_n_moves (game));
}

void
ql_test_reset_settings (void)
{
  g_autoptr (QlStore) store = ql_store_new (NULL);
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (ql_store_get_settings (store), "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (int i = 0; keys[i] != NULL; i++)
    g_settings_reset (ql_store_get_settings (store), keys[i]);
  g_settings_reset (ql_store_get_engine_settings (store, "mock"), "options");
}

gboolean
ql_test_has_file (const char *format, ...)
{
  g_autofree char *name = NULL;
  g_autofree char *path = NULL;
  va_list args;

  va_start (args, format);
  name = g_strdup_vprintf (format, args);
  va_end (args);
  path = g_build_filename (g_get_user_data_dir (), "quinline", name, NULL);
  return g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

void
ql_test_collect (GObject *source, const char *message, GString *messages)
{
  g_string_append_printf (messages, "%s\n", message);
}
