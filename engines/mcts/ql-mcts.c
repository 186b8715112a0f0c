/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The mcts plugin: what lasts from one move to the next, its levels and its options. */

#include "config.h"

#include "ql-knowledge.h"
#include "ql-mcts-search.h"

#define DEFAULT_TREE_BYTES (32 << 20)
/* In the first moves every level has this much whim, so that no two games need start alike. */
#define OPENING_STONES 8
#define OPENING_WHIM 200

G_DECLARE_FINAL_TYPE (QlMcts, ql_mcts, QL, MCTS, GObject)

typedef struct
{
  QlEffort effort;
  int whim;
  gboolean knows_book;
} Level;

/* With few playouts it plays what looks natural, and misses what lies deeper. */
static const Level levels[] = {
  { .effort = { .nodes = 4 }, .whim = 500 },
  { .effort = { .nodes = 40 }, .whim = 250 },
  { .effort = { .nodes = 1000 }, .whim = 100 },
  { .effort = { .nodes = 50000 }, .whim = 40, .knows_book = TRUE },
  { .effort = { .time_ms = 3000 }, .whim = 15, .knows_book = TRUE },
};

struct _QlMcts
{
  GObject parent_instance;

  QlKnowledge knowledge;
  QlMctsTree tree;
  const Level *tree_level; /* that grew the tree */
};

static void engine_init (QlEngineInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QlMcts,
                               ql_mcts,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (QL_TYPE_ENGINE, engine_init)
                                   G_IMPLEMENT_INTERFACE (QL_TYPE_BOOK, ql_knowledge_book_init))

static void
reset (QlEngine *engine)
{
  ql_mcts_tree_forget (&QL_MCTS (engine)->tree);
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
  QlMcts *self = QL_MCTS (engine);
  const Level *level = &levels[ql_level_index (limits, G_N_ELEMENTS (levels))];
  const gboolean opening = ql_position_get_n_stones (position) < OPENING_STONES;
  const gint64 bytes = ql_limits_get_hash_bytes (limits);
  QlMctsTask task = { &self->tree,
                      position,
                      limits,
                      .whim = MAX (level->whim, opening ? OPENING_WHIM : 0),
                      .progress = progress,
                      .progress_data = progress_data };
  QlResult *result = NULL;

  ql_budget_init (&task.budget, limits, &level->effort, QL_MCTS_MAX_DEPTH, cancellable);
  if (!ql_knowledge_judge (&self->knowledge, ql_position_get_rule (position), TRUE, &task.judgement,
                           error) ||
      !ql_mcts_tree_prepare (&self->tree, bytes > 0 ? bytes : DEFAULT_TREE_BYTES, error))
    return NULL;

  if (task.budget.repeatable || self->tree_level != level)
    reset (engine);
  self->tree_level = level;

  if (level->knows_book)
    result = ql_knowledge_recall (&self->knowledge, position, limits);
  return ql_knowledge_warn (&self->knowledge, result != NULL ? result : ql_mcts_search (&task));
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
  ql_knowledge_get_option (&QL_MCTS (object)->knowledge, id, value);
}

static void
ql_mcts_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ql_knowledge_set_option (&QL_MCTS (object)->knowledge, id, value);
  reset (QL_ENGINE (object));
}

static void
ql_mcts_finalize (GObject *object)
{
  QlMcts *self = QL_MCTS (object);

  ql_knowledge_clear (&self->knowledge);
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
  ql_knowledge_install_options (object_class);
}

static void
ql_mcts_init (QlMcts *self)
{
}

QL_DEFINE_PLUGIN (ql_mcts_get_type ())
