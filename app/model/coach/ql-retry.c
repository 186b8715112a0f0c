/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-retry.h"

struct _QlRetry
{
  GObject parent_instance;

  QlAnalyzer *analyzer;
  GCancellable *checking;
  QlRetryState state;
  QlReviewedMove original;
  QlReviewedMove attempt; /* borrows the original's position */
  QlPosition *solved;
  GError *error;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (QlRetry, ql_retry, G_TYPE_OBJECT)

static void
stop_checking (QlRetry *self)
{
  g_cancellable_cancel (self->checking);
  g_clear_object (&self->checking);
  g_clear_error (&self->error);
}

static void
set_state (QlRetry *self, QlRetryState state)
{
  self->state = state;
  g_signal_emit (self, changed_signal, 0);
}

static void
judge (QlRetry *self, const QlScoredLine *line)
{
  self->attempt.played = *line;
  self->attempt.grade = ql_scored_line_grade (line, &self->original.best);
  if (!ql_grade_is_error (self->attempt.grade))
    self->solved = ql_position_play (self->original.before, line->moves[0], NULL);
  set_state (self, self->solved != NULL ? QL_RETRY_SOLVED : QL_RETRY_FAILED);
}

static void
on_answer (GObject *source, GAsyncResult *result, gpointer data)
{
  QlRetry *self = data;
  g_autoptr (GError) error = NULL;
  const QlScoredLine *line = ql_evaluate_finish (QL_ANALYZER (source), result, &error);

  if (ql_error_is_cancelled (error))
    return;
  self->error = g_steal_pointer (&error);
  if (line != NULL)
    judge (self, line);
  else
    set_state (self, QL_RETRY_ASKING);
}

static void
ql_retry_finalize (GObject *object)
{
  QlRetry *self = QL_RETRY (object);

  stop_checking (self);
  g_object_unref (self->analyzer);
  ql_position_unref (self->original.before);
  g_clear_pointer (&self->solved, ql_position_unref);

  G_OBJECT_CLASS (ql_retry_parent_class)->finalize (object);
}

static void
ql_retry_class_init (QlRetryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_retry_finalize;
  changed_signal = g_signal_new ("changed", QL_TYPE_RETRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ql_retry_init (QlRetry *self)
{
}

QlRetry *
ql_retry_new (QlAnalyzer *analyzer, const QlReviewedMove *move)
{
  QlRetry *self = g_object_new (QL_TYPE_RETRY, NULL);

  self->analyzer = g_object_ref (analyzer);
  self->original = *move;
  ql_position_ref (move->before);
  return self;
}

QlRetryState
ql_retry_get_state (QlRetry *self)
{
  return self->state;
}

const QlReviewedMove *
ql_retry_get_original (QlRetry *self)
{
  return &self->original;
}

const QlReviewedMove *
ql_retry_get_attempt (QlRetry *self)
{
  return self->attempt.before != NULL ? &self->attempt : NULL;
}

const GError *
ql_retry_get_error (QlRetry *self)
{
  return self->error;
}

QlPosition *
ql_retry_get_position (QlRetry *self)
{
  return self->state == QL_RETRY_SOLVED ? self->solved : self->original.before;
}

gboolean
ql_retry_can_play (QlRetry *self)
{
  return self->state < QL_RETRY_SOLVED;
}

void
ql_retry_play (QlRetry *self, QlPoint point)
{
  const QlReviewedMove *original = &self->original;

  g_return_if_fail (ql_retry_can_play (self));

  stop_checking (self);
  self->attempt = *original;
  self->attempt.move.point = point;
  /* A second search might not agree with the review about its own two moves. */
  if (point == original->best.moves[0])
    judge (self, &original->best);
  else if (point == original->move.point)
    judge (self, &original->played);
  else
    {
      self->checking = g_cancellable_new ();
      ql_evaluate_async (self->analyzer, QL_EVALUATE_MOVE, original->before,
                         &(QlScoredLine){ .n_moves = 1, .moves = { point } }, self->checking,
                         on_answer, self);
      set_state (self, QL_RETRY_CHECKING);
    }
}

void
ql_retry_reveal (QlRetry *self)
{
  stop_checking (self);
  set_state (self, QL_RETRY_REVEALED);
}
