/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How each level holds back. */

#pragma once

#include "ql-budget.h"
#include "ql-glance.h"

typedef struct
{
  QlEffort effort;
  int noise;     /* in units of score: it misjudges positions by up to this much */
  int vcf_nodes; /* how hard it looks for a win by fours at each leaf */
  int haste;     /* the chance, in percent, that it moves at a glance and without a search */
  QlOversights oversights; /* of such a glance */
} QlPvsLevel;

const QlPvsLevel *ql_pvs_level_get (const QlLimits *limits);

/* The level's noise, or in the first moves more, so that no two games need start alike. */
int ql_pvs_level_get_noise (const QlPvsLevel *self, const QlPosition *position);
