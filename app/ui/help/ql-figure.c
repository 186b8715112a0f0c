/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/help/ql-figure.h"

#include "ui/board/ql-board-view.h"

#define N_COLUMNS 11
#define MIN_PITCH 20
/* Shown beyond the first and the last row with a stone, in pitches. */
#define SURROUND 1.4

struct _QlFigure
{
  GtkWidget parent_instance;

  GtkWidget *view;
  int size;
  int bottom_row;
  int top_row;
};

G_DEFINE_FINAL_TYPE (QlFigure, ql_figure, GTK_TYPE_WIDGET)

static int
get_pitch (int width)
{
  return MAX (width / N_COLUMNS, MIN_PITCH);
}

static GtkSizeRequestMode
ql_figure_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ql_figure_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  QlFigure *self = QL_FIGURE (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = N_COLUMNS * MIN_PITCH;
  else
    *minimum = (int) ((self->top_row - self->bottom_row + 2 * SURROUND) * get_pitch (for_size));
  *natural = *minimum;
}

static void
ql_figure_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  QlFigure *self = QL_FIGURE (widget);
  const int pitch = get_pitch (width);
  /* The wood round the lines is a little more than one pitch in all. */
  const int side = pitch * self->size + pitch / 4;
  const int rise = pitch * (self->top_row + self->bottom_row - (self->size - 1)) / 2;

  gtk_widget_measure (self->view, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (
      self->view, &(GtkAllocation){ (width - side) / 2, (height - side) / 2 + rise, side, side },
      -1);
}

static void
ql_figure_dispose (GObject *object)
{
  g_clear_pointer (&QL_FIGURE (object)->view, gtk_widget_unparent);

  G_OBJECT_CLASS (ql_figure_parent_class)->dispose (object);
}

static void
ql_figure_class_init (QlFigureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_figure_dispose;
  widget_class->get_request_mode = ql_figure_get_request_mode;
  widget_class->measure = ql_figure_measure;
  widget_class->size_allocate = ql_figure_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "figure");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ql_figure_init (QlFigure *self)
{
  self->view = g_object_new (QL_TYPE_BOARD_VIEW, NULL);
  gtk_widget_set_parent (self->view, GTK_WIDGET (self));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *
ql_figure_new (QlPosition *position, const char *label)
{
  QlFigure *self = g_object_new (QL_TYPE_FIGURE, NULL);
  QlBoardView *view = QL_BOARD_VIEW (self->view);
  QlBoardCues cues = *ql_board_view_get_cues (view);

  self->size = self->bottom_row = ql_position_get_size (position);
  for (int i = 0; i < ql_position_get_n_stones (position); i++)
    {
      const int row = ql_point_row (ql_position_get_stone (position, i));

      self->bottom_row = MIN (self->bottom_row, row);
      self->top_row = MAX (self->top_row, row);
    }
  cues.fouls = TRUE;
  ql_board_view_set_position (view, position, FALSE);
  ql_board_view_set_cues (view, &cues);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  return GTK_WIDGET (self);
}
