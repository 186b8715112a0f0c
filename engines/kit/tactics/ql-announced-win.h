/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Holds an engine to the win that it has announced. A search with a small budget may prove a win on
 * one move and miss it on the next, or find a longer one each time and never finish. */

#pragma once

#include "api/core/ql-budget.h"
#include "kit/evaluation/ql-evaluator.h"
#include "kit/search/ql-table.h"

/* All zero is no announcement. */
typedef struct
{
  QlPosition *position; /* after the move that announced it */
  int plies;            /* to the five, counting that move */
  QlTable table;
  QlTable proof;    /* of ql_announced_win_seek() */
  QlColor attacker; /* whose wins @proof holds */
} QlAnnouncedWin;

/* Forgets the announcement, and frees the memory. */
void ql_announced_win_clear (QlAnnouncedWin *self);

/* Whether @position follows the announcing move by one reply. The engine should then keep what its
 * last search has found, because that holds the proof. */
gboolean ql_announced_win_is_due (const QlAnnouncedWin *self, const QlPosition *position);

/* Takes the @result of a search of @position. Unless that has a win which is as near as it is due,
 * the prover looks for one within @budget, and its line comes first. */
QlResult *ql_announced_win_seek (QlAnnouncedWin *self,
                                 QlResult *result,
                                 const QlPosition *position,
                                 const QlLimits *limits,
                                 const QlEvaluatorWeights *weights,
                                 QlBudget budget);

/* Takes the @result of a search of @position, and gives the one to play. If it misses a win in 3
 * plies, or a win that is due, the prover looks for that, and its line comes first. */
QlResult *ql_announced_win_enforce (QlAnnouncedWin *self,
                                    QlResult *result,
                                    QlPosition *position,
                                    const QlLimits *limits,
                                    const QlWeights *weights,
                                    GCancellable *cancellable);
