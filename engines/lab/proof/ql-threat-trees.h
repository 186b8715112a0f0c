/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds Black's wins by continuous threats, and adds them to a strategy. It is made for millions of
 * like positions: it prefers a small tree to a short win, reuses the trees that it has made, and
 * gives up early. */

#pragma once

#include "kit/evaluation/ql-evaluator.h"
#include "kit/proof/ql-strategy-replay.h"

typedef struct _QlThreatTrees QlThreatTrees;

/* A win for Black, who is to move. It has no step if it is by fours, and no plies if there is
 * none. */
typedef struct
{
  QlStepId step;
  int plies;
} QlWin;

#define QL_N_RECENT_TREES 16

/* The trees that have won lately, the latest first. All zero is empty. */
typedef struct
{
  QlStepId steps[QL_N_RECENT_TREES];
} QlRecentTrees;

/* All work is on @board, which is left as it was found. */
QlThreatTrees *ql_threat_trees_new (QlStrategy *strategy,
                                    QlThreatBoard *board,
                                    const QlNetwork *network,
                                    GError **error);
void ql_threat_trees_free (QlThreatTrees *self);

/* Searches for about @nodes. */
QlWin ql_threat_trees_find (QlThreatTrees *self, int nodes);

/* Replays each of @recent until one wins, and moves that one to the front. */
QlWin ql_threat_trees_reuse (QlThreatTrees *self, QlRecentTrees *recent);

void ql_recent_trees_add (QlRecentTrees *recent, QlStepId step);

/* Sorts the moves of the side to move by the network's policy, the best first. */
void ql_threat_trees_sort_moves (QlThreatTrees *self, QlCell *moves, int n_moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlThreatTrees, ql_threat_trees_free)
