/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/game/ql-stopwatch.h"

struct _QlStopwatch
{
  GSource source;

  GSourceOnceFunc ring;
  gpointer user_data;
  QlTimeSource now;

  gboolean running;
  gint64 since_us; /* when it last began to run */
  gint64 banked_ms;
  gint64 limit_ms;
};

static gboolean
prepare (GSource *source, int *timeout_ms)
{
  const QlStopwatch *self = (QlStopwatch *) source;

  *timeout_ms =
      self->running ? CLAMP (self->limit_ms - ql_stopwatch_get_elapsed_ms (self), 0, G_MAXINT) : -1;
  return *timeout_ms == 0;
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  QlStopwatch *self = (QlStopwatch *) source;

  /* A source that came before it in this iteration may have stopped or reset it. */
  if (self->running && ql_stopwatch_get_elapsed_ms (self) >= self->limit_ms)
    {
      ql_stopwatch_stop (self);
      self->ring (self->user_data);
    }
  return G_SOURCE_CONTINUE;
}

QlStopwatch *
ql_stopwatch_new (GSourceOnceFunc ring, gpointer user_data)
{
  static GSourceFuncs functions = { .prepare = prepare, .dispatch = dispatch };
  QlStopwatch *self = (QlStopwatch *) g_source_new (&functions, sizeof *self);

  self->ring = ring;
  self->user_data = user_data;
  self->now = g_get_monotonic_time;
  g_source_attach (&self->source, NULL);
  return self;
}

void
ql_stopwatch_free (QlStopwatch *self)
{
  g_source_destroy (&self->source);
  g_source_unref (&self->source);
}

void
ql_stopwatch_set_time_source (QlStopwatch *self, QlTimeSource now)
{
  self->banked_ms = ql_stopwatch_get_elapsed_ms (self);
  self->now = now;
  self->since_us = now ();
}

void
ql_stopwatch_reset (QlStopwatch *self, gint64 elapsed_ms)
{
  self->running = FALSE;
  self->banked_ms = elapsed_ms;
}

void
ql_stopwatch_run (QlStopwatch *self, gint64 limit_ms)
{
  if (!self->running)
    self->since_us = self->now ();
  self->running = TRUE;
  self->limit_ms = limit_ms;
}

void
ql_stopwatch_stop (QlStopwatch *self)
{
  ql_stopwatch_reset (self, ql_stopwatch_get_elapsed_ms (self));
}

gboolean
ql_stopwatch_is_running (const QlStopwatch *self)
{
  return self->running;
}

gint64
ql_stopwatch_get_elapsed_ms (const QlStopwatch *self)
{
  return self->banked_ms + (self->running ? (self->now () - self->since_us) / 1000 : 0);
}
