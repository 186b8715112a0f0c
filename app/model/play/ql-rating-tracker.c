/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/play/ql-rating-tracker.h"

#include "model/play/ql-challenge.h"
#include "model/roster/ql-ladder.h"

#define PROPERTY_RATING "QR"
/* Its values. A game that does not count, or has been counted, has none. */
#define COUNTS "open"
#define COUNTS_IF_LOST "helped"

#define KEY "ql-rating-tracker"

typedef struct
{
  gboolean is_over;
  QlRatingReport report;
} Tracker;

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

  if (ql_position_get_n_stones (start) == 0 && ql_position_get_size (start) >= QL_MIN_RATED_SIZE)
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
rate_game (QlSession *session, QlColor human, QlRatingReport *report)
{
  QlRoster *roster = ql_session_get_roster (session);
  const QlGameState *game = ql_session_get_game (session);
  const QlPlayerSpec *opponent = ql_session_get_player (session, ql_color_opponent (human));
  const QlOutcome outcome = ql_game_state_get_verdict (game).outcome;
  const gboolean has_lost = outcome == ql_verdict_defeat (human, QL_ENDING_NONE).outcome;
  const gboolean has_won = !has_lost && outcome != QL_OUTCOME_DRAW;
  const gboolean has_played = ql_game_state_find_last_entry (
                                  game, QL_SEAT_BIT (ql_game_state_get_seat (game, human))) != NULL;
  const int rating = ql_ladder_rate (roster, opponent);

  report->effect = QL_RATING_NOT_COUNTED;
  if (rating == 0 || !has_played || ql_challenge_find_on_board (session).engine_id != NULL)
    return;
  if (has_won && !ql_player_spec_is_matched (opponent))
    report->climb_from = rating;
  if (ql_position_get_size (ql_game_state_get_position (game)) < QL_MIN_RATED_SIZE)
    report->effect = QL_RATING_SMALL_BOARD;
  else if (is_marked (session, COUNTS_IF_LOST) && !has_lost)
    report->effect = QL_RATING_HELPED;
  else if (is_marked (session, COUNTS) || is_marked (session, COUNTS_IF_LOST))
    {
      report->effect = QL_RATING_COUNTED;
      if (has_won && !ql_rating_history_has_beaten (ql_roster_get_history (roster), opponent))
        report->first_beaten = ql_ladder_get_name (roster, opponent);
      report->before = ql_ladder_count_games (roster) > 0 ? ql_ladder_get_own_rating (roster) : 0;
      ql_ladder_add_game (roster, opponent, has_won ? 2 : !has_lost);
      report->after = ql_ladder_get_own_rating (roster);
    }
}

/* A game that is opened when it is over has no news, however it is then edited. */
static void
on_started (QlSession *session, Tracker *self)
{
  *self = (Tracker){ .is_over = ql_game_state_is_over (ql_session_get_game (session)) };
}

static void
on_edited (QlSession *session, Tracker *self)
{
  if (self->is_over == ql_game_state_is_over (ql_session_get_game (session)))
    return;
  on_started (session, self);
  if (!self->is_over)
    return;
  if (ql_session_get_lone_human (session) != QL_COLOR_NONE)
    rate_game (session, ql_session_get_lone_human (session), &self->report);
  mark (session, NULL);
}

void
ql_rating_tracker_attach (QlSession *session)
{
  Tracker *self = g_new0 (Tracker, 1);

  g_object_set_data_full (G_OBJECT (session), KEY, self, g_free);
  /* By the end of a game, it has to be known whom the player has beaten. */
  ql_roster_get_history (ql_session_get_roster (session));
  g_signal_connect (session, "created", G_CALLBACK (on_created), NULL);
  g_signal_connect (session, "started", G_CALLBACK (on_started), self);
  g_signal_connect (session, "player-changed", G_CALLBACK (on_player_changed), NULL);
  g_signal_connect (session, "helped", G_CALLBACK (on_helped), NULL);
  g_signal_connect (session, "edited", G_CALLBACK (on_edited), self);
}

QlRatingReport
ql_rating_tracker_get_report (QlSession *session)
{
  const Tracker *self = g_object_get_data (G_OBJECT (session), KEY);

  return self != NULL && ql_game_state_is_over (ql_session_get_game (session))
             ? self->report
             : (QlRatingReport){ 0 };
}

QlPlayerSpec *
ql_rating_tracker_pick_next (QlSession *session)
{
  const int rating = ql_rating_tracker_get_report (session).climb_from;
  const QlPosition *board = ql_session_get_position (session);

  if (rating == 0)
    return NULL;
  return ql_ladder_pick_above (ql_session_get_roster (session), rating,
                               ql_position_get_rule (board), ql_position_get_size (board));
}
