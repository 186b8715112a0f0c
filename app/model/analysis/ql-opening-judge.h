/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Judges the first stones by what the opening rule lets the players make of them. A position that
 * Black wins in free play is even if White can demand enough fifth moves. */

#pragma once

#include "model/analysis/ql-opening-proposals.h"

/* Within this of a half, a winning chance gives no reason to prefer a colour. */
#define QL_EVEN_LEAD 0.025
#define QL_MAX_PROPOSED 3

typedef struct
{
  int n_stones;
  QlPoint stones[QL_MAX_PROPOSED];
  double lead; /* Black's winning chance after them, under the rule, less a half */
} QlProposal;

/* Whether @opening asks for stones that a choice of colour or of a fifth move follows. */
gboolean ql_opening_judge_has_say (const QlOpeningState *opening);

/* Such stones. They are even if the opponent may then take either colour, and else the best. */
QlProposal ql_opening_judge_propose (QlOpeningSearch *search,
                                     const QlOpeningState *opening,
                                     QlPosition *position,
                                     QlOpeningSearchEffort effort);

/* How many of at least QL_MAX_DECLARED @offers to demand, so that the worst of them is nearest to
 * even. */
int ql_opening_judge_count_offers (const QlOffers *offers);
