/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Forced wins, as a solver proves them within a budget of nodes. Every function blocks. */

#pragma once

#include "model/roster/ql-roster.h"

/* A solver and its budget, which each call draws on. Without a solver, or once the nodes are
 * spent, every finding is QL_FINDING_UNKNOWN. */
typedef struct
{
  QlSolver *solver;          /* nullable */
  GCancellable *cancellable; /* nullable */
  gint64 nodes_left;
} QlProofs;

/* Enough to explain one move, in a few tenths of a second at worst. */
#define QL_PROOF_NODES 300000

/* Attack and defence in turn, up to the five. */
typedef struct
{
  QlFinding finding;
  int n_plies;
  QlPoint plies[QL_MAX_SIZE * QL_MAX_SIZE];
} QlProof;

QlProof ql_proof_from_solution (const QlSolution *solution);

/* The engine @id if it is a solver that plays this game; else another; else NULL. Main thread only.
 */
QlSolver *ql_proofs_create_solver (QlRoster *roster, const char *id, QlRule rule, int size);

/* For the side to move: by fours alone if that wins, and else, with QL_ATTACK_VCT, by any threats.
 */
QlProof ql_proofs_solve (QlProofs *self, QlPosition *position, QlAttack attack);

/* A solver finds the most natural win, which may be far from the quickest. This looks for a quicker
 * one for a while, though for none under @enough_plies. */
void ql_proofs_shorten (QlProofs *self, QlPosition *position, QlProof *proof, int enough_plies);

/* As ql_proofs_solve() for the side that is not to move, if it could play again. */
QlProof ql_proofs_solve_threat (QlProofs *self, const QlPosition *position, QlAttack attack);

/* In how many moves of its own, at most, the side to move is proved to win if it starts with @move;
 * 0 if there is no proof. */
int ql_proofs_prove_move (QlProofs *self, QlPosition *position, QlPoint move);

/* The attacker's moves in a win. */
static inline int
ql_proof_get_n_moves (const QlProof *self)
{
  return (self->n_plies + 1) / 2;
}
