/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/ql-opening-rule.h"

/* A record of nothing but the moves and set-up stones that lead to @node of @record; or to the end
 * of its main line, for QL_NODE_NONE. A game can go on from it under @opening: at each choice on
 * the way the players have kept their colours. If a number of fifth moves is to be declared next,
 * and the line has offers, it is theirs. Fails if the line cannot be played, or breaks that
 * rule. */
QlRecord *
ql_excerpt_new (const QlRecord *record, QlNode node, QlOpeningRule opening, GError **error);
