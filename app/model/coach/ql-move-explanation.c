/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-move-explanation.h"

/* A move, and the threats round it. */
typedef struct
{
  QlPosition *before;
  QlPosition *after;
  QlProofs *proofs;
  GArray *made;    /* the mover's threats that include the move */
  GArray *blocked; /* the opponent's that it ends */
  GArray *left;    /* the opponent's that remain */
  QlMoveExplanation explanation;
} Context;

/* Tells whether one kind of explanation holds and, if so, fills in its threats. */
typedef gboolean Check (Context *self);

static const QlThreat *
threat_at (const GArray *threats, guint index)
{
  return &g_array_index (threats, QlThreat, index);
}

/* Fours come first, so the rest are threes. */
static guint
count_fours (const GArray *threats)
{
  guint count = 0;

  while (count < threats->len && ql_threat_is_four (threat_at (threats, count)))
    count++;
  return count;
}

/* Puts the first @count of @threats into the explanation, and returns whether there are any. */
static gboolean
cite (Context *self, const GArray *threats, guint count)
{
  self->explanation.n_threats = MIN (count, QL_MAX_EXPLAINED_THREATS);
  for (int i = 0; i < self->explanation.n_threats; i++)
    self->explanation.threats[i] = *threat_at (threats, i);
  return count > 0;
}

/* Whether one of @left is the same stones as @threat, or is as urgent and shares a point with it.
 */
static gboolean
remains (const QlThreat *threat, const GArray *left)
{
  for (guint i = 0; i < left->len; i++)
    {
      const QlThreat *other = threat_at (left, i);

      if (ql_threat_equal (threat, other))
        return TRUE;
      for (int k = 0; k < threat->n_points * other->n_points; k++)
        if (threat->points[k / other->n_points] == other->points[k % other->n_points] &&
            ql_threat_is_four (threat) == ql_threat_is_four (other))
          return TRUE;
    }
  return FALSE;
}

static GArray *
find_blocked (const QlPosition *before, const GArray *left)
{
  GArray *threats = ql_threats_find (before, ql_color_opponent (ql_position_get_turn (before)));

  for (guint i = threats->len; i > 0; i--)
    if (remains (threat_at (threats, i - 1), left))
      g_array_remove_index (threats, i - 1);
  return threats;
}

static gboolean
wins (Context *self)
{
  g_autoptr (GArray) fours = NULL;
  QlPoint from;
  QlPoint to;

  if (!ql_position_get_winning_row (self->after, &from, &to))
    return FALSE;
  fours = ql_threats_find (self->before, self->explanation.color);
  for (guint i = count_fours (fours); i > 0; i--)
    {
      const QlThreat *four = threat_at (fours, i - 1);

      if (four->points[0] != self->explanation.move &&
          four->points[four->n_points - 1] != self->explanation.move)
        g_array_remove_index (fours, i - 1);
    }
  return cite (self, fours, count_fours (fours));
}

static gboolean
fouls (Context *self)
{
  return ql_position_get_losing_foul (self->after) != QL_FOUL_NONE;
}

static gboolean
leaves_four (Context *self)
{
  return cite (self, self->left, count_fours (self->left));
}

static gboolean
makes_open_four (Context *self)
{
  return self->made->len > 0 && threat_at (self->made, 0)->kind == QL_THREAT_OPEN_FOUR &&
         cite (self, self->made, 1);
}

/* Whether a stone of the opponent's on @point leaves the mover no four. */
static gboolean
stops_fours (const Context *self, QlPoint point)
{
  g_autoptr (QlPosition) blocked = NULL;
  g_autoptr (GArray) threats = NULL;

  if (ql_position_get_color (self->after, point) != QL_COLOR_NONE)
    return FALSE;
  blocked =
      ql_position_with_stone (self->after, point, ql_color_opponent (self->explanation.color));
  threats = ql_threats_find (blocked, self->explanation.color);
  return count_fours (threats) == 0;
}

static gboolean
makes_double_four (Context *self)
{
  const int size = ql_position_get_size (self->after);

  if (count_fours (self->made) < 2)
    return FALSE;
  /* Under Caro a stone beyond a row can stop it too, so every point is tried. */
  for (int i = 0; i < size * size; i++)
    if (stops_fours (self, ql_point (i % size, i / size)))
      return FALSE;
  return cite (self, self->made, count_fours (self->made));
}

static gboolean
forbids_block (Context *self)
{
  return count_fours (self->made) > 0 &&
         ql_position_get_foul_at (self->after, threat_at (self->made, 0)->points[0]) !=
             QL_FOUL_NONE &&
         cite (self, self->made, 1);
}

static gboolean
blocks_four (Context *self)
{
  return cite (self, self->blocked, count_fours (self->blocked));
}

static gboolean
makes_four_three (Context *self)
{
  const guint n_fours = count_fours (self->made);

  return n_fours > 0 && self->made->len > n_fours && cite (self, self->made, self->made->len);
}

static gboolean
starts_forced_win (Context *self)
{
  self->explanation.n_moves =
      ql_proofs_prove_move (self->proofs, self->before, self->explanation.move);
  cite (self, self->made, self->made->len);
  return self->explanation.n_moves > 0;
}

static gboolean
blocks_three (Context *self)
{
  return self->left->len == 0 && cite (self, self->blocked, self->blocked->len);
}

static gboolean
blocks_one_three (Context *self)
{
  return cite (self, self->blocked, self->blocked->len);
}

static gboolean
makes_four (Context *self)
{
  return cite (self, self->made, count_fours (self->made));
}

static gboolean
leaves_three (Context *self)
{
  return cite (self, self->left, self->left->len);
}

