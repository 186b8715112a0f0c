/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/play/ql-session-labels.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"

char *
ql_label_player (QlSession *session, QlColor color)
{
  const QlPlayerSpec *player = ql_session_get_player (session, color);
  QlEngineInfo *info;

  if (ql_player_spec_is_human (player) && ql_session_get_player_name (session, color) != NULL)
    return g_strdup (ql_session_get_player_name (session, color));
  if (ql_session_get_lone_human (session) == color)
    return g_strdup (_ ("You"));
  if (ql_player_spec_is_human (player) &&
      ql_opening_rule_has_swap (ql_session_get_opening_state (session)->rule))
    return g_strdup (color == ql_session_get_opener (session) ? _ ("First Player")
                                                              : _ ("Second Player"));
  if (ql_player_spec_is_human (player))
    return g_strdup (ql_label_color (color));
  info = ql_roster_get_info (ql_session_get_roster (session), player);
  return g_strdup (info != NULL ? ql_engine_info_get_name (info)
                                : ql_player_spec_get_engine_id (player));
}

static char *
describe_result (QlSession *session)
{
  const QlOutcome outcome = ql_session_get_verdict (session).outcome;
  const QlColor winner = outcome == QL_OUTCOME_BLACK ? QL_COLOR_BLACK : QL_COLOR_WHITE;
  /* The seats may have been given to others since. */
  g_autoptr (QlSavedGame) game = ql_session_dup_game (session);
  const QlColor human = ql_saved_game_get_lone_human (game);
  const char *name = ql_saved_game_get_player_name (game, winner);

  if (outcome == QL_OUTCOME_DRAW || human == QL_COLOR_NONE || (human != winner && name == NULL))
    return g_strdup (ql_label_outcome (outcome));
  /* Translators: %s is an engine's name. */
  return human == winner ? g_strdup (_ ("You win")) : g_strdup_printf (_ ("%s wins"), name);
}

static const char *
describe_turn (QlSession *session, QlColor actor)
{
  const QlOpeningState *procedure = ql_session_get_opening_state (session);
  const gboolean may_swap =
      !ql_opening_state_is_over (procedure) && ql_opening_rule_has_swap (procedure->rule);

  if (ql_session_get_lone_human (session) == actor)
    return may_swap ? _ ("Your turn") : _ ("Your move");
  if (may_swap)
    return actor == ql_session_get_opener (session) ? _ ("First player’s turn")
                                                    : _ ("Second player’s turn");
  return actor == QL_COLOR_BLACK ? _ ("Black to move") : _ ("White to move");
}

char *
ql_label_status (QlSession *session)
{
  const QlColor turn = ql_session_get_actor (session);
  g_autofree char *name = turn != QL_COLOR_NONE ? ql_label_player (session, turn) : NULL;

  switch (ql_session_get_state (session))
    {
    case QL_SESSION_HUMAN_TO_MOVE:
      return g_strdup (describe_turn (session, turn));
    case QL_SESSION_THINKING:
      if (turn == QL_COLOR_NONE)
        return g_strdup (_ ("Setting up the board…"));
      /* Translators: %s is an engine's name. */
      return g_strdup_printf (_ ("%s is thinking…"), name);
    case QL_SESSION_PAUSED:
      return g_strdup (_ ("Paused"));
    case QL_SESSION_STALLED:
      if (turn == QL_COLOR_NONE)
        return g_strdup (_ ("The game cannot start"));
      /* Translators: %s is an engine's name. */
      return g_strdup_printf (_ ("%s cannot play"), name);
    case QL_SESSION_LOOKING_BACK:
      return g_strdup_printf (_ ("Move %d of %d"), ql_session_get_ply (session),
                              ql_session_get_n_moves (session));
    default:
      return describe_result (session);
    }
}
