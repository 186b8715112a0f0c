/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/board/ql-textures.h"

#include <math.h>

/* Resizing the window passes through many sizes that are never needed again. */
#define MAX_CACHED 32

#define GRAIN_SAMPLES 4096

typedef enum
{
  KIND_WOOD,
  KIND_SHADOW,
  KIND_BLACK,
  KIND_WHITE,
  KIND_FLAT_BLACK,
  KIND_FLAT_WHITE,
  N_KINDS,
} Kind;

/* From -1 to 1, and always the same for one pair of numbers. */
static double
scatter (guint32 x, guint32 y)
{
  guint32 bits = x * 0x9E3779B1u + y * 0x85EBCA77u;

  bits = (bits ^ (bits >> 15)) * 0x2C1B3C6Du;
  bits = (bits ^ (bits >> 13)) * 0x297A2D39u;
  return (bits >> 16) / 32768.0 - 1;
}

/* Varies smoothly along a positive @x, about once in a unit. Each @lane is another curve. */
static double
noise (double x, guint32 lane)
{
  const guint32 whole = (guint32) x;
  const double part = x - whole;
  const double blend = part * part * (3 - 2 * part);

  return scatter (whole, lane) * (1 - blend) + scatter (whole + 1, lane) * blend;
}

/* The darkness across a quarter-sawn plank: broad bands, and growth rings of uneven width that each
 * darken slowly and end abruptly. Rings finer than the pixels would shimmer, so they fade out. */
static void
fill_grain (double grain[GRAIN_SAMPLES], int width)
{
  const double sharpness = MIN (1.0, width / 768.0);

  for (int i = 0; i < GRAIN_SAMPLES; i++)
    {
      const double x = (double) i / GRAIN_SAMPLES;
      const double ring = 8 + 92 * x + 3.2 * noise (x * 11, 1) + 0.6 * noise (x * 47, 2);
      const double age = ring - floor (ring);
      const double late_wood = pow (age, 3) * MIN (1.0, (1 - age) * 7);

      grain[i] = 0.16 * noise (x * 9, 3) + 0.10 * noise (x * 37, 4) +
                 sharpness * late_wood * (0.85 + 0.6 * scatter ((guint32) ring, 5));
    }
}

static cairo_surface_t *
paint_wood (int width)
{
  /* The grain runs down the board, so few rows are enough. */
  const int height = MIN (width, 128);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *pixel = (guint32 *) cairo_image_surface_get_data (surface);
  double grain[GRAIN_SAMPLES];

  fill_grain (grain, width);
  for (int row = 0; row < height; row++)
    {
      const double y = (double) row / height;
      const double left_sway = 0.007 * noise (y * 2.3, 6) + 0.0012 * noise (y * 9, 7);
      const double right_sway = 0.009 * noise (y * 1.7, 8) + 0.0012 * noise (y * 8, 9);

      for (int column = 0; column < width; column++)
        {
          const double x = (double) column / width;
          const double across = 0.02 + 0.96 * x + left_sway * (1 - x) + right_sway * x;
          const double fibre = noise (y * 22 + scatter (column, 10) + 1, column + 11);
          const double dark =
              0.30 * grain[(int) (across * GRAIN_SAMPLES)] + 0.05 * fibre + 0.26 * (x + y);

          *pixel++ = 0xFF000000u | (guint32) (237 - 27 * dark) << 16 |
                     (guint32) (201 - 47 * dark) << 8 | (guint32) (137 - 66 * dark);
        }
    }
  cairo_surface_mark_dirty (surface);
  return surface;
}

/* Fills the unit circle, and takes @pattern. */
static void
fill_disc (cairo_t *cr, cairo_pattern_t *pattern)
{
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_set_source (cr, pattern);
  cairo_fill (cr);
  cairo_pattern_destroy (pattern);
}

/* A round light that fades from @alpha at its centre to nothing at @radius. */
static void
add_glow (cairo_t *cr, double x, double y, double radius, double alpha)
{
  cairo_pattern_t *glow = cairo_pattern_create_radial (x, y, 0, x, y, radius);

  for (int i = 0; i <= 8; i++)
    cairo_pattern_add_color_stop_rgba (glow, i / 8.0, 0.97, 0.98, 1,
                                       alpha * pow (cos (i * G_PI / 16), 3));
  fill_disc (cr, glow);
}

