/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ql-narrator.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/play/ql-game-summary.h"
#include "model/play/ql-guidance.h"
#include "model/play/ql-session-labels.h"
#include "ui/ql-compat.h"

struct _QlNarrator
{
  GObject parent_instance;

  QlSession *session;
  GtkWidget *widget;
  char *told;
  guint tell_source;
};

G_DEFINE_FINAL_TYPE (QlNarrator, ql_narrator, G_TYPE_OBJECT)

static char *
describe_move (QlMove move)
{
  g_autofree char *point = NULL;

  if (move.point == QL_POINT_PASS)
    return g_strdup (move.color == QL_COLOR_BLACK ? _ ("Black passed") : _ ("White passed"));
  point = ql_label_point (move.point);
  if (move.color == QL_COLOR_BLACK)
    /* Translators: for a screen reader; %s is a point such as H8. */
    return g_strdup_printf (_ ("Black played %s"), point);
  /* Translators: for a screen reader; %s is a point such as H8. */
  return g_strdup_printf (_ ("White played %s"), point);
}

static char *
describe_game (QlSession *session)
{
  const int ply = ql_session_get_ply (session);
  g_autofree char *status = ql_label_status (session);
  g_autofree char *guidance = ql_guidance_describe (session);
  g_auto (QlGameSummary) summary = ql_game_summary_describe (session);
  char *text = ply > 0
                   ? describe_move (ql_game_state_get_move (ql_session_get_game (session), ply - 1))
                   : g_steal_pointer (&status);

  ql_label_add_sentence (&text, status);
  ql_label_add_sentence (&text, guidance);
  if (ql_session_get_state (session) == QL_SESSION_OVER)
    ql_label_add_sentence (
        &text, ql_label_ending (ql_game_state_get_verdict (ql_session_get_game (session)),
                                ql_session_get_position (session)));
  ql_label_add_sentence (&text, summary.decision);
  ql_label_add_sentence (&text, summary.feat);
  ql_label_add_sentence (&text, summary.change);
  if (ql_game_runner_get_error (ql_session_get_runner (session)) != NULL)
    {
      g_autofree char *problem =
          ql_label_summarize (ql_game_runner_get_error (ql_session_get_runner (session))->message);

      ql_label_add_sentence (&text, problem);
    }
  return text;
}

static gboolean
tell (gpointer data)
{
  QlNarrator *self = data;
  g_autofree char *before = self->told;

  self->tell_source = 0;
  self->told = describe_game (self->session);
  if (!g_str_equal (before, self->told) && gtk_widget_get_mapped (self->widget))
    ql_compat_announce (self->widget, self->told);
  return G_SOURCE_REMOVE;
}

/* A change may also move the focus, and a screen reader stops speaking when that happens. */
static void
queue_telling (QlNarrator *self)
{
  if (self->tell_source == 0)
    self->tell_source = g_idle_add (tell, self);
}

static void
ql_narrator_finalize (GObject *object)
{
  QlNarrator *self = QL_NARRATOR (object);

  g_clear_handle_id (&self->tell_source, g_source_remove);
  g_object_unref (self->session);
  g_free (self->told);

  G_OBJECT_CLASS (ql_narrator_parent_class)->finalize (object);
}

static void
ql_narrator_class_init (QlNarratorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_narrator_finalize;
}

static void
ql_narrator_init (QlNarrator *self)
{
}

QlNarrator *
ql_narrator_new (QlSession *session, GtkWidget *widget)
{
  QlNarrator *self = g_object_new (QL_TYPE_NARRATOR, NULL);

  self->session = g_object_ref (session);
  self->widget = widget;
  self->told = describe_game (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (queue_telling), self, G_CONNECT_SWAPPED);
  return self;
}
