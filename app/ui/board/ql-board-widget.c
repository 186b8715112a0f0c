/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/board/ql-board-widget.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/board/ql-board-cell.h"

/* In logical pixels. */
#define MIN_SIDE 160
#define NATURAL_SIDE 616
#define FINGERTIP 40

struct _QlBoardWidget
{
  GtkWidget parent_instance;

  QlBoardView *view;
  int size;
  GtkWidget *rows[QL_MAX_SIZE];
  GtkWidget *cells[QL_MAX_SIZE][QL_MAX_SIZE]; /* by row and column */

  QlPosition *position;
  QlPoint hint;
  gboolean playable;
  QlColor held;
  GData *layers; /* QlMarks */

  QlPoint cursor;
  QlPoint hovered;
  QlPoint pressed;
  QlPoint aimed;        /* by a first tap */
  gboolean focused;     /* whether a cell has the focus */
  gboolean by_keyboard; /* whether the cursor matters more than the pointer */
};

static guint point_activated_signal;

G_DEFINE_FINAL_TYPE (QlBoardWidget, ql_board_widget, GTK_TYPE_WIDGET)

static GtkWidget *
get_cell (QlBoardWidget *self, QlPoint point)
{
  return self->cells[ql_point_row (point)][ql_point_column (point)];
}

static gboolean
can_play (QlBoardWidget *self, QlPoint point)
{
  if (!ql_position_contains (self->position, point) ||
      ql_position_get_color (self->position, point) != QL_COLOR_NONE)
    return FALSE;
  if (self->held != QL_COLOR_NONE)
    return TRUE;
  return self->playable && ql_position_get_foul_at (self->position, point) == QL_FOUL_NONE &&
         ql_marks_find (ql_board_view_get_marks (self->view), QL_MARK_SHADE, point) == NULL;
}

static void
update_cues (QlBoardWidget *self)
{
  const QlPoint cursor = self->focused && self->by_keyboard ? self->cursor : QL_POINT_NONE;
  const QlPoint ghost = self->aimed != QL_POINT_NONE ? self->aimed : self->hovered;

  ql_board_view_set_cues (self->view, &(QlBoardCues){
                                          .ghost = can_play (self, ghost) ? ghost : QL_POINT_NONE,
                                          .cursor = cursor,
                                          .crosshair = self->aimed,
                                          .hint = self->hint,
                                          .fouls = self->playable,
                                          .held = self->held,
                                      });
}

static void
focus_point (QlBoardWidget *self, QlPoint point, gboolean by_keyboard)
{
  self->cursor = point;
  self->by_keyboard = by_keyboard;
  self->aimed = QL_POINT_NONE;
  if (by_keyboard)
    self->hovered = QL_POINT_NONE;
  gtk_widget_grab_focus (get_cell (self, point));
  update_cues (self);
}

static void
activate_point (QlBoardWidget *self, QlPoint point, gboolean by_keyboard)
{
  focus_point (self, point, by_keyboard);
  g_signal_emit (self, point_activated_signal, 0, point);
}

static void
on_cell_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QlBoardWidget *self = QL_BOARD_WIDGET (widget);
  const QlPoint point = g_variant_get_int32 (parameter);

  if (ql_position_contains (self->position, point))
    activate_point (self, point, TRUE);
}

static gboolean
move_cursor (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  QlBoardWidget *self = QL_BOARD_WIDGET (widget);
  int right, up;

  g_variant_get (arguments, "(ii)", &right, &up);
  focus_point (self,
               ql_point (CLAMP (ql_point_column (self->cursor) + right, 0, self->size - 1),
                         CLAMP (ql_point_row (self->cursor) + up, 0, self->size - 1)),
               TRUE);
  return TRUE;
}

static gboolean
is_touch (gpointer controller)
{
  GdkDevice *device = gtk_event_controller_get_current_event_device (controller);

  return device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHSCREEN;
}

static void
on_pressed (GtkGestureClick *click, int n_presses, double x, double y, QlBoardWidget *self)
{
  self->pressed = ql_board_view_get_point_at (self->view, x, y);
}

static void
on_released (GtkGestureClick *click, int n_presses, double x, double y, QlBoardWidget *self)
{
  /* Sliding off a point before letting go takes the move back. */
  if (self->pressed == QL_POINT_NONE ||
      self->pressed != ql_board_view_get_point_at (self->view, x, y))
    return;
  if (is_touch (click))
    ql_board_widget_tap (self, self->pressed);
  else
    activate_point (self, self->pressed, FALSE);
}

