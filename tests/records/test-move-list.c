/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-records.h"
#include "records/formats/ql-move-list.h"
#include "records/tree/ql-verdict.h"

static void
test_ways_of_typing (void)
{
  static const char *const lists[] = {
    "h8i9j10",
    "My game\nPiskvorky 15x15\n8,8,0\n9,7,0\n10,6,0\n",
    "H8, I9; J10.",
    "1. h8 i9 2. j10",
    "1. h8 1... i9 2. j10",
    "1.h8 2.i9 3.j10",
    "1) h8\r\n\r\n2) i9\r3) j10\r\n",
    "1\th8\ti9\n2\tj10\n",
    "ｈ８，ｉ９　Ｊ１０",
    "\xef\xbb\xbf\"h8\",\"i9\",\"j10\"",
    "h8 - i9 → j10!",
    "Moves: h8 i9 j10",
    "Spring Open 2026, round 3\n\nh8 i9 j10",
    "第3局\nh8 i9 j10",
    "h8,,i9,,j10",
    "h8 i9\nj10",
    "h8 -- i9 -- j10",
    "[h8][i9][j10]",
    "\th8 i9\n\tj10",
    "A good game (;)\nh8 i9 j10",
    "h8? i9?? j10...",
    "Move,Black,White,Note\n1,h8,i9,checked\n2,j10,,not a1\n",
    "Club, round 2\n\n\"No.\";\"White\";Black;Time\n;;;\n1;i9;h8;0:12\n2;;j10;0:30\nTotal;;;0:42",
    "Move\tBlack\tWhite\n1\th8\t\n2\t\ti9\n3\tj10\t\n",
    "| # | Move | Side |\n|---|---|---|\n| 1 | h8 | Black |\n| 2 | i9 | W |\n| 3 | j10 | B |",
    "Black,White\nAnn,Bob\nh8 i9 j10",
    "# a1 is a comment\nh8 i9 # and so is b2\nj10",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_autoptr (QlRecord) record = ql_test_record (lists[i]);

      ql_assert_main_line (record, "h8 i9 j10");
      g_assert_cmpint (ql_record_get_size (record), ==, 15);
    }
}

