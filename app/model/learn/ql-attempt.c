/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-attempt.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"

struct _QlAttempt
{
  GObject parent_instance;

  QlPuzzleBook *book;
  int reply_ms;
  QlAttemptView view;
  gboolean was_helped; /* since the puzzle was opened */

  /* From before the last move. */
  QlPosition *earlier;
  guint n_earlier_moves;

  GCancellable *judging;
};

typedef struct
{
  QlSolver *solver;
  QlPuzzle *puzzle;
  QlPosition *position;
  QlPoint move;
  gint64 reply_time;
  QlJudgement ruling;
} Case;

static guint changed_signal;
static guint moved_signal;

G_DEFINE_FINAL_TYPE (QlAttempt, ql_attempt, G_TYPE_OBJECT)

static void
set_position (QlPosition **place, QlPosition *position)
{
  ql_position_ref (position);
  g_clear_pointer (place, ql_position_unref);
  *place = position;
}

static void
stop_judging (QlAttempt *self)
{
  g_cancellable_cancel (self->judging);
  g_clear_object (&self->judging);
}

static void
go_back_to (QlAttempt *self, QlPosition *position, guint n_moves)
{
  stop_judging (self);
  set_position (&self->view.position, position);
  g_array_set_size (self->view.moves, n_moves);
  self->view.state = QL_ATTEMPT_TO_MOVE;
  self->view.ruling = (QlJudgement){ QL_JUDGEMENT_WRONG, QL_POINT_NONE };
  self->view.is_detour = FALSE;
  self->view.aid = QL_AID_NONE;
}

static void
start (QlAttempt *self)
{
  const QlPuzzle *puzzle = self->view.puzzle;
  QlProof *solution = &self->view.solution;

  go_back_to (self, puzzle->position, 0);
  solution->finding = QL_FINDING_WIN;
  solution->n_plies = puzzle->chapter == QL_CHAPTER_DEFENCE ? 1 : puzzle->n_plies;
  memcpy (solution->plies, puzzle->plies, solution->n_plies * sizeof (QlPoint));
}

