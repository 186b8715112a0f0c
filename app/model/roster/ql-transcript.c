/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/roster/ql-transcript.h"

#include "model/base/ql-signals.h"

#define MAX_LINES 2000
#define MAX_LINE_CHARACTERS 300
#define NOTIFY_MS 200

typedef struct
{
  gint64 time_us;
  char *text;
} LogLine;

struct _QlTranscript
{
  GObject parent_instance;

  GMutex lock;
  LogLine lines[MAX_LINES]; /* a ring */
  guint64 n_added;
  gboolean will_notify;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (QlTranscript, ql_transcript, G_TYPE_OBJECT)

static void
ql_transcript_finalize (GObject *object)
{
  QlTranscript *self = QL_TRANSCRIPT (object);

  for (int i = 0; i < MAX_LINES; i++)
    g_free (self->lines[i].text);
  g_mutex_clear (&self->lock);

  G_OBJECT_CLASS (ql_transcript_parent_class)->finalize (object);
}

static void
ql_transcript_class_init (QlTranscriptClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_transcript_finalize;
  changed_signal = ql_signal_new ("changed", QL_TYPE_TRANSCRIPT, G_TYPE_NONE);
}

static void
ql_transcript_init (QlTranscript *self)
{
  g_mutex_init (&self->lock);
}

QlTranscript *
ql_transcript_new (void)
{
  return g_object_new (QL_TYPE_TRANSCRIPT, NULL);
}

static gboolean
notify (gpointer data)
{
  QlTranscript *self = data;

  g_mutex_lock (&self->lock);
  self->will_notify = FALSE;
  g_mutex_unlock (&self->lock);
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

static char *
clean (const char *text)
{
  GString *line = g_string_new (NULL);

  for (int i = 0; i < MAX_LINE_CHARACTERS && *text != '\0'; i++, text = g_utf8_next_char (text))
    g_string_append_unichar (
        line, g_unichar_isprint (g_utf8_get_char (text)) ? g_utf8_get_char (text) : ' ');
  return g_string_free (*text != '\0' ? g_string_append (line, "…") : line, FALSE);
}

static void
add (QlTranscript *self, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  const LogLine line = { g_get_real_time (), clean (valid) };
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  LogLine *slot = &self->lines[self->n_added++ % MAX_LINES];

  g_free (slot->text);
  *slot = line;
  if (!self->will_notify && g_signal_has_handler_pending (self, changed_signal, 0, FALSE))
    {
      self->will_notify = TRUE;
      g_timeout_add_full (G_PRIORITY_LOW, NOTIFY_MS, notify, g_object_ref (self), g_object_unref);
    }
}

static void
release (gpointer self, GClosure *closure)
{
  g_object_unref (self);
}

void
ql_transcript_follow (QlTranscript *self, gpointer engine)
{
  if (g_signal_lookup ("logged", G_OBJECT_TYPE (engine)) != 0)
    g_signal_connect_data (engine, "logged", G_CALLBACK (add), g_object_ref (self), release,
                           G_CONNECT_SWAPPED);
}

char *
ql_transcript_dup_text (QlTranscript *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  GString *text = g_string_new (NULL);

  for (guint64 i = self->n_added - MIN (self->n_added, MAX_LINES); i < self->n_added; i++)
    {
      const LogLine *line = &self->lines[i % MAX_LINES];
      const int ms = (line->time_us + g_date_time_get_utc_offset (now)) % G_TIME_SPAN_DAY / 1000;

      g_string_append_printf (text, "%02d:%02d:%02d.%03d %s\n", ms / 3600000, ms / 60000 % 60,
                              ms / 1000 % 60, ms % 1000, line->text);
    }
  return g_string_free (text, FALSE);
}
