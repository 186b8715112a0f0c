/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/ql-workspace.h"
#include "ui/ql-dialog.h"

#define QL_TYPE_PREFERENCES_DIALOG (ql_preferences_dialog_get_type ())

G_DECLARE_FINAL_TYPE (
    QlPreferencesDialog, ql_preferences_dialog, QL, PREFERENCES_DIALOG, QlPreferencesBase)

GtkWidget *ql_preferences_dialog_new (QlWorkspace *workspace);
