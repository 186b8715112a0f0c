/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each function tells in a toast over @widget what it has copied, or why it could not. */

#pragma once

#include <gtk/gtk.h>

#include "records/files/ql-export.h"

/* Copies the moves that lead to @node. It copies the whole game as SGF for the root, and where
 * moves alone would not tell the position. */
void ql_clipboard_copy_game (GtkWidget *widget, QlRecord *record, QlNode node);
void ql_clipboard_copy_picture (GtkWidget *widget,
                                QlRecord *record,
                                QlNode node,
                                const QlPictureStyle *style);
