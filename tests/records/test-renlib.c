/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-records.h"
#include "records/files/ql-losses.h"

#define HEADER "\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"
#define BYTES(literal) literal, sizeof (literal) - 1
#define ROOT "(;SZ[15]RU[renju]"

typedef struct
{
  const char *bytes;
  gsize length;
  const char *expected;
} Case;

static void
test_trees (void)
{
  static const Case cases[] = {
    { BYTES (HEADER "\x78\0\x68\xc0\x69\x40"), ROOT ";B[hh](;W[hg])(;W[ig]))" },
    { BYTES ("\x78\0\x68\xc0\x69\x40"), ROOT ";B[hh](;W[hg])(;W[ig]))" },
    /* A node for the empty board, a pass and a stray byte. */
    { BYTES (HEADER "\0\x08hi\0\0\xe1\0\0\0\x0f\x40\n"), ROOT "C[hi];B[ao];W[];B[oa])" },
    /* Siblings on one point are one. */
    { BYTES (HEADER "\x78\x80\x68\x40\x78\0\x69\x40"), ROOT ";B[hh](;W[hg])(;W[ig]))" },
    { BYTES (HEADER "\x78\x18win\bx\r\ny\0\0"), ROOT ";B[hh]C[win\nx\ny]HO[1])" },
    { BYTES (HEADER "\x78\x20sv}\xf2\x69\x40"), ROOT ";B[hh]C[svår];W[ig])" },
    /* A label on a move, and one on a point that is no move. */
    { BYTES (HEADER "\x78\0\x68\xc1\0\1x\0\x11\x43\0\1y:\0\0"),
      ROOT ";B[hh]LB[hg:x][ab:y\\:];W[hg])" },
    /* One character set serves the whole file, so a short comment is read as the long one is. */
    { BYTES (HEADER
             "\x78\x08\xef\xee\xe1\xe5\xe4\xe0 \xf7\xe5\xf0\xed\xfb\xf5\0\x69\x48\xe4\xe0\0\0"),
      ROOT ";B[hh]C[победа черных];W[ig]C[да])" },
    { BYTES ("\x04\x70\x62\xf0\xd2"), ROOT ";B[hh];W[ig];B[];W[ao])" },
    /* Ten moves that could pass for text. */
    { BYTES ("\npaqbrcsd`o"),
      ROOT ";B[hh];W[hg];B[ih];W[ig];B[jh];W[jg];B[kh];W[kg];B[gg];W[gh])" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QlRecord) record = ql_test_record_of_bytes (cases[i].bytes, cases[i].length);

      ql_assert_sgf (record, cases[i].expected);
    }
}

/* The first byte of each counts the others, as that of a .pos file does. */
static void
test_text_is_no_pos_file (void)
{
  static const char *const texts[] = { "\nh8i9;j10,\n",
                                       "(;B[hh];W[ig];B[jf]C[forty-one bytes...])" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (QlRecord) record = ql_test_record (texts[i]);

      g_assert_cmpint (strlen (texts[i]), ==, texts[i][0] + 1);
      ql_assert_main_line (record, "h8 i9 j10");
    }
}

static void
test_errors_give_place_and_cause (void)
{
  static const Case cases[] = {
    { BYTES (HEADER "\x78\0\xf1\0"), "Byte 23: Move 2 is off the 15 × 15 board" },
    { BYTES (HEADER "\x78\0\x70\0"), "Byte 23: Move 2 is off" },
    { BYTES (HEADER "\x78\x08no end"), "Byte 23: The file is cut short" },
    { BYTES (HEADER "\x78\x01"), "Byte 21: The file is cut short" },
    { BYTES ("\xffRenLib\xff\x03"), "cut short" },
    { BYTES ("\xffRenLib\xff\x04\0\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"), "version 4" },
    { BYTES ("\x02\x70\xe1"), "Byte 3: Move 2 is off" },
    { BYTES ("\x05\x70\x62"), "nor a whole RenLib or .pos file" },
    { BYTES ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), "neither text" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (
          ql_records_read (cases[i].bytes, cases[i].length, &(QlOverrides){ 0 }, &error));
      ql_assert_contains (error->message, cases[i].expected);
    }
}

