/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/analysis/ql-evaluation.h"

#include "api/ql-replay.h"

/* For one search, unless the player has limits of its own. Nodes make it repeat exactly, but only
 * an engine that is also a solver is sure to be quick about them: any other gets the time. */
#define SEARCH_NODES 40000
#define SEARCH_MS 120
#define HASH_BYTES ((gint64) 16 << 20)
/* How much more time, or how many more nodes, a longer search has. */
#define LONGER 3
/* Below this chance, a win that the search has overlooked is too rare to ask the solver for. */
#define PROMISING 0.6

typedef struct
{
  QlEvaluationKind kind;
  QlScoredLine line; /* the question's, and then the answer */
} Evaluation;

static QlScoredLine
solve (const QlAnalyzerJob *job, QlPosition *position)
{
  QlProofs proofs = job->proofs;
  QlProof proof = ql_proofs_solve (&proofs, position, QL_ATTACK_VCT);

  if (proof.finding != QL_FINDING_WIN)
    return (QlScoredLine){ 0 };
  ql_proofs_shorten (&proofs, position, &proof, 0);
  return ql_scored_line_from_proof (&proof);
}

/* The book's line, if that is proved. */
static QlScoredLine
look_up_book_win (const QlAnalyzerJob *job, QlPosition *position)
{
  g_autoptr (QlResult) known =
      QL_IS_BOOK (job->engine) ? ql_book_consult (QL_BOOK (job->engine), position) : NULL;

  if (known == NULL || ql_result_get_mate (known, 0) <= 0)
    return (QlScoredLine){ 0 };
  return ql_scored_line_from_result (known, 0);
}

/* The line of a proof of the whole game, or else the solver's win. */
static QlScoredLine
find_proof (QlAnalyzerJob *job)
{
  g_autoptr (QlResult) known = QL_IS_BOOK (job->engine)
                                   ? ql_book_look_up_proof (QL_BOOK (job->engine), job->position)
                                   : NULL;
  const QlScoredLine stored =
      known != NULL ? ql_scored_line_from_result (known, 0) : (QlScoredLine){ 0 };

  return stored.mate != 0 ? stored : solve (job, job->position);
}

static QlScoredLine
search (QlAnalyzerJob *job, QlPosition *position, int effort, QlPoint excluded)
{
  g_autoptr (QlLimits) limits = ql_limits_copy (job->limits);
  g_autoptr (QlResult) result = NULL;
  QlScoredLine found;

  if (job->error != NULL || g_cancellable_is_cancelled (job->cancellable))
    return (QlScoredLine){ 0 };
  if (ql_limits_get_depth (limits) == 0 && ql_limits_get_nodes (limits) == 0 &&
      ql_limits_get_move_time_ms (limits) == 0)
    {
      ql_limits_set_nodes (limits, QL_IS_SOLVER (job->engine) ? SEARCH_NODES : 0);
      ql_limits_set_move_time_ms (limits, QL_IS_SOLVER (job->engine) ? 0 : SEARCH_MS);
    }
  /* The answer must not depend on which questions this engine has had before. */
  if (ql_limits_get_move_time_ms (limits) == 0)
    ql_engine_reset (job->engine);
  ql_limits_set_hash_bytes (limits, HASH_BYTES);
  ql_limits_set_lines (limits, 1);
  ql_limits_set_book (limits, FALSE);
  ql_limits_set_move_time_ms (
      limits, MIN (ql_limits_get_move_time_ms (limits), G_MAXINT64 / effort) * effort);
  ql_limits_set_nodes (limits, MIN (ql_limits_get_nodes (limits), G_MAXINT64 / effort) * effort);
  if (ql_position_contains (position, excluded))
    ql_limits_exclude_move (limits, excluded);
  result =
      ql_engine_search (job->engine, position, limits, NULL, NULL, job->cancellable, &job->error);
  if (result == NULL)
    return (QlScoredLine){ 0 };

  found = ql_scored_line_from_result (result, 0);
  if (found.mate == 0 && found.chance >= PROMISING)
    {
      const QlScoredLine win = solve (job, position);

      if (win.n_moves > 0 && win.moves[0] != excluded)
        found = win;
    }
  /* An engine need not heed the exclusion, and cannot where there is no other move. */
  return found.moves[0] != excluded ? found : (QlScoredLine){ 0 };
}

