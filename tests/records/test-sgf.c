/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-records.h"
#include "records/files/ql-missing-rule.h"
#include "records/formats/ql-sgf.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-verdict.h"

static void
test_escapes_and_trailing_text (void)
{
  g_autoptr (QlRecord) record =
      ql_test_record ("(;GM[4]SZ[15]C[a\\\\];B[hh]C[b\\];W[aa\\]];W[ig])\n---\n");
  const QlNode first = ql_record_get_first_child (record, QL_NODE_ROOT);

  ql_assert_main_line (record, "h8 i9");
  g_assert_cmpstr (ql_record_get_property (record, QL_NODE_ROOT, "C"), ==, "a\\");
  g_assert_cmpstr (ql_record_get_property (record, first, "C"), ==, "b];W[aa]");
}

static void
test_dialects (void)
{
  static const char *const cases[][2] = {
    { "(;GM[1];B[hh];W[ig];B[ao])", "h8 i9 a1" },
    { "(;GM[5]SW[1];B[hh]5A[gg];W[tt];B[];)---", "h8 pass pass" },
    { "(;SZ[20];B[tt])", "t1" },
    { "(;GM[4]B[hh]W[ig]B[aa]SZ[19])", "h12 i13 a19" },
    { "(GM[4]MULTIGOGM[1];B[hh])", "h8" },
    { "(;C[see [1] and [2] here];B[hh])", "h8" },
    { "(;C[see [1] (old) and [2]; then];B[hh])", "h8" },
    { "(;CA[GBK]C[\xcc\xec\xd4];B[hh];W[ig])", "h8 i9" },
    { "(;sz[9];b[EE];White[aa])", "e5 a9" },
    { "From: a friend (a good one)\n\n( ; SZ [15:15]\r\n; B [ hh ] )", "h8" },
    { "\xef\xbb\xbf(;B[hh](;W[ig](;B[aa])(;B[bb]))(;W[gg]))", "h8 i9 a15" },
    { "(;)", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QlRecord) record = ql_test_record (cases[i][0]);

      ql_assert_main_line (record, cases[i][1]);
    }
}

