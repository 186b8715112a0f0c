/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/roster/ql-rating-history.h"

#define QL_TYPE_RATING_GRAPH (ql_rating_graph_get_type ())

/* The player's strength before the first rated game and after each, with the first and last dates.
 * A tooltip tells of one game. */
G_DECLARE_FINAL_TYPE (QlRatingGraph, ql_rating_graph, QL, RATING_GRAPH, GtkWidget)

/* It is visible while @history has a game. */
void ql_rating_graph_bind (QlRatingGraph *self, QlRatingHistory *history);
