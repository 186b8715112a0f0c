/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Trains the network's value on winning chances and its policy on the moves that the search chose,
 * both by cross-entropy. */

#include "config.h"

#include "ql-train.h"

#include <math.h>

#include "ql-built-in.h"
#include "ql-lab.h"
#include "ql-pass.h"

#define BATCH_SIZE 256
#define WARM_UP_STEPS 100
/* The policy's loss is the larger by far, and would otherwise claim all the channels. */
#define POLICY_WEIGHT 0.15F
#define N_REPORTS 10

typedef struct
{
  QlFloatLayers layers;
  QlFloatLayers gradient;
  QlMoments moments;
} Set;

typedef struct
{
  QlNetwork *network;
  Set *sets;
  QlPass *pass;
  GPtrArray *training; /* QlExample */
  GPtrArray *held_out;
  QlRandom random;
} Trainer;

typedef struct
{
  double value;
  double policy;
  gint64 n_values;
  gint64 n_policies;
} Loss;

static void
clear_trainer (Trainer *self)
{
  ql_network_free (self->network);
  g_aligned_free (self->sets);
  ql_pass_free (self->pass);
  g_ptr_array_unref (self->training);
  g_ptr_array_unref (self->held_out);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Trainer, clear_trainer)

/* Adds to @loss, and turns @logits into its slopes by them. */
static void
compare (const QlExample *example, QlLogits *logits, Loss *loss)
{
  const float value = logits->value;
  float top = -G_MAXFLOAT;
  float total = 0;

  logits->value = example->has_chance ? 1 / (1 + expf (-value)) - example->chance : 0;
  if (example->has_chance)
    loss->value += log1pf (expf (-fabsf (value))) + MAX (value, 0) - example->chance * value;
  loss->n_values += example->has_chance;
  if (example->n_moves == 0)
    return;

  for (int i = 0; i < example->n_moves; i++)
    top = MAX (top, logits->merits[i]);
  loss->policy += top - logits->merits[0];
  for (int i = 0; i < example->n_moves; i++)
    total += logits->merits[i] = expf (MAX (logits->merits[i] - top, -30));
  loss->policy += logf (total);
  loss->n_policies++;
  for (int i = 0; i < example->n_moves; i++)
    logits->merits[i] = POLICY_WEIGHT * (logits->merits[i] / total - (i == 0));
}

static void
study (Trainer *self, const QlExample *example, gboolean learn, Loss *loss)
{
  Set *set = &self->sets[example->turn % self->network->n_sets];
  QlLogits logits;

  ql_pass_forward (self->pass, &set->layers, example, &logits);
  compare (example, &logits, loss);
  if (learn)
    ql_pass_backward (self->pass, &set->layers, example, &logits, &set->gradient);
}

static Loss
get_mean (Loss loss)
{
  return (Loss){ loss.value / MAX (loss.n_values, 1), loss.policy / MAX (loss.n_policies, 1) };
}

static Loss
test (Trainer *self)
{
  Loss loss = { 0 };

  for (guint i = 0; i < self->held_out->len; i++)
    study (self, self->held_out->pdata[i], FALSE, &loss);
  return get_mean (loss);
}

static int
compare_sizes (const void *a, const void *b)
{
  return (*(const QlExample *const *) a)->size - (*(const QlExample *const *) b)->size;
}

static void
take_step (Trainer *self, float rate, Loss *loss)
{
  const QlExample *batch[BATCH_SIZE];

  for (int i = 0; i < BATCH_SIZE; i++)
    batch[i] = self->training->pdata[ql_random_below (&self->random, self->training->len)];
  /* A change of size costs the pass as much as an example does. */
  qsort (batch, BATCH_SIZE, sizeof (gpointer), compare_sizes);
  for (int i = 0; i < BATCH_SIZE; i++)
    study (self, batch[i], TRUE, loss);
  for (Set *set = self->sets; set < self->sets + self->network->n_sets; set++)
    ql_float_layers_descend (&set->layers, &set->gradient, &set->moments, rate);
}

