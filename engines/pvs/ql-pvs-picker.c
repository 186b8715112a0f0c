/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "pvs/ql-pvs-picker.h"

#include "kit/tactics/ql-tactics.h"

#define HISTORY_BITS 13
#define MAX_HISTORY (1 << HISTORY_BITS)

void
ql_pvs_picker_init (QlPvsPicker *self, QlCell first, int likely_gap)
{
  self->first = first;
  self->likely_gap = likely_gap;
  self->first_given = first == QL_NO_CELL;
  self->listed = FALSE;
  self->lost_in = 0;
  self->gap = 0;
}

static void
list_moves (QlPvsPicker *self, QlPvsWorker *worker)
{
  QlThreatBoard *board = &worker->board;
  const QlSide mover = board->board.turn;
  const gint16 *history = worker->history.scores[mover][ql_pvs_is_threatened (board)];
  const QlCell counter =
      worker->history.counter_moves[mover][ql_last_move (board, ql_other (mover))];
  const int history_weight = ql_pvs_parameter (worker, QL_HISTORY_WEIGHT);
  const int counter_bonus = ql_pvs_parameter (worker, QL_COUNTER_BONUS);
  QlCell moves[QL_MAX_MOVES];
  const int n_moves = ql_list_candidates (board, QL_RANGE_WIDE, moves, &self->lost_in);
  int scores[QL_MAX_MOVES];
  int top_score = G_MININT / 2; /* leaves room for the gap where there is no move */
  int *likely = self->sort_keys;
  int *unlikely = self->sort_keys + QL_MAX_MOVES;

  ql_evaluator_compute_policy (&worker->evaluator, board, self->lost_in > 0, moves, n_moves,
                               scores);
  for (int i = 0; i < n_moves; i++)
    {
      scores[i] += (history[moves[i]] * history_weight >> HISTORY_BITS) +
                   (moves[i] == counter ? counter_bonus : 0);
      top_score = MAX (top_score, scores[i]);
    }

  /* Each key is written to both lists and only one pointer advances, which avoids a branch. */
  for (int i = 0, threshold = top_score - self->likely_gap, first = self->first; i < n_moves; i++)
    {
      *likely = *unlikely = scores[i] * QL_N_CELLS + moves[i];
      likely += (moves[i] != first) & (scores[i] >= threshold);
      unlikely -= (moves[i] != first) & (scores[i] < threshold);
    }

  self->top_score = top_score;
  self->n_likely = likely - self->sort_keys;
  self->n_unlikely = self->sort_keys + QL_MAX_MOVES - unlikely;
  self->listed = TRUE;
}

QlCell
ql_pvs_picker_next (QlPvsPicker *self, QlPvsWorker *worker, gboolean only_likely)
{
  int best = G_MININT;
  int at = 0;
  QlCell move;

  if (!self->first_given)
    {
      self->first_given = TRUE;
      return self->first;
    }
  if (!self->listed)
    list_moves (self, worker);
  if (self->n_likely == 0 && !only_likely)
    {
      memmove (self->sort_keys, self->sort_keys + QL_MAX_MOVES + 1 - self->n_unlikely,
               self->n_unlikely * sizeof *self->sort_keys);
      self->n_likely = self->n_unlikely;
      self->n_unlikely = 0;
    }
  if (self->n_likely == 0)
    return QL_NO_CELL;

  for (int i = 0; i < self->n_likely; i++)
    {
      at = self->sort_keys[i] > best ? i : at;
      best = MAX (best, self->sort_keys[i]);
    }
  self->sort_keys[at] = self->sort_keys[--self->n_likely];

  move = best & (QL_N_CELLS - 1);
  self->gap = self->top_score - (best - move) / QL_N_CELLS;
  return move;
}

/* History gravity: the nearer an entry is to its bound, the less it moves that way, so old
 * bonuses fade. */
static void
apply_bonus (gint16 *entry, int bonus)
{
  *entry += bonus - *entry * ABS (bonus) / MAX_HISTORY;
}

void
ql_pvs_history_update (
    QlPvsWorker *worker, QlCell best, const QlCell *tried, int n_tried, int depth)
{
  const QlThreatBoard *board = &worker->board;
  const QlSide mover = board->board.turn;
  const int bonus =
      MIN (depth * ql_pvs_parameter (worker, QL_HISTORY_BONUS) / QL_PLY, MAX_HISTORY / 4);
  gint16 *history = worker->history.scores[mover][ql_pvs_is_threatened (board)];

  apply_bonus (&history[best], bonus);
  for (int i = 0; i < n_tried; i++)
    if (tried[i] != best)
      apply_bonus (&history[tried[i]], -bonus);
  worker->history.counter_moves[mover][ql_last_move (board, ql_other (mover))] = best;
}
