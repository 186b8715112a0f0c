/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The strokes that ql-paint.c and ql-paint-marks.c share. */

#pragma once

#include "ui/board/ql-paint.h"

#define QL_RGBA_BLACK ((GdkRGBA){ 0, 0, 0, 1 })
#define QL_RGBA_WHITE ((GdkRGBA){ 1, 1, 1, 1 })

static inline GdkRGBA
with_alpha (GdkRGBA color, double alpha)
{
  color.alpha = alpha;
  return color;
}

/* The width of a line that marks something. */
float ql_paint_get_mark_width (const QlPaint *self);

void ql_paint_fill (const QlPaint *self, graphene_rect_t rect, double radius, GdkRGBA color);
void ql_paint_stroke (
    const QlPaint *self, graphene_rect_t rect, double radius, float width, GdkRGBA color);
void ql_paint_text (const QlPaint *self,
                    const char *text,
                    graphene_point_t center,
                    double height,
                    PangoWeight weight,
                    GdkRGBA color);

void ql_paint_diamond (const QlPaint *self, QlPoint point, double pitches, GdkRGBA color);

/* Rings the stones from @from, as far towards @to as @progress, from 0 to 1. */
void ql_paint_band (const QlPaint *self, QlPoint from, QlPoint to, double progress, GdkRGBA color);
void ql_paint_faint_stone (const QlPaint *self, QlPoint point, QlColor color, double opacity);
