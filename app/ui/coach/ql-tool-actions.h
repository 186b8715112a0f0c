/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/learn/ql-study-analysis.h"

/* Adds "legend", and "tool", whose state names the tool that is open or is "". @page has to outlive
 * the @actions. */
void ql_tool_actions_add (GActionMap *actions, QlStudyAnalysis *analysis, GtkWidget *page);
