/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/explorer/ql-results-bar.h"

#include <glib/gi18n.h>

struct _QlResultsBar
{
  GtkWidget parent_instance;

  QlGameCount count;
};

static const struct
{
  QlOutcome outcome;
  GdkRGBA fill;
  GdkRGBA ink;
} parts[] = {
  { QL_OUTCOME_BLACK, { 0.12F, 0.13F, 0.14F, 1 }, { 1, 1, 1, 1 } },
  { QL_OUTCOME_DRAW, { 0.6F, 0.6F, 0.59F, 1 }, { 0, 0, 0, 1 } },
  { QL_OUTCOME_WHITE, { 0.96F, 0.96F, 0.95F, 1 }, { 0, 0, 0, 1 } },
};

G_DEFINE_FINAL_TYPE (QlResultsBar, ql_results_bar, GTK_TYPE_WIDGET)

static void
draw_percentage (GtkWidget *widget,
                 GtkSnapshot *snapshot,
                 const graphene_rect_t *area,
                 double share,
                 const GdkRGBA *ink)
{
  g_autofree char *text = g_strdup_printf (_ ("%.0f%%"), 100 * share);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  graphene_point_t corner;
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  if (width > area->size.width)
    return;
  corner.x = roundf (area->origin.x + (area->size.width - width) / 2);
  corner.y = roundf ((area->size.height - height) / 2);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &corner);
  gtk_snapshot_append_layout (snapshot, layout, ink);
  gtk_snapshot_restore (snapshot);
}

static void
ql_results_bar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const QlGameCount *count = &QL_RESULTS_BAR (widget)->count;
  const int n_decided = count->n_games - count->n_ended[QL_OUTCOME_NONE];
  graphene_rect_t area = GRAPHENE_RECT_INIT (0, 0, 0, gtk_widget_get_height (widget));
  double covered = 0;

  for (gsize i = 0; n_decided > 0 && i < G_N_ELEMENTS (parts); i++)
    {
      const double share = (double) count->n_ended[parts[i].outcome] / n_decided;

      covered += share;
      area.origin.x += area.size.width;
      area.size.width = round (covered * gtk_widget_get_width (widget)) - area.origin.x;
      gtk_snapshot_append_color (snapshot, &parts[i].fill, &area);
      draw_percentage (widget, snapshot, &area, share, &parts[i].ink);
    }
}

static void
ql_results_bar_class_init (QlResultsBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = ql_results_bar_snapshot;
  gtk_widget_class_set_css_name (widget_class, "resultsbar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ql_results_bar_init (QlResultsBar *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
ql_results_bar_set_count (QlResultsBar *self, const QlGameCount *count)
{
  self->count = *count;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
