/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/game/ql-clock.h"

#include <math.h>

#define PROPERTY_ELAPSED "QE"
#define MAX_SECONDS 1e7

struct _QlClock
{
  GSource source;

  GSourceOnceFunc ring;
  gpointer user_data;
  QlTimeSource now;
  QlGameState *game;
  QlTimeControl control;
  QlTimeBudget budgets[QL_N_SEATS]; /* the host's is all zero */

  /* The turn in progress. */
  gboolean is_running;
  gint64 since_us; /* when it last began to run */
  gint64 banked_ms;
  gint64 ring_at_ms;
};

static gint64
get_elapsed_ms (const QlClock *self)
{
  return self->banked_ms + (self->is_running ? (self->now () - self->since_us) / 1000 : 0);
}

static gboolean
prepare (GSource *source, int *timeout_ms)
{
  const QlClock *self = (QlClock *) source;

  *timeout_ms =
      self->is_running ? CLAMP (self->ring_at_ms - get_elapsed_ms (self), 0, G_MAXINT) : -1;
  return *timeout_ms == 0;
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  QlClock *self = (QlClock *) source;

  /* A source that came before it in this iteration may have stopped or reset it. */
  if (self->is_running && get_elapsed_ms (self) >= self->ring_at_ms)
    {
      ql_clock_stop (self);
      self->ring (self->user_data);
    }
  return G_SOURCE_CONTINUE;
}

/* Leaves *@ms as it is unless the property is a time. */
static gboolean
read_time (const QlClock *self, QlNode node, const char *name, gint64 *ms)
{
  const char *text = ql_record_get_property (ql_game_state_get_record (self->game), node, name);
  char *end = NULL;
  const double seconds = text != NULL ? g_ascii_strtod (text, &end) : NAN;

  if (!(seconds >= 0 && seconds <= MAX_SECONDS) || end == text)
    return FALSE;
  *ms = llround (seconds * 1000);
  return TRUE;
}

static void
write_time (const QlClock *self, QlNode node, const char *name, gint64 ms)
{
  g_autofree char *text =
      g_strdup_printf ("%" G_GINT64_FORMAT ".%03d", ms / 1000, (int) (ms % 1000));

  ql_record_set_property (ql_game_state_get_record (self->game), node, name, text);
}

/* A clock stays with its seat when the players exchange colours. */
static const char *
name_property (const QlHistoryEntry *entry, QlSeatId seat)
{
  return (seat == QL_SEAT_FIRST) != entry->swapped ? "BL" : "WL";
}

static gboolean
carries_over (const QlTimeBudget *budget)
{
  return budget->start_ms > 0 && !budget->is_per_action;
}

/* What @seat had left after the first @n_entries of the history. */
static gint64
get_stock_ms (const QlClock *self, QlSeatId seat, int n_entries)
{
  gint64 ms = self->budgets[seat].start_ms;

  for (int i = n_entries - 1; i >= 0 && carries_over (&self->budgets[seat]); i--)
    {
      const QlHistoryEntry *entry = ql_game_state_get_entry (self->game, i);

      if (read_time (self, entry->node, name_property (entry, seat), &ms))
        break;
    }
  return ms;
}

QlClock *
ql_clock_new (GSourceOnceFunc ring, gpointer user_data)
{
  static GSourceFuncs functions = { .prepare = prepare, .dispatch = dispatch };
  QlClock *self = (QlClock *) g_source_new (&functions, sizeof *self);

  self->ring = ring;
  self->user_data = user_data;
  self->now = g_get_monotonic_time;
  g_source_attach (&self->source, NULL);
  return self;
}

void
ql_clock_free (QlClock *self)
{
  g_source_destroy (&self->source);
  g_source_unref (&self->source);
}

void
ql_clock_set_time_source (QlClock *self, QlTimeSource now)
{
  self->banked_ms = get_elapsed_ms (self);
  self->now = now;
  self->since_us = now ();
}

