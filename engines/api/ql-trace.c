/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-trace.h"

#define MAX_POINTS (QL_MAX_SIZE * QL_MAX_SIZE)

struct _QlTrace
{
  int max_nodes;
  QlTraceNode *finished; /* the root of the last finished iteration */
  gboolean truncated;

  /* The iteration under way. */
  QlTraceNode *root;
  QlTraceNode *current; /* the deepest open node that is kept */
  gint64 n_hidden;      /* the open nodes below that one */
  int max_ply;          /* nodes beyond it are counted, but not kept */
  int n_kept;
  int win;
};

G_DEFINE_BOXED_TYPE (QlTrace, ql_trace, ql_trace_ref, ql_trace_unref)

static void
free_node (QlTraceNode *node)
{
  for (int i = 0; i < node->n_children; i++)
    free_node (node->children[i]);
  g_free (node->children);
  g_free (node->skipped);
  g_free (node);
}

static void
clear_trace (gpointer data)
{
  QlTrace *self = data;

  g_clear_pointer (&self->finished, free_node);
  g_clear_pointer (&self->root, free_node);
}

/* Gives @array, which holds @length items, room for one more. Its size doubles when it is full. */
static gpointer
grow (gpointer array, int length, gsize item_size)
{
  return (length & (length - 1)) == 0 ? g_realloc_n (array, MAX (2 * length, 1), item_size) : array;
}

static int
find_deepest_ply (const QlTraceNode *node)
{
  int deepest = node->ply;

  for (int i = 0; i < node->n_children; i++)
    {
      const int ply = find_deepest_ply (node->children[i]);

      deepest = MAX (deepest, ply);
    }
  return deepest;
}

static void
drop_beyond_max_ply (QlTrace *self, QlTraceNode *node)
{
  for (int i = 0; i < node->n_children; i++)
    if (node->ply < self->max_ply)
      drop_beyond_max_ply (self, node->children[i]);
    else
      free_node (node->children[i]);

  if (node->ply == self->max_ply && node->n_children > 0)
    {
      self->n_kept -= node->n_children;
      node->n_children = 0;
      node->flags |= QL_TRACE_TRUNCATED;
    }
}

static void
close_current (QlTrace *self)
{
  const QlTraceNode *node = self->current;

  self->current = node->parent;
  if (node->parent != NULL)
    node->parent->nodes += node->nodes;
}

static void
drop_deepest_ply (QlTrace *self)
{
  self->max_ply = find_deepest_ply (self->root) - 1;
  if (self->current->ply > self->max_ply)
    {
      close_current (self);
      self->n_hidden++;
    }
  drop_beyond_max_ply (self, self->root);
}

static QlTraceNode *
open_node (QlTrace *self, QlPoint move, int depth, int alpha, int beta)
{
  QlTraceNode *node = g_new (QlTraceNode, 1);

  *node = (QlTraceNode){
    .parent = self->current,
    .move = move,
    .ply = self->current != NULL ? self->current->ply + 1 : 0,
    .depth = depth,
    .alpha = alpha <= -self->win ? -QL_TRACE_INFINITY : alpha,
    .beta = beta >= self->win ? QL_TRACE_INFINITY : beta,
    .nodes = 1,
  };
  self->current = node;
  self->n_kept++;
  return node;
}

/* The node that the engine is in, or NULL if that is not kept. */
static QlTraceNode *
get_open_node (QlTrace *self)
{
  return self != NULL && self->n_hidden == 0 ? self->current : NULL;
}

/**
 * ql_trace_new:
 * @max_nodes: the most nodes to keep of one iteration, at least 1
 *
 * Returns: (transfer full): a trace with no tree yet
 */
QlTrace *
ql_trace_new (int max_nodes)
{
  QlTrace *self;

  g_return_val_if_fail (max_nodes > 0, NULL);

  self = g_atomic_rc_box_new0 (QlTrace);
  self->max_nodes = max_nodes;
  return self;
}

/**
 * ql_trace_ref:
 * @self: a trace
 *
 * Returns: (transfer full): @self
 */
QlTrace *
ql_trace_ref (QlTrace *self)
{
  return g_atomic_rc_box_acquire (self);
}

/**
 * ql_trace_unref:
 * @self: (transfer full): a trace
 *
 * Drops a reference.
 */
void
ql_trace_unref (QlTrace *self)
{
  g_atomic_rc_box_release_full (self, clear_trace);
}

/**
 * ql_trace_begin:
 * @self: (nullable): a trace. This and the other functions that write one do nothing for %NULL
 * @depth: the plies that the iteration searches
 * @alpha: the lower end of the root's window
 * @beta: its upper end
 * @win: more than any score. A score of @win - n means a five n plies from the root, and a window
 *   that reaches @win is open on that side
 *
 * Starts an iteration, and enters its root. Its tree replaces the previous one when the root is
 * left, so an engine that is stopped midway just does not leave the root.
 */
