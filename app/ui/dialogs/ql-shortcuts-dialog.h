/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Lists every keyboard shortcut. Unlike GtkShortcutsWindow, it fits a narrow screen. */
GtkWidget *ql_shortcuts_dialog_new (void);
