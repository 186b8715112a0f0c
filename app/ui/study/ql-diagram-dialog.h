/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "records/pictures/ql-picture-style.h"
#include "records/tree/ql-record.h"
#include "ui/ql-dialog.h"

#define QL_TYPE_DIAGRAM_DIALOG (ql_diagram_dialog_get_type ())

/* Chooses how the picture of a position looks, with a preview.
 *
 * Signal: "chosen" (const char *what): "png" or "svg" to save it, or "copy". The dialog
 * stays open. */
G_DECLARE_FINAL_TYPE (QlDiagramDialog, ql_diagram_dialog, QL, DIAGRAM_DIALOG, QlDialog)

/* It keeps a copy of @record, whose line to @node must be playable. @twins is as in a
 * QlPictureStyle. */
GtkWidget *
ql_diagram_dialog_new (const QlRecord *record, QlNode node, GArray *twins, GSettings *settings);

/* The caption belongs to the dialog. */
QlPictureStyle ql_diagram_dialog_get_style (QlDiagramDialog *self);
