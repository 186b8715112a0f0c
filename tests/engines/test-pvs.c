/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-pvs-fixture.h"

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
  g_assert_cmpuint (n_proved, >=, rows->len / 2);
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
test_bad_weights_file (Fixture *f, gconstpointer data)
{
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, "h8");
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (GError) error = NULL;

  g_object_set (f->engine, "weights", "/dev/zero", NULL);
  g_assert_null (ql_engine_search (f->engine, position, limits, NULL, NULL, NULL, &error));
  g_assert_cmpstr (error->message, ==, "/dev/zero: This is not a weights file");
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
test_games_vary (Fixture *f, gconstpointer data)
{
  g_autoptr (QlEngine) opponent = ql_test_engine (f->registry, "alphabeta");

  for (int level = 1; level <= 10; level++)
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
  g_test_add ("/pvs/proved-wins-are-played-out", Fixture, NULL, set_up, test_wins_are_played_out,
              tear_down);
  g_test_add ("/pvs/never-claims-a-win-for-the-loser", Fixture, NULL, set_up, test_no_false_proofs,
              tear_down);
  g_test_add ("/pvs/blocks-even-when-lost", Fixture, NULL, set_up, test_blocks_even_when_lost,
              tear_down);
  g_test_add ("/pvs/several-lines-are-distinct-and-ranked", Fixture, NULL, set_up,
              test_several_lines, tear_down);
  g_test_add ("/pvs/a-bad-weights-file-is-named", Fixture, NULL, set_up, test_bad_weights_file,
              tear_down);
  g_test_add ("/pvs/every-level-varies-its-games", Fixture, NULL, set_up, test_games_vary,
              tear_down);
  return g_test_run ();
}
