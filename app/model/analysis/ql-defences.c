/* SPDX-License-Identifier: GPL-3.0-or-later */

/* It goes over the open moves in rounds, each with more nodes for a proof than the last, so that a
 * hard move cannot use up the time of the easy ones. */

#include "config.h"

#include "model/analysis/ql-defences.h"

#define DEFAULT_TIME_MS 10000
#define FIRST_ROUND_NODES 2000
#define ROUND_GROWTH 4
/* The solver empties its table for each proof, so a small proof gets a small table. */
#define HASH_BYTES_PER_NODE 16
#define MAX_HASH_BYTES ((gint64) 16 << 20)

typedef struct
{
  QlSolver *solver;
  QlPosition *position;
  GCancellable *cancellable;
  GError *error;
  gint64 deadline_us; /* or 0 */
  int depth;
  gint64 nodes;         /* for each proof of this round */
  gboolean needs_nodes; /* they were too few for some proof */
  QlScoredLine win;     /* what the latest solve() has found */
  gboolean cannot_win[QL_MAX_MOVES];
  gboolean cannot_lose[QL_MAX_MOVES];
} Sorter;

/* Whether the side to move wins, with @first_move unless that is QL_POINT_NONE. It finds
 * QL_FINDING_UNKNOWN only where more nodes might help. */
static QlFinding
solve (Sorter *self, QlPosition *position, QlPoint first_move)
{
  const gint64 time_ms = (self->deadline_us - g_get_monotonic_time ()) / 1000;
  const int size = ql_position_get_size (position);
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlSolution) solution = NULL;
  QlProof proof;

  if (self->error != NULL || (self->deadline_us > 0 && time_ms <= 0) ||
      g_cancellable_is_cancelled (self->cancellable))
    return QL_FINDING_NONE;

  ql_limits_set_depth (limits, self->depth);
  ql_limits_set_nodes (limits, self->nodes);
  ql_limits_set_move_time_ms (limits, self->deadline_us > 0 ? time_ms : 0);
  ql_limits_set_hash_bytes (limits, MIN (self->nodes, MAX_HASH_BYTES / HASH_BYTES_PER_NODE) *
                                        HASH_BYTES_PER_NODE);
  for (int i = 0; i < size * size && first_move != QL_POINT_NONE; i++)
    if (ql_point (i % size, i / size) != first_move)
      ql_limits_exclude_move (limits, ql_point (i % size, i / size));

  solution = ql_solver_solve (self->solver, position, QL_ATTACK_VCT, limits, self->cancellable,
                              &self->error);
  if (solution == NULL)
    return QL_FINDING_NONE;
  proof = ql_proof_from_solution (solution);
  self->win = ql_scored_line_from_proof (&proof);
  if (proof.n_plies > 0 && (first_move == QL_POINT_NONE || proof.plies[0] == first_move))
    return QL_FINDING_WIN;
  if (proof.finding != QL_FINDING_UNKNOWN || ql_solution_get_nodes (solution) < self->nodes)
    return QL_FINDING_NONE;
  self->needs_nodes = TRUE;
  return QL_FINDING_UNKNOWN;
}

/* Sets *@is_ruled_out if there is no need to ask again. */
static gboolean
proves_win (Sorter *self, QlPosition *position, QlPoint first_move, gboolean *is_ruled_out)
{
  const QlFinding finding = *is_ruled_out ? QL_FINDING_NONE : solve (self, position, first_move);

  *is_ruled_out = finding == QL_FINDING_NONE;
  return finding == QL_FINDING_WIN;
}

static void
run_round (Sorter *self, GArray *defences)
{
  const gboolean has_win = solve (self, self->position, QL_POINT_NONE) == QL_FINDING_WIN;

  for (guint i = 0; i < defences->len; i++)
    {
      QlDefence *defence = &g_array_index (defences, QlDefence, i);
      g_autoptr (QlPosition) next = ql_position_play (self->position, defence->move, NULL);

      if (defence->kind != QL_DEFENCE_HOLDS || ql_position_get_outcome (next) != QL_OUTCOME_NONE)
        continue;
      if (has_win && proves_win (self, self->position, defence->move, &self->cannot_win[i]))
        *defence = (QlDefence){ defence->move, QL_DEFENCE_WINS, self->win };
      else if (proves_win (self, next, QL_POINT_NONE, &self->cannot_lose[i]))
        *defence = (QlDefence){ defence->move, QL_DEFENCE_LOSES,
                                ql_scored_line_before (defence->move, &self->win) };
    }
}

static GArray *
list_moves (const QlPosition *position)
{
  const int size = ql_position_get_size (position);
  GArray *defences = g_array_new (FALSE, FALSE, sizeof (QlDefence));

  for (int i = 0; i < size * size; i++)
    {
      QlDefence defence = { ql_point (i % size, i / size), QL_DEFENCE_HOLDS };
      g_autoptr (QlPosition) next = ql_position_play (position, defence.move, NULL);

      if (next == NULL || ql_position_get_losing_foul (next) != QL_FOUL_NONE)
        continue;
      if (ql_position_get_outcome (next) != QL_OUTCOME_NONE &&
          ql_position_get_outcome (next) != QL_OUTCOME_DRAW)
        defence = (QlDefence){ defence.move, QL_DEFENCE_WINS, ql_scored_line_from_end (next) };
      g_array_append_val (defences, defence);
    }
  return defences;
}

GArray *
ql_defences_sort (QlSolver *solver,
                  QlPosition *position,
                  const QlLimits *limits,
                  GCancellable *cancellable,
                  GError **error)
{
  const gint64 nodes = ql_limits_get_nodes (limits);
  const gint64 max_nodes = nodes > 0 ? nodes : G_MAXINT64 / ROUND_GROWTH;
  Sorter self = { solver, position, cancellable, .depth = ql_limits_get_depth (limits) };
  g_autoptr (GArray) defences = list_moves (position);
  gint64 time_ms = MIN (ql_limits_get_move_time_ms (limits), G_MAXINT64 / 2000);

  if (time_ms == 0 && nodes == 0 && self.depth == 0)
    time_ms = DEFAULT_TIME_MS;
  if (time_ms > 0)
    self.deadline_us = g_get_monotonic_time () + 1000 * time_ms;

  do
    {
      self.nodes = MIN (MAX (self.nodes * ROUND_GROWTH, FIRST_ROUND_NODES), max_nodes);
      self.needs_nodes = FALSE;
      run_round (&self, defences);
    }
  while (self.needs_nodes && self.nodes < max_nodes);

  if (self.error == NULL)
    return g_steal_pointer (&defences);
  g_propagate_error (error, self.error);
  return NULL;
}
