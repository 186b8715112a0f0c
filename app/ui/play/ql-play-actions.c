/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ql-play-actions.h"

#include "model/play/ql-rating-tracker.h"
#include "ui/ql-command-table.h"

static gboolean
is_decided (gpointer session)
{
  return ql_game_state_get_verdict (ql_session_get_game (session)).outcome != QL_OUTCOME_NONE;
}

static gboolean
is_stalled (gpointer session)
{
  return ql_session_get_state (session) == QL_SESSION_STALLED;
}

static gboolean
can_pause (gpointer session)
{
  return ql_game_runner_allows (ql_session_get_runner (session), QL_ALLOW_PAUSE) &&
         !is_decided (session) &&
         (ql_seating_get_people (ql_session_get_seating (session)) == 0 ||
          ql_game_runner_get_paused (ql_session_get_runner (session)) ||
          ql_clock_get_control (ql_game_runner_get_clock (ql_session_get_runner (session))).kind !=
              QL_CLOCK_NONE);
}

static gboolean
can_stop_clocks (gpointer session)
{
  return can_pause (session) &&
         ql_clock_get_running (ql_game_runner_get_clock (ql_session_get_runner (session))) !=
             QL_COLOR_NONE;
}

static void
stop_clocks (gpointer session)
{
  ql_game_runner_pause_clocks (ql_session_get_runner (session));
}

static gboolean
can_pass (gpointer session)
{
  return ql_session_can_play (session) &&
         ql_opening_state_can_pass (ql_session_get_opening_state (session),
                                    ql_session_get_position (session));
}

static void
pass (gpointer session)
{
  ql_session_play (session, QL_POINT_PASS, NULL);
}

static gboolean
can_offer_draw (gpointer session)
{
  return ql_session_get_state (session) == QL_SESSION_HUMAN_TO_MOVE &&
         ql_game_runner_can_offer_draw (ql_session_get_runner (session));
}

static void
offer_draw (gpointer session)
{
  ql_game_runner_offer_draw (ql_session_get_runner (session));
}

static gboolean
has_earlier_move (gpointer session)
{
  return ql_session_get_ply (session) > 0;
}

static gboolean
has_later_move (gpointer session)
{
  return ql_session_get_ply (session) < ql_game_state_get_n_moves (ql_session_get_game (session));
}

static gboolean
can_play_from_here (gpointer session)
{
  return has_later_move (session) &&
         ql_game_runner_allows (ql_session_get_runner (session), QL_ALLOW_UNDO);
}

static void
rematch (gpointer session)
{
  ql_session_rematch (session, FALSE);
}

static void
swap_rematch (gpointer session)
{
  ql_session_rematch (session, TRUE);
}

static gboolean
has_next_opponent (gpointer session)
{
  g_autoptr (QlPlayerSpec) next = ql_rating_tracker_pick_next (session);

  return next != NULL;
}

static void
play_next_opponent (gpointer session)
{
  g_autoptr (QlPlayerSpec) next = ql_rating_tracker_pick_next (session);

  if (next != NULL)
    ql_session_challenge (session, next);
}

static void
toggle_pause (gpointer session)
{
  ql_game_runner_set_paused (ql_session_get_runner (session),
                             !ql_game_runner_get_paused (ql_session_get_runner (session)));
}

static void
look_at_first (gpointer session)
{
  ql_session_look_at (session, 0);
}

static void
look_at_previous (gpointer session)
{
  ql_session_look_at (session, ql_session_get_ply (session) - 1);
}

static void
look_at_next (gpointer session)
{
  ql_session_look_at (session, ql_session_get_ply (session) + 1);
}

static void
look_at_last (gpointer session)
{
  ql_session_look_at (session, ql_game_state_get_n_moves (ql_session_get_game (session)));
}

static const QlTableCommand commands[] = {
  { "undo", (QlTableTest) ql_session_can_undo, (QlTableRun) ql_session_undo },
  { "redo", (QlTableTest) ql_session_can_redo, (QlTableRun) ql_session_redo },
  { "resign", (QlTableTest) ql_session_can_resign, (QlTableRun) ql_session_resign },
  { "pass", can_pass, pass },
  { "offer-draw", can_offer_draw, offer_draw },
  { "stop-clocks", can_stop_clocks, stop_clocks },
  { "rematch", is_decided, rematch },
  { "swap-rematch", is_decided, swap_rematch },
  { "next-opponent", has_next_opponent, play_next_opponent },
  { "pause", can_pause, toggle_pause },
  { "retry", is_stalled, (QlTableRun) ql_session_retry },
  { "play-from-here", can_play_from_here, (QlTableRun) ql_session_play_from_here },
  { "first", has_earlier_move, look_at_first },
  { "previous", has_earlier_move, look_at_previous },
  { "next", has_later_move, look_at_next },
  { "last", has_later_move, look_at_last },
  { NULL },
};

static const QlTableCommand hint_commands[] = {
  { "hint", (QlTableTest) ql_hint_search_can_start, (QlTableRun) ql_hint_search_start },
  { "back-to-safety", (QlTableTest) ql_hint_search_can_go_back,
    (QlTableRun) ql_hint_search_go_back },
  { NULL },
};

GSimpleActionGroup *
ql_play_actions_new (QlSession *session, QlHintSearch *hints)
{
  GSimpleActionGroup *actions = ql_command_table_new_actions (commands, session);
  g_autoptr (GSimpleActionGroup) of_hints = ql_command_table_new_actions (hint_commands, hints);

  for (const QlTableCommand *command = hint_commands; command->name != NULL; command++)
    g_action_map_add_action (G_ACTION_MAP (actions),
                             g_action_map_lookup_action (G_ACTION_MAP (of_hints), command->name));
  return actions;
}
