/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/ql-workspace.h"

#define QL_TYPE_TREE_ANALYSIS_BAR (ql_tree_analysis_bar_get_type ())

/* The progress of Analyse This Tree. It is visible only while that runs. */
G_DECLARE_FINAL_TYPE (QlTreeAnalysisBar, ql_tree_analysis_bar, QL, TREE_ANALYSIS_BAR, GtkBox)

/* Adds the actions "analyse-tree", "analyse-branch", "tree-analysis-seconds" and "forget-analysis".
 */
void
ql_tree_analysis_bar_bind (QlTreeAnalysisBar *self, QlWorkspace *workspace, GActionMap *actions);
