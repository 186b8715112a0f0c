/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which of the session's games count for the player's rating, and the opponents that follow from
 * it.
 */

#include "config.h"

#include "model/play/ql-session-private.h"
#include "model/roster/ql-ladder.h"

#define PROPERTY_MATCHED "QM"
#define PROPERTY_RATING "QR"
/* Its values. A game that does not count, or has been counted, has none. */
#define COUNTS "open"
#define COUNTS_IF_LOST "helped"

/* On a smaller board, too many games are drawn to say much. */
#define MIN_RATED_SIZE 11
#define MAX_MOVES_TO_CHOOSE 7

static gboolean
is_marked (QlSession *self, const char *value)
{
  return g_strcmp0 (ql_record_get_property (self->record, QL_NODE_ROOT, PROPERTY_RATING), value) ==
         0;
}

static void
mark (QlSession *self, const char *value)
{
  ql_record_set_property (self->record, QL_NODE_ROOT, PROPERTY_RATING, value);
}

static void
stamp_matched (QlSession *self)
{
  const gboolean is_matched = ql_player_spec_is_matched (self->seats[QL_SEAT_FIRST].player) ||
                              ql_player_spec_is_matched (self->seats[QL_SEAT_SECOND].player);

  ql_record_set_property (self->record, QL_NODE_ROOT, PROPERTY_MATCHED, is_matched ? "1" : NULL);
}

static void
match_again (QlSession *self, QlSeat *seat)
{
  QlPlayerSpec *picked = ql_ladder_pick (self->roster, ql_record_get_rule (self->record),
                                         ql_record_get_size (self->record));

  if (picked == NULL)
    return;
  g_clear_object (&seat->engine);
  ql_player_spec_free (seat->player);
  seat->player = picked;
}

void
ql_session_begin_rating (QlSession *self, gboolean is_new)
{
  for (int i = 0; i < QL_N_SEATS; i++)
    if (is_new && ql_player_spec_is_matched (self->seats[i].player))
      match_again (self, &self->seats[i]);
    else if (ql_record_get_property (self->record, QL_NODE_ROOT, PROPERTY_MATCHED) != NULL)
      ql_player_spec_set_matched (self->seats[i].player);

  stamp_matched (self);
  if (is_new && ql_position_get_n_stones (self->last) == 0 &&
      ql_record_get_size (self->record) >= MIN_RATED_SIZE)
    mark (self, COUNTS);
}

void
ql_session_note_new_player (QlSession *self)
{
  stamp_matched (self);
  /* In the first moves, changing the players is still choosing them. */
  if (self->moves->len > MAX_MOVES_TO_CHOOSE)
    mark (self, NULL);
}

void
ql_session_note_help (QlSession *self)
{
  if (!is_marked (self, COUNTS))
    return;
  mark (self, COUNTS_IF_LOST);
  ql_session_note_edit (self);
}

void
ql_session_rate_game (QlSession *self)
{
  const QlColor human = ql_session_get_lone_human (self);
  const QlOutcome outcome = ql_session_get_verdict (self).outcome;
  const gboolean has_lost = outcome == ql_verdict_defeat (human, QL_ENDING_NONE).outcome;
  const gboolean counts =
      is_marked (self, COUNTS) || (is_marked (self, COUNTS_IF_LOST) && has_lost);
  int rating;

  if (!is_marked (self, COUNTS) && !is_marked (self, COUNTS_IF_LOST))
    return;
  mark (self, NULL);
  if (!counts || human == QL_COLOR_NONE || ql_session_find_own_deed (self) == NULL)
    return;
  rating = ql_ladder_rate (self->roster, ql_session_get_player (self, ql_color_opponent (human)));
  if (rating > 0)
    ql_ladder_add_game (self->roster, rating, outcome == QL_OUTCOME_DRAW ? 0.5 : !has_lost);
}
