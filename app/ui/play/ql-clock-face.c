/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/ql-clock-face.h"

#include <glib/gi18n.h>

/* Below this, or half of a shorter allowance, it shows tenths of a second. */
#define LOW_MS 10000

struct _QlClockFace
{
  AdwBin parent_instance;

  GtkLabel *label;
  QlSession *session;
  QlColor color;
  guint tick;
};

G_DEFINE_FINAL_TYPE (QlClockFace, ql_clock_face, ADW_TYPE_BIN)

/* Rounded up, so that zero shows only once the time has gone. */
static char *
format_time (gint64 ms, gboolean with_tenths)
{
  const int seconds = (ms + 999) / 1000;
  const int tenths = (ms + 99) / 100;

  if (with_tenths)
    return g_strdup_printf ("0:%02d.%d", tenths / 10, tenths % 10);
  if (seconds >= 3600)
    return g_strdup_printf ("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
  return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
}

static void
update (gpointer data)
{
  QlClockFace *self = data;
  const QlSessionState state = ql_session_get_state (self->session);
  const gboolean runs =
      ql_clock_get_running (ql_game_runner_get_clock (ql_session_get_runner (self->session))) ==
      self->color;
  const gboolean acts =
      runs || (ql_session_get_actor (self->session) == self->color &&
               (state == QL_SESSION_HUMAN_TO_MOVE || state == QL_SESSION_THINKING));
  const gint64 ms = ql_clock_get_left_ms (
      ql_game_runner_get_clock (ql_session_get_runner (self->session)), self->color);
  const int low_ms =
      MIN (LOW_MS,
           ql_clock_get_control (ql_game_runner_get_clock (ql_session_get_runner (self->session)))
                   .seconds *
               500);
  const gboolean is_low = ms <= low_ms;
  const int unit_ms = is_low ? 100 : 1000;
  g_autofree char *text = format_time (ms, is_low);

  gtk_label_set_text (self->label, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->label),
                              (const char *[]){ "clock", "numeric", acts ? "acting" : "waiting",
                                                is_low ? "low" : NULL, NULL });
  self->tick = 0;
  if (runs && ms > 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->tick = g_timeout_add_once ((ms - 1) % unit_ms + 1, update, self);
}

static void
refresh (QlClockFace *self)
{
  g_clear_handle_id (&self->tick, g_source_remove);
  if (self->session != NULL)
    update (self);
}

static void
ql_clock_face_dispose (GObject *object)
{
  QlClockFace *self = QL_CLOCK_FACE (object);

  g_clear_handle_id (&self->tick, g_source_remove);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (ql_clock_face_parent_class)->dispose (object);
}

static void
ql_clock_face_class_init (QlClockFaceClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ql_clock_face_dispose;
}

static void
ql_clock_face_init (QlClockFace *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "tooltip-text", _ ("Time Left"), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ ("Time Left"), -1);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->label));
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
}

void
ql_clock_face_show (QlClockFace *self, QlSession *session, QlColor color)
{
  g_set_object (&self->session, session);
  self->color = color;
  refresh (self);
}
