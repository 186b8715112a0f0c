/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The search tree, in a pool of fixed size. Threads grow it together without locks: a node's
 * children are written first and linked last, and nothing is freed while a search runs. */

#pragma once

#include <stdatomic.h>

#include "api/core/ql-board.h"

/* Chances and priors are in these parts of 1. */
#define QL_MCTS_ONE 32768

/* The offset of a list of children in the pool. */
typedef guint32 QlMctsChildrenId;

#define QL_MCTS_NO_CHILDREN 0

typedef struct
{
  _Atomic gint64 sum; /* of the chances that its finished visits found, for the side that moved */
  /* Virtual loss: a visit is counted when it begins, and so looks like a loss until it ends.
   * That steers other threads to other moves. */
  _Atomic guint32 visits;
  _Atomic QlMctsChildrenId children;
  _Atomic gint16 proof; /* 0, or a proved score for the side that moved, counting this move */
  gint16 move;
  guint16 prior;
} QlMctsNode;

/* The children of a node. */
typedef struct
{
  guint16 n_nodes;
  guint16 lost_in;   /* as from ql_list_candidates() */
  gboolean complete; /* no move was left out for being unlikely */
  QlMctsNode nodes[];
} QlMctsChildren;

/* All zero is a tree with no memory yet. */
typedef struct
{
  /* Half of the memory holds the tree, and what is kept of it is copied to the other half. */
  guint64 *pool;
  guint64 *spare;
  gsize n_words; /* of each */
  _Atomic gsize n_used;
  QlMctsNode root;
  guint64 root_key;
  QlSide root_turn;
} QlMctsTree;

/* Readies the tree for a search. Its nodes stay, unless @bytes has changed. */
gboolean ql_mcts_tree_prepare (QlMctsTree *self, gint64 bytes, GError **error);
void ql_mcts_tree_reset (QlMctsTree *self);
void ql_mcts_tree_clear (QlMctsTree *self);

/* Unvisited nodes with no move yet, or QL_MCTS_NO_CHILDREN if the pool is full. */
QlMctsChildrenId ql_mcts_tree_allocate (QlMctsTree *self, int n_nodes);

/* Makes @board the root, with the moves and priors of @moves. What the tree knows of them stays, if
 * @board was its root or up to two moves from it. Nodes with fewer than @least_visits lose their
 * children. No search may be running. */
void ql_mcts_tree_reroot (QlMctsTree *self,
                          const QlBoard *board,
                          const QlMctsNode *moves,
                          int n_moves,
                          guint32 least_visits);

static inline gboolean
ql_mcts_tree_is_full (const QlMctsTree *self)
{
  return atomic_load_explicit (&self->n_used, memory_order_relaxed) > self->n_words;
}

static inline QlMctsChildren *
ql_mcts_tree_get (const QlMctsTree *self, QlMctsChildrenId id)
{
  return id != QL_MCTS_NO_CHILDREN ? (QlMctsChildren *) &self->pool[id] : NULL;
}

/* For the side that moved. The node must have been visited. */
static inline int
ql_mcts_node_get_chance (const QlMctsNode *self)
{
  /* Reading the sum first ensures that it includes no visit that the count lacks. */
  const gint64 sum = self->sum;

  return sum / self->visits;
}
