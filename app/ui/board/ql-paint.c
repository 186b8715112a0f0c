/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "ui/board/ql-paint-private.h"
#include "ui/board/ql-textures.h"

static const GdkRGBA foul_red = { 0.72f, 0.07f, 0.12f, 1 };

static GdkRGBA
ink (const QlPaint *self)
{
  if (self->high_contrast)
    return QL_RGBA_BLACK;
  return self->style == QL_BOARD_JADE ? (GdkRGBA){ 0.05f, 0.19f, 0.14f, 1 }
                                      : (GdkRGBA){ 0.27f, 0.18f, 0.06f, 1 };
}

static void
fill (const QlPaint *self, graphene_rect_t rect, GdkRGBA color)
{
  gtk_snapshot_append_color (self->snapshot, &color, &rect);
}

void
ql_paint_fill (const QlPaint *self, graphene_rect_t rect, double radius, GdkRGBA color)
{
  GskRoundedRect outline;

  gtk_snapshot_push_rounded_clip (self->snapshot,
                                  gsk_rounded_rect_init_from_rect (&outline, &rect, radius));
  fill (self, rect, color);
  gtk_snapshot_pop (self->snapshot);
}

void
ql_paint_stroke (
    const QlPaint *self, graphene_rect_t rect, double radius, float width, GdkRGBA color)
{
  GskRoundedRect outline;

  gtk_snapshot_append_border (self->snapshot,
                              gsk_rounded_rect_init_from_rect (&outline, &rect, radius),
                              (const float[]){ width, width, width, width },
                              (const GdkRGBA[]){ color, color, color, color });
}

static void
draw_dot (const QlPaint *self, QlPoint point, double diameter, GdkRGBA color)
{
  const int length = ql_geometry_snap (&self->geometry, diameter);

  ql_paint_fill (self, ql_geometry_get_square (&self->geometry, point, length), length / 2.0,
                 color);
}

float
ql_paint_get_mark_width (const QlPaint *self)
{
  return MAX (1, round (self->geometry.pitch / 13.0));
}

static void
draw_ring (const QlPaint *self, QlPoint point, double diameter, GdkRGBA color)
{
  ql_paint_stroke (self, ql_geometry_get_square (&self->geometry, point, diameter), diameter / 2,
                   ql_paint_get_mark_width (self), color);
}

void
ql_paint_text (const QlPaint *self,
               const char *text,
               graphene_point_t center,
               double height,
               PangoWeight weight,
               GdkRGBA color)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->widget, text);
  PangoAttrList *attributes = pango_attr_list_new ();
  PangoRectangle inked;

  pango_attr_list_insert (attributes, pango_attr_size_new_absolute (height * PANGO_SCALE));
  pango_attr_list_insert (attributes, pango_attr_weight_new (weight));
  pango_layout_set_attributes (layout, attributes);
  pango_attr_list_unref (attributes);
  pango_layout_get_pixel_extents (layout, &inked, NULL);

  /* Capitals and digits stand about 0.7 of the font's size above the baseline. */
  center.x = round (center.x - inked.x - inked.width / 2.0);
  center.y = round (center.y + 0.35 * height) - PANGO_PIXELS (pango_layout_get_baseline (layout));
  gtk_snapshot_save (self->snapshot);
  gtk_snapshot_translate (self->snapshot, &center);
  gtk_snapshot_append_layout (self->snapshot, layout, &color);
  gtk_snapshot_restore (self->snapshot);
}

static void
draw_surface (const QlPaint *self)
{
  const int side = self->geometry.side;
  const graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, side, side);

  if (self->style == QL_BOARD_JADE)
    gtk_snapshot_append_linear_gradient (
        self->snapshot, &bounds, &bounds.origin, &GRAPHENE_POINT_INIT (side, side),
        (GskColorStop[]){ { 0, { 0.70f, 0.83f, 0.73f, 1 } }, { 1, { 0.57f, 0.74f, 0.64f, 1 } } },
        2);
  /* Grey enough for a white stone, and for the marks that lighten the board. */
  else if (self->style == QL_BOARD_PLAIN)
    fill (self, bounds, (GdkRGBA){ 0.82f, 0.82f, 0.82f, 1 });
  else if (self->high_contrast)
    fill (self, bounds, (GdkRGBA){ 0.93f, 0.78f, 0.50f, 1 });
  else
    gtk_snapshot_append_texture (self->snapshot, ql_textures_get_wood (side), &bounds);
  if (self->dark && !self->high_contrast)
    fill (self, bounds, (GdkRGBA){ 0.12f, 0.06f, 0.03f, 0.24f });
}

