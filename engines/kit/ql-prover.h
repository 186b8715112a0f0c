/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Proves wins by continuous fours or threats, or that there is none. */

#pragma once

#include "ql-budget.h"
#include "ql-table.h"
#include "ql-weights.h"

/* @table is empty, and serves no search afterwards. @weights only order the moves. A VCF is a
 * shortest one. */
QlSolution *ql_prove (const QlPosition *position,
                      QlAttack kind,
                      const QlBudget *budget,
                      QlTable *table,
                      const QlWeights *weights);
