/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game files that this program has put on the desktop's list of recent files. */

#pragma once

#include <gtk/gtk.h>

void ql_recent_files_add (const char *uri);

/* Replaces the items of @menu with the latest files that still exist. Each passes its URI to
 * @action. */
void ql_recent_files_fill_menu (GMenu *menu, const char *action);
