/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whatever a reader makes of any bytes, whole or in part, can be written and read back. */

#include "config.h"

#include <sys/mman.h>

#include "ql-fuzz.h"
#include "records/files/ql-collection.h"
#include "records/files/ql-export.h"
#include "records/files/ql-records.h"
#include "records/formats/ql-link.h"
#include "records/formats/ql-move-list.h"
#include "records/formats/ql-move-table.h"
#include "records/formats/ql-opening-list.h"
#include "records/formats/ql-playok.h"
#include "records/formats/ql-pos.h"
#include "records/formats/ql-psq.h"
#include "records/formats/ql-rapfi-tree.h"
#include "records/formats/ql-renjubase.h"
#include "records/formats/ql-renjunet.h"
#include "records/formats/ql-renlib.h"
#include "records/formats/ql-sav.h"
#include "records/formats/ql-sgf.h"
#include "records/text/ql-text.h"
#include "records/tree/ql-line.h"

static void
check_error (gboolean is_sound, const GError *error)
{
  g_assert_true (is_sound == (error == NULL));
  g_assert_true (error == NULL || g_utf8_validate (error->message, -1, NULL));
}

static void
check_sgf (const QlRecord *record)
{
  g_autofree char *sgf = ql_sgf_write (record);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) read = NULL;
  g_autofree char *again = NULL;

  g_assert_true (g_utf8_validate (sgf, -1, NULL));
  read = ql_records_read (sgf, strlen (sgf), &(QlOverrides){ 0 }, &error);
  g_assert_no_error (error);
  g_assert_cmpint (read->len, ==, 1);
  g_assert_cmpint (ql_record_get_rule (read->pdata[0]), ==, ql_record_get_rule (record));
  again = ql_sgf_write (read->pdata[0]);
  g_assert_cmpstr (again, ==, sgf);
}

static void
check_line (QlRecord *record, const QlPosition *last, QlExportFormat format)
{
  const QlOverrides board = { TRUE, ql_record_get_rule (record), ql_record_get_size (record) };
  g_autoptr (GBytes) bytes = ql_export_write (QL_EXPORT_WHOLE (format), &record, 1, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) read = NULL;
  g_autoptr (QlPosition) again = NULL;

  if (bytes == NULL)
    return;
  read = ql_records_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &board, &error);
  g_assert_no_error (error);
  again = ql_line_replay (read->pdata[0], QL_LINE_END, &error);
  g_assert_no_error (error);
  g_assert_cmpint (ql_position_get_n_stones (again), ==, ql_position_get_n_stones (last));
}

/* A library that was written can be read, and written again. */
static void
check_library (QlRecord *record)
{
  g_autoptr (GBytes) bytes = ql_export_write (QL_EXPORT_WHOLE (QL_EXPORT_RENLIB), &record, 1, NULL);
  g_autoptr (GPtrArray) read = NULL;
  g_autoptr (GBytes) again = NULL;

  if (bytes == NULL)
    return;
  read = ql_records_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                          &(QlOverrides){ 0 }, NULL);
  again = ql_export_write (QL_EXPORT_WHOLE (QL_EXPORT_RENLIB), (QlRecord **) read->pdata, 1, NULL);
  g_assert_nonnull (again);
  check_sgf (read->pdata[0]);
}

static void
check_picture (QlRecord *record)
{
  static const GMarkupParser parser = { NULL };
  g_autoptr (GBytes) svg = ql_export_write (QL_EXPORT_WHOLE (QL_EXPORT_SVG), &record, 1, NULL);
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, NULL, NULL);

  g_assert_true (g_markup_parse_context_parse (context, g_bytes_get_data (svg, NULL),
                                               g_bytes_get_size (svg), NULL));
  g_assert_true (g_markup_parse_context_end_parse (context, NULL));
}

static void
check_records (const GPtrArray *records)
{
  g_autoptr (QlPosition) last = NULL;
  QlRecord *record;

  if (records->len == 0)
    return;
  record = records->pdata[records->len - 1];
  check_sgf (record);
  last = ql_line_replay (record, QL_LINE_END, NULL);
  if (last == NULL)
    return;
  check_line (record, last, QL_EXPORT_PSQ);
  check_line (record, last, QL_EXPORT_MOVES);
  check_library (record);
  /* A picture is slow, and only a label brings a file's text into it. */
  if (ql_record_get_property (record, ql_line_find_end (record), "LB") != NULL)
    check_picture (record);
}

/* Some lengths stand for a user who overrides the file. */
static const QlOverrides *
choose_overrides (gsize length)
{
  static const QlOverrides choices[8] = { { TRUE, QL_RULE_RENJU }, { .size = 9 } };

  return &choices[length % G_N_ELEMENTS (choices)];
}

