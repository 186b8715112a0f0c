/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/board/ql-board-layout.h"

/* The least width at which a panel fits beside the board. */
#define MIN_WIDE_WIDTH 640
/* The least height at which that panel has room for the list of moves. */
#define MIN_WIDE_HEIGHT 500
/* A lower window has a smaller board, and so keeps the panel beside it down to this width. */
#define MIN_SHORT_WIDTH 560

#define WIDE_MARGIN 18
#define WIDE_GAP 20
#define MIN_PANEL_WIDTH 280
#define MAX_PANEL_WIDTH 328
#define MAX_WIDE_PANEL_WIDTH 520
/* Beside a small board, the panel is still this tall if it can be, so that the moves have room. */
#define GOOD_PANEL_HEIGHT 460

#define SHORT_MARGIN 6

#define NARROW_MARGIN 6
/* Round a small board, the top and the panel are still this wide if they can be. */
#define GOOD_NARROW_WIDTH 420

/* The least width at which a layout that adapts by itself has the panel beside the board. */
#define MIN_BESIDE_WIDTH 600

struct _QlBoardLayout
{
  GtkWidget parent_instance;

  QlLayoutShape shape;
  gboolean board_is_high;
  gboolean panel_is_wide;
  gboolean adapts;
};

typedef struct
{
  GtkWidget *top;
  GtkWidget *board;
  GtkWidget *panel;
} Parts;

G_DEFINE_FINAL_TYPE (QlBoardLayout, ql_board_layout, GTK_TYPE_WIDGET)

static Parts
get_parts (GtkWidget *widget)
{
  GtkWidget *top = gtk_widget_get_first_child (widget);

  return (Parts){ top, gtk_widget_get_next_sibling (top), gtk_widget_get_last_child (widget) };
}

static int
least (GtkWidget *child, GtkOrientation orientation)
{
  int minimum;

  gtk_widget_measure (child, orientation, -1, &minimum, NULL, NULL, NULL);
  return minimum;
}

static int
height_for (GtkWidget *child, int width)
{
  int minimum;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
ql_board_layout_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  const Parts parts = get_parts (widget);
  const int top = least (parts.top, orientation);
  const int board = least (parts.board, orientation);
  const int panel = least (parts.panel, orientation);
  const QlLayoutShape shape = QL_BOARD_LAYOUT (widget)->shape;

  /* When wide, this is less than is needed: the window has to be able to shrink to the width at
   * which it becomes narrow, and to the height at which it becomes short. */
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (board, MAX (top, panel)) + 2 * NARROW_MARGIN;
  else if (shape == QL_LAYOUT_NARROW)
    *minimum = top + board + panel + 4 * NARROW_MARGIN;
  else if (shape == QL_LAYOUT_SHORT)
    *minimum = MAX (board, panel) + 2 * SHORT_MARGIN;
  else
    *minimum = board + 2 * WIDE_MARGIN;
  *natural = *minimum;
}

static void
place (GtkWidget *child, int x, int y, int width, int height)
{
  GtkWidget *parent = gtk_widget_get_parent (child);

  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (parent) - x - width;
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, height }, -1);
}

static void
allocate_beside (Parts parts, int width, int height, int margin, gboolean panel_is_wide)
{
  const int room = height - 2 * margin;
  const int panel_width = MAX (panel_is_wide ? MIN (width * 4 / 9, MAX_WIDE_PANEL_WIDTH)
                                             : CLAMP (width / 3, MIN_PANEL_WIDTH, MAX_PANEL_WIDTH),
                               least (parts.panel, GTK_ORIENTATION_HORIZONTAL));
  const int side = MAX (MIN (room, width - 2 * margin - WIDE_GAP - panel_width),
                        least (parts.board, GTK_ORIENTATION_HORIZONTAL));
  const int panel_height = MAX (MAX (side, panel_is_wide ? room : MIN (room, GOOD_PANEL_HEIGHT)),
                                height_for (parts.panel, panel_width));
  const int x = (width - side - WIDE_GAP - panel_width) / 2;

  place (parts.board, x, (height - side) / 2, side, side);
  place (parts.panel, x + side + WIDE_GAP, (height - panel_height) / 2, panel_width, panel_height);
}