static void
run (Trainer *self, const QlTrainingPlan *plan)
{
  const gint64 n_steps = (gint64) (plan->epochs * self->training->len / BATCH_SIZE) + N_REPORTS;
  const Loss before = test (self);
  gint64 step = 0;
  Loss after;

  for (int report = 1; report <= N_REPORTS; report++)
    {
      Loss loss = { 0 };

      for (; step < n_steps * report / N_REPORTS; step++)
        take_step (self,
                   plan->rate * MIN (step + 1, WARM_UP_STEPS) / WARM_UP_STEPS * (n_steps - step) /
                       n_steps,
                   &loss);
      loss = get_mean (loss);
      g_printerr ("%d%% trained: value %.4f, policy %.4f\n", 100 * report / N_REPORTS, loss.value,
                  loss.policy);
    }

  after = test (self);
  g_print ("%u positions\nvalue: held out %.5f, from %.5f\npolicy: held out %.5f, from %.5f\n",
           self->training->len, after.value, before.value, after.policy, before.policy);
  for (int i = 0; i < self->network->n_sets; i++)
    ql_float_layers_to_integers (&self->sets[i].layers, &self->network->sets[i]);
}

static gboolean
set_up (Trainer *self, const QlTrainingPlan *plan, QlRule rule, GError **error)
{
  g_autofree QlWeights *weights = NULL;
  g_autoptr (QlNetwork) read = NULL;
  const QlNetwork *from;

  if (plan->from != NULL && !ql_lab_read_weights (plan->from, &weights, &read, error))
    return FALSE;
  from = plan->from != NULL ? read : ql_built_in_network (rule, error);
  if (from == NULL && weights == NULL)
    return FALSE;

  self->network =
      ql_network_new (from != NULL ? &from->base : weights, rule == QL_RULE_RENJU ? 2 : 1);
  self->sets = g_aligned_alloc0 (self->network->n_sets, sizeof (Set), G_ALIGNOF (Set));
  for (int i = 0; i < self->network->n_sets; i++)
    if (from != NULL)
      ql_float_layers_from_integers (&self->sets[i].layers, &from->sets[i % from->n_sets]);
    else
      ql_float_layers_init (&self->sets[i].layers, &self->random);
  return TRUE;
}

static gboolean
replace_base (Trainer *self, const char *path, GError **error)
{
  g_autofree QlWeights *weights = NULL;
  g_autoptr (QlNetwork) network = NULL;

  if (!ql_lab_read_weights (path, &weights, &network, error))
    return FALSE;
  self->network->base = weights != NULL ? *weights : network->base;
  return TRUE;
}

static void
add_example (QlThreatBoard *board, const QlLabel *label, gpointer examples)
{
  g_ptr_array_add (examples, ql_example_new (board, label));
}

static gboolean
read_shards (Trainer *self, const QlTrainingPlan *plan, GError **error)
{
  for (char **path = plan->shards; *path != NULL; path++)
    {
      g_autoptr (QlShard) shard = ql_shard_load (*path, error);

      if (shard == NULL)
        return FALSE;
      if (self->network == NULL &&
          (!set_up (self, plan, ql_position_get_rule (shard->empty_board), error) ||
           (plan->base != NULL && !replace_base (self, plan->base, error))))
        return FALSE;
      for (guint i = 0; i < shard->games->len; i++)
        ql_label_game (shard->empty_board, shard->games->pdata[i], &self->network->base,
                       plan->foresight, add_example,
                       ql_is_held_out (i) ? self->held_out : self->training);
    }

  if (self->network != NULL && self->training->len > 0)
    return TRUE;
  g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID,
                       "These games hold no position to learn from");
  return FALSE;
}

gboolean
ql_train (const QlTrainingPlan *plan, const char *output, GError **error)
{
  g_auto (Trainer) self = {
    .pass = ql_pass_new (),
    .training = g_ptr_array_new_with_free_func (g_free),
    .held_out = g_ptr_array_new_with_free_func (g_free),
    .random = { plan->seed },
  };

  if (!read_shards (&self, plan, error))
    return FALSE;
  run (&self, plan);
  return ql_lab_save (ql_network_encode (self.network), output, error);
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
    { "foresight", 0, 0, G_OPTION_ARG_DOUBLE, &plan.foresight,
      "From 0, a position's own search, to 1, the game's result (0.7)", "X" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &plan.seed, "For the first weights and the order (1)", "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!ql_lab_parse ("SHARD…", "Trains a network for the rule of the first shard.", entries, &argc,
                     &argv, error) ||
      !ql_lab_require (argc > 1 && output != NULL, "Name --output and at least one shard", error) ||
      !ql_lab_check_output (output, error) ||
      !ql_lab_require (plan.epochs > 0 && plan.rate > 0, "--epochs and --rate must be above 0",
                       error) ||
      !ql_lab_require (plan.foresight >= 0 && plan.foresight <= 1,
                       "--foresight must be from 0 to 1", error))
    return FALSE;
  plan.shards = argv + 1;
  plan.from = from;
  plan.base = base;
  return ql_train (&plan, output, error);
}
