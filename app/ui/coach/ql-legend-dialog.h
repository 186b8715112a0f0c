/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Shows each mark of the Study page's board, with what it means. */
GtkWidget *ql_legend_dialog_new (void);
