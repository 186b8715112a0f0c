/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes an engine's turn in an opening. Engines know nothing of opening rules: the chooser asks
 * them ordinary questions, with several lines and excluded moves, and decides by their winning
 * chances.
 */

#pragma once

#include "model/game/ql-opening-state.h"

#define QL_MAX_ACTIONS 32

/* All that the actor does until it is the other's turn, and what that has cost. */
typedef struct
{
  int n_actions;
  QlGameAction actions[QL_MAX_ACTIONS];
  int depth;
  gint64 nodes;
  gint64 time_ms;
} QlChoice;

/* @limits are for the whole turn. Every action is legal. Cancelling gives the best choice so far,
 * but fails a search for a fair start. @progress may be NULL; it gets the depth and the nodes so
 * far, and no line. It blocks: see ql_analyzer_choose_async(). */
QlChoice ql_opening_choose (QlEngine *engine,
                            const QlOpeningState *opening,
                            QlPosition *position,
                            const QlLimits *limits,
                            QlProgressFunc progress,
                            gpointer progress_data,
                            GCancellable *cancellable,
                            GError **error);
