/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/play/ql-rating-tracker.h"

#include "model/roster/ql-ladder.h"

#define PROPERTY_RATING "QR"
/* Its values. A game that does not count, or has been counted, has none. */
#define COUNTS "open"
#define COUNTS_IF_LOST "helped"

/* On a smaller board, too many games are drawn to say much. */
#define MIN_RATED_SIZE 11

static gboolean
is_marked (QlSession *session, const char *value)
{
  const QlRecord *record = ql_game_state_get_record (ql_session_get_game (session));

  return g_strcmp0 (ql_record_get_property (record, QL_NODE_ROOT, PROPERTY_RATING), value) == 0;
}

static void
mark (QlSession *session, const char *value)
{
  ql_record_set_property (ql_game_state_get_record (ql_session_get_game (session)), QL_NODE_ROOT,
                          PROPERTY_RATING, value);
}

static void
on_created (QlSession *session)
{
  const QlPosition *start = ql_session_get_position (session);

  if (ql_position_get_n_stones (start) == 0 && ql_position_get_size (start) >= MIN_RATED_SIZE)
    mark (session, COUNTS);
}

/* Until a seat has acted, changing its player is still choosing one. */
static void
on_player_changed (QlSession *session, int seat)
{
  if (ql_game_state_find_last_entry (ql_session_get_game (session), QL_SEAT_BIT (seat)) != NULL)
    mark (session, NULL);
}

static void
on_helped (QlSession *session)
{
  if (!is_marked (session, COUNTS) || ql_game_state_is_over (ql_session_get_game (session)))
    return;
  mark (session, COUNTS_IF_LOST);
  ql_session_note_edit (session);
}

static void
rate_game (QlSession *session, QlColor human)
{
  QlRoster *roster = ql_session_get_roster (session);
  const QlGameState *game = ql_session_get_game (session);
  const QlOutcome outcome = ql_game_state_get_verdict (game).outcome;
  const gboolean has_lost = outcome == ql_verdict_defeat (human, QL_ENDING_NONE).outcome;
  const gboolean has_played = ql_game_state_find_last_entry (
                                  game, QL_SEAT_BIT (ql_game_state_get_seat (game, human))) != NULL;
  const int rating =
      ql_ladder_rate (roster, ql_session_get_player (session, ql_color_opponent (human)));

  if (rating > 0 && has_played &&
      (is_marked (session, COUNTS) || (is_marked (session, COUNTS_IF_LOST) && has_lost)))
    ql_ladder_add_game (roster, rating, outcome == QL_OUTCOME_DRAW ? 0.5 : !has_lost);
}

static void
on_edited (QlSession *session)
{
  if (!ql_game_state_is_over (ql_session_get_game (session)))
    return;
  if (ql_session_get_lone_human (session) != QL_COLOR_NONE)
    rate_game (session, ql_session_get_lone_human (session));
  mark (session, NULL);
}

void
ql_rating_tracker_attach (QlSession *session)
{
  g_signal_connect (session, "created", G_CALLBACK (on_created), NULL);
  g_signal_connect (session, "player-changed", G_CALLBACK (on_player_changed), NULL);
  g_signal_connect (session, "helped", G_CALLBACK (on_helped), NULL);
  g_signal_connect (session, "edited", G_CALLBACK (on_edited), NULL);
}
