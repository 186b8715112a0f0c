/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/tactics/ql-announced-win.h"

#include "kit/search/ql-report.h"
#include "kit/tactics/ql-prover.h"

#define OBVIOUS_PLIES 3
#define TABLE_BYTES (256 << 10)
#define PROOF_BYTES (1 << 20)
/* The prover's effort comes on top of the search's, so a timed search gets less of it. */
#define PROVER_NODES 200000
#define PROVER_TIME_MS 10

void
ql_announced_win_clear (QlAnnouncedWin *self)
{
  g_clear_pointer (&self->position, ql_position_unref);
  ql_table_clear (&self->table);
  ql_table_clear (&self->proof);
}

gboolean
ql_announced_win_is_due (const QlAnnouncedWin *self, const QlPosition *position)
{
  const QlPosition *before = self->position;
  const int size = ql_position_get_size (position);
  int n_added = 0;

  if (before == NULL || ql_position_get_size (before) != size ||
      ql_position_get_rule (before) != ql_position_get_rule (position) ||
      ql_position_get_turn (before) == ql_position_get_turn (position))
    return FALSE;

  for (int i = 0; i < size * size; i++)
    {
      const QlColor was = ql_position_get_color (before, ql_point (i % size, i / size));
      const QlColor is = ql_position_get_color (position, ql_point (i % size, i / size));

      if (is != was && (was != QL_COLOR_NONE || is != ql_position_get_turn (before)))
        return FALSE;
      n_added += is != was;
    }
  return n_added <= 1;
}

/* A win within *@plies, or NULL. It lowers *@plies if it knows that the win is quicker. */
static QlSolution *
prove_within (QlTable *table,
              int *plies,
              const QlPosition *position,
              gboolean is_timed,
              const QlWeights *weights,
              GCancellable *cancellable)
{
  const QlEffort effort = { *plies, PROVER_NODES, is_timed ? PROVER_TIME_MS : 0 };
  g_autoptr (QlLimits) unset = ql_limits_new ();

  /* Fours alone are far quicker to search, and every win in 3 plies is by a four. */
  for (QlAttack attack = QL_ATTACK_VCF;
       attack <= (*plies > OBVIOUS_PLIES ? QL_ATTACK_VCT : QL_ATTACK_VCF); attack++)
    {
      g_autoptr (QlSolution) solution = NULL;
      QlBudget budget;
      int n_moves;

      ql_budget_init (&budget, unset, &effort, QL_MAX_PLY - 2, cancellable);
      ql_table_reset (table);
      if (!ql_table_prepare (table, TABLE_BYTES, NULL))
        break;
      solution =
          ql_prove (position, attack, NULL, &budget, table, &(QlEvaluatorWeights){ weights });
      ql_solution_get_moves (solution, &n_moves);
      if (n_moves == 0 || n_moves > *plies)
        continue;
      /* Against threats, a move that is no defence at all may last longer than the line. */
      if (attack == QL_ATTACK_VCF)
        *plies = n_moves;
      return g_steal_pointer (&solution);
    }
  return NULL;
}

QlResult *
ql_announced_win_enforce (QlAnnouncedWin *self,
                          QlResult *result,
                          QlPosition *position,
                          const QlLimits *limits,
                          const QlWeights *weights,
                          GCancellable *cancellable)
{
  const int due = ql_announced_win_is_due (self, position) ? MAX (self->plies - 2, OBVIOUS_PLIES)
                                                           : OBVIOUS_PLIES;
  const gboolean is_timed =
      ql_limits_get_move_time_ms (limits) > 0 || ql_limits_get_clock_ms (limits) > 0;
  const int mate = ql_result_get_mate (result, 0);
  int plies = mate > 0 && mate <= due ? OBVIOUS_PLIES : due;
  g_autoptr (QlSolution) win = NULL;

  if (mate <= 0 || mate > plies)
    win = prove_within (&self->table, &plies, position, is_timed, weights, cancellable);
  if (win != NULL)
    {
      int n_moves;
      const QlPoint *moves = ql_solution_get_moves (win, &n_moves);

      result = ql_report_win_first (result, moves, n_moves, plies, limits);
    }

  self->plies = ql_result_get_mate (result, 0);
  g_clear_pointer (&self->position, ql_position_unref);
  if (self->plies > 0)
    self->position = ql_position_play (position, ql_result_get_move (result), NULL);
  return result;
}

QlResult *
ql_announced_win_seek (QlAnnouncedWin *self,
                       QlResult *result,
                       const QlPosition *position,
                       const QlLimits *limits,
                       const QlEvaluatorWeights *weights,
                       QlBudget budget)
{
  const gboolean is_due = ql_announced_win_is_due (self, position);
  const int mate = ql_result_get_mate (result, 0);
  g_autoptr (QlSolution) win = NULL;
  const QlPoint *moves;
  int n_moves;

  /* While a win is due, the table holds its proof. */
  if (!is_due || self->attacker != ql_position_get_turn (position))
    ql_table_reset (&self->proof);
  self->attacker = ql_position_get_turn (position);
  budget.max_depth = is_due ? MAX (self->plies - 2, 1) : QL_MAX_MOVES;
  if ((mate != 0 && mate <= budget.max_depth) ||
      !ql_table_prepare (&self->proof, PROOF_BYTES, NULL))
    return result;

  win = ql_prove (position, QL_ATTACK_VCT, limits, &budget, &self->proof, weights);
  moves = ql_solution_get_moves (win, &n_moves);
  return n_moves > 0 ? ql_report_win_first (result, moves, n_moves, n_moves | 1, limits) : result;
}
