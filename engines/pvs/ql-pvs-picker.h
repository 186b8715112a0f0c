/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hands out a node's moves, the most promising first. Most nodes end after one or two, so the
 * table's move comes before the others are even listed, and those are never sorted. */

#pragma once

#include "ql-pvs-worker.h"

typedef struct
{
  QlCell first; /* the table's move */
  gboolean first_given;
  gboolean listed;
  int lost_in; /* as from ql_list_candidates(); known once the moves are listed */
  int top_merit;
  int gap;                     /* how far the merit of the move just given is below the top */
  int likely_gap;              /* moves further than this below the top are seldom asked for */
  int n_likely;                /* at the start of ranks */
  int n_unlikely;              /* at its end */
  int ranks[QL_MAX_MOVES + 1]; /* a move's merit, with its cell in the low bits */
} QlPvsPicker;

void ql_pvs_picker_init (QlPvsPicker *self, QlCell first, int likely_gap);

/* QL_NO_CELL once all have been given. */
QlCell ql_pvs_picker_next (QlPvsPicker *self, QlPvsWorker *worker, gboolean only_likely);

/* Learns that @best caused a cut-off, after the moves in @tried had failed to. */
void ql_pvs_history_update (
    QlPvsWorker *worker, QlCell best, const QlCell *tried, int n_tried, int depth);

/* Whether the opponent is about to make an open four, or a four and a three. */
static inline gboolean
ql_pvs_is_threatened (const QlThreatBoard *board)
{
  const gint16 *counts = board->counts[ql_other (board->board.turn)];

  return (counts[QL_THREAT_OPEN_FOUR] | counts[QL_THREAT_FOUR_THREE]) != 0;
}
