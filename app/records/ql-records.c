/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-records.h"

#include <glib/gi18n.h>

#include "ql-move-list.h"
#include "ql-sgf.h"
#include "ql-text.h"

#define MAX_FILE_BYTES ((gsize) QL_MAX_FILE_MIB * 1024 * 1024)
#define CHUNK_BYTES ((gsize) 64 * 1024)

typedef struct
{
  gboolean (*recognize) (const char *text); /* NULL takes whatever is left */
  GPtrArray *(*read) (const char *text, const QlOverrides *overrides, GError **error);
} Format;

static const Format formats[] = {
  { ql_sgf_recognize, ql_sgf_read },
  { NULL, ql_move_list_read },
};

static gboolean
check_length (gsize length, GError **error)
{
  if (length > MAX_FILE_BYTES)
    g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("A game file may be at most %d MiB"),
                 QL_MAX_FILE_MIB);
  return length <= MAX_FILE_BYTES;
}

GPtrArray *
ql_records_read (const char *bytes, gsize length, const QlOverrides *overrides, GError **error)
{
  const Format *format = formats;
  g_autofree char *text = NULL;

  if (check_length (length, error))
    text = ql_text_decode (bytes, length, error);
  if (text == NULL)
    return NULL;
  while (format->recognize != NULL && !format->recognize (text))
    format++;
  return format->read (text, overrides, error);
}

GString *
ql_records_load_bytes (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GString) bytes = g_string_new (NULL);
  g_autofree char *chunk = g_malloc (CHUNK_BYTES);
  gssize length = 1;

  if (stream == NULL)
    return NULL;

  /* A pipe has no size to ask for, and may have no end. */
  while (length > 0 && bytes->len <= MAX_FILE_BYTES)
    {
      length = g_input_stream_read (G_INPUT_STREAM (stream), chunk, CHUNK_BYTES, NULL, error);
      if (length < 0)
        return NULL;
      g_string_append_len (bytes, chunk, length);
    }
  return check_length (bytes->len, error) ? g_steal_pointer (&bytes) : NULL;
}

GPtrArray *
ql_records_load (GFile *file, const QlOverrides *overrides, GError **error)
{
  g_autoptr (GString) bytes = ql_records_load_bytes (file, error);

  return bytes != NULL ? ql_records_read (bytes->str, bytes->len, overrides, error) : NULL;
}
