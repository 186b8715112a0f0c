/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/analysis/ql-opening-chooser.h"
#include "model/game/ql-game-state.h"
#include "model/roster/ql-player-spec.h"

/* What a game may allow besides playing. It allows only what both of its players do. */
typedef enum
{
  QL_ALLOW_NOTHING = 0,
  QL_ALLOW_UNDO = 1 << 0, /* also redo, and playing on from an earlier move */
  QL_ALLOW_PAUSE = 1 << 1,
  QL_ALLOW_HINTS = 1 << 2,
  QL_ALLOW_ALL = QL_ALLOW_UNDO | QL_ALLOW_PAUSE | QL_ALLOW_HINTS,
} QlPermissions;

/* What a player is asked. It is valid only during the call. */
typedef struct
{
  const QlGameState *game;
  gint64 clock_ms; /* what the player has left, or 0 if it has no clock */
  gint64 increment_ms;
} QlTurn;

/* What a player answers. If it is still to act after these actions, it is given another turn. */
typedef struct
{
  QlChoice choice;  /* with no action, the player resigns */
  QlResult *result; /* the search behind an ordinary move, or NULL */
} QlTurnReply;

#define QL_TYPE_PLAYER (ql_player_get_type ())

/* Whoever sits in a seat: a person at this board, an engine, or anything else that can answer a
 * turn. A player is used on the default main context only. It must never block, and it answers
 * after the function that asked has returned.
 *
 * It answers through these signals, which QlGameRunner listens to:
 *   "replied" (const QlTurnReply *reply): ends its turn
 *   "failed" (const GError *error): ends its turn without a reply
 *   "progress" (QlResult *result): what it thinks so far
 *   "draw-answered" (gboolean accepts) */
G_DECLARE_INTERFACE (QlPlayer, ql_player, QL, PLAYER, GObject)

struct _QlPlayerInterface
{
  GTypeInterface parent_iface;

  /* (transfer none): what settings and saved games keep of this player. */
  const QlPlayerSpec *(*get_spec) (QlPlayer *self);

  /* Fails if the player cannot play this game at all. */
  gboolean (*start_turn) (QlPlayer *self, const QlTurn *turn, GError **error);

  /* The opponent, who is to move, offers a draw. Returning FALSE declines it at once. */
  gboolean (*consider_draw) (QlPlayer *self, const QlGameState *game);

  /* Withdraws the turn or the offer. The player must not answer it afterwards. */
  void (*cancel) (QlPlayer *self);

  /* The rest is optional. By default a player has no name of its own and allows everything. */
  const char *(*get_name) (QlPlayer *self);
  QlPermissions (*get_permissions) (QlPlayer *self);
  void (*begin_game) (QlPlayer *self, const QlGameState *game);
  void (*end_game) (QlPlayer *self, const QlGameState *game); /* comes before any cancel */
};

const QlPlayerSpec *ql_player_get_spec (QlPlayer *self);
gboolean ql_player_start_turn (QlPlayer *self, const QlTurn *turn, GError **error);
gboolean ql_player_consider_draw (QlPlayer *self, const QlGameState *game);
void ql_player_cancel (QlPlayer *self);
const char *ql_player_get_name (QlPlayer *self);
QlPermissions ql_player_get_permissions (QlPlayer *self);
void ql_player_begin_game (QlPlayer *self, const QlGameState *game);
void ql_player_end_game (QlPlayer *self, const QlGameState *game);

/* For implementations: these emit the signals. */
void ql_player_reply (QlPlayer *self, const QlTurnReply *reply);
void ql_player_fail (QlPlayer *self, const GError *error);
void ql_player_report_progress (QlPlayer *self, QlResult *result);
void ql_player_answer_draw (QlPlayer *self, gboolean accepts);
