/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The solver's search for a win by continuous fours. Unlike ql_vcf_probe() it can try every four,
 * and so prove that there is no such win.
 *
 * Most fours of a win build on the one before. Any other four is a jump, and a search that allows
 * few jumps finds long wins quickly, however many idle fours the board has. */

#pragma once

#include "api/core/ql-budget.h"
#include "kit/board/ql-threat-board.h"
#include "kit/search/ql-table.h"

typedef struct
{
  QlBudget budget;
  QlTable *table;
  gint64 next_check;
  gboolean stopped; /* the budget is spent, and only wins mean anything */
  QlThreatBoard board;
} QlFourSearch;

typedef struct
{
  int max_plies;
  int max_jumps;

  /* Each is nullable, and is added to. After a win, @defences has every point where a stone of the
   * defender might spoil it. Otherwise, @threats has every point where a stone of the attacker
   * might give this search a win. */
  QlCellSet *defences;
  QlCellSet *threats;
} QlFourQuery;

/* With no win and neither flag, there is no win by fours. */
typedef struct
{
  gint16 plies; /* to the five, or 0 */
  gint16 move;
  guint8 needs_plies;
  guint8 needs_jumps;
} QlFourResult;

/* For the side to move, which has no five to make. */
QlFourResult ql_four_search_run (QlFourSearch *self, const QlFourQuery *query);

static inline gboolean
ql_four_search_should_stop (QlFourSearch *self)
{
  if (self->board.nodes >= self->next_check && !self->stopped)
    {
      self->stopped = ql_budget_is_spent (&self->budget, self->board.nodes);
      self->next_check = ql_budget_next_check (&self->budget, self->board.nodes);
    }
  return self->stopped;
}
