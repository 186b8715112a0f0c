/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/thinking/ql-trace-walk.h"

#include "model/base/ql-signals.h"

struct _QlTraceWalk
{
  GObject parent_instance;

  QlSearchRun *run;
  GArray *steps;
  GHashTable *score_steps; /* for each node, the index of the step that scores it */
  gboolean has_windows;
  gint64 win; /* the score of a five at the root; 0 if the tree has no five */

  int now;
  gboolean is_replaying;
};

G_DEFINE_FINAL_TYPE (QlTraceWalk, ql_trace_walk, G_TYPE_OBJECT)

static void
ql_trace_walk_finalize (GObject *object)
{
  QlTraceWalk *self = QL_TRACE_WALK (object);

  g_array_unref (self->steps);
  g_hash_table_unref (self->score_steps);
  g_object_unref (self->run);

  G_OBJECT_CLASS (ql_trace_walk_parent_class)->finalize (object);
}

static void
ql_trace_walk_class_init (QlTraceWalkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_trace_walk_finalize;
  ql_signal_new ("changed", QL_TYPE_TRACE_WALK, G_TYPE_NONE);
}

static void
ql_trace_walk_init (QlTraceWalk *self)
{
  self->steps = g_array_new (FALSE, FALSE, sizeof (QlTraceStep));
  self->score_steps = g_hash_table_new (NULL, NULL);
}

static void
add_step (QlTraceWalk *self, const QlTraceNode *node, QlTraceStepKind kind)
{
  g_array_append_vals (self->steps, &(QlTraceStep){ node, kind }, 1);
}

static void
add_steps (QlTraceWalk *self, const QlTraceNode *node)
{
  self->has_windows |= node->alpha != -QL_TRACE_INFINITY || node->beta != QL_TRACE_INFINITY;
  if (node->mate != 0)
    self->win = ABS ((gint64) node->score) + node->ply + ABS (node->mate);

  if (node->parent == NULL || node->n_children + node->n_skipped > 0)
    add_step (self, node, QL_TRACE_STEP_ENTER);
  for (int i = 0; i < node->n_children; i++)
    add_steps (self, node->children[i]);
  if (node->n_skipped > 0)
    add_step (self, node, QL_TRACE_STEP_SKIP);
  g_hash_table_insert (self->score_steps, (gpointer) node, GINT_TO_POINTER (self->steps->len));
  add_step (self, node, QL_TRACE_STEP_SCORE);
}

QlTraceWalk *
ql_trace_walk_new (QlSearchRun *run)
{
  const QlTrace *trace = ql_search_run_get_trace (run);
  QlTraceWalk *self;

  if (trace == NULL || ql_trace_get_root (trace) == NULL)
    return NULL;
  self = g_object_new (QL_TYPE_TRACE_WALK, NULL);
  self->run = g_object_ref (run);
  add_steps (self, ql_trace_get_root (trace));
  return self;
}

static QlTraceStep
get_step (QlTraceWalk *self, int index)
{
  return g_array_index (self->steps, QlTraceStep, index);
}

/* A skip comes just before its node's score. */
static int
get_index (QlTraceWalk *self, QlTraceStep step)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (self->score_steps, step.node)) -
         (step.kind == QL_TRACE_STEP_SKIP);
}

QlSearchRun *
ql_trace_walk_get_run (QlTraceWalk *self)
{
  return self->run;
}

const QlTraceNode *
ql_trace_walk_get_root (QlTraceWalk *self)
{
  return get_step (self, 0).node;
}

QlTraceStep
ql_trace_walk_get_step (QlTraceWalk *self)
{
  return get_step (self, self->now);
}

gboolean
ql_trace_walk_has_windows (QlTraceWalk *self)
{
  return self->has_windows;
}

int
ql_trace_walk_get_mate (QlTraceWalk *self, int score)
{
  const gint64 plies = self->win - ABS ((gint64) score);

  if (self->win == 0 || plies < 1 || plies > (gint64) QL_MAX_SIZE * QL_MAX_SIZE)
    return 0;
  return score > 0 ? plies : -plies;
}

/* The index of the step that @move leads to, or -1. */
static int
find_step (QlTraceWalk *self, QlWalkMove move)
{
  const int next = self->now + 1 < (int) self->steps->len ? self->now + 1 : -1;
  QlTraceStep step = get_step (self, self->now);

  switch (move)
    {
    case QL_WALK_START:
      return self->now > 0 ? 0 : -1;
    case QL_WALK_BACK:
      return self->now - 1;
    case QL_WALK_FORWARD:
      return next;
    case QL_WALK_OVER:
      if (next < 0)
        return -1;
      if (step.kind == QL_TRACE_STEP_SCORE)
        step = get_step (self, next);
      return get_index (self, (QlTraceStep){ step.node, QL_TRACE_STEP_SCORE });
    default:
      for (guint i = self->now + 1; i < self->steps->len; i++)
        if (get_step (self, i).kind == QL_TRACE_STEP_SKIP)
          return i;
      return -1;
    }
}

