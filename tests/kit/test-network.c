/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/base/ql-data-file.h"
#include "kit/evaluation/ql-evaluator.h"
#include "kit/learned/ql-built-in.h"
#include "ql-test.h"

typedef struct
{
  QlEstimate estimate;
  int policy[QL_MAX_MOVES];
} Opinion;

static QlEvaluator *
new_evaluator (const QlNetwork *network, QlRule rule)
{
  QlEvaluator *evaluator = g_aligned_alloc (1, sizeof *evaluator, G_ALIGNOF (QlEvaluator));

  ql_evaluator_init (evaluator, network, rule);
  return evaluator;
}

static Opinion
ask (QlEvaluator *evaluator, const QlThreatBoard *board, const QlCell *moves, int n_moves)
{
  Opinion opinion = { ql_evaluator_estimate (evaluator, board) };

  ql_evaluator_compute_policy (evaluator, board, board->ply % 3 == 0, moves, n_moves,
                               opinion.policy);
  return opinion;
}

/* Wanders up and down a tree, as a search does, and asks only now and then. */
static void
compare_kernels (const QlNetwork *network, QlRule rule, int size)
{
  g_autoptr (QlPosition) empty = ql_test_position (rule, size, "");
  g_autofree QlThreatBoard *board = g_new (QlThreatBoard, 1);
  g_autoptr (GPtrArray) evaluators = g_ptr_array_new_with_free_func (g_aligned_free);
  const QlKernels *kernels[QL_MAX_KERNELS];
  const int n_kernels = ql_list_kernels (kernels);
  QlEvaluator *fresh = new_evaluator (network, rule);
  QlRandom random = { size };

  for (int i = 0; i < n_kernels; i++)
    {
      QlEvaluator *evaluator = new_evaluator (network, rule);

      evaluator->kernels = kernels[i];
      g_ptr_array_add (evaluators, evaluator);
    }
  ql_threat_board_init (board, empty, &network->base);

  for (int step = 0; step < 300; step++)
    {
      QlCell moves[QL_MAX_MOVES];
      const int n_moves = ql_board_list_moves (&board->board, QL_RANGE_ANYWHERE, moves);

      if (ql_random_chance (&random, 40))
        {
          Opinion expected;

          ql_evaluator_init (fresh, network, rule);
          expected = ask (fresh, board, moves, n_moves);
          for (int i = 0; i < n_kernels; i++)
            {
              const Opinion opinion = ask (evaluators->pdata[i], board, moves, n_moves);

              g_assert_cmpmem (&opinion, sizeof opinion, &expected, sizeof expected);
            }
        }
      if (board->ply > 0 &&
          (n_moves == 0 || board->ply == QL_MAX_PLY || ql_random_chance (&random, 38)))
        ql_threat_board_undo (board);
      else
        ql_threat_board_play (board, moves[ql_random_below (&random, n_moves)]);
    }
  g_aligned_free (fresh);
}

static void
test_kernels_agree (void)
{
  compare_kernels (ql_built_in_network (QL_RULE_RENJU, NULL), QL_RULE_RENJU, 15);
  compare_kernels (ql_built_in_network (QL_RULE_FREESTYLE, NULL), QL_RULE_FREESTYLE, QL_MAX_SIZE);
  compare_kernels (ql_built_in_network (QL_RULE_CARO_EXACT, NULL), QL_RULE_CARO_EXACT, QL_MIN_SIZE);
}

static void
test_kernels_agree_on_any_numbers (void)
{
  g_autoptr (QlNetwork) network = ql_network_new (ql_built_in_weights (QL_RULE_FREESTYLE, NULL), 1);
  gint16 *numbers = (gint16 *) network->sets;
  QlRandom random = { 1 };

  for (gsize i = 0; i < QL_N_LAYER_NUMBERS; i++)
    numbers[i] = ql_random_chance (&random, 10) ? G_MININT16 : (gint16) ql_random_next (&random);
  compare_kernels (network, QL_RULE_FREESTYLE, 20);
  network->is_version_1 = TRUE;
  compare_kernels (network, QL_RULE_RENJU, 15);
}

