/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/learn/ql-study-analysis.h"

#define QL_TYPE_LINE_ROW (ql_line_row_get_type ())

/* One line of the analysis. The board previews it under the pointer, and after a click; its button
 * puts it into the study. */
G_DECLARE_FINAL_TYPE (QlLineRow, ql_line_row, QL, LINE_ROW, GtkBox)

QlLineRow *ql_line_row_new (QlStudyAnalysis *study_analysis, int index);
void ql_line_row_update (QlLineRow *self);
