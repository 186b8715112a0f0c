/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/files/ql-collection.h"

#include "records/files/ql-records.h"
#include "records/files/ql-source.h"
#include "records/formats/ql-renjunet.h"
#include "records/formats/ql-sgf.h"
#include "records/text/ql-text.h"

#define START_BYTES ((gsize) 64 * 1024) /* from which the format is told */
#define PIECE_BYTES ((gsize) 256 * 1024)

typedef struct
{
  QlSource *source;
  GCancellable *cancellable;
  gsize file_size; /* 0 for a pipe */
  GString *bytes;  /* what has not been read as games yet */

  QlReading reading;
  double fraction; /* that was last reported */
  QlGameFunc *func;
  gpointer data;
} Collection;

static void
clear_collection (Collection *self)
{
  g_clear_pointer (&self->source, ql_source_free);
  if (self->bytes != NULL)
    g_string_free (self->bytes, TRUE);
  ql_reading_clear (&self->reading);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Collection, clear_collection)

static gboolean
open_file (Collection *self, GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, self->cancellable, error);
  g_autoptr (GFileInfo) info = NULL;

  if (stream == NULL)
    return FALSE;
  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
  if (info != NULL)
    self->file_size = g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE);
  self->source = ql_source_new (G_INPUT_STREAM (stream), self->cancellable);
  self->bytes = g_string_new (NULL);
  return ql_source_check_length (self->file_size, error);
}

/* Gives the caller the games and faults that have been read since the last call. A game that is
 * half read stays. */
static gboolean
hand_over (Collection *self, GError **error)
{
  const GPtrArray *records = self->reading.records;
  const GPtrArray *faults = self->reading.faults;
  const guint n_games = records->len - (self->reading.record != NULL);
  const guint total = n_games + self->reading.n_faults;
  const double from = self->fraction;

  if (self->file_size > 0)
    self->fraction = MIN (1, (double) ql_source_tell (self->source) / self->file_size);
  for (guint i = 0; i < total; i++)
    if (g_cancellable_set_error_if_cancelled (self->cancellable, error) ||
        !self->func (i < n_games ? records->pdata[i] : NULL,
                     i < n_games ? NULL : faults->pdata[MIN (i - n_games, faults->len - 1)],
                     from + (self->fraction - from) * (i + 1) / total, self->data, error))
      return FALSE;
  g_ptr_array_remove_range (self->reading.records, 0, n_games);
  g_ptr_array_set_size (self->reading.faults, 0);
  self->reading.n_faults = self->reading.n_nodes = 0;
  return TRUE;
}

/* The same after a reader has run, which may have stopped with @damage. This takes @damage. */
static gboolean
finish_piece (Collection *self, GError *damage, GError **error)
{
  if (!hand_over (self, error))
    {
      g_clear_error (&damage);
      return FALSE;
    }
  if (damage != NULL)
    g_propagate_error (error, damage);
  return damage == NULL;
}

/* Where the last game in @bytes starts, or 0. */
static gsize
find_last_game (const GString *bytes, gboolean is_xml)
{
  for (gsize i = bytes->len - 1; i > 0; i--)
    if (is_xml ? bytes->str[i] == '<' : ql_sgf_starts_game (bytes->str + i))
      return i;
  return 0;
}

/* Reads the first @length bytes, which end where a game does, or the file. */
static gboolean
read_piece (Collection *self, QlRenjunet *xml, gsize length, GError **error)
{
  g_autofree char *text = NULL;

  if (xml != NULL)
    return ql_renjunet_feed (xml, self->bytes->str, length, error);
  text = ql_text_decode (self->bytes->str, length, ql_sgf_decode, error);
  return text != NULL && ql_sgf_read_games (&self->reading, text, error);
}

static gboolean
read_pieces (Collection *self, gboolean is_xml, GError **error)
{
  g_autoptr (QlRenjunet) xml = is_xml ? ql_renjunet_new (&self->reading, self->bytes->str) : NULL;

  for (gboolean is_last = FALSE; !is_last;)
    {
      GError *damage = NULL;
      gsize length;

      /* Doubling keeps the time linear where a single game is long. */
      ql_source_read (self->source, self->bytes, MAX (PIECE_BYTES, 2 * self->bytes->len), &damage);
      is_last = ql_source_is_at_end (self->source);
      length = is_last || self->bytes->len == 0 ? self->bytes->len
                                                : find_last_game (self->bytes, is_xml);
      if (length > 0)
        read_piece (self, xml, length, damage == NULL ? &damage : NULL);
      if (is_last && is_xml && damage == NULL)
        ql_renjunet_finish (xml, &damage);
      if (is_last && damage == NULL)
        ql_reading_check_any (&self->reading, &damage);
      if (!finish_piece (self, damage, error))
        return FALSE;
      g_string_erase (self->bytes, 0, length);
    }
  return TRUE;
}

static gboolean
read_whole (Collection *self, GError **error)
{
  GError *damage = NULL;

  if (!ql_source_read (self->source, self->bytes, G_MAXSIZE, error))
    return FALSE;
  if (ql_records_read_into (&self->reading, self->bytes->str, self->bytes->len, &damage))
    self->reading.record = NULL;
  return finish_piece (self, damage, error);
}

gboolean
ql_collection_read_games (GFile *file,
                          const QlOverrides *overrides,
                          QlGameFunc *func,
                          gpointer data,
                          GCancellable *cancellable,
                          GError **error)
{
  g_auto (Collection) self = {
    .cancellable = cancellable, .reading = ql_reading_start (overrides), .func = func, .data = data
  };
  gboolean is_narrow;

  self.reading.goes_on = TRUE;
  if (!open_file (&self, file, error))
    return FALSE;
  ql_source_read (self.source, self.bytes, START_BYTES, NULL);

  /* UTF-16 cannot be cut at a byte, and a binary file may have anything in its comments. */
  is_narrow = strlen (self.bytes->str) == self.bytes->len;
  if (is_narrow && ql_renjunet_recognize (self.bytes->str))
    return read_pieces (&self, TRUE, error);
  if (is_narrow && ql_sgf_recognize (self.bytes->str))
    return read_pieces (&self, FALSE, error);
  return read_whole (&self, error);
}

gboolean
ql_collection_holds_positions (GFile *file)
{
  g_auto (Collection) self = { 0 };

  /* A pipe could not be read a second time. */
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR ||
      !open_file (&self, file, NULL))
    return FALSE;
  ql_source_read (self.source, self.bytes, START_BYTES, NULL);
  return ql_rapfi_db_recognize ((const guchar *) self.bytes->str, self.bytes->len);
}

gboolean
ql_collection_read_positions (
    GFile *file, QlRapfiFunc *func, gpointer data, GCancellable *cancellable, GError **error)
{
  g_auto (Collection) self = { .cancellable = cancellable };

  return open_file (&self, file, error) &&
         ql_source_read (self.source, self.bytes, G_MAXSIZE, error) &&
         ql_rapfi_db_walk ((const guchar *) self.bytes->str, self.bytes->len, func, data,
                           cancellable, error);
}
