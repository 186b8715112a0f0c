/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <pango/pangocairo.h>

#include "records/pictures/ql-picture.h"

/* Pixels to a unit of the picture: enough for print and for dense screens. */
#define SCALE 2

static void
set_ink (cairo_t *cr, guint32 ink)
{
  cairo_set_source_rgb (cr, (ink >> 16) / 255.0, (ink >> 8 & 0xff) / 255.0, (ink & 0xff) / 255.0);
}

static void
trace_text (cairo_t *cr, PangoLayout *layout, const QlPictureShape *shape)
{
  PangoFontDescription *font = pango_font_description_from_string ("sans-serif");
  PangoRectangle extents;

  pango_font_description_set_absolute_size (font, shape->size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  pango_layout_set_text (layout, shape->text, -1);
  pango_layout_get_extents (layout, NULL, &extents);
  cairo_move_to (cr, shape->x - pango_units_to_double (extents.width) / 2,
                 shape->y + shape->size * QL_PICTURE_CAP_HEIGHT / 2 -
                     pango_units_to_double (pango_layout_get_baseline (layout)));
  pango_cairo_layout_path (cr, layout);
}

static void
trace_triangle (cairo_t *cr, const QlPictureShape *shape)
{
  for (int corner = 0; corner < 3; corner++)
    {
      double x;
      double y;

      ql_picture_get_corner (shape, corner, &x, &y);
      cairo_line_to (cr, x, y);
    }
  cairo_close_path (cr);
}

static void
trace (cairo_t *cr, PangoLayout *layout, const QlPictureShape *shape)
{
  switch (shape->figure)
    {
    case QL_FIGURE_SQUARE:
      cairo_rectangle (cr, shape->x - shape->size, shape->y - shape->size, 2 * shape->size,
                       2 * shape->size);
      break;
    case QL_FIGURE_CIRCLE:
      cairo_arc (cr, shape->x, shape->y, shape->size, 0, 2 * G_PI);
      break;
    case QL_FIGURE_TRIANGLE:
      trace_triangle (cr, shape);
      break;
    case QL_FIGURE_LINE:
      cairo_move_to (cr, shape->x, shape->y);
      cairo_line_to (cr, shape->end_x, shape->end_y);
      break;
    case QL_FIGURE_TEXT:
      trace_text (cr, layout, shape);
      break;
    }
}

static PangoLayout *
create_layout (cairo_t *cr)
{
  /* The default map belongs to the thread, and would outlive the picture. */
  PangoFontMap *fonts = pango_cairo_font_map_new ();
  PangoContext *context = pango_font_map_create_context (fonts);
  PangoLayout *layout;

  pango_cairo_update_context (cr, context);
  pango_context_set_round_glyph_positions (context, FALSE);
  layout = pango_layout_new (context);
  g_object_unref (context);
  g_object_unref (fonts);
  return layout;
}

void
ql_picture_draw (const QlPicture *self, cairo_t *cr)
{
  g_autoptr (PangoLayout) layout = NULL;

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  layout = create_layout (cr);

  for (guint i = 0; i < self->shapes->len; i++)
    {
      const QlPictureShape *shape = &g_array_index (self->shapes, QlPictureShape, i);

      cairo_new_path (cr);
      trace (cr, layout, shape);
      if (shape->fill != QL_NO_INK)
        {
          set_ink (cr, shape->fill);
          cairo_fill_preserve (cr);
        }
      if (shape->stroke != QL_NO_INK)
        {
          set_ink (cr, shape->stroke);
          cairo_set_line_width (cr, shape->width);
          cairo_stroke (cr);
        }
    }
}

static cairo_status_t
append_bytes (void *png, const guchar *bytes, guint length)
{
  g_byte_array_append (png, bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
ql_picture_write_png (const QlPicture *self, GError **error)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, self->width * SCALE, self->height * SCALE);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GByteArray) png = g_byte_array_new ();
  cairo_status_t status;

  cairo_scale (cr, SCALE, SCALE);
  ql_picture_draw (self, cr);
  status = cairo_status (cr);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_write_to_png_stream (surface, append_bytes, png);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&png));
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string (status));
  return NULL;
}
