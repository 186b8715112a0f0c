/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One thing that a player does: a move, or a decision that an opening rule asks for. In a record
 * each is a node, and a decision is one without a move. */

#pragma once

#include "ql-record.h"

typedef enum
{
  QL_ACT_NONE,
  QL_ACT_MOVE,    /* a point or a pass; also the fifth move that is kept */
  QL_ACT_TAKE,    /* a colour */
  QL_ACT_MORE,    /* two more stones, or ten offers, instead of a colour */
  QL_ACT_DECLARE, /* a number of fifth moves */
  QL_ACT_OFFER,   /* a point */
  QL_ACT_DEALT,   /* the host's last: the moves so far are a fair start */
} QlActKind;

typedef struct
{
  QlActKind kind;
  int value;
} QlAct;

QlAct ql_act_read (const QlRecord *record, QlNode node);

/* @turn is the colour of a move. */
QlNode ql_act_append (QlAct self, QlColor turn, QlRecord *record, QlNode parent);
QlNode ql_act_find_child (QlAct self, QlColor turn, const QlRecord *record, QlNode parent);
