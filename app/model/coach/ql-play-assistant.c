/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-play-assistant.h"

#include "records/tree/ql-line.h"

/* A move waits for this, so it has to be brief. */
#define WARNING_NODES 60000

typedef enum
{
  PROP_SHOWS_THREATS = 1,
  PROP_WARNS,
} QlPlayAssistantProperty;

/* A question about one move, and its answer. The thread owns it until it ends. */
typedef struct
{
  QlPosition *position;
  QlPoint move;
  gboolean is_check; /* for a peril, and not for a reason */
  QlSolver *solver;
  QlReason reason;
  QlBlunder peril;
} Job;

struct _QlPlayAssistant
{
  GObject parent_instance;

  QlSession *session;
  gboolean shows_threats;
  gboolean warns;

  /* The rest is about this position and this hint. */
  QlPosition *position;
  QlPoint hint;
  GCancellable *explaining;
  GCancellable *checking;
  gboolean has_reason;
  QlReason reason;
  QlBlunder warning;
};

static guint changed_signal;
static guint refused_signal;

G_DEFINE_FINAL_TYPE (QlPlayAssistant, ql_play_assistant, G_TYPE_OBJECT)

static void
free_job (gpointer data)
{
  Job *job = data;

  ql_position_unref (job->position);
  g_clear_object (&job->solver);
  g_free (job);
}

static void
think (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  QlProofs proofs = { job->solver, cancellable, job->is_check ? WARNING_NODES : QL_PROOF_NODES };

  if (job->is_check)
    job->peril = ql_blunder_check (job->position, job->move, &proofs);
  else
    job->reason = ql_reason_find (job->position, job->move, &proofs);
  g_task_return_boolean (task, TRUE);
}

static void
play_now (QlPlayAssistant *self, QlPoint point)
{
  g_autoptr (GError) error = NULL;

  if (ql_session_can_play (self->session) && !ql_session_play (self->session, point, &error))
    g_signal_emit (self, refused_signal, 0, error->message);
}

/* A coach that has gone has cancelled its tasks. */
static void
on_thought (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (QlPlayAssistant) self = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  self = g_object_ref (user_data);
  g_clear_object (job->is_check ? &self->checking : &self->explaining);
  if (job->is_check)
    self->warning = job->peril;
  else
    self->reason = job->reason;
  self->has_reason |= !job->is_check;

  if (job->is_check && job->peril.n_moves == 0)
    play_now (self, job->move);
  g_signal_emit (self, changed_signal, 0);
}

/* Each job has a solver of its own, since one that was dropped may still be running. */
static GCancellable *
start_job (QlPlayAssistant *self, QlPoint move, gboolean is_check)
{
  GCancellable *cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_thought, self);
  g_autofree char *id = NULL;
  Job *job = g_new (Job, 1);

  g_object_get (self->session, "hint-engine", &id, NULL);
  *job = (Job){ ql_position_ref (self->position), move, is_check,
                ql_proofs_create_solver (
                    ql_session_get_roster (self->session), id != NULL ? id : "",
                    ql_position_get_rule (self->position), ql_position_get_size (self->position)) };
  g_task_set_task_data (task, job, free_job);
  g_task_run_in_thread (task, think);
  return cancellable;
}

static void
drop (GCancellable **job)
{
  g_cancellable_cancel (*job);
  g_clear_object (job);
}

static void
forget_warning (QlPlayAssistant *self)
{
  drop (&self->checking);
  self->warning = (QlBlunder){ 0 };
}

/* Whether the point is empty, and a move there is no foul. */
static gboolean
is_playable (const QlPosition *position, QlPoint point)
{
  g_autoptr (QlPosition) next =
      point != QL_POINT_NONE ? ql_position_play (position, point, NULL) : NULL;

  return next != NULL && ql_position_get_losing_foul (next) == QL_FOUL_NONE;
}

