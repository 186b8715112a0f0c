/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-exercise.h"

#include "model/base/ql-labels.h"
#include "model/base/ql-signals.h"

struct _QlExercise
{
  GObject parent_instance;

  QlExerciseView view;
  int reply_delay_ms;
  GCancellable *judging;

  /* From before the player's last move. */
  QlPosition *earlier;
  guint n_earlier_moves;
};

/* A move for the judge, which its thread owns. */
typedef struct
{
  QlProblem problem;
  QlPoint move;
  gint64 reply_time_us;
  QlJudgement judgement;
} Submission;

static guint changed_signal;
static guint moved_signal;

G_DEFINE_FINAL_TYPE (QlExercise, ql_exercise, G_TYPE_OBJECT)

static void
set_position (QlPosition **place, QlPosition *position)
{
  ql_position_ref (position);
  g_clear_pointer (place, ql_position_unref);
  *place = position;
}

static void
go_back_to (QlExercise *self, QlPosition *position, guint n_moves)
{
  ql_cancel_and_clear (&self->judging);
  g_clear_error (&self->view.error);
  set_position (&self->view.position, position);
  g_array_set_size (self->view.moves, n_moves);
  self->view.state = QL_EXERCISE_TO_MOVE;
  self->view.judgement = (QlJudgement){ QL_JUDGEMENT_WRONG, QL_POINT_NONE };
  self->view.is_detour = FALSE;
  self->view.aid = QL_AID_NONE;
}

static gboolean
has_unaccepted_move (QlExercise *self)
{
  return self->view.state == QL_EXERCISE_JUDGING || self->view.state == QL_EXERCISE_WRONG;
}

static void
take_back_unaccepted_move (QlExercise *self)
{
  if (has_unaccepted_move (self))
    go_back_to (self, self->earlier, self->n_earlier_moves);
}

static void
restart (QlExercise *self)
{
  go_back_to (self, self->view.problem.position, 0);
  self->view.solution = self->view.problem.solution;
}

static void
place_stone (QlExercise *self, QlPoint point)
{
  g_autoptr (QlPosition) next = ql_position_play (self->view.position, point, NULL);
  const QlMove move = { point, ql_position_get_turn (self->view.position) };

  g_array_append_val (self->view.moves, move);
  set_position (&self->view.position, next);
}

static void
apply_judgement (QlExercise *self, QlPoint move, const QlJudgement *judgement)
{
  const gboolean is_solved = judgement->kind == QL_JUDGEMENT_SOLVED;
  const gboolean replies = !is_solved && judgement->reply != QL_POINT_NONE;
  QlExerciseView *view = &self->view;

  view->judgement = *judgement;
  view->state = is_solved ? QL_EXERCISE_SOLVED : QL_EXERCISE_WRONG;
  view->was_helped |= judgement->kind == QL_JUDGEMENT_WRONG;
  if (judgement->kind == QL_JUDGEMENT_GOES_ON)
    {
      view->state = QL_EXERCISE_TO_MOVE;
      view->is_detour =
          view->solution.mate > 0 && move != view->solution.moves[0] &&
          (judgement->line.n_moves + 1) / 2 >= ql_scored_line_count_winning_moves (&view->solution);
      view->solution = judgement->line;
    }
  if (replies)
    place_stone (self, judgement->reply);
  g_signal_emit (self, changed_signal, 0);
  if (replies)
    g_signal_emit (self, moved_signal, 0);
}

static void
ref_problem (const QlProblem *problem)
{
  ql_position_ref (problem->position);
  if (problem->bytes != NULL)
    g_bytes_ref (problem->bytes);
}

static void
clear_problem (QlProblem *problem)
{
  g_clear_pointer (&problem->position, ql_position_unref);
  g_clear_pointer (&problem->bytes, g_bytes_unref);
}

static void
free_submission (gpointer data)
{
  g_autofree Submission *submission = data;

  clear_problem (&submission->problem);
}

static void
judge (QlAnalyzerJob *job, gpointer data)
{
  Submission *submission = data;

  submission->judgement = submission->problem.judge (job, submission->move, &submission->problem);
  if (submission->judgement.reply != QL_POINT_NONE &&
      !g_cancellable_is_cancelled (job->cancellable))
    g_usleep (MAX (submission->reply_time_us - g_get_monotonic_time (), 0));
}