static QlScoredLine
evaluate_move (QlAnalyzerJob *job, QlPosition *position, QlPoint move)
{
  g_autoptr (QlPosition) next = ql_position_play (position, move, &job->error);
  QlProofs proofs = job->proofs;
  QlScoredLine reply, line;
  int n_moves;

  if (next == NULL)
    return (QlScoredLine){ 0 };
  if (ql_position_get_outcome (next) != QL_OUTCOME_NONE)
    return ql_scored_line_from_end (next);

  reply = search (job, next, LONGER, QL_POINT_NONE);
  line = ql_scored_line_before (move, &reply);
  if (line.mate == 0 && line.chance >= PROMISING &&
      (n_moves = ql_proofs_prove_move (&proofs, position, move)) > 0)
    return (QlScoredLine){ 1, 2 * n_moves - 1, 1, { move } };
  return line;
}

/* Extends a proved line to the five. A search may end its line early, once the rest is forced. */
static QlScoredLine
play_out (QlAnalyzerJob *job, QlPosition *start, QlScoredLine line)
{
  const gboolean black_wins = (ql_position_get_turn (start) == QL_COLOR_BLACK) == (line.mate > 0);

  while (line.n_moves > 0 && line.n_moves < QL_MAX_LINE_MOVES)
    {
      g_autoptr (QlPosition) position = ql_replay (start, line.moves, line.n_moves);
      QlScoredLine rest;

      if (position == NULL)
        break;
      if (ql_position_get_outcome (position) == (black_wins ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE))
        return line;
      if (ql_position_get_outcome (position) != QL_OUTCOME_NONE)
        break;

      rest = look_up_book_win (job, position);
      if (rest.n_moves == 0)
        rest = search (job, position, 1, QL_POINT_NONE);
      /* Any defence will do, but the attack has to be proved at each step. */
      if (rest.mate == 0 && (ql_position_get_turn (position) == QL_COLOR_BLACK) == black_wins)
        rest = solve (job, position);
      if (rest.n_moves == 0)
        break;
      ql_scored_line_extend (&line, rest.moves, rest.mate != 0 ? rest.n_moves : 1);
    }
  return (QlScoredLine){ 0 };
}

QlScoredLine
ql_evaluate (QlAnalyzerJob *job, QlEvaluationKind kind, const QlScoredLine *line)
{
  QlScoredLine win;

  switch (kind)
    {
    case QL_EVALUATE_BEST:
      win = look_up_book_win (job, job->position);
      return win.n_moves > 0 ? win : search (job, job->position, 1, QL_POINT_NONE);
    case QL_EVALUATE_ALTERNATIVE:
      return search (job, job->position, LONGER, line->moves[0]);
    case QL_EVALUATE_MOVE:
      return evaluate_move (job, job->position, line->moves[0]);
    case QL_EVALUATE_WIN:
      return find_proof (job);
    default:
      win = play_out (job, job->position, *line);
      if (win.n_moves > 0 || line->n_moves <= 1)
        return win;
      /* The score may come from a later search than the moves do. */
      return play_out (job, job->position,
                       (QlScoredLine){ line->chance, line->mate, 1, { line->moves[0] } });
    }
}

static void
evaluate (QlAnalyzerJob *job, gpointer data)
{
  Evaluation *evaluation = data;

  evaluation->line = ql_evaluate (job, evaluation->kind, &evaluation->line);
}

void
ql_evaluate_async (QlAnalyzer *analyzer,
                   QlEvaluationKind kind,
                   QlPosition *position,
                   const QlScoredLine *line,
                   GCancellable *cancellable,
                   GAsyncReadyCallback callback,
                   gpointer user_data)
{
  const Evaluation evaluation = { kind, *line };

  ql_analyzer_run_async (analyzer, position, evaluate, g_memdup2 (&evaluation, sizeof evaluation),
                         g_free, cancellable, callback, user_data);
}

const QlScoredLine *
ql_evaluate_finish (QlAnalyzer *analyzer, GAsyncResult *result, GError **error)
{
  const Evaluation *evaluation = ql_analyzer_run_finish (analyzer, result, error);

  return evaluation != NULL ? &evaluation->line : NULL;
}