static void
test_symmetry (void)
{
  static const char *const images[] = { "h8 i9 i7 g9 b3", "h8 g9 g7 i9 n3", "h8 i9 g9 i7 c2" };
  const QlNetwork *network = ql_built_in_network (QL_RULE_STANDARD, NULL);
  g_autofree QlThreatBoard *board = g_new (QlThreatBoard, 1);
  QlEvaluator *evaluator = new_evaluator (network, QL_RULE_STANDARD);
  int scores[G_N_ELEMENTS (images)];

  for (gsize i = 0; i < G_N_ELEMENTS (images); i++)
    {
      g_autoptr (QlPosition) position = ql_test_position (QL_RULE_STANDARD, 15, images[i]);

      ql_threat_board_init (board, position, &network->base);
      scores[i] = ql_evaluator_score (evaluator, board);
      g_assert_cmpint (scores[i], ==, scores[0]);
    }
  g_aligned_free (evaluator);
}

static void
test_file (void)
{
  const QlNetwork *network = ql_built_in_network (QL_RULE_RENJU, NULL);
  g_autoptr (GBytes) bytes = ql_network_encode (network);
  g_autoptr (GBytes) short_one =
      ql_data_file_encode ((QlDataFormat){ 0x4e4e4c51, 1 }, (gint16[]){ 1, 2 }, 2);
  g_autoptr (QlNetwork) decoded = ql_network_decode (bytes, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (g_bytes_get_size (bytes), <, QL_DATA_FILE_MAX_BYTES);
  g_assert_cmpmem (&decoded->base, sizeof (QlWeights), &network->base, sizeof (QlWeights));
  g_assert_cmpmem (decoded->sets, decoded->n_sets * sizeof (QlLayers), network->sets,
                   2 * sizeof (QlLayers));
  g_assert_null (ql_network_decode (short_one, &error));
  g_assert_nonnull (strstr (error->message, "do not fit"));
}

/* The numbers are those that the release which wrote each file gives. */
static void
assert_stored_network_says (const char *name, int score, int policy_gap)
{
  g_autoptr (QlNetwork) network =
      ql_network_load (g_test_get_filename (G_TEST_DIST, "fixtures", name, NULL), NULL);
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, 15, "h8 i9 i7");
  g_autofree QlThreatBoard *board = g_new (QlThreatBoard, 1);
  const QlCell moves[] = { ql_cell_from_point (ql_point (6, 8)),
                           ql_cell_from_point (ql_point (9, 8)) };
  QlEvaluator *evaluator = new_evaluator (network, QL_RULE_FREESTYLE);
  Opinion opinion;

  ql_threat_board_init (board, position, &network->base);
  opinion = ask (evaluator, board, moves, 2);
  g_assert_cmpint (opinion.estimate.score, ==, score);
  g_assert_cmpint (opinion.policy[0] - opinion.policy[1], ==, policy_gap);
  g_aligned_free (evaluator);
}

static void
test_stored_formats (void)
{
  assert_stored_network_says ("network-1.network", -202, 487);
  assert_stored_network_says ("network-2.network", -186, 342);
}

static void
test_other_shape (void)
{
  g_autofree gint16 *numbers = g_new0 (gint16, 2 * QL_N_WEIGHTS);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;

  memcpy (numbers, (gint16[]){ 1, 64, 16 }, 3 * sizeof *numbers);
  bytes = ql_data_file_encode ((QlDataFormat){ 0x4e4e4c51, 2 }, numbers, 2 * QL_N_WEIGHTS);
  g_assert_null (ql_network_decode (bytes, &error));
  g_assert_nonnull (strstr (error->message, "shape is 64 × 16"));
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add_func ("/network/every-kernel-catches-up-to-the-same-numbers", test_kernels_agree);
  g_test_add_func ("/network/kernels-agree-even-where-sums-overflow",
                   test_kernels_agree_on_any_numbers);
  g_test_add_func ("/network/mirror-images-score-alike", test_symmetry);
  g_test_add_func ("/network/a-file-is-checked-on-load", test_file);
  g_test_add_func ("/network/stored-formats-give-the-same-numbers", test_stored_formats);
  g_test_add_func ("/network/another-shape-is-refused-by-name", test_other_shape);
  return g_test_run ();
}