static void
on_judged (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  const Submission *submission = ql_analyzer_run_finish (QL_ANALYZER (source), result, &error);
  QlExercise *self = user_data;

  if (submission != NULL)
    apply_judgement (self, submission->move, &submission->judgement);
  else if (!ql_error_is_cancelled (error))
    {
      take_back_unaccepted_move (self);
      self->view.error = g_steal_pointer (&error);
      g_signal_emit (self, changed_signal, 0);
    }
}

gboolean
ql_exercise_play (QlExercise *self, QlAnalyzer *analyzer, QlPoint point, GError **error)
{
  QlExerciseView *view = &self->view;
  QlPosition *position = has_unaccepted_move (self) ? self->earlier : view->position;
  const Submission submission = {
    view->problem, point, g_get_monotonic_time () + self->reply_delay_ms * G_TIME_SPAN_MILLISECOND
  };
  g_autoptr (QlPosition) next = NULL;

  g_return_val_if_fail (position != NULL && view->state != QL_EXERCISE_SOLVED, FALSE);

  next = ql_position_play (position, point, error);
  if (next == NULL ||
      (!view->problem.judges_fouls && !ql_label_refuse_foul (position, point, error)))
    return FALSE;

  take_back_unaccepted_move (self);
  g_clear_object (&self->judging);
  self->judging = g_cancellable_new ();
  ref_problem (&submission.problem);
  ql_analyzer_run_async (analyzer, position, judge, g_memdup2 (&submission, sizeof submission),
                         free_submission, self->judging, on_judged, self);

  set_position (&self->earlier, position);
  self->n_earlier_moves = view->moves->len;
  place_stone (self, point);
  view->state = QL_EXERCISE_JUDGING;
  if (view->aid != QL_AID_SOLUTION || point != view->solution.moves[0])
    view->aid = QL_AID_NONE;
  g_clear_error (&view->error);
  g_signal_emit (self, changed_signal, 0);
  g_signal_emit (self, moved_signal, 0);
  return TRUE;
}

void
ql_exercise_retry (QlExercise *self)
{
  if (self->view.state == QL_EXERCISE_WRONG)
    take_back_unaccepted_move (self);
  else
    restart (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
give_aid (QlExercise *self, QlAid aid)
{
  take_back_unaccepted_move (self);
  if (self->view.state == QL_EXERCISE_SOLVED)
    return;
  self->view.aid = MAX (self->view.aid, aid);
  self->view.was_helped = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

void
ql_exercise_give_hint (QlExercise *self)
{
  const gboolean shows_threat =
      (self->view.problem.has_clue || self->view.problem.threat.n_moves > 0) &&
      self->view.aid == QL_AID_NONE;

  give_aid (self, shows_threat ? QL_AID_THREAT : QL_AID_MOVE);
}

void
ql_exercise_show_solution (QlExercise *self)
{
  give_aid (self, QL_AID_SOLUTION);
}

void
ql_exercise_set_problem (QlExercise *self, const QlProblem *problem)
{
  QlProblem old = self->view.problem;

  ref_problem (problem);
  self->view.problem = *problem;
  clear_problem (&old);
  self->view.was_helped = FALSE;
  restart (self);
  g_signal_emit (self, changed_signal, 0);
}

void
ql_exercise_set_reply_delay (QlExercise *self, int delay_ms)
{
  self->reply_delay_ms = delay_ms;
}

const QlExerciseView *
ql_exercise_get_view (QlExercise *self)
{
  return self->view.position != NULL ? &self->view : NULL;
}

static void
ql_exercise_finalize (GObject *object)
{
  QlExercise *self = QL_EXERCISE (object);

  ql_cancel_and_clear (&self->judging);
  g_clear_pointer (&self->earlier, ql_position_unref);
  clear_problem (&self->view.problem);
  g_clear_pointer (&self->view.position, ql_position_unref);
  g_clear_error (&self->view.error);
  g_array_unref (self->view.moves);

  G_OBJECT_CLASS (ql_exercise_parent_class)->finalize (object);
}

static void
ql_exercise_class_init (QlExerciseClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_exercise_finalize;
  changed_signal = ql_signal_new ("changed", QL_TYPE_EXERCISE, G_TYPE_NONE);
  moved_signal = ql_signal_new ("moved", QL_TYPE_EXERCISE, G_TYPE_NONE);
}

static void
ql_exercise_init (QlExercise *self)
{
  self->view.moves = g_array_new (FALSE, FALSE, sizeof (QlMove));
}

QlExercise *
ql_exercise_new (void)
{
  return g_object_new (QL_TYPE_EXERCISE, NULL);
}
