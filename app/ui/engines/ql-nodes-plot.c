/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/engines/ql-nodes-plot.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/base/ql-labels.h"
#include "ui/ql-compat.h"

/* In logical pixels. The left and the bottom hold the labels of the axes. */
#define LEFT 36
#define BOTTOM 20
#define INSET 8

struct _QlNodesPlot
{
  GtkWidget parent_instance;

  QlComparison *comparison;
};

typedef struct
{
  GtkWidget *widget;
  cairo_t *cr;
  int n_depths;
  int n_decades;
} Axes;

/* Each has a shape of its own, and a colour that shows on both light and dark. */
static const struct
{
  const char *shape;
  const char *color;
} series[] = {
  { "✚", "#8b8e8f" }, { "■", "#e66100" }, { "●", "#3584e4" }, { "▲", "#26a269" },
  { "◆", "#b35cc4" }, { "▼", "#e0414b" }, { "★", "#b08a00" },
};

G_DEFINE_FINAL_TYPE (QlNodesPlot, ql_nodes_plot, GTK_TYPE_WIDGET)

char *
ql_nodes_plot_get_marker (int engine)
{
  const int i = engine % G_N_ELEMENTS (series);

  return g_strdup_printf ("<span color='%s'>%s</span>", series[i].color, series[i].shape);
}

static gint64
get_nodes (QlNodesPlot *self, int engine, int depth)
{
  QlSearchRun *run = ql_comparison_get_run (self->comparison, engine);

  return run != NULL ? ql_search_run_get_nodes_at (run, depth) : 0;
}

static double
get_x (const Axes *axes, int depth)
{
  const double width = gtk_widget_get_width (axes->widget) - LEFT - 2 * INSET;

  return LEFT + INSET + width * (depth - 1) / MAX (axes->n_depths - 1, 1);
}

static double
get_y (const Axes *axes, double decades)
{
  const double height = gtk_widget_get_height (axes->widget) - BOTTOM - INSET;

  return INSET + height * (1 - decades / axes->n_decades);
}

static void
draw_centered (const Axes *axes, const char *markup, double x, double y)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (axes->widget, NULL);
  PangoRectangle ink;

  pango_layout_set_markup (layout, markup, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (axes->cr, x - ink.x - ink.width / 2.0, y - ink.y - ink.height / 2.0);
  pango_cairo_show_layout (axes->cr, layout);
  cairo_new_path (axes->cr);
}

static void
draw_grid (const Axes *axes)
{
  const GdkRGBA ink = ql_compat_get_color (axes->widget);

  cairo_set_source_rgba (axes->cr, ink.red, ink.green, ink.blue, 0.12);
  for (int decade = 0; decade <= axes->n_decades; decade++)
    cairo_rectangle (axes->cr, LEFT, floor (get_y (axes, decade)),
                     gtk_widget_get_width (axes->widget) - LEFT, 1);
  cairo_fill (axes->cr);

  cairo_set_source_rgba (axes->cr, ink.red, ink.green, ink.blue, 0.7);
  for (int decade = 0; decade <= axes->n_decades; decade++)
    {
      g_autofree char *label = decade < 3 ? g_strdup_printf ("%.0f", pow (10, decade))
                                          : g_strdup_printf ("10<sup>%d</sup>", decade);

      draw_centered (axes, label, LEFT / 2.0 - 2, get_y (axes, decade));
    }
  for (int depth = 1; depth <= axes->n_depths; depth++)
    {
      g_autofree char *label = g_strdup_printf ("%d", depth);

      draw_centered (axes, label, get_x (axes, depth), get_y (axes, 0) + BOTTOM - INSET + 1);
    }
}

static void
draw_engine (QlNodesPlot *self, const Axes *axes, int engine)
{
  g_autofree char *marker = ql_nodes_plot_get_marker (engine);
  GdkRGBA color;

  gdk_rgba_parse (&color, series[engine % G_N_ELEMENTS (series)].color);
  gdk_cairo_set_source_rgba (axes->cr, &color);
  for (int depth = 1; depth <= axes->n_depths; depth++)
    if (get_nodes (self, engine, depth) > 0)
      cairo_line_to (axes->cr, get_x (axes, depth),
                     get_y (axes, log10 (get_nodes (self, engine, depth))));
  cairo_stroke (axes->cr);
  for (int depth = 1; depth <= axes->n_depths; depth++)
    if (get_nodes (self, engine, depth) > 0)
      draw_centered (axes, marker, get_x (axes, depth),
                     get_y (axes, log10 (get_nodes (self, engine, depth))));
}

static void
ql_nodes_plot_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  QlNodesPlot *self = QL_NODES_PLOT (widget);
  const int n_engines = ql_comparison_get_n_engines (self->comparison);
  Axes axes = { widget, NULL, ql_comparison_get_depth (self->comparison), 2 };

  for (int i = 0; i < n_engines; i++)
    for (int depth = 1; depth <= axes.n_depths; depth++)
      axes.n_decades = MAX (axes.n_decades, ceil (log10 (get_nodes (self, i, depth) + 1.0)));
  axes.cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));
  draw_grid (&axes);
  for (int i = 0; i < n_engines; i++)
    draw_engine (self, &axes, i);
  cairo_destroy (axes.cr);
}

/* A screen reader gets the figures. */
static void
update (QlNodesPlot *self)
{
  g_autofree char *text = g_strdup (_ ("Nodes by Depth"));

  for (int i = 0; i < ql_comparison_get_n_engines (self->comparison); i++)
    {
      g_autofree char *name =
          ql_isolate_text (ql_engine_info_get_name (ql_comparison_get_info (self->comparison, i)));

      if (ql_comparison_is_chosen (self->comparison, i))
        ql_label_add_sentence (&text, name);
      for (int depth = 1; depth <= ql_comparison_get_depth (self->comparison); depth++)
        if (get_nodes (self, i, depth) > 0)
          {
            g_autofree char *nodes = ql_label_nodes (get_nodes (self, i, depth));
            g_autofree char *point = g_strdup_printf (_ ("Depth %d · %s"), depth, nodes);

            ql_label_add_sentence (&text, point);
          }
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ql_nodes_plot_bind (QlNodesPlot *self, QlComparison *comparison)
{
  self->comparison = g_object_ref (comparison);
  g_signal_connect_object (comparison, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
ql_nodes_plot_finalize (GObject *object)
{
  g_clear_object (&QL_NODES_PLOT (object)->comparison);

  G_OBJECT_CLASS (ql_nodes_plot_parent_class)->finalize (object);
}

static void
ql_nodes_plot_class_init (QlNodesPlotClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_nodes_plot_finalize;
  widget_class->snapshot = ql_nodes_plot_snapshot;
  gtk_widget_class_set_css_name (widget_class, "nodesplot");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ql_nodes_plot_init (QlNodesPlot *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}
