/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/thinking/ql-comparison.h"

#define QL_TYPE_NODES_PLOT (ql_nodes_plot_get_type ())

/* Nodes against depth on a log scale, with a line for each engine. */
G_DECLARE_FINAL_TYPE (QlNodesPlot, ql_nodes_plot, QL, NODES_PLOT, GtkWidget)

void ql_nodes_plot_bind (QlNodesPlot *self, QlComparison *comparison);

/* The coloured shape that marks the line of @engine, as Pango markup. */
char *ql_nodes_plot_get_marker (int engine);
