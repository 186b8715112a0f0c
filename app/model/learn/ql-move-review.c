/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-move-review.h"

#include "model/base/ql-signals.h"
#include "model/coach/ql-review-text.h"
#include "model/learn/ql-review-judge.h"

/* How much is shown of a punishment that reaches no five within sight. */
#define N_OPENING_STONES 6

struct _QlMoveReview
{
  GObject parent_instance;

  QlReview *review;
  const QlReviewedMove *original;
  QlReviewedMove move; /* that, or the latest try */
  QlAnalyzer *analyzer;
  QlExercise *retry;
  QlWalkthrough *walkthrough;
  gboolean shows_best;

  QlMoveExplanation explanation; /* of QL_POINT_NONE if none is wanted */
  GCancellable *explaining;
};

G_DEFINE_FINAL_TYPE (QlMoveReview, ql_move_review, G_TYPE_OBJECT)

static gboolean
ensure_analyzer (QlMoveReview *self, GError **error)
{
  if (self->analyzer == NULL)
    self->analyzer = ql_review_create_analyzer (self->review, self->move.before, error);
  return self->analyzer != NULL;
}

static void
explain (QlAnalyzerJob *job, gpointer data)
{
  QlMoveExplanation *explanation = data;

  *explanation = ql_move_explain (job->position, explanation->move, &job->proofs);
}

static void
on_explained (GObject *source, GAsyncResult *result, gpointer data)
{
  const QlMoveExplanation *explanation =
      ql_analyzer_run_finish (QL_ANALYZER (source), result, NULL);
  QlMoveReview *self = data;

  /* This question fails only by being cancelled. */
  if (explanation == NULL)
    return;
  g_clear_object (&self->explaining);
  self->explanation = *explanation;
  g_signal_emit_by_name (self, "changed");
}

static void
want_explanation (QlMoveReview *self, QlPoint move)
{
  if (move == self->explanation.move)
    return;
  ql_cancel_and_clear (&self->explaining);
  self->explanation.move = move;
  if (move == QL_POINT_NONE)
    return;
  self->explanation = ql_move_explain (self->move.before, move, NULL);
  /* No proof could come before one of the first kinds. */
  if (self->explanation.kind < QL_EXPLANATION_FORCED_WIN || !ensure_analyzer (self, NULL))
    return;
  self->explaining = g_cancellable_new ();
  ql_analyzer_run_async (self->analyzer, self->move.before, explain,
                         g_memdup2 (&self->explanation, sizeof self->explanation), g_free,
                         self->explaining, on_explained, self);
}

static QlExerciseState
get_retry_state (QlMoveReview *self)
{
  return ql_exercise_get_view (self->retry)->state;
}

static void
update (QlMoveReview *self)
{
  const gboolean has_tried = self->retry != NULL && (get_retry_state (self) == QL_EXERCISE_WRONG ||
                                                     get_retry_state (self) == QL_EXERCISE_SOLVED);

  self->move = has_tried ? ql_review_judge_get_attempt (ql_exercise_get_view (self->retry))
                         : *self->original;
  want_explanation (self, self->shows_best                       ? self->original->best.moves[0]
                          : ql_grade_is_error (self->move.grade) ? QL_POINT_NONE
                                                                 : self->move.move.point);
  g_signal_emit_by_name (self, "changed");
}

static void
ql_move_review_finalize (GObject *object)
{
  QlMoveReview *self = QL_MOVE_REVIEW (object);

  ql_cancel_and_clear (&self->explaining);
  g_clear_object (&self->walkthrough);
  g_clear_object (&self->retry);
  g_clear_object (&self->analyzer);
  g_object_unref (self->review);

  G_OBJECT_CLASS (ql_move_review_parent_class)->finalize (object);
}

static void
ql_move_review_class_init (QlMoveReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_move_review_finalize;
  ql_signal_new ("changed", QL_TYPE_MOVE_REVIEW, G_TYPE_NONE);
}

static void
ql_move_review_init (QlMoveReview *self)
{
  self->explanation.move = QL_POINT_NONE;
}

QlMoveReview *
ql_move_review_new (QlReview *review, int index)
{
  QlMoveReview *self = g_object_new (QL_TYPE_MOVE_REVIEW, NULL);

  self->review = g_object_ref (review);
  self->original = ql_review_get_move (review, index);
  update (self);
  return self;
}

