/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-records.h"

#define PSQ "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,0\r\n1,15,0\r\n"

static void
test_ways_of_saving (void)
{
  static const char *const files[] = {
    PSQ,
    PSQ "-1",
    PSQ "5row.exe\nother.exe\n",
    PSQ "one\ntwo\n15\n\nExported on Monday\n",
    PSQ "-1\r\n\x1a",
    "Piskvorky final\n\nPISKVORKY 15X15, 0:0, 1\n8,8\n\n 9, 7\n1,15\n-1\n",
    "\"Piskvorky 15x15\";\"11:11\";0\n\"8\";\"8\";\"0\"\n9\t7\t0\n;;\n1;15;0;\n-1;;\n",
    "Ｐｉｓｋｖｏｒｋｙ　１５ｘ１５，０：０，０\n８，８，０\n９，７，０\n１，１５，０\n",
    "15\n15\n3\n7 7\n6 8\n14 0\n",
    "```\n15\n15\n3\n7 7\n6 8\n14 0\n```\n",
    "A title\n15\r\n15\r\n3\r\n\r\n7,7\r\n6\t8\r\n14 0",
    "[Event \"?\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2. a1 1-0",
    "A title\n [Black \"a\"] [White \"b\"]\n1. H8 I9\n2. A1 *",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (QlRecord) record = ql_test_record (files[i]);

      ql_assert_main_line (record, "h8 i9 a1");
      g_assert_cmpint (ql_record_get_size (record), ==, 15);
    }
}

static void
test_what_files_say (void)
{
  static const char *const cases[][2] = {
    { "Piskvorky 15x15, 11:11, 0\n8,8,1520\nA.zip\nB.zip\n-1\n0,Renju\n",
      "(;SZ[15]RU[renju]PB[A.zip]PW[B.zip]EV[Renju]RE[0];B[hh]QMS[1520])" },
    { "Piskvorky 20x20, 11:11, 0\n20,1,0\nA\nB\n-1\n1,Standard1\n",
      "(;SZ[20]RU[standard]PB[A]PW[B]EV[Standard1];B[ta])" },
    { "Piskvorky 20x20, 7:7, 1\n1,2,0\nA\nB\n0\n", "(;SZ[20]RU[freestyle]PB[B]PW[A];B[ab])" },
    { "A\r\nB\r\n0,19,0\r\n1,2,7\r\n-1\r\n", "(;SZ[20]RU[freestyle]PB[A]PW[B];B[at];W[bc]QMS[7])" },
    { "Openings\n0,0, 1,−1\n", "(;SZ[20]RU[freestyle];B[kk];W[lj])" },
    { "[Black \"a\"]\n[White \"b\"]\n[Date \"2026.01.02\"]\n[GameType \"61,19\"]\n"
      "1. a1 b1 2. c1 white 3. -- d1 1-0",
      "(;SZ[19]RU[freestyle]PB[a]PW[b]DT[2026-01-02]RE[B+];B[as];W[bs];B[cs];W[ds])" },
    /* Play goes on after six in a row. */
    { "[Black \"a\"]\n1. e8 a1 2. f8 white 3. -- c1 4. g8 e1 5. i8 g1 6. j8 i1 7. h8 k1 8. m3 1-0",
      "(;SZ[15]RU[standard]PB[a]RE[B+];B[eh];W[ao];B[fh];W[co];B[gh];W[eo];B[ih];W[go];B[jh];W[io]"
      ";B[hh];W[ko];B[mm])" },
    /* The second seat takes Black, so the first seat's win is White's. */
    { "[Black \"a\"]\n[White \"b\"]\n[Result \"1-0\"]\n1. a1 b1 2. c1 black 3. d1 e1",
      "(;SZ[15]RU[freestyle]PB[b]PW[a]RE[W+];B[ao];W[bo];B[co];W[do];B[eo])" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QlRecord) record = ql_test_record (cases[i][0]);

      ql_assert_sgf (record, cases[i][1]);
    }
}

static void
test_several_games (void)
{
  static const char *const files[] = {
    PSQ "-1\nPiskvorky 15x15, 0:0, 0\n2,15,0\n-1\n",
    "[Black \"a\"]\n1. h8 i9 0-1\n\n[Black \"b\"]\n1. b1\n",
    "0,0,1,-1\n-9,9\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GPtrArray) games =
          ql_records_read (files[i], strlen (files[i]), &(QlOverrides){ 0 }, NULL);

      g_assert_cmpint (games->len, ==, 2);
      ql_assert_main_line (games->pdata[1], "b1");
    }
}

static void
test_errors_give_place_and_cause (void)
{
  static const char *const cases[][2] = {
    { PSQ "8,x,0\n2,2,0\n-1", "Line 5, column 1: “8,x,0” is not a move such as 8,8,0" },
    { PSQ "8,,0\n-1", "Line 5, column 1: “8,,0” is not a move" },
    { PSQ "oops\n2,2,0\n-1", "Line 5, column 1: “oops” is not a move" },
    { PSQ "oops\n-1", "“oops” is not a move" },
    { PSQ "2,1", "Line 5, column 1: “2,1” is not a move" },
    { PSQ "12", "“12” is not a move" },
    { PSQ "-1\n2,2,0\n", "Line 5" },
    { PSQ "0,3,0\n", "Line 5, column 1: Move 4 is off the 15 × 15 board" },
    { PSQ "99999999999999999999,3,0\n", "Move 4 is off" },
    { "Piskvorky 20x15, 0:0, 0\n", "Line 1, column 1: The board must be square, not 20 × 15" },
    { "Piskvorky 40x40, 0:0, 0\n", "from 5 to 22, not 40" },
    { "Piskvorky 0:0\n", "lacks the board size" },
    { "8,8,0\n9,7,0\n", "Line 1, column 1: These numbers may count from 0 or from 1" },
    { "A\nB\n1,x,0\n2,2,0\n3,3,0\n", "Line 3, column 1: “1,x,0” is not a move" },
    { "A\nB\n1,1,0\n20,2,0\n", "Line 4, column 1: Move 2 is off the 20 × 20 board" },
    { "15\n15\n3\n7 7\n6 8\n", "number of moves as 3, but holds 2" },
    { "15\n15\n1\n7 7\n6 8\n", "number of moves as 1, but holds 2" },
    { "15\n15\n2\n7 7\n6\n", "Line 5, column 1: “6” is not a move such as 7 7" },
    { "15\n20\n0\n", "square" },
    { "[Black \"a\"]\n1. h8 i9 2. zz", "Line 2, column 13: “zz” is not a move" },
    { "[Black \"a\"]\n1. h8 i9 2. t9", "Line 2, column 13: Move 3: t9 is off" },
    { "[Black \"a\"]\n1. h8 i9 2. j10 3. a1 b1", "does not fit" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    ql_assert_unreadable (cases[i][0], cases[i][1]);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/plain-formats/ways-of-saving", test_ways_of_saving);
  g_test_add_func ("/plain-formats/what-files-say", test_what_files_say);
  g_test_add_func ("/plain-formats/several-games", test_several_games);
  g_test_add_func ("/plain-formats/errors-give-place-and-cause", test_errors_give_place_and_cause);
  return g_test_run ();
}
