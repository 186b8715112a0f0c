/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The wood and the stones, painted once for each size. Sizes are in device pixels. A texture
 * belongs to a cache, and is valid until the next one is asked for. */

#pragma once

#include <gtk/gtk.h>
#include <quinline.h>

/* How far a stone's shadow spreads, as a multiple of its diameter. */
#define QL_SHADOW_SPREAD 1.25

/* To be stretched over a square board of @side pixels. */
GdkTexture *ql_textures_get_wood (int side);
/* A @flat stone has no shading, and a black outline. */
GdkTexture *ql_textures_get_stone (QlColor color, int diameter, gboolean flat);
GdkTexture *ql_textures_get_shadow (int diameter);