static void
follow_session (QlPlayAssistant *self)
{
  QlPosition *position = ql_session_get_position (self->session);
  const QlPoint hint = ql_session_get_hint (self->session);
  const gboolean has_moved = !ql_line_positions_equal (position, self->position);

  g_clear_pointer (&self->position, ql_position_unref);
  self->position = ql_position_ref (position);
  if (has_moved || hint != self->hint || !ql_session_can_play (self->session))
    forget_warning (self);
  if (has_moved || hint != self->hint)
    {
      drop (&self->explaining);
      self->has_reason = FALSE;
      self->hint = hint;
      if (is_playable (position, hint))
        self->explaining = start_job (self, hint, FALSE);
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
ql_play_assistant_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const QlPlayAssistant *self = QL_PLAY_ASSISTANT (object);

  g_value_set_boolean (value, id == PROP_WARNS ? self->warns : self->shows_threats);
}

static void
ql_play_assistant_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QlPlayAssistant *self = QL_PLAY_ASSISTANT (object);

  *(id == PROP_WARNS ? &self->warns : &self->shows_threats) = g_value_get_boolean (value);
  if (!self->warns)
    forget_warning (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
ql_play_assistant_finalize (GObject *object)
{
  QlPlayAssistant *self = QL_PLAY_ASSISTANT (object);

  drop (&self->explaining);
  drop (&self->checking);
  ql_position_unref (self->position);
  g_object_unref (self->session);

  G_OBJECT_CLASS (ql_play_assistant_parent_class)->finalize (object);
}

static void
ql_play_assistant_class_init (QlPlayAssistantClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ql_play_assistant_get_property;
  object_class->set_property = ql_play_assistant_set_property;
  object_class->finalize = ql_play_assistant_finalize;

  g_object_class_install_property (
      object_class, PROP_SHOWS_THREATS,
      g_param_spec_boolean ("shows-threats", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_WARNS,
                                   g_param_spec_boolean ("warns", NULL, NULL, FALSE, flags));
  changed_signal = g_signal_new ("changed", QL_TYPE_PLAY_ASSISTANT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  refused_signal = g_signal_new ("refused", QL_TYPE_PLAY_ASSISTANT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ql_play_assistant_init (QlPlayAssistant *self)
{
}

QlPlayAssistant *
ql_play_assistant_new (QlSession *session)
{
  QlPlayAssistant *self = g_object_new (QL_TYPE_PLAY_ASSISTANT, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (follow_session), self,
                           G_CONNECT_SWAPPED);
  follow_session (self);
  return self;
}

void
ql_play_assistant_play (QlPlayAssistant *self, QlPoint point)
{
  const gboolean insists = self->warning.n_moves > 0 && self->warning.move == point;

  forget_warning (self);
  if (self->warns && !insists && point != self->hint && is_playable (self->position, point))
    self->checking = start_job (self, point, TRUE);
  else
    play_now (self, point);
  g_signal_emit (self, changed_signal, 0);
}

const QlBlunder *
ql_play_assistant_get_warning (QlPlayAssistant *self)
{
  return self->warning.n_moves > 0 ? &self->warning : NULL;
}

const QlReason *
ql_play_assistant_get_reason (QlPlayAssistant *self)
{
  return self->has_reason ? &self->reason : NULL;
}

gboolean
ql_play_assistant_is_thinking (QlPlayAssistant *self)
{
  return self->explaining != NULL || self->checking != NULL;
}

QlMarks *
ql_play_assistant_dup_marks (QlPlayAssistant *self)
{
  const QlColor human = ql_session_get_lone_human (self->session);
  QlMarks *marks = ql_marks_new ();

  if (self->shows_threats)
    ql_hint_text_mark_threats (marks, self->position,
                               human != QL_COLOR_NONE ? human
                                                      : ql_position_get_turn (self->position));
  if (self->warning.n_moves > 0)
    ql_hint_text_mark_peril (marks, self->position, &self->warning);
  else if (self->has_reason)
    ql_hint_text_mark_reason (marks, self->position, &self->reason);
  return marks;
}
