/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ql-programs-group.h"

#include <glib/gi18n.h>

#include "ui/dialogs/ql-engine-row.h"
#include "ui/dialogs/ql-program-dialog.h"
#include "ui/ql-compat.h"

struct _QlProgramsGroup
{
  AdwPreferencesGroup parent_instance;

  GtkWidget *add_button;

  QlRoster *roster;
  GPtrArray *rows;
};

G_DEFINE_FINAL_TYPE (QlProgramsGroup, ql_programs_group, ADW_TYPE_PREFERENCES_GROUP)

/* A portal would show the sandbox the one chosen file, without the data beside it. */
static gboolean
is_sandboxed (void)
{
  return g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}

void
ql_programs_group_add (QlProgramsGroup *self, GFile *file)
{
  ql_dialog_present (ql_program_dialog_new_for_file (self->roster, file), self);
}

static void
on_chosen (GObject *self, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GPtrArray) files = ql_compat_choose_files_finish (result);

  if (files != NULL)
    ql_programs_group_add (QL_PROGRAMS_GROUP (self), files->pdata[0]);
}

static void
on_add (GtkWidget *self, const char *name, GVariant *parameter)
{
  const QlFileRequest request =
      is_sandboxed () ? (QlFileRequest){ QL_CHOOSE_FOLDER, _ ("Choose the Program’s Folder") }
                      : (QlFileRequest){ QL_CHOOSE_ONE, _ ("Choose a Program") };

  ql_compat_choose_files_async (self, &request, on_chosen, NULL);
}

static void
on_show_log (GtkWidget *widget, const char *name, GVariant *id)
{
  QlProgramsGroup *self = QL_PROGRAMS_GROUP (widget);

  ql_dialog_present (ql_program_dialog_new (self->roster, g_variant_get_string (id, NULL)), self);
}

static void
on_remove (GtkWidget *widget, const char *name, GVariant *id)
{
  QlProgramsGroup *self = QL_PROGRAMS_GROUP (widget);
  /* The button that holds the id goes with its row. */
  g_autofree char *copy = g_variant_dup_string (id, NULL);

  gtk_widget_grab_focus (self->add_button);
  ql_roster_remove_program (self->roster, copy);
}

static void
list_programs (QlProgramsGroup *self)
{
  GListModel *engines = G_LIST_MODEL (ql_roster_get_registry (self->roster));

  for (guint i = 0; i < self->rows->len; i++)
    adw_preferences_group_remove (ADW_PREFERENCES_GROUP (self), self->rows->pdata[i]);
  g_ptr_array_set_size (self->rows, 0);

  for (guint i = 0; i < g_list_model_get_n_items (engines); i++)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (engines, i);

      if (ql_roster_get_transcript (self->roster, ql_engine_info_get_id (info)) == NULL)
        continue;
      g_ptr_array_add (self->rows, ql_engine_row_new (self->roster, info));
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (self),
                                 self->rows->pdata[self->rows->len - 1]);
    }
}

static void
ql_programs_group_finalize (GObject *object)
{
  g_clear_object (&QL_PROGRAMS_GROUP (object)->roster);
  g_ptr_array_unref (QL_PROGRAMS_GROUP (object)->rows);

  G_OBJECT_CLASS (ql_programs_group_parent_class)->finalize (object);
}

static void
ql_programs_group_class_init (QlProgramsGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_programs_group_finalize;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/quinline/Quinline/dialogs/ql-programs-group.ui");
  gtk_widget_class_bind_template_child (widget_class, QlProgramsGroup, add_button);
  gtk_widget_class_install_action (widget_class, "program.add", NULL, on_add);
  gtk_widget_class_install_action (widget_class, "program.show-log", "s", on_show_log);
  gtk_widget_class_install_action (widget_class, "program.remove", "s", on_remove);
}

static void
ql_programs_group_init (QlProgramsGroup *self)
{
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  if (is_sandboxed ())
    adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (self),
                                           _ ("Any Gomocup program for Linux can be an engine. "
                                              "Choose its folder, and Quinline keeps a copy."));
}

void
ql_programs_group_bind (QlProgramsGroup *self, QlRoster *roster)
{
  self->roster = g_object_ref (roster);
  gtk_widget_set_visible (GTK_WIDGET (self), ql_roster_find_runner (roster) != NULL);
  g_signal_connect_object (ql_roster_get_registry (roster), "items-changed",
                           G_CALLBACK (list_programs), self, G_CONNECT_SWAPPED);
  list_programs (self);
}