static void
test_errors_give_place_and_cause (void)
{
  static const char *const cases[][2] = {
    { "(;SZ[15]\n;B[hh];W[pp])", "Line 2, column 9: W[pp] is not a point of the 15 × 15 board" },
    { "(;C[é];B[h8])", "Line 1, column 9: B[h8] is not a point" },
    { "(;B[hh];W[ig]", "no closing “)”" },
    { "(;B[hh];W[i", "Line 1, column 10: This “[” is never closed" },
    { "(;B[hh]C[good;W[ig];B[aa])", "column 9: This “[” has lost its “]”" },
    { "(;SZ[23])", "from 5 to 22, not 23" },
    { "(;SZ[15:19])", "square" },
    { "(;SZ[big])", "“big” is not a board size" },
    { "(;SZ[\xe2\x80\xaegib])", "\xe2\x81\xa8\xe2\x80\xaegib\xe2\x81\xa9” is not a board size" },
    { "(;GM[4];SZ[19];B[hh])", "first node" },
    { "(;AB[aa:zz])", "AB[aa:zz] is not a point" },
    { "(;PL[x])", "PL must be" },
    { "(;B[hh][ii])", "more than one point" },
    { "(;B[hh]);W[ig])", "outside the game" },
    { "(;B[hh](;W[ig]);W[gg])", "follows a variation" },
    { "(;C[a] oops;B[hh];W[ig])", "“oops;B[hh];W[ig])” is not SGF" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    ql_assert_unreadable (cases[i][0], cases[i][1]);
}

static void
test_character_sets (void)
{
  static const char *const cases[][2] = {
    { "(;CA[gb2312]C[天元])", "天元" },
    { "(;CA[UTF-8]C[\xcc\xec\xd4\xaa])", "天元" },
    { "(;C[Andr\xe9])", "André" },
    { "(;CA[windows-1251]C[\xf5\xee\xe4])", "ход" },
    { "(;CA[no such set]C[\xe9t\xe9])", "été" },
    { "(;CA[UCS-2]C[Andr\xe9])", "André" },
    { "(;CA[US-ASCII]C[Andr\xe9])", "André" },
    /* A comment that was cut in the middle of a character. */
    { "(;C[黑棋必胜的变化\xe5\x9b])", "黑棋必胜的变化\uFFFD\uFFFD" },
    /* The second byte is a backslash or a bracket: first bare, then escaped. */
    { "(;CA[Shift_JIS]C[\x95\x5c];B[hh])", "表" },
    { "(;CA[Shift_JIS]C[\x95\x5c\x5c];B[hh])", "表" },
    { "(;CA[Shift_JIS]C[\x96\x5d\x95\x5c!])", "望表!" },
    { "(;CA[Shift_JIS]C[\x96\x5c\x5d!])", "望!" },
    { "(;CA[Big5]C[\xb3\x5c])", "許" },
    /* With no CA, the bytes tell the sets apart. */
    { "(;C[\xba\xda\xc6\xe5\xb1\xd8\xca\xa4\xb5\xc4\xb1\xe4\xbb\xaf])", "黑棋必胜的变化" },
    { "(;C[\xb6\xc2\xb4\xd1\xa5\xb2\xb3\xd3\xaa\xba\xa4\x40\xba\xd8\xc5\xdc\xa4\xc6])",
      "黑棋必勝的一種變化" },
    { "(;C[\x82\xb1\x82\xea\x82\xc5\x8d\x95\x82\xcc\x8f\x9f\x82\xbf\x82\xc5\x82\xb7])",
      "これで黒の勝ちです" },
    { "(;C[\xd7\xb8\xf0\xed\xfb\xe5\x20\xe2\xfb\xe8\xe3\xf0\xfb\xe2\xe0\xfe\xf2])",
      "Чёрные выигрывают" },
    { "(;PB[Zo\xeb]C[it\x92s won])", "it’s won" },
    { "(;C[Micha\xb3 \xafukowski])", "Michał Żukowski" },
    { "(;C[a\r\nb\\\r\nc\td])", "a\nbc d" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QlRecord) record = ql_test_record (cases[i][0]);

      g_assert_cmpstr (ql_record_get_property (record, QL_NODE_ROOT, "C"), ==, cases[i][1]);
    }
}

static void
test_wide_text (void)
{
  static const char *const charsets[] = { "UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32" };

  for (gsize i = 0; i < G_N_ELEMENTS (charsets); i++)
    {
      gsize length;
      g_autofree char *bytes =
          g_convert ("(;C[天];B[ig])", -1, charsets[i], "UTF-8", NULL, &length, NULL);
      g_autoptr (GPtrArray) records = ql_records_read (bytes, length, &(QlOverrides){ 0 }, NULL);

      g_assert_nonnull (records);
      ql_assert_main_line (records->pdata[0], "i9");
      g_assert_cmpstr (ql_record_get_property (records->pdata[0], QL_NODE_ROOT, "C"), ==, "天");
    }
}

static void
test_rules_and_results (void)
{
  static const struct
  {
    const char *sgf;
    QlRule rule;
    QlVerdict verdict;
  } cases[] = {
    { "(;RU[Gomoku]RE[?])", QL_RULE_FREESTYLE },
    { "(;GM[5]GN[Renju class, Taraguchi-10])", QL_RULE_RENJU },
    { "(;GM[4]GN[The renju club plays gomoku])", QL_RULE_FREESTYLE },
    { "(;RU[1]RE[B+1])", QL_RULE_STANDARD, { QL_OUTCOME_BLACK, QL_ENDING_STATED } },
    { "(;RU[4]RE[W+Resign])", QL_RULE_RENJU, { QL_OUTCOME_WHITE, QL_ENDING_RESIGNATION } },
    { "(;RU[Taraguchi-10]RE[B+Draw])", QL_RULE_RENJU, { QL_OUTCOME_DRAW, QL_ENDING_STATED } },
    { "(;RU[caro-exact]RE[B+T])", QL_RULE_CARO_EXACT, { QL_OUTCOME_BLACK, QL_ENDING_TIME } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QlRecord) record = ql_test_record (cases[i].sgf);

      g_assert_cmpint (ql_record_get_rule (record), ==, cases[i].rule);
      g_assert_cmpint (ql_verdict_from_record (record).outcome, ==, cases[i].verdict.outcome);
      g_assert_cmpint (ql_verdict_from_record (record).ending, ==, cases[i].verdict.ending);
    }
}

static void
test_fixture_loses_nothing (void)
{
  g_autofree char *sgf = ql_test_read_fixture ("study.sgf");
  g_autoptr (QlRecord) record = ql_test_record (sgf);
  g_autoptr (QlPosition) start = ql_line_replay (record, 0, NULL);
  g_autofree char *written = ql_sgf_write (record);

  g_assert_cmpstr (written, ==, sgf);
  ql_assert_main_line (record, "h8 i9 pass");
  g_assert_cmpint (ql_position_get_n_stones (start), ==, 5);
  g_assert_cmpint (ql_position_get_color (start, ql_test_point ("b14")), ==, QL_COLOR_BLACK);
  g_assert_cmpint (ql_position_get_color (start, ql_test_point ("o1")), ==, QL_COLOR_WHITE);
  g_assert_cmpint (ql_position_get_turn (start), ==, QL_COLOR_WHITE);
}

static QlRecord *
grow_random_tree (GRand *rand)
{
  static const char *const comments[] = { "]",     "\\",  "a:b", "(;B[aa])", "x\ny",
                                          ";B[aa", ";W[", "\\]", "棋" };
  const int size = g_rand_int_range (rand, QL_MIN_SIZE, QL_MAX_SIZE + 1);
  QlRecord *record = ql_record_new (QL_RULE_STANDARD, size, NULL);

  for (int n_nodes = 1; n_nodes < 40; n_nodes++)
    {
      const int column = g_rand_int_range (rand, -1, size);
      const QlMove move = {
        column < 0 ? QL_POINT_PASS : ql_point (column, g_rand_int_range (rand, 0, size)),
        g_rand_boolean (rand) ? QL_COLOR_BLACK : QL_COLOR_WHITE,
      };
      const QlNode node = ql_record_append (record, g_rand_int_range (rand, 0, n_nodes), move);

      ql_record_set_property (record, node, "C",
                              comments[g_rand_int_range (rand, 0, G_N_ELEMENTS (comments))]);
    }
  return record;
}

static void
test_random_trees_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 200; i++)
    {
      g_autoptr (QlRecord) record = grow_random_tree (rand);
      g_autofree char *sgf = ql_sgf_write (record);
      g_autofree char *line = ql_test_main_line (record);
      g_autoptr (QlRecord) read = ql_test_record (sgf);
      g_autofree char *again = ql_sgf_write (read);

      g_assert_cmpstr (again, ==, sgf);
      ql_assert_main_line (read, line);
    }
}

