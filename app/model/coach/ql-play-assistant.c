/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-play-assistant.h"

#include "model/analysis/ql-analyzer.h"
#include "model/base/ql-signals.h"
#include "records/tree/ql-line.h"

/* A move waits for this, so it has to be brief. */
#define WARNING_NODES 60000

typedef enum
{
  PROP_SHOWS_THREATS = 1,
  PROP_WARNS,
} QlPlayAssistantProperty;

struct _QlPlayAssistant
{
  GObject parent_instance;

  QlSession *session;
  QlHintSearch *hints;
  gboolean shows_threats;
  gboolean warns;

  /* The rest is about this position. */
  QlPosition *position;
  int hint_step; /* -1 while there is no hint */
  GCancellable *checking;
  QlBlunder warning;
};

static guint changed_signal;
static guint refused_signal;

G_DEFINE_FINAL_TYPE (QlPlayAssistant, ql_play_assistant, G_TYPE_OBJECT)

static gboolean
may_help (QlPlayAssistant *self)
{
  return ql_game_runner_allows (ql_session_get_runner (self->session), QL_ALLOW_HINTS);
}

static void
play_now (QlPlayAssistant *self, QlPoint point)
{
  g_autoptr (GError) error = NULL;

  if (ql_session_can_play (self->session) && !ql_session_play (self->session, point, &error))
    g_signal_emit (self, refused_signal, 0, error->message);
}

static void
check_move (QlAnalyzerJob *job, gpointer data)
{
  QlBlunder *blunder = data;

  job->proofs.nodes_left = WARNING_NODES;
  *blunder = ql_blunder_check (job->position, blunder->move, &job->proofs);
}

static void
on_checked (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const QlBlunder *blunder = ql_analyzer_run_finish (QL_ANALYZER (source), result, NULL);
  g_autoptr (QlPlayAssistant) self = NULL;

  /* This question fails only by being cancelled. */
  if (blunder == NULL)
    return;
  self = g_object_ref (user_data);
  g_clear_object (&self->checking);
  self->warning = *blunder;
  if (blunder->n_moves > 0)
    ql_session_note_help (self->session);
  else
    play_now (self, blunder->move);
  g_signal_emit (self, changed_signal, 0);
}

static void
start_check (QlPlayAssistant *self, QlPoint point)
{
  g_autoptr (QlAnalyzer) analyzer = NULL;
  g_autofree char *id = NULL;

  g_object_get (ql_session_get_seating (self->session), "hint-engine", &id, NULL);
  analyzer = ql_analyzer_new_solver (ql_session_get_roster (self->session), id != NULL ? id : "",
                                     self->position);
  self->checking = g_cancellable_new ();
  ql_analyzer_run_async (analyzer, self->position, check_move,
                         g_memdup2 (&(QlBlunder){ point }, sizeof (QlBlunder)), g_free,
                         self->checking, on_checked, self);
}

static void
forget_warning (QlPlayAssistant *self)
{
  ql_cancel_and_clear (&self->checking);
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
  const int hint_step = ql_hint_search_get_hint (self->hints) != NULL
                            ? (int) ql_hint_search_get_step (self->hints)
                            : -1;

  if (!ql_line_positions_equal (position, self->position) || hint_step != self->hint_step ||
      !ql_session_can_play (self->session))
    forget_warning (self);
  g_clear_pointer (&self->position, ql_position_unref);
  self->position = ql_position_ref (position);
  self->hint_step = hint_step;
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

  ql_cancel_and_clear (&self->checking);
  ql_position_unref (self->position);
  g_object_unref (self->hints);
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
  changed_signal = ql_signal_new ("changed", QL_TYPE_PLAY_ASSISTANT, G_TYPE_NONE);
  refused_signal = ql_signal_new ("refused", QL_TYPE_PLAY_ASSISTANT, G_TYPE_STRING);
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
  self->hints = ql_hint_search_new (session);
  g_signal_connect_object (self->hints, "changed", G_CALLBACK (follow_session), self,
                           G_CONNECT_SWAPPED);
  follow_session (self);
  return self;
}

QlHintSearch *
ql_play_assistant_get_hints (QlPlayAssistant *self)
{
  return self->hints;
}

void
ql_play_assistant_play (QlPlayAssistant *self, QlPoint point)
{
  const gboolean insists = self->warning.n_moves > 0 && self->warning.move == point;

  forget_warning (self);
  if (self->warns && may_help (self) && !insists &&
      point != ql_hint_search_get_point (self->hints) && is_playable (self->position, point))
    start_check (self, point);
  else
    play_now (self, point);
  g_signal_emit (self, changed_signal, 0);
}

const QlBlunder *
ql_play_assistant_get_warning (QlPlayAssistant *self)
{
  return self->warning.n_moves > 0 ? &self->warning : NULL;
}

gboolean
ql_play_assistant_is_thinking (QlPlayAssistant *self)
{
  return self->checking != NULL;
}

QlMarks *
ql_play_assistant_dup_marks (QlPlayAssistant *self)
{
  const QlColor human = ql_session_get_lone_human (self->session);
  QlMarks *marks = ql_marks_new ();

  if (self->shows_threats && may_help (self))
    ql_hint_text_mark_threats (marks, self->position,
                               human != QL_COLOR_NONE ? human
                                                      : ql_position_get_turn (self->position));
  if (self->warning.n_moves > 0)
    ql_hint_text_mark_blunder (marks, self->position, &self->warning);
  else if (ql_hint_search_get_hint (self->hints) != NULL)
    ql_hint_steps_mark (marks, self->position, ql_hint_search_get_hint (self->hints),
                        ql_hint_search_get_step (self->hints));
  return marks;
}
