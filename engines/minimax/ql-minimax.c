/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Minimax: try every move, then every reply, and so on to a fixed depth, and assume that each side
 * picks what is best for itself.
 *
 * With some 40 moves a position, each ply costs 40 times the one before. The alphabeta plugin finds
 * the same scores for a small part of that. */

#include "config.h"

#include "kit/textbook/ql-deepening.h"
#include "kit/textbook/ql-textbook-evaluation.h"

G_DECLARE_FINAL_TYPE (QlMinimax, ql_minimax, QL, MINIMAX, GObject)

struct _QlMinimax
{
  GObject parent_instance;

  QlTextbookOptions options;
};

static const QlEffort levels[] = {
  { .depth = 1, .time_ms = 5000 },
  { .depth = 2, .time_ms = 5000 },
  { .depth = 3, .time_ms = 5000 },
  { .depth = 4, .time_ms = 10000 },
};

static void engine_init (QlEngineInterface *iface);
static void tracer_init (QlTracerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QlMinimax,
                               ql_minimax,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (QL_TYPE_ENGINE, engine_init)
                                   G_IMPLEMENT_INTERFACE (QL_TYPE_TRACER, tracer_init))

/* What is good for one side is as bad for the other, so the minimising player is just a maximising
 * one who sees each score negated. One function then serves both: the form known as negamax. */
static int
minimax (QlSearchTree *tree, int depth)
{
  QlCell moves[QL_MAX_MOVES];
  int best = -QL_SEARCH_TREE_INFINITY;
  int n_moves;

  ql_search_tree_trace_node (tree, depth, -QL_SEARCH_TREE_INFINITY, QL_SEARCH_TREE_INFINITY);
  if (ql_search_tree_is_leaf (tree, depth, &best))
    return best;

  n_moves = ql_search_tree_list_moves (tree, moves);
  for (int i = 0; i < n_moves && !tree->stopped; i++)
    {
      int score;

      ql_search_tree_play (tree, moves[i]);
      score = -minimax (tree, depth - 1);
      ql_search_tree_undo (tree, score);

      if (score > best)
        {
          best = score;
          ql_search_tree_keep_line (tree, moves[i]);
        }
    }
  return best;
}

static int
search_without_window (QlSearchTree *tree, int depth, int alpha, int beta, gpointer data)
{
  return minimax (tree, depth);
}

static QlResult *
search_traced (QlTracer *tracer,
               QlPosition *position,
               const QlLimits *limits,
               QlTrace *trace,
               QlProgressFunc progress,
               gpointer progress_data,
               GCancellable *cancellable,
               GError **error)
{
  const QlEffort *level = &levels[ql_level_index (limits, G_N_ELEMENTS (levels))];
  g_autofree QlSearchTree *tree = NULL;
  QlBudget budget;

  ql_budget_init (&budget, limits, level, QL_SEARCH_TREE_MAX_DEPTH, cancellable);
  tree = ql_search_tree_new (position, &QL_MINIMAX (tracer)->options, &budget, FALSE, trace);
  return ql_deepen (tree, search_without_window, NULL, FALSE, limits, progress, progress_data);
}

static QlResult *
search (QlEngine *engine,
        QlPosition *position,
        const QlLimits *limits,
        QlProgressFunc progress,
        gpointer progress_data,
        GCancellable *cancellable,
        GError **error)
{
  return search_traced (QL_TRACER (engine), position, limits, NULL, progress, progress_data,
                        cancellable, error);
}

static void
explain (
    QlTracer *tracer, QlPosition *position, QlColor player, QlScoreTermFunc func, gpointer data)
{
  ql_textbook_explain (&QL_MINIMAX (tracer)->options, position, player, func, data);
}

static void
engine_init (QlEngineInterface *iface)
{
  iface->search = search;
}

static void
tracer_init (QlTracerInterface *iface)
{
  iface->trace = search_traced;
  iface->explain = explain;
}

static void
ql_minimax_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ql_textbook_options_get (&QL_MINIMAX (object)->options, id, value);
}

static void
ql_minimax_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ql_textbook_options_set (&QL_MINIMAX (object)->options, object, id, value);
}

static void
ql_minimax_class_init (QlMinimaxClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ql_minimax_get_property;
  object_class->set_property = ql_minimax_set_property;
  ql_textbook_options_install (object_class);
}

static void
ql_minimax_init (QlMinimax *self)
{
  ql_textbook_options_init (&self->options);
}

QL_DEFINE_PLUGIN (ql_minimax_get_type ())