gboolean
ql_move_review_is_error (QlMoveReview *self)
{
  return ql_grade_is_error (self->original->grade);
}

const QlReviewedMove *
ql_move_review_get_move (QlMoveReview *self)
{
  return &self->move;
}

const QlMoveExplanation *
ql_move_review_get_explanation (QlMoveReview *self)
{
  return self->explanation.move != QL_POINT_NONE && self->explaining == NULL ? &self->explanation
                                                                             : NULL;
}

QlExercise *
ql_move_review_get_retry (QlMoveReview *self)
{
  return self->retry;
}

QlWalkthrough *
ql_move_review_get_walkthrough (QlMoveReview *self)
{
  return self->walkthrough;
}

gboolean
ql_move_review_shows_best (QlMoveReview *self)
{
  return self->shows_best;
}

static void
end_walkthrough (QlMoveReview *self)
{
  g_clear_object (&self->walkthrough);
  self->shows_best = FALSE;
}

gboolean
ql_move_review_start_retry (QlMoveReview *self, GError **error)
{
  const QlProblem problem = ql_review_judge_make_problem (self->original);

  if (!ensure_analyzer (self, error))
    return FALSE;
  end_walkthrough (self);
  g_clear_object (&self->retry);
  self->retry = ql_exercise_new ();
  ql_exercise_set_problem (self->retry, &problem);
  g_signal_connect_object (self->retry, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return TRUE;
}

static void
start_walkthrough (QlMoveReview *self, const QlScoredLine *line, gboolean is_best)
{
  end_walkthrough (self);
  self->walkthrough = ql_walkthrough_new (self->move.before, line);
  self->shows_best = is_best;
  g_signal_connect_object (self->walkthrough, "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  /* The error itself has just been seen. */
  ql_walkthrough_show (self->walkthrough, is_best ? 1 : 2);
}

gboolean
ql_move_review_has_refutation (QlMoveReview *self)
{
  return ql_reviewed_move_get_refutation (&self->move).n_moves > 0;
}

void
ql_move_review_show_refutation (QlMoveReview *self)
{
  QlScoredLine line = self->move.played;

  if (line.mate == 0 || ql_scored_line_is_deep (&line))
    line.n_moves = MIN (line.n_moves, N_OPENING_STONES);
  start_walkthrough (self, &line, FALSE);
}

void
ql_move_review_show_best (QlMoveReview *self)
{
  start_walkthrough (self, &self->original->best, TRUE);
}

void
ql_move_review_go_back (QlMoveReview *self)
{
  if (self->walkthrough == NULL)
    g_clear_object (&self->retry);
  end_walkthrough (self);
  update (self);
}

QlPosition *
ql_move_review_get_position (QlMoveReview *self)
{
  if (self->walkthrough != NULL)
    return ql_walkthrough_get_position (self->walkthrough);
  if (self->retry == NULL)
    return NULL;
  return ql_move_review_can_play (self) ? self->move.before
                                        : ql_exercise_get_view (self->retry)->position;
}

double
ql_move_review_get_black_chance (QlMoveReview *self)
{
  const QlScoredLine *line = self->walkthrough != NULL ? ql_walkthrough_get_line (self->walkthrough)
                             : ql_move_review_can_play (self) ? &self->original->best
                                                              : &self->move.played;

  return self->move.move.color == QL_COLOR_BLACK ? line->chance : 1 - line->chance;
}

void
ql_move_review_mark (QlMoveReview *self, QlMarks *marks)
{
  if (self->walkthrough != NULL)
    {
      ql_walkthrough_mark (self->walkthrough, marks);
      ql_review_text_mark_grade (marks, ql_walkthrough_get_line (self->walkthrough)->moves[0],
                                 self->shows_best ? QL_GRADE_BEST : self->move.grade);
    }
  else if (ql_move_review_can_play (self))
    ql_review_judge_mark (marks, ql_exercise_get_view (self->retry), &self->move);
  else
    ql_review_text_mark_move (marks, &self->move);
}

gboolean
ql_move_review_can_play (QlMoveReview *self)
{
  return self->walkthrough == NULL && self->retry != NULL &&
         get_retry_state (self) != QL_EXERCISE_SOLVED;
}

gboolean
ql_move_review_play (QlMoveReview *self, QlPoint point, GError **error)
{
  return ql_exercise_play (self->retry, self->analyzer, point, error);
}
