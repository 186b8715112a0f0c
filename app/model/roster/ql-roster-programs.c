/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The user's programs. Each is an alias in the registry, and so an engine like any other, whose
 * options hold its path. */

#include "config.h"

#include "model/roster/ql-program-folder.h"
#include "model/roster/ql-roster-private.h"

#define KEY_PROGRAMS "programs"

QlEngineInfo *
ql_roster_find_runner (QlRoster *self)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->registry)); i++)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (G_LIST_MODEL (self->registry), i);

      if (ql_engine_info_runs_programs (info))
        return info;
    }
  return NULL;
}

QlTranscript *
ql_roster_get_transcript (QlRoster *self, const char *id)
{
  return g_hash_table_lookup (self->programs, id);
}

/* An entry that cannot be used, as when its plugin is gone, stays in the settings. */
static void
register_program (QlRoster *self, GVariant *entry, QlTranscript *transcript)
{
  const char *description = "";
  const char *plugin;
  const char *name;
  const char *id;

  g_variant_lookup (entry, "description", "&s", &description);
  if (!g_variant_lookup (entry, "id", "&s", &id) ||
      !g_variant_lookup (entry, "plugin", "&s", &plugin) ||
      !g_variant_lookup (entry, "name", "&s", &name) ||
      ql_registry_lookup (self->registry, id, NULL) != NULL)
    return;

  /* This comes first, so that whoever watches the registry can tell that it is a program. */
  g_hash_table_insert (self->programs, g_strdup (id), g_object_ref (transcript));
  if (ql_registry_add_alias (self->registry, plugin, id, name, description) == NULL)
    g_hash_table_remove (self->programs, id);
}

void
ql_roster_load_programs (QlRoster *self)
{
  g_autoptr (GVariant) entries =
      g_settings_get_value (ql_store_get_settings (self->store), KEY_PROGRAMS);

  for (gsize i = 0; i < g_variant_n_children (entries); i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (entries, i);
      g_autoptr (QlTranscript) transcript = ql_transcript_new ();

      register_program (self, entry, transcript);
    }
}

/* Removes the entry for @id, and adds @entry unless that is NULL. */
static void
save_entry (QlRoster *self, const char *id, GVariant *entry)
{
  GSettings *settings = ql_store_get_settings (self->store);
  g_autoptr (GVariant) before = g_settings_get_value (settings, KEY_PROGRAMS);
  GVariantBuilder after;

  g_variant_builder_init (&after, G_VARIANT_TYPE ("aa{ss}"));
  for (gsize i = 0; i < g_variant_n_children (before); i++)
    {
      g_autoptr (GVariant) other = g_variant_get_child_value (before, i);
      const char *other_id = "";

      g_variant_lookup (other, "id", "&s", &other_id);
      if (strcmp (other_id, id) != 0)
        g_variant_builder_add_value (&after, other);
    }
  if (entry != NULL)
    g_variant_builder_add_value (&after, entry);
  g_settings_set_value (settings, KEY_PROGRAMS, g_variant_builder_end (&after));
}

static gboolean
is_name_taken (QlRoster *self, const char *name)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->registry)); i++)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (G_LIST_MODEL (self->registry), i);

      if (strcmp (ql_engine_info_get_name (info), name) == 0)
        return TRUE;
    }
  return FALSE;
}

static char *
find_free_name (QlRoster *self, const char *wanted)
{
  char *name = g_strdup (wanted);

  for (int number = 2; is_name_taken (self, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s (%d)", wanted, number);
    }
  return name;
}

void
ql_roster_add_program (QlRoster *self,
                       QlEngineInfo *runner,
                       const QlProgram *program,
                       QlTranscript *transcript)
{
  g_autofree char *name = find_free_name (self, program->name);
  g_autoptr (GVariant) entry = g_variant_ref_sink (
      g_variant_new_parsed ("{'id': %s, 'plugin': %s, 'name': %s, 'description': %s}", program->id,
                            ql_engine_info_get_id (runner), name, program->description));

  g_settings_set_value (ql_store_get_engine_settings (self->store, program->id), "options",
                        g_variant_new_parsed ("{%s: %s}",
                                              ql_engine_info_get_required_option (runner),
                                              program->path));
  save_entry (self, program->id, entry);
  register_program (self, entry, transcript);
  g_signal_emit_by_name (self, "options-changed", program->id);
}

static void
delete_folder (QlTransaction *transaction, gpointer id)
{
  ql_program_folder_delete (id);
}

void
ql_roster_forget_program (QlRoster *self, const char *id)
{
  GSettings *settings = ql_store_get_settings (self->store);
  g_autofree char *analysis_engine = g_settings_get_string (settings, "analysis-engine");

  if (strcmp (analysis_engine, id) == 0)
    g_settings_reset (settings, "analysis-engine");
  save_entry (self, id, NULL);
  g_settings_reset (ql_store_get_engine_settings (self->store, id), "options");
  g_hash_table_remove (self->editors, id);
  g_hash_table_remove (self->programs, id);
  ql_registry_remove_alias (self->registry, id);
  ql_store_queue (self->store, delete_folder, g_free, g_strdup (id));
}
