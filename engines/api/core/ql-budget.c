/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "api/core/ql-budget.h"

#define CHECK_INTERVAL 256
/* A game that is still open lasts about this many more moves a side. */
#define MOVES_TO_GO 20
/* Kept back on a clock for the host, the pipes and a busy machine. */
#define CLOCK_RESERVE_US 40000
/* The wait for a forced move stays too short to notice. */
#define LONGEST_FORCED_US 100000
/* A year: longer than any search, and too short to overflow. */
#define LONGEST_MS ((gint64) 365 * 24 * 3600 * 1000)

int
ql_level_index (const QlLimits *limits, int n_levels)
{
  const int level = ql_limits_get_level (limits);

  return (level == 0 ? n_levels : MIN (level, n_levels)) - 1;
}

static gint64
to_us (gint64 ms)
{
  return MIN (ms, LONGEST_MS) * 1000;
}

static void
spend_from_clock (QlBudget *self, gint64 clock_us, gint64 increment_us)
{
  const gint64 usable_us = MAX (clock_us - CLOCK_RESERVE_US, clock_us / 8);
  const gint64 share_us = usable_us / MOVES_TO_GO + increment_us * 3 / 4;

  self->target_us = CLAMP (share_us, 1, usable_us / 4 + 1);
  self->deadline_us = MIN (self->deadline_us, self->start_us + MIN (3 * share_us, usable_us / 2));
}

void
ql_budget_init (QlBudget *self,
                const QlLimits *limits,
                const QlEffort *level,
                int deepest,
                GCancellable *cancellable)
{
  const gint64 clock_ms = ql_limits_get_clock_ms (limits);
  QlEffort effort = {
    .depth = ql_limits_get_depth (limits),
    .nodes = ql_limits_get_nodes (limits),
    .time_ms = ql_limits_get_move_time_ms (limits),
  };

  if (effort.depth == 0 && effort.nodes == 0 && effort.time_ms == 0)
    {
      effort = *level;
      if (clock_ms > 0)
        effort.time_ms = 0;
    }

  *self = (QlBudget){
    .max_depth = effort.depth > 0 ? MIN (effort.depth, deepest) : deepest,
    .max_nodes = effort.nodes > 0 ? effort.nodes : G_MAXINT64,
    .start_us = g_get_monotonic_time (),
    .deadline_us = G_MAXINT64,
    .repeatable = effort.time_ms == 0 && clock_ms == 0,
    .cancellable = cancellable,
  };

  if (effort.time_ms > 0)
    {
      /* Unwinding the search and handing over the result come after the deadline. */
      const gint64 time_us = to_us (effort.time_ms);

      self->deadline_us = self->start_us + time_us - MIN (time_us / 50 + 1000, 20000);
    }
  if (clock_ms > 0)
    spend_from_clock (self, to_us (clock_ms), to_us (ql_limits_get_increment_ms (limits)));
}

gboolean
ql_budget_is_spent (const QlBudget *self, gint64 nodes)
{
  return nodes >= self->max_nodes || g_cancellable_is_cancelled (self->cancellable) ||
         g_get_monotonic_time () >= self->deadline_us;
}

gint64
ql_budget_next_check (const QlBudget *self, gint64 nodes)
{
  return MIN (nodes + CHECK_INTERVAL, self->max_nodes);
}

gboolean
ql_budget_allows_iteration (const QlBudget *self, int percent)
{
  /* The next iteration takes about half as long as all before it. */
  return self->target_us == 0 ||
         (g_get_monotonic_time () - self->start_us) * 150 < self->target_us * percent;
}

gboolean
ql_budget_allows_forced_iteration (const QlBudget *self)
{
  /* Time saved on a clock can be spent later, so there the move gets less. */
  const gint64 share_us =
      self->target_us > 0 ? self->target_us / 20 : (self->deadline_us - self->start_us) / 5;

  return self->repeatable ||
         g_get_monotonic_time () - self->start_us < MIN (share_us, LONGEST_FORCED_US);
}
