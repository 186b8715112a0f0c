/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An instance of an engine under test, with a position and limits that a check may change. Each of
 * its searches is held to what is expected of any search. */

#pragma once

#include "api/host/ql-registry.h"

/* The engine under test. */
typedef struct
{
  QlEngineInfo *info;
  int slack_ms; /* added to every time limit, for a machine that is busy or slow */
} QlCandidate;

typedef struct
{
  const QlCandidate *candidate;
  QlEngine *engine;
  QlPosition *position;
  QlLimits *limits;
  GCancellable *cancellable;
  QlResult *result; /* of the last search */
} QlConformanceRun;

/* A new instance on the empty board of a game that it plays, with a small limit of nodes and time.
 */
QlConformanceRun *ql_conformance_run_new (const QlCandidate *candidate, GError **error);
void ql_conformance_run_free (QlConformanceRun *self);

/* Sets the position to @moves, which are legal. FALSE if the engine does not play that game. */
gboolean
ql_conformance_run_set_game (QlConformanceRun *self, QlRule rule, int size, const char *moves);

/* Plays @moves, which are legal, from the run's position. */
void ql_conformance_run_advance (QlConformanceRun *self, const char *moves);

/* Searches. Fails if there is no move, the move is a foul that could have been avoided, or progress
 * came on another thread. */
gboolean ql_conformance_run_search (QlConformanceRun *self, GError **error);

/* Searches, and plays the move. */
gboolean ql_conformance_run_play (QlConformanceRun *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlConformanceRun, ql_conformance_run_free)
