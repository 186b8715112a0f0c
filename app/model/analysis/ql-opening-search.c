/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/analysis/ql-opening-search.h"

/* For a turn that only the level limits. */
#define USUAL_BUDGET_MS 3000

static const struct
{
  gint64 nodes;
  int shares; /* it gets one of this many of the time that is left */
} efforts[] = {
  [QL_OPENING_SEARCH_QUICK] = { 2000, 64 },
  [QL_OPENING_SEARCH_MEDIUM] = { QL_OPENING_MEDIUM_NODES, 12 },
  [QL_OPENING_SEARCH_FULL] = { 0, 2 },
};

QlOpeningSearch
ql_opening_search_begin (QlEngine *engine, const QlLimits *limits, GCancellable *cancellable)
{
  const gint64 clock_ms = ql_limits_get_clock_ms (limits);
  QlOpeningSearch self = { engine, limits, cancellable, .start_us = g_get_monotonic_time (),
                           .budget_ms = ql_limits_get_move_time_ms (limits) };

  if (self.budget_ms == 0 &&
      (clock_ms > 0 || (ql_limits_get_depth (limits) == 0 && ql_limits_get_nodes (limits) == 0)))
    self.budget_ms = USUAL_BUDGET_MS;
  if (clock_ms > 0)
    self.budget_ms =
        MIN (self.budget_ms,
             1 + MIN (clock_ms / 3, clock_ms / 10 + ql_limits_get_increment_ms (limits)));
  return self;
}

gint64
ql_opening_search_get_elapsed_ms (const QlOpeningSearch *self)
{
  return (g_get_monotonic_time () - self->start_us) / 1000;
}

gboolean
ql_opening_search_is_spent (const QlOpeningSearch *self)
{
  /* A quarter is kept for what cannot be done without. */
  return self->error != NULL || self->has_no_scores ||
         g_cancellable_is_cancelled (self->cancellable) ||
         (self->budget_ms > 0 &&
          ql_opening_search_get_elapsed_ms (self) >= self->budget_ms * 3 / 4);
}

QlLimits *
ql_opening_search_dup_limits (const QlOpeningSearch *self, QlOpeningSearchEffort effort)
{
  QlLimits *limits = ql_limits_copy (self->limits);
  const gint64 elapsed_ms = ql_opening_search_get_elapsed_ms (self);
  const gint64 nodes = ql_limits_get_nodes (limits);
  const gboolean is_short = effort != QL_OPENING_SEARCH_FULL;

  /* Chances are compared with each other, so all have to come from a search. */
  ql_limits_set_book (limits, FALSE);
  ql_limits_set_lines (limits, 1);
  if (ql_limits_get_clock_ms (limits) > 0)
    ql_limits_set_clock_ms (limits, MAX (ql_limits_get_clock_ms (limits) - elapsed_ms, 1));
  if (is_short ? self->budget_ms > 0 : ql_limits_get_move_time_ms (limits) > 0)
    ql_limits_set_move_time_ms (limits,
                                MAX ((self->budget_ms - elapsed_ms) / efforts[effort].shares, 1));
  if (is_short)
    ql_limits_set_nodes (limits, MIN (nodes > 0 ? nodes : G_MAXINT64, efforts[effort].nodes));
  return limits;
}

GRand *
ql_opening_search_dup_rand (const QlOpeningSearch *self, const QlPosition *position)
{
  const guint64 seed = ql_limits_get_seed (self->limits);

  return g_rand_new_with_seed_array (
      (guint32[]){ seed >> 32, seed, ql_position_get_n_stones (position) }, 3);
}

static void
report (QlResult *so_far, gpointer data)
{
  const QlOpeningSearch *self = data;
  g_autoptr (QlResult) total = ql_result_new (MAX (self->depth, ql_result_get_depth (so_far)),
                                              self->nodes + ql_result_get_nodes (so_far));

  if (self->progress != NULL)
    self->progress (total, self->progress_data);
}

QlResult *
ql_opening_search_run (QlOpeningSearch *self, QlPosition *position, const QlLimits *limits)
{
  const gint64 nodes = ql_limits_get_nodes (limits);
  /* A short search reports only its end. */
  const gboolean is_long = nodes == 0 || nodes > QL_OPENING_MEDIUM_NODES;
  QlResult *result = NULL;

  if (self->error == NULL)
    result = ql_engine_search (self->engine, position, limits, is_long ? report : NULL, self,
                               self->cancellable, &self->error);
  if (result == NULL)
    return NULL;
  report (result, self);
  self->nodes += ql_result_get_nodes (result);
  self->depth = MAX (self->depth, ql_result_get_depth (result));
  self->has_no_scores =
      ql_result_get_nodes (result) <= 1 && ql_result_get_chance (result, 0) == 0.5;
  return result;
}

double
ql_opening_search_get_chance (QlOpeningSearch *self,
                              QlPosition *position,
                              QlOpeningSearchEffort effort)
{
  g_autoptr (QlLimits) limits = ql_opening_search_dup_limits (self, effort);
  g_autoptr (QlResult) result = ql_opening_search_run (self, position, limits);

  return result != NULL ? ql_result_get_chance (result, 0) : 0.5;
}
