/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-preferences-dialog.h"

#include <glib/gi18n.h>

#include "ql-compat.h"
#include "ql-engine-row.h"
#include "ql-programs-group.h"

struct _QlPreferencesDialog
{
  AdwWindow parent_instance;

  AdwComboRow *style_row;
  GtkSwitch *coordinates;
  GtkSwitch *numbers;
  GtkSwitch *sound;
  GtkSwitch *threats;
  GtkSwitch *warnings;
  AdwPreferencesGroup *engines;
  QlProgramsGroup *programs;
  AdwComboRow *hint_row;
  GtkSpinButton *threads;
  GtkSpinButton *pace;

  QlRoster *roster;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (QlPreferencesDialog, ql_preferences_dialog, ADW_TYPE_WINDOW)

static gboolean
index_from_setting (GValue *index, GVariant *setting, gpointer data)
{
  const char *const *values = data;

  g_value_set_uint (index, 0);
  for (guint i = 0; values[i] != NULL; i++)
    if (g_str_equal (values[i], g_variant_get_string (setting, NULL)))
      g_value_set_uint (index, i);
  return TRUE;
}

static GVariant *
setting_from_index (const GValue *index, const GVariantType *type, gpointer data)
{
  GStrv values = data;
  const guint i = g_value_get_uint (index);

  return i < g_strv_length (values) ? g_variant_new_string (values[i]) : NULL;
}

/* Takes @values, which are the settings for each of @row's items. */
static void
bind_choice (GSettings *settings, const char *key, AdwComboRow *row, GStrv values)
{
  g_settings_bind_with_mapping (settings, key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                index_from_setting, setting_from_index, values,
                                (GDestroyNotify) g_strfreev);
}

static void
list_hint_engines (QlPreferencesDialog *self)
{
  GListModel *engines = G_LIST_MODEL (ql_roster_get_registry (self->roster));
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (guint i = 0; i < g_list_model_get_n_items (engines); i++)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (engines, i);

      if (!ql_roster_offers (self->roster, info) || !ql_roster_load (self->roster, info, NULL))
        continue;
      gtk_string_list_append (names, ql_engine_info_get_name (info));
      g_strv_builder_add (ids, ql_engine_info_get_id (info));
    }

  /* A new list moves the selection, and that is no choice of the user's. */
  g_settings_unbind (self->hint_row, "selected");
  adw_combo_row_set_model (self->hint_row, G_LIST_MODEL (names));
  gtk_widget_set_visible (GTK_WIDGET (self->hint_row),
                          g_list_model_get_n_items (G_LIST_MODEL (names)) > 0);
  bind_choice (self->settings, "analysis-engine", self->hint_row, g_strv_builder_end (ids));
}

/* Programs have a group of their own, which also stands for the plugin that runs them, unless there
 * is something to see or undo in its row. */
static gboolean
is_listed_as_plugin (QlRoster *roster, QlEngineInfo *info)
{
  if (ql_engine_info_runs_programs (info))
    return ql_roster_offers (roster, info) || !ql_roster_load (roster, info, NULL);
  return ql_roster_get_transcript (roster, ql_engine_info_get_id (info)) == NULL;
}

static void
list_engines (QlPreferencesDialog *self)
{
  GListModel *engines = G_LIST_MODEL (ql_roster_get_registry (self->roster));

  for (guint i = 0; i < g_list_model_get_n_items (engines); i++)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (engines, i);

      if (is_listed_as_plugin (self->roster, info))
        adw_preferences_group_add (self->engines, ql_engine_row_new (self->roster, info));
    }
  if (g_list_model_get_n_items (engines) == 0)
    adw_preferences_group_set_description (self->engines, _ ("No engine is installed"));
}

static void
ql_preferences_dialog_finalize (GObject *object)
{
  g_clear_object (&QL_PREFERENCES_DIALOG (object)->roster);
  g_clear_object (&QL_PREFERENCES_DIALOG (object)->settings);

  G_OBJECT_CLASS (ql_preferences_dialog_parent_class)->finalize (object);
}

static void
ql_preferences_dialog_class_init (QlPreferencesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_preferences_dialog_finalize;

  g_type_ensure (QL_TYPE_PROGRAMS_GROUP);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/quinline/Quinline/dialogs/ql-preferences-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, style_row);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, coordinates);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, numbers);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, sound);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, threats);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, warnings);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, engines);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, programs);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, hint_row);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, threads);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, pace);
}

static void
ql_preferences_dialog_init (QlPreferencesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_compat_ignore_wheel (self->threads);
  ql_compat_ignore_wheel (self->pace);
}

GtkWindow *
ql_preferences_dialog_new (QlWorkspace *workspace)
{
  QlPreferencesDialog *self = g_object_new (QL_TYPE_PREFERENCES_DIALOG, NULL);
  GSettings *settings = ql_workspace_get_settings (workspace);

  self->roster = g_object_ref (ql_workspace_get_roster (workspace));
  self->settings = g_object_ref (settings);
  bind_choice (settings, "color-scheme", self->style_row,
               g_strsplit ("system light dark", " ", -1));
  g_settings_bind (settings, "show-coordinates", self->coordinates, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "show-move-numbers", self->numbers, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "play-sounds", self->sound, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "show-threats", self->threats, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "warn-of-losing-moves", self->warnings, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "threads", self->threads, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "pace-ms", self->pace, "value", G_SETTINGS_BIND_DEFAULT);
  list_engines (self);
  ql_programs_group_bind (self->programs, self->roster);
  list_hint_engines (self);
  g_signal_connect_object (self->roster, "options-changed", G_CALLBACK (list_hint_engines), self,
                           G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}
