/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/learn/ql-study-analysis.h"

#define QL_TYPE_TREE_VIEW (ql_tree_view_get_type ())

/* A study's moves, comments and variations, with a review's grades. A click goes to a move. It is
 * one stop for Tab, and leaves the keys to its page. */
G_DECLARE_FINAL_TYPE (QlTreeView, ql_tree_view, QL, TREE_VIEW, GtkWidget)

void ql_tree_view_bind (QlTreeView *self, QlStudyAnalysis *analysis);
