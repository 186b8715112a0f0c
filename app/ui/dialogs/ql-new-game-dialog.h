/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/ql-workspace.h"
#include "ui/ql-dialog.h"

#define QL_TYPE_NEW_GAME_DIALOG (ql_new_game_dialog_get_type ())

/* Opens on the last choices, and starts a game with the new ones. */
G_DECLARE_FINAL_TYPE (QlNewGameDialog, ql_new_game_dialog, QL, NEW_GAME_DIALOG, QlDialog)

GtkWidget *ql_new_game_dialog_new (QlWorkspace *workspace);
