/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "ui/board/ql-paint-private.h"
#include "ui/ql-compat.h"

/* In pixels. A smaller badge could not be read. */
#define MIN_BADGE 15
/* In logical pixels. On a smaller stone, the digits need all the room. */
#define MIN_PERCENT_SIGN 30

GdkRGBA
ql_paint_get_tone (QlTone tone, GdkRGBA accent)
{
  /* White text has a contrast of at least 4.5 on each. */
  static const GdkRGBA tones[] = {
    [QL_TONE_NEUTRAL] = { 0.37f, 0.36f, 0.39f, 1 }, [QL_TONE_GOOD] = { 0.08f, 0.51f, 0.30f, 1 },
    [QL_TONE_DOUBTFUL] = { 0.58f, 0.43f, 0.0f, 1 }, [QL_TONE_WARNING] = { 0.78f, 0.29f, 0.0f, 1 },
    [QL_TONE_DANGER] = { 0.75f, 0.11f, 0.16f, 1 },
  };

  return tone == QL_TONE_ACCENT ? accent : tones[tone];
}

/* Text within a disc of @diameter. */
static void
draw_caption (
    const QlPaint *self, const char *text, graphene_point_t center, double diameter, GdkRGBA color)
{
  const glong length = text != NULL ? g_utf8_strlen (text, -1) : 0;

  if (length > 0)
    ql_paint_text (self, text, center, diameter * MIN (0.5, 1.04 / length), PANGO_WEIGHT_BOLD,
                   color);
}

static void
draw_disc (const QlPaint *self, graphene_rect_t square, GdkRGBA color)
{
  const float radius = square.size.width / 2;

  ql_paint_fill (self, square, radius, color);
  ql_paint_stroke (self, square, radius, MAX (1, ql_paint_get_mark_width (self) / 2),
                   self->high_contrast ? QL_RGBA_BLACK : with_alpha (QL_RGBA_WHITE, 0.9));
}

static void
draw_square (const QlPaint *self, QlPoint point, GdkRGBA color)
{
  const QlGeometry *geometry = &self->geometry;
  const int last = geometry->size - 1;
  graphene_rect_t square = ql_geometry_get_square (geometry, point, geometry->pitch);
  float left = floorf (square.origin.x), top = floorf (square.origin.y);
  float right = left + geometry->pitch, bottom = top + geometry->pitch;

  /* A shade that stopped short of the edge would leave a bright frame. */
  if (ql_point_column (point) == 0)
    left = 0;
  if (ql_point_column (point) == last)
    right = geometry->side;
  if (ql_point_row (point) == last)
    top = 0;
  if (ql_point_row (point) == 0)
    bottom = geometry->side;
  graphene_rect_init (&square, left, top, right - left, bottom - top);
  gtk_snapshot_append_color (self->snapshot, &color, &square);
}

/* At the right shoulder, or with a @side of -1 at the left. */
static void
draw_badge (const QlPaint *self, const QlMark *mark, int side, GdkRGBA color)
{
  const float diameter = roundf (MAX (self->geometry.stone * 0.56f, MIN_BADGE));
  /* On a small board it must still leave the text on the point free. */
  const float shift =
      MAX (self->geometry.stone * 0.42f, MIN (diameter * 0.7f, self->geometry.stone / 2.0f));
  graphene_point_t center = ql_geometry_get_center (&self->geometry, mark->point);

  center.x = CLAMP (center.x + side * shift, diameter / 2, self->geometry.side - diameter / 2);
  center.y = MAX (center.y - shift, diameter / 2);
  draw_disc (
      self,
      GRAPHENE_RECT_INIT (center.x - diameter / 2, center.y - diameter / 2, diameter, diameter),
      color);
  draw_caption (self, mark->text, center, diameter * 1.15, QL_RGBA_WHITE);
}

static void
draw_ring (const QlPaint *self, const QlMark *mark, gboolean on_stone, GdkRGBA color)
{
  const float width = ql_paint_get_mark_width (self);
  const int diameter = ql_geometry_snap (&self->geometry, on_stone ? self->geometry.stone + width
                                                                   : self->geometry.stone * 0.86);

  ql_paint_stroke (self, ql_geometry_get_square (&self->geometry, mark->point, diameter),
                   diameter / 2.0, width * 1.2f, color);
}

static GdkRGBA
ink_on (QlColor stone)
{
  return stone == QL_COLOR_BLACK ? QL_RGBA_WHITE : with_alpha (QL_RGBA_BLACK, 0.85);
}

static void
draw_candidate (const QlPaint *self, const QlMark *mark, GdkRGBA color)
{
  const int diameter = self->geometry.stone;
  /* A grey disc would be taken for a black stone. */
  const gboolean pale = mark->tone == QL_TONE_NEUTRAL;
  g_autofree char *text = g_strdup (mark->text != NULL ? mark->text : "");

  if (diameter < MIN_PERCENT_SIGN * ql_compat_get_scale (self->widget))
    g_strstrip (g_strdelimit (text, "%", ' '));
  draw_disc (self, ql_geometry_get_square (&self->geometry, mark->point, diameter),
             pale ? (GdkRGBA){ 0.66f, 0.79f, 0.94f, 1 } : color);
  draw_caption (self, text, ql_geometry_get_center (&self->geometry, mark->point), diameter,
                pale ? ink_on (QL_COLOR_WHITE) : QL_RGBA_WHITE);
}

void
ql_paint_mark (const QlPaint *self, const QlMark *mark, QlColor stone)
{
  const GdkRGBA color = ql_paint_get_tone (mark->tone, self->accent);
  const graphene_point_t center = ql_geometry_get_center (&self->geometry, mark->point);
  const int diameter = self->geometry.stone;

  switch (mark->kind)
    {
    case QL_MARK_SHADE:
      draw_square (self, mark->point, (GdkRGBA){ 0.14f, 0.08f, 0.03f, 0.34f });
      break;
    case QL_MARK_ZONE:
      draw_square (self, mark->point, with_alpha (QL_RGBA_WHITE, 0.42));
      break;
    case QL_MARK_LINE:
      ql_paint_band (self, mark->point, mark->to, 1, color);
      break;
    case QL_MARK_GHOST:
      ql_paint_faint_stone (self, mark->point, mark->color,
                            mark->color == QL_COLOR_BLACK ? 0.6 : 0.72);
      draw_caption (self, mark->text, center, diameter, ink_on (mark->color));
      break;
    case QL_MARK_RING:
      draw_ring (self, mark, stone != QL_COLOR_NONE, color);
      break;
    case QL_MARK_DOT:
      ql_paint_diamond (self, mark->point, 0.36, color);
      break;
    case QL_MARK_CANDIDATE:
      draw_candidate (self, mark, color);
      break;
    case QL_MARK_LABEL:
      if (stone == QL_COLOR_NONE)
        ql_paint_fill (self, ql_geometry_get_square (&self->geometry, mark->point, diameter * 0.72),
                       diameter * 0.18, (GdkRGBA){ 0.98f, 0.92f, 0.78f, 0.95f });
      draw_caption (self, mark->text, center, diameter, ink_on (stone));
      break;
    default:
      draw_badge (self, mark, 1, color);
    }
}

void
ql_paint_label_aside (const QlPaint *self, const QlMark *mark)
{
  draw_badge (self, mark, -1, ink_on (QL_COLOR_NONE));
}
