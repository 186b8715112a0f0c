/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/explorer/ql-references-dialog.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "ui/ql-compat.h"
#include "ui/ql-file-filters.h"

#define WORKSPACE_KEY "ql-references-workspace"

struct _QlReferencesDialog
{
  QlDialog parent_instance;

  GtkWidget *import_button;
  GtkWidget *progress_box;
  GtkProgressBar *progress;
  GtkWidget *cancel_button;
  GtkLabel *report;
  GtkListBox *list;
  GtkWidget *rebuild_spinner;

  QlExplorer *explorer;
  QlStudy *study;
  GArray *shown; /* the QlReferences that have rows */
};

G_DEFINE_FINAL_TYPE (QlReferencesDialog, ql_references_dialog, QL_TYPE_DIALOG)

static void
remove_collection (QlReferencesDialog *self, const char *response, GObject *alert)
{
  ql_explorer_remove (self->explorer, g_object_get_data (alert, "name"));
  /* Until the rows are made anew. */
  gtk_widget_set_sensitive (g_object_get_data (alert, "row"), FALSE);
}

static void
on_remove (QlReferencesDialog *self, GtkWidget *button)
{
  GtkListBoxRow *row = GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW));
  const char *name =
      g_array_index (self->shown, QlReference, gtk_list_box_row_get_index (row)).name;
  g_autofree char *isolated = ql_isolate_text (name);
  g_autofree char *body = g_strdup_printf (_ ("The explorer will no longer count the games of "
                                              "“%s”. The file that they came from stays as it is."),
                                           isolated);
  GtkWidget *alert = ql_dialog_new_alert (_ ("Remove Collection?"), body);

  ql_dialog_add_response (alert, "remove", _ ("_Remove"), ADW_RESPONSE_DESTRUCTIVE);
  g_object_set_data_full (G_OBJECT (alert), "name", g_strdup (name), g_free);
  g_object_set_data_full (G_OBJECT (alert), "row", g_object_ref (row), g_object_unref);
  g_signal_connect_object (alert, "response::remove", G_CALLBACK (remove_collection), self,
                           G_CONNECT_SWAPPED);
  /* The focus is to come back to something that stays. */
  gtk_widget_grab_focus (self->import_button);
  ql_dialog_present (alert, self);
}

static GtkWidget *
new_row (QlReferencesDialog *self, const QlReference *reference)
{
  g_autofree char *name = ql_isolate_text (reference->name);
  g_autofree char *title = g_markup_escape_text (name, -1);
  g_autofree char *games = ql_label_n_games (reference->n_games);
  /* Translators: %s is the name of a collection of games. */
  g_autofree char *remove = g_strdup_printf (_ ("Remove %s"), name);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "title-lines", 2, "subtitle", games, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE,
                    "tooltip-text", remove, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, remove,
                                  -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_remove), self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  return row;
}

static void
fill_list (QlReferencesDialog *self, GArray *references)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  g_clear_pointer (&self->shown, g_array_unref);
  self->shown = g_array_ref (references);
  for (guint i = 0; i < references->len; i++)
    gtk_list_box_append (self->list, new_row (self, &g_array_index (references, QlReference, i)));
  gtk_widget_set_visible (GTK_WIDGET (self->list), references->len > 0);
}

static void
update (QlReferencesDialog *self)
{
  const QlReferenceImport *import = ql_explorer_get_import (self->explorer);
  const char *report = ql_explorer_get_report (self->explorer);
  const gboolean was_importing = gtk_widget_get_visible (self->progress_box);

  if (self->shown != ql_explorer_get_references (self->explorer))
    fill_list (self, ql_explorer_get_references (self->explorer));
  gtk_widget_set_sensitive (GTK_WIDGET (self->list), import == NULL);
  gtk_widget_set_visible (self->import_button, import == NULL);
  gtk_widget_set_visible (self->progress_box, import != NULL);
  gtk_widget_set_visible (self->rebuild_spinner, ql_explorer_is_indexing (self->explorer));
  gtk_widget_set_visible (GTK_WIDGET (self->report), report != NULL);
  gtk_label_set_text (self->report, report != NULL ? report : "");
  if (import != NULL)
    {
      g_autofree char *games = ql_label_n_games (g_atomic_int_get (&import->n_added));

      gtk_progress_bar_set_text (self->progress,
                                 ql_reference_import_count_positions (import) == 0 ? games : NULL);
      gtk_progress_bar_set_fraction (self->progress, (double) g_atomic_int_get (&import->progress) /
                                                         QL_IMPORT_DONE);
    }
  if (was_importing == (import != NULL) || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  gtk_widget_grab_focus (import != NULL ? self->cancel_button : self->import_button);
  if (report != NULL)
    ql_compat_announce (GTK_WIDGET (self), report);
}

static void
import_files (QlReferencesDialog *self, GPtrArray *files)
{
  ql_explorer_import (self->explorer, files, ql_study_get_position (self->study));
}

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) files = ql_compat_choose_files_finish (result);
  QlReferencesDialog *self = QL_REFERENCES_DIALOG (source);

  if (files != NULL && self->explorer != NULL)
    import_files (self, files);
}