static void
on_motion (GtkEventControllerMotion *motion, double x, double y, QlBoardWidget *self)
{
  /* GTK also reports a resting pointer, whenever widgets move under it. Those reports have no time,
   * and must not take the board from someone who is using the keyboard. */
  if (is_touch (motion) ||
      gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (motion)) == 0)
    return;
  self->hovered = ql_board_view_get_point_at (self->view, x, y);
  self->by_keyboard = FALSE;
  update_cues (self);
}

static void
on_leave (QlBoardWidget *self)
{
  self->hovered = QL_POINT_NONE;
  update_cues (self);
}

static void
ql_board_widget_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  QlBoardWidget *self = QL_BOARD_WIDGET (widget);

  GTK_WIDGET_CLASS (ql_board_widget_parent_class)->set_focus_child (widget, child);
  self->focused = child != NULL;
  /* A screen reader may focus any cell. */
  if (child != NULL && gtk_widget_get_focus_child (child) != NULL)
    self->cursor = ql_board_cell_get_point (QL_BOARD_CELL (gtk_widget_get_focus_child (child)));
  if (self->position != NULL)
    update_cues (self);
}

static gboolean
ql_board_widget_grab_focus (GtkWidget *widget)
{
  QlBoardWidget *self = QL_BOARD_WIDGET (widget);

  return self->size > 0 && gtk_widget_grab_focus (get_cell (self, self->cursor));
}

/* The whole board is one stop for Tab. */
static gboolean
ql_board_widget_focus (GtkWidget *widget, GtkDirectionType direction)
{
  QlBoardWidget *self = QL_BOARD_WIDGET (widget);

  if (self->focused || self->size == 0)
    return FALSE;
  focus_point (self, self->cursor, TRUE);
  return TRUE;
}

static void
remove_rows (QlBoardWidget *self)
{
  const int size = self->size;

  self->size = 0;
  for (int row = 0; row < size; row++)
    g_clear_pointer (&self->rows[row], gtk_widget_unparent);
}

static void
set_size (QlBoardWidget *self, int size)
{
  const gboolean was_focused = self->focused;

  if (was_focused)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  remove_rows (self);
  for (int row = size - 1; row >= 0; row--)
    {
      self->rows[row] = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_ROW,
                                      "homogeneous", TRUE, "can-target", FALSE, NULL);
      /* Column A is on the left in every language. */
      gtk_widget_set_direction (self->rows[row], GTK_TEXT_DIR_LTR);
      for (int column = 0; column < size; column++)
        {
          self->cells[row][column] = ql_board_cell_new (ql_point (column, row));
          gtk_box_append (GTK_BOX (self->rows[row]), self->cells[row][column]);
        }
      gtk_widget_set_parent (self->rows[row], GTK_WIDGET (self));
    }
  self->size = size;
  self->cursor = ql_point (size / 2, size / 2);
  self->hovered = QL_POINT_NONE;
  if (was_focused)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
ql_board_widget_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  *minimum = MIN_SIDE;
  *natural = NATURAL_SIDE;
}

static void
allocate (GtkWidget *child, graphene_rect_t bounds)
{
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (child, roundf (bounds.size.width), roundf (bounds.size.height), -1,
                       gsk_transform_translate (NULL, &bounds.origin));
}

static void
ql_board_widget_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  QlBoardWidget *self = QL_BOARD_WIDGET (widget);

  allocate (GTK_WIDGET (self->view), GRAPHENE_RECT_INIT (0, 0, width, height));
  for (int row = 0; row < self->size; row++)
    {
      graphene_rect_t bounds = ql_board_view_get_point_bounds (self->view, ql_point (0, row));

      bounds.size.width *= self->size;
      allocate (self->rows[row], bounds);
    }
}

static void
ql_board_widget_dispose (GObject *object)
{
  QlBoardWidget *self = QL_BOARD_WIDGET (object);

  g_clear_pointer (&self->position, ql_position_unref);
  g_datalist_clear (&self->layers);
  remove_rows (self);
  if (self->view != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->view)));

  G_OBJECT_CLASS (ql_board_widget_parent_class)->dispose (object);
}

static void
add_cursor_keys (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key, keypad_key;
    int right, up;
  } steps[] = {
    { GDK_KEY_Left, GDK_KEY_KP_Left, -1, 0 },
    { GDK_KEY_Right, GDK_KEY_KP_Right, 1, 0 },
    { GDK_KEY_Up, GDK_KEY_KP_Up, 0, 1 },
    { GDK_KEY_Down, GDK_KEY_KP_Down, 0, -1 },
    { GDK_KEY_Home, GDK_KEY_KP_Home, -QL_MAX_SIZE, 0 },
    { GDK_KEY_End, GDK_KEY_KP_End, QL_MAX_SIZE, 0 },
    { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, 0, QL_MAX_SIZE },
    { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, 0, -QL_MAX_SIZE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      gtk_widget_class_add_binding (widget_class, steps[i].key, 0, move_cursor, "(ii)",
                                    steps[i].right, steps[i].up);
      gtk_widget_class_add_binding (widget_class, steps[i].keypad_key, 0, move_cursor, "(ii)",
                                    steps[i].right, steps[i].up);
    }
}

