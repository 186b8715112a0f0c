/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/players/ql-player-factory.h"

#include "model/players/ql-engine-player.h"
#include "model/players/ql-person.h"

QlPlayer *
ql_player_factory_create (QlRoster *roster, const QlPlayerSpec *spec)
{
  QlPlayer *player;

  if (ql_player_spec_is_human (spec))
    return ql_person_new ();

  player = ql_engine_player_new (roster, spec);
  g_signal_connect_object (roster, "options-changed", G_CALLBACK (ql_engine_player_renew), player,
                           G_CONNECT_SWAPPED);
  return player;
}
