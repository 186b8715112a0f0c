/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-records.h"
#include "records/files/ql-collection.h"

/* Enough for a file of two pieces, as the plain SGF and the packed XML are. */
#define N_ROUNDS 3000

typedef struct
{
  int n_games;
  int n_faults;
  double fraction;
  GCancellable *cancellable; /* cancelled at the tenth game, if there is one */
} Counts;

static gboolean
count_game (
    const QlRecord *record, const GError *fault, double fraction, gpointer data, GError **error)
{
  Counts *counts = data;

  g_assert_cmpfloat (fraction, >=, counts->fraction);
  counts->fraction = fraction;
  counts->n_faults += fault != NULL;
  if (record == NULL)
    return TRUE;
  ql_assert_main_line (record, "h8 i9");
  g_assert_cmpstr (ql_record_get_property (record, QL_NODE_ROOT, "PB"), ==, "Zoë");
  if (++counts->n_games == 10)
    g_cancellable_cancel (counts->cancellable);
  return TRUE;
}

/* Appends a member of a gzip file. */
static void
append_packed (GString *file, const char *bytes, gsize length)
{
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 1);
  g_autofree char *packed = g_malloc (length + 100);
  gsize n_written;

  g_assert_cmpint (g_converter_convert (G_CONVERTER (gzip), bytes, length, packed, length + 100,
                                        G_CONVERTER_INPUT_AT_END, &(gsize){ 0 }, &n_written, NULL),
                   ==, G_CONVERTER_FINISHED);
  g_string_append_len (file, packed, n_written);
}

static gboolean
read_games (const GString *bytes, Counts *counts, GError **error)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "games", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  g_assert_true (g_file_set_contents (path, bytes->str, bytes->len, NULL));
  g_assert_false (ql_collection_holds_positions (file));
  return ql_collection_read_games (file, &(QlOverrides){ 0 }, count_game, counts,
                                   counts->cancellable, error);
}

/* The start, a good game, two bad ones, and the end. */
static const char *const formats[][4] = {
  { "\ufeffMy games\n", "(;EV[a]GM[4]PB[Zoë]\n;B[hh](;W[ig])\n(;W[aa]))",
    "(;GM[4];B[hh](;W[zz])(;W[aa]))\n(;SZ[15];B[hh]\n", "" },
  { "<database><player id='1' name='Zoë'/><games>", "<game black='1'><move>h8 i9</move></game>\n",
    "<game id='1'><move>h8 i</move></game><game id='2'><move>h8</game>", "</games></database>" },
  { "", ",=[Zoë,,,8899,,,]\r\n", ",=[,,,889,,,]\r\n,=[]\r\n", "" },
  { "", "[Black \"Zoë\"]\n1. h8 i9 1-0\n", "[Black \"\"]\n1. h8 x\n[GameType \"61,99\"]\n1. h8\n",
    "" },
};

static GString *
write_games (const char *const *format, int n_rounds)
{
  GString *text = g_string_new (format[0]);

  for (int i = 0; i < n_rounds; i++)
    g_string_append_printf (text, "%s%s", format[2], format[1]);
  return g_string_append (text, format[3]);
}

static void
test_bad_games_are_counted (void)
{
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (formats); i++)
    {
      const int n_rounds = i == 0 || i == 3 ? N_ROUNDS : 3;
      g_autoptr (GString) text = write_games (formats[i / 2], n_rounds);
      g_autoptr (GString) packed = g_string_new (NULL);
      g_autoptr (GError) error = NULL;
      Counts counts = { 0 };

      append_packed (packed, text->str, 7);
      append_packed (packed, text->str + 7, text->len - 7);
      read_games (i % 2 == 0 ? text : packed, &counts, &error);
      g_assert_no_error (error);
      g_assert_cmpint (counts.n_games, ==, n_rounds);
      g_assert_cmpint (counts.n_faults, ==, 2 * n_rounds);
      g_assert_cmpfloat (counts.fraction, >, 0.99);
    }
}

static void
test_cancelling (void)
{
  g_autoptr (GString) text = write_games (formats[1], 20);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  Counts counts = { .cancellable = cancellable };

  g_assert_false (read_games (text, &counts, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (counts.n_games, ==, 10);
}

static void
test_cut_download (void)
{
  g_autoptr (GString) text = write_games (formats[1], 20);
  g_autoptr (GString) packed = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GError) damage = NULL;
  g_autoptr (GPtrArray) games = NULL;
  Counts counts = { 0 };

  append_packed (packed, text->str, text->len);
  g_assert_false (read_games (g_string_truncate (packed, packed->len - 4), &counts, &error));
  ql_assert_contains (error->message, "cut short");
  g_assert_cmpint (counts.n_games, ==, 20);

  games = ql_records_salvage (packed->str, packed->len, &(QlOverrides){ 0 }, &damage);
  ql_assert_contains (damage->message, "cut short");
  g_assert_cmpint (games->len, ==, 20);
}

/* Saving it as it was read would unpack it. */
static void
test_packed_sgf_is_not_sgf (void)
{
  g_autoptr (GString) text = g_string_new ("(;B[hh])");
  g_autoptr (GString) packed = g_string_new (NULL);
  g_autoptr (QlRecord) record = NULL;

  append_packed (packed, text->str, text->len);
  record = ql_test_record_of_bytes (packed->str, packed->len);
  ql_assert_main_line (record, "h8");
  g_assert_true (ql_records_is_sgf (text));
  g_assert_false (ql_records_is_sgf (packed));
  ql_assert_unreadable ("PK\3\4games.rif", "Unpack it");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/collection/bad-games-are-counted", test_bad_games_are_counted);
  g_test_add_func ("/collection/cancelling", test_cancelling);
  g_test_add_func ("/collection/cut-download", test_cut_download);
  g_test_add_func ("/collection/packed-sgf-is-not-sgf", test_packed_sgf_is_not_sgf);
  return g_test_run ();
}