static void
ql_board_widget_class_init (QlBoardWidgetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_board_widget_dispose;
  widget_class->measure = ql_board_widget_measure;
  widget_class->size_allocate = ql_board_widget_size_allocate;
  widget_class->focus = ql_board_widget_focus;
  widget_class->grab_focus = ql_board_widget_grab_focus;
  widget_class->set_focus_child = ql_board_widget_set_focus_child;

  point_activated_signal = g_signal_new ("point-activated", QL_TYPE_BOARD_WIDGET, G_SIGNAL_RUN_LAST,
                                         0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  gtk_widget_class_install_action (widget_class, "board.activate", "i", on_cell_activated);
  add_cursor_keys (widget_class);
}

static void
ql_board_widget_init (QlBoardWidget *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->hint = self->hovered = self->pressed = self->aimed = QL_POINT_NONE;
  self->by_keyboard = TRUE;
  self->view = g_object_new (QL_TYPE_BOARD_VIEW, "can-target", FALSE, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->view), widget);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);

  g_signal_connect (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (widget, motion);
  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
}

QlBoardView *
ql_board_widget_get_view (QlBoardWidget *self)
{
  g_return_val_if_fail (QL_IS_BOARD_WIDGET (self), NULL);

  return self->view;
}

static void
describe_points (QlBoardWidget *self)
{
  update_cues (self);
  for (int row = 0; row < self->size; row++)
    for (int column = 0; column < self->size; column++)
      ql_board_cell_describe (QL_BOARD_CELL (self->cells[row][column]), self->position,
                              ql_board_view_get_cues (self->view),
                              ql_board_view_get_marks (self->view));
}

void
ql_board_widget_show (QlBoardWidget *self, QlPosition *position, QlPoint hint, gboolean playable)
{
  g_autoptr (QlPosition) before = self->position;
  const int size = ql_position_get_size (position);

  self->position = ql_position_ref (position);
  self->hint = hint;
  self->playable = playable;
  if (position != before)
    ql_board_view_set_position (self->view, position,
                                before != NULL && ql_position_get_n_stones (position) ==
                                                      ql_position_get_n_stones (before) + 1);
  if (position != before || !playable)
    self->aimed = QL_POINT_NONE;
  if (size != self->size)
    set_size (self, size);
  describe_points (self);
}

static void
add_layer (GQuark name, gpointer layer, gpointer all)
{
  for (guint i = 0; i < ql_marks_get_length (layer); i++)
    ql_marks_add (all, ql_marks_get (layer, i));
}

void
ql_board_widget_set_marks (QlBoardWidget *self, const char *layer, QlMarks *marks)
{
  g_autoptr (QlMarks) all = NULL;

  g_return_if_fail (QL_IS_BOARD_WIDGET (self));

  if (marks == g_datalist_get_data (&self->layers, layer))
    return;
  if (marks != NULL)
    g_datalist_set_data_full (&self->layers, layer, ql_marks_ref (marks),
                              (GDestroyNotify) ql_marks_unref);
  else
    g_datalist_remove_data (&self->layers, layer);
  all = ql_marks_new ();
  g_datalist_foreach (&self->layers, add_layer, all);
  ql_board_view_set_marks (self->view, all);
  if (self->position != NULL)
    describe_points (self);
}

void
ql_board_widget_hold_stone (QlBoardWidget *self, QlColor color)
{
  g_return_if_fail (QL_IS_BOARD_WIDGET (self) && self->position != NULL);

  self->held = color;
  update_cues (self);
}

void
ql_board_widget_set_cursor (QlBoardWidget *self, QlPoint point)
{
  g_return_if_fail (QL_IS_BOARD_WIDGET (self));
  g_return_if_fail (ql_position_contains (self->position, point));

  self->cursor = point;
  if (self->focused)
    gtk_widget_grab_focus (get_cell (self, point));
  update_cues (self);
}

void
ql_board_widget_tap (QlBoardWidget *self, QlPoint point)
{
  g_return_if_fail (QL_IS_BOARD_WIDGET (self));
  g_return_if_fail (ql_position_contains (self->position, point));

  self->hovered = QL_POINT_NONE;
  if (point == self->aimed || !can_play (self, point) ||
      ql_board_view_get_point_bounds (self->view, point).size.width >= FINGERTIP)
    {
      activate_point (self, point, FALSE);
      return;
    }
  focus_point (self, point, FALSE);
  self->aimed = point;
  update_cues (self);
}
