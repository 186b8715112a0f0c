/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/analysis/ql-proofs.h"

#define MAX_NODES_PER_SOLVE 30000
#define HASH_BYTES ((gint64) 2 << 20)

/* A shorter win may take one part in this many of the nodes that are left. */
#define SHORTENING_SHARE 6

/* What a call costs before its first node. */
#define NODES_PER_CALL 100

static QlSolver *
try_engine (QlRoster *roster, QlEngineInfo *info, QlRule rule, int size)
{
  g_autoptr (QlPlayerSpec) player = ql_player_spec_new_engine (ql_engine_info_get_id (info), 0);
  g_autoptr (QlEngine) engine = ql_roster_offers (roster, info)
                                    ? ql_roster_create_engine (roster, player, rule, size, NULL)
                                    : NULL;

  return QL_IS_SOLVER (engine) ? QL_SOLVER (g_steal_pointer (&engine)) : NULL;
}

QlSolver *
ql_proofs_create_solver (QlRoster *roster, const char *id, QlRule rule, int size)
{
  GListModel *infos = G_LIST_MODEL (ql_roster_get_registry (roster));
  QlEngineInfo *wanted = ql_roster_choose (roster, id, rule, size);
  QlSolver *solver = wanted != NULL ? try_engine (roster, wanted, rule, size) : NULL;

  for (guint i = g_list_model_get_n_items (infos); i > 0 && solver == NULL; i--)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (infos, i - 1);

      solver = try_engine (roster, info, rule, size);
    }
  return solver;
}

QlProof
ql_proof_from_solution (const QlSolution *solution)
{
  QlProof proof = { ql_solution_get_finding (solution) };
  const QlPoint *plies = ql_solution_get_moves (solution, &proof.n_plies);

  proof.n_plies = MIN (proof.n_plies, (int) G_N_ELEMENTS (proof.plies));
  for (int i = 0; i < proof.n_plies; i++)
    proof.plies[i] = plies[i];
  return proof;
}

/* @max_plies is 0 for no limit. */
static QlProof
solve_once (QlProofs *self, QlPosition *position, QlAttack attack, int max_plies)
{
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlSolution) solution = NULL;
  const QlProof unknown = { QL_FINDING_UNKNOWN };

  if (ql_position_get_outcome (position) != QL_OUTCOME_NONE)
    return (QlProof){ QL_FINDING_NONE };
  if (self->solver == NULL || self->nodes_left <= 0 ||
      g_cancellable_is_cancelled (self->cancellable))
    return unknown;

  ql_limits_set_nodes (limits, MIN (self->nodes_left, MAX_NODES_PER_SOLVE));
  ql_limits_set_depth (limits, max_plies);
  ql_limits_set_hash_bytes (limits, HASH_BYTES);
  solution = ql_solver_solve (self->solver, position, attack, limits, self->cancellable, NULL);
  self->nodes_left -= NODES_PER_CALL;
  if (solution == NULL)
    return unknown;

  self->nodes_left -= ql_solution_get_nodes (solution);
  return ql_proof_from_solution (solution);
}

QlProof
ql_proofs_solve (QlProofs *self, QlPosition *position, QlAttack attack)
{
  const QlProof by_fours = solve_once (self, position, QL_ATTACK_VCF, 0);

  if (by_fours.finding == QL_FINDING_WIN || attack == QL_ATTACK_VCF)
    return by_fours;
  return solve_once (self, position, attack, 0);
}

void
ql_proofs_shorten (QlProofs *self, QlPosition *position, QlProof *proof, int enough_plies)
{
  const gint64 share = self->nodes_left / SHORTENING_SHARE;
  QlProofs part = { self->solver, self->cancellable, share };

  for (int plies = MAX (enough_plies, 3); plies < proof->n_plies; plies += 2)
    {
      const QlProof shorter = solve_once (&part, position, QL_ATTACK_VCT, plies);

      if (shorter.finding == QL_FINDING_WIN && shorter.n_plies < proof->n_plies)
        *proof = shorter;
    }
  self->nodes_left -= share - part.nodes_left;
}

QlProof
ql_proofs_solve_threat (QlProofs *self, const QlPosition *position, QlAttack attack)
{
  g_autoptr (QlPosition) passed =
      ql_position_with_turn (position, ql_color_opponent (ql_position_get_turn (position)));

  return ql_proofs_solve (self, passed, attack);
}

static gboolean
has_won (const QlPosition *position, QlColor color)
{
  return ql_position_get_outcome (position) ==
         (color == QL_COLOR_BLACK ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE);
}

/* Whether @reply fails to stop the attack, which may then take longer than *@n_moves. */
static gboolean
refute (QlProofs *self, const QlPosition *position, QlPoint reply, int *n_moves)
{
  g_autoptr (QlPosition) next = ql_position_play (position, reply, NULL);
  QlProof proof;

  if (next == NULL || has_won (next, ql_position_get_turn (next)))
    return TRUE;
  proof = ql_proofs_solve (self, next, QL_ATTACK_VCT);
  ql_proofs_shorten (self, next, &proof, 2 * *n_moves - 1);
  *n_moves = MAX (*n_moves, ql_proof_get_n_moves (&proof));
  return proof.finding == QL_FINDING_WIN;
}

int
ql_proofs_prove_move (QlProofs *self, QlPosition *position, QlPoint move)
{
  g_autoptr (QlPosition) next = ql_position_play (position, move, NULL);
  const int size = ql_position_get_size (position);
  QlProof proof;
  int n_moves = 1;

  if (next == NULL || ql_position_get_outcome (next) != QL_OUTCOME_NONE)
    return next != NULL && has_won (next, ql_position_get_turn (position));
  proof = ql_proofs_solve_threat (self, next, QL_ATTACK_VCT);
  if (proof.finding != QL_FINDING_WIN)
    return 0;

  /* The points of the threat are the likely defences, so most moves fail here. */
  for (int i = 0; i < proof.n_plies; i++)
    if (!refute (self, next, proof.plies[i], &n_moves))
      return 0;

  /* The solver's own choice spares trying every reply. */
  proof = ql_proofs_solve (self, position, QL_ATTACK_VCT);
  ql_proofs_shorten (self, position, &proof, 2 * n_moves + 1);
  if (proof.finding == QL_FINDING_WIN && proof.plies[0] == move)
    return ql_proof_get_n_moves (&proof);
  for (int i = 0; i < size * size; i++)
    if (!refute (self, next, ql_point (i % size, i / size), &n_moves))
      return 0;
  return n_moves + 1;
}
