/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/ql-library.h"
#include "ui/dialogs/ql-picker-dialog.h"

#define QL_TYPE_SAVED_GAMES_DIALOG (ql_saved_games_dialog_get_type ())

/* Asks for one of the library's games or studies.
 *
 * Signal: "chosen" (QlSavedGame *game) */
G_DECLARE_FINAL_TYPE (
    QlSavedGamesDialog, ql_saved_games_dialog, QL, SAVED_GAMES_DIALOG, QlPickerDialog)

GtkWidget *ql_saved_games_dialog_new (QlLibrary *library, const char *title, gboolean only_studies);
