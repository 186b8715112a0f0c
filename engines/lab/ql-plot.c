/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-plot.h"

#include <math.h>

#define WIDTH 640
#define LEFT 170
#define RIGHT (WIDTH - 30)
#define TOP 50
#define ROW_HEIGHT 16
#define TICKS_A_SIDE 5

/* @reach is how far from 50% the axis goes. */
static int
to_x (double score, double reach)
{
  return lround ((LEFT + RIGHT) / 2.0 + (score - 0.5) / reach * (RIGHT - LEFT) / 2);
}

static void
draw_axis (GString *svg, int bottom, int percent_per_tick)
{
  for (int tick = -TICKS_A_SIDE; tick <= TICKS_A_SIDE; tick++)
    {
      const int x = to_x (0.5 + tick, TICKS_A_SIDE);

      g_string_append_printf (
          svg,
          "<path d='M%d %dV%d' stroke='%s'/><text x='%d' y='%d' text-anchor='middle'>%d%%</text>\n",
          x, TOP - ROW_HEIGHT / 2, bottom, tick == 0 ? "#555" : "#ddd", x, bottom + 16,
          50 + tick * percent_per_tick);
    }
}

char *
ql_plot_scores (const char *title, const GArray *rows)
{
  const int bottom = TOP + rows->len * ROW_HEIGHT;
  g_autofree char *heading = g_markup_escape_text (title, -1);
  GString *svg = g_string_new (NULL);
  int percent_per_tick = 1;
  double reach;

  for (guint i = 0; i < rows->len; i++)
    {
      const QlPlotRow *row = &g_array_index (rows, QlPlotRow, i);

      percent_per_tick =
          MAX (percent_per_tick,
               ceil (MIN (fabs (row->score - 0.5) + row->error, 0.5) * 100 / TICKS_A_SIDE));
    }
  reach = percent_per_tick * TICKS_A_SIDE / 100.0;

  g_string_append_printf (svg,
                          "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
                          "font-family='sans-serif' font-size='12'>\n"
                          "<rect width='100%%' height='100%%' fill='white'/>\n"
                          "<text x='%d' y='24' text-anchor='middle' font-size='14'>%s</text>\n",
                          WIDTH, bottom + 30, WIDTH / 2, heading);
  draw_axis (svg, bottom, percent_per_tick);

  for (guint i = 0; i < rows->len; i++)
    {
      const QlPlotRow *row = &g_array_index (rows, QlPlotRow, i);
      g_autofree char *label = g_markup_escape_text (row->label, -1);
      const int y = TOP + i * ROW_HEIGHT;

      g_string_append_printf (
          svg,
          "<text x='%d' y='%d' text-anchor='end'>%s</text><path d='M%d %dH%d' stroke='#3584e4' "
          "stroke-width='2'/>"
          "<circle cx='%d' cy='%d' r='4' fill='#1a5fb4'/>\n",
          LEFT - 16, y + 4, label, to_x (MAX (row->score - row->error, 0), reach), y,
          to_x (MIN (row->score + row->error, 1), reach), to_x (row->score, reach), y);
    }
  return g_string_free (g_string_append (svg, "</svg>\n"), FALSE);
}
