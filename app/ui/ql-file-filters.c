/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ql-file-filters.h"

#include <glib/gi18n.h>

#include "records/files/ql-records.h"

/* @suffixes ends with NULL. */
static GListModel *
new_filters (const char *name, const char *const *suffixes)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) usual = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) any = gtk_file_filter_new ();

  gtk_file_filter_set_name (usual, name);
  for (int i = 0; suffixes[i] != NULL; i++)
    gtk_file_filter_add_suffix (usual, suffixes[i]);
  g_list_store_append (filters, usual);
  gtk_file_filter_set_name (any, _ ("All Files"));
  gtk_file_filter_add_pattern (any, "*");
  g_list_store_append (filters, any);
  return G_LIST_MODEL (filters);
}

GListModel *
ql_file_filters_new_for_reading (void)
{
  return new_filters (_ ("Game Files"), (const char *const[]){ QL_RECORDS_SUFFIXES, NULL });
}

GListModel *
ql_file_filters_new_for_writing (QlExportFormat format)
{
  return new_filters (ql_export_get_label (format),
                      (const char *const[]){ ql_export_get_suffix (format), NULL });
}
