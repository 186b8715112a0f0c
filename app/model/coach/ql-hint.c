/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-hint.h"

#include "model/analysis/ql-evaluation.h"
#include "model/coach/ql-oversight.h"

#define HINT_TIME_MS 1000

/* How many of its own moves a side that has lost looks back. */
#define MAX_EARLIER 15

typedef struct
{
  QlHint hint;
  QlLimits *limits;

  /* The positions in which the same side was to move, the latest first. */
  int n_earlier;
  QlPosition *earlier[MAX_EARLIER];
  int earlier_plies[MAX_EARLIER];
} Question;

const char *
ql_hint_state_to_string (QlHintState state)
{
  static const char *const names[] = { "quiet", "threatened", "lost", "winning" };

  return names[state];
}

void
ql_hint_complete_limits (QlLimits *limits)
{
  if (ql_limits_get_depth (limits) == 0 && ql_limits_get_nodes (limits) == 0 &&
      ql_limits_get_move_time_ms (limits) == 0)
    ql_limits_set_move_time_ms (limits, HINT_TIME_MS);
}

/* Each question has the whole of the solver's budget. */
static QlScoredLine
evaluate (const QlAnalyzerJob *job, QlPosition *position, QlEvaluationKind kind)
{
  QlAnalyzerJob other = *job;
  QlScoredLine line;

  other.position = position;
  line = ql_evaluate (&other, kind, &(QlScoredLine){ 0 });
  g_clear_error (&other.error);
  return line;
}

static QlScoredLine
find_win (const QlAnalyzerJob *job, QlPosition *position)
{
  const QlScoredLine plain = ql_oversight_find_win (position);

  return plain.n_moves > 0 ? plain : evaluate (job, position, QL_EVALUATE_WIN);
}

/* @move and the opponent's win after it, or no line. */
static QlScoredLine
find_loss (const QlAnalyzerJob *job, const QlPosition *position, QlPoint move)
{
  g_autoptr (QlPosition) next = ql_position_play (position, move, NULL);
  const QlScoredLine win = find_win (job, next);

  return win.n_moves > 0 ? ql_scored_line_before (move, &win) : win;
}

static int
find_safe_ply (const QlAnalyzerJob *job, const Question *question)
{
  for (int i = 0; i < question->n_earlier; i++)
    {
      const QlScoredLine best = evaluate (job, question->earlier[i], QL_EVALUATE_BEST);

      if (best.n_moves > 0 && best.mate >= 0 &&
          find_loss (job, question->earlier[i], best.moves[0]).n_moves == 0)
        return question->earlier_plies[i];
    }
  return -1;
}

static void
find_standing (QlHint *hint, const QlPosition *position, QlPoint block)
{
  const QlColor opponent = ql_color_opponent (ql_position_get_turn (position));
  g_autoptr (GArray) threats = ql_threats_find (position, opponent);
  g_autoptr (QlPosition) blocked =
      block != QL_POINT_NONE ? ql_position_play (position, block, NULL) : NULL;

  hint->n_standing = MIN (threats->len, QL_MAX_EXPLAINED_THREATS);
  for (int i = 0; i < hint->n_standing; i++)
    hint->standing[i] = g_array_index (threats, QlThreat, i);
  hint->is_overrun =
      threats->len > 0 &&
      (blocked == NULL || ql_threats_find_most_urgent (blocked, opponent).n_stones > 0);
}

static gboolean
is_proved_win (const QlMoveExplanation *explanation)
{
  return explanation->kind == QL_EXPLANATION_WINS ||
         explanation->kind == QL_EXPLANATION_OPEN_FOUR ||
         explanation->kind == QL_EXPLANATION_DOUBLE_FOUR ||
         explanation->kind == QL_EXPLANATION_FORBIDDEN_BLOCK ||
         explanation->kind == QL_EXPLANATION_FORCED_WIN;
}

static void
assess (const QlAnalyzerJob *job, Question *question, const QlScoredLine *best)
{
  QlHint *hint = &question->hint;
  QlProofs proofs = job->proofs;
  const QlPoint block = ql_oversight_find_block (job->position);
  g_autoptr (QlPosition) passed = ql_position_with_turn (
      job->position, ql_color_opponent (ql_position_get_turn (job->position)));
  gboolean is_forced;

  hint->explanation = ql_move_explain (job->position, best->moves[0], &proofs);
  if (best->mate > 0 || is_proved_win (&hint->explanation))
    {
      hint->state = QL_HINT_WINNING;
      return;
    }

  find_standing (hint, job->position, block);
  hint->threat = find_win (job, passed);
  if (hint->threat.n_moves > 0)
    hint->state = QL_HINT_THREATENED;
  /* An engine need not search where a four leaves it one move. */
  is_forced = hint->threat.mate == 1 && ql_oversight_find_win (job->position).n_moves == 0;
  if (best->mate < 0 || is_forced)
    hint->loss = find_loss (job, job->position,
                            is_forced && block != QL_POINT_NONE ? block : best->moves[0]);
  if (best->mate < 0 && hint->loss.n_moves == 0)
    hint->loss = *best;
  if (hint->loss.n_moves > 0)
    {
      hint->state = QL_HINT_LOST;
      hint->safe_ply = find_safe_ply (job, question);
    }
}

static void
find (QlAnalyzerJob *job, gpointer data)
{
  Question *question = data;
  g_autoptr (QlResult) result = ql_engine_search (job->engine, job->position, question->limits,
                                                  NULL, NULL, job->cancellable, &job->error);

  if (result != NULL)
    {
      const QlScoredLine best = ql_scored_line_from_result (result, 0);

      assess (job, question, &best);
    }
}

static void
free_question (gpointer data)
{
  g_autofree Question *question = data;

  for (int i = 0; i < question->n_earlier; i++)
    ql_position_unref (question->earlier[i]);
  ql_limits_free (question->limits);
}

void
ql_hint_find_async (QlAnalyzer *analyzer,
                    QlPosition *position,
                    const QlGameState *game,
                    int ply,
                    const QlLimits *limits,
                    GCancellable *cancellable,
                    GAsyncReadyCallback callback,
                    gpointer user_data)
{
  Question *question = g_new (Question, 1);

  *question = (Question){ { .safe_ply = -1 }, ql_limits_copy (limits) };
  for (int i = ply - 1; i >= 0 && question->n_earlier < MAX_EARLIER; i--)
    {
      const QlHistoryEntry *entry = ql_game_state_get_move_entry (game, i);

      if (ql_position_get_turn (entry->position) != ql_position_get_turn (position) ||
          !ql_opening_state_is_over (&entry->opening))
        continue;
      question->earlier[question->n_earlier] = ql_position_ref (entry->position);
      question->earlier_plies[question->n_earlier++] = i;
    }
  ql_analyzer_run_async (analyzer, position, find, question, free_question, cancellable, callback,
                         user_data);
}

const QlHint *
ql_hint_find_finish (QlAnalyzer *analyzer, GAsyncResult *result, GError **error)
{
  const Question *question = ql_analyzer_run_finish (analyzer, result, error);

  return question != NULL ? &question->hint : NULL;
}
