/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/ql-rename-dialog.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/storage/ql-saved-game-labels.h"

struct _QlRenameDialog
{
  QlAlertBase parent_instance;

  GtkEntry *name_entry;

  QlLibrary *library;
  char *id;
  QlStudyDocument *document; /* in place of those two */
};

G_DEFINE_FINAL_TYPE (QlRenameDialog, ql_rename_dialog, QL_TYPE_ALERT_BASE)

static void
on_rename (QlRenameDialog *self)
{
  const char *name = gtk_editable_get_text (GTK_EDITABLE (self->name_entry));

  if (self->document != NULL)
    ql_study_document_rename (self->document, name);
  else
    ql_library_set_name (self->library, self->id, name);
}

static void
ql_rename_dialog_finalize (GObject *object)
{
  QlRenameDialog *self = QL_RENAME_DIALOG (object);

  g_clear_object (&self->library);
  g_free (self->id);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (ql_rename_dialog_parent_class)->finalize (object);
}

static void
ql_rename_dialog_class_init (QlRenameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_rename_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/games/ql-rename-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QlRenameDialog, name_entry);
  gtk_widget_class_bind_template_callback (widget_class, on_rename);
}

static void
ql_rename_dialog_init (QlRenameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Typing replaces it. */
static void
suggest (QlRenameDialog *self, const char *name)
{
  gtk_editable_set_text (GTK_EDITABLE (self->name_entry), name);
  gtk_editable_select_region (GTK_EDITABLE (self->name_entry), 0, -1);
}

GtkWidget *
ql_rename_dialog_new (QlLibrary *library, QlSavedGame *game)
{
  QlRenameDialog *self = g_object_new (QL_TYPE_RENAME_DIALOG, NULL);
  g_autofree char *players = ql_label_players (game);

  self->library = g_object_ref (library);
  self->id = g_strdup (ql_saved_game_get_id (game));
  gtk_entry_set_placeholder_text (self->name_entry, players);
  if (ql_saved_game_get_name (game) != NULL)
    suggest (self, ql_saved_game_get_name (game));
  return GTK_WIDGET (self);
}

GtkWidget *
ql_rename_dialog_new_for_study (QlStudyDocument *document)
{
  QlRenameDialog *self = g_object_new (QL_TYPE_RENAME_DIALOG, NULL);
  g_autofree char *name = ql_study_document_suggest_stem (document);

  self->document = g_object_ref (document);
  g_object_set (self, "heading", _ ("Name This Study"), NULL);
  suggest (self, name);
  /* A file that is opened meanwhile is another study. */
  g_signal_connect_object (ql_study_document_get_study (document), "loaded",
                           G_CALLBACK (ql_dialog_close), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
