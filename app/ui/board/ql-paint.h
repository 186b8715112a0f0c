/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What there is to draw on a board. Everything is in the device pixels of a QlGeometry. */

#pragma once

#include <gtk/gtk.h>

#include "model/base/ql-marks.h"
#include "ui/board/ql-geometry.h"

typedef enum
{
  QL_BOARD_WOOD,
  QL_BOARD_JADE,
  QL_BOARD_PLAIN, /* flat, without shadows, and always high in contrast */
} QlBoardStyle;

typedef struct
{
  GtkSnapshot *snapshot;
  GtkWidget *widget; /* gives the font */
  QlGeometry geometry;
  QlBoardStyle style;
  GdkRGBA accent;
  gboolean dark;
  gboolean high_contrast;
} QlPaint;

/* The surface, the lines and the coordinates. */
void ql_paint_backdrop (const QlPaint *self);

/* @lift is 0 for a stone that lies on the board, and 1 for one held so high that it is unseen. */
void ql_paint_shadow (const QlPaint *self, QlPoint point, double lift);
void ql_paint_stone (const QlPaint *self, QlPoint point, QlColor color, double lift);

void ql_paint_ghost (const QlPaint *self, QlPoint point, QlColor color);
void ql_paint_number (const QlPaint *self, QlPoint point, QlColor color, int number);
void ql_paint_last_move (const QlPaint *self, QlPoint point, gboolean numbered);
void ql_paint_foul (const QlPaint *self, QlPoint point);
void ql_paint_hint (const QlPaint *self, QlPoint point);
void ql_paint_cursor (const QlPaint *self, QlPoint point);

/* Lights the two lines through @point, which a finger hides. */
void ql_paint_crosshair (const QlPaint *self, QlPoint point);

/* Rings the stones of a row, as far along it as @progress, from 0 to 1. */
void ql_paint_winning_row (const QlPaint *self, QlPoint from, QlPoint to, double progress);

/* @stone is what stands on the mark's point. */
void ql_paint_mark (const QlPaint *self, const QlMark *mark, QlColor stone);

/* A label whose point is taken by a candidate. */
void ql_paint_label_aside (const QlPaint *self, const QlMark *mark);
GdkRGBA ql_paint_get_tone (QlTone tone, GdkRGBA accent);
