/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-blunder-check.h"

#include "model/base/ql-points.h"
#include "model/coach/ql-oversight.h"

/* How far from the opponent's winning line a defence is looked for. */
#define REACH 4

static QlProof
find_win (QlPosition *position, QlProofs *proofs)
{
  const QlScoredLine plain = ql_oversight_find_win (position);
  QlProof proof = { QL_FINDING_WIN, plain.n_moves };

  if (plain.n_moves == 0)
    return ql_proofs_solve (proofs, position, QL_ATTACK_VCT);
  memcpy (proof.plies, plain.moves, plain.n_moves * sizeof (QlPoint));
  return proof;
}

/* A four only puts the loss off by a move, so it is no defence unless it still holds after the
 * block. */
static gboolean
defends (const QlPosition *position, QlPoint move, QlProofs *proofs)
{
  const QlColor color = ql_position_get_turn (position);
  g_autoptr (QlPosition) next = ql_position_play (position, move, NULL);
  g_autoptr (QlPosition) blocked = NULL;
  QlThreat own;

  if (next == NULL || ql_position_get_losing_foul (next) != QL_FOUL_NONE ||
      find_win (next, proofs).finding == QL_FINDING_WIN)
    return FALSE;
  own = ql_threats_find_most_urgent (next, color);
  if (ql_threat_is_four (&own))
    {
      blocked = ql_position_with_stone (next, own.points[0], ql_color_opponent (color));
      if (find_win (blocked, proofs).finding == QL_FINDING_WIN)
        return FALSE;
    }
  return proofs->solver == NULL || proofs->nodes_left > 0;
}

static int
measure_distance (QlPoint point, const QlProof *line)
{
  int least = G_MAXINT;

  for (int i = 0; i < line->n_plies; i++)
    least = MIN (least, ql_point_distance (point, line->plies[i]));
  return least;
}

static gboolean
has_better_move (QlPosition *position, const QlProof *loss, QlProofs *proofs)
{
  const int size = ql_position_get_size (position);

  if (find_win (position, proofs).finding == QL_FINDING_WIN)
    return TRUE;
  for (int distance = 0; distance <= REACH; distance++)
    for (int i = 0; i < size * size; i++)
      if (measure_distance (ql_point (i % size, i / size), loss) == distance &&
          defends (position, ql_point (i % size, i / size), proofs))
        return TRUE;
  return FALSE;
}

/* The threat that @reply carries out, or else the one that it makes. */
static QlThreat
find_threat (const QlPosition *position, QlPoint reply)
{
  g_autoptr (QlPosition) next = ql_position_play (position, reply, NULL);
  const QlColor color = ql_position_get_turn (position);
  const QlThreat standing = ql_threats_find_most_urgent (position, color);

  return standing.n_stones > 0 && standing.points[0] == reply
             ? standing
             : ql_threats_find_most_urgent (next, color);
}

QlBlunder
ql_blunder_check (QlPosition *position, QlPoint move, QlProofs *proofs)
{
  g_autoptr (QlPosition) next = ql_position_play (position, move, NULL);
  QlBlunder blunder = { move, ql_position_get_turn (position) };
  QlProof loss;

  if (next == NULL)
    return blunder;
  loss = find_win (next, proofs);
  if (loss.finding != QL_FINDING_WIN || !has_better_move (position, &loss, proofs))
    return blunder;

  ql_proofs_shorten (proofs, next, &loss, 0);
  blunder.n_moves = ql_proof_get_n_moves (&loss);
  blunder.reply = loss.plies[0];
  blunder.threat = find_threat (next, blunder.reply);
  return blunder;
}
