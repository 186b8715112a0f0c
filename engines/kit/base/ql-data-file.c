/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/base/ql-data-file.h"

#include <glib/gi18n-lib.h>

#define DIGEST_SIZE 32

typedef struct
{
  guint32 magic;
  guint32 version;
  guint32 count;
} DataFileHeader;

static void
compute_digest (const guint8 *data, gsize size, guint8 digest[DIGEST_SIZE])
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  gsize digest_size = DIGEST_SIZE;

  g_checksum_update (checksum, data, size);
  g_checksum_get_digest (checksum, digest, &digest_size);
}

/* What a short file lacks reads as 0. */
static DataFileHeader
read_header (GBytes *bytes)
{
  DataFileHeader header = { 0 };
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (size > 0)
    memcpy (&header, data, MIN (size, sizeof header));
  return (DataFileHeader){ GUINT32_FROM_LE (header.magic), GUINT32_FROM_LE (header.version),
                           GUINT32_FROM_LE (header.count) };
}

static gboolean
is_whole (GBytes *bytes, guint64 count)
{
  guint8 digest[DIGEST_SIZE];
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (count == 0 || size != sizeof (DataFileHeader) + count * sizeof (gint16) + DIGEST_SIZE)
    return FALSE;
  compute_digest (data, size - DIGEST_SIZE, digest);
  return memcmp (digest, data + size - DIGEST_SIZE, DIGEST_SIZE) == 0;
}

gboolean
ql_data_file_has_format (GBytes *bytes, QlDataFormat format)
{
  return read_header (bytes).magic == format.magic;
}

guint32
ql_data_file_get_version (GBytes *bytes)
{
  return read_header (bytes).version;
}

gint16 *
ql_data_file_decode (GBytes *bytes, QlDataFormat format, gsize *count, GError **error)
{
  const DataFileHeader header = read_header (bytes);
  const guint8 *data = g_bytes_get_data (bytes, NULL);
  gint16 *numbers;

  if (header.magic != format.magic)
    g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID,
                         _ ("The file is damaged, or of another kind"));
  else if (header.version < 1 || header.version > format.version)
    g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                 _ ("The file is in format %u, and this version reads only format %u"),
                 header.version, format.version);
  else if (!is_whole (bytes, header.count))
    g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID,
                         _ ("The file is damaged: its checksum is wrong"));
  else
    {
      *count = header.count;
      numbers = g_memdup2 (data + sizeof header, *count * sizeof *numbers);
      for (gsize i = 0; i < *count; i++)
        numbers[i] = GINT16_FROM_LE (numbers[i]);
      return numbers;
    }
  return NULL;
}

GBytes *
ql_data_file_encode (QlDataFormat format, const gint16 *numbers, gsize count)
{
  const DataFileHeader header = { GUINT32_TO_LE (format.magic), GUINT32_TO_LE (format.version),
                                  GUINT32_TO_LE (count) };
  GByteArray *file = g_byte_array_new ();
  guint8 digest[DIGEST_SIZE];

  g_byte_array_append (file, (const guint8 *) &header, sizeof header);
  for (gsize i = 0; i < count; i++)
    g_byte_array_append (file, (const guint8 *) &(gint16){ GINT16_TO_LE (numbers[i]) },
                         sizeof *numbers);
  compute_digest (file->data, file->len, digest);
  return g_byte_array_free_to_bytes (g_byte_array_append (file, digest, DIGEST_SIZE));
}

gpointer
ql_data_file_refuse (GError **error)
{
  g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID,
                       _ ("The file is damaged: its contents do not fit its format"));
  return NULL;
}

GBytes *
ql_data_file_read (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree guint8 *data = g_malloc (QL_DATA_FILE_MAX_BYTES);
  gsize size;

  if (stream == NULL || !g_input_stream_read_all (G_INPUT_STREAM (stream), data,
                                                  QL_DATA_FILE_MAX_BYTES, &size, NULL, error))
    return NULL;
  return g_bytes_new (data, size);
}
