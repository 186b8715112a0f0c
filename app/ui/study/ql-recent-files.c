/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-recent-files.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"

#define APP_NAME "Quinline"
#define MAX_FILES 8
/* A menu does not shorten its labels, and has to fit a narrow window. */
#define MAX_LABEL_CELLS 30

void
ql_recent_files_add (const char *uri)
{
  g_autofree char *type = g_content_type_guess (uri, NULL, 0, NULL);
  const GtkRecentData data = { .mime_type = type,
                               .app_name = (char *) APP_NAME,
                               .app_exec = (char *) "quinline %u" };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static char *
make_label (const char *name)
{
  g_autoptr (GString) label = g_string_new (NULL);

  for (int cells = 0; *name != '\0' && cells < MAX_LABEL_CELLS; name = g_utf8_next_char (name))
    {
      const gunichar c = g_utf8_get_char (name);

      g_string_append_unichar (label, g_unichar_iscntrl (c) ? ' ' : c);
      cells += g_unichar_iswide (c) ? 2 : 1;
    }
  if (*name != '\0')
    g_string_append (label, "…");
  /* A single underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  return ql_isolate_text (label->str);
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

void
ql_recent_files_fill_menu (GMenu *menu, const char *action)
{
  GList *files = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()),
                              compare_latest_first);
  int n_files = 0;

  g_menu_remove_all (menu);
  for (const GList *file = files; file != NULL && n_files < MAX_FILES; file = file->next)
    if (gtk_recent_info_has_application (file->data, APP_NAME) &&
        (!gtk_recent_info_is_local (file->data) || gtk_recent_info_exists (file->data)))
      {
        g_autofree char *label = make_label (gtk_recent_info_get_display_name (file->data));
        g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

        g_menu_item_set_action_and_target (item, action, "s", gtk_recent_info_get_uri (file->data));
        g_menu_insert_item (menu, n_files++, item);
      }
  /* An item without an existing action is greyed out. */
  if (n_files == 0)
    g_menu_append (menu, _ ("No Recent Files"), "none.none");
  g_list_free_full (files, (GDestroyNotify) gtk_recent_info_unref);
}
