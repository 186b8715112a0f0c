/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/ql-workspace.h"
#include "ui/ql-dialog.h"

#define QL_TYPE_REFERENCES_DIALOG (ql_references_dialog_get_type ())

/* Lists, imports and removes reference collections. An import goes on when it is closed. */
G_DECLARE_FINAL_TYPE (QlReferencesDialog, ql_references_dialog, QL, REFERENCES_DIALOG, QlDialog)

/* Gives @window three actions that show the dialog. "references.show" does no more,
 * "references.choose" asks for files, and "references.import" takes an array of URIs. If an import
 * ends with the dialog closed, the window tells of it. */
void ql_references_dialog_add_actions (GtkWidget *window, QlWorkspace *workspace);
