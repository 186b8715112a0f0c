/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A staged move picker. Most nodes are cut off after one or two moves, so it gives the table's move
 * first, then the shortlist of likely moves that the cache keeps, and lists the rest only if they
 * are asked for. Moves are selected one at a time instead of being sorted. */

#pragma once

#include "pvs/ql-pvs-worker.h"

typedef enum
{
  QL_PICK_FIRST,
  QL_PICK_SHORTLIST,
  QL_PICK_REST,
} QlPvsPickerStage;

typedef struct
{
  QlCell first; /* the table's move */
  gboolean first_given;
  QlPvsPickerStage stage; /* whose moves are in sort_keys */
  int lost_in;            /* as from ql_list_candidates(); known after the first stage */
  int top_score;
  int gap;        /* how far the score of the move just given is below the top */
  int likely_gap; /* a move that is further than this below the top is unlikely */
  int rest_score; /* the policy score that no move outside the shortlist exceeds */
  int n_keys;
  int sort_keys[QL_MAX_MOVES]; /* a move's score, with its cell in the low bits */
} QlPvsPicker;

/* The position must have been through ql_pvs_evaluate(). */
void ql_pvs_picker_init (QlPvsPicker *self, QlCell first, int likely_gap);

/* QL_NO_CELL once all have been given. */
QlCell ql_pvs_picker_next (QlPvsPicker *self, QlPvsWorker *worker, gboolean only_likely);

/* Updates the history and the counter moves after @best has caused a cut-off. @tried are the
 * moves that were searched. The two are together worth 14 ± 23 Elo. */
void ql_pvs_history_update (
    QlPvsWorker *worker, QlCell best, const QlCell *tried, int n_tried, int depth);

/* Whether the opponent is about to make an open four, or a four and a three. */
static inline gboolean
ql_pvs_is_threatened (const QlThreatBoard *board)
{
  const gint16 *counts = board->counts[ql_other (board->board.turn)];

  return (counts[QL_THREAT_LEVEL_OPEN_FOUR] | counts[QL_THREAT_LEVEL_FOUR_THREE]) != 0;
}
