/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/dialogs/ql-picker-dialog.h"

#define QL_TYPE_COLLECTION_DIALOG (ql_collection_dialog_get_type ())

/* Lists the games of a file.
 *
 * Signal: "chosen" (const QlRecord *record, guint index), after which it closes. */
G_DECLARE_FINAL_TYPE (
    QlCollectionDialog, ql_collection_dialog, QL, COLLECTION_DIALOG, QlPickerDialog)

/* @records is an array of QlRecord. @name may be NULL. */
GtkWidget *ql_collection_dialog_new (GPtrArray *records, const char *name);
