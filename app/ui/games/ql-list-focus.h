/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* GtkListView loses the keyboard's focus with the row that has it. After this, the focus goes to
 * the same control of the row that takes its place. Call it before @list is given @model, and call
 * ql_list_focus_bind() for each of its items. */
void ql_list_focus_keep (GtkListView *list, GListModel *model);
void ql_list_focus_bind (GtkListItem *item);
