/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/progress/ql-rating-graph.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

#include "model/roster/ql-roster-labels.h"
#include "ui/ql-compat.h"

/* In logical pixels. The margins hold the figures and the dates. */
#define LEFT_MARGIN 44
#define BOTTOM_MARGIN 26
#define INSET 10
#define DOT_RADIUS 3.5

#define RATING_STEP 100

struct _QlRatingGraph
{
  GtkWidget parent_instance;

  QlRatingHistory *history;
};

/* The ratings and the area that they are drawn in. Point 0 is the rating before the first game. */
typedef struct
{
  QlRatingHistory *history;
  guint n_games;
  int lowest;
  int highest;
  double width;
  double height;
} RatingPlot;

G_DEFINE_FINAL_TYPE (QlRatingGraph, ql_rating_graph, GTK_TYPE_WIDGET)

static const QlRatedGame *
get_game (const RatingPlot *plot, guint point)
{
  return ql_rating_history_get_game (plot->history, MAX (point, 1) - 1);
}

static int
get_rating (const RatingPlot *plot, guint point)
{
  return point == 0 ? get_game (plot, point)->before : get_game (plot, point)->after;
}

static RatingPlot
get_plot (GtkWidget *widget)
{
  QlRatingHistory *history = QL_RATING_GRAPH (widget)->history;
  RatingPlot plot = { history,
                      ql_rating_history_get_n_games (history),
                      QL_MAX_RATING,
                      0,
                      gtk_widget_get_width (widget) - LEFT_MARGIN - INSET,
                      gtk_widget_get_height (widget) - BOTTOM_MARGIN - INSET };

  for (guint i = 0; plot.n_games > 0 && i <= plot.n_games; i++)
    {
      const int below = get_rating (&plot, i) / RATING_STEP * RATING_STEP;

      plot.lowest = MIN (plot.lowest, below);
      plot.highest = MAX (plot.highest, below + RATING_STEP);
    }
  return plot;
}

static double
get_x (const RatingPlot *plot, guint point)
{
  return LEFT_MARGIN + plot->width * point / plot->n_games;
}

static double
get_y (const RatingPlot *plot, int rating)
{
  return INSET + plot->height * (plot->highest - rating) / (plot->highest - plot->lowest);
}

static char *
format_date (const RatingPlot *plot, guint point)
{
  g_autoptr (GDateTime) time = g_date_time_to_local (get_game (plot, point)->time);

  return time != NULL ? g_date_time_format (time, "%x") : g_strdup ("");
}

/* Takes @text. @align is 0 if it starts at @x, and 1 if it ends there. */
static void
draw_text (GtkWidget *widget, cairo_t *cr, char *text, double x, double y, int align)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, x - align * width, y - height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  g_free (text);
}

static void
draw_axes (GtkWidget *widget, cairo_t *cr, const RatingPlot *plot)
{
  const GdkRGBA ink = ql_compat_get_color (gtk_widget_get_parent (widget));
  const double base = INSET + plot->height + BOTTOM_MARGIN / 2.0 + 2;

  for (int i = 0; i <= 2; i++)
    {
      const int rating = plot->lowest + (plot->highest - plot->lowest) * i / 2;

      cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, 0.15);
      cairo_rectangle (cr, LEFT_MARGIN, round (get_y (plot, rating)), plot->width, 1);
      cairo_fill (cr);
      cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, 0.7 * ink.alpha);
      draw_text (widget, cr, ql_label_strength_figure (rating), LEFT_MARGIN - INSET,
                 get_y (plot, rating), 1);
    }
  draw_text (widget, cr, format_date (plot, 0), LEFT_MARGIN, base, 0);
  draw_text (widget, cr, format_date (plot, plot->n_games), LEFT_MARGIN + plot->width, base, 1);
}

static void
ql_rating_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const RatingPlot plot = get_plot (widget);
  const GdkRGBA accent = ql_compat_get_color (widget);
  const gboolean has_room_for_dots = plot.width > 4 * DOT_RADIUS * plot.n_games;
  cairo_t *cr;

  if (plot.n_games == 0)
    return;
  cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));
  draw_axes (widget, cr, &plot);
  gdk_cairo_set_source_rgba (cr, &accent);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i <= plot.n_games; i++)
    cairo_line_to (cr, get_x (&plot, i), get_y (&plot, get_rating (&plot, i)));
  cairo_stroke (cr);
  for (guint i = has_room_for_dots ? 1 : plot.n_games; i <= plot.n_games; i++)
    {
      cairo_arc (cr, get_x (&plot, i), get_y (&plot, get_rating (&plot, i)), DOT_RADIUS, 0,
                 2 * G_PI);
      cairo_fill (cr);
    }
  cairo_destroy (cr);
}

static gboolean
ql_rating_graph_query_tooltip (
    GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const RatingPlot plot = get_plot (widget);
  const guint point = lround (CLAMP ((x - LEFT_MARGIN) / MAX (plot.width, 1), 0, 1) * plot.n_games);
  g_autofree char *date = format_date (&plot, point);
  g_autofree char *strength = ql_label_strength (get_rating (&plot, point));
  g_autofree char *text = g_strjoin ("\n", date, strength, NULL);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
update (GtkWidget *widget)
{
  const RatingPlot plot = get_plot (widget);

  gtk_widget_set_visible (widget, plot.n_games > 0);
  gtk_widget_queue_draw (widget);
  if (plot.n_games > 0)
    {
      g_autofree char *date = format_date (&plot, 0);
      g_autofree char *first = ql_label_strength_figure (get_rating (&plot, 0));
      g_autofree char *last = ql_label_strength_figure (get_rating (&plot, plot.n_games));
      /* Translators: a graph, for a screen reader. The first is a date. */
      g_autofree char *label = g_strdup_printf (
          _ ("Since %1$s, your strength has gone from %2$s to %3$s"), date, first, last);

      gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                      -1);
    }
}

static void
ql_rating_graph_finalize (GObject *object)
{
  g_clear_object (&QL_RATING_GRAPH (object)->history);

  G_OBJECT_CLASS (ql_rating_graph_parent_class)->finalize (object);
}

static void
ql_rating_graph_class_init (QlRatingGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_rating_graph_finalize;
  widget_class->snapshot = ql_rating_graph_snapshot;
  widget_class->query_tooltip = ql_rating_graph_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "ratinggraph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ql_rating_graph_init (QlRatingGraph *self)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}

void
ql_rating_graph_bind (QlRatingGraph *self, QlRatingHistory *history)
{
  self->history = g_object_ref (history);
  g_signal_connect_object (history, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (GTK_WIDGET (self));
}
