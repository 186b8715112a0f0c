/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/study/ql-study.h"
#include "ui/ql-dialog.h"

#define QL_TYPE_DETAILS_DIALOG (ql_details_dialog_get_type ())

/* Edits the players, event, date, result, opening rule and offers of a study's game. */
G_DECLARE_FINAL_TYPE (QlDetailsDialog, ql_details_dialog, QL, DETAILS_DIALOG, QlDialog)

GtkWidget *ql_details_dialog_new (QlStudy *study);
