/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/ql-workspace.h"
#include "ui/ql-dialog.h"

#define QL_TYPE_RESULTS_DIALOG (ql_results_dialog_get_type ())

/* The person's results against each engine and level, from the games in the library. */
G_DECLARE_FINAL_TYPE (QlResultsDialog, ql_results_dialog, QL, RESULTS_DIALOG, QlDialog)

GtkWidget *ql_results_dialog_new (QlWorkspace *workspace);
