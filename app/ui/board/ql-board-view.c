/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/board/ql-board-view.h"

#include <adwaita.h>
#include <math.h>

#include "ui/board/ql-paint.h"
#include "ui/ql-compat.h"

#define DROP_MS 150
#define WINNING_ROW_MS 400

struct _QlBoardView
{
  GtkWidget parent_instance;

  QlPosition *position;
  QlBoardCues cues;
  QlMarks *marks;
  GArray *moves; /* QlMove */
  gboolean show_coordinates;
  gboolean show_numbers;

  AdwAnimation *drop;        /* the last stone's lift, from 1 to 0 */
  AdwAnimation *winning_row; /* from 0 to 1 */

  /* Keeping the node lets GTK see that a move leaves most of the board as it was. */
  GskRenderNode *backdrop;
  QlGeometry backdrop_geometry;
};

typedef enum
{
  PROP_SHOW_COORDINATES = 1,
  PROP_SHOW_NUMBERS,
  N_PROPS,
} QlBoardViewProperty;

static QlBoardStyle default_style;
static GList *all_views;

G_DEFINE_FINAL_TYPE (QlBoardView, ql_board_view, GTK_TYPE_WIDGET)

static QlGeometry
get_geometry (QlBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const double scale = ql_compat_get_scale (widget);
  const int side = MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  return ql_geometry_fit (ql_position_get_size (self->position), (int) ceil (side * scale), scale,
                          self->show_coordinates);
}