static void
go_to (QlTraceWalk *self, int index, gboolean replaying)
{
  self->now = index;
  self->is_replaying = replaying;
  g_signal_emit_by_name (self, "changed");
}

gboolean
ql_trace_walk_can_move (QlTraceWalk *self, QlWalkMove move)
{
  return find_step (self, move) >= 0;
}

void
ql_trace_walk_move (QlTraceWalk *self, QlWalkMove move)
{
  if (ql_trace_walk_can_move (self, move))
    go_to (self, find_step (self, move), TRUE);
}

gboolean
ql_trace_walk_is_replaying (QlTraceWalk *self)
{
  return self->is_replaying;
}

void
ql_trace_walk_select (QlTraceWalk *self, QlTraceStep step)
{
  go_to (self, get_index (self, step), FALSE);
}

/* Its node is NULL if @node has no such move. Of two searches of a move, the last counts. */
static QlTraceStep
find_move (const QlTraceNode *node, QlPoint move)
{
  for (int i = node->n_children - 1; i >= 0; i--)
    if (node->children[i]->move == move)
      return (QlTraceStep){ node->children[i], QL_TRACE_STEP_SCORE };
  for (int i = 0; i < node->n_skipped; i++)
    if (node->skipped[i] == move)
      return (QlTraceStep){ node, QL_TRACE_STEP_SKIP };
  return (QlTraceStep){ NULL };
}

gboolean
ql_trace_walk_follow (QlTraceWalk *self, QlPoint move)
{
  const QlTraceStep step = find_move (ql_trace_walk_get_step (self).node, move);

  if (step.node != NULL)
    ql_trace_walk_select (self, step);
  return step.node != NULL;
}

/* @theirs is a node of another tree. */
static QlTraceStep
find_match (QlTraceWalk *self, const QlTraceNode *theirs)
{
  QlTraceStep above, step;

  if (theirs->parent == NULL)
    return (QlTraceStep){ ql_trace_walk_get_root (self), QL_TRACE_STEP_SCORE };
  above = find_match (self, theirs->parent);
  step = find_move (above.node, theirs->move);
  return above.node->ply == theirs->parent->ply && step.node != NULL ? step : above;
}

/* From a skip, the place to see is the first of the moves that were left out. */
void
ql_trace_walk_match (QlTraceWalk *self, QlTraceWalk *other)
{
  const QlTraceStep theirs = ql_trace_walk_get_step (other);

  if (other->now == 0)
    return;
  ql_trace_walk_select (self, find_match (self, theirs.node));
  if (theirs.kind == QL_TRACE_STEP_SKIP &&
      ql_trace_walk_get_step (self).node->ply == theirs.node->ply)
    ql_trace_walk_follow (self, theirs.node->skipped[0]);
}

gboolean
ql_trace_walk_knows (QlTraceWalk *self, QlTraceStep step)
{
  return !self->is_replaying || step.node->visits > 0 || get_index (self, step) <= self->now;
}

QlColor
ql_trace_walk_get_turn (QlTraceWalk *self, const QlTraceNode *node)
{
  const QlColor first = ql_position_get_turn (ql_search_run_get_position (self->run));

  return node->ply % 2 == 0 ? first : ql_color_opponent (first);
}

QlPosition *
ql_trace_walk_dup_position (QlTraceWalk *self, const QlTraceNode *node)
{
  g_autoptr (QlPosition) before = NULL;
  QlPosition *after;

  if (node->parent == NULL)
    return ql_position_ref (ql_search_run_get_position (self->run));
  before = ql_trace_walk_dup_position (self, node->parent);
  after = ql_position_play (before, node->move, NULL);
  return after != NULL ? after : g_steal_pointer (&before);
}

static gboolean
is_searched_again (const QlTraceNode *parent, int index)
{
  return index + 1 < parent->n_children && parent->children[index + 1]->flags & QL_TRACE_RE_SEARCH;
}

const QlTraceNode *
ql_trace_node_find_best (const QlTraceNode *node, int n_children)
{
  const QlTraceNode *best = NULL;

  for (int i = 0; i < n_children; i++)
    if (!is_searched_again (node, i) && (best == NULL || node->children[i]->score < best->score))
      best = node->children[i];
  return best;
}

const QlTraceNode *
ql_trace_node_find_source (const QlTraceNode *node)
{
  const QlTraceNode *best = ql_trace_node_find_best (node, node->n_children);

  if (best == NULL || node->visits > 0 || node->flags & QL_TRACE_EVALUATED)
    return NULL;
  return -(gint64) best->score == node->score ? best : NULL;
}

int
ql_trace_node_get_index (const QlTraceNode *node)
{
  int index = 0;

  while (node->parent->children[index] != node)
    index++;
  return index;
}

gboolean
ql_trace_node_is_searched_again (const QlTraceNode *node)
{
  return node->parent != NULL && is_searched_again (node->parent, ql_trace_node_get_index (node));
}
