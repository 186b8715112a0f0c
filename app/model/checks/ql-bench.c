/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/checks/ql-bench.h"

#define SIZE 15

/* tests/positions/quiet.txt */
static const char *const positions[] = {
  "j4j6l5j5h4k6i4k4i6k5k7i7h8g4k3h6",
  "c12a13c15d14b15c14g14f11e12e11d11f13f10h11g12f12g11f14f15g13h14",
  "n7o9o11n9n6l8k8k7j6l9l7k9m9m6j10l11k11j12l12i9",
  "j11k13g11g9n10i12h10h11j10i9i10g10f9k12k14k9j9j12l12k11k10l10i13",
  "i10i11l7j7i7k8i6i8k6j6j8k9j5i4j10k10k11h7j9h10j12j11l12i9",
  "l4j3k2m5m2o6k3k4l5l6k7i5j5j7i6k8j9h7l8g7h6g6g5i7f7g9",
};

static QlPosition *
make_position (QlRule rule, const char *moves)
{
  QlPosition *position = ql_position_new (rule, SIZE, NULL);

  while (*moves != '\0')
    {
      g_autoptr (QlPosition) before = position;

      position = ql_position_play (before, ql_point_parse (moves, &moves), NULL);
    }
  return position;
}

gboolean
ql_bench_measure (
    QlRoster *roster, const char *player, QlRule rule, QlBenchResult *result, GError **error)
{
  g_autoptr (QlPlayerSpec) parsed = ql_player_spec_parse (player, NULL, error);
  g_autoptr (QlEngine) engine = NULL;
  g_autoptr (QlLimits) limits = NULL;

  if (parsed == NULL ||
      (engine = ql_roster_create_engine (roster, parsed, rule, SIZE, error)) == NULL)
    return FALSE;
  limits = ql_player_spec_dup_limits (parsed);
  ql_limits_set_seed (limits, 0);

  *result = (QlBenchResult){ 0 };
  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      g_autoptr (QlPosition) position = make_position (rule, positions[i]);
      const gint64 start_us = g_get_monotonic_time ();
      g_autoptr (QlResult) found = NULL;
      double time_ms;

      ql_engine_reset (engine);
      found = ql_engine_search (engine, position, limits, NULL, NULL, NULL, error);
      if (found == NULL)
        return FALSE;
      time_ms = (g_get_monotonic_time () - start_us) / 1000.0;
      result->nodes += ql_result_get_nodes (found);
      result->time_ms += time_ms;
      result->slowest_ms = MAX (result->slowest_ms, time_ms);
    }
  return TRUE;
}

gboolean
ql_bench_sign (QlRoster *roster, gint64 *signature, GError **error)
{
  static const char *const players[] = { "minimax,depth=2", "alphabeta,depth=4", "pvs,depth=9",
                                         "pvs,depth=7,network=false", "mcts,nodes=2000" };

  *signature = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (players); i++)
    for (QlRule rule = 0; rule < QL_N_RULES; rule++)
      {
        QlBenchResult result;

        if (!ql_bench_measure (roster, players[i], rule, &result, error))
          return FALSE;
        *signature += result.nodes;
      }
  return TRUE;
}