void
ql_trace_begin (QlTrace *self, int depth, int alpha, int beta, int win)
{
  if (self == NULL)
    return;
  g_return_if_fail (win > 0);

  g_clear_pointer (&self->root, free_node);
  self->current = NULL;
  self->n_hidden = self->n_kept = 0;
  self->max_ply = MAX_POINTS;
  self->win = win;
  self->root = open_node (self, QL_POINT_NONE, depth, alpha, beta);
}

/**
 * ql_trace_enter:
 * @self: (nullable): a trace
 * @move: a move from the present node
 * @depth: the plies left to search after it
 * @alpha: the lower end of the window, for the side that is to move after it
 * @beta: its upper end
 *
 * Adds a child to the present node, and makes it the present node until ql_trace_leave().
 */
void
ql_trace_enter (QlTrace *self, QlPoint move, int depth, int alpha, int beta)
{
  QlTraceNode *parent;
  QlTraceNode *node;

  if (self == NULL)
    return;
  g_return_if_fail (self->current != NULL);

  parent = self->current;
  if (parent->ply == self->max_ply)
    {
      parent->flags |= QL_TRACE_TRUNCATED;
      parent->nodes++;
      self->n_hidden++;
      return;
    }

  node = open_node (self, move, depth, alpha, beta);
  if (parent->n_children > 0 && parent->children[parent->n_children - 1]->move == move)
    node->flags = QL_TRACE_RE_SEARCH;
  parent->children = grow (parent->children, parent->n_children, sizeof (QlTraceNode *));
  parent->children[parent->n_children++] = node;
  if (self->n_kept > self->max_nodes)
    drop_deepest_ply (self);
}

/**
 * ql_trace_mark:
 * @self: (nullable): a trace
 * @flags: what to add to the present node's flags
 */
void
ql_trace_mark (QlTrace *self, QlTraceFlags flags)
{
  QlTraceNode *node = get_open_node (self);

  if (node != NULL)
    node->flags |= flags;
}

/**
 * ql_trace_skip:
 * @self: (nullable): a trace
 * @move: a move that the present node could have searched, and leaves out
 */
void
ql_trace_skip (QlTrace *self, QlPoint move)
{
  QlTraceNode *node = get_open_node (self);

  if (node == NULL)
    return;
  g_return_if_fail (node->n_skipped < MAX_POINTS);

  node->skipped = grow (node->skipped, node->n_skipped, sizeof move);
  node->skipped[node->n_skipped++] = move;
}

/**
 * ql_trace_set_visits:
 * @self: (nullable): a trace
 * @visits: the playouts through the present node
 * @prior: the share of its parent's playouts that its move was expected to deserve
 * @chance: their mean result for the side to move, from 0 to 1
 *
 * For a Monte Carlo search, which writes its tree once it has ended.
 */
void
ql_trace_set_visits (QlTrace *self, gint64 visits, double prior, double chance)
{
  QlTraceNode *node = get_open_node (self);

  if (node == NULL)
    return;
  g_return_if_fail (visits >= 0 && prior >= 0 && prior <= 1 && chance >= 0 && chance <= 1);

  node->visits = visits;
  node->prior = prior;
  node->chance = chance;
}

/**
 * ql_trace_leave:
 * @self: (nullable): a trace
 * @score: the present node's, for the side to move there
 *
 * Returns to the parent. Leaving the root finishes the iteration.
 */
void
ql_trace_leave (QlTrace *self, int score)
{
  QlTraceNode *node;
  gint64 plies;

  if (self == NULL)
    return;
  g_return_if_fail (self->current != NULL);

  if (self->n_hidden > 0)
    {
      self->n_hidden--;
      return;
    }

  node = self->current;
  node->score = score;
  plies = self->win - ABS ((gint64) score);
  if (plies > node->ply && plies <= MAX_POINTS)
    node->mate = score > 0 ? plies - node->ply : node->ply - plies;
  if (score >= node->beta)
    node->flags |= QL_TRACE_LOWER_BOUND;
  else if (score <= node->alpha)
    node->flags |= QL_TRACE_UPPER_BOUND;

  close_current (self);
  if (node == self->root)
    {
      g_clear_pointer (&self->finished, free_node);
      self->finished = g_steal_pointer (&self->root);
      self->truncated = node->nodes > self->n_kept;
    }
}

/**
 * ql_trace_get_root:
 * @self: a trace
 *
 * Returns: (transfer none) (nullable): the tree, or %NULL if no iteration was finished, as when the
 *   move came from a book
 */
const QlTraceNode *
ql_trace_get_root (const QlTrace *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->finished;
}

/**
 * ql_trace_is_truncated:
 * @self: a trace
 *
 * Returns: whether the tree's deepest plies were dropped for lack of room
 */
gboolean
ql_trace_is_truncated (const QlTrace *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->truncated;
}
