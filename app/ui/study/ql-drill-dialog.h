/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/ql-workspace.h"
#include "ui/ql-dialog.h"

#define QL_TYPE_DRILL_DIALOG (ql_drill_dialog_get_type ())

/* Drills the open study on a board of its own, which covers the moves and the engine's lines. */
G_DECLARE_FINAL_TYPE (QlDrillDialog, ql_drill_dialog, QL, DRILL_DIALOG, QlDialog)

GtkWidget *ql_drill_dialog_new (QlWorkspace *workspace);
