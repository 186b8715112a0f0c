/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A weights file is a header of three little-endian 32-bit words (the magic, the format's version
 * and the number of weights), the weights as little-endian 16-bit words, and the SHA-256 of all
 * that. */

#include "config.h"

#include "ql-weights.h"

#include <glib/gi18n-lib.h>

#define MAGIC 0x54574c51 /* "QLWT" */
#define FORMAT_VERSION 1
#define DIGEST_SIZE 32

typedef struct
{
  guint32 magic;
  guint32 version;
  guint32 n_weights;
  gint16 weights[QL_N_WEIGHTS];
  guint8 digest[DIGEST_SIZE];
} File;

static void
compute_digest (const File *file, guint8 digest[DIGEST_SIZE])
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  gsize size = DIGEST_SIZE;

  g_checksum_update (checksum, (const guchar *) file, offsetof (File, digest));
  g_checksum_get_digest (checksum, digest, &size);
}

static void
swap_if_big_endian (File *file)
{
  for (gsize i = 0; i < QL_N_WEIGHTS; i++)
    file->weights[i] = GINT16_FROM_LE (file->weights[i]);
}

QlWeights *
ql_weights_decode (GBytes *bytes, GError **error)
{
  g_autofree File *file = g_new0 (File, 1);
  const gsize size = g_bytes_get_size (bytes);
  guint8 digest[DIGEST_SIZE];

  if (size > 0)
    memcpy (file, g_bytes_get_data (bytes, NULL), MIN (size, sizeof *file));
  compute_digest (file, digest);

  if (GUINT32_FROM_LE (file->magic) != MAGIC)
    g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID, _ ("This is not a weights file"));
  else if (GUINT32_FROM_LE (file->version) != FORMAT_VERSION)
    g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                 _ ("These weights are in format %u, and this version reads only format %d"),
                 GUINT32_FROM_LE (file->version), FORMAT_VERSION);
  else if (size != sizeof *file || memcmp (digest, file->digest, DIGEST_SIZE) != 0)
    g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID,
                         _ ("These weights are damaged: their checksum is wrong"));
  else
    {
      swap_if_big_endian (file);
      return g_memdup2 (file->weights, sizeof (QlWeights));
    }
  return NULL;
}

GBytes *
ql_weights_encode (const QlWeights *self)
{
  File *file = g_new0 (File, 1);

  file->magic = GUINT32_TO_LE (MAGIC);
  file->version = GUINT32_TO_LE (FORMAT_VERSION);
  file->n_weights = GUINT32_TO_LE (QL_N_WEIGHTS);
  memcpy (file->weights, self, sizeof *self);
  swap_if_big_endian (file);
  compute_digest (file, file->digest);
  return g_bytes_new_take (file, sizeof *file);
}

QlWeights *
ql_weights_load (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GBytes) bytes = NULL;
  QlWeights *self;

  /* One byte more than is right shows that a file is too long, however long it is. */
  if (stream != NULL)
    bytes = g_input_stream_read_bytes (G_INPUT_STREAM (stream), sizeof (File) + 1, NULL, error);
  if (bytes == NULL)
    return NULL;

  self = ql_weights_decode (bytes, error);
  if (self == NULL)
    g_prefix_error (error, "%s: ", path);
  return self;
}
