/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/thinking/ql-search-run.h"

typedef enum
{
  QL_TRACE_STEP_ENTER, /* the search goes into a node that has more below it */
  QL_TRACE_STEP_SKIP,  /* it leaves out the rest of the node's moves */
  QL_TRACE_STEP_SCORE, /* the node has its score */
} QlTraceStepKind;

typedef struct
{
  const QlTraceNode *node;
  QlTraceStepKind kind;
} QlTraceStep;

typedef enum
{
  QL_WALK_START,
  QL_WALK_BACK,
  QL_WALK_FORWARD,
  QL_WALK_OVER, /* to the score of the node that is open, or else of the next one */
  QL_WALK_NEXT_SKIP,
} QlWalkMove;

#define QL_TYPE_TRACE_WALK (ql_trace_walk_get_type ())

/* A place in the tree of a finished search, as one of the steps that the search took. While it is
 * explored, the whole tree is known. While it is replayed, only the steps so far are. A Monte Carlo
 * tree has no order in time, and so is always known.
 *
 * Signal: "changed" */
G_DECLARE_FINAL_TYPE (QlTraceWalk, ql_trace_walk, QL, TRACE_WALK, GObject)

/* Explores from the first step. NULL if @run has no tree. */
QlTraceWalk *ql_trace_walk_new (QlSearchRun *run);

QlSearchRun *ql_trace_walk_get_run (QlTraceWalk *self);
const QlTraceNode *ql_trace_walk_get_root (QlTraceWalk *self);
QlTraceStep ql_trace_walk_get_step (QlTraceWalk *self);

/* Whether any node has a finite alpha or beta. */
gboolean ql_trace_walk_has_windows (QlTraceWalk *self);

/* The plies from the root to the five that @score stands for, negative for a loss; or 0. */
int ql_trace_walk_get_mate (QlTraceWalk *self, int score);

/* Moving replays. */
gboolean ql_trace_walk_can_move (QlTraceWalk *self, QlWalkMove move);
void ql_trace_walk_move (QlTraceWalk *self, QlWalkMove move);
gboolean ql_trace_walk_is_replaying (QlTraceWalk *self);

/* These three explore. @step is a score or a skip. */
void ql_trace_walk_select (QlTraceWalk *self, QlTraceStep step);

/* Goes to what became of @move at the present node. FALSE if it was neither searched nor skipped.
 */
gboolean ql_trace_walk_follow (QlTraceWalk *self, QlPoint move);

/* Goes as far along the moves to @other's place as this tree does. */
void ql_trace_walk_match (QlTraceWalk *self, QlTraceWalk *other);

/* @step is a score or a skip. */
gboolean ql_trace_walk_knows (QlTraceWalk *self, QlTraceStep step);

/* The side to move at @node, and the position there. A line that breaks the rules is played as far
 * as it can be. */
QlColor ql_trace_walk_get_turn (QlTraceWalk *self, const QlTraceNode *node);
QlPosition *ql_trace_walk_dup_position (QlTraceWalk *self, const QlTraceNode *node);

/* The child that is best for @node's side among the first @n_children, or NULL. Of equals it is the
 * first. A search of a move that is then searched again does not count. */
const QlTraceNode *ql_trace_node_find_best (const QlTraceNode *node, int n_children);

/* The child that @node has its score from, or NULL. */
const QlTraceNode *ql_trace_node_find_source (const QlTraceNode *node);

/* Its place among its parent's children. */
int ql_trace_node_get_index (const QlTraceNode *node);

/* Whether its next sibling is a second search of the same move. */
gboolean ql_trace_node_is_searched_again (const QlTraceNode *node);

/* @score, which is for the side to move at @node, as the side to move at the root sees it. */
static inline gint64
ql_trace_node_for_root (const QlTraceNode *node, gint64 score)
{
  return node->ply % 2 == 0 ? score : -score;
}
