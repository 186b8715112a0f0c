/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The alphabeta plugin's levels and options. The algorithm is in ql-alphabeta-search.c. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "alphabeta/ql-alphabeta-search.h"
#include "alphabeta/ql-ordered-search.h"
#include "kit/textbook/ql-deepening.h"
#include "kit/textbook/ql-textbook-evaluation.h"

G_DECLARE_FINAL_TYPE (QlAlphabeta, ql_alphabeta, QL, ALPHABETA, GObject)

/* The techniques that can be switched off. Their property ids follow the tree's. */
typedef enum
{
  TECHNIQUE_PRUNING,
  TECHNIQUE_ORDERING,
  TECHNIQUE_INCREMENTAL,
  TECHNIQUE_HASHING,
  N_TECHNIQUES,
} Technique;

#define PROP_FIRST_TECHNIQUE (QL_N_TEXTBOOK_OPTIONS + 1)

struct _QlAlphabeta
{
  GObject parent_instance;

  QlTextbookOptions options;
  gboolean uses[N_TECHNIQUES];
  QlTable table;
};

static const QlEffort levels[] = {
  { .depth = 2, .time_ms = 2000 },
  { .depth = 4, .time_ms = 2000 },
  { .depth = 6, .time_ms = 3000 },
  { .depth = 10, .time_ms = 5000 },
};

static void engine_init (QlEngineInterface *iface);
static void tracer_init (QlTracerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QlAlphabeta,
                               ql_alphabeta,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (QL_TYPE_ENGINE, engine_init)
                                   G_IMPLEMENT_INTERFACE (QL_TYPE_TRACER, tracer_init))

static int
search_bare (QlSearchTree *tree, int depth, int alpha, int beta, gpointer data)
{
  return ql_alphabeta_search (tree, depth, alpha, beta);
}

/* The table is wiped for each search, so a shallow one is quicker with a small table: 4 KB at depth
 * 1, and four times as much for each ply, up to 16 MB. */
static gint64
choose_table_size (const QlLimits *limits, int depth)
{
  const gint64 asked = ql_limits_get_hash_bytes (limits);

  return asked > 0 ? asked : 1024 << (2 * MIN (depth, 7));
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
  QlAlphabeta *self = QL_ALPHABETA (tracer);
  const QlEffort *level = &levels[ql_level_index (limits, G_N_ELEMENTS (levels))];
  QlOrderedSearch state = { .pruning = self->uses[TECHNIQUE_PRUNING],
                            .ordering = self->uses[TECHNIQUE_ORDERING] };
  g_autofree QlSearchTree *tree = NULL;
  QlBudget budget;
  gboolean is_bare;

  ql_budget_init (&budget, limits, level, QL_SEARCH_TREE_MAX_DEPTH, cancellable);
  if (self->uses[TECHNIQUE_HASHING])
    {
      /* Scores depend on the root, through the distance to a five and the side that is cautious. */
      ql_table_reset (&self->table);
      if (!ql_table_prepare (&self->table, choose_table_size (limits, budget.max_depth), error))
        return NULL;
      state.table = &self->table;
    }

  is_bare = state.pruning && !state.ordering && state.table == NULL;
  tree = ql_search_tree_new (position, &self->options, &budget, self->uses[TECHNIQUE_INCREMENTAL],
                             trace);
  return ql_deepen (tree, is_bare ? search_bare : ql_ordered_search, &state, state.ordering, limits,
                    progress, progress_data);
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
  ql_textbook_explain (&QL_ALPHABETA (tracer)->options, position, player, func, data);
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
ql_alphabeta_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QlAlphabeta *self = QL_ALPHABETA (object);

  if (id >= PROP_FIRST_TECHNIQUE)
    g_value_set_boolean (value, self->uses[id - PROP_FIRST_TECHNIQUE]);
  else
    ql_textbook_options_get (&self->options, id, value);
}

static void
ql_alphabeta_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QlAlphabeta *self = QL_ALPHABETA (object);

  if (id >= PROP_FIRST_TECHNIQUE)
    self->uses[id - PROP_FIRST_TECHNIQUE] = g_value_get_boolean (value);
  else
    ql_textbook_options_set (&self->options, object, id, value);
}

static void
ql_alphabeta_finalize (GObject *object)
{
  ql_table_clear (&QL_ALPHABETA (object)->table);

  G_OBJECT_CLASS (ql_alphabeta_parent_class)->finalize (object);
}

static void
install_technique (GObjectClass *klass,
                   Technique technique,
                   const char *name,
                   const char *label,
                   const char *description)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;

  g_object_class_install_property (klass, PROP_FIRST_TECHNIQUE + technique,
                                   g_param_spec_boolean (name, label, description, TRUE, flags));
}

static void
ql_alphabeta_class_init (QlAlphabetaClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ql_alphabeta_get_property;
  object_class->set_property = ql_alphabeta_set_property;
  object_class->finalize = ql_alphabeta_finalize;

  ql_textbook_options_install (object_class);
  install_technique (object_class, TECHNIQUE_PRUNING, "pruning", _ ("Pruning"),
                     _ ("Leave out the moves that cannot change the result"));
  install_technique (object_class, TECHNIQUE_ORDERING, "ordering", _ ("Move Ordering"),
                     _ ("Try promising moves first, so that more can be left out"));
  install_technique (object_class, TECHNIQUE_INCREMENTAL, "incremental",
                     _ ("Incremental Evaluation"),
                     _ ("Count patterns again only on the lines that a move changes"));
  install_technique (object_class, TECHNIQUE_HASHING, "hashing", _ ("Transposition Table"),
                     _ ("Remember positions, so that none is searched twice"));
}

static void
ql_alphabeta_init (QlAlphabeta *self)
{
  ql_textbook_options_init (&self->options);
}

QL_DEFINE_PLUGIN (ql_alphabeta_get_type ())