static void
run_text_reader (QlTextReader *read, const char *bytes, gsize length)
{
  g_auto (QlReading) reading = ql_reading_start (choose_overrides (length));
  g_autofree char *text = ql_text_decode (bytes, length, ql_sgf_decode, NULL);
  g_autofree char *folded = text != NULL && read != ql_sgf_read_games ? ql_text_fold (text) : NULL;
  g_autoptr (GError) error = NULL;
  gboolean is_sound;

  if (text == NULL)
    return;
  is_sound = read (&reading, folded != NULL ? folded : text, &error);
  check_error (is_sound, error);
  g_assert_true (!is_sound || reading.records->len > 0);
  check_records (reading.records);
}

static void
run_binary_reader (QlBinaryReader *read, const char *bytes, gsize length)
{
  g_auto (QlReading) reading = ql_reading_start (choose_overrides (length));
  g_autoptr (GError) error = NULL;
  const gboolean is_sound = read (&reading, (const guchar *) bytes, length, &error);

  check_error (is_sound, error);
  check_records (reading.records);
}

void
ql_fuzz_any (const char *bytes, gsize length)
{
  g_autoptr (GError) damage = NULL;
  g_autoptr (GPtrArray) records =
      ql_records_salvage (bytes, length, choose_overrides (length), &damage);

  check_error (records != NULL && damage == NULL, damage);
  for (guint i = 0; records != NULL && i < records->len; i++)
    g_assert_cmpuint (ql_line_find_fault (records->pdata[i], NULL), ==, QL_NODE_NONE);
  if (records != NULL)
    check_records (records);
}

void
ql_fuzz_move_list (const char *bytes, gsize length)
{
  run_text_reader (ql_move_list_read, bytes, length);
}

void
ql_fuzz_openings (const char *bytes, gsize length)
{
  g_autoptr (QlPosition) empty = ql_position_new (QL_RULE_RENJU, QL_DEFAULT_SIZE, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) openings = ql_opening_list_read (bytes, length, empty, &error);

  check_error (openings != NULL, error);
  run_text_reader (ql_opening_list_read_games, bytes, length);
}

void
ql_fuzz_playok (const char *bytes, gsize length)
{
  run_text_reader (ql_playok_read, bytes, length);
}

void
ql_fuzz_pos (const char *bytes, gsize length)
{
  ql_pos_recognize ((const guchar *) bytes, length);
  run_binary_reader (ql_pos_read, bytes, length);
}

void
ql_fuzz_psq (const char *bytes, gsize length)
{
  run_text_reader (ql_psq_read, bytes, length);
}

void
ql_fuzz_rec (const char *bytes, gsize length)
{
  run_text_reader (ql_rec_read, bytes, length);
}

void
ql_fuzz_renlib (const char *bytes, gsize length)
{
  run_binary_reader (ql_renlib_read, bytes, length);
}

void
ql_fuzz_sav (const char *bytes, gsize length)
{
  run_text_reader (ql_sav_read, bytes, length);
}

void
ql_fuzz_sgf (const char *bytes, gsize length)
{
  run_text_reader (ql_sgf_read_games, bytes, length);
}

void
ql_fuzz_link (const char *bytes, gsize length)
{
  run_text_reader (ql_link_read, bytes, length);
}

void
ql_fuzz_move_table (const char *bytes, gsize length)
{
  run_text_reader (ql_move_table_read, bytes, length);
}

void
ql_fuzz_renjubase (const char *bytes, gsize length)
{
  run_text_reader (ql_renjubase_read, bytes, length);
}

void
ql_fuzz_renjunet (const char *bytes, gsize length)
{
  run_text_reader (ql_renjunet_read, bytes, length);
}

void
ql_fuzz_rapfi (const char *bytes, gsize length)
{
  run_binary_reader (ql_rapfi_tree_read, bytes, length);
}

static gboolean
check_game (
    const QlRecord *record, const GError *fault, double fraction, gpointer data, GError **error)
{
  check_error (record != NULL, fault);
  g_assert_true (fraction >= 0 && fraction <= 1);
  if (record != NULL)
    check_sgf (record);
  return TRUE;
}

void
ql_fuzz_collection (const char *bytes, gsize length)
{
  const int fd = memfd_create ("collection", 0);
  g_autofree char *path = g_strdup_printf ("/proc/self/fd/%d", fd);
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GError) error = NULL;
  gboolean is_sound;

  g_assert_cmpint (write (fd, bytes, length), ==, length);
  is_sound = ql_collection_read_games (file, &(QlOverrides){ 0 }, check_game, NULL, NULL, &error);
  check_error (is_sound, error);
  close (fd);
}
