/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One search of a conformance check, with all that is expected of any search. */

#pragma once

#include "model/checks/ql-conformance.h"

typedef struct
{
  const QlCandidate *candidate;
  QlEngine *engine;
  QlPosition *position;
  QlLimits *limits;
  GCancellable *cancellable;
  QlResult *result; /* of the last run */
} QlConformanceRun;

/* A new instance on the empty board of a game that it plays, with a small limit of nodes and time.
 */
QlConformanceRun *ql_conformance_run_new (const QlCandidate *candidate, GError **error);
void ql_conformance_run_free (QlConformanceRun *self);

/* Sets the position to @moves, which are legal. FALSE if the engine does not play that game. */
gboolean
ql_conformance_run_set_game (QlConformanceRun *self, QlRule rule, int size, const char *moves);

/* Plays @moves, which are legal, from the trial's position. */
void ql_conformance_run_advance (QlConformanceRun *self, const char *moves);

/* Searches. Fails if there is no move, the move is a foul that could have been avoided, or progress
 * came on another thread. */
gboolean ql_conformance_run_run (QlConformanceRun *self, GError **error);

/* Runs, and plays the move. */
gboolean ql_conformance_run_play (QlConformanceRun *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlConformanceRun, ql_conformance_run_free)
