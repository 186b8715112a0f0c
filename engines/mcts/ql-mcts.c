/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The mcts plugin: what lasts from one move to the next, its levels and its options. */

#include "config.h"

#include "kit/learned/ql-learned-data.h"
#include "kit/tactics/ql-announced-win.h"
#include "mcts/ql-mcts-search.h"

#define DEFAULT_TREE_BYTES (32 << 20)
/* In the first moves every level has at least this much noise, so that games start differently. */
#define OPENING_STONES 8
#define OPENING_NOISE 300

G_DECLARE_FINAL_TYPE (QlMcts, ql_mcts, QL, MCTS, GObject)

typedef struct
{
  QlEffort effort;
  int prior_noise;
  gboolean uses_book;
} MctsLevel;

/* With few playouts it plays what looks natural, and misses what lies deeper. */
static const MctsLevel levels[] = {
  { .effort = { .nodes = 4 }, .prior_noise = 500 },
  { .effort = { .nodes = 6 }, .prior_noise = 250 },
  { .effort = { .nodes = 1000 }, .prior_noise = 100 },
  { .effort = { .nodes = 50000 }, .prior_noise = 40, .uses_book = TRUE },
  { .effort = { .time_ms = 3000 }, .prior_noise = 15, .uses_book = TRUE },
};

struct _QlMcts
{
  GObject parent_instance;

  QlLearnedData learned;
  QlAnnouncedWin win;
  QlMctsTree tree;
  const MctsLevel *tree_level; /* that grew the tree */
};

static void engine_init (QlEngineInterface *iface);
static void tracer_init (QlTracerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QlMcts,
                               ql_mcts,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (QL_TYPE_ENGINE, engine_init)
                                   G_IMPLEMENT_INTERFACE (QL_TYPE_TRACER, tracer_init)
                                       G_IMPLEMENT_INTERFACE (QL_TYPE_BOOK,
                                                              ql_learned_data_book_init))

static void
reset (QlEngine *engine)
{
  ql_mcts_tree_reset (&QL_MCTS (engine)->tree);
  ql_announced_win_clear (&QL_MCTS (engine)->win);
}

static QlResult *
trace_search (QlTracer *tracer,
              QlPosition *position,
              const QlLimits *limits,
              QlTrace *trace,
              QlProgressFunc progress,
              gpointer progress_data,
              GCancellable *cancellable,
              GError **error)
{
  QlMcts *self = QL_MCTS (tracer);
  const MctsLevel *level = &levels[ql_level_index (limits, G_N_ELEMENTS (levels))];
  const gboolean opening = ql_position_get_n_stones (position) < OPENING_STONES;
  const gint64 bytes = ql_limits_get_hash_bytes (limits);
  QlMctsTask task = { &self->tree,
                      position,
                      limits,
                      .prior_noise = MAX (level->prior_noise, opening ? OPENING_NOISE : 0),
                      .trace = trace,
                      .progress = progress,
                      .progress_data = progress_data };
  QlResult *result = NULL;

  ql_budget_init (&task.budget, limits, &level->effort, QL_MCTS_MAX_DEPTH, cancellable);
  if (!ql_learned_data_get_weights (&self->learned, ql_position_get_rule (position), TRUE,
                                    &task.eval, error) ||
      !ql_mcts_tree_prepare (&self->tree, bytes > 0 ? bytes : DEFAULT_TREE_BYTES, error))
    return NULL;

  if ((task.budget.repeatable && !ql_announced_win_is_due (&self->win, position)) ||
      self->tree_level != level)
    ql_mcts_tree_reset (&self->tree);
  self->tree_level = level;

  if (level->uses_book)
    result = ql_learned_data_probe_book (&self->learned, position, limits);
  if (result == NULL)
    result = ql_announced_win_enforce (&self->win, ql_mcts_search (&task), position, limits,
                                       task.eval.weights, cancellable);
  return ql_learned_data_attach_warning (&self->learned, result);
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
  return trace_search (QL_TRACER (engine), position, limits, NULL, progress, progress_data,
                       cancellable, error);
}

static void
tracer_init (QlTracerInterface *iface)
{
  iface->trace = trace_search;
}

static void
engine_init (QlEngineInterface *iface)
{
  iface->reset = reset;
  iface->search = search;
}

static void
ql_mcts_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ql_learned_data_get_option (&QL_MCTS (object)->learned, id, value);
}

static void
ql_mcts_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ql_learned_data_set_option (&QL_MCTS (object)->learned, id, value);
  reset (QL_ENGINE (object));
}

static void
ql_mcts_finalize (GObject *object)
{
  QlMcts *self = QL_MCTS (object);

  ql_learned_data_clear (&self->learned);
  ql_announced_win_clear (&self->win);
  ql_mcts_tree_clear (&self->tree);

  G_OBJECT_CLASS (ql_mcts_parent_class)->finalize (object);
}

static void
ql_mcts_class_init (QlMctsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ql_mcts_get_property;
  object_class->set_property = ql_mcts_set_property;
  object_class->finalize = ql_mcts_finalize;
  ql_learned_data_install_options (object_class);
}

static void
ql_mcts_init (QlMcts *self)
{
}

QL_DEFINE_PLUGIN (ql_mcts_get_type ())
