/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ql-shortcuts-dialog.h"

#include <glib/gi18n.h>

#include "ui/ql-compat.h"
#include "ui/ql-dialog.h"
#include "ui/ql-shortcuts.h"

static GtkWidget *
new_row (const QlShortcut *shortcut)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (shortcut->title), NULL);
  GtkWidget *keys = ql_compat_new_shortcut_label (shortcut->keys);

  gtk_widget_set_valign (keys, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (row, keys);
  return GTK_WIDGET (row);
}

GtkWidget *
ql_shortcuts_dialog_new (void)
{
  GtkWidget *page = adw_preferences_page_new ();
  const char *const titles[QL_N_SCOPES] = {
    [QL_SCOPE_BOARD] = _ ("Board"),          [QL_SCOPE_GAME] = _ ("Game"),
    [QL_SCOPE_MOVES] = _ ("Moves"),          [QL_SCOPE_GAMES_PAGE] = _ ("Saved Games"),
    [QL_SCOPE_STUDY] = C_ ("noun", "Study"), [QL_SCOPE_FILES] = _ ("Files"),
    [QL_SCOPE_PUZZLES] = _ ("Puzzles"),      [QL_SCOPE_WINDOW] = _ ("General"),
    [QL_SCOPE_LESSON] = _ ("Lessons"),       [QL_SCOPE_DRILL] = _ ("Drill"),
  };

  for (QlScope scope = 0; scope < QL_N_SCOPES; scope++)
    {
      AdwPreferencesGroup *group =
          g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", titles[scope], NULL);

      for (const QlShortcut *shortcut = ql_shortcuts; shortcut->title != NULL; shortcut++)
        if (shortcut->scope == scope)
          adw_preferences_group_add (group, new_row (shortcut));
      adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
    }
  return ql_dialog_new (_ ("Keyboard Shortcuts"), 520, 640, page);
}
