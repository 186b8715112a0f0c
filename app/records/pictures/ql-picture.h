/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A position as a diagram: a list of plain shapes, which is written as SVG or as PNG. */

#pragma once

#include <cairo.h>

#include "records/pictures/ql-picture-style.h"
#include "records/tree/ql-record.h"

typedef enum
{
  QL_FIGURE_SQUARE,
  QL_FIGURE_CIRCLE,
  QL_FIGURE_TRIANGLE,
  QL_FIGURE_LINE,
  QL_FIGURE_TEXT,
} QlPictureFigure;

#define QL_NO_INK G_MAXUINT32

typedef struct
{
  QlPictureFigure figure;
  double x; /* of the centre, or of a line's start */
  double y;
  double size;    /* half a square's side, a radius, or a font's size */
  guint32 fill;   /* 0xRRGGBB, or QL_NO_INK */
  guint32 stroke; /* likewise */
  double width;   /* of the stroke */
  double end_x;
  double end_y;
  char *text;
} QlPictureShape;

typedef struct
{
  int width;
  int height;
  GArray *shapes; /* QlPictureShape, from back to front */
  char *title;    /* for those who cannot see it */
} QlPicture;

/* Capitals and digits stand about this much of a font's size above the baseline. */
#define QL_PICTURE_CAP_HEIGHT 0.72

/* The board at @node, with that node's marks and labels, and any offers of a fifth move. By default
 * a caption below it has the players' names, and at the end of the game its result. */
QlPicture *
ql_picture_new (const QlRecord *record, QlNode node, const QlPictureStyle *style, GError **error);
void ql_picture_free (QlPicture *self);

/* Corner 0, 1 or 2 of a triangle. */
void ql_picture_get_corner (const QlPictureShape *triangle, int corner, double *x, double *y);

/* At one unit of @cr to a unit of the picture. */
void ql_picture_draw (const QlPicture *self, cairo_t *cr);

char *ql_picture_write_svg (const QlPicture *self);
GBytes *ql_picture_write_png (const QlPicture *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlPicture, ql_picture_free)
