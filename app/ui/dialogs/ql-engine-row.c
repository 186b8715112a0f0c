/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ql-engine-row.h"

#include <glib/gi18n.h>

#include "model/roster/ql-options.h"
#include "ui/dialogs/ql-option-row.h"

#define LOADING_POLL_MS 200

struct _QlEngineRow
{
  AdwExpanderRow parent_instance;

  GtkSwitch *toggle;
  GtkWidget *warning;

  QlRoster *roster;
  QlEngineInfo *info; /* the roster's */
  gboolean has_options;
  guint loading_source;
};

G_DEFINE_FINAL_TYPE (QlEngineRow, ql_engine_row, ADW_TYPE_EXPANDER_ROW)

static void
on_reset (QlEngineRow *self)
{
  ql_roster_reset_options (self->roster, ql_engine_info_get_id (self->info));
}

static GtkWidget *
create_button (const char *label)
{
  return g_object_new (GTK_TYPE_BUTTON, "label", label, "hexpand", TRUE, "css-classes",
                       (const char *[]){ "flat", "reset", NULL }, NULL);
}

/* QlProgramsGroup has the actions. */
static GtkWidget *
create_program_buttons (const char *id)
{
  const char *const actions[][2] = {
    { _ ("Test and Log"), "program.show-log" },
    { _ ("Remove"), "program.remove" },
  };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      GtkWidget *button = create_button (actions[i][0]);

      g_object_set (button, "action-target", g_variant_new_string (id), "action-name",
                    actions[i][1], NULL);
      gtk_box_append (GTK_BOX (box), button);
    }
  gtk_widget_add_css_class (gtk_widget_get_last_child (box), "error");
  return box;
}

static void
add_buttons (QlEngineRow *self, GtkWidget *buttons)
{
  adw_expander_row_add_row (ADW_EXPANDER_ROW (self),
                            g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", buttons, "activatable",
                                          FALSE, "focusable", FALSE, NULL));
}

/* A program has no reset, which would lose its path. */
static gboolean
is_program (QlEngineRow *self)
{
  return ql_roster_get_transcript (self->roster, ql_engine_info_get_id (self->info)) != NULL;
}

static void
add_options (QlEngineRow *self, QlEngine *editor)
{
  g_autoptr (GPtrArray) options = ql_options_list (editor);
  GtkWidget *reset;

  for (guint i = 0; i < options->len; i++)
    adw_expander_row_add_row (ADW_EXPANDER_ROW (self),
                              ql_option_row_new (editor, options->pdata[i]));
  self->has_options = options->len > 0;
  if (!self->has_options || is_program (self))
    return;
  reset = create_button (_ ("Reset to Defaults"));
  g_signal_connect_swapped (reset, "clicked", G_CALLBACK (on_reset), self);
  add_buttons (self, reset);
}

static void update (QlEngineRow *self);

static gboolean
on_loading_polled (gpointer data)
{
  QlEngineRow *self = data;

  self->loading_source = 0;
  update (self);
  return G_SOURCE_REMOVE;
}

static void
update (QlEngineRow *self)
{
  AdwExpanderRow *expander = ADW_EXPANDER_ROW (self);
  g_autoptr (GError) error = NULL;
  QlEngine *editor =
      gtk_switch_get_active (self->toggle)
          ? ql_roster_get_editor (self->roster, ql_engine_info_get_id (self->info), &error)
          : NULL;
  const gboolean is_loading = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PENDING);
  const char *subtitle =
      error != NULL ? error->message : ql_engine_info_get_description (self->info);

  if (is_loading && self->loading_source == 0)
    self->loading_source = g_timeout_add (LOADING_POLL_MS, on_loading_polled, self);
  if (editor != NULL && !self->has_options)
    add_options (self, editor);
  adw_expander_row_set_subtitle (expander, subtitle);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->toggle),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, subtitle, -1);
  gtk_widget_set_visible (self->warning, error != NULL && !is_loading);
  adw_expander_row_set_enable_expansion (expander, is_program (self) ||
                                                       (editor != NULL && self->has_options));
  adw_expander_row_set_expanded (expander, FALSE);
}

static void
on_switched (QlEngineRow *self)
{
  ql_roster_set_enabled (self->roster, ql_engine_info_get_id (self->info),
                         gtk_switch_get_active (self->toggle));
  update (self);
}

static void
ql_engine_row_dispose (GObject *object)
{
  g_clear_handle_id (&QL_ENGINE_ROW (object)->loading_source, g_source_remove);

  G_OBJECT_CLASS (ql_engine_row_parent_class)->dispose (object);
}

static void
ql_engine_row_finalize (GObject *object)
{
  g_clear_object (&QL_ENGINE_ROW (object)->roster);

  G_OBJECT_CLASS (ql_engine_row_parent_class)->finalize (object);
}

static void
ql_engine_row_class_init (QlEngineRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ql_engine_row_dispose;
  G_OBJECT_CLASS (klass)->finalize = ql_engine_row_finalize;
}

static void
ql_engine_row_init (QlEngineRow *self)
{
  /* The row's own switch would not do: an engine that is on may have nothing to expand. */
  self->toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  self->warning = g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic",
                                "tooltip-text", _ ("Unavailable"), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->warning), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Unavailable"), -1);
  adw_expander_row_add_prefix (ADW_EXPANDER_ROW (self), GTK_WIDGET (self->toggle));
  adw_expander_row_add_action (ADW_EXPANDER_ROW (self), self->warning);
}

GtkWidget *
ql_engine_row_new (QlRoster *roster, QlEngineInfo *info)
{
  QlEngineRow *self = g_object_new (QL_TYPE_ENGINE_ROW, "use-markup", FALSE, NULL);
  const char *name = ql_engine_info_get_name (info);

  self->roster = g_object_ref (roster);
  self->info = info;
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->toggle), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_switch_set_active (self->toggle, ql_roster_is_enabled (roster, ql_engine_info_get_id (info)));
  g_signal_connect_swapped (self->toggle, "notify::active", G_CALLBACK (on_switched), self);
  if (is_program (self))
    add_buttons (self, create_program_buttons (ql_engine_info_get_id (info)));
  update (self);
  return GTK_WIDGET (self);
}
