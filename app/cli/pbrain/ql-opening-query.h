/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The commands that ask for a turn in an opening: SWAP2BOARD, and Yixin-Board's steps of Swap2 and
 * Soosyrv-8. Each lists only stones, from which the state of the opening has to be worked out. */

#pragma once

#include "cli/pbrain/ql-stones.h"
#include "model/analysis/ql-opening-chooser.h"

typedef struct
{
  QlOpeningRule rule;
  int n_stones;           /* on the board, not counting offers of a fifth move */
  QlOpeningStepKind step; /* what the engine is asked to do first */
  gboolean is_yixin;      /* it is answered in that dialect */
  int n_offers;           /* as declared, or 0 */
} QlOpeningQuery;

/* Gives the position and the @opening that @stones lead to. At QL_STEP_KEEP the last of @stones are
 * offers, which this takes off the board. */
QlPosition *ql_opening_query_replay (const QlOpeningQuery *self,
                                     QlStones *stones,
                                     QlRule rule,
                                     QlOpeningState *opening,
                                     GError **error);

/* Sends as much of @choice as was asked for, and plays the stones that it sends on @board. */
void ql_opening_query_answer (const QlOpeningQuery *self, const QlChoice *choice, QlStones *board);
