/* SPDX-License-Identifier: GPL-3.0-or-later */

/* quinline-lab's commands. */

#include "config.h"

#include "kit/evaluation/ql-linear-evaluation.h"
#include "lab/linear/ql-samples.h"
#include "ql-test-lab.h"

static void
test_selfplay_repeats_and_resumes (void)
{
  g_autofree char *resumed = NULL;
  g_autoptr (GBytes) first = NULL;
  g_autoptr (GBytes) again = NULL;
  g_autoptr (GBytes) other = NULL;

  ql_assert_lab_says (0, "selfplay a --games 3 --nodes 50 --rule renju", "3 of 3 games");
  ql_assert_lab_says (0, "selfplay b --games 3 --nodes 50 --rule renju", "3 of 3 games");
  ql_assert_lab_says (0, "selfplay a --games 3 --nodes 50 --rule renju --seed 2", "3 of 3 games");
  first = ql_test_read_file ("a/renju15-1-0000000.games");
  again = ql_test_read_file ("b/renju15-1-0000000.games");
  other = ql_test_read_file ("a/renju15-2-0000000.games");
  g_assert_true (g_bytes_equal (first, again));
  g_assert_false (g_bytes_equal (first, other));

  /* A short shard is filled up, and a whole one is skipped. */
  ql_assert_lab_says (0, "selfplay a --games 100 --nodes 50 --rule renju", "100 of 100 games");
  resumed = ql_test_run_lab (0, "selfplay a --games 102 --nodes 50 --rule renju");
  g_assert_cmpstr (resumed, ==, "102 of 102 games\n");
}

static void
test_fit_lowers_the_held_out_loss (void)
{
  g_autofree QlWeights *weights = NULL;
  g_autofree char *output = NULL;
  g_autoptr (GBytes) bytes = NULL;

  ql_assert_lab_says (0, "selfplay . --games 100 --nodes 100", "100 of 100 games");
  output = ql_test_run_lab (0, "fit -o w freestyle15-1-0000000.games");
  ql_assert_losses_fall (output);
  bytes = ql_test_read_file ("w");
  weights = ql_weights_decode (bytes, NULL);
  g_assert_nonnull (weights);
}

static void
test_puzzles (void)
{
  g_autofree char *kept = g_build_filename (g_get_home_dir (), "kept.txt", NULL);
  g_autoptr (GBytes) first = NULL;
  g_autoptr (GBytes) again = NULL;
  const char *text;

  g_assert_cmpint (g_mkdir_with_parents (g_get_home_dir (), 0700), ==, 0);
  g_assert_true (g_file_set_contents (kept, "freestyle h8a1i8c1j8e1\r\nrenju h8", -1, NULL));
  ql_assert_lab_says (0, "puzzles first.tsv --games 5 --keep kept.txt", "line 2 is no sound");
  ql_assert_lab_says (0, "puzzles again.tsv --games 5 --keep kept.txt", "to find");
  ql_assert_lab_says (2, "puzzles again.tsv", "exists already");
  first = ql_test_read_file ("first.tsv");
  again = ql_test_read_file ("again.tsv");
  g_assert_true (g_bytes_equal (first, again));
  text = g_bytes_get_data (first, NULL);
  g_assert_nonnull (strstr (text, "\nfour\tfreestyle\t15\tblack\th8i8j8\ta1c1e1\t"));
  g_assert_true (g_regex_match_simple ("\\Aquinline-puzzles\t2\n([a-z,-]+\t[a-z]+\t15\t(black|"
                                       "white)(\t([a-o]\\d+)+){3}\t\\d+\n){2,}\\z",
                                       text, 0, 0));

  g_assert_true (g_file_set_contents (kept, "# Comment\nfreestyle h8h8\n", -1, NULL));
  ql_assert_lab_says (1, "puzzles other.tsv --keep kept.txt", "line 2 is not a rule and the moves");
}

static void
test_output_is_checked (void)
{
  g_free (ql_test_run_lab (0, "selfplay . --games 1 --nodes 100"));
  ql_assert_lab_says (2, "puzzles freestyle15-1-0000000.games", "must not be a shard");
  ql_assert_lab_says (2, "fit -o freestyle15-1-0000000.games freestyle15-1-0000000.games",
                      "must not be a shard");
  ql_assert_lab_says (1, "train -o absent/new.network freestyle15-1-0000000.games",
                      "cannot be written");
}

static void
test_tuning_resumes (void)
{
  g_autofree char *first = ql_test_run_lab (0, "tune state --pairs 6 --nodes 100");
  g_autofree char *again = ql_test_run_lab (0, "tune state --pairs 6 --nodes 100");
  g_autofree char *other = ql_test_run_lab (0, "tune other --pairs 6 --nodes 100 --seed 2");

  g_assert_true (g_str_has_suffix (first, "6 of 6 pairs of games\n"));
  g_assert_true (g_str_has_prefix (first, again));
  g_assert_null (strstr (again, "pairs of games"));
  g_assert_cmpstr (first, !=, other);
}

