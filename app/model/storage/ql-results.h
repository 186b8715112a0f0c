/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the person has done against each engine and level. */

#pragma once

#include "api/host/ql-tally.h"
#include "model/storage/ql-saved-game.h"

typedef struct
{
  QlPlayerSpec *opponent;
  char *name;    /* as the latest game has it, which outlives the engine; else the engine's id */
  QlTally tally; /* the person's */
} QlOpponentResults;

/* A GArray of QlOpponentResults, by engine and then by level, from the finished games of one person
 * against an engine. @games is a list of QlSavedGame, the last played first. */
GArray *ql_results_count (GListModel *games);

/* "3 won · 1 drawn · 2 lost" */
char *ql_results_describe (const QlTally *tally);
