/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One search of a conformance check, with all that is expected of any search. */

#pragma once

#include "ql-conformance.h"

typedef struct
{
  const QlCandidate *candidate;
  QlEngine *engine;
  QlPosition *position;
  QlLimits *limits;
  GCancellable *cancellable;
  QlResult *result; /* of the last run */
} QlTrial;

/* A new instance on the empty board of a game that it plays, with a small limit of nodes and time.
 */
QlTrial *ql_trial_new (const QlCandidate *candidate, GError **error);
void ql_trial_free (QlTrial *self);

/* Sets the position to @moves, which are legal. FALSE if the engine does not play that game. */
gboolean ql_trial_set_game (QlTrial *self, QlRule rule, int size, const char *moves);

/* Plays @moves, which are legal, from the trial's position. */
void ql_trial_advance (QlTrial *self, const char *moves);

/* Searches. Fails if there is no move, the move is a foul that could have been avoided, or progress
 * came on another thread. */
gboolean ql_trial_run (QlTrial *self, GError **error);

/* Runs, and plays the move. */
gboolean ql_trial_play (QlTrial *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlTrial, ql_trial_free)