void
ql_clock_set_game (QlClock *self, QlGameState *game)
{
  gint64 elapsed_ms = 0;

  self->game = game;
  self->control = ql_time_control_read (ql_game_state_get_record (game));
  self->budgets[QL_SEAT_FIRST] = ql_time_control_get_budget (self->control);
  self->budgets[QL_SEAT_SECOND] = self->budgets[QL_SEAT_FIRST];
  if (self->control.kind != QL_CLOCK_NONE)
    read_time (self, QL_NODE_ROOT, PROPERTY_ELAPSED, &elapsed_ms);
  ql_clock_set_elapsed_ms (self, elapsed_ms);
}

QlTimeControl
ql_clock_get_control (const QlClock *self)
{
  return self->control;
}

void
ql_clock_save (const QlClock *self)
{
  const gint64 elapsed_ms = get_elapsed_ms (self);

  if (elapsed_ms > 0)
    write_time (self, QL_NODE_ROOT, PROPERTY_ELAPSED, elapsed_ms);
  else if (self->control.kind != QL_CLOCK_NONE)
    ql_record_set_property (ql_game_state_get_record (self->game), QL_NODE_ROOT, PROPERTY_ELAPSED,
                            NULL);
}

void
ql_clock_set_budget (QlClock *self, QlSeatId seat, QlTimeBudget budget)
{
  self->budgets[seat] = budget;
}

QlTimeBudget
ql_clock_get_budget (const QlClock *self, QlSeatId seat)
{
  return self->budgets[seat];
}

gint64
ql_clock_get_left_ms (const QlClock *self, QlColor color)
{
  const QlSeatId seat = ql_game_state_get_seat (self->game, color);
  gint64 ms = get_stock_ms (self, seat, ql_game_state_get_n_entries (self->game));

  if (seat == ql_game_state_get_actor (self->game))
    ms -= get_elapsed_ms (self);
  return MAX (ms, 0);
}

QlColor
ql_clock_get_running (const QlClock *self)
{
  return self->is_running ? ql_game_state_get_acting_color (self->game) : QL_COLOR_NONE;
}

gint64
ql_clock_get_turn_limit_ms (const QlClock *self)
{
  const QlSeatId seat = ql_game_state_get_actor (self->game);
  const QlTimeBudget *budget = &self->budgets[seat];
  const gint64 stock_ms = get_stock_ms (self, seat, ql_game_state_get_n_entries (self->game));

  return MIN (budget->start_ms > 0 ? stock_ms : G_MAXINT64,
              budget->turn_cap_ms > 0 ? budget->turn_cap_ms : G_MAXINT64);
}

/* Times are rounded down, so one that equals the limit has passed it. */
gboolean
ql_clock_has_run_out (const QlClock *self)
{
  return get_elapsed_ms (self) >= ql_clock_get_turn_limit_ms (self);
}

void
ql_clock_run (QlClock *self, gint64 grace_ms)
{
  const gint64 limit_ms = ql_clock_get_turn_limit_ms (self);

  if (limit_ms >= G_MAXINT64 - grace_ms)
    return;
  if (!self->is_running)
    self->since_us = self->now ();
  self->is_running = TRUE;
  self->ring_at_ms = limit_ms + grace_ms;
}

void
ql_clock_stop (QlClock *self)
{
  ql_clock_set_elapsed_ms (self, get_elapsed_ms (self));
}

void
ql_clock_set_elapsed_ms (QlClock *self, gint64 elapsed_ms)
{
  self->is_running = FALSE;
  self->banked_ms = elapsed_ms;
}

void
ql_clock_press (QlClock *self)
{
  const int last = ql_game_state_get_n_entries (self->game) - 1;
  const QlHistoryEntry *entry = ql_game_state_get_entry (self->game, last);

  for (QlColor color = QL_COLOR_BLACK; color <= QL_COLOR_WHITE; color++)
    {
      const QlSeatId seat = ql_game_state_get_seat (self->game, color);
      gint64 ms = get_stock_ms (self, seat, last);

      if (!carries_over (&self->budgets[seat]) || entry->seat == QL_SEAT_HOST)
        continue;
      if (seat == entry->seat)
        {
          ms = MAX (ms - get_elapsed_ms (self), 0);
          /* A turn of several actions earns one increment. */
          if (seat != ql_game_state_get_actor (self->game))
            ms += self->budgets[seat].increment_ms;
        }
      write_time (self, entry->node, name_property (entry, seat), ms);
    }
  ql_clock_set_elapsed_ms (self, 0);
}
