/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/study/ql-study.h"
#include "ui/dialogs/ql-picker-dialog.h"

#define QL_TYPE_COMMENTS_DIALOG (ql_comments_dialog_get_type ())

/* Searches a study's comments, and goes to the one that is chosen. It opens with the last search.
 */
G_DECLARE_FINAL_TYPE (QlCommentsDialog, ql_comments_dialog, QL, COMMENTS_DIALOG, QlPickerDialog)

GtkWidget *ql_comments_dialog_new (QlStudy *study);
