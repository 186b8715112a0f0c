/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fits the score by logistic regression on winning chances, and the policy scores by softmax
 * regression on the moves that the search chose. */

#include "config.h"

#include <math.h>

#include "lab/base/ql-lab.h"
#include "lab/games/ql-labelling.h"
#include "lab/linear/ql-linear-model.h"
#include "lab/linear/ql-samples.h"

#define BATCH_SIZE 1024

/* Returns a sample's loss, and adds its slope by each weight to @gradient. */
typedef float (*LossFunc) (const QlSamples *samples,
                           guint index,
                           const float *weights,
                           float *gradient);

typedef struct
{
  const char *name;
  LossFunc loss;
  gsize array_offset; /* of its samples in QlSamples */
  int epochs;
  float rate;
  float prior; /* the pull of each part towards 0, in samples */
} FitTask;

static float
score_loss (const QlSamples *samples, guint index, const float *weights, float *gradient)
{
  const QlSample *sample = &g_array_index (samples->scores, QlSample, index);
  const QlScoreTerm *terms = &g_array_index (samples->score_terms, QlScoreTerm, sample->first);
  float logit = 0;
  float miss;

  for (guint i = 0; i < sample->count; i++)
    logit += weights[terms[i].weight] * terms[i].count;
  miss = 1 / (1 + expf (-logit)) - sample->chance;
  for (guint i = 0; i < sample->count; i++)
    gradient[terms[i].weight] += miss * terms[i].count;
  return log1pf (expf (-fabsf (logit))) + MAX (logit, 0) - sample->chance * logit;
}

static float
policy_loss (const QlSamples *samples, guint index, const float *weights, float *gradient)
{
  const QlSample *sample = &g_array_index (samples->choices, QlSample, index);
  const QlMoveTerms *moves = &g_array_index (samples->move_terms, QlMoveTerms, sample->first);
  float odds[QL_MAX_MOVES] = { 0 };
  float total = 0;

  for (guint m = 0; m < sample->count; m++)
    {
      for (int t = 0; t < QL_TERMS_PER_MOVE; t++)
        odds[m] += weights[moves[m].weights[t]];
      odds[m] = expf (CLAMP (odds[m], -40, 40));
      total += odds[m];
    }
  for (guint m = 0; m < sample->count; m++)
    for (int t = 0; t < QL_TERMS_PER_MOVE; t++)
      gradient[moves[m].weights[t]] += odds[m] / total - (m == 0);
  return logf (total / odds[0]);
}

static guint
count_samples (const FitTask *task, const QlSamples *samples)
{
  return G_STRUCT_MEMBER (GArray *, samples, task->array_offset)->len;
}

static double
measure (const FitTask *task, const QlSamples *samples, const QlLinearModel *model)
{
  g_autofree float *unused = g_new0 (float, QL_N_WEIGHTS);
  double sum = 0;

  for (guint i = 0; i < count_samples (task, samples); i++)
    sum += task->loss (samples, i, ql_linear_model_get_weights (model), unused);
  return sum / MAX (count_samples (task, samples), 1);
}

static QlWeights *
fit (const FitTask *task, const QlSamples *training, const QlSamples *held_out, gboolean symmetric)
{
  const guint n_samples = count_samples (task, training);
  const gint64 n_steps = (gint64) task->epochs * n_samples / BATCH_SIZE + 1;
  g_autoptr (QlLinearModel) model = ql_linear_model_new (symmetric);
  g_autofree float *gradient = g_new (float, QL_N_WEIGHTS);
  const double before = measure (task, held_out, model);
  QlRandom random = { 1 };

  for (gint64 step = 0; step < n_steps; step++)
    {
      memset (gradient, 0, QL_N_WEIGHTS * sizeof *gradient);
      for (int i = 0; i < BATCH_SIZE; i++)
        task->loss (training, ql_random_below (&random, n_samples),
                    ql_linear_model_get_weights (model), gradient);
      ql_linear_model_descend (model, gradient, task->rate * (n_steps - step) / n_steps,
                               task->prior * BATCH_SIZE / n_samples);
    }

  g_print ("%s: %u positions, loss %.5f; held out %.5f, from %.5f\n", task->name, n_samples,
           measure (task, training, model), measure (task, held_out, model), before);
  return ql_linear_model_quantize (model);
}

static gboolean
read_shards (char **paths,
             const QlLabelOptions *labels,
             QlSamples *training,
             QlSamples *held_out,
             gboolean *symmetric,
             GError **error)
{
  *symmetric = TRUE;
  for (; *paths != NULL; paths++)
    {
      g_autoptr (QlShard) shard = ql_shard_load (*paths, error);

      if (shard == NULL)
        return FALSE;
      *symmetric &= ql_position_get_rule (shard->empty_board) != QL_RULE_RENJU;
      ql_samples_add_shard (training, shard, QL_SPLIT_TRAINING, labels);
      ql_samples_add_shard (held_out, shard, QL_SPLIT_HELD_OUT, labels);
    }

  if (training->scores->len == 0 || training->choices->len == 0)
    {
      g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID,
                           "These games hold no position to learn from");
      return FALSE;
    }
  return TRUE;
}

gboolean
ql_lab_fit (int argc, char **argv, GError **error)
{
  static const FitTask score_task = { "score", score_loss, offsetof (QlSamples, scores),
                                      20,      0.002F,     30 };
  static const FitTask policy_task = { "policy", policy_loss, offsetof (QlSamples, choices),
                                       4,        0.02F,       5 };
  g_autoptr (QlSamples) training = ql_samples_new ();
  g_autoptr (QlSamples) held_out = ql_samples_new ();
  g_autofree QlWeights *weights = NULL;
  g_autofree QlWeights *scores = NULL;
  g_autofree char *output = NULL;
  QlLabelOptions labels = { QL_DEFAULT_FORESIGHT };
  gboolean symmetric;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The weights file to write", "FILE" },
    QL_LABEL_OPTION_ENTRIES (&labels),
    G_OPTION_ENTRY_NULL,
  };

  if (!ql_lab_parse ("SHARD…", "Fits the weights that rate positions and order moves.", entries,
                     &argc, &argv, error) ||
      !ql_lab_require (argc > 1 && output != NULL, "Name --output and at least one shard", error) ||
      !ql_lab_check_output (output, error) || !ql_label_options_check (&labels, error) ||
      !read_shards (argv + 1, &labels, training, held_out, &symmetric, error))
    return FALSE;

  scores = fit (&score_task, training, held_out, symmetric);
  weights = fit (&policy_task, training, held_out, symmetric);
  weights->score = scores->score;
  return ql_lab_save (ql_weights_encode (weights), output, error);
}
