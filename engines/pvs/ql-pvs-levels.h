/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How each level holds back. */

#pragma once

#include "ql-budget.h"
#include "ql-glance.h"

typedef struct
{
  QlEffort effort;
  int noise;               /* in units of score: it misjudges positions by up to this much */
  int vcf_nodes;           /* how hard it looks for a win by fours at each leaf */
  int breadth;             /* it searches only this many moves, which catch its eye; 0 for all */
  QlOversights oversights; /* what its eye misses */
  gboolean expert;         /* it uses the network and the book */
} QlPvsLevel;

const QlPvsLevel *ql_pvs_level_get (const QlLimits *limits);

/* The level's noise, or in the first moves more, so that no two games need start alike. */
int
ql_pvs_level_get_noise (const QlPvsLevel *self, const QlPosition *position, const QlLimits *limits);

/* A copy of @limits that also excludes the moves which the level does not think of. */
QlLimits *
ql_pvs_level_narrow (const QlPvsLevel *self, const QlPosition *position, const QlLimits *limits);
