/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/ql-graph.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/base/ql-labels.h"
#include "model/coach/ql-review-text.h"
#include "ui/board/ql-paint.h"
#include "ui/ql-compat.h"

/* In logical pixels. The inset leaves room for a dot at the edge. */
#define DOT_RADIUS 4
#define INSET 5
#define SNAP 6

struct _QlGraph
{
  GtkWidget parent_instance;

  QlStudyReview *study_review;
};

/* A review, and the area that it is drawn in. */
typedef struct
{
  QlReview *review;
  int n_moves;
  double width;
  double height;
} Plot;

static const GdkRGBA whites = { 0.94f, 0.94f, 0.92f, 1 };
static const GdkRGBA blacks = { 0.24f, 0.25f, 0.28f, 1 };
static const GdkRGBA blacks_in_the_dark = { 0.09f, 0.09f, 0.11f, 1 };
static const GdkRGBA unknown = { 0.62f, 0.62f, 0.63f, 1 };

G_DEFINE_FINAL_TYPE (QlGraph, ql_graph, GTK_TYPE_WIDGET)

static Plot
get_plot (QlGraph *self)
{
  QlReview *review =
      self->study_review != NULL ? ql_study_review_get_review (self->study_review) : NULL;

  return (Plot){ review, review != NULL ? ql_review_get_n_moves (review) : 0,
                 gtk_widget_get_width (GTK_WIDGET (self)),
                 gtk_widget_get_height (GTK_WIDGET (self)) };
}

static double
get_x (const Plot *plot, int ply)
{
  return plot->width * ply / plot->n_moves;
}

static double
get_y (const Plot *plot, int ply)
{
  return plot->height * (1 - ql_review_get_black_chance (plot->review, ply));
}

static gboolean
is_error (const Plot *plot, int ply)
{
  return ply > 0 && ql_review_is_finished (plot->review) &&
         ql_grade_is_error (ql_review_get_move (plot->review, ply - 1)->grade);
}

/* In a long game, an error is easier to hit than its neighbours. */
static int
find_ply (const Plot *plot, double x)
{
  const int nearest = (int) round (CLAMP (x / plot->width, 0, 1) * plot->n_moves);

  for (int step = 0; step * get_x (plot, 1) < SNAP; step++)
    for (int ply = nearest - step; ply <= MIN (nearest + step, plot->n_moves);
         ply += MAX (2 * step, 1))
      if (is_error (plot, ply))
        return ply;
  return nearest;
}

static void
draw_chances (cairo_t *cr, const Plot *plot)
{
  int n_known = 0;
  double end;

  while (n_known <= plot->n_moves && ql_review_get_black_chance (plot->review, n_known) >= 0)
    n_known++;
  end = get_x (plot, MAX (n_known - 1, 0));
  gdk_cairo_set_source_rgba (cr, &whites);
  cairo_rectangle (cr, 0, 0, end, plot->height);
  cairo_fill (cr);

  cairo_move_to (cr, 0, plot->height);
  for (int ply = 0; ply < n_known; ply++)
    cairo_line_to (cr, get_x (plot, ply), get_y (plot, ply));
  cairo_line_to (cr, end, plot->height);
  gdk_cairo_set_source_rgba (cr, adw_style_manager_get_dark (adw_style_manager_get_default ())
                                     ? &blacks_in_the_dark
                                     : &blacks);
  cairo_fill (cr);

  gdk_cairo_set_source_rgba (cr, &unknown);
  cairo_set_line_width (cr, 1);
  cairo_set_dash (cr, (const double[]){ 3, 3 }, 2, 0);
  cairo_move_to (cr, 0, floor (plot->height / 2) + 0.5);
  cairo_rel_line_to (cr, plot->width, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

/* The turning point is a diamond, and an inaccuracy is smaller than the other errors. */
static void
draw_error (cairo_t *cr, const Plot *plot, int ply, gboolean turns)
{
  const QlGrade grade = ql_review_get_move (plot->review, ply - 1)->grade;
  const GdkRGBA color = ql_paint_get_tone (ql_review_text_get_tone (grade), unknown);

  cairo_save (cr);
  cairo_translate (cr, CLAMP (get_x (plot, ply), INSET, plot->width - INSET),
                   CLAMP (get_y (plot, ply), INSET, plot->height - INSET));
  cairo_rotate (cr, G_PI_4);
  if (turns)
    cairo_rectangle (cr, -DOT_RADIUS, -DOT_RADIUS, 2 * DOT_RADIUS, 2 * DOT_RADIUS);
  else
    cairo_arc (cr, 0, 0, DOT_RADIUS - (grade == QL_GRADE_INACCURACY), 0, 2 * G_PI);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 2.5);
  cairo_stroke_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
ql_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  QlGraph *self = QL_GRAPH (widget);
  const Plot plot = get_plot (self);
  const GdkRGBA accent = ql_compat_get_color (widget);
  int turning_point;
  cairo_t *cr;

  if (plot.n_moves == 0)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, plot.width, plot.height));
  draw_chances (cr, &plot);
  if (ql_study_review_get_ply (self->study_review) >= 0)
    {
      gdk_cairo_set_source_rgba (cr, &accent);
      cairo_rectangle (
          cr,
          CLAMP (round (get_x (&plot, ql_study_review_get_ply (self->study_review))) - 1, 0,
                 plot.width - 2),
          0, 2, plot.height);
      cairo_fill (cr);
    }
  turning_point = ql_review_get_turning_point (plot.review);
  for (int ply = 1; ply <= plot.n_moves; ply++)
    if (is_error (&plot, ply))
      draw_error (cr, &plot, ply, ply == turning_point + 1);
  cairo_destroy (cr);
}

