/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who sits where in the game on the board: which seats are people, the policy that follows from
 * that, and what the record says of the players. */

#pragma once

#include "model/roster/ql-roster.h"
#include "model/runner/ql-game-runner.h"

/* (transfer none): whoever holds @color now. */
QlPlayer *ql_seating_get_holder (QlGameRunner *runner, QlColor color);

/* The seats of people at this board. */
QlSeatSet ql_seating_find_people (QlGameRunner *runner);

/* The same, or both seats where nobody plays but engines. Undo stops at their actions. */
QlSeatSet ql_seating_find_own_seats (QlGameRunner *runner);

/* The colour of the one person at this board, if there is just one; else QL_COLOR_NONE. */
QlColor ql_seating_get_lone_human (QlGameRunner *runner);

/* Answers the offer of a draw, if it has been made to a person. */
void ql_seating_answer_draw (QlGameRunner *runner, gboolean accepts);

/* Gives @runner the policy for its players. @pace_ms holds only where no person plays. */
void ql_seating_apply_policy (QlGameRunner *runner, int pace_ms);

/* Names the players of @seats in the record. */
void ql_seating_record (QlGameRunner *runner, QlSeatSet seats);

/* (transfer full): a player that is @named in the saved game @record. */
QlPlayer *ql_seating_restore (QlRoster *roster, const QlRecord *record, const QlPlayerSpec *named);

/* (transfer full): @player for a new game on @record's board, or the level that Match My Level now
 * picks in its place. */
QlPlayer *ql_seating_match_again (QlRoster *roster, const QlRecord *record, QlPlayer *player);
