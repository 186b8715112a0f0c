/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-pvs-picker.h"

#include "ql-tactics.h"

#define SUCCESS_BITS 13
#define MAX_SUCCESS (1 << SUCCESS_BITS)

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
  const gint16 *successes = worker->history.successes[mover][ql_pvs_is_threatened (board)];
  const QlCell counter = worker->history.counters[mover][ql_last_move (board, ql_other (mover))];
  const int history_weight = ql_pvs_parameter (worker, QL_HISTORY_WEIGHT);
  const int counter_bonus = ql_pvs_parameter (worker, QL_COUNTER_BONUS);
  QlCell moves[QL_MAX_MOVES];
  const int n_moves = ql_list_candidates (board, QL_RANGE_WIDE, moves, &self->lost_in);
  int merits[QL_MAX_MOVES];
  int top_merit = G_MININT / 2; /* leaves room for the gap where there is no move */
  int *likely = self->ranks;
  int *unlikely = self->ranks + QL_MAX_MOVES;

  ql_evaluator_rate_moves (&worker->evaluator, board, self->lost_in > 0, moves, n_moves, merits);
  for (int i = 0; i < n_moves; i++)
    {
      merits[i] += (successes[moves[i]] * history_weight >> SUCCESS_BITS) +
                   (moves[i] == counter ? counter_bonus : 0);
      top_merit = MAX (top_merit, merits[i]);
    }

  /* Writing to both ends and keeping one takes no branch. */
  for (int i = 0, bar = top_merit - self->likely_gap, first = self->first; i < n_moves; i++)
    {
      *likely = *unlikely = merits[i] * QL_N_CELLS + moves[i];
      likely += (moves[i] != first) & (merits[i] >= bar);
      unlikely -= (moves[i] != first) & (merits[i] < bar);
    }

  self->top_merit = top_merit;
  self->n_likely = likely - self->ranks;
  self->n_unlikely = self->ranks + QL_MAX_MOVES - unlikely;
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
      memmove (self->ranks, self->ranks + QL_MAX_MOVES + 1 - self->n_unlikely,
               self->n_unlikely * sizeof *self->ranks);
      self->n_likely = self->n_unlikely;
      self->n_unlikely = 0;
    }
  if (self->n_likely == 0)
    return QL_NO_CELL;

  for (int i = 0; i < self->n_likely; i++)
    {
      at = self->ranks[i] > best ? i : at;
      best = MAX (best, self->ranks[i]);
    }
  self->ranks[at] = self->ranks[--self->n_likely];

  move = best & (QL_N_CELLS - 1);
  self->gap = self->top_merit - (best - move) / QL_N_CELLS;
  return move;
}

/* The nearer a count is to its bound, the less it moves that way, so old lessons fade. */
static void
nudge (gint16 *success, int bonus)
{
  *success += bonus - *success * ABS (bonus) / MAX_SUCCESS;
}

void
ql_pvs_history_update (
    QlPvsWorker *worker, QlCell best, const QlCell *tried, int n_tried, int depth)
{
  const QlThreatBoard *board = &worker->board;
  const QlSide mover = board->board.turn;
  const int bonus =
      MIN (depth * ql_pvs_parameter (worker, QL_HISTORY_BONUS) / QL_PLY, MAX_SUCCESS / 4);
  gint16 *successes = worker->history.successes[mover][ql_pvs_is_threatened (board)];

  nudge (&successes[best], bonus);
  for (int i = 0; i < n_tried; i++)
    if (tried[i] != best)
      nudge (&successes[tried[i]], -bonus);
  worker->history.counters[mover][ql_last_move (board, ql_other (mover))] = best;
}
