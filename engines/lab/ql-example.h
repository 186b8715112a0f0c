/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A position as the network's trainer keeps it: its inputs, and the truth. */

#pragma once

#include "ql-labelling.h"
#include "ql-network.h"

typedef struct
{
  gint16 spot;
  gint16 merit; /* the base's, less the greatest */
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
  guint8 tallies[2][QL_N_THREATS];
  QlInput inputs[]; /* row by row, and after them the moves, the best first */
} QlExample;

/* Free it with g_free(). */
QlExample *ql_example_new (const QlThreatBoard *board, const QlLabel *label);

static inline const QlExampleMove *
ql_example_get_moves (const QlExample *self)
{
  return (const QlExampleMove *) &self->inputs[(gsize) self->size * self->size];
}