static void
allocate_narrow (Parts parts, int width, int height, gboolean board_is_high)
{
  const int least_width = MAX (least (parts.top, GTK_ORIENTATION_HORIZONTAL),
                               least (parts.panel, GTK_ORIENTATION_HORIZONTAL));
  const int least_column = MAX (least_width, MIN (width - 2 * NARROW_MARGIN, GOOD_NARROW_WIDTH));
  const int top_height = least (parts.top, GTK_ORIENTATION_VERTICAL);
  const int panel_height = height_for (parts.panel, least_column);
  const int room = MAX (height - top_height - panel_height - 4 * NARROW_MARGIN,
                        least (parts.board, GTK_ORIENTATION_VERTICAL));
  const int side = MIN (width - 2 * NARROW_MARGIN, room);
  const int column = MAX (side, least_column);
  const int x = (width - column) / 2;
  /* A third of the spare height goes above; the panel takes the rest, to keep its buttons low. */
  const int top_y = NARROW_MARGIN + (board_is_high || top_height == 0 ? 0 : (room - side) / 3);
  const int board_y = top_y + top_height + NARROW_MARGIN;
  const int panel_y = board_y + side + NARROW_MARGIN;

  place (parts.top, x, top_y, column, top_height);
  place (parts.board, (width - side) / 2, board_y, side, side);
  place (parts.panel, x, panel_y, column, MAX (height - panel_y - NARROW_MARGIN, panel_height));
}

static void
ql_board_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const QlLayoutShape shape = QL_BOARD_LAYOUT (widget)->shape;

  if (QL_BOARD_LAYOUT (widget)->adapts ? width < MAX (MIN_BESIDE_WIDTH, height)
                                       : shape == QL_LAYOUT_NARROW)
    allocate_narrow (get_parts (widget), width, height, QL_BOARD_LAYOUT (widget)->board_is_high);
  else
    allocate_beside (get_parts (widget), width, height,
                     shape == QL_LAYOUT_SHORT ? SHORT_MARGIN : WIDE_MARGIN,
                     QL_BOARD_LAYOUT (widget)->panel_is_wide);
}

static void
ql_board_layout_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (ql_board_layout_parent_class)->dispose (object);
}

static void
ql_board_layout_class_init (QlBoardLayoutClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ql_board_layout_dispose;
  GTK_WIDGET_CLASS (klass)->measure = ql_board_layout_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = ql_board_layout_size_allocate;
}

static void
ql_board_layout_init (QlBoardLayout *self)
{
}

QlLayoutShape
ql_board_layout_choose_shape (int width, int height)
{
  if (height < MIN_WIDE_HEIGHT && width >= MIN_SHORT_WIDTH)
    return QL_LAYOUT_SHORT;
  return width < MAX (MIN_WIDE_WIDTH, height) ? QL_LAYOUT_NARROW : QL_LAYOUT_WIDE;
}

void
ql_board_layout_set_shape (QlBoardLayout *self, QlLayoutShape shape)
{
  static const char *const styles[] = {
    [QL_LAYOUT_WIDE] = "wide", [QL_LAYOUT_SHORT] = "short", [QL_LAYOUT_NARROW] = "narrow"
  };

  g_return_if_fail (QL_IS_BOARD_LAYOUT (self));

  self->shape = shape;
  gtk_widget_set_visible (get_parts (GTK_WIDGET (self)).top, shape == QL_LAYOUT_NARROW);
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ styles[shape], NULL });
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
ql_board_layout_keep_board_high (QlBoardLayout *self, gboolean high)
{
  g_return_if_fail (QL_IS_BOARD_LAYOUT (self));

  self->board_is_high = high;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
ql_board_layout_widen_panel (QlBoardLayout *self)
{
  self->panel_is_wide = TRUE;
}

void
ql_board_layout_adapt (QlBoardLayout *self)
{
  ql_board_layout_set_shape (self, QL_LAYOUT_WIDE);
  self->adapts = TRUE;
}
