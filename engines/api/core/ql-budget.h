/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decides when a search has to stop, from the host's limits, the level's limits, the clock and
 * the cancellable. */

#pragma once

#include <quinline.h>

/* How far a level searches unless the host says otherwise. 0 is no limit. */
typedef struct
{
  int depth;
  gint64 nodes;
  gint64 time_ms;
} QlEffort;

typedef struct
{
  int max_depth;
  gint64 max_nodes;
  gint64 start_us;
  gint64 deadline_us;  /* G_MAXINT64 if the search is not timed */
  gint64 target_us;    /* on a clock, the time for an ordinary move; otherwise 0 */
  gboolean repeatable; /* there is no time limit, so the search must be reproducible */
  GCancellable *cancellable;
} QlBudget;

/* The index into a table of @n_levels levels that @limits asks for. */
int ql_level_index (const QlLimits *limits, int n_levels);

/* Starts the clock. @deepest is the most plies that the engine can search. */
void ql_budget_init (QlBudget *self,
                     const QlLimits *limits,
                     const QlEffort *level,
                     int deepest,
                     GCancellable *cancellable);

/* Whether to stop now. It reads the clock, so ask every few hundred nodes. */
gboolean ql_budget_is_spent (const QlBudget *self, gint64 nodes);

/* The node count at which to ask again. */
gint64 ql_budget_next_check (const QlBudget *self, gint64 nodes);

/* Whether to begin another iteration, for a move that deserves @percent of the usual time. */
gboolean ql_budget_allows_iteration (const QlBudget *self, int percent);

/* Whether to begin another iteration for a move that is forced, and searched only for its score. */
gboolean ql_budget_allows_forced_iteration (const QlBudget *self);
