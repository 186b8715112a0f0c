/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "pvs/ql-pvs-parameters.h"

/* The names are the keys in the state files of quinline-lab's `tune`, so they do not change. */
static const struct
{
  const char *name;
  int value;
  int min;
  int max;
} specs[QL_N_PVS_PARAMETERS] = {
  [QL_ASPIRATION_WINDOW] = { "aspiration-window", 23, 5, 100 },
  [QL_EVALUATION_BLEND] = { "evaluation-blend", 66, 0, 160 },
  [QL_CORRECTION_WEIGHT] = { "correction-weight", 107, 0, 400 },
  [QL_DEPTH_BY_UNCERTAINTY] = { "depth-by-uncertainty", 39, 0, 100 },
  [QL_INNER_VCF_NODES] = { "inner-vcf-nodes", 21, 0, 80 },
  [QL_RAZOR_MARGIN] = { "razor-margin", 83, 0, 300 },
  [QL_RAZOR_MARGIN_PER_PLY] = { "razor-margin-per-ply", 76, 10, 200 },
  [QL_RAZOR_BY_UNCERTAINTY] = { "razor-by-uncertainty", 198, 0, 512 },
  [QL_FUTILITY_MARGIN] = { "futility-margin", -18, -100, 150 },
  [QL_FUTILITY_MARGIN_PER_PLY] = { "futility-margin-per-ply", 23, 10, 150 },
  [QL_FUTILITY_MARGIN_PER_SQUARE] = { "futility-margin-per-square", 23, 0, 96 },
  [QL_FUTILITY_IMPROVING] = { "futility-improving", 10, 0, 150 },
  [QL_FUTILITY_THREATENED] = { "futility-threatened", 71, 0, 300 },
  [QL_FUTILITY_BY_UNCERTAINTY] = { "futility-by-uncertainty", 240, 0, 640 },
  [QL_FUTILITY_BLEND] = { "futility-blend", 94, 0, 256 },
  [QL_INTERNAL_ITERATIVE_REDUCTION] = { "unknown-node-reduction", 306, 0, 512 },
  [QL_LATE_MOVES] = { "late-moves", 50, 16, 160 },
  [QL_LATE_MOVES_PER_PLY] = { "late-moves-per-ply", 22, 4, 80 },
  [QL_PRUNING_GAP] = { "pruning-gap", 370, 100, 800 },
  [QL_PRUNING_GAP_PER_PLY] = { "pruning-gap-per-ply", 94, 10, 200 },
  [QL_PRUNING_GAP_BY_DEFICIT] = { "pruning-gap-by-deficit", 208, 0, 600 },
  [QL_PRUNING_GAP_THREATENED] = { "pruning-gap-threatened", -58, -400, 300 },
  [QL_REDUCTION_BY_COUNT] = { "reduction-by-count", 86, 0, 180 },
  [QL_REDUCTION_BY_GAP] = { "reduction-by-gap", 77, 0, 300 },
  [QL_REDUCTION_AT_CUT_NODE] = { "reduction-at-cut-node", 247, 0, 768 },
  [QL_REDUCTION_ON_PV] = { "reduction-on-pv", -153, -512, 128 },
  [QL_REDUCTION_IMPROVING] = { "reduction-improving", -35, -384, 256 },
  [QL_REDUCTION_OF_THREE] = { "reduction-of-three", -120, -384, 256 },
  [QL_REDUCTION_OF_FOUR] = { "reduction-of-four", -72, -384, 384 },
  [QL_REDUCTION_OF_DEFENCE] = { "reduction-of-defence", -117, -512, 256 },
  [QL_REDUCTION_OF_COUNTER_FOUR] = { "reduction-of-delay", 272, -128, 768 },
  [QL_REDUCTION_BY_DEFICIT] = { "reduction-by-deficit", 149, -128, 384 },
  [QL_COST_OF_QUIET_MOVE] = { "cost-of-quiet-move", 276, 192, 384 },
  [QL_COST_OF_THREE] = { "cost-of-three", 251, 96, 352 },
  [QL_COST_OF_FOUR] = { "cost-of-four", 223, 64, 384 },
  [QL_COST_OF_DEFENCE] = { "cost-of-defence", 213, 32, 320 },
  [QL_SINGULAR_DEPTH] = { "singular-depth", 131, 48, 240 },
  [QL_SINGULAR_MARGIN_PER_PLY] = { "singular-margin-per-ply", 90, 8, 256 },
  [QL_SINGULAR_EXTENSION] = { "singular-extension", 37, 0, 320 },
  [QL_HISTORY_WEIGHT] = { "history-weight", 182, 0, 600 },
  [QL_HISTORY_BONUS] = { "history-bonus", 243, 20, 500 },
  [QL_COUNTER_BONUS] = { "counter-bonus", 53, 0, 400 },
};

void
ql_pvs_parameters_set (int parameters[QL_N_PVS_PARAMETERS], GVariant *values)
{
  gsize n_given = 0;
  const gint32 *given =
      values != NULL ? g_variant_get_fixed_array (values, &n_given, sizeof *given) : NULL;

  for (gsize i = 0; i < QL_N_PVS_PARAMETERS; i++)
    parameters[i] = i < n_given ? CLAMP (given[i], specs[i].min, specs[i].max) : specs[i].value;
}

GVariant *
ql_pvs_parameters_describe (void)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a(siii)"));
  for (int i = 0; i < QL_N_PVS_PARAMETERS; i++)
    g_variant_builder_add (&builder, "(siii)", specs[i].name, specs[i].value, specs[i].min,
                           specs[i].max);
  return g_variant_builder_end (&builder);
}
