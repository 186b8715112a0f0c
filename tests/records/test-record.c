/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-test-records.h"
#include "records/formats/ql-sgf.h"
#include "records/tree/ql-line.h"

static void
test_cutting_keeps_the_rest (void)
{
  g_autoptr (QlRecord) record = ql_test_record ("h8 i9 j10");
  g_autoptr (GArray) nodes = ql_line_list_moves (record);
  g_autofree char *whole = ql_sgf_write (record);
  g_autofree char *restored = NULL;

  ql_record_end_main_line (record, g_array_index (nodes, QlNode, 1));
  ql_record_end_main_line (record, g_array_index (nodes, QlNode, 0));
  ql_assert_main_line (record, "h8");
  g_assert_cmpuint (ql_record_get_cut_line (record), ==, g_array_index (nodes, QlNode, 1));

  ql_record_end_main_line (record, g_array_index (nodes, QlNode, 2));
  g_assert_cmpuint (ql_record_get_cut_line (record), ==, QL_NODE_NONE);
  restored = ql_sgf_write (record);
  g_assert_cmpstr (restored, ==, whole);
}

static void
test_replay_names_the_bad_move (void)
{
  static const char *const cases[][2] = {
    { "h8 i9 h8", "Move 3: h8 is already occupied" },
    { "h8 a1 i8 c1 j8 e1 k8 g1 l8 i1", "Move 10: i1 comes after the end of the game" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (QlRecord) record = ql_test_record (cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (ql_line_replay (record, QL_LINE_END, &error));
      g_assert_cmpstr (error->message, ==, cases[i][1]);
    }
}

static void
test_unclaimed_foul_lapses (void)
{
  g_autoptr (QlRecord) record = ql_test_record ("(;RU[renju]AB[fh][gh][hg][hf];B[hh];W[aa])");
  g_autoptr (QlPosition) set_up = ql_line_replay (record, 0, NULL);
  g_autoptr (QlPosition) foul = ql_line_replay (record, 1, NULL);
  g_autoptr (QlPosition) last = ql_line_replay (record, QL_LINE_END, NULL);

  g_assert_cmpint (ql_position_get_turn (set_up), ==, QL_COLOR_WHITE);
  g_assert_cmpint (ql_position_get_outcome (foul), ==, QL_OUTCOME_WHITE);
  g_assert_cmpint (ql_position_get_outcome (last), ==, QL_OUTCOME_NONE);
}

static char *
nest (int depth)
{
  GString *sgf = g_string_new ("(;");

  for (int i = 0; i < depth; i++)
    g_string_append (sgf, "(;C[x])(;");
  for (int i = 0; i <= depth; i++)
    g_string_append_c (sgf, ')');
  return g_string_free (sgf, FALSE);
}

static void
test_nesting_limit (void)
{
  g_autofree char *deepest = nest (QL_MAX_NESTING);
  g_autofree char *too_deep = nest (QL_MAX_NESTING + 1);
  g_autoptr (QlRecord) record = ql_test_record (deepest);
  g_autofree char *written = ql_sgf_write (record);

  ql_record_free (ql_test_record (written));
  ql_assert_unreadable (too_deep, "at most 10000 deep");
}

static void
test_held_games_and_faults (void)
{
  const QlOverrides overrides = { 0 };
  g_auto (QlReading) reading = ql_reading_start (&overrides);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 1000; i++)
    ql_reading_add_fault (&reading, g_error_new_literal (QL_ERROR, QL_ERROR_INVALID, "Bad"));
  g_assert_cmpuint (reading.n_faults, ==, 1000);
  g_assert_cmpuint (reading.faults->len, ==, 100);

  g_ptr_array_set_free_func (reading.records, NULL);
  g_ptr_array_set_size (reading.records, QL_MAX_GAMES + 1);
  g_assert_false (ql_reading_begin_game (&reading, QL_RULE_RENJU, 15, &error));
  ql_assert_contains (error->message, "five million games");
}

static void
test_node_limit (void)
{
  const QlOverrides overrides = { 0 };
  g_auto (QlReading) reading = ql_reading_start (&overrides);
  g_autoptr (GError) error = NULL;

  /* Reading so many would take a gigabyte. */
  reading.n_nodes = QL_MAX_NODES - 3;
  g_assert_true (ql_sgf_read_games (&reading, "(;;;)", NULL));
  g_assert_false (ql_sgf_read_games (&reading, "(;)", &error));
  ql_assert_contains (error->message, "at most 32000000 nodes");
}

static void
test_size_limit (void)
{
  g_autoptr (GFile) endless = g_file_new_for_path ("/dev/zero");
  g_autoptr (GError) error = NULL;

  g_assert_null (ql_records_load_bytes (endless, &error));
  ql_assert_contains (error->message, "at most 512 MiB");
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/record/cutting-keeps-the-rest", test_cutting_keeps_the_rest);
  g_test_add_func ("/record/replay-names-the-bad-move", test_replay_names_the_bad_move);
  g_test_add_func ("/record/unclaimed-foul-lapses", test_unclaimed_foul_lapses);
  g_test_add_func ("/record/nesting-limit", test_nesting_limit);
  g_test_add_func ("/record/node-limit", test_node_limit);
  g_test_add_func ("/record/size-limit", test_size_limit);
  g_test_add_func ("/record/games-and-faults-take-bounded-memory", test_held_games_and_faults);
  return g_test_run ();
}
