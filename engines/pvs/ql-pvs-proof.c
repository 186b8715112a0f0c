/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "pvs/ql-pvs-proof.h"

#include "kit/proof/ql-strategy-play.h"
#include "pvs/ql-pvs-resources.h"

static gpointer
load_strategy (gpointer unused)
{
  g_autoptr (GBytes) bytes =
      g_resource_lookup_data (ql_pvs_get_resource (), "/org/quinline/pvs/freestyle.proof", 0, NULL);

  return ql_strategy_decode (bytes, NULL);
}

QlResult *
ql_pvs_proof_look_up (const QlPosition *position, guint64 seed)
{
  static GOnce once = G_ONCE_INIT;
  const QlStrategy *strategy =
      ql_strategy_may_hold (position) ? g_once (&once, load_strategy, NULL) : NULL;

  return strategy != NULL ? ql_strategy_look_up (strategy, position, seed) : NULL;
}

QlResult *
ql_pvs_proof_choose (const QlPosition *position, const QlLimits *limits)
{
  g_autoptr (QlResult) result = NULL;

  if (ql_limits_get_book (limits) && ql_position_get_turn (position) == QL_COLOR_BLACK)
    result = ql_pvs_proof_look_up (position, ql_limits_get_seed (limits));
  if (result == NULL || ql_limits_excludes_move (limits, ql_result_get_move (result)))
    return NULL;
  return g_steal_pointer (&result);
}
