/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the threats on the board prove without a search: wins of up to five plies, and which moves
 * can possibly answer the opponent's. Nothing here is a guess. */

#pragma once

#include "kit/board/ql-threat-board.h"

/* The plies in which the side to move makes five by force, or 0 if that is not plain to see. */
int ql_find_quick_win (const QlThreatBoard *board);

/* The members of @set, which are empty points, that the side to move may play. */
int ql_list_legal (QlThreatBoard *board, const QlCellSet *set, QlCell moves[QL_MAX_MOVES]);

/* Adds to @set the points where @side makes a four or a five, but for those that are surely fouls.
 */
void ql_add_fours (const QlThreatBoard *board, QlSide side, QlCellSet *set);

/* The legal moves that leave the opponent, who threatens five, without one. */
int ql_list_blocks (QlThreatBoard *board, QlCell moves[QL_MAX_MOVES]);

/* Lists every legal move that is worth a search, where the side to move has no quick win. If the
 * opponent threatens one, those are only the defences, and @lost_in is set to the plies in which
 * every other move loses; otherwise they are the moves within @range, and @lost_in is 0. */
int
ql_list_candidates (QlThreatBoard *board, QlRange range, QlCell moves[QL_MAX_MOVES], int *lost_in);

/* The same for the root of a search, which needs a move whatever happens, and as many as @limits
 * wants lines. With a five to make, only that. Where every move loses at once, the natural ones:
 * the game goes on to its end, and a person may overlook the win. */
int ql_list_root_candidates (QlThreatBoard *board,
                             const QlLimits *limits,
                             QlCell moves[QL_MAX_MOVES],
                             int *lost_in);

/* Whether a stone of @side on @cell makes a four, be it a foul or not. */
static inline gboolean
ql_makes_four (const QlThreatBoard *board, QlCell cell, QlSide side)
{
  const QlThreatLevel threat = ql_threat_at (board, cell, side);

  if (G_LIKELY (threat != QL_THREAT_LEVEL_MAYBE_FOUL))
    return threat >= QL_THREAT_LEVEL_FOUR;
  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    if (ql_shape_is_four (ql_shape_at (board, cell, direction, side)))
      return TRUE;
  return FALSE;
}
