/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How selective the search is at a node: its margins, limits, costs and reductions. */

#pragma once

#include "pvs/ql-pvs-worker.h"

/* Parameters give reductions in 1/256 of a ply. */
#define QL_REDUCTION_UNIT (256 / QL_PLY)

typedef struct
{
  int depth;
  int alpha;
  int beta;
  gboolean pv_node;
  gboolean cut_node;
  gboolean threatened;
  gboolean improving; /* the evaluation is above that of two plies ago */
  guint64 key;
  QlTableEntry entry;
} QlPvsNode;

static inline int
ql_pvs_depth_parameter (const QlPvsWorker *worker, QlPvsParameter parameter)
{
  return ql_pvs_parameter (worker, parameter) / QL_REDUCTION_UNIT;
}

static inline int
ql_pvs_per_ply (const QlPvsWorker *worker, QlPvsParameter parameter, int depth)
{
  return ql_pvs_parameter (worker, parameter) * depth / QL_PLY;
}

/* 16 times the base-2 logarithm, interpolated: integers give the same search on every machine. */
static inline int
ql_log2_times_16 (int value)
{
  const int whole = 31 - __builtin_clz (value);

  return 16 * whole + ((value << 4) >> whole) - 16;
}

/* How much less sure of its score the network is here than it usually is. Its uses, for the depth
 * and the margins, are together worth 62 ± 23 Elo. */
static inline int
ql_pvs_doubt (const QlPvsWorker *worker)
{
  return worker->frames[worker->board.ply].cached.uncertainty - QL_USUAL_UNCERTAINTY;
}

/* How far the evaluation falls short of alpha, within bounds. */
static inline int
ql_pvs_deficit (const QlPvsWorker *worker, const QlPvsNode *node, int most)
{
  return CLAMP (node->alpha - worker->frames[worker->board.ply].evaluation, -most / 2, most);
}

/* A position that is hard to judge is searched deeper, and a plain one less deep. This stays well
 * below the cost of a move, or the search would never leave a fight. */
static inline int
ql_pvs_depth_by_uncertainty (const QlPvsWorker *worker)
{
  return MIN (ql_pvs_doubt (worker), 120) * ql_pvs_parameter (worker, QL_DEPTH_BY_UNCERTAINTY) /
         (100 * QL_REDUCTION_UNIT);
}

static inline int
ql_pvs_razor_margin (const QlPvsWorker *worker, const QlPvsNode *node)
{
  return ql_pvs_parameter (worker, QL_RAZOR_MARGIN) +
         ql_pvs_per_ply (worker, QL_RAZOR_MARGIN_PER_PLY, node->depth) +
         ql_pvs_doubt (worker) * ql_pvs_parameter (worker, QL_RAZOR_BY_UNCERTAINTY) / 256;
}

static inline int
ql_pvs_futility_margin (const QlPvsWorker *worker, const QlPvsNode *node)
{
  const int *parameters = worker->shared->parameters;
  int margin = parameters[QL_FUTILITY_MARGIN] +
               ql_pvs_per_ply (worker, QL_FUTILITY_MARGIN_PER_PLY, node->depth);

  margin += ql_pvs_per_ply (worker, QL_FUTILITY_MARGIN_PER_SQUARE, node->depth) * node->depth /
            (16 * QL_PLY);
  margin += ql_pvs_doubt (worker) * parameters[QL_FUTILITY_BY_UNCERTAINTY] / 256;
  margin += node->threatened * parameters[QL_FUTILITY_THREATENED];
  margin -= node->improving * parameters[QL_FUTILITY_IMPROVING];
  return MAX (margin, 0);
}

/* For the @count-th move at a node of @depth. */
static inline int
ql_pvs_late_move_reduction (const QlPvsWorker *worker, int depth, int count)
{
  const int by_depth = ql_log2_times_16 (MAX (depth, QL_PLY)) - ql_log2_times_16 (QL_PLY);

  return by_depth * ql_log2_times_16 (count) * ql_pvs_parameter (worker, QL_REDUCTION_BY_COUNT) /
         (256 * QL_REDUCTION_UNIT);
}

/* Late move reductions, with all their terms. Worth 40 ± 23 Elo. */
static inline int
ql_pvs_reduction (
    const QlPvsWorker *worker, const QlPvsNode *node, QlThreatLevel threat, int count, int gap)
{
  const int *parameters = worker->shared->parameters;
  int reduction = gap * parameters[QL_REDUCTION_BY_GAP] / QL_POLICY_SCALE;

  reduction += ql_pvs_deficit (worker, node, 2 * QL_SCORE_SCALE) *
               parameters[QL_REDUCTION_BY_DEFICIT] / QL_SCORE_SCALE;
  reduction += node->cut_node * parameters[QL_REDUCTION_AT_CUT_NODE];
  reduction += node->pv_node * parameters[QL_REDUCTION_ON_PV];
  reduction += node->improving * parameters[QL_REDUCTION_IMPROVING];
  if (node->threatened)
    reduction += parameters[threat >= QL_THREAT_LEVEL_FOUR ? QL_REDUCTION_OF_COUNTER_FOUR
                                                           : QL_REDUCTION_OF_DEFENCE];
  else if (threat >= QL_THREAT_LEVEL_THREE)
    reduction +=
        parameters[threat >= QL_THREAT_LEVEL_FOUR ? QL_REDUCTION_OF_FOUR : QL_REDUCTION_OF_THREE];
  return reduction / QL_REDUCTION_UNIT + ql_pvs_late_move_reduction (worker, node->depth, count);
}

/* Late move pruning: the number of moves after which the rest are skipped. Worth 282 ± 81 Elo,
 * together with policy pruning. */
static inline int
ql_pvs_move_limit (const QlPvsWorker *worker, const QlPvsNode *node)
{
  const int by_depth = ql_pvs_per_ply (worker, QL_LATE_MOVES_PER_PLY, node->depth);

  return (ql_pvs_parameter (worker, QL_LATE_MOVES) + by_depth * (2 + node->improving) / 2) / 16;
}

/* Policy pruning: a move whose policy score is further than this below the best is skipped. */
static inline int
ql_pvs_gap_limit (const QlPvsWorker *worker, const QlPvsNode *node)
{
  const int *parameters = worker->shared->parameters;
  int gap =
      parameters[QL_PRUNING_GAP] + ql_pvs_per_ply (worker, QL_PRUNING_GAP_PER_PLY, node->depth);

  gap += node->threatened * parameters[QL_PRUNING_GAP_THREATENED];
  gap -=
      ql_pvs_deficit (worker, node, QL_SCORE_SCALE) * parameters[QL_PRUNING_GAP_BY_DEFICIT] / 256;
  return MAX (gap, 0);
}

/* The depth that a move uses up. Worth 23 ± 20 Elo over one ply for every move. */
static inline int
ql_pvs_move_cost (const QlPvsWorker *worker, const QlPvsNode *node, QlThreatLevel threat)
{
  if (threat >= QL_THREAT_LEVEL_FOUR)
    return ql_pvs_depth_parameter (worker, QL_COST_OF_FOUR);
  if (node->threatened)
    return ql_pvs_depth_parameter (worker, QL_COST_OF_DEFENCE);
  return ql_pvs_depth_parameter (worker, threat >= QL_THREAT_LEVEL_THREE ? QL_COST_OF_THREE
                                                                         : QL_COST_OF_QUIET_MOVE);
}
