/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An instance of an engine under test, with a position and limits that a check may change. Each of
 * its searches is held to what is expected of any search. */

#pragma once

#include "model/roster/ql-roster.h"

typedef enum
{
  QL_CHECK_EVENT_SEARCH = 1, /* a search begins; the text is its flags for `quinline-cli move` */
  QL_CHECK_EVENT_OTHER_WORK, /* the last search is over; the text is empty */
  QL_CHECK_EVENT_NOTE,       /* something that the author should know, and that is no failure */
} QlCheckEvent;

/* May be called on any thread. */
typedef void (*QlCheckEventFunc) (QlCheckEvent event, const char *text, gpointer data);

/* The engine under test. */
typedef struct
{
  QlRoster *roster;
  const QlPlayerSpec *player; /* its options, and the limits wherever a check sets none */
  int slack_ms;               /* added to every time limit, for a machine that is busy or slow */
  QlCheckEventFunc on_event;  /* nullable */
  gpointer event_data;
} QlCandidate;

typedef struct
{
  const QlCandidate *candidate;
  QlEngineInfo *info;
  QlEngine *engine;
  QlPosition *position;
  GString *moves; /* that lead to the position */
  QlLimits *limits;
  GCancellable *cancellable;
  QlResult *result; /* of the last search */

  /* A Gomocup program declares no games, so it is asked for each, and may refuse. */
  gboolean is_accepted[QL_N_RULES][QL_MAX_SIZE + 1];
  GError *refusal; /* the first */
} QlConformanceRun;

/* A new instance on the empty board of a game that it plays, with a small limit of nodes and time.
 */
QlConformanceRun *ql_conformance_run_new (const QlCandidate *candidate, GError **error);
void ql_conformance_run_free (QlConformanceRun *self);

/* Goes round the engine's levels as @turn rises, unless the player names a level. */
void ql_conformance_run_choose_level (QlConformanceRun *self, int turn);

void ql_conformance_run_note (const QlConformanceRun *self, const char *format, ...)
    G_GNUC_PRINTF (2, 3);

/* The flags with which `quinline-cli move` repeats the run's search. */
char *ql_conformance_run_dup_flags (const QlConformanceRun *self);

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
