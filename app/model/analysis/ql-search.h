/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/analysis/ql-opening-chooser.h"

/* A search in the background that its owner can walk away from. */
typedef struct _QlSearch QlSearch;

/* One of @result and @error is NULL. The search is gone once this returns. */
typedef void (*QlSearchDone) (QlResult *result, const GError *error, gpointer user_data);

/* @done comes no sooner than @least_ms from now. @progress may be NULL. */
QlSearch *ql_search_start (QlEngine *engine,
                           QlPosition *position,
                           const QlLimits *limits,
                           int least_ms,
                           QlProgressFunc progress,
                           QlSearchDone done,
                           gpointer user_data);

/* The same for a turn in an opening: see ql-opening-chooser.h. */
typedef void (*QlChoiceDone) (const QlChoice *choice, const GError *error, gpointer user_data);

QlSearch *ql_search_start_choice (QlEngine *engine,
                                  const QlOpeningState *procedure,
                                  QlPosition *position,
                                  const QlLimits *limits,
                                  int least_ms,
                                  QlChoiceDone done,
                                  gpointer user_data);

/* Stops the engine. Neither function is called again, however late it answers. */
void ql_search_drop (QlSearch *self);
