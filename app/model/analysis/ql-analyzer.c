/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/analysis/ql-analyzer.h"

#include <glib/gi18n.h>

#include "model/analysis/ql-proofs.h"

#define HASH_BYTES ((gint64) 16 << 20)
/* How much more time, or how many more nodes, a longer search has. */
#define LONGER 3
/* Below this chance, a win that the search has overlooked is too rare to ask the solver for. */
#define PROMISING 0.6

struct _QlAnalyzer
{
  QlEngine *engine;
  QlSolver *solver; /* nullable */
  QlLimits *limits;
};

typedef struct
{
  QlAnalyzer *appraiser;
  QlQuestion question;
  GCancellable *cancellable;
  GError *error;
  QlScoredLine answer;
} Job;

QlAnalyzer *
ql_analyzer_new (
    QlRoster *roster, const QlPlayerSpec *player, QlRule rule, int size, GError **error)
{
  QlEngine *engine = ql_roster_create_engine (roster, player, rule, size, error);
  QlAnalyzer *self;
  QlLimits *limits;

  if (engine == NULL)
    return NULL;

  limits = ql_player_spec_dup_limits (player);
  if (ql_limits_get_depth (limits) == 0 && ql_limits_get_nodes (limits) == 0 &&
      ql_limits_get_move_time_ms (limits) == 0)
    ql_limits_set_move_time_ms (limits, QL_ANALYZER_SEARCH_MS);
  ql_limits_set_hash_bytes (limits, HASH_BYTES);
  ql_limits_set_lines (limits, 1);
  ql_limits_set_book (limits, FALSE);

  self = g_atomic_rc_box_new (QlAnalyzer);
  *self = (QlAnalyzer){
    engine, ql_proofs_create_solver (roster, ql_player_spec_get_engine_id (player), rule, size),
    limits
  };
  return self;
}

