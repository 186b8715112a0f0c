/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What pvs and mcts both promise. */

#include "config.h"

#include <glib/gstdio.h>

#include "ql-engine-fixture.h"

static void
test_wins_are_played_out (Fixture *f, gconstpointer data)
{
  g_autoptr (GPtrArray) rows = ql_test_read_table ("vcf.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      g_autoptr (QlPosition) position = ql_test_position_of_row (rows->pdata[i]);
      const QlColor attacker = ql_position_get_turn (position);

      while (ql_position_get_outcome (position) == QL_OUTCOME_NONE)
        {
          const gboolean attacking = ql_position_get_turn (position) == attacker;
          g_autoptr (QlResult) result =
              ql_test_search (f->engine, position, 0, 0, attacking ? 100000 : 2000, 0);

          g_assert_cmpint (ql_result_get_mate (result, 0) > 0, ==, attacking);
          ql_test_play (&position, ql_result_get_move (result));
        }
      g_assert_cmpint (ql_position_get_outcome (position), ==,
                       attacker == QL_COLOR_BLACK ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE);
    }
}

/* The move that is searched first loses, and a later one holds. */
static void
test_cut_search_claims_no_loss (Fixture *f, gconstpointer data)
{
  g_autoptr (QlPosition) position =
      ql_test_position (QL_RULE_FREESTYLE, 15, "h8 h6 j5 i6 j6 j7 i7 k5 k8 j4 g7 i3 l6 h4");

  for (int nodes = 1; nodes < 100; nodes += 2)
    {
      g_autoptr (QlResult) result = ql_test_search (f->engine, position, 0, 0, nodes, 1);

      g_assert_cmpint (ql_result_get_mate (result, 0), >=, 0);
    }
}

static void
test_no_false_proofs (Fixture *f, gconstpointer data)
{
  g_autoptr (GPtrArray) rows = ql_test_read_table ("wins.tsv");
  guint n_proved = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      g_autoptr (QlPosition) position = ql_test_position_of_row (row);
      g_autoptr (QlResult) winner = ql_test_search (f->engine, position, 0, 0, 20000, 0);
      g_autoptr (QlResult) loser = NULL;

      g_assert_cmpint (ql_result_get_mate (winner, 0), >=, 0);
      n_proved += ql_result_get_mate (winner, 0) > 0;
      ql_test_play (&position, ql_test_point (row[2]));
      loser = ql_test_search (f->engine, position, 0, 0, 5000, 0);
      g_assert_cmpint (ql_result_get_mate (loser, 0), <=, 0);
    }
  g_assert_cmpuint (n_proved, >=, rows->len / 3);
}

static void
test_blocks_even_when_lost (Fixture *f, gconstpointer data)
{
  g_autoptr (QlPosition) position =
      ql_test_position (QL_RULE_FREESTYLE, 15, "h8 a1 i8 c1 j8 e1 k8");
  g_autoptr (QlResult) result = ql_test_search (f->engine, position, 0, 6, 0, 0);
  const QlPoint move = ql_result_get_move (result);

  g_assert_cmpint (ql_result_get_mate (result, 0), ==, -2);
  g_assert_true (move == ql_test_point ("g8") || move == ql_test_point ("l8"));
}

static void
test_several_lines (Fixture *f, gconstpointer data)
{
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, "h8 i9 i7 g9 h9 h7");
  g_autoptr (QlLimits) limits = ql_limits_new ();

  ql_limits_set_lines (limits, 4);
  for (gint64 nodes = 3000; nodes < 30000; nodes += 1777)
    {
      g_autoptr (GHashTable) moves = g_hash_table_new (NULL, NULL);
      g_autoptr (QlResult) result = NULL;

      ql_limits_set_nodes (limits, nodes);
      result = ql_engine_search (f->engine, position, limits, NULL, NULL, NULL, NULL);
      g_assert_cmpint (ql_result_get_n_lines (result), ==, 4);
      for (int line = 0; line < 4; line++)
        {
          int n_moves;

          g_assert_true (g_hash_table_add (
              moves, GINT_TO_POINTER (ql_result_get_moves (result, line, &n_moves)[0])));
          g_assert_cmpint (ql_result_get_score (result, line), <=,
                           ql_result_get_score (result, MAX (line - 1, 0)));
        }
    }
}

static void
assert_same_search (const QlResult *a, const QlResult *b)
{
  g_assert_cmpint (ql_result_get_move (a), ==, ql_result_get_move (b));
  g_assert_cmpint (ql_result_get_score (a, 0), ==, ql_result_get_score (b, 0));
  g_assert_cmpint (ql_result_get_nodes (a), ==, ql_result_get_nodes (b));
}