static void
drop_backdrop (QlBoardView *self)
{
  g_clear_pointer (&self->backdrop, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw_backdrop (QlBoardView *self, const QlPaint *paint)
{
  if (self->backdrop == NULL ||
      memcmp (&self->backdrop_geometry, &paint->geometry, sizeof (QlGeometry)) != 0)
    {
      QlPaint aside = *paint;

      aside.snapshot = gtk_snapshot_new ();
      ql_paint_backdrop (&aside);
      g_clear_pointer (&self->backdrop, gsk_render_node_unref);
      self->backdrop = gtk_snapshot_free_to_node (aside.snapshot);
      self->backdrop_geometry = paint->geometry;
    }
  gtk_snapshot_append_node (paint->snapshot, self->backdrop);
}

static void
draw_fouls (QlBoardView *self, const QlPaint *paint)
{
  for (int row = 0; row < paint->geometry.size; row++)
    for (int column = 0; column < paint->geometry.size; column++)
      if (ql_position_get_foul_at (self->position, ql_point (column, row)) != QL_FOUL_NONE)
        ql_paint_foul (paint, ql_point (column, row));
}

static void
draw_marks (QlBoardView *self, const QlPaint *paint, QlMarkKind first, QlMarkKind last)
{
  for (QlMarkKind kind = first; kind <= last; kind++)
    for (guint i = 0; i < ql_marks_get_length (self->marks); i++)
      {
        const QlMark *mark = ql_marks_get (self->marks, i);

        if (mark->kind != kind || !ql_position_contains (self->position, mark->point) ||
            !ql_position_contains (self->position, mark->to))
          continue;
        if (kind == QL_MARK_LABEL &&
            ql_marks_find (self->marks, QL_MARK_CANDIDATE, mark->point) != NULL)
          ql_paint_label_aside (paint, mark);
        else
          ql_paint_mark (paint, mark, ql_position_get_color (self->position, mark->point));
      }
}

static gboolean
is_numbered (QlBoardView *self, QlPoint stone)
{
  return self->show_numbers && ql_board_view_get_number (self, stone) > 0 &&
         ql_marks_find (self->marks, QL_MARK_LABEL, stone) == NULL;
}

static double
get_lift (QlBoardView *self, QlPoint stone)
{
  const gboolean falling = stone == ql_position_get_last_move (self->position) &&
                           adw_animation_get_state (self->drop) == ADW_ANIMATION_PLAYING;

  return falling ? adw_animation_get_value (self->drop) : 0;
}

static void
draw_stones (QlBoardView *self, const QlPaint *paint)
{
  const int n_stones = ql_position_get_n_stones (self->position);
  QlPoint from, to;

  for (int i = 0; i < n_stones; i++)
    {
      const QlPoint stone = ql_position_get_stone (self->position, i);

      ql_paint_shadow (paint, stone, get_lift (self, stone));
    }
  if (ql_position_get_winning_row (self->position, &from, &to))
    ql_paint_winning_row (paint, from, to,
                          adw_animation_get_state (self->winning_row) == ADW_ANIMATION_PLAYING
                              ? adw_animation_get_value (self->winning_row)
                              : 1);
  for (int i = 0; i < n_stones; i++)
    {
      const QlPoint stone = ql_position_get_stone (self->position, i);
      const QlColor color = ql_position_get_color (self->position, stone);

      ql_paint_stone (paint, stone, color, get_lift (self, stone));
      if (is_numbered (self, stone))
        ql_paint_number (paint, stone, color, ql_board_view_get_number (self, stone));
    }
}

static void
draw_position (QlBoardView *self, const QlPaint *paint)
{
  const QlBoardCues *cues = &self->cues;
  const QlPoint last = ql_position_get_last_move (self->position);

  draw_backdrop (self, paint);
  draw_marks (self, paint, QL_MARK_SHADE, QL_MARK_LINE);
  if (cues->crosshair != QL_POINT_NONE)
    ql_paint_crosshair (paint, cues->crosshair);
  if (cues->fouls)
    draw_fouls (self, paint);
  draw_stones (self, paint);
  if (ql_position_get_losing_foul (self->position) != QL_FOUL_NONE)
    ql_paint_foul (paint, last);
  else if (ql_position_contains (self->position, last))
    ql_paint_last_move (paint, last,
                        is_numbered (self, last) ||
                            ql_marks_find (self->marks, QL_MARK_LABEL, last) != NULL);
  draw_marks (self, paint, QL_MARK_GHOST, QL_MARK_BADGE);
  if (cues->hint != QL_POINT_NONE)
    ql_paint_hint (paint, cues->hint);
  if (cues->ghost != QL_POINT_NONE)
    ql_paint_ghost (paint, cues->ghost,
                    cues->held != QL_COLOR_NONE ? cues->held
                                                : ql_position_get_turn (self->position));
  if (cues->cursor != QL_POINT_NONE)
    ql_paint_cursor (paint, cues->cursor);
}

static void
ql_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  QlBoardView *self = QL_BOARD_VIEW (widget);
  AdwStyleManager *style = adw_style_manager_get_default ();

  if (self->position == NULL)
    return;

  gtk_snapshot_save (snapshot);
  ql_compat_use_device_pixels (widget, snapshot);
  draw_position (self, &(QlPaint){
                           .snapshot = snapshot,
                           .widget = widget,
                           .geometry = get_geometry (self),
                           .style = default_style,
                           .accent = ql_compat_get_color (widget),
                           .dark = adw_style_manager_get_dark (style),
                           .high_contrast = default_style == QL_BOARD_PLAIN ||
                                            adw_style_manager_get_high_contrast (style),
                       });
  gtk_snapshot_restore (snapshot);
}

static void
ql_board_view_system_setting_changed (GtkWidget *widget, GtkSystemSetting setting)
{
  GTK_WIDGET_CLASS (ql_board_view_parent_class)->system_setting_changed (widget, setting);
  drop_backdrop (QL_BOARD_VIEW (widget));
}

static gboolean *
get_flag (GObject *object, guint id)
{
  QlBoardView *self = QL_BOARD_VIEW (object);

  return id == PROP_SHOW_COORDINATES ? &self->show_coordinates : &self->show_numbers;
}

static void
ql_board_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, *get_flag (object, id));
}

static void
ql_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  *get_flag (object, id) = g_value_get_boolean (value);
  /* The points move, which matters to a parent that has placed something on them. */
  gtk_widget_queue_resize (GTK_WIDGET (object));
}

static void
ql_board_view_dispose (GObject *object)
{
  QlBoardView *self = QL_BOARD_VIEW (object);

  all_views = g_list_remove (all_views, self);
  g_clear_pointer (&self->marks, ql_marks_unref);
  g_clear_pointer (&self->moves, g_array_unref);
  g_clear_object (&self->drop);
  g_clear_object (&self->winning_row);
  g_clear_pointer (&self->position, ql_position_unref);
  g_clear_pointer (&self->backdrop, gsk_render_node_unref);

  G_OBJECT_CLASS (ql_board_view_parent_class)->dispose (object);
}

