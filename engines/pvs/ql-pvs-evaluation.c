/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "pvs/ql-pvs-evaluation.h"

#define MAX_UNCERTAINTY 400
#define MAX_CORRECTION 4096
/* A correction is in this many parts of a unit of score. */
#define CORRECTION_FRACTIONS 32

/* Correction history: the positions of a search have most stones in common, so the network tends to
 * misjudge those with the same last move in the same way. Worth 25 ± 21 Elo. */
static gint16 *
get_correction (QlPvsWorker *worker, QlSide side)
{
  return &worker->history
              .corrections[worker->board.board.turn][side][ql_last_move (&worker->board, side)];
}

int
ql_pvs_evaluate (QlPvsWorker *worker)
{
  const QlPvsShared *shared = worker->shared;
  const guint64 key = worker->board.board.key;
  const int ply = worker->board.ply;
  const int correction = *get_correction (worker, QL_BLACK) + *get_correction (worker, QL_WHITE);
  QlPvsEvaluation *cached = &worker->frames[ply].cached;
  int score;

  if (!ql_pvs_cache_probe (shared->cache, key, cached))
    {
      const QlEstimate estimate = ql_evaluator_estimate (&worker->evaluator, &worker->board);

      *cached =
          (QlPvsEvaluation){ estimate.score, CLAMP (estimate.uncertainty, 0, MAX_UNCERTAINTY) };
      ql_pvs_cache_store (shared->cache, key, cached);
    }
  score = cached->score + correction * ql_pvs_parameter (worker, QL_CORRECTION_WEIGHT) /
                              (256 * CORRECTION_FRACTIONS);

  /* Each stone swings the score towards its owner. Blending in the parent's score damps that.
   * Worth −15 ± 22 Elo. */
  if (ply > 0)
    score += (-worker->frames[ply - 1].evaluation - score) *
             ql_pvs_parameter (worker, QL_EVALUATION_BLEND) / 256;
  worker->frames[ply].evaluation = score;

  if (shared->noise > 0)
    score +=
        ql_random_below (&(QlRandom){ key ^ shared->seed }, 2 * shared->noise + 1) - shared->noise;
  return score;
}

void
ql_pvs_correction_update (QlPvsWorker *worker, int score, QlBound bound, int depth)
{
  const int error = score - worker->frames[worker->board.ply].evaluation;
  const int bonus = CLAMP (error * depth / QL_PLY, -MAX_CORRECTION / 2, MAX_CORRECTION / 2);

  /* A bound tells of an error only if the evaluation lies on its wrong side. */
  if (ql_score_is_proved (score) || !(bound & (error > 0 ? QL_BOUND_LOWER : QL_BOUND_UPPER)))
    return;
  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    ql_pvs_apply_bonus (get_correction (worker, side), bonus, MAX_CORRECTION);
}
