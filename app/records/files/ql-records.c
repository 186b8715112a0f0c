/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/files/ql-records.h"

#include <glib/gi18n.h>

#include "records/formats/ql-move-list.h"
#include "records/formats/ql-opening-list.h"
#include "records/formats/ql-playok.h"
#include "records/formats/ql-pos.h"
#include "records/formats/ql-psq.h"
#include "records/formats/ql-renlib.h"
#include "records/formats/ql-rows.h"
#include "records/formats/ql-sav.h"
#include "records/formats/ql-sgf.h"
#include "records/text/ql-text.h"
#include "records/tree/ql-line.h"

#define MAX_FILE_BYTES ((gsize) QL_MAX_FILE_MIB * 1024 * 1024)
#define CHUNK_BYTES ((gsize) 64 * 1024)

/* Two or three numbers to a line, with no header to say what they count from. */
static gboolean
recognize_bare_numbers (const char *text)
{
  QlRow row = { text };

  ql_row_skip_text (&row);
  return row.n_numbers >= 2 && (!ql_row_next (&row) || row.n_numbers >= 2);
}

static gboolean
refuse_bare_numbers (QlReading *reading, const char *text, GError **error)
{
  QlRow row = { text };

  ql_row_skip_text (&row);
  ql_format_refuse (error, _ ("These numbers may count from 0 or from 1, and no header says which. "
                              "Write the moves as h8, or restore the file’s first lines"));
  ql_format_locate_error (error, text, row.start);
  return FALSE;
}

/* The first format that recognises a text reads it. */
static const struct
{
  gboolean (*recognize) (const char *text);
  QlTextReader *read;
} plain_formats[] = {
  { ql_psq_recognize, ql_psq_read },
  { ql_playok_recognize, ql_playok_read },
  { ql_sav_recognize, ql_sav_read },
  { ql_rec_recognize, ql_rec_read },
  { ql_opening_list_recognize, ql_opening_list_read_games },
  { recognize_bare_numbers, refuse_bare_numbers },
};

static gboolean
check_length (gsize length, GError **error)
{
  if (length > MAX_FILE_BYTES)
    g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("A game file may be at most %d MiB"),
                 QL_MAX_FILE_MIB);
  return length <= MAX_FILE_BYTES;
}

/* Play that goes on after six in a row, or after a five that is blocked at both ends, shows that a
 * game whose file cannot state a rule is not freestyle. */
static void
infer_rule (QlRecord *record)
{
  static const QlRule rules[] = { QL_RULE_FREESTYLE, QL_RULE_STANDARD, QL_RULE_CARO,
                                  QL_RULE_CARO_EXACT };

  if (ql_record_get_rule (record) != QL_RULE_FREESTYLE)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      ql_record_set_rule (record, rules[i]);
      if (ql_line_find_fault (record, NULL) == QL_NODE_NONE)
        return;
    }
  ql_record_set_rule (record, QL_RULE_FREESTYLE);
}

static QlTextReader *
find_plain_reader (const char *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (plain_formats); i++)
    if (plain_formats[i].recognize (text))
      return plain_formats[i].read;
  return ql_move_list_read;
}

static gboolean
read_text (QlReading *reading, const char *text, GError **error)
{
  g_autofree char *folded = NULL;
  gboolean is_read;

  /* Comments keep their full-width characters. */
  if (ql_sgf_recognize (text))
    return ql_sgf_read_games (reading, text, error);

  folded = ql_text_fold (text);
  if (ql_sgf_recognize (folded))
    return ql_sgf_read_games (reading, folded, error);
  is_read = find_plain_reader (folded) (reading, folded, error);
  for (guint i = 0; !reading->overrides->has_rule && i < reading->records->len; i++)
    infer_rule (reading->records->pdata[i]);
  return is_read;
}

static gboolean
read_bytes (QlReading *reading, const char *bytes, gsize length, GError **error)
{
  const guchar *data = (const guchar *) bytes;
  g_autofree char *text = NULL;

  if (!check_length (length, error))
    return FALSE;
  if (ql_pos_recognize (data, length))
    return ql_pos_read (reading, data, length, error);
  if (ql_renlib_recognize (data, length))
    return ql_renlib_read (reading, data, length, error);
  text = ql_text_decode (bytes, length, ql_sgf_decode, error);
  return text != NULL && read_text (reading, text, error);
}

GPtrArray *
ql_records_read (const char *bytes, gsize length, const QlOverrides *overrides, GError **error)
{
  g_auto (QlReading) reading = ql_reading_start (overrides);

  return read_bytes (&reading, bytes, length, error) ? g_steal_pointer (&reading.records) : NULL;
}

static gboolean
has_stones (const QlRecord *record)
{
  g_autoptr (QlPosition) last = ql_line_replay (record, QL_LINE_END, NULL);

  return ql_position_get_n_stones (last) > 0;
}

/* Ends the main line before its first move that cannot be played, if it has one. */
static void
cut_at_fault (QlRecord *record, GError **error)
{
  const QlNode fault = ql_line_find_fault (record, error);

  if (fault == QL_NODE_NONE)
    return;
  ql_record_detach (record, fault);
  ql_record_end_main_line (record, ql_record_get_parent (record, fault));
}

GPtrArray *
ql_records_salvage (const char *bytes, gsize length, const QlOverrides *overrides, GError **damage)
{
  g_auto (QlReading) reading = ql_reading_start (overrides);
  g_autoptr (GError) unread = NULL;
  g_autoptr (GError) first = NULL;
  GPtrArray *records = reading.records;

  read_bytes (&reading, bytes, length, &unread);
  for (guint i = 0; i < records->len; i++)
    {
      const gboolean was_sound = first == NULL;

      cut_at_fault (records->pdata[i], was_sound ? &first : NULL);
      if (was_sound && records->len > 1)
        /* Translators: one of the games of a file. The cause follows. */
        g_prefix_error (&first, _ ("Game %u: "), i + 1);
    }
  if (unread != NULL && records->len > 0 && !has_stones (records->pdata[records->len - 1]))
    g_ptr_array_set_size (records, records->len - 1);

  if (first != NULL || unread != NULL)
    g_propagate_error (damage,
                       first != NULL ? g_steal_pointer (&first) : g_steal_pointer (&unread));
  return records->len > 0 ? g_steal_pointer (&reading.records) : NULL;
}

GString *
ql_records_drain (GInputStream *stream, GError **error)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  g_autofree char *chunk = g_malloc (CHUNK_BYTES);
  gssize length = 1;

  /* A pipe has no size to ask for, and may have no end. */
  while (length > 0 && bytes->len <= MAX_FILE_BYTES)
    {
      length = g_input_stream_read (stream, chunk, CHUNK_BYTES, NULL, error);
      if (length < 0)
        return NULL;
      g_string_append_len (bytes, chunk, length);
    }
  return check_length (bytes->len, error) ? g_steal_pointer (&bytes) : NULL;
}

GString *
ql_records_load_bytes (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);

  return stream != NULL ? ql_records_drain (G_INPUT_STREAM (stream), error) : NULL;
}

GPtrArray *
ql_records_load (GFile *file, const QlOverrides *overrides, GError **error)
{
  g_autoptr (GString) bytes = ql_records_load_bytes (file, error);

  return bytes != NULL ? ql_records_read (bytes->str, bytes->len, overrides, error) : NULL;
}
