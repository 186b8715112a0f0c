/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/analysis/ql-scored-line.h"
#include "model/base/ql-marks.h"

#define QL_TYPE_WALKTHROUGH (ql_walkthrough_get_type ())

/* A line that is played out on a board one stone at a time. Its first move is always shown.
 *
 * Signal: "changed": another number of moves is shown. */
G_DECLARE_FINAL_TYPE (QlWalkthrough, ql_walkthrough, QL, WALKTHROUGH, GObject)

/* @line has moves, which can be played from @start. */
QlWalkthrough *ql_walkthrough_new (QlPosition *start, const QlScoredLine *line);

const QlScoredLine *ql_walkthrough_get_line (QlWalkthrough *self);
int ql_walkthrough_get_length (QlWalkthrough *self);
int ql_walkthrough_get_n_shown (QlWalkthrough *self);

/* @n_moves is clamped. */
void ql_walkthrough_show (QlWalkthrough *self, int n_moves);

/* (transfer none) */
QlPosition *ql_walkthrough_get_position (QlWalkthrough *self);

/* "H8: Blocks the open three", of the latest stone. The last of a line that does not end the game
 * also says who is ahead. */
char *ql_walkthrough_describe (QlWalkthrough *self);

/* Numbers the stones, and lights the fours and threes that the latest is about. */
void ql_walkthrough_mark (QlWalkthrough *self, QlMarks *marks);
