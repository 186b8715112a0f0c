/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The container format of weights, networks and books. A file is a header of three little-endian
 * 32-bit words (a magic, the format's version and a count), that many little-endian 16-bit
 * numbers, and the SHA-256 of all that. */

#pragma once

#include <quinline.h>

#define QL_DATA_FILE_MAX_BYTES (4 << 20)

typedef struct
{
  guint32 magic;
  guint32 version;
} QlDataFormat;

/* Whether @bytes start with the magic of @format. */
gboolean ql_data_file_has_format (GBytes *bytes, QlDataFormat format);

guint32 ql_data_file_get_version (GBytes *bytes);

/* Accepts any version up to that of @format. Free the numbers with g_free(). */
gint16 *ql_data_file_decode (GBytes *bytes, QlDataFormat format, gsize *count, GError **error);
GBytes *ql_data_file_encode (QlDataFormat format, const gint16 *numbers, gsize count);

/* Sets the error for a file whose numbers cannot be what its format says. Returns NULL. */
gpointer ql_data_file_refuse (GError **error);

/* Reads at most QL_DATA_FILE_MAX_BYTES. A longer file is cut short, and then fails its checksum. */
GBytes *ql_data_file_read (const char *path, GError **error);
