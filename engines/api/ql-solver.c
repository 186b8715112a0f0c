/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-solver.h"

#include <glib/gi18n-lib.h>

#include "ql-engine-private.h"
#include "ql-replay.h"

struct _QlSolution
{
  QlFinding finding;
  QlLimit limit;
  gint64 nodes;
  int n_moves;
  QlPoint moves[];
};

G_DEFINE_INTERFACE (QlSolver, ql_solver, QL_TYPE_ENGINE)

static void
ql_solver_default_init (QlSolverInterface *iface)
{
}

/**
 * ql_solution_new:
 * @finding: what was found
 * @moves: (array length=n_moves) (nullable): for a win, the attack and a stubborn defence in turn,
 * up to the five
 * @n_moves: 0 unless it is a win
 * @nodes: the positions visited
 *
 * Returns: (transfer full): a solution
 */
QlSolution *
ql_solution_new (QlFinding finding, const QlPoint *moves, int n_moves, gint64 nodes)
{
  QlSolution *self;

  g_return_val_if_fail (finding == QL_FINDING_WIN ? n_moves > 0 : n_moves == 0, NULL);

  self = g_atomic_rc_box_alloc (sizeof *self + n_moves * sizeof *moves);
  *self = (QlSolution){ .finding = finding, .nodes = nodes, .n_moves = n_moves };
  for (int i = 0; i < n_moves; i++)
    self->moves[i] = moves[i];
  return self;
}

/**
 * ql_solution_new_unknown:
 * @limit: the limit that was reached
 * @nodes: the positions visited
 *
 * Returns: (transfer full): a solution with %QL_FINDING_UNKNOWN
 */
QlSolution *
ql_solution_new_unknown (QlLimit limit, gint64 nodes)
{
  QlSolution *self;

  g_return_val_if_fail ((guint) limit <= QL_LIMIT_TIME, NULL);

  self = ql_solution_new (QL_FINDING_UNKNOWN, NULL, 0, nodes);
  self->limit = limit;
  return self;
}

/**
 * ql_solution_ref:
 * @self: a solution
 *
 * Returns: (transfer full): @self
 */
QlSolution *
ql_solution_ref (QlSolution *self)
{
  return g_atomic_rc_box_acquire (self);
}

/**
 * ql_solution_unref:
 * @self: (transfer full): a solution
 *
 * Drops a reference.
 */
void
ql_solution_unref (QlSolution *self)
{
  g_atomic_rc_box_release (self);
}

/**
 * ql_solution_get_finding:
 * @self: a solution
 *
 * Returns: what was found
 */
QlFinding
ql_solution_get_finding (const QlSolution *self)
{
  g_return_val_if_fail (self != NULL, QL_FINDING_UNKNOWN);

  return self->finding;
}

/**
 * ql_solution_get_limit:
 * @self: a solution
 *
 * Returns: the limit that is to blame for %QL_FINDING_UNKNOWN
 */
QlLimit
ql_solution_get_limit (const QlSolution *self)
{
  g_return_val_if_fail (self != NULL, QL_LIMIT_NONE);

  return self->limit;
}

/**
 * ql_solution_get_moves:
 * @self: a solution
 * @n_moves: (out): the line's length, which is 0 unless it is a win
 *
 * Returns: (transfer none) (array length=n_moves): the attack and the defence in turn, up to the
 * five
 */
const QlPoint *
ql_solution_get_moves (const QlSolution *self, int *n_moves)
{
  g_return_val_if_fail (self != NULL && n_moves != NULL, NULL);

  *n_moves = self->n_moves;
  return self->moves;
}

/**
 * ql_solution_get_nodes:
 * @self: a solution
 *
 * Returns: the positions visited
 */
gint64
ql_solution_get_nodes (const QlSolution *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->nodes;
}

static gboolean
line_wins (const QlSolution *self, QlPosition *start)
{
  const gboolean black = ql_position_get_turn (start) == QL_COLOR_BLACK;
  g_autoptr (QlPosition) position = ql_replay (start, self->moves, self->n_moves);

  return position != NULL &&
         ql_position_get_outcome (position) == (black ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE);
}

/**
 * ql_solver_solve:
 * @self: a solver
 * @position: where the side to move attacks
 * @attack: with what
 * @limits: how far to search; the depth is in plies to the five, and a win should not start with
 *   an excluded move
 * @cancellable: (nullable): stops the solver early, which gives %QL_FINDING_UNKNOWN
 * @error: set to a #QlError, or to the solver's own error
 *
 * Looks for a forced win, and blocks until that ends. The line of a win has been replayed by the
 * plain rules.
 *
 * Returns: (transfer full) (nullable): the solution
 */
QlSolution *
ql_solver_solve (QlSolver *self,
                 QlPosition *position,
                 QlAttack attack,
                 const QlLimits *limits,
                 GCancellable *cancellable,
                 GError **error)
{
  g_autoptr (QlSolution) solution = NULL;
  g_autoptr (GCancellable) never = NULL;
  GError *failure = NULL;

  g_return_val_if_fail (QL_IS_SOLVER (self), NULL);
  g_return_val_if_fail (position != NULL && limits != NULL, NULL);

  if (cancellable == NULL)
    cancellable = never = g_cancellable_new ();
  if (!ql_engine_acquire (QL_ENGINE (self), position, error))
    return NULL;
  if (QL_SOLVER_GET_IFACE (self)->solve != NULL)
    solution =
        QL_SOLVER_GET_IFACE (self)->solve (self, position, attack, limits, cancellable, &failure);
  ql_engine_release (QL_ENGINE (self));

  if (failure != NULL)
    g_propagate_error (error, failure);
  else if (solution == NULL)
    g_set_error_literal (error, QL_ERROR, QL_ERROR_FAILED, _ ("The solver gave no answer"));
  else if (solution->finding == QL_FINDING_WIN && !line_wins (solution, position))
    g_set_error_literal (error, QL_ERROR, QL_ERROR_FAILED,
                         _ ("The solver claimed a win, but its line does not win"));
  else
    return g_steal_pointer (&solution);
  return NULL;
}
