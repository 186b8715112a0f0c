/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Proves wins by continuous fours or threats, or that there is none. */

#pragma once

#include "api/core/ql-budget.h"
#include "kit/patterns/ql-weights.h"
#include "kit/search/ql-table.h"

/* @table must be empty, and must be reset before another search uses it. @weights only order the
 * moves. A VCF that is found is a shortest one. */
QlSolution *ql_prove (const QlPosition *position,
                      QlAttack kind,
                      const QlBudget *budget,
                      QlTable *table,
                      const QlWeights *weights);
