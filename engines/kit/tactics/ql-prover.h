/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Proves wins by continuous fours or threats, or that there is none. */

#pragma once

#include "api/core/ql-budget.h"
#include "kit/evaluation/ql-evaluator.h"
#include "kit/search/ql-table.h"

/* @table must be empty, or hold only earlier proofs for the same attacker, and must be reset before
 * another search uses it. Those proofs make it quicker, but QL_FINDING_NONE is then no longer sure.
 * @weights only order the moves. Of @limits, which may be NULL, only the excluded moves count. A
 * win is a shortest one, unless that takes long to find out. */
QlSolution *ql_prove (const QlPosition *position,
                      QlAttack kind,
                      const QlLimits *limits,
                      const QlBudget *budget,
                      QlTable *table,
                      const QlEvaluatorWeights *weights);
