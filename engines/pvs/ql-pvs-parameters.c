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
  [QL_ASPIRATION_WINDOW] = { "aspiration-window", 55, 5, 100 },
  [QL_EVALUATION_BLEND] = { "evaluation-blend", 85, 0, 160 },
  [QL_RAZOR_MARGIN] = { "razor-margin", 82, 0, 300 },
  [QL_RAZOR_MARGIN_PER_PLY] = { "razor-margin-per-ply", 72, 10, 200 },
  [QL_FUTILITY_MARGIN] = { "futility-margin", -17, -100, 150 },
  [QL_FUTILITY_MARGIN_PER_PLY] = { "futility-margin-per-ply", 37, 10, 150 },
  [QL_FUTILITY_IMPROVING] = { "futility-improving", 21, 0, 150 },
  [QL_FUTILITY_THREATENED] = { "futility-threatened", 148, 0, 300 },
  [QL_INTERNAL_ITERATIVE_REDUCTION] = { "unknown-node-reduction", 205, 0, 512 },
  [QL_LATE_MOVES] = { "late-moves", 42, 16, 160 },
  [QL_LATE_MOVES_PER_PLY] = { "late-moves-per-ply", 20, 4, 80 },
  [QL_PRUNING_GAP] = { "pruning-gap", 305, 50, 700 },
  [QL_PRUNING_GAP_PER_PLY] = { "pruning-gap-per-ply", 62, 10, 150 },
  [QL_REDUCTION_BY_COUNT] = { "reduction-by-count", 64, 0, 150 },
  [QL_REDUCTION_BY_GAP] = { "reduction-by-gap", 39, 0, 300 },
  [QL_REDUCTION_AT_CUT_NODE] = { "reduction-at-cut-node", 257, 0, 768 },
  [QL_REDUCTION_ON_PV] = { "reduction-on-pv", -160, -512, 128 },
  [QL_REDUCTION_IMPROVING] = { "reduction-improving", -34, -384, 256 },
  [QL_REDUCTION_OF_THREE] = { "reduction-of-three", -87, -384, 256 },
  [QL_REDUCTION_OF_FOUR] = { "reduction-of-four", -95, -384, 384 },
  [QL_REDUCTION_OF_DEFENCE] = { "reduction-of-defence", -160, -512, 256 },
  [QL_REDUCTION_OF_COUNTER_FOUR] = { "reduction-of-delay", 295, -128, 768 },
  [QL_REDUCTION_BY_DEFICIT] = { "reduction-by-deficit", 119, -128, 384 },
  [QL_COST_OF_THREE] = { "cost-of-three", 226, 96, 352 },
  [QL_COST_OF_FOUR] = { "cost-of-four", 229, 64, 384 },
  [QL_COST_OF_DEFENCE] = { "cost-of-defence", 232, 32, 320 },
  [QL_SINGULAR_DEPTH] = { "singular-depth", 112, 48, 192 },
  [QL_SINGULAR_MARGIN_PER_PLY] = { "singular-margin-per-ply", 73, 8, 256 },
  [QL_SINGULAR_EXTENSION] = { "singular-extension", 160, 0, 448 },
  [QL_HISTORY_WEIGHT] = { "history-weight", 335, 0, 600 },
  [QL_HISTORY_BONUS] = { "history-bonus", 169, 20, 500 },
  [QL_COUNTER_BONUS] = { "counter-bonus", 119, 0, 400 },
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
