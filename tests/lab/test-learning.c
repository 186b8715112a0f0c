/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The trainer and the reinforcement loop. */

#include "config.h"

#include <glib/gstdio.h>
#include <math.h>

#include "kit/evaluation/ql-evaluator.h"
#include "kit/learned/ql-built-in.h"
#include "lab/network/ql-backprop.h"
#include "lab/network/ql-checkpoint.h"
#include "ql-test-lab.h"

#define LEARN                                                                                      \
  "learn run --from plain.weights --games 100 --nodes 100 --pairs 5 --epochs 3 --size 11"

typedef struct
{
  QlThreatBoard board;
  QlEvaluator evaluator;
  QlFloatLayers layers;
  QlFloatLayers gradient;
} Bench;

/* The position's example, with every legal move as a candidate. */
static QlExample *
make_example (Bench *bench, const QlPosition *position, const QlNetwork *network, QlLabel *label)
{
  ql_threat_board_init (&bench->board, position, &network->base);
  ql_float_layers_from_integers (&bench->layers,
                                 &network->sets[bench->board.board.turn % network->n_sets]);
  label->n_moves = ql_board_list_moves (&bench->board.board, QL_RANGE_WIDE, label->moves);
  return ql_example_new (&bench->board, label);
}

/* The engine's integers round where the trainer's floats do not, and differ in nothing else. */
static void
test_engine_agrees_with_trainer (gconstpointer data)
{
  const QlRule rule = GPOINTER_TO_INT (data);
  const QlNetwork *network = ql_built_in_network (rule, NULL);
  g_autoptr (QlPosition) position = ql_test_position (rule, rule == QL_RULE_STANDARD ? 20 : 15, "");
  g_autoptr (GRand) rand = g_rand_new_with_seed (rule);
  g_autoptr (QlBackprop) backprop = ql_backprop_new ();
  Bench *bench = g_aligned_alloc0 (1, sizeof *bench, G_ALIGNOF (Bench));
  double scores = 0;

  ql_evaluator_init (&bench->evaluator, network, rule);
  for (int ply = 0; ply < 40; ply++)
    {
      QlLabel label = { .threatened = ply % 3 == 0 };
      g_autofree QlExample *example = NULL;
      int policy[QL_MAX_MOVES];
      QlLogits logits;
      QlEstimate estimate;

      ql_test_play_at_random (&position, rand);
      example = make_example (bench, position, network, &label);
      ql_backprop_forward (backprop, &bench->layers, example, &logits);
      estimate = ql_evaluator_estimate (&bench->evaluator, &bench->board);
      g_assert_cmpfloat_with_epsilon (estimate.score, logits.value * QL_SCORE_SCALE, 8);
      g_assert_cmpfloat_with_epsilon (estimate.uncertainty, logits.uncertainty * QL_SCORE_SCALE, 8);
      scores += ABS (estimate.score);

      ql_evaluator_compute_policy (&bench->evaluator, &bench->board, label.threatened, label.moves,
                                   label.n_moves, policy);
      for (int i = 1; i < label.n_moves; i++)
        g_assert_cmpfloat_with_epsilon (policy[i] - policy[0],
                                        (logits.policy[i] - logits.policy[0]) * QL_POLICY_SCALE,
                                        QL_POLICY_SCALE / 8.0);
    }
  g_assert_cmpfloat (scores, >, 40 * 20);
  g_aligned_free (bench);
}

/* A loss whose slope by each output is 1. */
static double
sum_logits (QlBackprop *backprop, const QlFloatLayers *layers, const QlExample *example)
{
  QlLogits logits;
  double sum;

  ql_backprop_forward (backprop, layers, example, &logits);
  sum = logits.value + logits.uncertainty;
  for (int i = 0; i < example->n_moves; i++)
    sum += logits.policy[i];
  return sum;
}

static void
test_gradient (void)
{
  g_autoptr (QlPosition) position =
      ql_test_position (QL_RULE_FREESTYLE, 15, "h8 i9 i7 g9 h9 h7 j8 k9");
  g_autoptr (QlBackprop) backprop = ql_backprop_new ();
  Bench *bench = g_aligned_alloc0 (1, sizeof *bench, G_ALIGNOF (Bench));
  g_autofree QlExample *example = make_example (
      bench, position, ql_built_in_network (QL_RULE_FREESTYLE, NULL), &(QlLabel){ 0 });
  float *weights = (float *) &bench->layers;
  const float *gradient = (float *) &bench->gradient;
  const float nudge = 1.0F / 1024;
  QlLogits slopes = { 1, 1 };
  int n_tried = 0;
  int n_right = 0;

  example->n_moves = 12;
  for (int i = 0; i < example->n_moves; i++)
    slopes.policy[i] = 1;
  sum_logits (backprop, &bench->layers, example);
  ql_backprop_backward (backprop, &bench->layers, example, &slopes, &bench->gradient);

  for (gsize i = 0; i < QL_N_LAYER_NUMBERS; i += 7)
    if (fabsf (gradient[i]) > 0.05F)
      {
        const float weight = weights[i];
        double rise;

        weights[i] = weight + nudge;
        rise = sum_logits (backprop, &bench->layers, example);
        weights[i] = weight - nudge;
        rise -= sum_logits (backprop, &bench->layers, example);
        weights[i] = weight;
        n_right += fabs (rise / (2 * nudge) / gradient[i] - 1) < 0.1;
        n_tried++;
      }
  /* A nudge can cross the bend of a clamp. */
  g_assert_cmpint (n_tried, >, 100);
  g_assert_cmpint (n_right, >, n_tried * 95 / 100);
  g_aligned_free (bench);
}

