/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measures searches on a fixed set of middlegame positions. */

#pragma once

#include "model/roster/ql-roster.h"

typedef struct
{
  gint64 nodes;      /* in all the positions together */
  double time_ms;    /* likewise */
  double slowest_ms; /* the longest for one position */
} QlBenchResult;

/* Searches each position once, from a clean state. @player is "ID,KEY=VALUE...", with a limit. */
gboolean ql_bench_measure (
    QlRoster *roster, const char *player, QlRule rule, QlBenchResult *result, GError **error);

/* The nodes of a fixed set of searches. Any change to how an engine plays changes it, and no
 * compiler or processor does. */
gboolean ql_bench_sign (QlRoster *roster, gint64 *signature, GError **error);
