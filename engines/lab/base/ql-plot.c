/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/base/ql-plot.h"

#include <math.h>

#define WIDTH 640
#define LEFT 170
#define RIGHT (WIDTH - 30)
#define TOP 50
#define ROW_HEIGHT 16
#define TICKS_A_SIDE 5
#define ELO_LEFT 70
#define ELO_BOTTOM 280
#define ELO_TICKS 6

static GString *
begin_plot (const char *title, int height)
{
  g_autofree char *heading = g_markup_escape_text (title, -1);
  GString *svg = g_string_new (NULL);

  g_string_append_printf (svg,
                          "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
                          "font-family='sans-serif' font-size='12'>\n"
                          "<rect width='100%%' height='100%%' fill='white'/>\n"
                          "<text x='%d' y='24' text-anchor='middle' font-size='14'>%s</text>\n",
                          WIDTH, height, WIDTH / 2, heading);
  return svg;
}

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
  GString *svg;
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

  svg = begin_plot (title, bottom + 30);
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

/* The Elo axis, in whole steps. */
typedef struct
{
  int step;
  int lowest;
  int highest;
} EloAxis;

static EloAxis
fit_axis (const GArray *generations)
{
  double low = 0;
  double high = 1;
  int step;

  for (guint i = 0; i < generations->len; i++)
    {
      const QlPlotGeneration *point = &g_array_index (generations, QlPlotGeneration, i);

      low = MIN (low, point->elo - point->error);
      high = MAX (high, point->elo + point->error);
    }
  step = 50 * (int) ceil ((high - low) / ELO_TICKS / 50);
  return (EloAxis){ step, step * (int) floor (low / step), step * (int) ceil (high / step) };
}

static int
to_y (double elo, EloAxis axis)
{
  return lround (ELO_BOTTOM -
                 (elo - axis.lowest) / (axis.highest - axis.lowest) * (ELO_BOTTOM - TOP));
}

char *
ql_plot_generations (const char *title, const GArray *generations)
{
  const EloAxis axis = fit_axis (generations);
  GString *svg = begin_plot (title, ELO_BOTTOM + 50);
  g_autoptr (GString) line = g_string_new (NULL);

  for (int elo = axis.lowest; elo <= axis.highest; elo += axis.step)
    g_string_append_printf (
        svg, "<path d='M%d %dH%d' stroke='%s'/><text x='%d' y='%d' text-anchor='end'>%+d</text>\n",
        ELO_LEFT, to_y (elo, axis), RIGHT, elo == 0 ? "#555" : "#ddd", ELO_LEFT - 10,
        to_y (elo, axis) + 4, elo);

  g_string_printf (line, "M%d %d", ELO_LEFT, to_y (0, axis));
  for (guint i = 0; i < generations->len; i++)
    {
      const QlPlotGeneration *point = &g_array_index (generations, QlPlotGeneration, i);
      const int x = ELO_LEFT + (int) (i + 1) * (RIGHT - ELO_LEFT - 10) / (int) generations->len;

      if (point->promoted)
        g_string_append_printf (line, "L%d %d", x, to_y (point->elo, axis));
      g_string_append_printf (svg,
                              "<path d='M%d %dV%d' stroke='#3584e4' stroke-width='2'/>"
                              "<circle cx='%d' cy='%d' r='4' stroke='#1a5fb4' fill='%s'/>"
                              "<text x='%d' y='%d' text-anchor='middle'>%u</text>\n",
                              x, to_y (point->elo - point->error, axis),
                              to_y (point->elo + point->error, axis), x, to_y (point->elo, axis),
                              point->promoted ? "#1a5fb4" : "white", x, ELO_BOTTOM + 18, i + 1);
    }
  g_string_append_printf (
      svg,
      "<path d='%s' fill='none' stroke='#1a5fb4'/>\n"
      "<text x='%d' y='%d' text-anchor='middle'>Generation (hollow: not promoted)</text>\n</svg>\n",
      line->str, WIDTH / 2, ELO_BOTTOM + 38);
  return g_string_free (svg, FALSE);
}
