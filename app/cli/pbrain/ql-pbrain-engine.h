/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The engine behind pbrain-quinline. It runs one search at a time, within the manager's limits, and
 * sends the lines that report on it. */

#pragma once

#include "cli/pbrain/ql-info-settings.h"
#include "model/analysis/ql-opening-chooser.h"
#include "model/roster/ql-roster.h"

typedef struct _QlPbrainEngine QlPbrainEngine;

/* Gets a @choice, which outside an opening is one move, or else an @error. */
typedef void QlPbrainDoneFunc (const QlChoice *choice, const GError *error, gpointer user_data);

typedef struct
{
  QlPosition *position;
  const QlOpeningState *opening; /* NULL for an ordinary move */
  const QlInfoSettings *settings;
  const gboolean *blocked; /* QL_MAX_SIZE rows of as many points, from the top left */
  int n_lines;             /* 0 for the usual number */
  gboolean is_transposed;  /* the manager draws X as the row and Y as the column */
} QlPbrainRequest;

/* @roster and @player must outlive it. */
QlPbrainEngine *ql_pbrain_engine_new (QlRoster *roster, const QlPlayerSpec *player, GError **error);
void ql_pbrain_engine_free (QlPbrainEngine *self);

QlEngineInfo *ql_pbrain_engine_get_info (const QlPbrainEngine *self);

/* Clears the hash table. */
void ql_pbrain_engine_reset (QlPbrainEngine *self);

/* Starts a search. Unless this fails, the main loop calls @done. */
gboolean ql_pbrain_engine_start (QlPbrainEngine *self,
                                 const QlPbrainRequest *request,
                                 QlPbrainDoneFunc *done,
                                 gpointer user_data,
                                 GError **error);

/* Makes the search end soon, with the best that it has. With @silently it reports no more. */
void ql_pbrain_engine_stop (QlPbrainEngine *self, gboolean silently);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlPbrainEngine, ql_pbrain_engine_free)