static void
paint_black (cairo_t *cr)
{
  cairo_pattern_t *slate = cairo_pattern_create_radial (-0.3, -0.35, 0, 0, 0, 1);

  cairo_pattern_add_color_stop_rgb (slate, 0, 0.23, 0.24, 0.26);
  cairo_pattern_add_color_stop_rgb (slate, 0.55, 0.11, 0.115, 0.13);
  cairo_pattern_add_color_stop_rgb (slate, 1, 0.035, 0.035, 0.045);
  fill_disc (cr, slate);
  add_glow (cr, -0.36, -0.42, 0.62, 0.30);
  add_glow (cr, 0.62, 0.72, 0.70, 0.07);
}

static void
paint_white (cairo_t *cr)
{
  cairo_pattern_t *shell = cairo_pattern_create_radial (-0.3, -0.35, 0, -0.08, -0.1, 1.13);

  cairo_pattern_add_color_stop_rgb (shell, 0, 0.995, 0.995, 0.985);
  cairo_pattern_add_color_stop_rgb (shell, 0.5, 0.955, 0.95, 0.93);
  cairo_pattern_add_color_stop_rgb (shell, 0.82, 0.885, 0.875, 0.845);
  cairo_pattern_add_color_stop_rgb (shell, 1, 0.76, 0.745, 0.71);
  fill_disc (cr, shell);
  add_glow (cr, -0.36, -0.42, 0.5, 0.6);
}

static void
paint_flat (cairo_t *cr, double lightness, int diameter)
{
  const double width = MAX (0.09, 2.0 / diameter);

  cairo_arc (cr, 0, 0, 1 - width / 2, 0, 2 * G_PI);
  cairo_set_source_rgb (cr, lightness, lightness, lightness);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
paint_shadow (cairo_t *cr)
{
  cairo_pattern_t *shade = cairo_pattern_create_radial (0, 0, 0.5, 0, 0, 1);

  for (int i = 0; i <= 8; i++)
    cairo_pattern_add_color_stop_rgba (shade, i / 8.0, 0.14, 0.07, 0,
                                       0.55 * pow (cos (i * G_PI / 16), 2.4));
  fill_disc (cr, shade);
}

static cairo_surface_t *
paint_disc (Kind kind, int diameter)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, diameter, diameter);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, diameter / 2.0, diameter / 2.0);
  cairo_translate (cr, 1, 1);
  if (kind == KIND_SHADOW)
    paint_shadow (cr);
  else if (kind == KIND_BLACK)
    paint_black (cr);
  else if (kind == KIND_WHITE)
    paint_white (cr);
  else
    paint_flat (cr, kind == KIND_FLAT_WHITE, diameter);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

/* Takes @surface. */
static GdkTexture *
texture_from_surface (cairo_surface_t *surface)
{
  const int height = cairo_image_surface_get_height (surface);
  const gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) bytes =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                  (GDestroyNotify) cairo_surface_destroy, surface);

  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, bytes, stride);
}

static GdkTexture *
get_texture (Kind kind, int size)
{
  static GHashTable *cache;
  const gpointer key = GINT_TO_POINTER (size * N_KINDS + kind);
  GdkTexture *texture;

  if (cache == NULL)
    cache = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  texture = g_hash_table_lookup (cache, key);
  if (texture != NULL)
    return texture;

  if (g_hash_table_size (cache) == MAX_CACHED)
    g_hash_table_remove_all (cache);
  texture = texture_from_surface (kind == KIND_WOOD ? paint_wood (size)
                                                    : paint_disc (kind, MAX (size, 1)));
  g_hash_table_insert (cache, key, texture);
  return texture;
}

GdkTexture *
ql_textures_get_wood (int side)
{
  /* Rounded up, so that one texture serves through much of a resize. But by a quarter at most,
   * since cairo takes many times as long to shrink a picture by more. */
  const int width = CLAMP (side, 64, 2048);
  const int step = (1 << g_bit_storage (width)) / 8;

  return get_texture (KIND_WOOD, (width + step - 1) / step * step);
}

GdkTexture *
ql_textures_get_stone (QlColor color, int diameter, gboolean flat)
{
  if (color == QL_COLOR_BLACK)
    return get_texture (flat ? KIND_FLAT_BLACK : KIND_BLACK, diameter);
  return get_texture (flat ? KIND_FLAT_WHITE : KIND_WHITE, diameter);
}

GdkTexture *
ql_textures_get_shadow (int diameter)
{
  return get_texture (KIND_SHADOW, (int) (diameter * QL_SHADOW_SPREAD));
}