/* Whatever is read after a random edit can also be written and read again. */
static void
test_damaged_files (void)
{
  static const char alphabet[] = "()[];:\\BWAaz \n\xff\x95";
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autofree char *sgf = ql_test_read_fixture ("study.sgf");
  const int length = strlen (sgf);

  for (int i = 0; i < 3000; i++)
    {
      g_autofree char *damaged = g_strdup (sgf);
      g_autoptr (GPtrArray) records = NULL;
      g_autoptr (GError) error = NULL;
      g_autofree char *written = NULL;

      for (int edit = 0; edit < 2; edit++)
        damaged[g_rand_int_range (rand, 0, length)] =
            alphabet[g_rand_int_range (rand, 0, sizeof alphabet)];
      records = ql_records_read (damaged, strlen (damaged), &(QlOverrides){ 0 }, &error);
      if (records == NULL)
        {
          g_assert_true (g_utf8_validate (error->message, -1, NULL));
          continue;
        }
      written = ql_sgf_write (records->pdata[0]);
      ql_record_free (ql_test_record (written));
    }
}

static void
test_resignation_as_a_move (void)
{
  g_autoptr (QlRecord) record = ql_test_record ("(;FF[4]SZ[19];B[jj];W[kk];B[mj];W[resign])");

  ql_assert_sgf (record, "(;SZ[19]RU[freestyle]RE[B+R];B[jj];W[kk];B[mj])");
  ql_assert_unreadable ("(;B[jj];W[resign];B[aa])", "A move follows the resignation");
}

static void
test_missing_rule (void)
{
  static const struct
  {
    const char *text;
    QlRule rule; /* where Renju is on the board */
    const char *notice;
  } cases[] = {
    { "h8 i9", QL_RULE_RENJU },
    { "(;SZ[6];B[cc])", QL_RULE_RENJU },
    { "(;SZ[20];B[cc])", QL_RULE_FREESTYLE },
    { "(;RU[Jonsson];B[hh])", QL_RULE_RENJU },
    { "(;RU[Gomoku];B[hh])", QL_RULE_FREESTYLE },
    { "(;RU[0];B[hh])", QL_RULE_FREESTYLE },
    { "(;RU[House];B[hh])", QL_RULE_RENJU, "House" },
    { "Piskvorky 15x15, 11:11, 0\n8,8,0\na\nb\n-1\n0,Freestyle15_1\n", QL_RULE_FREESTYLE },
  };
  g_autoptr (QlPosition) board = ql_position_new (QL_RULE_RENJU, 15, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *notice = NULL;
      g_autoptr (GPtrArray) games = ql_records_read_with_notice (
          cases[i].text, strlen (cases[i].text), &(QlOverrides){ 0 }, &notice, NULL);

      if (ql_missing_rule_check (games->pdata[0]))
        ql_missing_rule_assume (games->pdata[0], board);
      g_assert_cmpint (ql_record_get_rule (games->pdata[0]), ==, cases[i].rule);
      if (cases[i].notice != NULL)
        ql_assert_contains (notice, cases[i].notice);
      else
        g_assert_null (notice);
    }
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/sgf/escapes-and-trailing-text", test_escapes_and_trailing_text);
  g_test_add_func ("/sgf/dialects", test_dialects);
  g_test_add_func ("/sgf/errors-give-place-and-cause", test_errors_give_place_and_cause);
  g_test_add_func ("/sgf/character-sets", test_character_sets);
  g_test_add_func ("/sgf/wide-text", test_wide_text);
  g_test_add_func ("/sgf/rules-and-results", test_rules_and_results);
  g_test_add_func ("/sgf/fixture-loses-nothing", test_fixture_loses_nothing);
  g_test_add_func ("/sgf/random-trees-round-trip", test_random_trees_round_trip);
  g_test_add_func ("/sgf/damaged-files", test_damaged_files);
  g_test_add_func ("/sgf/resignation-as-a-move", test_resignation_as_a_move);
  g_test_add_func ("/sgf/missing-rule", test_missing_rule);
  return g_test_run ();
}