static void
write_file (const char *name, GBytes *bytes, gsize size)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL), size, NULL));
}

static void
test_one_generation (void)
{
  g_autoptr (GBytes) weights = ql_weights_encode (ql_built_in_weights (QL_RULE_FREESTYLE, NULL));
  g_autofree char *gates = g_build_filename (g_get_home_dir (), "run", "gates.ini", NULL);
  g_autoptr (QlNetwork) network = NULL;
  g_autoptr (GBytes) candidate = NULL;
  g_autoptr (GBytes) plot = NULL;
  g_autofree char *first = NULL;
  g_autofree char *resumed = NULL;
  g_autofree char *verdict = NULL;

  write_file ("plain.weights", weights, g_bytes_get_size (weights));
  first = ql_test_run_lab (0, LEARN " --generations 1");
  ql_assert_losses_fall (first);
  candidate = ql_test_read_file ("run/1.network");
  network = ql_network_decode (candidate, NULL);
  g_assert_nonnull (network);
  plot = ql_test_read_file ("run/elo.svg");
  g_assert_nonnull (strstr (g_bytes_get_data (plot, NULL), "<circle"));

  /* As after a kill during the match: only that is played again, to the same end. */
  g_assert_no_errno (g_remove (gates));
  resumed = ql_test_run_lab (0, LEARN " --generations 1");
  g_assert_null (strstr (resumed, "trained"));
  g_assert_null (strstr (resumed, "of 100 games"));
  verdict = g_strndup (resumed, strcspn (resumed, "\n"));
  g_assert_true (g_str_has_prefix (verdict, "Generation 1: "));
  g_assert_nonnull (strstr (first, verdict));
}

static void
test_checkpoint (void)
{
  const QlNetwork *built_in = ql_built_in_network (QL_RULE_RENJU, NULL);
  g_autofree char *path = g_build_filename (g_get_home_dir (), "a.network", NULL);
  g_autoptr (GBytes) other = ql_network_encode (built_in);
  g_autoptr (QlNetwork) network = NULL;
  g_autoptr (QlCheckpoint) state = NULL;
  g_autoptr (QlCheckpoint) rounded = NULL;

  ql_assert_lab_says (0, "selfplay . --games 2 --nodes 50 --rule renju", "2 of 2 games");
  ql_assert_lab_says (0, "train -o a.network renju15-1-0000000.games --epochs 0.01", "100%");
  ql_assert_lab_says (
      0, "train -o a.network --from a.network renju15-1-0000000.games --epochs 0.01", "100%");
  network = ql_network_load (path, NULL);
  state = ql_checkpoint_new (network, 2, NULL);
  rounded = ql_checkpoint_new (network, 2, NULL);
  g_assert_true (ql_checkpoint_restore (state, path, network, NULL));
  /* Each of the two runs took the least number of steps, which is 10. */
  g_assert_cmpint (state->sets[1].moments.n_steps, ==, 20);
  g_assert_cmpfloat (state->sets[1].layers.value[0], !=, rounded->sets[1].layers.value[0]);

  write_file ("a.network", other, g_bytes_get_size (other));
  ql_assert_lab_says (1, "train -o b.network --from a.network renju15-1-0000000.games",
                      "a.network.checkpoint: The checkpoint belongs to another network");
}

static void
test_bad_input (void)
{
  g_autoptr (GBytes) network = ql_network_encode (ql_built_in_network (QL_RULE_RENJU, NULL));

  write_file ("cut.network", network, g_bytes_get_size (network) - 1);
  ql_assert_lab_says (1, "learn run --from cut.network", "cut.network: The file is damaged");
  ql_assert_lab_says (1, "selfplay run --weights cut.network", "cut.network: The file is damaged");
  ql_assert_lab_says (2, "learn run --pairs 0", "above 0");
  ql_assert_lab_says (2, "train -o out", "at least one shard");
}

static void
test_version_1 (void)
{
  g_autoptr (GBytes) old = ql_test_read_fixture ("network-1.network");
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (QlNetwork) network = NULL;

  write_file ("old.network", old, g_bytes_get_size (old));
  ql_assert_lab_says (0, "selfplay . --games 2 --nodes 50 --weights old.network", "2 of 2 games");
  ql_assert_lab_says (
      0, "train -o new.network --from old.network freestyle15-1-0000000.games --epochs 0.01",
      "its layers start afresh");
  bytes = ql_test_read_file ("new.network");
  network = ql_network_decode (bytes, NULL);
  g_assert_false (network->is_version_1);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  for (QlRule rule = QL_RULE_FREESTYLE; rule <= QL_RULE_RENJU; rule++)
    {
      g_autofree char *name =
          g_strconcat ("/learning/engine-agrees-with-trainer/", ql_rule_to_string (rule), NULL);

      g_test_add_data_func (name, GINT_TO_POINTER (rule), test_engine_agrees_with_trainer);
    }
  g_test_add_func ("/learning/the-gradient-is-the-slope", test_gradient);
  g_test_add_func ("/learning/a-generation-lowers-the-held-out-loss-and-resumes",
                   test_one_generation);
  g_test_add_func ("/learning/training-goes-on-from-a-checkpoint", test_checkpoint);
  g_test_add_func ("/learning/bad-input-is-named", test_bad_input);
  g_test_add_func ("/learning/a-network-of-version-1-plays-and-has-a-successor", test_version_1);
  return g_test_run ();
}
