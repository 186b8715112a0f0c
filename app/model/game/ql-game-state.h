/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/ql-opening-state.h"
#include "records/tree/ql-verdict.h"

/* Private SGF properties of the root: who holds each colour, as a player spec. */
#define QL_PROPERTY_BLACK "QB"
#define QL_PROPERTY_WHITE "QW"

/* A game as its record's main line has it: the history, the position, the step of the opening rule
 * and the result. It knows nothing of players or time, and emits no signal. */
typedef struct _QlGameState QlGameState;

/* One action on the main line. */
typedef struct
{
  QlNode node;
  QlGameAction action;
  QlSeatId seat;    /* whose action it was */
  gboolean swapped; /* whether the first seat held White after it */

  /* The game just before it. */
  QlPosition *position;
  QlOpeningState opening;
} QlHistoryEntry;

/* A set of seats, as a sum of QL_SEAT_BIT(). */
typedef guint QlSeatSet;

#define QL_SEAT_BIT(seat) (1U << (seat))
#define QL_BOTH_SEATS (QL_SEAT_BIT (QL_SEAT_FIRST) | QL_SEAT_BIT (QL_SEAT_SECOND))

/* Takes @record, whose main line must be playable. */
QlGameState *ql_game_state_new (QlRecord *record);
void ql_game_state_free (QlGameState *self);

/* (transfer none): its properties may be set freely, but its tree only changes through @self. */
QlRecord *ql_game_state_get_record (const QlGameState *self);

/* These describe the end of the main line. */
QlPosition *ql_game_state_get_position (const QlGameState *self);
const QlOpeningState *ql_game_state_get_opening (const QlGameState *self);
QlVerdict ql_game_state_get_verdict (const QlGameState *self);
gboolean ql_game_state_is_over (const QlGameState *self);
QlSeatId ql_game_state_get_actor (const QlGameState *self);

/* The colour that the seat to act holds, or QL_COLOR_NONE while a fair start is dealt. */
QlColor ql_game_state_get_acting_color (const QlGameState *self);

/* The colour that @seat holds now, which is QL_COLOR_NONE for the host, and the reverse. */
QlColor ql_game_state_get_color (const QlGameState *self, QlSeatId seat);
QlSeatId ql_game_state_get_seat (const QlGameState *self, QlColor color);

/* Every action, from index 0. An entry is valid until the line changes. */
int ql_game_state_get_n_entries (const QlGameState *self);
const QlHistoryEntry *ql_game_state_get_entry (const QlGameState *self, int index);

/* The last action by any of @seats, or NULL. */
const QlHistoryEntry *ql_game_state_find_last_entry (const QlGameState *self, QlSeatSet seats);

/* The same for moves alone. */
int ql_game_state_get_n_moves (const QlGameState *self);
const QlHistoryEntry *ql_game_state_get_move_entry (const QlGameState *self, int index);
QlMove ql_game_state_get_move (const QlGameState *self, int index);

/* Adds an action that ql_opening_state_check() accepts. If it was undone before, it takes up the
 * same node again. */
void ql_game_state_apply (QlGameState *self, QlGameAction action);

/* Ends the game with a result that the stones do not give. */
void ql_game_state_conclude (QlGameState *self, QlVerdict verdict);

/* Takes back @entry and all that follows it, which stay in the record as a variation. */
void ql_game_state_rewind (QlGameState *self, const QlHistoryEntry *entry);

/* Takes back a result that the stones do not give, or else the last action by any of @seats. */
gboolean ql_game_state_can_undo (const QlGameState *self, QlSeatSet seats);
void ql_game_state_undo (QlGameState *self, QlSeatSet seats);

/* Repeats what was taken back, until one of @seats is to act again. */
gboolean ql_game_state_can_redo (const QlGameState *self);
void ql_game_state_redo (QlGameState *self, QlSeatSet seats);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlGameState, ql_game_state_free)