/* Draws the two lines that cross at @point. */
static void
draw_lines (const QlPaint *self, QlPoint point, int width, GdkRGBA color)
{
  const QlGeometry *geometry = &self->geometry;
  const graphene_rect_t crossing = ql_geometry_get_square (geometry, point, width);
  const int length = geometry->pitch * (geometry->size - 1) + geometry->line;

  fill (self, GRAPHENE_RECT_INIT (geometry->origin, crossing.origin.y, length, width), color);
  fill (self, GRAPHENE_RECT_INIT (crossing.origin.x, geometry->origin, width, length), color);
}

static void
draw_star_points (const QlPaint *self)
{
  const int size = self->geometry.size;
  const int near = size >= 13 ? 3 : 2;
  const int far = size - 1 - near;
  const double diameter = self->geometry.pitch * 0.19;

  if (size % 2 == 1)
    draw_dot (self, ql_point (size / 2, size / 2), diameter, ink (self));
  for (int corner = 0; corner < 4 && size >= 9; corner++)
    draw_dot (self, ql_point (corner & 1 ? far : near, corner & 2 ? far : near), diameter,
              ink (self));
}

static void
draw_coordinates (const QlPaint *self)
{
  const QlGeometry *geometry = &self->geometry;
  /* Midway between the edge of the wood and a stone on the first line. */
  const float inset = (geometry->origin - geometry->stone * 0.4f) / 2;
  const GdkRGBA color = with_alpha (ink (self), self->high_contrast || self->dark ? 1 : 0.85);

  for (int i = 0; i < geometry->size; i++)
    {
      const graphene_point_t center = ql_geometry_get_center (geometry, ql_point (i, i));
      char name[QL_POINT_TEXT_SIZE];

      ql_point_format (ql_point (i, i), name);
      ql_paint_text (self, (const char[]){ g_ascii_toupper (name[0]), '\0' },
                     GRAPHENE_POINT_INIT (center.x, geometry->side - inset), geometry->lettering,
                     PANGO_WEIGHT_NORMAL, color);
      ql_paint_text (self, name + 1, GRAPHENE_POINT_INIT (inset, center.y), geometry->lettering,
                     PANGO_WEIGHT_NORMAL, color);
    }
}

void
ql_paint_backdrop (const QlPaint *self)
{
  const QlGeometry *geometry = &self->geometry;
  /* On a thumbnail, lines at full strength would drown the stones. */
  const gboolean tiny = geometry->pitch < 12;

  draw_surface (self);
  gtk_snapshot_push_opacity (self->snapshot, tiny ? 0.2 : self->high_contrast ? 1 : 0.72);
  for (int i = 0; i < geometry->size; i++)
    draw_lines (self, ql_point (i, i), geometry->line, ink (self));
  gtk_snapshot_pop (self->snapshot);
  if (!tiny)
    draw_star_points (self);
  if (geometry->has_coordinates)
    draw_coordinates (self);
}

static void
draw_texture (const QlPaint *self, GdkTexture *texture, graphene_rect_t rect, double opacity)
{
  if (opacity < 1)
    gtk_snapshot_push_opacity (self->snapshot, opacity);
  gtk_snapshot_append_texture (self->snapshot, texture, &rect);
  if (opacity < 1)
    gtk_snapshot_pop (self->snapshot);
}

void
ql_paint_shadow (const QlPaint *self, QlPoint point, double lift)
{
  const int stone = self->geometry.stone;
  GdkTexture *texture = ql_textures_get_shadow (stone);
  graphene_rect_t rect =
      ql_geometry_get_square (&self->geometry, point, gdk_texture_get_width (texture));

  rect.origin.x = round (rect.origin.x + stone * (0.035 + 0.12 * lift));
  rect.origin.y = round (rect.origin.y + stone * (0.065 + 0.2 * lift));
  if (self->style != QL_BOARD_PLAIN)
    draw_texture (self, texture, rect, 1 - lift);
}

static GdkTexture *
stone_texture (const QlPaint *self, QlColor color)
{
  return ql_textures_get_stone (color, self->geometry.stone, self->high_contrast);
}

void
ql_paint_stone (const QlPaint *self, QlPoint point, QlColor color, double lift)
{
  const double diameter = self->geometry.stone * (1 + 0.3 * lift);

  draw_texture (self, stone_texture (self, color),
                ql_geometry_get_square (&self->geometry, point, diameter), 1 - lift);
}

void
ql_paint_faint_stone (const QlPaint *self, QlPoint point, QlColor color, double opacity)
{
  draw_texture (self, stone_texture (self, color),
                ql_geometry_get_square (&self->geometry, point, self->geometry.stone), opacity);
}

void
ql_paint_ghost (const QlPaint *self, QlPoint point, QlColor color)
{
  ql_paint_faint_stone (self, point, color, color == QL_COLOR_BLACK ? 0.36 : 0.6);
}

