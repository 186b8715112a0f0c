/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A training example for the network: a position's inputs and its labels. */

#pragma once

#include "kit/evaluation/ql-network.h"
#include "lab/games/ql-labelling.h"

typedef struct
{
  gint16 spot;
  gint16 policy; /* the linear policy score, minus the highest one */
} QlExampleMove;

typedef struct
{
  QlSide turn;
  int size;
  int score; /* the base's */
  gboolean has_chance;
  float chance;
  gboolean threatened;
  int n_moves;
  guint8 threat_counts[2][QL_N_THREAT_LEVELS];
  QlInput inputs[]; /* row by row, and after them the moves, the best first */
} QlExample;

/* Free it with g_free(). */
QlExample *ql_example_new (const QlThreatBoard *board, const QlLabel *label);

static inline const QlExampleMove *
ql_example_get_moves (const QlExample *self)
{
  return (const QlExampleMove *) &self->inputs[(gsize) self->size * self->size];
}
