/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-records.h"
#include "records/files/ql-collection.h"

#define BYTES(literal) literal, sizeof (literal) - 1
#define LISTS                                                                                      \
  "<database><cities><city id='1' name='Lund'/></cities>"                                          \
  "<rules><rule id='1' name='Soosyrv-8'><info>(;x)</info></rule><rule id='2' name='Gomoku'/>"      \
  "<rule id='3' name='Classic'/></rules>"                                                          \
  "<players><player id='1' name='Ann' surname='A &amp; B'/><player id='2' "                        \
  "name='Bj\xf6rn'/></players>"                                                                    \
  "<tournaments><tournament id='1' name='Cup' city='1' start='2020-01-02' "                        \
  "rule='1'/></tournaments>"
#define RENJUNET(games) LISTS "<games>" games "</games></database>"

static void
test_renjunet (void)
{
  static const char *const cases[][2] = {
    { "\n<?xml version='1.0' encoding='ISO-8859-1'?><!-- &copy; <game id='0'> -->" RENJUNET (
          "<game tournament='1' round='3b' black='1' white='2' bresult='1' alt='g9' swap='R-?'>\r\n"
          "<move>h8 i9\r\nj10</move><info><![CDATA[a <b>\1]]></info></game>"),
      "(;SZ[15]RU[Soosyrv-8]PB[Ann A & B]PW[Björn]EV[Cup]RO[3b]DT[2020-01-02]PC[Lund]RE[B+]"
      "C[Other fifth moves: g9\nColours swapped at each chance: yes, no, ?\na "
      "<b>];B[hh];W[ig];B[jf])" },
    { RENJUNET ("<game rule='2' black='2' white='9' bresult='0.5'><move/></game>"),
      "(;SZ[15]RU[standard]PB[Bj\ufffdrn]RE[0])" },
    { RENJUNET ("<game rule='3' bresult='0'><move>a1</move></game>"),
      "(;SZ[15]RU[renju]RE[W+];B[ao])" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QlRecord) record = ql_test_record (cases[i][0]);

      ql_assert_sgf (record, cases[i][1]);
    }
  ql_assert_unreadable (RENJUNET (""), "no game");
  ql_assert_unreadable ("<database>\n<player name='a & b'/>",
                        "Line 2, column 18: The XML is damaged");
  ql_assert_unreadable (LISTS "<games><game id='1'/><game id='2'><move>h8 i", "cut short");
  ql_assert_unreadable ("<database><game id='1'/><player id='1'/></database>", "must come before");
}

static void
test_renjunet_limits (void)
{
  g_autoptr (GString) deep = g_string_new ("<database>");
  g_autoptr (GString) wide = g_string_new ("<database>");

  for (int i = 0; i < 100; i++)
    g_string_append (deep, "<a>");
  for (int i = 0; i < 63000; i++)
    g_string_append_printf (wide, "<tournament id='%d'/>", i);
  ql_assert_unreadable (deep->str, "nested too deeply");
  ql_assert_unreadable (wide->str, "too many names");
  ql_assert_unreadable ("<!DOCTYPE database [<!ENTITY a 'b'>]>" RENJUNET ("<game id='1'/>"), "DTD");
}

static void
test_renjubase (void)
{
  g_autoptr (QlRecord) full =
      ql_test_record ("My games\r\n2020,Cup=[Ann，Jr,Bob,+,8899aa0011,J9,R,so, [then] ]\r\n");
  g_autoptr (QlRecord) bare = ql_test_record (",=[,,=,F1,,,]");

  ql_assert_sgf (
      full,
      "(;SZ[15]RU[renju]EV[2020,Cup]C[Other fifth moves: i9\nColours swapped: yes\nso, [then\\]]"
      "PB[Ann，Jr]PW[Bob]RE[B+];B[hh];W[ig];B[jf];W[];B[ao])");
  ql_assert_sgf (bare, "(;SZ[15]RU[renju]RE[0];B[oo])");
  ql_assert_unreadable (",=[,,,889,,,]", "Game 1: “9” is not a point");
  ql_assert_unreadable (",=[,,,88,,,]\n,=[,,,8899", "Game 2: The line must have seven fields");
}

