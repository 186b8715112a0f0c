/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/play/ql-seating.h"

#include "model/players/ql-person.h"
#include "model/players/ql-player-factory.h"
#include "model/roster/ql-ladder.h"
#include "model/storage/ql-saved-game.h"

/* On the root of a game whose engine Match My Level has picked. */
#define PROPERTY_MATCHED "QM"

QlPlayer *
ql_seating_get_holder (QlGameRunner *runner, QlColor color)
{
  return ql_game_runner_get_player (
      runner, ql_game_state_get_seat (ql_game_runner_get_game (runner), color));
}

QlSeatSet
ql_seating_find_people (QlGameRunner *runner)
{
  QlSeatSet people = 0;

  for (QlSeatId seat = QL_SEAT_FIRST; seat <= QL_SEAT_SECOND; seat++)
    if (QL_IS_PERSON (ql_game_runner_get_player (runner, seat)))
      people |= QL_SEAT_BIT (seat);
  return people;
}

QlSeatSet
ql_seating_find_own_seats (QlGameRunner *runner)
{
  const QlSeatSet people = ql_seating_find_people (runner);

  return people != 0 ? people : QL_BOTH_SEATS;
}

QlColor
ql_seating_get_lone_human (QlGameRunner *runner)
{
  for (QlSeatId seat = QL_SEAT_FIRST; seat <= QL_SEAT_SECOND; seat++)
    if (ql_seating_find_people (runner) == QL_SEAT_BIT (seat))
      return ql_game_state_get_color (ql_game_runner_get_game (runner), seat);
  return QL_COLOR_NONE;
}

void
ql_seating_answer_draw (QlGameRunner *runner, gboolean accepts)
{
  const QlPosition *position = ql_game_state_get_position (ql_game_runner_get_game (runner));
  QlPlayer *asked =
      ql_seating_get_holder (runner, ql_color_opponent (ql_position_get_turn (position)));

  if (QL_IS_PERSON (asked))
    ql_player_answer_draw (asked, accepts);
}

void
ql_seating_apply_policy (QlGameRunner *runner, int pace_ms)
{
  const QlGamePolicy policy = {
    .allowed = ql_player_get_permissions (ql_game_runner_get_player (runner, QL_SEAT_FIRST)) &
               ql_player_get_permissions (ql_game_runner_get_player (runner, QL_SEAT_SECOND)),
    .clock_starters = ql_seating_find_own_seats (runner),
    .pace_ms = ql_seating_find_people (runner) == 0 ? pace_ms : 0,
  };

  ql_game_runner_set_policy (runner, policy);
}

void
ql_seating_record (QlGameRunner *runner, QlSeatSet seats)
{
  const QlGameState *game = ql_game_runner_get_game (runner);
  QlRecord *record = ql_game_state_get_record (game);
  gboolean is_matched = FALSE;

  for (QlSeatId seat = QL_SEAT_FIRST; seat <= QL_SEAT_SECOND; seat++)
    {
      QlPlayer *player = ql_game_runner_get_player (runner, seat);

      is_matched |= ql_player_spec_is_matched (ql_player_get_spec (player));
      if (seats & QL_SEAT_BIT (seat))
        ql_saved_game_stamp_player (record, ql_game_state_get_color (game, seat),
                                    ql_player_get_spec (player), ql_player_get_name (player));
    }
  ql_record_set_property (record, QL_NODE_ROOT, PROPERTY_MATCHED, is_matched ? "1" : NULL);
}

QlPlayer *
ql_seating_restore (QlRoster *roster, const QlRecord *record, const QlPlayerSpec *named)
{
  g_autoptr (QlPlayerSpec) spec = ql_player_spec_copy (named);

  if (ql_record_get_property (record, QL_NODE_ROOT, PROPERTY_MATCHED) != NULL)
    ql_player_spec_set_matched (spec);
  return ql_player_factory_create (roster, spec);
}

QlPlayer *
ql_seating_match_again (QlRoster *roster, const QlRecord *record, QlPlayer *player)
{
  g_autoptr (QlPlayerSpec) picked =
      ql_player_spec_is_matched (ql_player_get_spec (player))
          ? ql_ladder_pick (roster, ql_record_get_rule (record), ql_record_get_size (record))
          : NULL;

  return picked != NULL ? ql_player_factory_create (roster, picked) : g_object_ref (player);
}