/* NULL where nothing is known yet. */
static char *
describe_ply (const Plot *plot, int ply)
{
  const double chance = ql_review_get_black_chance (plot->review, ply);
  const QlReviewedMove *move = ply > 0 ? ql_review_get_move (plot->review, ply - 1) : NULL;
  g_autofree char *score = NULL;
  char *text;

  if (chance < 0)
    return NULL;
  score = ql_analysis_text_describe_chance (QL_COLOR_BLACK, chance);
  text = move != NULL ? ql_label_move (ply, move->move) : g_strdup (_ ("Start of Game"));
  if (move != NULL && is_error (plot, ply))
    ql_label_add_sentence (&text, ql_review_text_name_grade (move->grade));
  ql_label_add_sentence (&text, score);
  return text;
}

static gboolean
ql_graph_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const Plot plot = get_plot (QL_GRAPH (widget));
  g_autofree char *text =
      plot.n_moves > 0 && !by_keyboard ? describe_ply (&plot, find_ply (&plot, x)) : NULL;

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static void
on_drag (QlGraph *self, double x, double y, GtkGesture *drag)
{
  const Plot plot = get_plot (self);

  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  if (plot.n_moves > 0 && gtk_gesture_get_bounding_box_center (drag, &x, &y))
    ql_study_review_go_to_ply (self->study_review, find_ply (&plot, x));
}

static void
update (QlGraph *self)
{
  const Plot plot = get_plot (self);
  const int ply = MAX (ql_study_review_get_ply (self->study_review), 0);
  g_autofree char *text = plot.n_moves > 0 ? describe_ply (&plot, ply) : NULL;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) plot.n_moves,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double) ply,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text != NULL ? text : "", -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ql_graph_dispose (GObject *object)
{
  g_clear_object (&QL_GRAPH (object)->study_review);

  G_OBJECT_CLASS (ql_graph_parent_class)->dispose (object);
}

static void
ql_graph_class_init (QlGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_graph_dispose;
  widget_class->snapshot = ql_graph_snapshot;
  widget_class->query_tooltip = ql_graph_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "graph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void
ql_graph_init (QlGraph *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  /* Its arrow keys are the page's. */
  g_object_set (self, "focusable", TRUE, "has-tooltip", TRUE, "overflow", GTK_OVERFLOW_HIDDEN,
                NULL);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}

void
ql_graph_bind (QlGraph *self, QlStudyReview *study_review)
{
  g_return_if_fail (QL_IS_GRAPH (self) && self->study_review == NULL);

  self->study_review = g_object_ref (study_review);
  g_signal_connect_object (study_review, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}
