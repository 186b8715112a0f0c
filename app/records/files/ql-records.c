/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/files/ql-records.h"

#include <glib/gi18n.h>

#include "records/files/ql-missing-rule.h"
#include "records/files/ql-source.h"
#include "records/formats/ql-link.h"
#include "records/formats/ql-move-list.h"
#include "records/formats/ql-move-table.h"
#include "records/formats/ql-opening-list.h"
#include "records/formats/ql-playok.h"
#include "records/formats/ql-pos.h"
#include "records/formats/ql-psq.h"
#include "records/formats/ql-rapfi-db.h"
#include "records/formats/ql-rapfi-tree.h"
#include "records/formats/ql-renjubase.h"
#include "records/formats/ql-renjunet.h"
#include "records/formats/ql-renlib.h"
#include "records/formats/ql-rows.h"
#include "records/formats/ql-sav.h"
#include "records/formats/ql-sgf.h"
#include "records/text/ql-text.h"
#include "records/tree/ql-line.h"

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
  gboolean has_comments; /* which keep their full-width characters, unless the rest has them too */
} plain_formats[] = {
  { ql_psq_recognize, ql_psq_read },
  { ql_playok_recognize, ql_playok_read },
  { ql_renjubase_recognize, ql_renjubase_read, TRUE },
  { ql_link_recognize, ql_link_read },
  { ql_move_table_recognize, ql_move_table_read, TRUE },
  { ql_sav_recognize, ql_sav_read },
  { ql_rec_recognize, ql_rec_read },
  { ql_opening_list_recognize, ql_opening_list_read_games },
  { recognize_bare_numbers, refuse_bare_numbers },
};

static gboolean
read_plain (QlReading *reading, const char *text, const char *folded, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (plain_formats); i++)
    if (plain_formats[i].has_comments && plain_formats[i].recognize (text))
      return plain_formats[i].read (reading, text, error);
    else if (plain_formats[i].recognize (folded))
      return plain_formats[i].read (reading, folded, error);
  return ql_move_list_read (reading, folded, error);
}

static gboolean
read_text (QlReading *reading, const char *text, GError **error)
{
  g_autofree char *folded = NULL;
  gboolean is_read;

  if (ql_renjunet_recognize (text))
    return ql_renjunet_read (reading, text, error);
  /* Comments keep their full-width characters. */
  if (ql_sgf_recognize (text))
    return ql_sgf_read_games (reading, text, error);

  folded = ql_text_fold (text);
  if (ql_sgf_recognize (folded))
    return ql_sgf_read_games (reading, folded, error);
  is_read = read_plain (reading, text, folded, error);
  for (guint i = 0; !reading->overrides->has_rule && i < reading->records->len; i++)
    ql_missing_rule_infer (reading->records->pdata[i]);
  return is_read;
}

static char *
decode_legacy (const char *bytes)
{
  return ql_renjunet_recognize (bytes) ? ql_renjunet_decode (bytes) : ql_sgf_decode (bytes);
}

static gboolean
is_archive (const char *bytes, gsize length)
{
  static const char *const marks[] = { "PK\3\4", "\3757zXZ", "7z\274\257", "Rar!\32",
                                       "(\265/\375" };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (length >= strlen (marks[i]) && memcmp (bytes, marks[i], strlen (marks[i])) == 0)
      return TRUE;
  return FALSE;
}

static QlBinaryReader *
find_binary_reader (const char *bytes, gsize length)
{
  const guchar *data = (const guchar *) bytes;

  if (ql_pos_recognize (data, length))
    return ql_pos_read;
  if (ql_rapfi_db_recognize (data, length))
    return ql_rapfi_tree_read;
  return ql_renlib_recognize (data, length) ? ql_renlib_read : NULL;
}