static void
follow_book (QlAttempt *self)
{
  if (ql_puzzle_book_get_current (self->book) == self->view.puzzle)
    return;
  self->view.puzzle = ql_puzzle_book_get_current (self->book);
  self->was_helped = FALSE;
  start (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
place_stone (QlAttempt *self, QlPoint point)
{
  g_autoptr (QlPosition) next = ql_position_play (self->view.position, point, NULL);
  const QlMove move = { point, ql_position_get_turn (self->view.position) };

  g_array_append_val (self->view.moves, move);
  set_position (&self->view.position, next);
}

static void
apply_ruling (QlAttempt *self, const QlJudgement *ruling)
{
  const gboolean is_over =
      ruling->kind != QL_JUDGEMENT_GOES_ON && ruling->kind != QL_JUDGEMENT_WRONG;
  const gboolean replies = !is_over && ruling->reply != QL_POINT_NONE;
  QlAttemptView *view = &self->view;

  view->ruling = *ruling;
  view->state = is_over ? QL_ATTEMPT_SOLVED : QL_ATTEMPT_WRONG;
  self->was_helped |= ruling->kind == QL_JUDGEMENT_WRONG;
  if (ruling->kind == QL_JUDGEMENT_GOES_ON)
    {
      view->state = QL_ATTEMPT_TO_MOVE;
      view->is_detour =
          view->solution.finding == QL_FINDING_WIN &&
          ql_position_get_last_move (view->position) != view->solution.plies[0] &&
          ql_proof_get_n_moves (&ruling->win) >= ql_proof_get_n_moves (&view->solution);
      view->solution = ruling->win;
    }
  if (replies)
    place_stone (self, ruling->reply);
  if (is_over)
    ql_puzzle_book_raise_standing (self->book, view->puzzle,
                                   self->was_helped ? QL_STANDING_HELPED : QL_STANDING_SOLVED);
  g_signal_emit (self, changed_signal, 0);
  if (replies)
    g_signal_emit (self, moved_signal, 0);
}

static void
free_case (gpointer data)
{
  Case *job = data;

  g_object_unref (job->solver);
  ql_puzzle_unref (job->puzzle);
  ql_position_unref (job->position);
  g_free (job);
}

static void
judge_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Case *job = data;

  job->ruling = job->puzzle->chapter == QL_CHAPTER_DEFENCE
                    ? ql_puzzle_judge_defence (job->solver, job->puzzle, job->move, cancellable)
                    : ql_puzzle_judge_attack (job->solver, job->position, job->move, cancellable);
  if (job->ruling.reply != QL_POINT_NONE && !g_cancellable_is_cancelled (cancellable))
    g_usleep (MAX (job->reply_time - g_get_monotonic_time (), 0));
  g_task_return_boolean (task, TRUE);
}

static void
on_judged (GObject *source, GAsyncResult *result, gpointer self)
{
  const Case *job = g_task_get_task_data (G_TASK (result));

  /* Else the move has been taken back, or the attempt is gone. */
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    apply_ruling (self, &job->ruling);
}

static gboolean
check_move (const QlPosition *position, QlPoint point, GError **error)
{
  g_autoptr (QlPosition) next = ql_position_play (position, point, error);

  return next != NULL && ql_label_refuse_foul (position, point, error);
}

gboolean
ql_attempt_play (QlAttempt *self, QlPoint point, GError **error)
{
  QlAttemptView *view = &self->view;
  g_autoptr (GTask) task = NULL;
  QlSolver *solver;
  Case *job;

  g_return_val_if_fail (view->puzzle != NULL && view->state == QL_ATTEMPT_TO_MOVE, FALSE);

  if (!check_move (view->position, point, error))
    return FALSE;
  /* One that was cancelled may still be at work, so each move has its own. */
  solver = ql_puzzle_book_create_solver (self->book, view->position);
  if (solver == NULL)
    {
      g_set_error_literal (
          error, QL_ERROR, QL_ERROR_UNAVAILABLE,
          _ ("Puzzles need an engine that proves wins. Switch one on in Preferences"));
      return FALSE;
    }

  job = g_new (Case, 1);
  *job = (Case){ solver, ql_puzzle_ref (view->puzzle), ql_position_ref (view->position), point,
                 g_get_monotonic_time () + self->reply_ms * G_TIME_SPAN_MILLISECOND };
  stop_judging (self);
  self->judging = g_cancellable_new ();
  task = g_task_new (NULL, self->judging, on_judged, self);
  g_task_set_task_data (task, job, free_case);
  g_task_run_in_thread (task, judge_in_thread);

  set_position (&self->earlier, view->position);
  self->n_earlier_moves = view->moves->len;
  place_stone (self, point);
  view->state = QL_ATTEMPT_JUDGING;
  view->aid =
      view->aid == QL_AID_SOLUTION && point == view->solution.plies[0] ? view->aid : QL_AID_NONE;
  g_signal_emit (self, changed_signal, 0);
  g_signal_emit (self, moved_signal, 0);
  return TRUE;
}

void
ql_attempt_retry (QlAttempt *self)
{
  if (self->view.state == QL_ATTEMPT_WRONG)
    go_back_to (self, self->earlier, self->n_earlier_moves);
  else
    start (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
give_aid (QlAttempt *self, QlAid aid)
{
  if (self->view.state == QL_ATTEMPT_WRONG)
    go_back_to (self, self->earlier, self->n_earlier_moves);
  if (self->view.state != QL_ATTEMPT_TO_MOVE)
    return;
  self->view.aid = MAX (self->view.aid, aid);
  self->was_helped = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

void
ql_attempt_give_hint (QlAttempt *self)
{
  give_aid (self, self->view.puzzle->chapter == QL_CHAPTER_DEFENCE && self->view.aid == QL_AID_NONE
                      ? QL_AID_THREAT
                      : QL_AID_MOVE);
}

void
ql_attempt_show_solution (QlAttempt *self)
{
  give_aid (self, QL_AID_SOLUTION);
}

const QlAttemptView *
ql_attempt_get_view (QlAttempt *self)
{
  return self->view.puzzle != NULL ? &self->view : NULL;
}

static void
ql_attempt_finalize (GObject *object)
{
  QlAttempt *self = QL_ATTEMPT (object);

  stop_judging (self);
  g_clear_pointer (&self->earlier, ql_position_unref);
  g_clear_pointer (&self->view.position, ql_position_unref);
  g_array_unref (self->view.moves);
  g_object_unref (self->book);

  G_OBJECT_CLASS (ql_attempt_parent_class)->finalize (object);
}

static void
ql_attempt_class_init (QlAttemptClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_attempt_finalize;
  changed_signal = g_signal_new ("changed", QL_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  moved_signal = g_signal_new ("moved", QL_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
ql_attempt_init (QlAttempt *self)
{
  self->view.moves = g_array_new (FALSE, FALSE, sizeof (QlMove));
}

QlAttempt *
ql_attempt_new (QlPuzzleBook *book, int reply_ms)
{
  QlAttempt *self = g_object_new (QL_TYPE_ATTEMPT, NULL);

  self->book = g_object_ref (book);
  self->reply_ms = reply_ms;
  g_signal_connect_object (book, "changed", G_CALLBACK (follow_book), self, G_CONNECT_SWAPPED);
  follow_book (self);
  return self;
}