/* Cites what the first move of an attack makes. */
static gboolean
cite_attack (Context *self, const QlPosition *position, QlColor color, const QlProof *proof)
{
  g_autoptr (GArray) threats = ql_threats_find_made (position, color, proof->plies[0]);

  cite (self, threats, threats->len);
  return TRUE;
}

static gboolean
stops_win (Context *self)
{
  const QlProof proof = ql_proofs_solve_threat (self->proofs, self->before, QL_ATTACK_VCT);

  /* A solver that has no nodes left finds no win anywhere. */
  return proof.finding == QL_FINDING_WIN && self->proofs->nodes_left > 0 &&
         ql_proofs_solve (self->proofs, self->after, QL_ATTACK_VCT).finding != QL_FINDING_WIN &&
         cite_attack (self, self->before, ql_color_opponent (self->explanation.color), &proof);
}

static gboolean
makes_double_three (Context *self)
{
  return ql_threats_are_fork (self->made) && cite (self, self->made, self->made->len);
}

static gboolean
makes_three (Context *self)
{
  return cite (self, self->made, MIN (self->made->len, 1));
}

static gboolean
threatens_fours (Context *self)
{
  const QlProof proof = ql_proofs_solve_threat (self->proofs, self->after, QL_ATTACK_VCF);

  return proof.finding == QL_FINDING_WIN &&
         ql_proofs_solve (self->proofs, self->before, QL_ATTACK_VCF).finding == QL_FINDING_NONE &&
         cite_attack (self, self->after, self->explanation.color, &proof);
}

static gboolean
denies (Context *self)
{
  g_autoptr (GArray) threats = ql_threats_find_made (
      self->before, ql_color_opponent (self->explanation.color), self->explanation.move);

  return cite (self, threats, MIN (threats->len, 1));
}

/* Whether a stone @columns and @rows from the move would make a three with it. */
static gboolean
prepares_at (Context *self, int columns, int rows)
{
  const int column = ql_point_column (self->explanation.move) + columns;
  const int row = ql_point_row (self->explanation.move) + rows;
  g_autoptr (GArray) threats = NULL;

  if (MIN (column, row) < 0)
    return FALSE;
  threats = ql_threats_find_made (self->after, self->explanation.color, ql_point (column, row));
  for (guint i = threats->len; i > 0; i--)
    if (ql_threat_is_four (threat_at (threats, i - 1)) ||
        !ql_threat_has_stone (threat_at (threats, i - 1), self->explanation.move))
      g_array_remove_index (threats, i - 1);
  return cite (self, threats, MIN (threats->len, 1));
}

static gboolean
prepares (Context *self)
{
  for (int distance = 1; distance <= 3 && self->explanation.move != QL_POINT_PASS; distance++)
    for (int i = 0; i < 9; i++)
      if (prepares_at (self, distance * (i % 3 - 1), distance * (i / 3 - 1)))
        return TRUE;
  return FALSE;
}

static Check *const checks[QL_EXPLANATION_QUIET] = {
  [QL_EXPLANATION_WINS] = wins,
  [QL_EXPLANATION_FOUL] = fouls,
  [QL_EXPLANATION_LEAVES_FOUR] = leaves_four,
  [QL_EXPLANATION_OPEN_FOUR] = makes_open_four,
  [QL_EXPLANATION_DOUBLE_FOUR] = makes_double_four,
  [QL_EXPLANATION_FORBIDDEN_BLOCK] = forbids_block,
  [QL_EXPLANATION_BLOCKS_FOUR] = blocks_four,
  [QL_EXPLANATION_FOUR_THREE] = makes_four_three,
  [QL_EXPLANATION_FORCED_WIN] = starts_forced_win,
  [QL_EXPLANATION_BLOCKS_THREE] = blocks_three,
  [QL_EXPLANATION_BLOCKS_ONE_THREE] = blocks_one_three,
  [QL_EXPLANATION_FOUR] = makes_four,
  [QL_EXPLANATION_LEAVES_THREE] = leaves_three,
  [QL_EXPLANATION_DOUBLE_THREE] = makes_double_three,
  [QL_EXPLANATION_THREE] = makes_three,
  [QL_EXPLANATION_THREATENS_FOURS] = threatens_fours,
  [QL_EXPLANATION_STOPS_WIN] = stops_win,
  [QL_EXPLANATION_DENIES] = denies,
  [QL_EXPLANATION_PREPARES] = prepares,
};

QlMoveExplanation
ql_move_explain (QlPosition *position, QlPoint move, QlProofs *proofs)
{
  const QlColor color = ql_position_get_turn (position);
  const QlMoveExplanation quiet = { QL_EXPLANATION_QUIET, move, color };
  g_autoptr (QlPosition) after = ql_position_play (position, move, NULL);
  g_autoptr (GArray) made = NULL;
  g_autoptr (GArray) left = NULL;
  g_autoptr (GArray) blocked = NULL;
  QlProofs no_proofs = { 0 };

  g_return_val_if_fail (after != NULL, quiet);

  /* A move that draws ends every threat, but blocks none. */
  if (ql_position_get_outcome (after) == QL_OUTCOME_DRAW)
    return quiet;
  if (proofs == NULL)
    proofs = &no_proofs;
  made = ql_threats_find_made (position, color, move);
  left = ql_threats_find (after, ql_color_opponent (color));
  blocked = find_blocked (position, left);

  for (QlExplanationKind kind = 0; kind < QL_EXPLANATION_QUIET; kind++)
    {
      Context context = { position, after, proofs, made, blocked, left, { kind, move, color } };

      if (checks[kind](&context))
        return context.explanation;
    }
  return quiet;
}
