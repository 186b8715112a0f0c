/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/ql-workspace.h"
#include "ui/ql-dialog.h"

#define QL_TYPE_PLAY_ON_DIALOG (ql_play_on_dialog_get_type ())

/* Chooses who plays on from the study's position, with which clocks and opening rule, and starts
 * that game. */
G_DECLARE_FINAL_TYPE (QlPlayOnDialog, ql_play_on_dialog, QL, PLAY_ON_DIALOG, QlDialog)

GtkWidget *ql_play_on_dialog_new (QlWorkspace *workspace);
