/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define QL_TYPE_SHORTCUTS_DIALOG (ql_shortcuts_dialog_get_type ())

/* Lists ql_shortcuts. Unlike GtkShortcutsWindow, it fits a narrow screen. */
G_DECLARE_FINAL_TYPE (QlShortcutsDialog, ql_shortcuts_dialog, QL, SHORTCUTS_DIALOG, AdwWindow)
