/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-engine.h"

G_BEGIN_DECLS

/**
 * QlAttack:
 * @QL_ATTACK_VCF: victory by continuous fours: every move before the five makes a four
 * @QL_ATTACK_VCT: victory by continuous threats: after every move before the five, the attacker
 *   would win by continuous fours if it could move again. A solver may try fewer, but no fewer than
 *   the threats of a five, an open four or a double four
 */
typedef enum
{
  QL_ATTACK_VCF,
  QL_ATTACK_VCT,
} QlAttack;

/**
 * QlFinding:
 * @QL_FINDING_UNKNOWN: a limit was reached, or the solver was cancelled
 * @QL_FINDING_NONE: it is proved that no such attack wins
 * @QL_FINDING_WIN: it is proved that one does
 */
typedef enum
{
  QL_FINDING_UNKNOWN,
  QL_FINDING_NONE,
  QL_FINDING_WIN,
} QlFinding;

/**
 * QlLimit:
 * @QL_LIMIT_NONE: no limit, or the solver does not say which
 * @QL_LIMIT_DEPTH: the depth; there is no such win within it
 * @QL_LIMIT_NODES: the nodes
 * @QL_LIMIT_TIME: the time
 *
 * Which of the #QlLimits has kept a solver from an answer.
 */
typedef enum
{
  QL_LIMIT_NONE,
  QL_LIMIT_DEPTH,
  QL_LIMIT_NODES,
  QL_LIMIT_TIME,
} QlLimit;

/**
 * QlSolution:
 *
 * A solver's answer. It never changes.
 */
typedef struct _QlSolution QlSolution;

QL_API QlSolution *
ql_solution_new (QlFinding finding, const QlPoint *moves, int n_moves, gint64 nodes);
QL_API QlSolution *ql_solution_new_unknown (QlLimit limit, gint64 nodes);
QL_API QlSolution *ql_solution_ref (QlSolution *self);
QL_API void ql_solution_unref (QlSolution *self);
QL_API QlFinding ql_solution_get_finding (const QlSolution *self);
QL_API QlLimit ql_solution_get_limit (const QlSolution *self);
QL_API const QlPoint *ql_solution_get_moves (const QlSolution *self, int *n_moves);
QL_API gint64 ql_solution_get_nodes (const QlSolution *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlSolution, ql_solution_unref)

#define QL_TYPE_SOLVER (ql_solver_get_type ())

QL_API
G_DECLARE_INTERFACE (QlSolver, ql_solver, QL, SOLVER, QlEngine)

/**
 * QlSolverInterface:
 * @solve: prove or disprove a win for the side to move. It is called as the engine's search is, and
 *   never at the same time. For a #QlAttack that it does not know, it finds %QL_FINDING_UNKNOWN.
 *
 * What a #QlEngine may implement as well.
 */
struct _QlSolverInterface
{
  GTypeInterface parent_iface;

  QlSolution *(*solve) (QlSolver *self,
                        QlPosition *position,
                        QlAttack attack,
                        const QlLimits *limits,
                        GCancellable *cancellable,
                        GError **error);

  /*< private >*/
  gpointer padding[8];
};

QL_API QlSolution *ql_solver_solve (QlSolver *self,
                                    QlPosition *position,
                                    QlAttack attack,
                                    const QlLimits *limits,
                                    GCancellable *cancellable,
                                    GError **error);

G_END_DECLS
