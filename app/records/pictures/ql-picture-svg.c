/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/pictures/ql-picture.h"

/* printf would write the locale's decimal comma. */
static void
append_number (GString *svg, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (svg, g_ascii_formatd (text, sizeof text, "%.5g", number));
}

static void
append_attribute (GString *svg, const char *name, double number)
{
  g_string_append_printf (svg, " %s=\"", name);
  append_number (svg, number);
  g_string_append_c (svg, '"');
}

/* XML has no way to write U+FFFE and U+FFFF. */
static void
append_text (GString *svg, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  for (const char *at = escaped; *at != '\0'; at = g_utf8_next_char (at))
    if ((g_utf8_get_char (at) | 1) != 0xffff)
      g_string_append_unichar (svg, g_utf8_get_char (at));
}

static void
append_corners (GString *svg, const QlPictureShape *triangle)
{
  g_string_append (svg, " points=\"");
  for (int corner = 0; corner < 3; corner++)
    {
      double x;
      double y;

      ql_picture_get_corner (triangle, corner, &x, &y);
      append_number (svg, x);
      g_string_append_c (svg, ',');
      append_number (svg, y);
      g_string_append_c (svg, corner < 2 ? ' ' : '"');
    }
}

static void
open_element (GString *svg, const QlPictureShape *shape)
{
  switch (shape->figure)
    {
    case QL_FIGURE_SQUARE:
      append_attribute (g_string_append (svg, "<rect"), "x", shape->x - shape->size);
      append_attribute (svg, "y", shape->y - shape->size);
      append_attribute (svg, "width", 2 * shape->size);
      append_attribute (svg, "height", 2 * shape->size);
      break;
    case QL_FIGURE_CIRCLE:
      append_attribute (g_string_append (svg, "<circle"), "cx", shape->x);
      append_attribute (svg, "cy", shape->y);
      append_attribute (svg, "r", shape->size);
      break;
    case QL_FIGURE_TRIANGLE:
      append_corners (g_string_append (svg, "<polygon"), shape);
      break;
    case QL_FIGURE_LINE:
      append_attribute (g_string_append (svg, "<line"), "x1", shape->x);
      append_attribute (svg, "y1", shape->y);
      append_attribute (svg, "x2", shape->end_x);
      append_attribute (svg, "y2", shape->end_y);
      break;
    case QL_FIGURE_TEXT:
      append_attribute (g_string_append (svg, "<text"), "x", shape->x);
      append_attribute (svg, "y", shape->y + shape->size * QL_PICTURE_CAP_HEIGHT / 2);
      append_attribute (svg, "font-size", shape->size);
      break;
    }
}

static void
append_shape (GString *svg, const QlPictureShape *shape)
{
  open_element (svg, shape);
  if (shape->fill != QL_NO_INK)
    g_string_append_printf (svg, " fill=\"#%06x\"", shape->fill);
  if (shape->stroke != QL_NO_INK)
    {
      g_string_append_printf (svg, " stroke=\"#%06x\"", shape->stroke);
      append_attribute (svg, "stroke-width", shape->width);
    }
  if (shape->text != NULL)
    append_text (g_string_append_c (svg, '>'), shape->text);
  g_string_append (svg, shape->text != NULL ? "</text>\n" : "/>\n");
}

char *
ql_picture_write_svg (const QlPicture *self)
{
  GString *svg = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");

  g_string_append_printf (svg,
                          "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                          "viewBox=\"0 0 %d %d\" role=\"img\" fill=\"none\" "
                          "stroke-linecap=\"round\" font-family=\"sans-serif\" "
                          "text-anchor=\"middle\">\n<title>",
                          self->width, self->height, self->width, self->height);
  append_text (svg, self->title);
  g_string_append (svg, "</title>\n");
  for (guint i = 0; i < self->shapes->len; i++)
    append_shape (svg, &g_array_index (self->shapes, QlPictureShape, i));
  return g_string_free (g_string_append (svg, "</svg>\n"), FALSE);
}
