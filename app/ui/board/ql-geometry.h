/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the points of a board lie. Lengths are whole device pixels, so that lines are sharp and
 * evenly spaced, and stones are never resampled. */

#pragma once

#include <graphene.h>
#include <quinline.h>

typedef struct
{
  int size;   /* lines each way */
  int side;   /* of the wood */
  int origin; /* from the edge of the wood to the near edge of the first line */
  int pitch;  /* from one line to the next */
  int line;   /* the width of a line */
  int stone;  /* a stone's diameter */
  gboolean has_coordinates;
  int lettering; /* their height */
} QlGeometry;

/* Coordinates are left out where they would be too small to read. */
QlGeometry ql_geometry_fit (int size, int side, double scale, gboolean with_coordinates);

graphene_point_t ql_geometry_get_center (const QlGeometry *self, QlPoint point);

/* The square of side @length around @point. */
graphene_rect_t ql_geometry_get_square (const QlGeometry *self, QlPoint point, double length);

/* @length, rounded so that a square of it around a point falls on whole pixels. */
int ql_geometry_snap (const QlGeometry *self, double length);

/* The nearest point, or %QL_POINT_NONE away from the lines. */
QlPoint ql_geometry_get_point_at (const QlGeometry *self, double x, double y);
