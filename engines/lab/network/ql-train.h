/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "lab/games/ql-labelling.h"

typedef struct
{
  GStrv shards;
  const char *from; /* a network to train further, or linear weights for a new one; NULL for the
                       built-in network of the first shard's rule */
  const char *base; /* linear weights to put under it instead of its own, or NULL */
  double epochs;
  double rate;
  QlLabelOptions labels;
  int seed;
} QlTrainingPlan;

#define QL_TRAINING_PLAN_INIT                                                                      \
  {                                                                                                \
    .epochs = 4, .rate = 0.003, .labels = { QL_DEFAULT_FORESIGHT }, .seed = 1                      \
  }

/* Trains a network, prints its losses, and writes it to @output with a checkpoint beside it. */
gboolean ql_train (const QlTrainingPlan *plan, const char *output, GError **error);
