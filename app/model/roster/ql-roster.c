/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "api/host/ql-python-engine.h"
#include "model/base/ql-signals.h"
#include "model/roster/ql-crash-guard.h"
#include "model/roster/ql-guarded-engine.h"
#include "model/roster/ql-options.h"
#include "model/roster/ql-roster-private.h"
#include "records/text/ql-isolate.h"

#define KEY_DISABLED "disabled-engines"

static guint options_changed_signal;

G_DEFINE_FINAL_TYPE (QlRoster, ql_roster, G_TYPE_OBJECT)

static void
ql_roster_finalize (GObject *object)
{
  QlRoster *self = QL_ROSTER (object);

  g_hash_table_unref (self->editors);
  g_hash_table_unref (self->programs);
  g_clear_object (&self->history);
  g_clear_object (&self->store);
  g_object_unref (self->registry);

  G_OBJECT_CLASS (ql_roster_parent_class)->finalize (object);
}

static void
ql_roster_class_init (QlRosterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_roster_finalize;
  options_changed_signal = ql_signal_new ("options-changed", QL_TYPE_ROSTER, G_TYPE_STRING);
}

static void
ql_roster_init (QlRoster *self)
{
  self->editors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->programs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

QlRoster *
ql_roster_new (QlRegistry *registry, QlStore *store)
{
  QlRoster *self = g_object_new (QL_TYPE_ROSTER, NULL);

  self->registry = g_object_ref (registry);
  g_set_object (&self->store, store);
  if (store != NULL)
    ql_roster_load_programs (self);
  return self;
}

QlRegistry *
ql_roster_get_registry (QlRoster *self)
{
  return self->registry;
}

QlEngineInfo *
ql_roster_get_info (QlRoster *self, const QlPlayerSpec *player)
{
  const char *id = ql_player_spec_get_engine_id (player);

  return id != NULL ? ql_registry_lookup (self->registry, id, NULL) : NULL;
}

static gboolean
is_listed_as_disabled (QlRoster *self, const char *id)
{
  g_auto (GStrv) ids = g_settings_get_strv (ql_store_get_settings (self->store), KEY_DISABLED);

  return g_strv_contains ((const char *const *) ids, id);
}

gboolean
ql_roster_is_enabled (QlRoster *self, const char *id)
{
  return self->store == NULL ||
         !(is_listed_as_disabled (self, id) || ql_crash_guard_has_blamed (id));
}

void
ql_roster_set_enabled (QlRoster *self, const char *id, gboolean enabled)
{
  GSettings *settings = ql_store_get_settings (self->store);
  g_auto (GStrv) before = g_settings_get_strv (settings, KEY_DISABLED);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) after = NULL;

  for (int i = 0; before[i] != NULL; i++)
    if (strcmp (before[i], id) != 0)
      g_strv_builder_add (builder, before[i]);
  if (enabled)
    ql_crash_guard_forgive (id);
  else
    g_strv_builder_add (builder, id);
  after = g_strv_builder_end (builder);
  g_settings_set_strv (settings, KEY_DISABLED, (const char *const *) after);
  g_signal_emit (self, options_changed_signal, 0, id);
}

void
ql_roster_remove_program (QlRoster *self, const char *id)
{
  g_return_if_fail (g_hash_table_contains (self->programs, id));

  ql_roster_forget_program (self, id);
  /* This takes it off the list of engines that are switched off, and emits "options-changed". */
  ql_roster_set_enabled (self, id, TRUE);
}

GStrv
ql_roster_disable_crashed (QlRoster *self)
{
  GListModel *infos = G_LIST_MODEL (self->registry);
  g_autoptr (GStrvBuilder) notices = g_strv_builder_new ();

  for (guint i = 0; i < g_list_model_get_n_items (infos); i++)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (infos, i);
      const char *id = ql_engine_info_get_id (info);
      g_autofree char *name = ql_isolate_text (ql_engine_info_get_name (info));
      g_autofree char *notice = NULL;

      /* The note stays until a later start shows that the setting has stuck. */
      if (is_listed_as_disabled (self, id))
        ql_crash_guard_forgive (id);
      if (!ql_crash_guard_has_blamed (id))
        continue;

      ql_roster_set_enabled (self, id, FALSE);
      /* Translators: an engine's name. */
      notice = g_strdup_printf (_ ("%s crashed Quinline, and has been switched off. You can switch "
                                   "it on again in Preferences."),
                                name);
      g_strv_builder_add (notices, notice);
    }
  return g_strv_builder_end (notices);
}

static GVariant *
dup_saved_options (QlRoster *self, const char *id)
{
  if (self->store == NULL)
    return g_variant_ref_sink (g_variant_new ("a{ss}", NULL));
  return g_settings_get_value (ql_store_get_engine_settings (self->store, id), "options");
}

gboolean
ql_roster_offers (QlRoster *self, QlEngineInfo *info)
{
  const char *id = ql_engine_info_get_id (info);
  const char *required = ql_engine_info_get_required_option (info);
  g_autoptr (GVariant) saved = required != NULL ? dup_saved_options (self, id) : NULL;
  const char *value;

  return ql_roster_is_enabled (self, id) &&
         (required == NULL || (g_variant_lookup (saved, required, "&s", &value) && *value != '\0'));
}

/* NULL without a store, where no crash is noted. */
static QlCrashGuard *
enter_guard (QlRoster *self, const char *id)
{
  return self->store != NULL ? ql_crash_guard_enter (id) : NULL;
}