static void
test_mistakes_are_not_skipped (void)
{
  static const char *const cases[][2] = {
    { "h8 i9\n  jj10", "Line 2, column 3: “jj10” is not a move" },
    { "hh8\ni9", "“hh8” is not a move" },
    { "h8 9 j10", "“9” is not a move" },
    { "1. h8 i9\n2. j10\n3. a1", "Line 3, column 1: This number does not fit" },
    { "h8 i 9", "“i” is not a move" },
    { "h8 i0", "“i0” is not a move" },
    { "h8 i100", "“i100” is not a move" },
    { "then h8 i9\nj10", "“then” is not a move" },
    { "h8 (i9) j10", "is not a move" },
    { "7,7\n8,8", "may count from 0 or from 1" },
    { "h8 z9", "Move 2: z9 is off the 15 × 15 board" },
    { "h8 j9 p8", "skip i" },
    { "h8,i9,,k11,l12", "Line 1, column 8: A move seems to be missing" },
    { "h8,i9\nj10,\nb12,", "Line 2, column 1: A move seems to be missing" },
    { "h8 i9 ? k11 l12", "Line 1, column 9: A move seems to be missing" },
    { "h8 i9 -- k11 l12", "A move seems to be missing" },
    { "h8 i9\nj10\na1 b2\nc3", "Line 2, column 1: A move seems to be missing" },
    { "h8\ti9\n\tk11\na1\tb2\n", "Line 2, column 2: A move seems to be missing" },
    { "a1b1c1d1\na3b3c3d3e3f3\na5b5c5d5", "Line 2, column 1: This line may be a game" },
    { "1. h8 i9 2. ? k11", "column 15: A move seems to be missing" },
    { "1,h8,i9\n2,,k11", "Line 2, column 4: A move seems to be missing" },
    { "h8,i9\n,k11", "Line 2, column 2: A move seems to be missing" },
    { "h8\ti9\t\tk11", "A move seems to be missing" },
    { "2. j10 k11 3. a1", "column 1: This number does not fit" },
    { "1... i9 2. j10", "column 1: This number does not fit" },
    { "h8 i9 [j10 a1] k11", "“[j10” is not a move" },
    { "开局h8i9j10\nk11", "is not a move" },
    { "a1b1c1\na3b3c3d3e3f3\na5b5c5d5", "This line may be a game" },
    { "# Spring - round 1\n0,0\n1,1\n# a - b", "may count from 0 or from 1" },
    { "Move,Black,White\n1,h8,\n2,j10,\n3,h10,\n", "Line 3, column 1: White’s move is missing" },
    { "Move;Black;White\n1;;i9\n2;;g7\n", "Line 2, column 1: Black’s move is missing" },
    { "Move,Black,White\n1,h8,i9\n4,j10,g7\n", "Line 3, column 1: This number does not fit" },
    { "Black,White\nh8,i9,j10\n", "outside the table’s columns" },
    { "Move,Colour\nh8,black\ni9,black\n", "White’s move is missing" },
    { "Move,Black,White\n#REF!,h8,#N/A\n", "#N/A" },
    { "Only a title", "no game" },
    { "", "no game" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    ql_assert_unreadable (cases[i][0], cases[i][1]);
}

static void
test_only_a_file_grows_the_board (void)
{
  g_autoptr (QlRecord) record = ql_test_record ("h8 t20");
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (ql_record_get_size (record), ==, 20);
  g_assert_null (ql_move_list_parse ("h8 t20", &(QlOverrides){ 0 }, &error));
  ql_assert_contains (error->message, "t20 is off the 15 × 15 board");
}

static void
test_game_on_each_line (void)
{
  static const char text[] = "h8 i9 j10\nh8h9\n";
  g_autoptr (GPtrArray) games = ql_records_read (text, strlen (text), &(QlOverrides){ 0 }, NULL);
  g_autoptr (QlRecord) wrapped = ql_test_record ("a1b1c1d1e2\na10b10c10d10\na5b5c5d5e6\na7b7c7d7");

  g_assert_cmpint (games->len, ==, 2);
  ql_assert_main_line (games->pdata[1], "h8 h9");
  ql_assert_main_line (wrapped, "a1 b1 c1 d1 e2 a10 b10 c10 d10 a5 b5 c5 d5 e6 a7 b7 c7 d7");
}

static void
test_notes_of_a_table (void)
{
  g_autoptr (QlRecord) record = ql_test_record (
      "Move,Black,White,Note\n1,h8,i9,\"so, \"\"a1\"\"\nnext\"\n2,j10,1-0,5\" 黑胜，№１\n");

  ql_assert_sgf (
      record, "(;SZ[15]RU[freestyle]RE[B+];B[hh];W[ig]C[so, \"a1\"\nnext];B[jf]C[5\" 黑胜，№１])");
}

static void
test_stated_size_holds_under_renju (void)
{
  static const char text[] = "# 6x6\nc4 d3";
  g_autoptr (GPtrArray) games =
      ql_records_read (text, strlen (text), &(QlOverrides){ TRUE, QL_RULE_RENJU }, NULL);

  ql_assert_sgf (games->pdata[0], "(;SZ[6]RU[renju];B[cc];W[dd])");
}

static void
test_fixture (void)
{
  g_autofree char *text = ql_test_read_fixture ("moves.txt");
  g_autoptr (QlRecord) record = ql_test_record (text);

  ql_assert_main_line (record, "h8 i9 j10 pass a1");
  g_assert_cmpint (ql_verdict_from_record (record).outcome, ==, QL_OUTCOME_BLACK);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/move-list/ways-of-typing", test_ways_of_typing);
  g_test_add_func ("/move-list/mistakes-are-not-skipped", test_mistakes_are_not_skipped);
  g_test_add_func ("/move-list/only-a-file-grows-the-board", test_only_a_file_grows_the_board);
  g_test_add_func ("/move-list/game-on-each-line", test_game_on_each_line);
  g_test_add_func ("/move-list/notes-of-a-table", test_notes_of_a_table);
  g_test_add_func ("/move-list/stated-size-holds-under-renju", test_stated_size_holds_under_renju);
  g_test_add_func ("/move-list/fixture", test_fixture);
  return g_test_run ();
}
