/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/ql-workspace.h"
#include "ui/ql-dialog.h"

#define QL_TYPE_REFERENCES_DIALOG (ql_references_dialog_get_type ())

/* Lists, imports and removes reference collections. An import goes on when it is closed. */
G_DECLARE_FINAL_TYPE (QlReferencesDialog, ql_references_dialog, QL, REFERENCES_DIALOG, QlDialog)

/* Adds the actions "references", which shows the dialog over @widget, and "import-references",
 * which also asks for files. If an import ends with the dialog closed, the window tells of it. */
void ql_references_dialog_add_actions (GActionMap *map, GtkWidget *widget, QlWorkspace *workspace);