static void
choose_files (QlReferencesDialog *self)
{
  g_autoptr (GListModel) filters = ql_file_filters_new_for_reading ();

  ql_compat_choose_files_async (
      GTK_WIDGET (self), &(QlFileRequest){ QL_CHOOSE_MANY, _ ("Import Games"), NULL, filters },
      on_chosen, NULL);
}

static void
on_cancel (QlReferencesDialog *self)
{
  ql_explorer_cancel_import (self->explorer);
}

static void
on_rebuild (QlReferencesDialog *self)
{
  ql_explorer_rebuild (self->explorer);
}

static void
ql_references_dialog_dispose (GObject *object)
{
  QlReferencesDialog *self = QL_REFERENCES_DIALOG (object);

  if (self->explorer != NULL)
    g_signal_handlers_disconnect_by_data (self->explorer, self);
  g_clear_object (&self->explorer);
  g_clear_object (&self->study);
  g_clear_pointer (&self->shown, g_array_unref);

  G_OBJECT_CLASS (ql_references_dialog_parent_class)->dispose (object);
}

static void
ql_references_dialog_class_init (QlReferencesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_references_dialog_dispose;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/quinline/Quinline/explorer/ql-references-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QlReferencesDialog, import_button);
  gtk_widget_class_bind_template_child (widget_class, QlReferencesDialog, progress_box);
  gtk_widget_class_bind_template_child (widget_class, QlReferencesDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, QlReferencesDialog, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, QlReferencesDialog, report);
  gtk_widget_class_bind_template_child (widget_class, QlReferencesDialog, list);
  gtk_widget_class_bind_template_child (widget_class, QlReferencesDialog, rebuild_spinner);
  gtk_widget_class_bind_template_callback (widget_class, choose_files);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_rebuild);
}

static void
ql_references_dialog_init (QlReferencesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static QlReferencesDialog *
present (GtkWidget *window)
{
  QlWorkspace *workspace = g_object_get_data (G_OBJECT (window), WORKSPACE_KEY);
  QlReferencesDialog *self = g_object_new (QL_TYPE_REFERENCES_DIALOG, NULL);

  self->explorer = g_object_ref (ql_workspace_get_explorer (workspace));
  self->study =
      g_object_ref (ql_study_document_get_study (ql_workspace_get_study_document (workspace)));
  g_signal_connect_swapped (self->explorer, "changed", G_CALLBACK (update), self);
  ql_explorer_read_references (self->explorer);
  update (self);
  ql_dialog_present (GTK_WIDGET (self), window);
  return self;
}

static void
on_show (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  present (window);
}

static void
on_choose (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  QlReferencesDialog *self = present (window);

  if (ql_explorer_get_import (self->explorer) == NULL)
    choose_files (self);
}

static void
on_import (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree const char **uris = g_variant_get_strv (parameter, NULL);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  if (ql_explorer_get_import (
          ql_workspace_get_explorer (g_object_get_data (window, WORKSPACE_KEY))) != NULL)
    {
      gtk_widget_activate_action (
          window, "win.tell", "s",
          _ ("Another collection is being imported. Try again when it has finished."));
      return;
    }
  for (int i = 0; uris[i] != NULL; i++)
    g_ptr_array_add (files, g_file_new_for_uri (uris[i]));
  import_files (present (window), files);
}

static void
on_imported (GtkWidget *window, QlExplorer *explorer)
{
  if (gtk_widget_get_visible (window) &&
      !QL_IS_REFERENCES_DIALOG (ql_dialog_find (GTK_WINDOW (window))))
    gtk_widget_activate_action (window, "win.tell", "s", ql_explorer_get_report (explorer));
}

void
ql_references_dialog_add_actions (GtkWidget *window, QlWorkspace *workspace)
{
  static const GActionEntry entries[] = {
    { "choose", on_choose },
    { "import", on_import, "as" },
    { "show", on_show },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_object_set_data (G_OBJECT (window), WORKSPACE_KEY, workspace);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), window);
  gtk_widget_insert_action_group (window, "references", G_ACTION_GROUP (actions));
  g_signal_connect_object (ql_workspace_get_explorer (workspace), "imported",
                           G_CALLBACK (on_imported), window, G_CONNECT_SWAPPED);
}
