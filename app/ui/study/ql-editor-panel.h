/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/study/ql-study-document.h"

#define QL_TYPE_EDITOR_PANEL (ql_editor_panel_get_type ())

/* The tools for the position that is being set up in a document.
 *
 * Signal: "tool-changed" */
G_DECLARE_FINAL_TYPE (QlEditorPanel, ql_editor_panel, QL, EDITOR_PANEL, GtkBox)

void ql_editor_panel_bind (QlEditorPanel *self, QlStudyDocument *document);

/* What a click places: %QL_COLOR_NONE erases. */
QlColor ql_editor_panel_get_tool (QlEditorPanel *self);
void ql_editor_panel_use_tool (QlEditorPanel *self, QlPoint point);
