/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/ql-game-state.h"
#include "model/game/ql-time-control.h"

/* The two clocks of a game. The node of each action holds the time that both colours had left after
 * it, in SGF's BL and WL, so undoing, redoing and saving need nothing more. The clock itself counts
 * only the turn in progress, and wakes the program for nothing but its end. */
typedef struct _QlClock QlClock;

/* In microseconds, as g_get_monotonic_time(), which is the default. */
typedef gint64 (*QlTimeSource) (void);

/* @ring is called on the default main context when the running clock has run out. */
QlClock *ql_clock_new (GSourceOnceFunc ring, gpointer user_data);
void ql_clock_free (QlClock *self);
void ql_clock_set_time_source (QlClock *self, QlTimeSource now);

/* Borrows @game. Both seats get the time control of its record, and the turn goes on from where
 * ql_clock_save() left it. */
void ql_clock_set_game (QlClock *self, QlGameState *game);
QlTimeControl ql_clock_get_control (const QlClock *self);
void ql_clock_save (const QlClock *self);

/* For a seat whose time differs from what the record says. */
void ql_clock_set_budget (QlClock *self, QlSeatId seat, QlTimeBudget budget);
QlTimeBudget ql_clock_get_budget (const QlClock *self, QlSeatId seat);

gint64 ql_clock_get_left_ms (const QlClock *self, QlColor color);

/* The colour whose clock is running, or QL_COLOR_NONE. */
QlColor ql_clock_get_running (const QlClock *self);

/* The most that the whole of the present turn may take, or G_MAXINT64. */
gint64 ql_clock_get_turn_limit_ms (const QlClock *self);
gboolean ql_clock_has_run_out (const QlClock *self);

/* Runs the clock of the seat that is to act, if it has a limit. It rings @grace_ms after that. */
void ql_clock_run (QlClock *self, gint64 grace_ms);
void ql_clock_stop (QlClock *self);

/* Stops it, and sets how long the present turn has taken. */
void ql_clock_set_elapsed_ms (QlClock *self, gint64 elapsed_ms);

/* Charges the turn so far to the action that has just been applied, and starts a new turn. */
void ql_clock_press (QlClock *self);
