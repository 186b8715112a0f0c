/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Black's strategy for freestyle on 15 x 15, as a graph of steps. A step is a move of Black's, and
 * the step that answers each reply. It names no position, so one step serves all the positions
 * that it wins. docs/developer/proof.md has the rules for following it, and the file's format. */

#pragma once

#include "api/core/ql-cells.h"

#define QL_STRATEGY_SIZE 15
#define QL_STRATEGY_POINTS (QL_STRATEGY_SIZE * QL_STRATEGY_SIZE)

/* A step comes after all that it leads to, so the graph has no cycle. */
typedef guint32 QlStepId;

#define QL_NO_STEP 0

/* The plies of a step in a tree of threats, which is quick to replay. */
#define QL_PLIES_BY_REPLAY 0
/* The plies of a step that has replies with no proof yet. */
#define QL_PLIES_UNFINISHED 255

typedef struct
{
  QlCell reply;
  QlStepId step;
} QlAnswer;

typedef struct
{
  guint16 move;
  guint8 plies; /* the most that Black needs for five, counting this move */
  guint8 n_answers;
  QlStepId otherwise; /* for the replies that have no answer of their own */
  guint32 first_answer;
} QlStrategyStep;

typedef struct
{
  GArray *steps;
  GArray *answers;
  GHashTable *index; /* of the steps by their contents; made by the first ql_strategy_add() */
  QlStepId root;
} QlStrategy;

QlStrategy *ql_strategy_new (void);
void ql_strategy_free (QlStrategy *self);

QlStrategy *ql_strategy_decode (GBytes *bytes, GError **error);

/* Writes only the steps that the root leads to. */
GBytes *ql_strategy_encode (const QlStrategy *self);

/* Adds a step, unless an equal one is there. @answers has the next step for each reply. */
QlStepId
ql_strategy_add (QlStrategy *self, QlCell move, int plies, const QlStepId answers[QL_N_CELLS]);

/* The reverse: fills @answers from the step @id. */
void ql_strategy_get_answers (const QlStrategy *self, QlStepId id, QlStepId answers[QL_N_CELLS]);

QlStepId ql_strategy_get_answer (const QlStrategy *self, QlStepId id, QlCell reply);

static inline QlStrategyStep
ql_strategy_get_step (const QlStrategy *self, QlStepId id)
{
  return g_array_index (self->steps, QlStrategyStep, id);
}

/* The file numbers the points row by row, from a1. */
static inline QlCell
ql_strategy_cell (int number)
{
  return ql_cell_from_point (ql_point (number % QL_STRATEGY_SIZE, number / QL_STRATEGY_SIZE));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlStrategy, ql_strategy_free)
