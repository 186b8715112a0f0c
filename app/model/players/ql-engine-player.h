/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/players/ql-player.h"
#include "model/roster/ql-roster.h"

#define QL_TYPE_ENGINE_PLAYER (ql_engine_player_get_type ())

/* An engine of the roster in a seat. It keeps one instance of the engine from turn to turn, and
 * makes another after a failure.
 *
 * Signal: "adjust-limits" (QlLimits *limits): a turn is about to be searched within @limits, which
 * handlers may change. */
G_DECLARE_FINAL_TYPE (QlEnginePlayer, ql_engine_player, QL, ENGINE_PLAYER, GObject)

/* The engine need not be installed. If it is not, each turn fails with the reason. */
QlPlayer *ql_engine_player_new (QlRoster *roster, const QlPlayerSpec *spec);

/* Makes the instance now, so that a mistake shows before the game and not in it. */
gboolean ql_engine_player_load (QlEnginePlayer *self, const QlPosition *board, GError **error);

/* Has the engine search @position, in which its opponent is to move, to fill its tables. That ends
 * with NULL, with its next turn or after a minute. Only a level that its plugin file says gains by
 * it does so, and never with a depth or nodes, which have to repeat. */
void ql_engine_player_ponder (QlEnginePlayer *self, QlPosition *position, int threads);
gboolean ql_engine_player_is_pondering (QlEnginePlayer *self);

/* If its engine is @id, the next turn gets a new instance with the options that it has by then. */
void ql_engine_player_renew (QlEnginePlayer *self, const char *id);