static void
test_damaged_network (Fixture *f, gconstpointer data)
{
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, "c3 d4 e3 e5 g4");
  const char *whole = g_test_get_filename (G_TEST_DIST, "fixtures", "network-1.network", NULL);
  g_autofree char *damaged = g_build_filename (g_get_home_dir (), "mine.network", NULL);
  g_autoptr (GPtrArray) results = g_ptr_array_new_with_free_func ((GDestroyNotify) ql_result_unref);
  const char *const paths[] = { whole, damaged, damaged, "/dev/zero", "" };
  g_autofree char *contents = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (whole, &contents, &size, NULL));
  contents[size / 2] ^= 1;
  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  g_assert_true (g_file_set_contents (damaged, contents, size, NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      if (i == 0 || paths[i] != paths[i - 1])
        g_object_set (f->engine, "weights", paths[i], "network", *paths[i] != '\0', NULL);
      g_ptr_array_add (results, ql_test_search (f->engine, position, 0, 0, 3000, 0));
    }

  g_assert_null (ql_result_get_warning (results->pdata[0]));
  g_assert_nonnull (
      strstr (ql_result_get_warning (results->pdata[1]), "mine.network: The file is damaged"));
  g_assert_null (ql_result_get_warning (results->pdata[2]));
  g_assert_true (g_str_has_prefix (ql_result_get_warning (results->pdata[3]), "/dev/zero: "));
  for (int i = 1; i <= 3; i++)
    assert_same_search (results->pdata[i], results->pdata[4]);
  g_assert_cmpint (ql_result_get_score (results->pdata[0], 0), !=,
                   ql_result_get_score (results->pdata[4], 0));
}

static void
test_missing_weights_file (Fixture *f, gconstpointer data)
{
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, "h8");
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (GError) error = NULL;

  g_object_set (f->engine, "weights", "/no/such.network", NULL);
  g_assert_null (ql_engine_search (f->engine, position, limits, NULL, NULL, NULL, &error));
  g_assert_nonnull (strstr (error->message, "/no/such.network"));
}

static void
test_book (Fixture *f, gconstpointer data)
{
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_RENJU, 15, "h8 g7 j7");
  g_autoptr (QlResult) known = ql_book_consult (QL_BOOK (f->engine), position);
  g_autoptr (QlResult) recalled = ql_test_search (f->engine, position, 0, 0, 1000, 0);
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlResult) denied = NULL;
  g_autoptr (QlResult) searched = NULL;

  g_assert_cmpint (ql_result_get_n_lines (known), >=, 3);
  g_assert_cmpint (ql_result_get_nodes (recalled), ==, 0);

  ql_limits_set_nodes (limits, 1000);
  ql_limits_set_book (limits, FALSE);
  denied = ql_engine_search (f->engine, position, limits, NULL, NULL, NULL, NULL);
  g_assert_cmpint (ql_result_get_nodes (denied), >=, 1000);

  g_object_set (f->engine, "book", FALSE, NULL);
  searched = ql_test_search (f->engine, position, 0, 0, 1000, 0);
  g_assert_cmpint (ql_result_get_nodes (searched), >=, 1000);
}

/* The first moves of a game against an opponent who always does the same. */
static char *
play_opening (QlEngine *engine, QlEngine *opponent, int level, guint64 seed)
{
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, "");
  GString *game = g_string_new (NULL);

  for (int ply = 0; ply < 16 && ql_position_get_outcome (position) == QL_OUTCOME_NONE; ply++)
    {
      g_autoptr (QlResult) result =
          ply % 2 == 0 ? ql_test_search (opponent, position, 0, 2, 0, 0)
                       : ql_test_search (engine, position, level, 0, 1000, seed * 100 + ply);

      ql_test_play (&position, ql_result_get_move (result));
      g_string_append_printf (game, "%d ", ql_result_get_move (result));
    }
  return g_string_free (game, FALSE);
}

static void
test_games_vary (Fixture *f, gconstpointer id)
{
  const int n_levels = ql_engine_info_get_n_levels (ql_registry_lookup (f->registry, id, NULL));
  g_autoptr (QlEngine) opponent = ql_test_engine (f->registry, "alphabeta");

  for (int level = 1; level <= n_levels; level++)
    {
      g_autoptr (GHashTable) games = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      for (guint64 seed = 0; seed < 10; seed++)
        g_hash_table_add (games, play_opening (f->engine, opponent, level, seed));
      g_test_message ("Level %d", level);
      g_assert_cmpuint (g_hash_table_size (games), >, 5);
    }
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  for (int i = 0; i < 2; i++)
    {
      const char *id = i == 0 ? "pvs" : "mcts";

      add_engine_test (id, "proved-wins-are-played-out", test_wins_are_played_out);
      add_engine_test (id, "never-claims-a-win-for-the-loser", test_no_false_proofs);
      add_engine_test (id, "blocks-even-when-lost", test_blocks_even_when_lost);
      add_engine_test (id, "several-lines-are-distinct-and-ranked", test_several_lines);
      add_engine_test (id, "a-damaged-network-gives-a-warning-and-the-linear-evaluation",
                       test_damaged_network);
      add_engine_test (id, "a-missing-weights-file-is-named", test_missing_weights_file);
      add_engine_test (id, "the-book-answers-unless-switched-off", test_book);
      add_engine_test (id, "every-level-varies-its-games", test_games_vary);
    }
  add_engine_test ("pvs", "a-search-that-is-cut-short-claims-no-loss",
                   test_cut_search_claims_no_loss);
  return g_test_run ();
}
