/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ql-preferences-dialog.h"

#include <glib/gi18n.h>
#include <unistd.h>

#include "records/tree/ql-format.h"
#include "ui/dialogs/ql-engine-row.h"
#include "ui/dialogs/ql-programs-group.h"
#include "ui/ql-compat.h"

#define MAX_HASH_MEGABYTES 65536

struct _QlPreferencesDialog
{
  QlPreferencesBase parent_instance;

  AdwComboRow *style_row;
  AdwComboRow *board_row;
  GtkSwitch *coordinates;
  GtkSwitch *numbers;
  GtkSwitch *sound;
  GtkSwitch *threats;
  GtkSwitch *warnings;
  AdwPreferencesGroup *engines;
  QlProgramsGroup *programs;
  AdwComboRow *hint_row;
  GtkSpinButton *threads;
  GtkSpinButton *hash;
  GtkSwitch *ponder;
  GtkSpinButton *pace;

  QlRoster *roster;
  GSettings *settings;
  GPtrArray *hint_ids; /* of the engines that hint_row lists */
};

G_DEFINE_FINAL_TYPE (QlPreferencesDialog, ql_preferences_dialog, QL_TYPE_PREFERENCES_BASE)

/* In the order of the rows' items. */
static const char *styles[] = { "system", "light", "dark", NULL };
static const char *boards[] = { "wood", "jade", "plain", NULL };

static gboolean
index_from_choice (GValue *index, GVariant *choice, gpointer data)
{
  const char **choices = data;

  g_value_set_uint (index, 0);
  for (guint i = 0; choices[i] != NULL; i++)
    if (g_str_equal (choices[i], g_variant_get_string (choice, NULL)))
      g_value_set_uint (index, i);
  return TRUE;
}

static GVariant *
choice_from_index (const GValue *index, const GVariantType *type, gpointer data)
{
  const char **choices = data;
  const guint i = g_value_get_uint (index);

  return i < g_strv_length (data) ? g_variant_new_string (choices[i]) : NULL;
}

static void
on_hint_engine_chosen (QlPreferencesDialog *self)
{
  const guint chosen = adw_combo_row_get_selected (self->hint_row);

  if (self->hint_ids != NULL && chosen < self->hint_ids->len)
    g_settings_set_string (self->settings, "analysis-engine", self->hint_ids->pdata[chosen]);
}

/* Selects the engine that is really asked, which is another if the chosen one is off. */
static void
list_hint_engines (QlPreferencesDialog *self)
{
  GListModel *engines = G_LIST_MODEL (ql_roster_get_registry (self->roster));
  g_autofree char *chosen = g_settings_get_string (self->settings, "analysis-engine");
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  GPtrArray *ids = g_ptr_array_new_with_free_func (g_free);
  QlEngineInfo *asked = ql_roster_choose (self->roster, chosen, QL_RULE_FREESTYLE, QL_DEFAULT_SIZE);
  guint selected = 0;
  gboolean is_listed = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (engines); i++)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (engines, i);
      const gboolean is_chosen = g_str_equal (ql_engine_info_get_id (info), chosen);

      if (!ql_roster_offers (self->roster, info) || !ql_roster_load (self->roster, info, NULL))
        continue;
      if (is_chosen || (info == asked && !is_listed))
        selected = ids->len;
      is_listed |= is_chosen;
      gtk_string_list_append (names, ql_engine_info_get_name (info));
      g_ptr_array_add (ids, g_strdup (ql_engine_info_get_id (info)));
    }

  /* Without ids, a change of the selection is no choice of the user's. */
  g_clear_pointer (&self->hint_ids, g_ptr_array_unref);
  adw_combo_row_set_model (self->hint_row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->hint_row, selected);
  gtk_widget_set_visible (GTK_WIDGET (self->hint_row), ids->len > 0);
  self->hint_ids = ids;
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
  g_clear_pointer (&QL_PREFERENCES_DIALOG (object)->hint_ids, g_ptr_array_unref);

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
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, board_row);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, coordinates);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, numbers);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, sound);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, threats);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, warnings);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, engines);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, programs);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, hint_row);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, threads);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, hash);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, ponder);
  gtk_widget_class_bind_template_child (widget_class, QlPreferencesDialog, pace);
}

static void
ql_preferences_dialog_init (QlPreferencesDialog *self)
{
  const gint64 megabytes = (gint64) sysconf (_SC_PHYS_PAGES) * sysconf (_SC_PAGESIZE) >> 20;

  gtk_widget_init_template (GTK_WIDGET (self));
  /* The analysis and its tools have a table each. */
  gtk_spin_button_set_range (self->hash, 0, MIN (megabytes / 3, MAX_HASH_MEGABYTES));
  ql_compat_ignore_wheel (self->hash);
  ql_compat_ignore_wheel (self->threads);
  ql_compat_ignore_wheel (self->pace);
}

GtkWidget *
ql_preferences_dialog_new (QlWorkspace *workspace)
{
  QlPreferencesDialog *self = g_object_new (QL_TYPE_PREFERENCES_DIALOG, NULL);
  GSettings *settings = ql_workspace_get_settings (workspace);

  self->roster = g_object_ref (ql_workspace_get_roster (workspace));
  self->settings = g_object_ref (settings);
  g_settings_bind_with_mapping (settings, "color-scheme", self->style_row, "selected",
                                G_SETTINGS_BIND_DEFAULT, index_from_choice, choice_from_index,
                                styles, NULL);
  g_settings_bind_with_mapping (settings, "board-style", self->board_row, "selected",
                                G_SETTINGS_BIND_DEFAULT, index_from_choice, choice_from_index,
                                boards, NULL);
  g_settings_bind (settings, "show-coordinates", self->coordinates, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "show-move-numbers", self->numbers, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "play-sounds", self->sound, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "show-threats", self->threats, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "warn-of-losing-moves", self->warnings, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "threads", self->threads, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "hash-megabytes", self->hash, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "ponder", self->ponder, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "pace-ms", self->pace, "value", G_SETTINGS_BIND_DEFAULT);
  list_engines (self);
  ql_programs_group_bind (self->programs, self->roster);
  list_hint_engines (self);
  g_signal_connect_swapped (self->hint_row, "notify::selected", G_CALLBACK (on_hint_engine_chosen),
                            self);
  g_signal_connect_object (self->roster, "options-changed", G_CALLBACK (list_hint_engines), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
