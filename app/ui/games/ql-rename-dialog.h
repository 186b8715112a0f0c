/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/study/ql-study-document.h"
#include "ui/ql-dialog.h"

#define QL_TYPE_RENAME_DIALOG (ql_rename_dialog_get_type ())

/* Asks for a saved game's name, or the open study's, and sets it. */
G_DECLARE_FINAL_TYPE (QlRenameDialog, ql_rename_dialog, QL, RENAME_DIALOG, QlAlertBase)

GtkWidget *ql_rename_dialog_new (QlLibrary *library, QlSavedGame *game);
GtkWidget *ql_rename_dialog_new_for_study (QlStudyDocument *document);
