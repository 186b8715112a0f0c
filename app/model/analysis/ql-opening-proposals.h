/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The stones that an engine proposes in an opening. Whatever it answers, they are legal. */

#pragma once

#include "model/analysis/ql-opening-search.h"
#include "model/game/ql-opening-state.h"

#define QL_MAX_PROPOSED 3

typedef struct
{
  QlPoint stones[QL_MAX_PROPOSED];
  double bias; /* how far the winning chance then is from a half */
} QlProposal;

/* Fifth moves, the best first and no two symmetric. */
typedef struct
{
  int count;
  QlPoint points[QL_MAX_OFFERS];
  double chances[QL_MAX_OFFERS]; /* Black's */
} QlOffers;

/* The most even way to place what ql_opening_state_count_stones_to_balance() counts. */
QlProposal ql_propose_even_stones (QlOpeningSearch *search,
                                   const QlOpeningState *opening,
                                   QlPosition *position);

QlOffers ql_propose_offers (QlOpeningSearch *search, QlPosition *position, int count);

/* Searches in full for the best point that @opening allows. NULL after a failure. */
QlResult *
ql_propose_best_move (QlOpeningSearch *search, const QlOpeningState *opening, QlPosition *position);

/* The allowed point nearest to @wish, for an engine that does not heed excluded moves. */
QlPoint
ql_propose_nearest (const QlOpeningState *opening, const QlPosition *position, QlPoint wish);
