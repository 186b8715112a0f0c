/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/learn/ql-study-analysis.h"

#define QL_TYPE_MARK_BAR (ql_mark_bar_get_type ())

/* The tools for a study's labels and marks. While it is visible, a click on the board puts a mark
 * there in place of a stone. It closes when the board leaves the study. */
G_DECLARE_FINAL_TYPE (QlMarkBar, ql_mark_bar, QL, MARK_BAR, GtkBox)

/* Also adds to @page_actions "marks", which opens and closes the bar, "clear-marks", "glyph" and
 * "next-glyph". */
void ql_mark_bar_bind (QlMarkBar *self,
                       QlStudyDocument *document,
                       QlStudyAnalysis *analysis,
                       GActionMap *page_actions);

gboolean ql_mark_bar_use_tool (QlMarkBar *self, QlPoint point, GError **error);

/* Adds an item for each state of "page.glyph". */
void ql_mark_bar_list_glyphs (GMenu *menu);
