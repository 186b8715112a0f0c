/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-roster.h"

#include <glib/gi18n.h>

#include "ql-options.h"

struct _QlRoster
{
  GObject parent_instance;

  QlRegistry *registry;
  QlStore *store;      /* nullable */
  GHashTable *editors; /* id to QlEngine */
};

static guint options_changed_signal;

G_DEFINE_FINAL_TYPE (QlRoster, ql_roster, G_TYPE_OBJECT)

static void
ql_roster_finalize (GObject *object)
{
  QlRoster *self = QL_ROSTER (object);

  g_hash_table_unref (self->editors);
  g_clear_object (&self->store);
  g_object_unref (self->registry);

  G_OBJECT_CLASS (ql_roster_parent_class)->finalize (object);
}

static void
ql_roster_class_init (QlRosterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_roster_finalize;
  options_changed_signal = g_signal_new ("options-changed", QL_TYPE_ROSTER, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ql_roster_init (QlRoster *self)
{
  self->editors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

QlRoster *
ql_roster_new (QlRegistry *registry, QlStore *store)
{
  QlRoster *self = g_object_new (QL_TYPE_ROSTER, NULL);

  self->registry = g_object_ref (registry);
  g_set_object (&self->store, store);
  return self;
}

QlRegistry *
ql_roster_get_registry (QlRoster *self)
{
  return self->registry;
}

static gboolean
can_play (QlEngineInfo *info, QlRule rule, int size)
{
  return ql_engine_info_supports (info, rule, size, NULL) && ql_engine_info_load (info, NULL);
}

QlEngineInfo *
ql_roster_choose (QlRoster *self, const char *id, QlRule rule, int size)
{
  GListModel *infos = G_LIST_MODEL (self->registry);
  QlEngineInfo *wanted = ql_registry_lookup (self->registry, id, NULL);

  if (wanted != NULL && can_play (wanted, rule, size))
    return wanted;

  /* Engines are listed from the weakest up. */
  for (guint i = g_list_model_get_n_items (infos); i > 0; i--)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (infos, i - 1);

      if (can_play (info, rule, size))
        return info;
    }
  return NULL;
}

static QlEngine *
create_plain (QlRoster *self, const char *id, GError **error)
{
  QlEngineInfo *info = ql_registry_lookup (self->registry, id, error);

  return info != NULL ? ql_engine_info_create (info, error) : NULL;
}

static QlEngine *
create_with_saved_options (QlRoster *self, const char *id, GError **error)
{
  QlEngine *engine = create_plain (self, id, error);

  if (engine != NULL && self->store != NULL)
    {
      g_autoptr (GVariant) saved =
          g_settings_get_value (ql_store_get_engine_settings (self->store, id), "options");

      ql_options_load (engine, saved);
    }
  return engine;
}

static gboolean
check_level (QlEngineInfo *info, int level, GError **error)
{
  const int n_levels = ql_engine_info_get_n_levels (info);

  if (level <= n_levels)
    return TRUE;
  g_set_error (error, QL_ERROR, QL_ERROR_UNSUPPORTED,
               ngettext ("%s has %d level, so there is no level %d",
                         "%s has %d levels, so there is no level %d", n_levels),
               ql_engine_info_get_name (info), n_levels, level);
  return FALSE;
}

QlEngine *
ql_roster_create_engine (
    QlRoster *self, const QlPlayer *player, QlRule rule, int size, GError **error)
{
  const char *id = ql_player_get_engine_id (player);
  g_autoptr (QlEngine) engine = NULL;
  QlEngineInfo *info;

  g_return_val_if_fail (id != NULL, NULL);

  engine = create_with_saved_options (self, id, error);
  if (engine == NULL)
    return NULL;

  info = ql_registry_lookup (self->registry, id, NULL);
  if (!ql_engine_info_supports (info, rule, size, error) ||
      !check_level (info, ql_player_get_level (player), error) ||
      !ql_player_apply_options (player, engine, error))
    return NULL;
  return g_steal_pointer (&engine);
}

static void
save_options (QlEngine *editor, GParamSpec *option, QlRoster *self)
{
  GHashTableIter iter;
  gpointer id;
  gpointer engine;

  g_hash_table_iter_init (&iter, self->editors);
  while (g_hash_table_iter_next (&iter, &id, &engine))
    if (engine == editor)
      {
        g_settings_set_value (ql_store_get_engine_settings (self->store, id), "options",
                              ql_options_save (editor));
        g_signal_emit (self, options_changed_signal, 0, id);
        return;
      }
}

QlEngine *
ql_roster_get_editor (QlRoster *self, const char *id, GError **error)
{
  QlEngine *editor = g_hash_table_lookup (self->editors, id);

  g_return_val_if_fail (self->store != NULL, NULL);

  if (editor == NULL && (editor = create_with_saved_options (self, id, error)) != NULL)
    {
      g_hash_table_insert (self->editors, g_strdup (id), editor);
      g_signal_connect_object (editor, "notify", G_CALLBACK (save_options), self, 0);
    }
  return editor;
}

void
ql_roster_reset_options (QlRoster *self, const char *id)
{
  QlEngine *editor = ql_roster_get_editor (self, id, NULL);
  g_autoptr (QlEngine) plain = create_plain (self, id, NULL);
  g_autoptr (GVariant) defaults = NULL;

  if (editor == NULL || plain == NULL)
    return;

  defaults = g_variant_ref_sink (ql_options_save (plain));
  g_signal_handlers_block_by_func (editor, save_options, self);
  ql_options_load (editor, defaults);
  g_signal_handlers_unblock_by_func (editor, save_options, self);

  g_settings_reset (ql_store_get_engine_settings (self->store, id), "options");
  g_signal_emit (self, options_changed_signal, 0, id);
}
