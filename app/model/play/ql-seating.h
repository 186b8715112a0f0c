/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/roster/ql-roster.h"
#include "model/runner/ql-game-runner.h"
#include "model/storage/ql-saved-game.h"

/* On the root of a game against the last challenge: see ql-challenge.h. */
#define QL_PROPERTY_CHALLENGE "QX"

#define QL_TYPE_SEATING (ql_seating_get_type ())

/* Who sits where in the game on the board. It puts players into a runner's seats, gives the runner
 * the policy that follows from them, and names them in the record. It never updates the runner.
 *
 * Properties:
 *   "pace-ms" (int): the least time that a move takes when no person plays
 *   "threads" (int): for each search
 *   "ponder" (boolean): an engine thinks while a person is to move
 *   "hint-engine" (string): the id of the engine to ask first for a hint or a fair start */
G_DECLARE_FINAL_TYPE (QlSeating, ql_seating, QL, SEATING, GObject)

QlSeating *ql_seating_new (QlRoster *roster, QlGameRunner *runner);

/* An engine does not repeat a game that it has lost in this list of QlSavedGame, nor the last one
 * that was given to ql_seating_remember_game(). */
void ql_seating_set_history (QlSeating *self, GListModel *games);
void ql_seating_remember_game (QlSeating *self, QlSavedGame *finished);

/* Gives the runner a new game, whose @record it takes. A player that Match My Level has picked is
 * picked again. */
void ql_seating_begin_game (QlSeating *self, QlRecord *record, QlPlayer *first, QlPlayer *second);

/* Gives the runner a saved game, paused, with the players that it names. */
void ql_seating_resume_game (QlSeating *self, QlSavedGame *saved);

void ql_seating_set_player (QlSeating *self, QlSeatId seat, QlPlayer *player);

/* Names the players that are not yet in the record. */
void ql_seating_record_players (QlSeating *self);

/* Seats the player who has failed again, so that the next update gives it another turn. */
void ql_seating_reseat_actor (QlSeating *self);

/* (transfer none): whoever holds @color now. */
QlPlayer *ql_seating_get_holder (QlSeating *self, QlColor color);

/* The seats of people at this board. */
QlSeatSet ql_seating_get_people (QlSeating *self);

/* The same, or both seats where no person plays. Undo stops at their actions. */
QlSeatSet ql_seating_get_own_seats (QlSeating *self);

/* The colour of the one person at this board, if there is just one; else QL_COLOR_NONE. */
QlColor ql_seating_get_lone_human (QlSeating *self);

/* Answers the offer of a draw, if it has been made to a person. */
void ql_seating_answer_draw (QlSeating *self, gboolean accepts);
