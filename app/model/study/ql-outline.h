/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A tree laid out in rows, as a book prints a game: two moves to a row, with comments and
 * variations between. Only the variations that lead to the node in view are unfolded, so the work
 * does not grow with the rest of the tree. */

#pragma once

#include "model/study/ql-study.h"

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
  int numbers[2];       /* how many moves have been made at each node */
  gboolean is_note;     /* a comment row that has what ql_opening_notes_describe() says instead */
  gboolean is_borrowed; /* whether the first node is of a transposition of the node in view */
  int symmetry;         /* takes its points to those of the board */
} QlOutlineRow;

/* An array of QlOutlineRow. */
GArray *ql_outline_build (QlStudy *study);

/* The index of the first row that holds @node, or -1. */
int ql_outline_find (const GArray *rows, QlNode node);
