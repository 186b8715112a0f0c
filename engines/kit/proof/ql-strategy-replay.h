/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Follows a strategy on a board. Nothing here depends on an evaluation or on a budget, so a file
 * means the same to every version. Plies are counted from the side to move up to Black's five, and
 * 0 says that the strategy does not win. */

#pragma once

#include "kit/board/ql-threat-board.h"
#include "kit/proof/ql-strategy.h"
#include "kit/search/ql-report.h"

/* Lets the other side move. A second call takes that back. */
static inline void
ql_strategy_pass (QlThreatBoard *board)
{
  board->board.turn = ql_other (board->board.turn);
  board->board.key ^= QL_TURN_KEY;
}

/* Whether @reply is a first move of White's that the strategy leaves to a mirror image. */
static inline gboolean
ql_strategy_is_mirror_image (const QlThreatBoard *board, QlCell reply)
{
  return board->board.n_empty == QL_STRATEGY_POINTS - 1 &&
         (ql_cell_x (reply) < ql_cell_x (ql_board_center (&board->board)) ||
          ql_cell_y (reply) < ql_cell_x (reply));
}

/* Whether Black can play @move and leave White no five to make. */
gboolean ql_strategy_is_playable (const QlThreatBoard *board, QlCell move);

/* Black's quickest win by at most two fours, which needs no step. @line gets its moves up to the
 * last four. */
int ql_strategy_find_fours (QlThreatBoard *board, QlVariation *line);

/* Lists the replies of White's that might stop such a win. All others lose in @others plies. */
int ql_strategy_list_replies (QlThreatBoard *board, QlCell replies[QL_MAX_MOVES], int *others);

/* Black's move after @reply to the step *@id, where there is no win by fours, or QL_NO_CELL. Sets
 * *@id to the step whose answers hold after that move. */
QlCell ql_strategy_advance (const QlStrategy *self,
                            const QlThreatBoard *board,
                            QlStepId *id,
                            QlCell reply);

/* The plies of a win that Black starts with the step @id. A step that states its plies is
 * believed, and any other is replayed against every defence. */
int ql_strategy_measure (const QlStrategy *self, QlThreatBoard *board, QlStepId id);

/* The same for White's turn after the step @id. */
int ql_strategy_measure_replies (const QlStrategy *self, QlThreatBoard *board, QlStepId id);

/* The same for Black's turn after @reply to the step @id. */
int ql_strategy_measure_answer (const QlStrategy *self,
                                QlThreatBoard *board,
                                QlStepId id,
                                QlCell reply);
