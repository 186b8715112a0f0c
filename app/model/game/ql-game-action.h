/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One thing that a player does: a move, or a decision that an opening rule asks for. In a record
 * each is a node, and a decision is one without a move. */

#pragma once

#include "records/tree/ql-record.h"

typedef enum
{
  QL_ACTION_NONE,
  QL_ACTION_MOVE,    /* a point or a pass; also the fifth move that is kept */
  QL_ACTION_TAKE,    /* a colour */
  QL_ACTION_MORE,    /* two more stones, or ten offers, instead of a colour */
  QL_ACTION_DECLARE, /* a number of fifth moves */
  QL_ACTION_OFFER,   /* a point */
  QL_ACTION_DEALT,   /* the host's last: the moves so far are a fair start */
} QlActionKind;

typedef struct
{
  QlActionKind kind;
  int value;
} QlGameAction;

QlGameAction ql_game_action_read (const QlRecord *record, QlNode node);

/* @turn is the colour of a move. */
QlNode ql_game_action_append (QlGameAction self, QlColor turn, QlRecord *record, QlNode parent);
QlNode
ql_game_action_find_child (QlGameAction self, QlColor turn, const QlRecord *record, QlNode parent);
