/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The session's clocks. The node of each deed has the time that both colours had left after it, in
 * SGF's BL and WL, so undo, redo and saving need nothing else. The stopwatch adds the turn in
 * progress. */

#include "config.h"

#include <math.h>

#include "model/play/ql-session-private.h"

#define PROPERTY_LEFT(color) ((color) == QL_COLOR_BLACK ? "BL" : "WL")
#define PROPERTY_ELAPSED "QE"
#define MAX_SECONDS 1e7

/* Leaves *@ms as it is unless the property is a time. */
static gboolean
read_time (const QlRecord *record, QlNode node, const char *name, gint64 *ms)
{
  const char *text = ql_record_get_property (record, node, name);
  char *end = NULL;
  const double seconds = text != NULL ? g_ascii_strtod (text, &end) : NAN;

  if (!(seconds >= 0 && seconds <= MAX_SECONDS) || end == text)
    return FALSE;
  *ms = llround (seconds * 1000);
  return TRUE;
}

static void
write_time (QlRecord *record, QlNode node, const char *name, gint64 ms)
{
  g_autofree char *text =
      g_strdup_printf ("%" G_GINT64_FORMAT ".%03d", ms / 1000, (int) (ms % 1000));

  ql_record_set_property (record, node, name, text);
}

/* What the holder of @color had left after the first @n_deeds. */
static gint64
get_stock_ms (QlSession *self, QlColor color, guint n_deeds)
{
  gint64 ms = self->control.seconds * (gint64) 1000;

  while (self->control.kind != QL_CLOCK_PER_MOVE && n_deeds > 0 &&
         !read_time (self->record, g_array_index (self->deeds, QlDeed, n_deeds - 1).node,
                     PROPERTY_LEFT (color), &ms))
    n_deeds--;
  return ms;
}

static QlColor
get_acting_color (QlSession *self)
{
  const QlSeatId seat = ql_session_get_acting_seat (self);

  return seat != QL_SEAT_HOST ? ql_opening_state_get_color (&self->procedure, seat) : QL_COLOR_NONE;
}

void
ql_session_charge_deed (QlSession *self, gint64 elapsed_ms)
{
  const QlDeed *deed = &g_array_index (self->deeds, QlDeed, self->deeds->len - 1);
  const QlDeed *before = self->deeds->len > 1 ? deed - 1 : NULL;
  gboolean has_swapped;

  if (self->control.kind == QL_CLOCK_NONE || self->control.kind == QL_CLOCK_PER_MOVE ||
      deed->seat == QL_SEAT_HOST)
    return;

  /* Clocks go with the players when those exchange colours. */
  has_swapped = before != NULL && before->swapped != deed->swapped;
  for (QlColor color = QL_COLOR_BLACK; color <= QL_COLOR_WHITE; color++)
    {
      gint64 ms = get_stock_ms (self, has_swapped ? ql_color_opponent (color) : color,
                                self->deeds->len - 1);

      if (ql_opening_state_get_holder (&self->procedure, color) == deed->seat)
        {
          ms -= MIN (elapsed_ms, ms);
          if (ql_session_get_acting_seat (self) != deed->seat)
            ms += self->control.increment * (gint64) 1000;
        }
      write_time (self->record, deed->node, PROPERTY_LEFT (color), ms);
    }
}

void
ql_session_load_clock (QlSession *self)
{
  gint64 elapsed_ms = 0;

  self->control = ql_time_control_read (self->record);
  if (self->control.kind != QL_CLOCK_NONE)
    read_time (self->record, QL_NODE_ROOT, PROPERTY_ELAPSED, &elapsed_ms);
  ql_stopwatch_reset (self->stopwatch, elapsed_ms);
}

void
ql_session_save_clock (QlSession *self)
{
  const gint64 elapsed_ms = ql_stopwatch_get_elapsed_ms (self->stopwatch);

  if (elapsed_ms > 0)
    write_time (self->record, QL_NODE_ROOT, PROPERTY_ELAPSED, elapsed_ms);
  else if (self->control.kind != QL_CLOCK_NONE)
    ql_record_set_property (self->record, QL_NODE_ROOT, PROPERTY_ELAPSED, NULL);
}

static gboolean
should_run (QlSession *self)
{
  if (self->control.kind == QL_CLOCK_NONE || self->paused ||
      ql_session_get_verdict (self).outcome != QL_OUTCOME_NONE ||
      ql_session_find_own_deed (self) == NULL)
    return FALSE;
  /* A person can think while looking back. An engine waits. */
  return ql_session_seats_human (self, ql_session_get_acting_seat (self)) ||
         ql_session_get_state (self) == QL_SESSION_THINKING;
}

void
ql_session_update_clock (QlSession *self)
{
  if (should_run (self))
    ql_stopwatch_run (self->stopwatch,
                      get_stock_ms (self, get_acting_color (self), self->deeds->len));
  else
    ql_stopwatch_stop (self->stopwatch);
}

gboolean
ql_session_check_flag (QlSession *self)
{
  if (!should_run (self) || ql_session_get_time_left_ms (self, get_acting_color (self)) > 0)
    return FALSE;
  ql_session_conclude (self, ql_verdict_defeat (get_acting_color (self), QL_ENDING_TIME));
  return TRUE;
}

QlTimeControl
ql_session_get_time_control (QlSession *self)
{
  return self->control;
}

gint64
ql_session_get_time_left_ms (QlSession *self, QlColor color)
{
  const gint64 elapsed_ms =
      color == get_acting_color (self) ? ql_stopwatch_get_elapsed_ms (self->stopwatch) : 0;
  const gint64 stock_ms = get_stock_ms (self, color, self->deeds->len);

  return MAX (stock_ms - elapsed_ms, 0);
}

QlColor
ql_session_get_running_clock (QlSession *self)
{
  return ql_stopwatch_is_running (self->stopwatch) ? get_acting_color (self) : QL_COLOR_NONE;
}

void
ql_session_pause_clocks (QlSession *self)
{
  if (ql_stopwatch_is_running (self->stopwatch))
    ql_session_set_paused (self, TRUE);
}

void
ql_session_set_time_source (QlSession *self, QlTimeSource now)
{
  ql_stopwatch_set_time_source (self->stopwatch, now);
}
