/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/ql-dialog.h"

#define QL_TYPE_FORGET_DIALOG (ql_forget_dialog_get_type ())

/* Asks whether to delete all kept analysis. The response for yes is "forget". */
G_DECLARE_FINAL_TYPE (QlForgetDialog, ql_forget_dialog, QL, FORGET_DIALOG, QlAlertBase)
