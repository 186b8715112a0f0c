/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The file that weights, networks and books all come in: a header of three little-endian 32-bit
 * words (a magic, the format's version and a count), that many little-endian 16-bit numbers, and
 * the SHA-256 of all that. */

#pragma once

#include <quinline.h>

#define QL_NUMBERS_MAX_BYTES (4 << 20)

typedef struct
{
  guint32 magic;
  guint32 version;
} QlNumbersFormat;

/* Whether @bytes start with the magic of @format. */
gboolean ql_numbers_have_format (GBytes *bytes, QlNumbersFormat format);

guint32 ql_numbers_get_version (GBytes *bytes);

/* Accepts any version up to that of @format. Free the numbers with g_free(). */
gint16 *ql_numbers_decode (GBytes *bytes, QlNumbersFormat format, gsize *count, GError **error);
GBytes *ql_numbers_encode (QlNumbersFormat format, const gint16 *numbers, gsize count);

/* Sets the error for a file whose numbers cannot be what its format says. Returns NULL. */
gpointer ql_numbers_refuse (GError **error);

/* A file's contents, or of one that is too long to be right, enough to show that. */
GBytes *ql_numbers_read (const char *path, GError **error);
