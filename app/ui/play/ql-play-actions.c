/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ql-play-actions.h"

#include "ui/ql-command-table.h"

static gboolean
is_decided (gpointer session)
{
  return ql_session_get_verdict (session).outcome != QL_OUTCOME_NONE;
}

static gboolean
is_stalled (gpointer session)
{
  return ql_session_get_state (session) == QL_SESSION_STALLED;
}

static gboolean
can_pause (gpointer session)
{
  return !is_decided (session) &&
         (!ql_session_has_human (session) || ql_session_get_paused (session) ||
          ql_session_get_time_control (session).kind != QL_CLOCK_NONE);
}

static gboolean
can_stop_clocks (gpointer session)
{
  return ql_session_get_running_clock (session) != QL_COLOR_NONE;
}

static gboolean
has_earlier_move (gpointer session)
{
  return ql_session_get_ply (session) > 0;
}

static gboolean
has_later_move (gpointer session)
{
  return ql_session_get_ply (session) < ql_session_get_n_moves (session);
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

static void
toggle_pause (gpointer session)
{
  ql_session_set_paused (session, !ql_session_get_paused (session));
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
  ql_session_look_at (session, ql_session_get_n_moves (session));
}

static const QlTableCommand commands[] = {
  { "undo", (QlTableTest) ql_session_can_undo, (QlTableRun) ql_session_undo },
  { "redo", (QlTableTest) ql_session_can_redo, (QlTableRun) ql_session_redo },
  { "hint", (QlTableTest) ql_session_can_hint, (QlTableRun) ql_session_request_hint },
  { "resign", (QlTableTest) ql_session_can_resign, (QlTableRun) ql_session_resign },
  { "pass", (QlTableTest) ql_session_can_pass, (QlTableRun) ql_session_pass },
  { "offer-draw", (QlTableTest) ql_session_can_offer_draw, (QlTableRun) ql_session_offer_draw },
  { "stop-clocks", can_stop_clocks, (QlTableRun) ql_session_pause_clocks },
  { "rematch", is_decided, rematch },
  { "swap-rematch", is_decided, swap_rematch },
  { "pause", can_pause, toggle_pause },
  { "retry", is_stalled, (QlTableRun) ql_session_retry },
  { "play-from-here", has_later_move, (QlTableRun) ql_session_play_from_here },
  { "first", has_earlier_move, look_at_first },
  { "previous", has_earlier_move, look_at_previous },
  { "next", has_later_move, look_at_next },
  { "last", has_later_move, look_at_last },
  { NULL },
};

GSimpleActionGroup *
ql_play_actions_new (QlSession *session)
{
  return ql_command_table_new_actions (commands, session);
}
