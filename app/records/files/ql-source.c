/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/files/ql-source.h"

#include <glib/gi18n.h>
#include <lz4frame.h>

#include "records/tree/ql-format.h"

#define MAX_FILE_BYTES ((gsize) QL_MAX_FILE_MIB * 1024 * 1024)
#define CHUNK_BYTES ((gsize) 64 * 1024)

#define GZIP_MAGIC "\x1f\x8b\x08"
#define LZ4_MAGIC "\x04\x22\x4d\x18"

struct _QlSource
{
  GInputStream *stream;
  GCancellable *cancellable;
  GConverter *gzip;
  LZ4F_dctx *lz4;

  gsize n_read;          /* from the stream */
  gsize n_unused;        /* of those, at @unused */
  gsize n_unpacked;      /* given to the caller */
  gboolean is_in_member; /* a packed file is one or more members, each of which has to end */
  gboolean is_at_end;
  GError *failure;
  const char *unused;
  char input[CHUNK_BYTES];
  char output[CHUNK_BYTES];
};

static gboolean
starts_with (const char *bytes, gsize length, const char *magic)
{
  return length >= strlen (magic) && memcmp (bytes, magic, strlen (magic)) == 0;
}

gboolean
ql_source_is_packed (const char *bytes, gsize length)
{
  return starts_with (bytes, length, GZIP_MAGIC) || starts_with (bytes, length, LZ4_MAGIC);
}

gboolean
ql_source_check_length (gsize length, GError **error)
{
  if (length > MAX_FILE_BYTES)
    g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("A game file may be at most %d MiB"),
                 QL_MAX_FILE_MIB);
  return length <= MAX_FILE_BYTES;
}

QlSource *
ql_source_new (GInputStream *stream, GCancellable *cancellable)
{
  QlSource *self = g_new0 (QlSource, 1);

  self->stream = g_object_ref (stream);
  g_set_object (&self->cancellable, cancellable);
  return self;
}

void
ql_source_free (QlSource *self)
{
  g_object_unref (self->stream);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->gzip);
  LZ4F_freeDecompressionContext (self->lz4);
  g_clear_error (&self->failure);
  g_free (self);
}

static gboolean
fill (QlSource *self, GError **error)
{
  if (!g_input_stream_read_all (self->stream, self->input, CHUNK_BYTES, &self->n_unused,
                                self->cancellable, error))
    return FALSE;
  if (self->n_read == 0 && starts_with (self->input, self->n_unused, GZIP_MAGIC))
    self->gzip = G_CONVERTER (g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP));
  if (self->n_read == 0 && starts_with (self->input, self->n_unused, LZ4_MAGIC))
    LZ4F_createDecompressionContext (&self->lz4, LZ4F_VERSION);
  self->unused = self->input;
  self->n_read += self->n_unused;
  return TRUE;
}

/* Turns some of the input into output. *@n_in and *@n_out start as the room that there is. */
static gboolean
unpack (QlSource *self, gsize *n_in, gsize *n_out)
{
  GConverterResult result;

  if (self->lz4 != NULL)
    {
      const gsize n_due =
          LZ4F_decompress (self->lz4, self->output, n_out, self->unused, n_in, NULL);

      self->is_in_member = n_due != 0;
      return !LZ4F_isError (n_due);
    }
  if (self->gzip == NULL)
    {
      memcpy (self->output, self->unused, *n_out = *n_in);
      return TRUE;
    }
  result = g_converter_convert (self->gzip, self->unused, *n_in, self->output, *n_out,
                                G_CONVERTER_NO_FLAGS, n_in, n_out, NULL);
  self->is_in_member = result != G_CONVERTER_FINISHED;
  if (!self->is_in_member)
    g_converter_reset (self->gzip);
  return result != G_CONVERTER_ERROR;
}

static gboolean
read_until (QlSource *self, GString *bytes, gsize wanted, GError **error)
{
  while (bytes->len < wanted)
    {
      gsize n_out = CHUNK_BYTES;
      gsize n_in;

      if (g_cancellable_set_error_if_cancelled (self->cancellable, error) ||
          (self->n_unused == 0 && !fill (self, error)))
        return FALSE;
      self->is_at_end = self->n_unused == 0 && !self->is_in_member;
      if (self->is_at_end)
        break;

      n_in = self->n_unused;
      if (!unpack (self, &n_in, &n_out) || n_in + n_out == 0)
        return ql_format_refuse (error, self->n_unused == 0 ? _ ("The file is cut short")
                                                            : _ ("The packed file is damaged"));
      self->unused += n_in;
      self->n_unused -= n_in;
      self->n_unpacked += n_out;
      if (!ql_source_check_length (self->n_unpacked, error))
        {
          g_string_truncate (bytes, 0);
          return FALSE;
        }
      g_string_append_len (bytes, self->output, n_out);
    }
  return TRUE;
}

gboolean
ql_source_read (QlSource *self, GString *bytes, gsize wanted, GError **error)
{
  if (self->failure == NULL && read_until (self, bytes, wanted, &self->failure))
    return TRUE;
  g_propagate_error (error, g_error_copy (self->failure));
  return FALSE;
}

gboolean
ql_source_is_at_end (const QlSource *self)
{
  return self->is_at_end;
}

gsize
ql_source_tell (const QlSource *self)
{
  return self->n_read - self->n_unused;
}
