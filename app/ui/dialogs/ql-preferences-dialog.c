/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-preferences-dialog.h"

#include <glib/gi18n.h>

#include "ql-compat.h"
#include "ql-option-row.h"
#include "ql-options.h"

struct _QlPreferencesDialog
{
  AdwWindow parent_instance;

  AdwComboRow *style_row;
  GtkSwitch *coordinates;
  GtkSwitch *numbers;
  AdwPreferencesGroup *engines;
  AdwComboRow *hint_row;
  GtkSpinButton *threads;
  GtkSpinButton *pace;

  QlRoster *roster;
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
on_reset (GtkWidget *widget, const char *name, GVariant *id)
{
  ql_roster_reset_options (QL_PREFERENCES_DIALOG (widget)->roster, g_variant_get_string (id, NULL));
}

static void
add_options (AdwExpanderRow *expander, const char *id, QlEngine *editor, GPtrArray *options)
{
  GtkWidget *reset = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Reset to Defaults"), "css-classes",
                                   (const char *[]){ "flat", "reset", NULL }, NULL);

  for (guint i = 0; i < options->len; i++)
    adw_expander_row_add_row (expander, ql_option_row_new (editor, options->pdata[i]));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (reset), "s", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (reset), "preferences.reset-engine");
  adw_expander_row_add_row (expander,
                            g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", reset, "activatable",
                                          FALSE, "focusable", FALSE, NULL));
}

/* Returns whether the engine is available. */
static gboolean
add_engine (QlPreferencesDialog *self, QlEngineInfo *info)
{
  const char *id = ql_engine_info_get_id (info);
  g_autoptr (GError) error = NULL;
  QlEngine *editor = ql_roster_get_editor (self->roster, id, &error);
  g_autoptr (GPtrArray) options = editor != NULL ? ql_options_list (editor) : g_ptr_array_new ();
  GtkWidget *row = g_object_new (options->len > 0 ? ADW_TYPE_EXPANDER_ROW : ADW_TYPE_ACTION_ROW,
                                 "use-markup", FALSE, NULL);

  g_object_set (row, "title", ql_engine_info_get_name (info), "subtitle",
                editor != NULL ? ql_engine_info_get_description (info) : error->message, NULL);
  if (options->len > 0)
    add_options (ADW_EXPANDER_ROW (row), id, editor, options);
  if (editor == NULL)
    adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                               g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic",
                                             "tooltip-text", _ ("Unavailable"), NULL));
  adw_preferences_group_add (self->engines, row);
  return editor != NULL;
}

static void
add_engines (QlPreferencesDialog *self, GSettings *settings)
{
  GListModel *engines = G_LIST_MODEL (ql_roster_get_registry (self->roster));
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (guint i = 0; i < g_list_model_get_n_items (engines); i++)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (engines, i);

      if (!add_engine (self, info))
        continue;
      gtk_string_list_append (names, ql_engine_info_get_name (info));
      g_strv_builder_add (ids, ql_engine_info_get_id (info));
    }
  if (g_list_model_get_n_items (engines) == 0)
    adw_preferences_group_set_description (self->engines, _ ("No engine is installed"));

  adw_combo_row_set_model (self->hint_row, G_LIST_MODEL (names));
  gtk_widget_set_visible (GTK_WIDGET (self->hint_row),
                          g_list_model_get_n_items (G_LIST_MODEL (names)) > 0);
  bind_choice (settings, "analysis-engine", self->hint_row, g_strv_builder_end (ids));
}

static void
ql_preferences_dialog_finalize (GObject *object)
{
  g_clear_object (&QL_PREFERENCES_DIALOG (object)->roster);

  G_OBJECT_CLASS (ql_preferences_dialog_parent_class)->finalize (object);
}

static void
ql_preferences_dialog_class_init (QlPreferencesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_preferences_dialog_finalize;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/quinline/Quinline/dialogs/ql-preferences-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, style_row);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, coordinates);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, numbers);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, engines);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, hint_row);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, threads);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, pace);
  gtk_widget_class_install_action (widget_class, "preferences.reset-engine", "s", on_reset);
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
  bind_choice (settings, "color-scheme", self->style_row,
               g_strsplit ("system light dark", " ", -1));
  g_settings_bind (settings, "show-coordinates", self->coordinates, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "show-move-numbers", self->numbers, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "threads", self->threads, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "pace-ms", self->pace, "value", G_SETTINGS_BIND_DEFAULT);
  add_engines (self, settings);
  return GTK_WINDOW (self);
}