static void
test_sensitivity (void)
{
  g_autofree char *table = ql_test_run_lab (0, "sensitivity plot.svg --pairs 2 --depth 1 --size 9");
  g_autoptr (GBytes) plot = ql_test_read_file ("plot.svg");

  /* The worth of a five changes no choice of move, so each pair is one game played twice. The wide
   * interval is the tally's prior, as two pairs say little. */
  g_assert_nonnull (strstr (table, "| five | +5% | 1050000 | 50.0% | ±49.0 |"));
  g_assert_nonnull (strstr (table, "| closed-two | -10% | 1 | unchanged |"));
  g_assert_nonnull (strstr (g_bytes_get_data (plot, NULL), ">open-three -10%</text>"));
}

static void
test_bad_input (void)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "cut.games", NULL);
  g_autoptr (GBytes) shard = NULL;

  ql_assert_lab_says (2, "selfplay", "Name one folder");
  ql_assert_lab_says (1, "selfplay . --rule go", "is not a rule");
  ql_assert_lab_says (0, "selfplay . --games 2 --nodes 50", "2 of 2 games");
  shard = ql_test_read_file ("freestyle15-1-0000000.games");
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (shard, NULL),
                                      g_bytes_get_size (shard) - 7, NULL));
  ql_assert_lab_says (1, "fit -o w cut.games", "cut.games is damaged");
}

static void
test_stored_formats (void)
{
  g_autoptr (QlShard) shard =
      ql_shard_load (g_test_get_filename (G_TEST_DIST, "fixtures", "shard-1.games", NULL), NULL);
  g_autoptr (GBytes) bytes = ql_test_read_fixture ("weights-1.weights");
  g_autofree QlWeights *weights = ql_weights_decode (bytes, NULL);
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_RENJU, 15, "h8 i9 i7");
  g_autofree QlThreatBoard *board = g_new (QlThreatBoard, 1);
  const QlGameLine *game = shard->lines->pdata[1];

  g_assert_cmpint (ql_position_get_rule (shard->empty_board), ==, QL_RULE_RENJU);
  g_assert_cmpuint (shard->lines->len, ==, 2);
  g_assert_cmpuint (game->moves->len, ==, 13);
  ql_threat_board_init (board, position, weights);
  g_assert_cmpint (ql_evaluate (board), ==, 178);
}

/* If these drift apart, the fitter trains weights for another engine than the one that plays. */
static void
test_terms_are_the_engines (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_RENJU, 15, "");
  g_autofree QlThreatBoard *board = g_new (QlThreatBoard, 1);
  g_autofree gint16 *numbers = g_new (gint16, QL_N_WEIGHTS);
  QlWeights *weights = (QlWeights *) numbers;

  for (gsize i = 0; i < QL_N_WEIGHTS; i++)
    numbers[i] = g_rand_int_range (rand, -99, 100);
  /* The fitter leaves these at 0. */
  for (QlSide side = QL_BLACK; side <= QL_WHITE; side++)
    for (int i = 0; i < 2 * QL_N_THREAT_LEVELS; i++)
      weights->score.threat_counts[side][i % 2][i / 2][0] = 0;
  memset (weights->score.points[QL_BLACK][0], 0, sizeof weights->score.points[0][0]);
  memset (weights->score.points[QL_WHITE][0], 0, sizeof weights->score.points[0][0]);
  memset (weights->score.threat_pairs[0][0], 0, sizeof weights->score.threat_pairs[0][0]);

  for (int ply = 0; ply < 100; ply++)
    {
      g_autoptr (GArray) terms = g_array_new (FALSE, FALSE, sizeof (QlScoreTerm));
      QlCell moves[QL_MAX_MOVES];
      int policy[QL_MAX_MOVES];
      int n_moves;
      int sum = 0;

      ql_test_play_at_random (&position, rand);
      ql_threat_board_init (board, position, weights);
      ql_list_score_terms (board, terms);
      for (guint i = 0; i < terms->len; i++)
        sum += numbers[g_array_index (terms, QlScoreTerm, i).weight] *
               g_array_index (terms, QlScoreTerm, i).count;
      g_assert_cmpint (sum / QL_SCORE_FRACTIONS, ==, ql_evaluate (board));

      n_moves = ql_board_list_moves (&board->board, QL_RANGE_ANYWHERE, moves);
      ql_compute_policy (board, ply % 3 == 0, moves, n_moves, policy);
      for (int m = 0; m < n_moves; m++)
        {
          const QlMoveTerms move = ql_get_move_terms (board, ply % 3 == 0, moves[m]);

          for (int t = 0; t < QL_TERMS_PER_MOVE; t++)
            policy[m] -= numbers[move.weights[t]];
          g_assert_cmpint (policy[m], ==, 0);
        }
    }
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/lab/selfplay-repeats-and-resumes", test_selfplay_repeats_and_resumes);
  g_test_add_func ("/lab/fit-lowers-the-held-out-loss", test_fit_lowers_the_held_out_loss);
  g_test_add_func ("/lab/puzzles-are-mined", test_puzzles);
  g_test_add_func ("/lab/output-is-checked", test_output_is_checked);
  g_test_add_func ("/lab/tuning-resumes", test_tuning_resumes);
  g_test_add_func ("/lab/sensitivity-report", test_sensitivity);
  g_test_add_func ("/lab/bad-input-is-named", test_bad_input);
  g_test_add_func ("/lab/stored-formats-still-open", test_stored_formats);
  g_test_add_func ("/lab/terms-are-the-engines", test_terms_are_the_engines);
  return g_test_run ();
}
