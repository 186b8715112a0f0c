/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds a position in a strategy, under any symmetry and in any order of moves. */

#pragma once

#include "kit/proof/ql-strategy.h"

/* Whether a strategy could hold @position at all. It needs none to tell. */
gboolean ql_strategy_may_hold (const QlPosition *position);

/* One line up to Black's five, with the most plies that any defence can last; or NULL. Whatever
 * White plays, the next position is held too, with fewer plies. @seed chooses among equal moves. */
QlResult *
ql_strategy_look_up (const QlStrategy *strategy, const QlPosition *position, guint64 seed);
