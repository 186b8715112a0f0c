/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A tree laid out in rows, as a book prints a game: two moves to a row, with comments and
 * variations between. Only the variations that lead to one node are unfolded, so the work does not
 * grow with the rest of the tree. */

#pragma once

#include "records/tree/ql-record.h"

typedef enum
{
  QL_OUTLINE_MOVES,   /* Black's node or a set-up, then White's. One may be QL_NODE_NONE */
  QL_OUTLINE_COMMENT, /* of the first node */
  QL_OUTLINE_FOLDED,  /* the variation that starts at the first node */
} QlOutlineRowKind;

typedef struct
{
  QlOutlineRowKind kind;
  int depth; /* 0 on the main line */
  QlNode nodes[2];
  int numbers[2];   /* how many moves have been made at each node */
  gboolean is_note; /* a comment row that has what ql_opening_notes_describe() says instead */
} QlOutlineRow;

/* An array of QlOutlineRow. */
GArray *ql_outline_build (const QlRecord *record, QlNode unfolded);

/* The index of the first row that holds @node, or -1. */
int ql_outline_find (const GArray *rows, QlNode node);
