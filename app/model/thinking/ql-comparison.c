/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/thinking/ql-comparison.h"

#include "model/base/ql-signals.h"
#include "model/roster/ql-options.h"

#define DEFAULT_DEPTH 4
#define N_SWITCH_SETS (1 << QL_COMPARISON_MAX_SWITCHES)

typedef struct
{
  QlEngineInfo *info;
  gboolean is_chosen;
  guint switches; /* a bit for each that it obeys */
  /* By the set of switches that are off, so that flipping one finds its search already made. */
  QlSearchRun *runs[N_SWITCH_SETS];
} Entry;

struct _QlComparison
{
  GObject parent_instance;

  QlRoster *roster;
  QlPosition *position;
  GArray *entries;
  int depth;
  GPtrArray *switches; /* of GParamSpec */
  guint switched_off;  /* a bit for each */
};

G_DEFINE_FINAL_TYPE (QlComparison, ql_comparison, G_TYPE_OBJECT)

static Entry *
get_entry (QlComparison *self, int engine)
{
  return &g_array_index (self->entries, Entry, engine);
}

static void
drop_runs (gpointer entry)
{
  for (int i = 0; i < N_SWITCH_SETS; i++)
    g_clear_object (&((Entry *) entry)->runs[i]);
}

static void
ql_comparison_finalize (GObject *object)
{
  QlComparison *self = QL_COMPARISON (object);

  g_array_unref (self->entries);
  g_ptr_array_unref (self->switches);
  g_clear_pointer (&self->position, ql_position_unref);
  g_object_unref (self->roster);

  G_OBJECT_CLASS (ql_comparison_parent_class)->finalize (object);
}

static void
ql_comparison_class_init (QlComparisonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_comparison_finalize;
  ql_signal_new ("changed", QL_TYPE_COMPARISON, G_TYPE_NONE);
  ql_signal_new ("switched", QL_TYPE_COMPARISON, G_TYPE_NONE);
  ql_signal_new ("restarted", QL_TYPE_COMPARISON, G_TYPE_NONE);
}

static void
ql_comparison_init (QlComparison *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, drop_runs);
  self->switches = g_ptr_array_new_with_free_func ((GDestroyNotify) g_param_spec_unref);
  self->depth = DEFAULT_DEPTH;
}

QlComparison *
ql_comparison_new (QlRoster *roster)
{
  QlComparison *self = g_object_new (QL_TYPE_COMPARISON, NULL);

  self->roster = g_object_ref (roster);
  return self;
}

QlRoster *
ql_comparison_get_roster (QlComparison *self)
{
  return self->roster;
}

gboolean
ql_comparison_has_switches (QlComparison *self, int engine)
{
  return get_entry (self, engine)->switches != 0;
}

static gboolean
obeys (QlComparison *self, int engine, int which)
{
  return (get_entry (self, engine)->switches & 1u << which) != 0;
}

static QlPlayerSpec *
dup_player (QlComparison *self, int engine, guint switched_off)
{
  QlPlayerSpec *player =
      ql_player_spec_new_engine (ql_engine_info_get_id (get_entry (self, engine)->info), 0);

  for (int which = 0; which < ql_comparison_get_n_switches (self); which++)
    if (obeys (self, engine, which))
      {
        g_autofree char *assignment =
            g_strconcat (ql_comparison_get_switch (self, which)->name,
                         switched_off & 1u << which ? "=false" : "=true", NULL);

        ql_player_spec_add_option (player, assignment);
      }
  return player;
}

QlPlayerSpec *
ql_comparison_dup_player (QlComparison *self, int engine)
{
  return dup_player (self, engine, self->switched_off);
}

static void
emit_changed (QlComparison *self)
{
  g_signal_emit_by_name (self, "changed");
}

/* Starts the search if it has not been asked for before. */
static QlSearchRun *
get_run (QlComparison *self, int engine, guint switched_off)
{
  Entry *entry = get_entry (self, engine);

  if (!entry->is_chosen || ql_position_get_outcome (self->position) != QL_OUTCOME_NONE)
    return NULL;
  switched_off &= entry->switches;
  if (entry->runs[switched_off] == NULL)
    {
      g_autoptr (QlPlayerSpec) player = dup_player (self, engine, switched_off);

      entry->runs[switched_off] =
          ql_search_run_new (self->roster, player, self->position, self->depth, 1);
      g_signal_connect_object (entry->runs[switched_off], "changed", G_CALLBACK (emit_changed),
                               self, G_CONNECT_SWAPPED);
    }
  return entry->runs[switched_off];
}

