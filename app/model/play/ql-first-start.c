/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/play/ql-first-start.h"

#include "model/roster/ql-ladder.h"
#include "records/tree/ql-format.h"

#define KEY_WELCOMED "welcomed"

static gboolean
is_stranger (QlRoster *roster)
{
  return !g_settings_get_boolean (ql_roster_get_settings (roster), KEY_WELCOMED) &&
         ql_ladder_count_games (roster) == 0;
}

void
ql_first_start_prepare (QlRoster *roster)
{
  GSettings *settings = ql_roster_get_settings (roster);
  g_autoptr (GVariant) black = g_settings_get_user_value (settings, "new-game-black");
  g_autoptr (GVariant) white = g_settings_get_user_value (settings, "new-game-white");
  g_autoptr (QlPlayerSpec) weakest = NULL;

  if (black == NULL && white == NULL && is_stranger (roster))
    weakest = ql_ladder_pick_above (roster, 0, QL_RULE_FREESTYLE, QL_DEFAULT_SIZE);
  if (weakest != NULL)
    ql_setup_save_opponent (settings, weakest);
}

gboolean
ql_first_start_is_due (QlSession *session)
{
  return ql_session_get_state (session) == QL_SESSION_HUMAN_TO_MOVE &&
         ql_session_get_lone_human (session) != QL_COLOR_NONE &&
         ql_position_get_n_stones (ql_session_get_position (session)) == 0 &&
         ql_session_get_opening_state (session)->rule == QL_OPENING_FREE &&
         is_stranger (ql_session_get_roster (session));
}

void
ql_first_start_answer (QlSession *session, gboolean is_new)
{
  QlRoster *roster = ql_session_get_roster (session);
  const QlRule rule = ql_position_get_rule (ql_session_get_position (session));
  const int size = ql_position_get_size (ql_session_get_position (session));
  const QlPlayerSpec *present =
      ql_session_get_player (session, ql_color_opponent (ql_session_get_lone_human (session)));
  g_autoptr (QlPlayerSpec) weakest = ql_ladder_pick_above (roster, 0, rule, size);
  g_autoptr (QlPlayerSpec) opponent = NULL;

  g_settings_set_boolean (ql_roster_get_settings (roster), KEY_WELCOMED, TRUE);
  if (is_new)
    {
      g_settings_set_boolean (ql_roster_get_settings (roster), "show-threats", TRUE);
      opponent = g_steal_pointer (&weakest);
    }
  else if (weakest != NULL && ql_player_spec_equal (present, weakest))
    opponent = ql_ladder_pick_above (roster, ql_ladder_get_own_rating (roster), rule, size);
  if (opponent != NULL)
    ql_session_challenge (session, opponent);
}