static void
ql_board_view_class_init (QlBoardViewClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamSpec *props[N_PROPS] = {
    [PROP_SHOW_COORDINATES] = g_param_spec_boolean ("show-coordinates", NULL, NULL, FALSE, flags),
    [PROP_SHOW_NUMBERS] = g_param_spec_boolean ("show-numbers", NULL, NULL, FALSE, flags),
  };

  object_class->get_property = ql_board_view_get_property;
  object_class->set_property = ql_board_view_set_property;
  object_class->dispose = ql_board_view_dispose;
  g_object_class_install_properties (object_class, N_PROPS, props);

  widget_class->snapshot = ql_board_view_snapshot;
  widget_class->system_setting_changed = ql_board_view_system_setting_changed;
  gtk_widget_class_set_css_name (widget_class, "boardview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
on_frame (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static AdwAnimation *
new_animation (QlBoardView *self, double from, double to, guint duration_ms)
{
  return adw_timed_animation_new (GTK_WIDGET (self), from, to, duration_ms,
                                  adw_callback_animation_target_new (on_frame, self, NULL));
}

static void
ql_board_view_init (QlBoardView *self)
{
  all_views = g_list_prepend (all_views, self);
  self->cues = (QlBoardCues){ QL_POINT_NONE, QL_POINT_NONE, QL_POINT_NONE, QL_POINT_NONE, FALSE };
  self->moves = g_array_new (FALSE, FALSE, sizeof (QlMove));
  self->drop = new_animation (self, 1, 0, DROP_MS);
  self->winning_row = new_animation (self, 0, 1, WINNING_ROW_MS);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (drop_backdrop),
                           self, G_CONNECT_SWAPPED);
}

void
ql_board_view_set_default_style (const char *name)
{
  default_style = g_str_equal (name, "plain")  ? QL_BOARD_PLAIN
                  : g_str_equal (name, "jade") ? QL_BOARD_JADE
                                               : QL_BOARD_WOOD;
  for (const GList *view = all_views; view != NULL; view = view->next)
    drop_backdrop (view->data);
}

void
ql_board_view_set_position (QlBoardView *self, QlPosition *position, gboolean animate)
{
  g_return_if_fail (QL_IS_BOARD_VIEW (self));
  g_return_if_fail (position != NULL);

  ql_position_ref (position);
  g_clear_pointer (&self->position, ql_position_unref);
  self->position = position;

  adw_animation_reset (self->drop);
  adw_animation_reset (self->winning_row);
  if (animate)
    adw_animation_play (self->drop);
  if (animate && ql_position_get_outcome (position) != QL_OUTCOME_NONE)
    adw_animation_play (self->winning_row);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ql_board_view_set_cues (QlBoardView *self, const QlBoardCues *cues)
{
  g_return_if_fail (QL_IS_BOARD_VIEW (self));

  if (memcmp (&self->cues, cues, sizeof *cues) == 0)
    return;
  self->cues = *cues;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const QlBoardCues *
ql_board_view_get_cues (QlBoardView *self)
{
  g_return_val_if_fail (QL_IS_BOARD_VIEW (self), NULL);

  return &self->cues;
}

void
ql_board_view_set_moves (QlBoardView *self, const QlMove *moves, int n_moves)
{
  g_return_if_fail (QL_IS_BOARD_VIEW (self));

  g_array_append_vals (g_array_set_size (self->moves, 0), moves, n_moves);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

int
ql_board_view_get_number (QlBoardView *self, QlPoint point)
{
  g_return_val_if_fail (QL_IS_BOARD_VIEW (self), 0);

  for (int number = self->moves->len; number > 0; number--)
    {
      const QlMove move = g_array_index (self->moves, QlMove, number - 1);

      if (move.point == point)
        return move.color == ql_position_get_color (self->position, point) ? number : 0;
    }
  return 0;
}

void
ql_board_view_set_marks (QlBoardView *self, QlMarks *marks)
{
  g_return_if_fail (QL_IS_BOARD_VIEW (self));

  if (marks != NULL)
    ql_marks_ref (marks);
  g_clear_pointer (&self->marks, ql_marks_unref);
  self->marks = marks;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

QlMarks *
ql_board_view_get_marks (QlBoardView *self)
{
  g_return_val_if_fail (QL_IS_BOARD_VIEW (self), NULL);

  return self->marks;
}

QlPoint
ql_board_view_get_point_at (QlBoardView *self, double x, double y)
{
  const QlGeometry geometry = get_geometry (self);
  const double scale = ql_compat_get_scale (GTK_WIDGET (self));

  return ql_geometry_get_point_at (&geometry, x * scale, y * scale);
}

graphene_rect_t
ql_board_view_get_point_bounds (QlBoardView *self, QlPoint point)
{
  const QlGeometry geometry = get_geometry (self);
  const double scale = ql_compat_get_scale (GTK_WIDGET (self));
  graphene_rect_t bounds = ql_geometry_get_square (&geometry, point, geometry.pitch);

  graphene_rect_scale (&bounds, 1 / scale, 1 / scale, &bounds);
  return bounds;
}
