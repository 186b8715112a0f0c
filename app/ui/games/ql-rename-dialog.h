/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/storage/ql-library.h"

#define QL_TYPE_RENAME_DIALOG (ql_rename_dialog_get_type ())

/* Asks for a saved game's name, and sets it. */
G_DECLARE_FINAL_TYPE (QlRenameDialog, ql_rename_dialog, QL, RENAME_DIALOG, AdwWindow)

GtkWindow *ql_rename_dialog_new (QlLibrary *library, QlSavedGame *game);
