/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/storage/ql-saved-game-labels.h"
#include "model/storage/ql-transfer.h"
#include "records/files/ql-export.h"
#include "ui/games/ql-games-page-private.h"
#include "ui/ql-compat.h"
#include "ui/ql-file-filters.h"
#include "ui/ql-toasts.h"

static void
on_imported (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (QlImport) import = ql_transfer_import_finish (result);
  g_autoptr (GString) message = g_string_new (NULL);
  QlGamesPage *self = data;

  /* The page may be gone. */
  if (import == NULL)
    return;

  if (import->games->len > 0)
    {
      ql_library_save_all (self->library, import->games);
      gtk_widget_activate_action (GTK_WIDGET (self), "games.show-all", NULL);
      g_string_printf (message,
                       ngettext ("%u game imported", "%u games imported", import->games->len),
                       import->games->len);
      ql_toasts_show (GTK_WIDGET (self->views), message->str, NULL, NULL);
    }
  if (import->n_failures == 0)
    return;
  if (import->n_failures == 1)
    g_string_printf (message, _ ("Not imported: %s"), import->error->message);
  else
    g_string_printf (message,
                     ngettext ("%1$u game or file was not imported. The first: %2$s",
                               "%1$u games or files were not imported. The first: %2$s",
                               import->n_failures),
                     import->n_failures, import->error->message);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.tell", "s", message->str);
}

void
ql_games_page_import (QlGamesPage *self, GPtrArray *files)
{
  ql_transfer_import_async (files, self->transfers, on_imported, self);
}

static void
on_import_chosen (GObject *page, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) files = ql_compat_choose_files_finish (result);

  if (files != NULL)
    ql_games_page_import (QL_GAMES_PAGE (page), files);
}

static void
on_import (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GListModel) filters = ql_file_filters_new_for_reading ();

  ql_compat_choose_files_async (
      widget, &(QlFileRequest){ QL_CHOOSE_MANY, _ ("Import Games"), NULL, filters },
      on_import_chosen, NULL);
}

static void
on_exported (GObject *file, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  const guint n = ql_transfer_export_finish (result, &error);
  g_autofree char *message = NULL;

  g_application_release (g_application_get_default ());
  /* The page may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (error != NULL)
    {
      message = g_strdup_printf (_ ("Not exported: %s"), error->message);
      gtk_widget_activate_action (self, "win.tell", "s", message);
      return;
    }
  message = g_strdup_printf (ngettext ("%u game exported", "%u games exported", n), n);
  ql_toasts_show (GTK_WIDGET (QL_GAMES_PAGE (self)->views), message, NULL, NULL);
}

void
ql_games_page_export (QlGamesPage *self, GPtrArray *games, GFile *file)
{
  /* Closing the window does not cut the writing short. */
  g_application_hold (g_application_get_default ());
  ql_transfer_export_async (games, file, self->transfers, on_exported, self);
}

static void
on_export_chosen (GObject *page, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) files = ql_compat_choose_files_finish (result);
  g_autoptr (GPtrArray) games = data;

  if (files != NULL)
    ql_games_page_export (QL_GAMES_PAGE (page), games, files->pdata[0]);
}

/* Takes @games. */
static void
choose_export (GtkWidget *widget, GPtrArray *games, const char *title)
{
  g_autofree char *name = ql_export_suggest_name (title, QL_EXPORT_SGF);

  ql_compat_choose_files_async (widget, &(QlFileRequest){ QL_CHOOSE_TO_SAVE, _ ("Export"), name },
                                on_export_chosen, games);
}

static void
on_export (GtkWidget *widget, const char *name, GVariant *id)
{
  QlSavedGame *game = ql_games_page_find_game (QL_GAMES_PAGE (widget), id);
  g_autofree char *title = NULL;
  GPtrArray *games;

  if (game == NULL)
    return;
  title = ql_label_game (game);
  games = g_ptr_array_new_with_free_func (g_object_unref);
  g_ptr_array_add (games, g_object_ref (game));
  choose_export (widget, games, title);
}

static void
on_export_shown (GtkWidget *widget, const char *name, GVariant *parameter)
{
  choose_export (widget, ql_transfer_list (G_LIST_MODEL (QL_GAMES_PAGE (widget)->shown)),
                 _ ("Games"));
}

void
ql_games_page_install_transfer (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "games.export", "s", on_export);
  gtk_widget_class_install_action (klass, "games.export-shown", NULL, on_export_shown);
  gtk_widget_class_install_action (klass, "games.import", NULL, on_import);
}
