/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/ql-workspace.h"
#include "ui/board/ql-board-layout.h"

#define QL_TYPE_STUDY_PANEL (ql_study_panel_get_type ())

/* What stands beside the study's board: the engine's lines, the review, the explorer, the moves and
 * the comment. A wide page has room for all at once, and the other shapes have a tab for each. */
G_DECLARE_FINAL_TYPE (QlStudyPanel, ql_study_panel, QL, STUDY_PANEL, GtkBox)

/* Also adds the actions "tab", "exploring" and "edit-comment" to @page_actions. */
void ql_study_panel_bind (QlStudyPanel *self, QlWorkspace *workspace, GActionMap *page_actions);

void ql_study_panel_set_shape (QlStudyPanel *self, QlLayoutShape shape);

/* Says whether the comment was open. */
gboolean ql_study_panel_close_comment (QlStudyPanel *self);
