/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Trains the network's value on winning chances and its policy on the moves that the search chose,
 * both by cross-entropy. The uncertainty learns, by least squares, how far the position's own
 * search ends from the value. */

#include "config.h"

#include "lab/network/ql-train.h"

#include <math.h>

#include "lab/base/ql-lab.h"
#include "lab/network/ql-backprop.h"
#include "lab/network/ql-checkpoint.h"
#include "lab/network/ql-example-stream.h"

#define BATCH_SIZE 512
#define WARM_UP_STEPS 100
/* The policy's loss is much larger than the value's, and without this factor would dominate the
 * shared layers. */
#define POLICY_WEIGHT 0.12F
#define UNCERTAINTY_WEIGHT 0.02F
/* In logarithms of odds. A proved score counts as this far from the value. */
#define MAX_SURPRISE 3
#define N_REPORTS 10

typedef struct
{
  double value;
  double policy;
  gint64 n_values;
  gint64 n_policies;
} Loss;

typedef struct
{
  const QlTrainingPlan *plan;
  QlNetwork *network;
  QlCheckpoint *state;
  QlFloatLayers *gradients; /* one for each of the network's sets */
  QlBackprop *backprop;
  Loss loss; /* since take_mean_loss() */
  QlRandom random;
} Trainer;

static void
clear_trainer (Trainer *self)
{
  ql_network_free (self->network);
  ql_checkpoint_free (self->state);
  g_aligned_free (self->gradients);
  ql_backprop_free (self->backprop);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Trainer, clear_trainer)

/* Adds the example's cross-entropy to @loss, and replaces @logits with the loss's derivatives by
 * them. */
static void
compute_loss (const QlExample *example, QlLogits *logits, Loss *loss)
{
  const float value = logits->value;
  const float surprise =
      MIN (fabsf ((float) example->score / QL_SCORE_SCALE - value), MAX_SURPRISE);
  float top = -G_MAXFLOAT;
  float total = 0;

  logits->value = example->has_chance ? 1 / (1 + expf (-value)) - example->chance : 0;
  logits->uncertainty =
      example->has_chance ? UNCERTAINTY_WEIGHT * (logits->uncertainty - surprise) : 0;
  if (example->has_chance)
    loss->value += log1pf (expf (-fabsf (value))) + MAX (value, 0) - example->chance * value;
  loss->n_values += example->has_chance;
  if (example->n_moves == 0)
    return;

  for (int i = 0; i < example->n_moves; i++)
    top = MAX (top, logits->policy[i]);
  loss->policy += top - logits->policy[0];
  for (int i = 0; i < example->n_moves; i++)
    total += logits->policy[i] = expf (MAX (logits->policy[i] - top, -30));
  loss->policy += logf (total);
  loss->n_policies++;
  for (int i = 0; i < example->n_moves; i++)
    logits->policy[i] = POLICY_WEIGHT * (logits->policy[i] / total - (i == 0));
}

static void
run_example (Trainer *self, const QlExample *example, gboolean backpropagate)
{
  const int set = example->turn % self->state->n_sets;
  const QlFloatLayers *layers = &self->state->sets[set].layers;
  QlLogits logits;

  ql_backprop_forward (self->backprop, layers, example, &logits);
  compute_loss (example, &logits, &self->loss);
  if (backpropagate)
    ql_backprop_backward (self->backprop, layers, example, &logits, &self->gradients[set]);
}

static Loss
take_mean_loss (Trainer *self)
{
  const Loss sum = self->loss;

  self->loss = (Loss){ 0 };
  return (Loss){ sum.value / MAX (sum.n_values, 1), sum.policy / MAX (sum.n_policies, 1) };
}

static void
validate_position (QlThreatBoard *board, const QlLabel *label, gpointer trainer)
{
  g_autofree QlExample *example = ql_example_new (board, label);

  run_example (trainer, example, FALSE);
}

static void
count_position (QlThreatBoard *board, const QlLabel *label, gpointer count)
{
  ++*(gint64 *) count;
}

/* Measures the loss on the held-out games. Unless @n_positions is NULL, also counts the positions
 * of the other games. */
static gboolean
validate (Trainer *self, Loss *loss, gint64 *n_positions, GError **error)
{
  const QlWeights *base = &self->network->base;
  const QlLabelOptions *labels = &self->plan->labels;

  for (char **path = self->plan->shards; *path != NULL; path++)
    {
      g_autoptr (QlShard) shard = ql_shard_load (*path, error);

      if (shard == NULL)
        return FALSE;
      ql_label_shard (shard, QL_SPLIT_HELD_OUT, base, labels, validate_position, self);
      if (n_positions != NULL)
        ql_label_shard (shard, QL_SPLIT_TRAINING, base, labels, count_position, n_positions);
    }
  *loss = take_mean_loss (self);
  return TRUE;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  return (*(const QlExample *const *) a)->size - (*(const QlExample *const *) b)->size;
}

static gboolean
take_step (Trainer *self, QlExampleStream *stream, float rate, GError **error)
{
  g_autoptr (GPtrArray) batch = ql_example_stream_take (stream, BATCH_SIZE, error);

  if (batch == NULL)
    return FALSE;
  /* Changing the board's size costs as much as running an example does. */
  g_ptr_array_sort (batch, compare_sizes);
  for (guint i = 0; i < batch->len; i++)
    run_example (self, batch->pdata[i], TRUE);
  for (int i = 0; i < self->state->n_sets; i++)
    ql_float_layers_descend (&self->state->sets[i].layers, &self->gradients[i],
                             &self->state->sets[i].moments, rate);
  return TRUE;
}

