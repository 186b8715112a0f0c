/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Real files from other programs, which are not part of the project, against their index. */

#include "config.h"

#include "ql-test-records.h"
#include "records/formats/ql-opening-list.h"
#include "records/tree/ql-line.h"

enum
{
  COLUMN_FILE,
  COLUMN_FORMAT = 3,
  COLUMN_SIZE,
  COLUMN_RULE,
  COLUMN_MOVES,
  COLUMN_LAST_MOVE,
  COLUMN_RESULT,
  COLUMN_NOTES,
  N_COLUMNS,
};

/* The number before @words in the notes, or -1. */
static int
find_count (GStrv row, const char *words)
{
  const char *at = strstr (row[COLUMN_NOTES], words);

  if (at == NULL)
    return -1;
  while (at > row[COLUMN_NOTES] && g_ascii_isdigit (at[-1]))
    at--;
  return g_ascii_strtoll (at, NULL, 10);
}

static void
check_result (const QlPosition *last, const char *result)
{
  QlPoint from;
  QlPoint to;

  g_assert_cmpint (ql_position_get_outcome (last), ==,
                   g_str_has_prefix (result, "black")   ? QL_OUTCOME_BLACK
                   : g_str_has_prefix (result, "white") ? QL_OUTCOME_WHITE
                                                        : QL_OUTCOME_NONE);
  g_assert_true (ql_position_get_winning_row (last, &from, &to) ==
                 (strcmp (result, "no five") != 0));
}

static void
check_tree (const QlRecord *record, GStrv row)
{
  int n_leaves = 0;
  int n_comments = 0;

  for (QlNode node = 0; node < ql_record_get_n_nodes (record); node++)
    {
      n_leaves += ql_record_get_first_child (record, node) == QL_NODE_NONE;
      n_comments += ql_record_get_property (record, node, "C") != NULL;
    }
  g_assert_cmpint (ql_record_get_n_nodes (record) - 1, ==, find_count (row, " move nodes"));
  g_assert_cmpint (n_leaves, ==, find_count (row, " leaves"));
  g_assert_cmpint (n_comments, ==, find_count (row, " comments"));
}

/* Only the judge's files and some SGF name their rule. The others are replayed under the index's.
 */
static QlRule
find_rule (const QlRecord *record, GStrv row)
{
  g_autofree char *name = g_strndup (row[COLUMN_RULE], strcspn (row[COLUMN_RULE], " "));
  const gboolean is_stated = strstr (row[COLUMN_NOTES], "official result") != NULL ||
                             ql_record_get_property (record, QL_NODE_ROOT, "RU") != NULL;
  QlRule rule;

  g_assert_true (ql_rule_from_string (name, &rule, NULL));
  if (is_stated)
    g_assert_cmpint (ql_record_get_rule (record), ==, rule);
  return rule == QL_RULE_RENJU && ql_record_get_size (record) != 15 ? QL_RULE_FREESTYLE : rule;
}

static void
check_games (const GString *bytes, GStrv row)
{
  const int n_games = MAX (find_count (row, " games with"), find_count (row, " openings,"));
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) records =
      ql_records_read (bytes->str, bytes->len, &(QlOverrides){ 0 }, &error);
  g_autoptr (QlPosition) last = NULL;
  g_autoptr (GArray) moves = NULL;
  QlRecord *record;

  g_assert_no_error (error);
  g_assert_cmpint (records->len, ==, MAX (n_games, 1));
  record = records->pdata[0];
  moves = ql_line_list_moves (record);
  g_assert_cmpint (ql_record_get_size (record), ==, g_ascii_strtoll (row[COLUMN_SIZE], NULL, 10));
  g_assert_cmpint (moves->len, ==, g_ascii_strtoll (row[COLUMN_MOVES], NULL, 10));
  ql_assert_point (ql_record_get_move (record, g_array_index (moves, QlNode, moves->len - 1)).point,
                   row[COLUMN_LAST_MOVE]);
  if (strcmp (row[COLUMN_FORMAT], "lib") == 0)
    check_tree (record, row);

  ql_record_set_rule (record, find_rule (record, row));
  last = ql_line_replay (record, QL_LINE_END, &error);
  if (last != NULL)
    check_result (last, row[COLUMN_RESULT]);
  else
    ql_assert_contains (error->message, row[COLUMN_RESULT] + strlen ("illegal at m"));
}

/* Nothing in such a list says that its writer counts rows from the top, so it reads mirrored. */
static void
check_mirrored_openings (const GString *bytes, GStrv row)
{
  const int size = g_ascii_strtoll (row[COLUMN_SIZE], NULL, 10);
  g_autoptr (QlPosition) empty = ql_position_new (QL_RULE_FREESTYLE, size, NULL);
  g_autoptr (GPtrArray) openings = ql_opening_list_read (bytes->str, bytes->len, empty, NULL);
  const QlPoint last = ql_position_get_last_move (openings->pdata[0]);

  g_assert_cmpint (openings->len, ==, find_count (row, " openings,"));
  g_assert_cmpint (ql_position_get_n_stones (openings->pdata[0]), ==,
                   g_ascii_strtoll (row[COLUMN_MOVES], NULL, 10));
  ql_assert_point (ql_point (ql_point_column (last), size - 1 - ql_point_row (last)),
                   row[COLUMN_LAST_MOVE]);
}

static void
check_sample (const char *folder, GStrv row)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, row[COLUMN_FILE], NULL);
  g_autoptr (GString) bytes = ql_records_load_bytes (file, NULL);

  g_test_message ("%s", row[COLUMN_FILE]);
  g_assert_cmpint (g_strv_length (row), ==, N_COLUMNS);
  g_assert_nonnull (bytes);
  if (strcmp (row[COLUMN_FORMAT], "openings-pos") == 0)
    check_mirrored_openings (bytes, row);
  else
    check_games (bytes, row);
}

static void
test_samples (void)
{
  const char *folder = g_test_get_filename (G_TEST_DIST, "..", "..", "shared", "samples", NULL);
  g_autofree char *path = g_build_filename (folder, "INDEX.tsv", NULL);
  g_autofree char *index = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_get_contents (path, &index, NULL, NULL))
    {
      g_test_skip ("The folder of sample files is absent");
      return;
    }

  lines = g_strsplit (index, "\n", -1);
  g_assert_cmpint (g_strv_length (lines), >, 2);
  for (int i = 1; lines[i] != NULL && *lines[i] != '\0'; i++)
    {
      g_auto (GStrv) row = g_strsplit (lines[i], "\t", -1);

      check_sample (folder, row);
    }
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/samples/agree-with-their-index", test_samples);
  return g_test_run ();
}