static gboolean
check_enabled (QlRoster *self, QlEngineInfo *info, GError **error)
{
  g_autofree char *name = NULL;

  if (ql_roster_is_enabled (self, ql_engine_info_get_id (info)))
    return TRUE;
  name = ql_isolate_text (ql_engine_info_get_name (info));
  /* Translators: an engine's name. */
  g_set_error (error, QL_ERROR, QL_ERROR_UNAVAILABLE, _ ("%s is switched off in Preferences"),
               name);
  return FALSE;
}

gboolean
ql_roster_load (QlRoster *self, QlEngineInfo *info, GError **error)
{
  G_GNUC_UNUSED g_autoptr (QlCrashGuard) guard = enter_guard (self, ql_engine_info_get_id (info));

  return check_enabled (self, info, error) && ql_engine_info_load (info, error);
}

void
ql_roster_begin_loading (QlRoster *self)
{
  GListModel *infos = G_LIST_MODEL (self->registry);

  for (guint i = 0; i < g_list_model_get_n_items (infos); i++)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (infos, i);

      if (ql_engine_info_loads_in_background (info))
        ql_roster_load (self, info, NULL);
    }
}

gboolean
ql_roster_can_play (QlRoster *self, QlEngineInfo *info, QlRule rule, int size)
{
  return ql_roster_offers (self, info) && ql_engine_info_supports (info, rule, size, NULL) &&
         ql_roster_load (self, info, NULL);
}

QlEngineInfo *
ql_roster_choose (QlRoster *self, const char *id, QlRule rule, int size)
{
  GListModel *infos = G_LIST_MODEL (self->registry);
  QlEngineInfo *wanted = ql_registry_lookup (self->registry, id, NULL);

  if (wanted != NULL && ql_roster_can_play (self, wanted, rule, size))
    return wanted;

  /* Engines are listed from the weakest up. A user's program runs only if it is asked for. */
  for (guint i = g_list_model_get_n_items (infos); i > 0; i--)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (infos, i - 1);

      if (ql_engine_info_get_required_option (info) == NULL &&
          ql_roster_can_play (self, info, rule, size))
        return info;
    }
  return NULL;
}

/* @options may be NULL. */
static QlEngine *
create (QlRoster *self, const char *id, GVariant *options, GError **error)
{
  QlEngineInfo *info = ql_registry_lookup (self->registry, id, error);
  G_GNUC_UNUSED g_autoptr (QlCrashGuard) guard = NULL;
  QlEngine *engine;

  if (info == NULL || !check_enabled (self, info, error))
    return NULL;
  guard = enter_guard (self, id);
  engine = ql_engine_info_create (info, error);
  if (engine != NULL && options != NULL)
    {
      ql_python_engine_preset (engine, options);
      ql_options_load (engine, options);
    }
  if (engine != NULL && ql_roster_get_transcript (self, id) != NULL)
    ql_transcript_follow (ql_roster_get_transcript (self, id), engine);
  return engine;
}

static QlEngine *
create_with_saved_options (QlRoster *self, const char *id, GError **error)
{
  /* The id of an engine that is not installed may be no part of a settings path. */
  g_autoptr (GVariant) saved =
      ql_registry_lookup (self->registry, id, NULL) != NULL ? dup_saved_options (self, id) : NULL;

  return create (self, id, saved, error);
}

static gboolean
check_level (QlEngineInfo *info, int level, GError **error)
{
  const int n_levels = ql_engine_info_get_n_levels (info);
  g_autofree char *name = ql_isolate_text (ql_engine_info_get_name (info));

  if (level <= n_levels)
    return TRUE;
  g_set_error (error, QL_ERROR, QL_ERROR_UNSUPPORTED,
               ngettext ("%s has %d level, so there is no level %d",
                         "%s has %d levels, so there is no level %d", n_levels),
               name, n_levels, level);
  return FALSE;
}

QlEngine *
ql_roster_create_engine (
    QlRoster *self, const QlPlayerSpec *player, QlRule rule, int size, GError **error)
{
  const char *id = ql_player_spec_get_engine_id (player);
  g_autoptr (QlEngine) engine = NULL;
  QlEngineInfo *info;

  g_return_val_if_fail (id != NULL, NULL);

  engine = create_with_saved_options (self, id, error);
  if (engine == NULL)
    return NULL;

  info = ql_registry_lookup (self->registry, id, NULL);
  if (!ql_engine_info_supports (info, rule, size, error) ||
      !check_level (info, ql_player_spec_get_level (player), error) ||
      !ql_player_spec_apply_options (player, engine, error))
    return NULL;
  return self->store != NULL ? ql_guarded_engine_new (engine, id) : g_steal_pointer (&engine);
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
  QlEngineInfo *info = ql_registry_lookup (self->registry, id, NULL);

  g_return_val_if_fail (self->store != NULL, NULL);

  if (info != NULL && ql_roster_load (self, info, NULL) && ql_engine_info_is_loading (info))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PENDING, _ ("It is starting…"));
      return NULL;
    }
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
  g_autoptr (QlEngine) plain = create (self, id, NULL, NULL);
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

GSettings *
ql_roster_get_settings (QlRoster *self)
{
  return self->store != NULL ? ql_store_get_settings (self->store) : NULL;
}

QlRatingHistory *
ql_roster_get_history (QlRoster *self)
{
  if (self->history == NULL)
    self->history = ql_rating_history_new (self->store);
  return self->history;
}