QlSearchRun *
ql_comparison_get_run (QlComparison *self, int engine)
{
  return get_run (self, engine, self->switched_off);
}

int
ql_comparison_get_saving (QlComparison *self, int which, QlSearchRun **with, QlSearchRun **without)
{
  for (int i = 0; i < ql_comparison_get_n_engines (self); i++)
    if (ql_comparison_get_run (self, i) != NULL && obeys (self, i, which))
      {
        *with = get_run (self, i, self->switched_off & ~(1u << which));
        *without = get_run (self, i, self->switched_off | 1u << which);
        return i;
      }
  return -1;
}

static gboolean
have_same_name (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const GParamSpec *) a)->name, ((const GParamSpec *) b)->name);
}

/* Gives the switches that the engine obeys, and adds those that are new to the list. */
static guint
learn_switches (QlComparison *self, QlEngineInfo *info)
{
  g_auto (GStrv) names = ql_engine_info_dup_search_switches (info);
  QlEngine *editor = names != NULL && names[0] != NULL
                         ? ql_roster_get_editor (self->roster, ql_engine_info_get_id (info), NULL)
                         : NULL;
  guint switches = 0;

  for (int i = 0; editor != NULL && names[i] != NULL; i++)
    {
      GParamSpec *option = g_object_class_find_property (G_OBJECT_GET_CLASS (editor), names[i]);
      guint which = self->switches->len;

      if (option == NULL || ql_option_get_kind (option) != QL_OPTION_BOOLEAN)
        continue;
      if (!g_ptr_array_find_with_equal_func (self->switches, option, have_same_name, &which))
        {
          if (which == QL_COMPARISON_MAX_SWITCHES)
            continue;
          g_ptr_array_add (self->switches, g_param_spec_ref (option));
        }
      switches |= 1u << which;
    }
  return switches;
}

static gboolean
starts_chosen (QlComparison *self, QlEngineInfo *info)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (get_entry (self, i)->info == info)
      return get_entry (self, i)->is_chosen;
  return ql_engine_info_get_required_option (info) == NULL;
}

void
ql_comparison_set_position (QlComparison *self, QlPosition *position)
{
  GListModel *infos = G_LIST_MODEL (ql_roster_get_registry (self->roster));
  const guint n_old = self->entries->len;

  ql_position_ref (position);
  g_clear_pointer (&self->position, ql_position_unref);
  self->position = position;
  for (guint i = 0; i < g_list_model_get_n_items (infos); i++)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (infos, i);

      if (ql_roster_offers (self->roster, info))
        g_array_append_vals (
            self->entries,
            &(Entry){ info, starts_chosen (self, info), learn_switches (self, info) }, 1);
    }
  if (n_old > 0)
    g_array_remove_range (self->entries, 0, n_old);
  g_signal_emit_by_name (self, "restarted");
  emit_changed (self);
}

QlPosition *
ql_comparison_get_position (QlComparison *self)
{
  return self->position;
}

void
ql_comparison_set_depth (QlComparison *self, int depth)
{
  self->depth = CLAMP (depth, 1, QL_SEARCH_RUN_MAX_DEPTH);
  for (guint i = 0; i < self->entries->len; i++)
    drop_runs (get_entry (self, i));
  emit_changed (self);
}

int
ql_comparison_get_depth (QlComparison *self)
{
  return self->depth;
}

int
ql_comparison_get_n_switches (QlComparison *self)
{
  return self->switches->len;
}

GParamSpec *
ql_comparison_get_switch (QlComparison *self, int which)
{
  return self->switches->pdata[which];
}

void
ql_comparison_set_on (QlComparison *self, int which, gboolean on)
{
  if (on == ql_comparison_is_on (self, which))
    return;
  self->switched_off ^= 1u << which;
  g_signal_emit_by_name (self, "switched");
  emit_changed (self);
}

gboolean
ql_comparison_is_on (QlComparison *self, int which)
{
  return (self->switched_off & 1u << which) == 0;
}

int
ql_comparison_get_n_engines (QlComparison *self)
{
  return self->entries->len;
}

QlEngineInfo *
ql_comparison_get_info (QlComparison *self, int engine)
{
  return get_entry (self, engine)->info;
}

void
ql_comparison_set_chosen (QlComparison *self, int engine, gboolean chosen)
{
  if (chosen == get_entry (self, engine)->is_chosen)
    return;
  get_entry (self, engine)->is_chosen = chosen;
  drop_runs (get_entry (self, engine));
  emit_changed (self);
}

gboolean
ql_comparison_is_chosen (QlComparison *self, int engine)
{
  return get_entry (self, engine)->is_chosen;
}
