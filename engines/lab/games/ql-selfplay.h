/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <quinline.h>

typedef struct
{
  QlPosition *empty_board;
  const char *weights; /* a file, or NULL for what is built in */
  int n_games;
  int nodes; /* a move */
  int seed;
} QlSelfplayPlan;

/* Lets pvs play itself, and writes the shards that @folder does not have yet. */
gboolean ql_selfplay_run (const QlSelfplayPlan *plan, const char *folder, GError **error);
