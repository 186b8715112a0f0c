/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-records.h"

static GPtrArray *
salvage (const char *text, GError **damage)
{
  return ql_records_salvage (text, strlen (text), &(QlOverrides){ 0 }, damage);
}

static void
test_moves_up_to_the_fault (void)
{
  static const char *const cases[][2] = {
    { "(;B[hh];W[ig];B[zz];W[aa])", "Line 1, column 16" },
    { "(;B[hh];W[ig]C[cut sh", "cut short" },
    { "(;B[hh];W[ig](;B[hh];W[aa])(;B[bb]))", "Move 3: h8 is already occupied" },
    { "h8 i9 h8 zz", "Move 3: h8 is already occupied" },
    { "h8 i9 oops j10", "“oops” is not a move" },
    { "h8 i9 z1 j10", "z1 is off" },
    { "h8,i9,,k11,l12", "seems to be missing" },
    { "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n8,8,0\n-1\n", "Move 3" },
    { "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n?\n1,1,0\n-1\n", "Line 4" },
    { "15\n15\n9\n7 7\n6 8\n", "as 9" },
    { "[Black \"a\"]\n1. h8 i9 2. oops", "Line 2" },
    { "\x03\x70\x62\xff", "Byte 4" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) damage = NULL;
      g_autoptr (GPtrArray) records = salvage (cases[i][0], &damage);

      g_assert_nonnull (records);
      g_assert_cmpint (records->len, ==, 1);
      g_assert_cmpint (ql_record_get_size (records->pdata[0]), ==, 15);
      ql_assert_main_line (records->pdata[0], "h8 i9");
      ql_assert_contains (damage->message, cases[i][1]);
    }
}

static void
test_other_games_and_variations_stay (void)
{
  g_autoptr (GError) damage = NULL;
  g_autoptr (GPtrArray) records =
      salvage ("(;B[aa])(;PB[x];B[hh](;W[hh];B[bb])(;W[ig]))(;B[cc])(;SZ[big])", &damage);

  g_assert_cmpint (records->len, ==, 3);
  ql_assert_sgf (records->pdata[1], "(;SZ[15]RU[freestyle]PB[x];B[hh](;)(;W[ig]))");
  g_assert_cmpstr (damage->message, ==, "Game 2: Move 2: h8 is already occupied");
}

static void
test_all_or_nothing (void)
{
  g_autoptr (GError) damage = NULL;
  g_autoptr (GPtrArray) sound = salvage ("(;PB[x])", &damage);

  g_assert_no_error (damage);
  g_assert_cmpint (sound->len, ==, 1);
  g_assert_null (salvage ("(;PB[x];B[zz])", &damage));
  ql_assert_contains (damage->message, "B[zz]");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/salvage/moves-up-to-the-fault", test_moves_up_to_the_fault);
  g_test_add_func ("/salvage/other-games-and-variations-stay",
                   test_other_games_and_variations_stay);
  g_test_add_func ("/salvage/all-or-nothing", test_all_or_nothing);
  return g_test_run ();
}
