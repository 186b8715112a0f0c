/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The fifth moves that Black has offered under one of Renju's opening rules. A game that is played
 * here has a node for each. Offers that are entered afterwards are values on the fourth move. */

#pragma once

#include "records/tree/ql-record.h"

/* A private SGF property: a step of an opening rule. An offer's value is the prefix and a point. */
#define QL_PROPERTY_ACTION "QA"
#define QL_OFFER_PREFIX "offer "

#define QL_MAX_OFFERS 10

typedef struct
{
  int n_points;
  QlPoint points[QL_MAX_OFFERS];
} QlOfferList;

/* The QlNodes that can hold the offers of the line through @node, which goes on along first
 * children: the fourth move's, and those between it and the fifth. None in a shorter line. */
GArray *ql_offers_list_nodes (const QlRecord *record, QlNode node);

QlOfferList ql_offers_read (const QlRecord *record, QlNode node);

/* The same if @node is at the fourth or fifth move, where a board shows them, and else none. */
QlOfferList ql_offers_read_shown (const QlRecord *record, QlNode node);
