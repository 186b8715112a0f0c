/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The alphabeta plugin's levels and options. The algorithm is in ql-alphabeta-search.c. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "alphabeta/ql-alphabeta-search.h"

#define DEFAULT_HASH_BYTES (16 << 20)

G_DECLARE_FINAL_TYPE (QlAlphabeta, ql_alphabeta, QL, ALPHABETA, GObject)

/* The techniques that can be switched off. Their property ids follow the tree's. */
typedef enum
{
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
  { .depth = 8, .time_ms = 5000 },
};

static void engine_init (QlEngineInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QlAlphabeta,
                               ql_alphabeta,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (QL_TYPE_ENGINE, engine_init))

static QlResult *
search (QlEngine *engine,
        QlPosition *position,
        const QlLimits *limits,
        QlProgressFunc progress,
        gpointer progress_data,
        GCancellable *cancellable,
        GError **error)
{
  QlAlphabeta *self = QL_ALPHABETA (engine);
  const QlEffort *level = &levels[ql_level_index (limits, G_N_ELEMENTS (levels))];
  const gint64 hash_bytes = ql_limits_get_hash_bytes (limits);
  QlAlphabetaSearch state = { .ordering = self->uses[TECHNIQUE_ORDERING] };
  g_autofree QlSearchTree *tree = NULL;
  QlBudget budget;

  ql_budget_init (&budget, limits, level, QL_SEARCH_TREE_MAX_DEPTH, cancellable);
  if (self->uses[TECHNIQUE_HASHING])
    {
      /* Scores depend on the root, through the distance to a five and the side that is cautious. */
      ql_table_reset (&self->table);
      if (!ql_table_prepare (&self->table, hash_bytes > 0 ? hash_bytes : DEFAULT_HASH_BYTES, error))
        return NULL;
      state.table = &self->table;
    }

  tree = ql_search_tree_new (position, &self->options, &budget, self->uses[TECHNIQUE_INCREMENTAL]);
  return ql_search_tree_deepen (tree, ql_alphabeta_search, &state, state.ordering, limits, progress,
                                progress_data);
}

static void
engine_init (QlEngineInterface *iface)
{
  iface->search = search;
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