/* The learning rate rises during the warm-up, and falls in a straight line to 0. */
static gboolean
run_epochs (Trainer *self, gint64 n_positions, GError **error)
{
  const QlTrainingPlan *plan = self->plan;
  const gint64 n_steps = (gint64) (plan->epochs * n_positions / BATCH_SIZE) + N_REPORTS;
  g_autoptr (QlExampleStream) stream =
      ql_example_stream_new (plan->shards, n_positions, &self->network->base, &plan->labels,
                             ql_random_next (&self->random));
  gint64 step = 0;

  for (int report = 1; report <= N_REPORTS; report++)
    {
      Loss loss;

      for (; step < n_steps * report / N_REPORTS; step++)
        if (!take_step (self, stream,
                        plan->rate * MIN (step + 1, WARM_UP_STEPS) / WARM_UP_STEPS *
                            (n_steps - step) / n_steps,
                        error))
          return FALSE;
      loss = take_mean_loss (self);
      g_printerr ("%d%% trained: value %.4f, policy %.4f\n", 100 * report / N_REPORTS, loss.value,
                  loss.policy);
    }
  return TRUE;
}

static gboolean
set_up (Trainer *self, GError **error)
{
  const QlTrainingPlan *plan = self->plan;
  g_autoptr (QlShard) first = ql_shard_load (plan->shards[0], error);
  g_autoptr (QlNetwork) from = NULL;
  g_autoptr (QlNetwork) base = NULL;
  QlRule rule;
  int n_sets;

  if (first == NULL)
    return FALSE;
  rule = ql_position_get_rule (first->empty_board);
  n_sets = rule == QL_RULE_RENJU ? 2 : 1;
  if ((from = ql_lab_load_network (plan->from, rule, error)) == NULL ||
      (plan->base != NULL && (base = ql_network_load (plan->base, error)) == NULL))
    return FALSE;

  if (from->is_version_1)
    g_printerr ("%s is a network of version 1, so its layers start afresh\n", plan->from);
  self->network = ql_network_new (base != NULL ? &base->base : &from->base, n_sets);
  self->gradients = g_aligned_alloc0 (n_sets, sizeof (QlFloatLayers), G_ALIGNOF (QlFloatLayers));
  self->state = ql_checkpoint_new (from, n_sets, &self->random);
  return plan->from == NULL || ql_checkpoint_restore (self->state, plan->from, from, error);
}

gboolean
ql_train (const QlTrainingPlan *plan, const char *output, GError **error)
{
  g_auto (Trainer) self = { .plan = plan,
                            .backprop = ql_backprop_new (),
                            .random = { plan->seed } };
  gint64 n_positions = 0;
  Loss before;
  Loss after;

  if (!set_up (&self, error) || !validate (&self, &before, &n_positions, error))
    return FALSE;
  if (n_positions == 0)
    {
      g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID,
                           "These games hold no position to learn from");
      return FALSE;
    }
  if (!run_epochs (&self, n_positions, error) || !validate (&self, &after, NULL, error))
    return FALSE;
  g_print ("%" G_GINT64_FORMAT " positions\nvalue: held out %.5f, from %.5f\n"
           "policy: held out %.5f, from %.5f\n",
           n_positions, after.value, before.value, after.policy, before.policy);

  for (int i = 0; i < self.network->n_sets; i++)
    ql_float_layers_to_integers (&self.state->sets[i].layers, &self.network->sets[i]);
  /* The network comes last, since the learning loop takes it as the sign that training is done. */
  return ql_checkpoint_save (self.state, output, error) &&
         ql_lab_save (ql_network_encode (self.network), output, error);
}

gboolean
ql_lab_train (int argc, char **argv, GError **error)
{
  QlTrainingPlan plan = QL_TRAINING_PLAN_INIT;
  g_autofree char *output = NULL;
  g_autofree char *from = NULL;
  g_autofree char *base = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The network file to write", "FILE" },
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &from,
      "A network to train further, or linear weights for a new one (the built-in network)",
      "FILE" },
    { "base", 0, 0, G_OPTION_ARG_FILENAME, &base, "Other linear weights to put under it", "FILE" },
    { "epochs", 0, 0, G_OPTION_ARG_DOUBLE, &plan.epochs, "Passes over the games (4)", "X" },
    { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &plan.rate,
      "The first learning rate, which falls to 0 (0.003)", "X" },
    QL_LABEL_OPTION_ENTRIES (&plan.labels),
    { "seed", 0, 0, G_OPTION_ARG_INT, &plan.seed, "For the first weights and the order (1)", "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!ql_lab_parse ("SHARD…", "Trains a network for the rule of the first shard.", entries, &argc,
                     &argv, error) ||
      !ql_lab_require (argc > 1 && output != NULL, "Name --output and at least one shard", error) ||
      !ql_lab_check_output (output, error) ||
      !ql_lab_require (plan.epochs > 0 && plan.rate > 0, "--epochs and --rate must be above 0",
                       error) ||
      !ql_label_options_check (&plan.labels, error))
    return FALSE;
  plan.shards = argv + 1;
  plan.from = from;
  plan.base = base;
  return ql_train (&plan, output, error);
}
