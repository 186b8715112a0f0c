/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One game of self-play: a main line that is played to its end, and short side branches. */

#pragma once

#include "kit/evaluation/ql-network.h"
#include "lab/games/ql-shard.h"

typedef struct
{
  QlEngine *engine; /* plays both sides */
  QlLimits *limits;
  const QlNetwork *network; /* the engine's, whose policy varies the moves */
} QlSelfplayer;

/* Plays a game, and adds its lines to @shard. */
gboolean
ql_selfplay_game_add (QlShard *shard, const QlSelfplayer *player, QlRandom *random, GError **error);

/* Draws a move by the softmax of the policy. Gives QL_POINT_NONE where every move loses at once, or
 * one wins. */
QlPoint ql_selfplay_draw_move (const QlNetwork *network,
                               const QlPosition *position,
                               double temperature,
                               QlRandom *random);
