/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/players/ql-player.h"
#include "model/roster/ql-roster.h"

/* The player that @spec describes, of whichever kind. An engine follows changes to its options. */
QlPlayer *ql_player_factory_create (QlRoster *roster, const QlPlayerSpec *spec);
