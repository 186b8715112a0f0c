/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A training example for the network: a position's inputs and its labels. */

#pragma once

#include "kit/evaluation/ql-network.h"
#include "lab/games/ql-labelling.h"

/* The rows that a point's channels are the sum of. */
typedef struct
{
  guint16 lines[QL_N_DIRECTIONS];
  guint16 combinations[2];
} QlExamplePoint;

typedef struct
{
  QlSide turn;
  int size;
  gboolean has_chance;
  float chance;
  int score; /* by the position's own search */
  gboolean threatened;
  int n_moves;
  guint8 threat_counts[2][QL_N_THREAT_LEVELS];
  QlExamplePoint points[]; /* row by row, and after them the moves, the best first */
} QlExample;

/* Free it with g_free(). */
QlExample *ql_example_new (const QlThreatBoard *board, const QlLabel *label);

/* Each is an index into the points. */
static inline const guint16 *
ql_example_get_moves (const QlExample *self)
{
  return (const guint16 *) &self->points[(gsize) self->size * self->size];
}