static void
test_bad_games_are_skipped (void)
{
  static const char *const texts[] = {
    RENJUNET ("<game id='1'><move>h8 z9</move></game><game id='&'><move>a1</move></game>"
              "<game id='3'><move>h8</game><game id='4'><move>h8</move>"
              "<game id='5'><move>b2</move></game>"),
    ",=[,,,8G,,,]\n,=[,,,8888,,,]\n,=[,,88,,,]\n,[,,,88,,,]\n,=[,,,22,,,]\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *notice = NULL;
      g_autoptr (GError) damage = NULL;
      g_autoptr (GPtrArray) games = ql_records_read_with_notice (
          texts[i], strlen (texts[i]), &(QlOverrides){ 0 }, &notice, NULL);

      g_assert_cmpint (games->len, ==, 1);
      ql_assert_main_line (games->pdata[0], "b2");
      ql_assert_contains (notice, "4 damaged records were skipped. Game 1: ");
      g_ptr_array_unref (games);
      games = ql_records_salvage (texts[i], strlen (texts[i]), &(QlOverrides){ 0 }, &damage);
      g_assert_error (damage, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT);
      g_assert_cmpint (games->len, ==, 1);
      /* A caller that cannot pass the notice on must not lose games in silence. */
      ql_assert_unreadable (texts[i], "Game 1: ");
    }
}

/* Rapfi 0.43 wrote this one, from the moves h8 i9 j8 k12, and packed it with LZ4. */
static void
test_file_from_rapfi (void)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "fixtures", "rapfi.db", NULL));
  g_autoptr (GString) bytes = ql_records_load_bytes (file, NULL);
  g_autoptr (QlRecord) record = ql_test_record_of_bytes (bytes->str, bytes->len);

  g_assert_true (ql_collection_holds_positions (file));
  ql_assert_sgf (record, "(;SZ[15]RU[renju];B[hh]C[centre];W[gg]C[Ugetsu 雨月]"
                         ";B[fh]C[third]LB[ed:A];W[ed]C[fourth])");
}

/* On 5 × 5: two first moves, a reply to each, a position that both lines reach, and one that none
 * does. */
static const char database[] = "\7\0\0\0"
                               "\0\0"
                               "\5\0"
                               "\0\5\5\0\1"
                               "\5\0"
                               "\xff\0\0\x2b\0"
                               "\5\0"
                               "\0\5\5\2\2"
                               "\5\0"
                               "W\xd4\x8a\x0b\0"
                               "\7\0"
                               "\0\5\5\0\1\1\1"
                               "\0\0"
                               "\7\0"
                               "\0\5\5\2\2\1\1"
                               "\x15\0"
                               "\xff\0\0\0\0"
                               "@BTXT@10x\0\bone\b2"
                               "\11\0"
                               "\0\5\5\0\1\2\2\1\1"
                               "\1\0"
                               "d"
                               "\11\0"
                               "\0\5\5\0\0\xff\xff\4\4"
                               "\x12\0"
                               "\xff\0\0\0\0"
                               "\xef\xee\xe1\xe5\xe4\xe0 \xf7\xe5\xf0\xed\xfb\xf5";

static void
test_positions_become_a_tree (void)
{
  g_autoptr (QlRecord) record = ql_test_record_of_bytes (BYTES (database));
  g_autoptr (GError) error = NULL;

  ql_assert_sgf (record, "(;SZ[5]RU[freestyle]LB[ab:50%][cc:W5]"
                         "(;B[ab];W[bb]LB[cc:D];B[cc])"
                         "(;B[cc];W[bb]C[one\n2]LB[ba:x][ab:D];B[ab])"
                         "(;AB[aa]AW[ee]PL[W]C[победа черных]))");
  g_assert_null (ql_records_read (database, 30, &(QlOverrides){ 0 }, &error));
  ql_assert_contains (error->message, "cut short");
}

static gboolean
describe_entry (
    const QlRapfiEntry *entry, const GError *fault, double fraction, gpointer text, GError **error)
{
  if (entry != NULL && ql_position_get_n_stones (entry->position) == 1)
    g_string_append_printf (text, "%s in %d, score %d, depth %d, bound %d; ",
                            entry->outcome == QL_OUTCOME_BLACK ? "Black" : "open", entry->plies,
                            entry->score, entry->depth, entry->bound);
  if (fault != NULL)
    g_string_append (text, fault->message);
  return TRUE;
}

static void
test_entries (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree guchar *bytes = g_memdup2 (database, sizeof database);

  bytes[39] = 9;
  g_assert_true (ql_rapfi_db_walk (bytes, sizeof database - 1, describe_entry, text, NULL, NULL));
  g_assert_cmpstr (
      text->str, ==,
      "open in 0, score 0, depth 10, bound 3; Black in 4, score -29996, depth 2, bound 3; "
      "Byte 37: A stone of this position is off the board or on another");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/databases/renjunet", test_renjunet);
  g_test_add_func ("/databases/renjunet-takes-bounded-memory", test_renjunet_limits);
  g_test_add_func ("/databases/renjubase", test_renjubase);
  g_test_add_func ("/databases/bad-games-are-skipped", test_bad_games_are_skipped);
  g_test_add_func ("/databases/file-from-rapfi", test_file_from_rapfi);
  g_test_add_func ("/databases/positions-become-a-tree", test_positions_become_a_tree);
  g_test_add_func ("/databases/entries", test_entries);
  return g_test_run ();
}
