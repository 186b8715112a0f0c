/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sorts every legal move of a position by what a solver proves of it. */

#pragma once

#include "model/analysis/ql-scored-line.h"

typedef enum
{
  QL_DEFENCE_WINS,  /* it starts a win by threats */
  QL_DEFENCE_LOSES, /* the opponent then wins by threats */
  QL_DEFENCE_HOLDS, /* neither is proved */
  QL_N_DEFENCE_KINDS,
} QlDefenceKind;

typedef struct
{
  QlPoint move;
  QlDefenceKind kind;
  QlScoredLine proof; /* starts with the move; no line for one that holds */
} QlDefence;

/* Gives a QlDefence for each legal point, row by row, and blocks until then. The time of @limits is
 * for all moves together, and its depth and nodes are for each proof. With none of them it takes up
 * to 10 seconds. Once the time is up or it is cancelled, the moves that are still open hold. */
GArray *ql_defences_sort (QlSolver *solver,
                          QlPosition *position,
                          const QlLimits *limits,
                          GCancellable *cancellable,
                          GError **error);
