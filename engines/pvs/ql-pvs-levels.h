/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The limits and handicaps of each level. */

#pragma once

#include "api/core/ql-budget.h"
#include "kit/evaluation/ql-novice-filter.h"

typedef struct
{
  QlEffort effort;
  int noise;                  /* in units of score: it misjudges positions by up to this much */
  int vcf_nodes;              /* how hard it looks for a win by fours at each leaf */
  int breadth;                /* how many root moves the novice filter keeps; 0 for no filter */
  QlOversights oversights;    /* what that filter overlooks */
  gboolean uses_learned_data; /* it uses the network and the book */
  gboolean plays_proof;       /* it plays Black's proved win in freestyle */
} QlPvsLevel;

const QlPvsLevel *ql_pvs_level_get (const QlLimits *limits);

/* The level's evaluation noise. It is higher in the first moves, so that games start
 * differently. */
int
ql_pvs_level_get_noise (const QlPvsLevel *self, const QlPosition *position, const QlLimits *limits);

/* A copy of @limits that also excludes the moves which the level's novice filter drops. */
QlLimits *
ql_pvs_level_narrow (const QlPvsLevel *self, const QlPosition *position, const QlLimits *limits);
