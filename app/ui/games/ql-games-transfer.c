/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/ql-games-transfer.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "model/storage/ql-transfer.h"
#include "records/files/ql-export.h"
#include "ui/ql-compat.h"
#include "ui/ql-dialog.h"
#include "ui/ql-file-filters.h"
#include "ui/ql-toasts.h"

/* Some thousands of games, which is more than the library holds. */
#define LARGE_IMPORT_BYTES 2000000

typedef struct
{
  GtkWidget *widget;  /* weak */
  QlLibrary *library; /* these two for an import */
  QlImport *import;
} Transfer;

/* Closing the window does not cut a transfer short. */
static Transfer *
begin_transfer (GtkWidget *widget, QlLibrary *library)
{
  Transfer *self = g_new0 (Transfer, 1);

  g_set_weak_pointer (&self->widget, widget);
  g_set_object (&self->library, library);
  g_application_hold (g_application_get_default ());
  return self;
}

static void
end_transfer (Transfer *self)
{
  g_application_release (g_application_get_default ());
  g_clear_weak_pointer (&self->widget);
  g_clear_object (&self->library);
  g_clear_pointer (&self->import, ql_import_free);
  g_free (self);
}

static gboolean
has_window (const Transfer *self)
{
  return self->widget != NULL && gtk_widget_get_root (self->widget) != NULL;
}

static char *
describe_failures (const QlImport *import)
{
  if (import->n_failures == 1)
    return g_strdup_printf (_ ("Not imported: %s"), import->error->message);
  return g_strdup_printf (ngettext ("%1$u game or file was not imported. The first: %2$s",
                                    "%1$u games or files were not imported. The first: %2$s",
                                    import->n_failures),
                          import->n_failures, import->error->message);
}

/* What is too long for a toast goes into a banner. */
static void
report_import (GtkWidget *widget, const QlImport *import)
{
  const guint n = import->games->len;
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u game imported", "%u games imported", n), n);
  g_autofree char *exceptions = ql_import_describe_exceptions (import);
  g_autofree char *failures = import->n_failures > 0 ? describe_failures (import) : NULL;

  if (n > 0)
    {
      gtk_widget_activate_action (widget, "games.show-all", NULL);
      ql_toasts_show (widget, count, NULL, NULL);
    }
  if (exceptions != NULL)
    gtk_widget_activate_action (widget, "win.tell", "s", exceptions);
  if (failures != NULL)
    gtk_widget_activate_action (widget, "win.tell", "s", failures);
}

static void
on_imported (gpointer data)
{
  Transfer *self = data;

  if (has_window (self))
    report_import (self->widget, self->import);
  end_transfer (self);
}

static void
on_files_read (GObject *source, GAsyncResult *result, gpointer data)
{
  Transfer *self = data;

  self->import = ql_import_read_finish (result);
  ql_library_import (self->library, self->import, on_imported, self);
}

/* A remote file could keep the window waiting, and so is not measured. */
static gboolean
is_large (const GPtrArray *files)
{
  goffset total = 0;
  GStatBuf status;

  for (guint i = 0; i < files->len && total <= LARGE_IMPORT_BYTES; i++)
    if (g_file_is_native (files->pdata[i]) &&
        g_stat (g_file_peek_path (files->pdata[i]), &status) == 0)
      total += status.st_size;
  return total > LARGE_IMPORT_BYTES;
}

static void
on_place_chosen (GtkWidget *widget, const char *response, GObject *dialog)
{
  GPtrArray *files = g_object_get_data (dialog, "files");
  GVariantBuilder uris;

  if (g_str_equal (response, "library"))
    ql_import_read_async (files, on_files_read,
                          begin_transfer (widget, g_object_get_data (dialog, "library")));
  if (!g_str_equal (response, "reference"))
    return;
  g_variant_builder_init (&uris, G_VARIANT_TYPE_STRING_ARRAY);
  for (guint i = 0; i < files->len; i++)
    g_variant_builder_add_value (&uris,
                                 g_variant_new_take_string (g_file_get_uri (files->pdata[i])));
  gtk_widget_activate_action (widget, "references.import", "as", &uris);
}

void
ql_games_transfer_import (GtkWidget *widget, QlLibrary *library, GPtrArray *files)
{
  GObject *dialog;

  if (!is_large (files))
    {
      ql_import_read_async (files, on_files_read, begin_transfer (widget, library));
      return;
    }
  dialog = G_OBJECT (
      ql_dialog_new_alert (_ ("Import as a Reference Collection?"),
                           _ ("This is a large import. A reference collection is searched in the "
                              "explorer on the Study page, and stays apart from your own games.")));
  ql_dialog_add_response (dialog, "library", _ ("Add to My _Games"), ADW_RESPONSE_DEFAULT);
  ql_dialog_add_response (dialog, "reference", _ ("Import as _Reference"), ADW_RESPONSE_SUGGESTED);
  g_object_set (dialog, "default-response", "reference", NULL);
  g_object_set_data_full (dialog, "files", g_ptr_array_ref (files),
                          (GDestroyNotify) g_ptr_array_unref);
  g_object_set_data_full (dialog, "library", g_object_ref (library), g_object_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_place_chosen), widget,
                           G_CONNECT_SWAPPED);
  ql_dialog_present (GTK_WIDGET (dialog), widget);
}

static void
on_import_chosen (GObject *widget, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) files = ql_compat_choose_files_finish (result);
  g_autoptr (QlLibrary) library = data;

  if (files != NULL)
    ql_games_transfer_import (GTK_WIDGET (widget), library, files);
}

void
ql_games_transfer_choose_import (GtkWidget *widget, QlLibrary *library)
{
  g_autoptr (GListModel) filters = ql_file_filters_new_for_reading ();

  ql_compat_choose_files_async (
      widget, &(QlFileRequest){ QL_CHOOSE_MANY, _ ("Import Games"), NULL, filters },
      on_import_chosen, g_object_ref (library));
}

static void
on_exported (GObject *file, GAsyncResult *result, gpointer data)
{
  Transfer *self = data;
  g_autoptr (GError) error = NULL;
  const guint n = ql_transfer_export_finish (result, &error);
  g_autofree char *message =
      error != NULL ? g_strdup_printf (_ ("Not exported: %s"), error->message)
                    : g_strdup_printf (ngettext ("%u game exported", "%u games exported", n), n);

  if (has_window (self) && error != NULL)
    gtk_widget_activate_action (self->widget, "win.tell", "s", message);
  else if (has_window (self))
    ql_toasts_show (self->widget, message, NULL, NULL);
  end_transfer (self);
}

void
ql_games_transfer_export (GtkWidget *widget, GPtrArray *games, GFile *file)
{
  ql_transfer_export_async (games, file, NULL, on_exported, begin_transfer (widget, NULL));
}

static void
on_export_chosen (GObject *widget, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) files = ql_compat_choose_files_finish (result);
  g_autoptr (GPtrArray) games = data;

  if (files != NULL)
    ql_games_transfer_export (GTK_WIDGET (widget), games, files->pdata[0]);
}

void
ql_games_transfer_choose_export (GtkWidget *widget, GPtrArray *games, const char *title)
{
  g_autofree char *name = ql_export_suggest_name (title, QL_EXPORT_SGF);

  ql_compat_choose_files_async (widget, &(QlFileRequest){ QL_CHOOSE_TO_SAVE, _ ("Export"), name },
                                on_export_chosen, g_ptr_array_ref (games));
}
