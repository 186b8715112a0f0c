/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ql-shortcuts-dialog.h"

#include <glib/gi18n.h>

#include "ui/ql-compat.h"
#include "ui/ql-shortcuts.h"

struct _QlShortcutsDialog
{
  AdwWindow parent_instance;

  AdwPreferencesPage *page;
};

G_DEFINE_FINAL_TYPE (QlShortcutsDialog, ql_shortcuts_dialog, ADW_TYPE_WINDOW)

static GtkWidget *
new_row (const QlShortcut *shortcut)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (shortcut->title), NULL);
  GtkWidget *keys = ql_compat_new_shortcut_label (shortcut->keys);

  gtk_widget_set_valign (keys, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (row, keys);
  return GTK_WIDGET (row);
}

static void
ql_shortcuts_dialog_class_init (QlShortcutsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/quinline/Quinline/dialogs/ql-shortcuts-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QlShortcutsDialog, page);
}

static void
ql_shortcuts_dialog_init (QlShortcutsDialog *self)
{
  const char *const titles[QL_N_SCOPES] = {
    [QL_SCOPE_BOARD] = _ ("Board"),          [QL_SCOPE_GAME] = _ ("Game"),
    [QL_SCOPE_MOVES] = _ ("Moves"),          [QL_SCOPE_GAMES_PAGE] = _ ("Saved Games"),
    [QL_SCOPE_STUDY] = C_ ("noun", "Study"), [QL_SCOPE_FILES] = _ ("Files"),
    [QL_SCOPE_PUZZLES] = _ ("Puzzles"),      [QL_SCOPE_WINDOW] = _ ("General"),
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (QlScope scope = 0; scope < QL_N_SCOPES; scope++)
    {
      AdwPreferencesGroup *group =
          g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", titles[scope], NULL);

      for (const QlShortcut *shortcut = ql_shortcuts; shortcut->title != NULL; shortcut++)
        if (shortcut->scope == scope)
          adw_preferences_group_add (group, new_row (shortcut));
      adw_preferences_page_add (self->page, group);
    }
}
