/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define QL_TYPE_HELP_DIALOG (ql_help_dialog_get_type ())

/* How to Play. */
G_DECLARE_FINAL_TYPE (QlHelpDialog, ql_help_dialog, QL, HELP_DIALOG, AdwWindow)
