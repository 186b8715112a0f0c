/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-oversight.h"

/* Under Caro, a stone this far along the line from a threat's first stone can still spoil it. */
#define REACH 6

static QlThreat
find_own (const QlPosition *position)
{
  return ql_threats_find_most_urgent (position, ql_position_get_turn (position));
}

static QlThreat
find_opposing (const QlPosition *position)
{
  return ql_threats_find_most_urgent (position,
                                      ql_color_opponent (ql_position_get_turn (position)));
}

QlScoredLine
ql_oversight_find_win (const QlPosition *position)
{
  const QlThreat own = find_own (position);
  g_autoptr (QlPosition) next = NULL;
  QlThreat four;

  if (ql_threat_is_four (&own))
    return (QlScoredLine){ 1, 1, 1, { own.points[0] } };
  if (own.n_stones == 0 || find_opposing (position).kind >= QL_THREAT_FOUR)
    return (QlScoredLine){ 0 };

  next = ql_position_play (position, own.points[0], NULL);
  four = find_opposing (next);
  /* Under Renju, Black may have to block at the end that is no foul. */
  if (ql_position_get_foul_at (next, four.points[0]) != QL_FOUL_NONE)
    return ql_position_get_foul_at (next, four.points[1]) != QL_FOUL_NONE
               ? (QlScoredLine){ 1, 3, 3, { own.points[0], QL_POINT_PASS, four.points[0] } }
               : (QlScoredLine){ 1, 3, 3, { own.points[0], four.points[1], four.points[0] } };
  return (QlScoredLine){ 1, 3, 3, { own.points[0], four.points[0], four.points[1] } };
}

static gboolean
ends_threat (const QlPosition *position, QlPoint move, const QlThreat *threat)
{
  g_autoptr (QlPosition) next = ql_position_play (position, move, NULL);
  QlThreat left;

  if (threat->n_stones == 0 || next == NULL || ql_position_get_losing_foul (next) != QL_FOUL_NONE)
    return FALSE;
  left = ql_threats_find_most_urgent (next, threat->color);
  return ql_threat_is_four (threat) ? !ql_threat_is_four (&left) : left.n_stones == 0;
}

gboolean
ql_oversight_is_block (const QlPosition *position, QlPoint move)
{
  const QlThreat threat = find_opposing (position);

  return ends_threat (position, move, &threat);
}

QlPoint
ql_oversight_find_block (const QlPosition *position)
{
  const QlThreat threat = find_opposing (position);
  const int column = ql_point_column (threat.stones[0]);
  const int row = ql_point_row (threat.stones[0]);
  const int right = CLAMP (ql_point_column (threat.stones[1]) - column, -1, 1);
  const int up = CLAMP (ql_point_row (threat.stones[1]) - row, -1, 1);

  if (threat.n_stones == 0)
    return QL_POINT_NONE;
  if (ends_threat (position, threat.points[0], &threat))
    return threat.points[0];
  for (int i = -REACH; i <= REACH; i++)
    if (MIN (column + i * right, row + i * up) >= 0 &&
        ends_threat (position, ql_point (column + i * right, row + i * up), &threat))
      return ql_point (column + i * right, row + i * up);
  return QL_POINT_NONE;
}

/* Whether the move that led to @next is a four that cannot be blocked, or whose block leaves an
 * open four to make. */
static gboolean
keeps_win (const QlPosition *next)
{
  const QlPoint block = ql_oversight_find_block (next);
  g_autoptr (QlPosition) blocked =
      block != QL_POINT_NONE ? ql_position_play (next, block, NULL) : NULL;

  return find_opposing (next).kind >= QL_THREAT_FOUR &&
         (blocked == NULL || ql_oversight_find_win (blocked).n_moves > 0);
}

QlCause
ql_oversight_find (const QlPosition *position, QlPoint move)
{
  g_autoptr (QlPosition) next = ql_position_play (position, move, NULL);
  const gboolean is_foul = next != NULL && ql_position_get_losing_foul (next) != QL_FOUL_NONE;
  const gboolean has_five = find_own (position).kind >= QL_THREAT_FOUR;
  const QlThreat threat = find_opposing (position);
  const gboolean can_block = ql_oversight_find_block (position) != QL_POINT_NONE;

  /* Against a four that cannot be blocked, a foul loses nothing. */
  if (is_foul)
    return has_five || can_block || !ql_threat_is_four (&threat) ? QL_CAUSE_FOUL : QL_CAUSE_NONE;
  if (next == NULL || ql_position_get_outcome (next) != QL_OUTCOME_NONE)
    return QL_CAUSE_NONE;
  if (has_five || (ql_oversight_find_win (position).n_moves > 0 && !keeps_win (next)))
    return QL_CAUSE_MISSED_WIN;
  if (!can_block || ends_threat (position, move, &threat))
    return QL_CAUSE_NONE;
  if (ql_threat_is_four (&threat))
    return QL_CAUSE_IGNORED_FOUR;
  return find_opposing (next).kind < QL_THREAT_FOUR ? QL_CAUSE_IGNORED_THREE : QL_CAUSE_NONE;
}
