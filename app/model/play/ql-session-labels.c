/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/play/ql-session-labels.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/play/ql-challenge.h"
#include "model/play/ql-series.h"

char *
ql_label_player (QlSession *session, QlColor color)
{
  const QlGameState *game = ql_session_get_game (session);
  QlPlayer *player = ql_seating_get_holder (ql_session_get_seating (session), color);
  const char *recorded = ql_record_get_property (ql_game_state_get_record (game), QL_NODE_ROOT,
                                                 color == QL_COLOR_BLACK ? "PB" : "PW");
  const QlChallenge challenge = ql_challenge_find_on_board (session);

  if (color == QL_COLOR_BLACK && challenge.engine_id != NULL)
    return ql_isolate_text (challenge.name);
  if (ql_player_get_name (player) != NULL)
    return ql_isolate_text (ql_player_get_name (player));
  if (recorded != NULL && *recorded != '\0')
    return ql_isolate_text (recorded);
  if (ql_session_get_lone_human (session) == color)
    return g_strdup (_ ("You"));
  if (ql_opening_rule_has_swap (ql_game_state_get_opening (game)->rule))
    return g_strdup (ql_game_state_get_seat (game, color) == QL_SEAT_FIRST ? _ ("First Player")
                                                                           : _ ("Second Player"));
  return g_strdup (ql_label_color (color));
}

static char *
describe_result (QlSession *session)
{
  const QlOutcome outcome = ql_game_state_get_verdict (ql_session_get_game (session)).outcome;
  const QlColor winner = outcome == QL_OUTCOME_BLACK ? QL_COLOR_BLACK : QL_COLOR_WHITE;
  /* The seats may have been given to others since. */
  g_autoptr (QlSavedGame) game = ql_session_dup_game (session);
  const QlColor human = ql_saved_game_get_lone_human (game);
  const char *recorded = ql_saved_game_get_player_name (game, winner);
  g_autofree char *name = recorded != NULL ? ql_isolate_text (recorded) : NULL;

  if (outcome == QL_OUTCOME_DRAW || (human != winner && name == NULL) ||
      (human == QL_COLOR_NONE && !ql_series_applies (ql_session_get_game (session))))
    return g_strdup (ql_label_outcome (outcome));
  /* Translators: %s is a player's name. */
  return human == winner ? g_strdup (_ ("You win")) : g_strdup_printf (_ ("%s wins"), name);
}

static const char *
describe_turn (QlSession *session, QlColor actor)
{
  const QlOpeningState *opening = ql_session_get_opening_state (session);
  const gboolean may_swap =
      !ql_opening_state_is_over (opening) && ql_opening_rule_has_swap (opening->rule);

  if (ql_session_get_lone_human (session) == actor)
    return may_swap ? _ ("Your turn") : _ ("Your move");
  if (may_swap)
    return actor == ql_game_state_get_color (ql_session_get_game (session), QL_SEAT_FIRST)
               ? _ ("First player’s turn")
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
      if (ql_session_has_two_people (session) &&
          ql_series_get_name (ql_session_get_game (session), turn) != NULL)
        /* Translators: %s is a person's name. */
        return g_strdup_printf (_ ("%s to move"), name);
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
                              ql_game_state_get_n_moves (ql_session_get_game (session)));
    default:
      return describe_result (session);
    }
}

char *
ql_label_wins (QlSession *session, QlColor color)
{
  const int wins = ql_series_count_wins (ql_session_get_game (session), color);
  const int losses =
      ql_series_count_wins (ql_session_get_game (session), ql_color_opponent (color));

  if (!ql_session_has_two_people (session) || wins + losses == 0)
    return NULL;
  return g_strdup_printf (ngettext ("%d game won", "%d games won", wins), wins);
}
