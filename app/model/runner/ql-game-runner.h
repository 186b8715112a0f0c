/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/ql-clock.h"
#include "model/players/ql-player.h"

/* How a game is run. The runner asks this, and never what kind of player it has. */
typedef struct
{
  QlPermissions allowed;
  /* The clocks wait for the first action by one of these seats. With none, they run at once. */
  QlSeatSet clock_starters;
  /* The least time that a turn takes, so that it can be watched. */
  int pace_ms;
  /* A turn costs the time that its reply states, so that pace and pauses cost nothing. */
  gboolean charges_stated_time;
} QlGamePolicy;

typedef enum
{
  QL_DRAW_NOT_OFFERED,
  QL_DRAW_OFFERED, /* by the side to move */
  QL_DRAW_DECLINED,
} QlDrawOffer;

#define QL_TYPE_GAME_RUNNER (ql_game_runner_get_type ())

/* The one turn loop, for the window, the terminal and matches. It asks the player whose turn it is,
 * checks the reply, applies it and presses the clock, until the game is over. It runs on the
 * default main context.
 *
 * Signals, in the order in which a turn brings them:
 *   "progress": ql_game_runner_get_progress() differs
 *   "replied" (const QlTurnReply *reply): a reply has come, and may yet be late or illegal
 *   "applied" (const QlTurnReply *reply): it is in the game. A handler may annotate or end that
 *   "edited": the game or its clocks differ from what was last saved
 *   "changed": anything that a getter gives may differ
 *   "moved" (int point): a stone has been placed, or a player has passed
 *   "finished": the game has ended
 *
 * Other signals:
 *   "failed" (const GError *error): the player to act has failed, and the game waits
 *   "draw-declined": the opponent has refused the offer */
G_DECLARE_FINAL_TYPE (QlGameRunner, ql_game_runner, QL, GAME_RUNNER, GObject)

QlGameRunner *ql_game_runner_new (void);

/* These three emit nothing and ask nobody, so that they can be combined. Follow them with
 * ql_game_runner_update(). The first takes @game. The player in QL_SEAT_HOST deals a fair start,
 * and may be NULL. */
void ql_game_runner_set_game (
    QlGameRunner *self, QlGameState *game, QlPlayer *first, QlPlayer *second, gboolean paused);
void ql_game_runner_set_player (QlGameRunner *self, QlSeatId seat, QlPlayer *player);
void ql_game_runner_set_policy (QlGameRunner *self, QlGamePolicy policy);

/* Starts or stops the turn and the clock as the state requires, and emits "changed". */
void ql_game_runner_update (QlGameRunner *self);

/* Starts the turn afresh, after its owner has taken actions back or repeated them. */
void ql_game_runner_restart_turn (QlGameRunner *self, gboolean paused);

/* Ends the game with a result that the stones do not give. */
void ql_game_runner_conclude (QlGameRunner *self, QlVerdict verdict);

/* All (transfer none). */
QlGameState *ql_game_runner_get_game (QlGameRunner *self);
QlClock *ql_game_runner_get_clock (QlGameRunner *self);
QlPlayer *ql_game_runner_get_player (QlGameRunner *self, QlSeatId seat);

gboolean ql_game_runner_allows (QlGameRunner *self, QlPermissions permission);

/* Whether a player has been asked to act, and its answer is still to come. */
gboolean ql_game_runner_is_waiting (QlGameRunner *self);

/* (transfer none) (nullable): what that player thinks so far, for the side to move. */
QlResult *ql_game_runner_get_progress (QlGameRunner *self);

/* A pause withdraws the turn and stops the clocks. It is ignored where the policy forbids it. */
void ql_game_runner_set_paused (QlGameRunner *self, gboolean paused);
gboolean ql_game_runner_get_paused (QlGameRunner *self);

/* Pauses the game if a clock is running. */
void ql_game_runner_pause_clocks (QlGameRunner *self);

/* Why the player to act has failed, or NULL. The game goes on once that seat has been given a
 * player again, which may be the same one. */
const GError *ql_game_runner_get_error (QlGameRunner *self);

/* The side to move may offer a draw once on each turn, and withdraws it by moving. */
gboolean ql_game_runner_can_offer_draw (QlGameRunner *self);
void ql_game_runner_offer_draw (QlGameRunner *self);
QlDrawOffer ql_game_runner_get_draw_offer (QlGameRunner *self);
