/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/coach/ql-kept-analysis.h"
#include "model/coach/ql-review.h"
#include "model/study/ql-outline.h"

#define QL_TYPE_TREE_ROW (ql_tree_row_get_type ())

/* One row of an outline. */
G_DECLARE_FINAL_TYPE (QlTreeRow, ql_tree_row, QL, TREE_ROW, GtkBox)

void
ql_tree_row_show (QlTreeRow *self, const QlRecord *record, const QlOutlineRow *row, QlNode current);

/* Flags the errors of a finished @review, which may be NULL. */
void ql_tree_row_show_grades (QlTreeRow *self, QlReview *review);

/* Flags the moves that are proved to win or to lose. */
void ql_tree_row_show_proofs (QlTreeRow *self, const QlRecord *record, QlKeptAnalysis *kept);

/* All that it shows, for a screen reader. */
char *ql_tree_row_describe (QlTreeRow *self);

/* Takes @study to the move that @widget, any part of a row, stands for. Says whether there is one.
 */
gboolean ql_tree_row_go_to (GtkWidget *widget, QlStudy *study);
