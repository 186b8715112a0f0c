/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef struct
{
  char *label;
  double score; /* from 0 to 1 */
  double error; /* half the width of its interval */
} QlPlotRow;

/* An SVG with a line for each of @rows, a GArray of QlPlotRow: its score and interval around 50%.
 */
char *ql_plot_scores (const char *title, const GArray *rows);

typedef struct
{
  double elo;
  double error;
  gboolean promoted;
} QlPlotGeneration;

/* An SVG of @generations, a GArray of QlPlotGeneration, from 1. A line joins the promoted ones. */
char *ql_plot_generations (const char *title, const GArray *generations);
