/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Relevance zones. A search of fours rests on a few facts about the board, and its zone holds every
 * point where one more stone could change one of them. A stone anywhere else leaves the result as
 * it is, so that move needs no search.
 *
 * Each function adds the points for one fact. It may add too many, and points that are not empty.
 */

#pragma once

#include "kit/board/ql-threat-board.h"

/* Where a stone could stop a five that @side threatens, or help to. */
void ql_zone_add_fives (QlCellSet *zone, const QlThreatBoard *board, QlSide side);

/* Where a stone of @side makes a four or more, be it a foul or not. */
void ql_zone_add_fours (QlCellSet *zone, const QlThreatBoard *board, QlSide side);

/* Where a stone of the side to move makes a closed three or more, and so gives it a new four. It
 * looks only at the points that the @last_plies moves have changed, or at all if that is 0. */
void ql_zone_add_threes (QlCellSet *zone, const QlThreatBoard *board, int last_plies);

/* Where a stone could change whether the empty @cell is forbidden to Black. */
void ql_zone_add_foul (QlCellSet *zone, QlBoard *board, QlCell cell);