static gboolean
read_unpacked (QlReading *reading, const char *bytes, gsize length, GError **error)
{
  QlBinaryReader *read = find_binary_reader (bytes, length);
  g_autofree char *text = NULL;

  if (read != NULL)
    return read (reading, (const guchar *) bytes, length, error);
  if (is_archive (bytes, length))
    return ql_format_refuse (error, _ ("This is an archive. Unpack it, and open the file inside"));
  text = ql_text_decode (bytes, length, decode_legacy, error);
  return text != NULL && read_text (reading, text, error);
}

gboolean
ql_records_read_into (QlReading *reading, const char *bytes, gsize length, GError **error)
{
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (QlSource) source = NULL;
  g_autoptr (GString) unpacked = NULL;
  gboolean is_whole;

  if (!ql_source_is_packed (bytes, length))
    return ql_source_check_length (length, error) && read_unpacked (reading, bytes, length, error);

  stream = g_memory_input_stream_new_from_data (bytes, length, NULL);
  source = ql_source_new (stream, NULL);
  unpacked = g_string_new (NULL);
  is_whole = ql_source_read (source, unpacked, G_MAXSIZE, error);
  return read_unpacked (reading, unpacked->str, unpacked->len, is_whole ? error : NULL) && is_whole;
}

gboolean
ql_records_is_sgf (const GString *bytes)
{
  return !ql_source_is_packed (bytes->str, bytes->len) &&
         find_binary_reader (bytes->str, bytes->len) == NULL &&
         !ql_renjunet_recognize (bytes->str) && ql_sgf_recognize (bytes->str);
}

GPtrArray *
ql_records_read (const char *bytes, gsize length, const QlOverrides *overrides, GError **error)
{
  g_auto (QlReading) reading = ql_reading_start (overrides);

  if (!ql_records_read_into (&reading, bytes, length, error))
    return NULL;
  if (reading.n_faults == 0)
    return g_steal_pointer (&reading.records);
  g_propagate_error (error, g_error_copy (reading.faults->pdata[0]));
  return NULL;
}

static char *
dup_notice (const QlReading *reading)
{
  if (reading->n_faults > 0)
    /* Translators: games of a file, or positions of a database. %s is the cause. */
    return g_strdup_printf (ngettext ("%u damaged record was skipped. %s",
                                      "%u damaged records were skipped. %s", reading->n_faults),
                            reading->n_faults, ((GError *) reading->faults->pdata[0])->message);
  for (guint i = 0; !reading->overrides->has_rule && i < reading->records->len; i++)
    if (ql_missing_rule_is_unknown (reading->records->pdata[i]))
      return ql_missing_rule_describe (reading->records->pdata[i],
                                       ql_rule_to_string (QL_RULE_FREESTYLE));
  return NULL;
}

GPtrArray *
ql_records_read_with_notice (
    const char *bytes, gsize length, const QlOverrides *overrides, char **notice, GError **error)
{
  g_auto (QlReading) reading = ql_reading_start (overrides);

  if (!ql_records_read_into (&reading, bytes, length, error))
    return NULL;
  *notice = dup_notice (&reading);
  return g_steal_pointer (&reading.records);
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

  if (ql_records_read_into (&reading, bytes, length, &unread) && reading.n_faults > 0)
    {
      g_autofree char *notice = dup_notice (&reading);

      unread = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT, notice);
    }
  for (guint i = 0; i < records->len; i++)
    {
      const gboolean was_sound = first == NULL;

      cut_at_fault (records->pdata[i], was_sound ? &first : NULL);
      if (was_sound && records->len > 1)
        g_prefix_error (&first, _ ("Game %u: "), i + 1);
    }
  if (unread != NULL && reading.record != NULL && !has_stones (reading.record))
    ql_reading_drop_game (&reading);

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
  while (length > 0)
    {
      length = g_input_stream_read (stream, chunk, CHUNK_BYTES, NULL, error);
      if (length < 0 || !ql_source_check_length (bytes->len + length, error))
        return NULL;
      g_string_append_len (bytes, chunk, length);
    }
  return g_steal_pointer (&bytes);
}

GString *
ql_records_load_bytes (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);

  return stream != NULL ? ql_records_drain (G_INPUT_STREAM (stream), error) : NULL;
}
