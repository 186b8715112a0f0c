/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The search's tunable parameters. quinline-lab's `tune` command adjusts them. */

#pragma once

#include <glib.h>

/* Margins are in units of score, gaps in units of policy score, reductions and costs in 1/256 of a
 * ply, and blends and factors in 1/256. */
typedef enum
{
  QL_ASPIRATION_WINDOW,
  QL_EVALUATION_BLEND,
  QL_CORRECTION_WEIGHT,
  QL_DEPTH_BY_UNCERTAINTY,
  QL_INNER_VCF_NODES,
  QL_RAZOR_MARGIN,
  QL_RAZOR_MARGIN_PER_PLY,
  QL_RAZOR_BY_UNCERTAINTY,
  QL_FUTILITY_MARGIN,
  QL_FUTILITY_MARGIN_PER_PLY,
  QL_FUTILITY_MARGIN_PER_SQUARE,
  QL_FUTILITY_IMPROVING,
  QL_FUTILITY_THREATENED,
  QL_FUTILITY_BY_UNCERTAINTY,
  QL_FUTILITY_BLEND,
  QL_INTERNAL_ITERATIVE_REDUCTION,
  QL_LATE_MOVES,
  QL_LATE_MOVES_PER_PLY,
  QL_PRUNING_GAP,
  QL_PRUNING_GAP_PER_PLY,
  QL_PRUNING_GAP_BY_DEFICIT,
  QL_PRUNING_GAP_THREATENED,
  QL_REDUCTION_BY_COUNT,
  QL_REDUCTION_BY_GAP,
  QL_REDUCTION_AT_CUT_NODE,
  QL_REDUCTION_ON_PV,
  QL_REDUCTION_IMPROVING,
  QL_REDUCTION_OF_THREE,
  QL_REDUCTION_OF_FOUR,
  QL_REDUCTION_OF_DEFENCE,
  QL_REDUCTION_OF_COUNTER_FOUR,
  QL_REDUCTION_BY_DEFICIT,
  QL_COST_OF_QUIET_MOVE,
  QL_COST_OF_THREE,
  QL_COST_OF_FOUR,
  QL_COST_OF_DEFENCE,
  QL_SINGULAR_DEPTH,
  QL_SINGULAR_MARGIN_PER_PLY,
  QL_SINGULAR_EXTENSION,
  QL_HISTORY_WEIGHT,
  QL_HISTORY_BONUS,
  QL_COUNTER_BONUS,
  QL_N_PVS_PARAMETERS,
} QlPvsParameter;

/* Takes @values, an "ai" in the order above, within their ranges. What it lacks gets the default.
 */
void ql_pvs_parameters_set (int parameters[QL_N_PVS_PARAMETERS], GVariant *values);

/* The name, default, least and greatest value of each, as a floating "a(siii)". */
GVariant *ql_pvs_parameters_describe (void);