QlAnalyzer *
ql_analyzer_ref (QlAnalyzer *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_appraiser (gpointer data)
{
  QlAnalyzer *self = data;

  g_object_unref (self->engine);
  g_clear_object (&self->solver);
  ql_limits_free (self->limits);
}

void
ql_analyzer_unref (QlAnalyzer *self)
{
  g_atomic_rc_box_release_full (self, clear_appraiser);
}

static QlResult *
consult (QlAnalyzer *self, QlPosition *position)
{
  return QL_IS_BOOK (self->engine) ? ql_book_consult (QL_BOOK (self->engine), position) : NULL;
}

gboolean
ql_analyzer_is_book_move (QlAnalyzer *self, QlPosition *position, QlPoint move)
{
  g_autoptr (QlResult) known = consult (self, position);

  for (int i = 0; known != NULL && i < ql_result_get_n_lines (known); i++)
    {
      const QlScoredLine line = ql_scored_line_from_result (known, i);
      const QlScoredLine best = ql_scored_line_from_result (known, 0);

      if (line.moves[0] == move)
        return !ql_grade_is_error (ql_scored_line_grade (&line, &best));
    }
  return FALSE;
}

static QlProofs
get_proofs (const Job *job)
{
  return (QlProofs){ job->appraiser->solver, job->cancellable, QL_PROOF_NODES };
}

static QlScoredLine
solve (const Job *job, QlPosition *position)
{
  QlProofs proofs = get_proofs (job);
  QlProof proof = ql_proofs_solve (&proofs, position, QL_ATTACK_VCT);
  QlScoredLine win = { 1 };

  if (proof.finding != QL_FINDING_WIN)
    return (QlScoredLine){ 0 };
  ql_proofs_shorten (&proofs, position, &proof, 0);
  win.mate = proof.n_plies;
  ql_scored_line_extend (&win, proof.plies, proof.n_plies);
  return win;
}

/* The book's line, if that is proved. */
static QlScoredLine
look_up (const Job *job, QlPosition *position)
{
  g_autoptr (QlResult) known = consult (job->appraiser, position);

  if (known == NULL || ql_result_get_mate (known, 0) <= 0)
    return (QlScoredLine){ 0 };
  return ql_scored_line_from_result (known, 0);
}

static QlScoredLine
search (Job *job, QlPosition *position, int effort, QlPoint excluded)
{
  g_autoptr (QlLimits) limits = ql_limits_copy (job->appraiser->limits);
  g_autoptr (QlResult) result = NULL;
  QlScoredLine found;

  if (job->error != NULL || g_cancellable_is_cancelled (job->cancellable))
    return (QlScoredLine){ 0 };
  ql_limits_set_move_time_ms (
      limits, MIN (ql_limits_get_move_time_ms (limits), G_MAXINT64 / effort) * effort);
  ql_limits_set_nodes (limits, MIN (ql_limits_get_nodes (limits), G_MAXINT64 / effort) * effort);
  if (ql_position_contains (position, excluded))
    ql_limits_exclude_move (limits, excluded);
  result = ql_engine_search (job->appraiser->engine, position, limits, NULL, NULL, job->cancellable,
                             &job->error);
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
appraise_move (Job *job, QlPosition *position, QlPoint move)
{
  g_autoptr (QlPosition) next = ql_position_play (position, move, &job->error);
  QlProofs proofs = get_proofs (job);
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

static QlPosition *
play_line (QlPosition *start, const QlScoredLine *line)
{
  QlPosition *position = ql_position_ref (start);

  for (int i = 0; i < line->n_moves && position != NULL; i++)
    {
      g_autoptr (QlPosition) before = position;

      position = ql_position_play (before, line->moves[i], NULL);
    }
  return position;
}

/* A search ends its line where the rest is plain to it, which may be short of the five. */
static QlScoredLine
play_out (Job *job, QlPosition *start, QlScoredLine line)
{
  const gboolean black_wins = (ql_position_get_turn (start) == QL_COLOR_BLACK) == (line.mate > 0);

  while (line.n_moves > 0 && line.n_moves < QL_MAX_LINE_MOVES)
    {
      g_autoptr (QlPosition) position = play_line (start, &line);
      QlScoredLine rest;

      if (position == NULL)
        break;
      if (ql_position_get_outcome (position) == (black_wins ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE))
        return line;
      if (ql_position_get_outcome (position) != QL_OUTCOME_NONE)
        break;

      rest = look_up (job, position);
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

static QlScoredLine
find_answer (Job *job)
{
  const QlQuestion *question = &job->question;
  QlScoredLine win;

  switch (question->ask)
    {
    case QL_ASK_BEST:
      win = look_up (job, question->position);
      return win.n_moves > 0 ? win : search (job, question->position, 1, QL_POINT_NONE);
    case QL_ASK_OTHER:
      return search (job, question->position, LONGER, question->line.moves[0]);
    case QL_ASK_MOVE:
      return appraise_move (job, question->position, question->line.moves[0]);
    case QL_ASK_WIN:
      return solve (job, question->position);
    default:
      return play_out (job, question->position, question->line);
    }
}

static void
answer_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->cancellable = cancellable;
  job->answer = find_answer (job);
  if (job->error != NULL)
    g_task_return_error (task, g_steal_pointer (&job->error));
  else
    g_task_return_boolean (task, TRUE);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  ql_analyzer_unref (job->appraiser);
  ql_position_unref (job->question.position);
  g_free (job);
}

void
ql_analyzer_ask_async (QlAnalyzer *self,
                       const QlQuestion *question,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Job *job = g_new (Job, 1);

  *job = (Job){ ql_analyzer_ref (self), *question };
  ql_position_ref (question->position);
  g_task_set_task_data (task, job, free_job);
  g_task_run_in_thread (task, answer_in_thread);
}

gboolean
ql_analyzer_ask_finish (GAsyncResult *result, QlScoredLine *answer, GError **error)
{
  const Job *job = g_task_get_task_data (G_TASK (result));

  *answer = job->answer;
  return !g_cancellable_set_error_if_cancelled (g_task_get_cancellable (G_TASK (result)), error) &&
         g_task_propagate_boolean (G_TASK (result), error);
}

QlPlayerSpec *
ql_analyzer_choose_player (QlRoster *roster,
                           const char *id,
                           const QlPosition *position,
                           GError **error)
{
  QlEngineInfo *info = ql_roster_choose (roster, id, ql_position_get_rule (position),
                                         ql_position_get_size (position));

  if (info != NULL)
    return ql_player_spec_new_engine (ql_engine_info_get_id (info), 0);
  g_set_error_literal (error, QL_ERROR, QL_ERROR_UNAVAILABLE,
                       _ ("No installed engine plays this game"));
  return NULL;
}
