/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/learn/ql-study-review.h"

#define QL_TYPE_GRAPH (ql_graph_get_type ())

/* Black's winning chances through a reviewed game, with its errors. A click or a drag goes to a
 * move. */
G_DECLARE_FINAL_TYPE (QlGraph, ql_graph, QL, GRAPH, GtkWidget)

void ql_graph_bind (QlGraph *self, QlStudyReview *study_review);
