/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-types.h"

G_BEGIN_DECLS

/* An alpha or, negated, a beta that limits nothing is -QL_TRACE_INFINITY. */
#define QL_TRACE_INFINITY G_MAXINT

/**
 * QlTraceFlags:
 * @QL_TRACE_HASH_HIT: the score came from the transposition table
 * @QL_TRACE_EVALUATED: the score is the evaluation of this position, and not that of a move
 * @QL_TRACE_QUIESCENCE: the node is part of a forced exchange, which is followed whatever the depth
 * @QL_TRACE_NULL_WINDOW: the search only asks whether the move beats the best so far
 * @QL_TRACE_REDUCED: the move looks poor, and so is searched less deeply
 * @QL_TRACE_PRUNED: some or all moves were left out on a guess, and not by a cut-off
 * @QL_TRACE_RE_SEARCH: the previous sibling has the same move. The trace sets this and the rest
 * @QL_TRACE_LOWER_BOUND: the score reached beta, which is a cut-off, so the true one may be higher
 * @QL_TRACE_UPPER_BOUND: the score did not beat alpha, so the true one may be lower
 * @QL_TRACE_TRUNCATED: the node had children, and the trace had no room for them
 */
typedef enum /*< flags >*/
{
  QL_TRACE_HASH_HIT = 1 << 0,
  QL_TRACE_EVALUATED = 1 << 1,
  QL_TRACE_QUIESCENCE = 1 << 2,
  QL_TRACE_NULL_WINDOW = 1 << 3,
  QL_TRACE_REDUCED = 1 << 4,
  QL_TRACE_PRUNED = 1 << 5,
  QL_TRACE_RE_SEARCH = 1 << 6,
  QL_TRACE_LOWER_BOUND = 1 << 7,
  QL_TRACE_UPPER_BOUND = 1 << 8,
  QL_TRACE_TRUNCATED = 1 << 9,
} QlTraceFlags;

typedef struct _QlTraceNode QlTraceNode;

/**
 * QlTraceNode:
 * @parent: (nullable): %NULL at the root
 * @children: (array length=n_children): in the order searched
 * @skipped: (array length=n_skipped): the moves that were left out
 * @n_children: their number
 * @n_skipped: their number
 * @move: what led here, or %QL_POINT_NONE at the root
 * @ply: the moves between the root and here
 * @depth: the plies that were left to search
 * @alpha: what the side to move was sure of when the node was entered
 * @beta: what the opponent could hold it to
 * @score: what the node returned, on the engine's own scale
 * @mate: the plies from here to a five if @score is a win, negative for a loss, or else 0. It is 0
 *   too where the five has been made
 * @flags: how the node was searched
 * @nodes: the size of the subtree, with this node and with those that the trace had no room for
 * @visits: the playouts through this node, or 0 if the search has none
 * @prior: with @visits, the share of its parent's playouts that @move was expected to deserve
 * @chance: with @visits, the mean result of the playouts, from 0 to 1
 *
 * One visit of a search to a position. Scores and chances are for the side to move there, so a
 * child's are the reverse of its parent's. The trace owns it. Later versions may add members.
 */
struct _QlTraceNode
{
  QlTraceNode *parent;
  QlTraceNode **children;
  QlPoint *skipped;
  int n_children;
  int n_skipped;
  QlPoint move;
  int ply;
  int depth;
  int alpha;
  int beta;
  int score;
  int mate;
  QlTraceFlags flags;
  gint64 nodes;
  gint64 visits;
  double prior;
  double chance;
};

/**
 * QlTrace:
 *
 * The tree of a search's last finished iteration. An engine writes it from one thread, as it
 * searches, and the host reads it afterwards.
 *
 * When it outgrows its size it drops its deepest ply, so what it keeps is always the whole top of
 * the tree.
 */
typedef struct _QlTrace QlTrace;

#define QL_TYPE_TRACE (ql_trace_get_type ())

QL_API GType ql_trace_get_type (void);
QL_API QlTrace *ql_trace_new (int max_nodes);
QL_API QlTrace *ql_trace_ref (QlTrace *self);
QL_API void ql_trace_unref (QlTrace *self);

QL_API void ql_trace_begin (QlTrace *self, int depth, int alpha, int beta, int win);
QL_API void ql_trace_enter (QlTrace *self, QlPoint move, int depth, int alpha, int beta);
QL_API void ql_trace_mark (QlTrace *self, QlTraceFlags flags);
QL_API void ql_trace_skip (QlTrace *self, QlPoint move);
QL_API void ql_trace_set_visits (QlTrace *self, gint64 visits, double prior, double chance);
QL_API void ql_trace_leave (QlTrace *self, int score);

QL_API const QlTraceNode *ql_trace_get_root (const QlTrace *self);
QL_API gboolean ql_trace_is_truncated (const QlTrace *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlTrace, ql_trace_unref)

G_END_DECLS
