/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-records.h"

#define MOVES ";B[hh];W[ig];B[jf];W[gi])"
#define FREESTYLE "(;SZ[15]RU[freestyle]"
#define RENJU "(;SZ[15]RU[renju]"

static void
test_sites (void)
{
  static const char *const cases[][2] = {
    { "https://www.gomocalc.com/#/h8i9j10g7\n", FREESTYLE MOVES },
    { "Look at this (gomocalc.com/#/H8I9J10G7), it wins.", FREESTYLE MOVES },
    { "[InternetShortcut]\r\nURL=https://gomocalc.com/?a=1#/h8i9j10g7\r\n", FREESTYLE MOVES },
    { "https://www.playok.com/p/?g=gm+h8i9j10g7#3", FREESTYLE MOVES },
    { "<https://www.playok.com/p/?from=mail&g=gm%2Bh8i9j10g7&x=1>", FREESTYLE MOVES },
    /* [Black "Zoë"] 1. h8 i9 2. j10 g7, with and without the padding. */
    { "https://www.playok.com/p/?g=gm.W0JsYWNrICJab8OrIl0KMS4gaDggaTkgMi4gajEwIGc3Cg",
      FREESTYLE "PB[Zoë]" MOVES },
    { "playok.com/p/?g=gm.W0JsYWNrICJab8OrIl0KMS4gaDggaTkgMi4gajEwIGc3Cg%3D%3D#2",
      FREESTYLE "PB[Zoë]" MOVES },
    { "https://renjuportal.com/board?mvs=77869568", RENJU MOVES },
    { "https://v1.renjuportal.com/board/?mv=77869568.", RENJU MOVES },
    { "https://renju-note.com/#g:H8I9J10G7,c:3", RENJU MOVES },
    { "https://renju-note.com/#gid%3A7%2Cg%3AH8I9J10G7", RENJU MOVES },
    { "https://renju-note.com/#g:H8I9,o:i,b:A1B1,w:O15,p:C1,l:A1H8",
      RENJU "PL[W]AB[ao][bo]AW[oa];W[hh];B[ig]CR[co]LN[ao:hh])" },
    /* These links only say where the moves are from. */
    { "# https://www.gomocalc.com/#/a1b1\nh8 i9 j10 g7", FREESTYLE MOVES },
    { "https://www.renju.net/media/games.php?gameid=123\nh8 i9 j10 g7", FREESTYLE MOVES },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QlRecord) record = ql_test_record (cases[i][0]);

      ql_assert_sgf (record, cases[i][1]);
    }
}

static void
test_each_link_is_a_game (void)
{
  static const char text[] = "gomocalc.com/#/h8\nrenjuportal.com/board?mvs=e0\n";
  g_autoptr (GPtrArray) games = ql_records_read (text, strlen (text), &(QlOverrides){ 0 }, NULL);

  g_assert_cmpint (games->len, ==, 2);
  ql_assert_main_line (games->pdata[1], "o15");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "https://www.playok.com/p/?g=gm123456", "holds no moves" },
    { "renju.net/media/games.php?gameid=7\n", "holds no moves" },
    { "https://renju-note.com/#gid:7", "holds no moves" },
    { "https://www.gomocalc.com/#/settings", "holds no moves" },
    { "https://www.gomocalc.com/#/h8i9j", "“j” is not a move" },
    { "https://renjuportal.com/board?mvs=77869", "“9” is not a point" },
    { "https://renjuportal.com/board?mvs=77f0", "Move 2 is off" },
    { "https://renju-note.com/#b:H8Z9", "“Z9” is not a point" },
    { "https://www.playok.com/p/?g=gm.AAEC", "damaged" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    ql_assert_unreadable (cases[i][0], cases[i][1]);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/link/sites", test_sites);
  g_test_add_func ("/link/each-link-is-a-game", test_each_link_is_a_game);
  g_test_add_func ("/link/refusals", test_refusals);
  return g_test_run ();
}