static void
test_depth_limit (void)
{
  g_autoptr (GString) bytes = g_string_new_len (BYTES (HEADER));
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < QL_MAX_NESTING; i++)
    g_string_append (bytes, "\x78\x80");
  ql_record_free (ql_test_record_of_bytes (bytes->str, bytes->len));
  g_string_append (bytes, "\x78\x80");
  g_assert_null (ql_records_read (bytes->str, bytes->len, &(QlOverrides){ 0 }, &error));
  ql_assert_contains (error->message, "at most 10000 deep");
}

static GBytes *
write_library (const char *sgf, QlLosses *losses, GError **error)
{
  g_autoptr (GPtrArray) games = ql_records_read (sgf, strlen (sgf), &(QlOverrides){ 0 }, NULL);

  *losses = ql_losses_find (QL_EXPORT_RENLIB, (QlRecord **) games->pdata, games->len);
  return ql_export_write (QL_EXPORT_WHOLE (QL_EXPORT_RENLIB), (QlRecord **) games->pdata,
                          games->len, error);
}

static void
test_written_bytes (void)
{
  static const Case cases[] = {
    { BYTES (HEADER "\0\x40"), ROOT ")" },
    { BYTES (HEADER "\0\0\x78\x18win\bx\r\ny\0\0\x68\xc1\0\1x\0\x69\xc0\x11\x43\0\1y:\0\0"),
      ROOT ";B[hh]C[win\nx\ny]HO[1]LB[hg:x][ab:y\\:](;W[hg])(;W[ig]))" },
    /* In the code page that a Russian Windows has. */
    { BYTES (HEADER "\0\x48\xef\xee\xe1\xe5\xe4\xe0 \xf7\xe5\xf0\xed\xfb\xf5\0"),
      ROOT "C[победа черных])" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      QlLosses losses;
      g_autoptr (GBytes) bytes = write_library (cases[i].expected, &losses, NULL);

      g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), cases[i].bytes,
                       cases[i].length);
      g_assert_cmpint (losses, ==, 0);
    }
}

static void
test_losses_are_named (void)
{
  static const struct
  {
    const char *sgf;
    const char *again;
    QlLosses losses;
  } cases[] = {
    { ROOT ";B[hh];C[胜 да 승];W[];B[ao])", ROOT ";B[hh]C[胜 да 승];W[];B[ao])" },
    { "(;PB[Ann];B[hh](;W[aa])(;W[bb]TR[aa]N[x]))", ROOT ";B[hh](;W[aa])(;W[bb]))",
      QL_LOSS_RULE | QL_LOSS_DETAILS | QL_LOSS_MARKS | QL_LOSS_COMMENTS },
    { ROOT "AB[hh][aa]AW[bb]C[x];W[cc])", ROOT ";B[hh];W[bb];B[aa]C[x];W[cc])", QL_LOSS_SET_UP },
    { ROOT "C[x];B[hh]C[a];W[aa])" ROOT ";B[hh]C[b];W[bb])" ROOT ";B[hh]C[b])",
      ROOT ";B[hh]C[a\nb](;W[aa])(;W[bb]))", QL_LOSS_COMMENTS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      QlLosses losses;
      g_autoptr (GBytes) bytes = write_library (cases[i].sgf, &losses, NULL);
      g_autoptr (QlRecord) record =
          ql_test_record_of_bytes (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

      ql_assert_sgf (record, cases[i].again);
      g_assert_cmpint (losses, ==, cases[i].losses);
    }
}

static void
test_what_no_library_holds (void)
{
  static const char *const cases[][2] = {
    { "(;SZ[19];B[aa])", "only a board of 15 × 15" },
    { "(;B[hh](;W[aa])(;B[bb]))", "only moves that alternate" },
    { "(;B[hh])(;AB[aa][bb][cc])", "Game 2: This format holds only" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (write_library (cases[i][0], &(QlLosses){ 0 }, &error));
      ql_assert_contains (error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/renlib/trees", test_trees);
  g_test_add_func ("/renlib/text-is-no-pos-file", test_text_is_no_pos_file);
  g_test_add_func ("/renlib/errors-give-place-and-cause", test_errors_give_place_and_cause);
  g_test_add_func ("/renlib/depth-limit", test_depth_limit);
  g_test_add_func ("/renlib/written-bytes", test_written_bytes);
  g_test_add_func ("/renlib/losses-are-named", test_losses_are_named);
  g_test_add_func ("/renlib/what-no-library-holds", test_what_no_library_holds);
  return g_test_run ();
}