void
ql_paint_number (const QlPaint *self, QlPoint point, QlColor color, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  ql_paint_text (self, text, ql_geometry_get_center (&self->geometry, point),
                 self->geometry.stone * (number < 100 ? 0.46 : 0.38), PANGO_WEIGHT_BOLD,
                 with_alpha (color == QL_COLOR_BLACK ? QL_RGBA_WHITE : QL_RGBA_BLACK,
                             self->high_contrast ? 1 : 0.82));
}

void
ql_paint_last_move (const QlPaint *self, QlPoint point, gboolean numbered)
{
  if (numbered)
    draw_ring (self, point, self->geometry.stone, self->accent);
  else
    draw_dot (self, point, self->geometry.stone * 0.29, self->accent);
}

void
ql_paint_foul (const QlPaint *self, QlPoint point)
{
  const graphene_point_t center = ql_geometry_get_center (&self->geometry, point);
  const float length = self->geometry.pitch * 0.56f;
  const float width = ql_paint_get_mark_width (self) * 1.2f;

  gtk_snapshot_save (self->snapshot);
  gtk_snapshot_translate (self->snapshot, &center);
  gtk_snapshot_rotate (self->snapshot, 45);
  ql_paint_fill (self, GRAPHENE_RECT_INIT (-length / 2, -width / 2, length, width), width / 2,
                 foul_red);
  ql_paint_fill (self, GRAPHENE_RECT_INIT (-width / 2, -length / 2, width, length), width / 2,
                 foul_red);
  gtk_snapshot_restore (self->snapshot);
}

void
ql_paint_diamond (const QlPaint *self, QlPoint point, double pitches, GdkRGBA color)
{
  const graphene_point_t center = ql_geometry_get_center (&self->geometry, point);
  const float side = self->geometry.pitch * pitches;
  const graphene_rect_t square = GRAPHENE_RECT_INIT (-side / 2, -side / 2, side, side);

  gtk_snapshot_save (self->snapshot);
  gtk_snapshot_translate (self->snapshot, &center);
  gtk_snapshot_rotate (self->snapshot, 45);
  ql_paint_fill (self, square, side / 6, color);
  ql_paint_stroke (self, square, side / 6, ql_paint_get_mark_width (self) * 0.75f,
                   self->high_contrast ? QL_RGBA_BLACK : QL_RGBA_WHITE);
  gtk_snapshot_restore (self->snapshot);
}

void
ql_paint_hint (const QlPaint *self, QlPoint point)
{
  /* Anything round could be taken for a stone. */
  ql_paint_diamond (self, point, 0.56, self->accent);
}

void
ql_paint_cursor (const QlPaint *self, QlPoint point)
{
  const int length = ql_geometry_snap (&self->geometry, self->geometry.pitch * 1.12);
  const graphene_rect_t square = ql_geometry_get_square (&self->geometry, point, length);
  const float width = MAX (2, ql_paint_get_mark_width (self) - 1);

  /* A white lining keeps a black cursor apart from a black stone. */
  if (self->high_contrast)
    ql_paint_stroke (self, square, length * 0.24, 2 * width, QL_RGBA_WHITE);
  ql_paint_stroke (self, square, length * 0.24, width,
                   self->high_contrast ? QL_RGBA_BLACK : self->accent);
}

void
ql_paint_crosshair (const QlPaint *self, QlPoint point)
{
  draw_lines (self, point, ql_geometry_snap (&self->geometry, ql_paint_get_mark_width (self) + 1),
              self->accent);
}

void
ql_paint_band (const QlPaint *self, QlPoint from, QlPoint to, double progress, GdkRGBA color)
{
  const graphene_point_t start = ql_geometry_get_center (&self->geometry, from);
  const graphene_point_t end = ql_geometry_get_center (&self->geometry, to);
  const float radius = self->geometry.stone / 2.0f + ql_paint_get_mark_width (self) * 1.2f;
  const float length = graphene_point_distance (&start, &end, NULL, NULL) * progress;
  const graphene_rect_t capsule =
      GRAPHENE_RECT_INIT (-radius, -radius, length + 2 * radius, 2 * radius);

  gtk_snapshot_save (self->snapshot);
  gtk_snapshot_translate (self->snapshot, &start);
  gtk_snapshot_rotate (self->snapshot, atan2f (end.y - start.y, end.x - start.x) * 180 / G_PI);
  /* Straight on the wood, blue would turn grey. */
  ql_paint_fill (self, capsule, radius, with_alpha (QL_RGBA_WHITE, 0.7));
  ql_paint_fill (self, capsule, radius, with_alpha (color, 0.55));
  ql_paint_stroke (self, capsule, radius, ql_paint_get_mark_width (self), color);
  gtk_snapshot_restore (self->snapshot);
}

void
ql_paint_winning_row (const QlPaint *self, QlPoint from, QlPoint to, double progress)
{
  ql_paint_band (self, from, to, progress, self->accent);
}
