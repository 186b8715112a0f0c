/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-game-actions.h"

typedef struct
{
  const char *name;
  gboolean (*is_possible) (QlSession *session);
  void (*run) (QlSession *session);
} Command;

gboolean
ql_game_actions_has_two_engines (QlSession *session)
{
  return !ql_player_is_human (ql_session_get_player (session, QL_COLOR_BLACK)) &&
         !ql_player_is_human (ql_session_get_player (session, QL_COLOR_WHITE));
}

static gboolean
is_decided (QlSession *session)
{
  return ql_session_get_verdict (session).outcome != QL_OUTCOME_NONE;
}

static gboolean
is_stalled (QlSession *session)
{
  return ql_session_get_state (session) == QL_SESSION_STALLED;
}

static gboolean
can_pause (QlSession *session)
{
  return !is_decided (session) &&
         (ql_game_actions_has_two_engines (session) || ql_session_get_paused (session) ||
          ql_session_get_time_control (session).kind != QL_CLOCK_NONE);
}

static gboolean
can_stop_clocks (QlSession *session)
{
  return ql_session_get_running_clock (session) != QL_COLOR_NONE;
}

static gboolean
has_earlier_move (QlSession *session)
{
  return ql_session_get_ply (session) > 0;
}

static gboolean
has_later_move (QlSession *session)
{
  return ql_session_get_ply (session) < ql_session_get_n_moves (session);
}

static void
rematch (QlSession *session)
{
  ql_session_rematch (session, FALSE);
}

static void
swap_rematch (QlSession *session)
{
  ql_session_rematch (session, TRUE);
}

static void
toggle_pause (QlSession *session)
{
  ql_session_set_paused (session, !ql_session_get_paused (session));
}

static void
look_at_first (QlSession *session)
{
  ql_session_look_at (session, 0);
}

static void
look_at_previous (QlSession *session)
{
  ql_session_look_at (session, ql_session_get_ply (session) - 1);
}

static void
look_at_next (QlSession *session)
{
  ql_session_look_at (session, ql_session_get_ply (session) + 1);
}

static void
look_at_last (QlSession *session)
{
  ql_session_look_at (session, ql_session_get_n_moves (session));
}

static const Command commands[] = {
  { "undo", ql_session_can_undo, ql_session_undo },
  { "redo", ql_session_can_redo, ql_session_redo },
  { "hint", ql_session_can_hint, ql_session_request_hint },
  { "resign", ql_session_can_resign, ql_session_resign },
  { "pass", ql_session_can_pass, ql_session_pass },
  { "offer-draw", ql_session_can_offer_draw, ql_session_offer_draw },
  { "stop-clocks", can_stop_clocks, ql_session_pause_clocks },
  { "rematch", is_decided, rematch },
  { "swap-rematch", is_decided, swap_rematch },
  { "pause", can_pause, toggle_pause },
  { "retry", is_stalled, ql_session_retry },
  { "play-from-here", has_later_move, ql_session_play_from_here },
  { "first", has_earlier_move, look_at_first },
  { "previous", has_earlier_move, look_at_previous },
  { "next", has_later_move, look_at_next },
  { "last", has_later_move, look_at_last },
};

static void
on_activate (GAction *action, GVariant *parameter, QlSession *session)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, g_action_get_name (action)))
      commands[i].run (session);
}

static void
update_enabled (QlSession *session, GActionMap *actions)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (actions, commands[i].name)),
        commands[i].is_possible (session));
}

GSimpleActionGroup *
ql_game_actions_new (QlSession *session)
{
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (commands[i].name, NULL);

      g_signal_connect_object (action, "activate", G_CALLBACK (on_activate), session,
                               G_CONNECT_DEFAULT);
      g_action_map_add_action (actions, G_ACTION (action));
    }
  g_signal_connect_object (session, "changed", G_CALLBACK (update_enabled), actions,
                           G_CONNECT_DEFAULT);
  update_enabled (session, actions);
  return G_SIMPLE_ACTION_GROUP (actions);
}
