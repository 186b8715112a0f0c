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
  self->stage = QL_PICK_FIRST;
  self->n_keys = 0;
  self->lost_in = 0;
  self->gap = 0;
}

/* Lists the candidates, each with its gap in steps. */
static int
list_moves (QlPvsWorker *worker, QlCell *moves, int *gaps, int *lost_in)
{
  const int n_moves = ql_list_candidates (&worker->board, QL_RANGE_WIDE, moves, lost_in);
  int top = G_MININT;

  ql_evaluator_compute_policy (&worker->evaluator, &worker->board, *lost_in > 0, moves, n_moves,
                               gaps);
  for (int i = 0; i < n_moves; i++)
    top = MAX (top, gaps[i]);
  for (int i = 0; i < n_moves; i++)
    gaps[i] = MIN ((guint) (top - gaps[i]) / QL_GAP_STEP, QL_N_GAP_STEPS - 1);
  return n_moves;
}

static void
make_shortlist (QlPvsWorker *worker, QlPvsEvaluation *cached)
{
  QlCell moves[QL_MAX_MOVES];
  int gaps[QL_MAX_MOVES];
  guint16 chosen[QL_SHORTLIST_LENGTH + 1];
  int counts[QL_N_GAP_STEPS] = { 0 };
  int lost_in;
  const int n_moves = list_moves (worker, moves, gaps, &lost_in);
  int limit = 0;
  int n = 0;

  /* Of moves with the same gap, it takes all or none. */
  for (int i = 0; i < n_moves; i++)
    counts[gaps[i]]++;
  for (int room = QL_SHORTLIST_LENGTH; limit < QL_N_GAP_STEPS && counts[limit] <= room; limit++)
    room -= counts[limit];
  for (int i = 0; i < n_moves; i++)
    {
      chosen[n] = gaps[i] * QL_N_CELLS + moves[i];
      n += gaps[i] < limit;
    }

  memcpy (cached->shortlist, chosen, n * sizeof *chosen);
  cached->is_listed = TRUE;
  cached->is_complete = n == n_moves;
  cached->lost_in = lost_in;
  ql_pvs_cache_store (worker->shared->cache, worker->board.board.key, cached);
}

/* Returns the move's score, which is its policy score and what the search has learned of it. */
static inline int
add_move (QlPvsPicker *self, const QlPvsWorker *worker, QlCell move, int gap)
{
  const QlThreatBoard *board = &worker->board;
  const QlSide mover = board->board.turn;
  const QlPvsHistory *history = &worker->history;
  const QlCell last = ql_last_move (board, ql_other (mover));
  const gboolean is_counter = move == history->counter_moves[mover][last];
  const int score = is_counter * ql_pvs_parameter (worker, QL_COUNTER_BONUS) - gap * QL_GAP_STEP +
                    (history->scores[mover][ql_pvs_is_threatened (board)][move] *
                         ql_pvs_parameter (worker, QL_HISTORY_WEIGHT) >>
                     HISTORY_BITS);

  self->sort_keys[self->n_keys] = score * QL_N_CELLS + move;
  self->n_keys += move != self->first;
  return score;
}

static void
add_shortlist (QlPvsPicker *self, QlPvsWorker *worker)
{
  QlPvsEvaluation *cached = &worker->frames[worker->board.ply].cached;
  int top_score;
  int widest = -1;

  if (!cached->is_listed)
    make_shortlist (worker, cached);
  top_score = cached->shortlist[0] != 0 ? G_MININT : 0;
  for (int i = 0; i < QL_SHORTLIST_LENGTH && cached->shortlist[i] != 0; i++)
    {
      const int gap = cached->shortlist[i] / QL_N_CELLS;
      const int score = add_move (self, worker, cached->shortlist[i] % QL_N_CELLS, gap);

      top_score = MAX (top_score, score);
      widest = MAX (widest, gap);
    }
  self->top_score = top_score;
  self->rest_score = -(widest + 1) * QL_GAP_STEP;
  self->lost_in = cached->lost_in;
  self->stage = cached->is_complete ? QL_PICK_REST : QL_PICK_SHORTLIST;
}

static void
add_rest (QlPvsPicker *self, QlPvsWorker *worker)
{
  const guint16 *shortlist = worker->frames[worker->board.ply].cached.shortlist;
  QlCellSet listed = { 0 };
  QlCell moves[QL_MAX_MOVES];
  int gaps[QL_MAX_MOVES];
  const int n_moves = list_moves (worker, moves, gaps, &self->lost_in);

  for (int i = 0; i < QL_SHORTLIST_LENGTH; i++)
    ql_cell_set_add (&listed, shortlist[i] % QL_N_CELLS);
  for (int i = 0; i < n_moves; i++)
    if (!ql_cell_set_has (&listed, moves[i]))
      add_move (self, worker, moves[i], gaps[i]);
  self->stage = QL_PICK_REST;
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
  if (self->stage == QL_PICK_FIRST)
    add_shortlist (self, worker);
  if (self->n_keys == 0 && self->stage == QL_PICK_SHORTLIST &&
      (!only_likely || self->top_score - self->rest_score <= self->likely_gap))
    add_rest (self, worker);
  if (self->n_keys == 0)
    return QL_NO_CELL;

  for (int i = 0; i < self->n_keys; i++)
    {
      at = self->sort_keys[i] > best ? i : at;
      best = MAX (best, self->sort_keys[i]);
    }
  move = best & (QL_N_CELLS - 1);
  self->gap = MAX (self->top_score - (best - move) / QL_N_CELLS, 0);
  if (only_likely && self->gap > self->likely_gap)
    return QL_NO_CELL;
  self->sort_keys[at] = self->sort_keys[--self->n_keys];
  return move;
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

  ql_pvs_apply_bonus (&history[best], bonus, MAX_HISTORY);
  for (int i = 0; i < n_tried; i++)
    if (tried[i] != best)
      ql_pvs_apply_bonus (&history[tried[i]], -bonus, MAX_HISTORY);
  worker->history.counter_moves[mover][ql_last_move (board, ql_other (mover))] = best;
}
