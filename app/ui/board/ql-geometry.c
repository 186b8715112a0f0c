/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/board/ql-geometry.h"

#include <math.h>

/* The wood outside the lines, in pitches. */
#define PLAIN_MARGIN 0.56
#define LETTERED_MARGIN 1.1

/* In logical pixels. Cards name points, so even a phone's largest board has its letters. */
#define MIN_LETTERED_PITCH 14
#define MIN_LETTERING 7
#define GOOD_LETTERING 9
#define PITCH_PER_LINE_WIDTH 44

static int
pitch_within (int size, int side, double margin)
{
  return MAX (1, (int) (side / (size - 1 + 2 * margin)));
}

QlGeometry
ql_geometry_fit (int size, int side, double scale, gboolean with_coordinates)
{
  QlGeometry self = { .size = size, .side = side };

  self.has_coordinates =
      with_coordinates && pitch_within (size, side, LETTERED_MARGIN) >= MIN_LETTERED_PITCH * scale;
  self.pitch = pitch_within (size, side, self.has_coordinates ? LETTERED_MARGIN : PLAIN_MARGIN);
  self.lettering = (int) round (CLAMP (MAX (side / 52.0, GOOD_LETTERING * scale), self.pitch * 0.28,
                                       MAX (self.pitch * 0.4, MIN_LETTERING * scale)));
  self.line = CLAMP ((int) round ((double) self.pitch / PITCH_PER_LINE_WIDTH), 1, 2 * (int) scale);
  self.origin = (side - self.pitch * (size - 1) - self.line) / 2;
  self.stone = ql_geometry_snap (&self, self.pitch * 0.96);
  if (self.stone > self.pitch)
    self.stone -= 2;
  return self;
}

graphene_point_t
ql_geometry_get_center (const QlGeometry *self, QlPoint point)
{
  const float first = self->origin + self->line / 2.0f;

  return GRAPHENE_POINT_INIT (first + ql_point_column (point) * self->pitch,
                              first + (self->size - 1 - ql_point_row (point)) * self->pitch);
}

graphene_rect_t
ql_geometry_get_square (const QlGeometry *self, QlPoint point, double length)
{
  const graphene_point_t center = ql_geometry_get_center (self, point);

  return GRAPHENE_RECT_INIT (center.x - length / 2, center.y - length / 2, length, length);
}

int
ql_geometry_snap (const QlGeometry *self, double length)
{
  return self->line + 2 * (int) round ((length - self->line) / 2);
}

QlPoint
ql_geometry_get_point_at (const QlGeometry *self, double x, double y)
{
  const graphene_point_t a1 = ql_geometry_get_center (self, ql_point (0, 0));
  const int column = (int) round ((x - a1.x) / self->pitch);
  const int row = (int) round ((a1.y - y) / self->pitch);

  if (column < 0 || column >= self->size || row < 0 || row >= self->size)
    return QL_POINT_NONE;
  return ql_point (column, row);
}
