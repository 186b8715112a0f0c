/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>
#include <quinline.h>

#define QL_TYPE_EDITOR_PANEL (ql_editor_panel_get_type ())

/* The tools for setting up a position, beside a board that shows its draft. It is visible from
 * ql_editor_panel_start() until it is finished or cancelled.
 *
 * Signals:
 *   "changed": the draft differs, or is gone
 *   "finished" (QlPosition *position): the user has accepted the draft */
G_DECLARE_FINAL_TYPE (QlEditorPanel, ql_editor_panel, QL, EDITOR_PANEL, GtkBox)

void ql_editor_panel_start (QlEditorPanel *self, const QlPosition *position);
void ql_editor_panel_cancel (QlEditorPanel *self);

/* (transfer none): NULL unless a position is being set up. */
QlPosition *ql_editor_panel_get_draft (QlEditorPanel *self);

/* What a click places: %QL_COLOR_NONE erases. */
QlColor ql_editor_panel_get_tool (QlEditorPanel *self);
void ql_editor_panel_use_tool (QlEditorPanel *self, QlPoint point);
