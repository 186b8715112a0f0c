/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The stones that an engine proposes in an opening. Whatever it answers, they are legal. */

#pragma once

#include "model/analysis/ql-opening-search.h"
#include "model/game/ql-opening-state.h"

/* Moves of the side to move, the best first and no two symmetric. */
typedef struct
{
  int count;
  QlPoint points[QL_MAX_OFFERS];
  double chances[QL_MAX_OFFERS];
} QlOffers;

/* The best @count moves in the central square whose side is @inside, or anywhere if that is 0. */
QlOffers ql_propose_offers (QlOpeningSearch *search,
                            QlPosition *position,
                            int inside,
                            int count,
                            QlOpeningSearchEffort effort);

/* The same anywhere, with each move then searched by itself, as White will do to find the worst. A
 * short search for many moves overrates the last of them. */
QlOffers ql_propose_checked_offers (QlOpeningSearch *search,
                                    QlPosition *position,
                                    int count,
                                    QlOpeningSearchEffort effort);

/* An allowed point near the other stones. */
QlPoint
ql_propose_at_random (const QlOpeningState *opening, const QlPosition *position, GRand *rand);

/* Searches in full for the best point that @opening allows. NULL after a failure. */
QlResult *
ql_propose_best_move (QlOpeningSearch *search, const QlOpeningState *opening, QlPosition *position);

/* The allowed point nearest to @wish, for an engine that does not heed excluded moves. */
QlPoint
ql_propose_nearest (const QlOpeningState *opening, const QlPosition *position, QlPoint wish);
