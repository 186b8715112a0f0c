/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The reinforcement loop. Generation N plays games into FOLDER/N with the best network so far,
 * trains FOLDER/N.network on them and on earlier ones, and is promoted if it then beats that best.
 *
 * Each step writes its result atomically and is skipped if that exists, so a run that was killed
 * loses only the shard, the training or the match that it was in. */

#include "config.h"

#include "kit/base/ql-data-file.h"
#include "lab/base/ql-lab.h"
#include "lab/base/ql-plot.h"
#include "lab/games/ql-lab-match.h"
#include "lab/games/ql-selfplay.h"
#include "lab/games/ql-shard.h"
#include "lab/network/ql-train.h"

#define REPORT_EVERY 50 /* pairs */
#define GROUP "Generation %d"

typedef struct
{
  const char *folder;
  char *rule;
  int size;
  int generations;
  int games;
  int nodes;
  int window;
  int pairs;
  QlTrainingPlan training;

  char *best;      /* a file, or NULL for what is built in */
  GKeyFile *gates; /* a group for each generation that has played its match */
  GArray *history; /* QlPlotGeneration */
  double best_elo;
} LearningRun;

static void
clear_run (LearningRun *self)
{
  g_free (self->rule);
  g_free (self->best);
  g_key_file_unref (self->gates);
  g_array_unref (self->history);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LearningRun, clear_run)

static gboolean
play (const LearningRun *self, int generation, GError **error)
{
  g_autofree char *folder = g_strdup_printf ("%s/%d", self->folder, generation);
  g_autoptr (QlPosition) empty = ql_lab_empty_board (self->rule, self->size, error);

  return empty != NULL && ql_selfplay_run (&(QlSelfplayPlan){ empty, self->best, self->games,
                                                              self->nodes, generation },
                                           folder, error);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* The shards in the folders of the training window, including any that other runs have put
 * there. */
static GStrv
list_shards (const LearningRun *self, int generation)
{
  GPtrArray *paths = g_ptr_array_new ();

  for (int i = MAX (generation - self->window + 1, 1); i <= generation; i++)
    {
      g_autofree char *folder = g_strdup_printf ("%s/%d", self->folder, i);
      g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
      const char *name;

      while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
        if (g_str_has_suffix (name, QL_SHARD_SUFFIX))
          g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
    }
  g_ptr_array_sort (paths, compare_paths);
  g_ptr_array_add (paths, NULL);
  return (GStrv) g_ptr_array_free (paths, FALSE);
}

static gboolean
train (const LearningRun *self, int generation, const char *candidate, GError **error)
{
  g_auto (GStrv) shards = list_shards (self, generation);
  QlTrainingPlan plan = self->training;

  plan.shards = shards;
  plan.from = self->best;
  plan.seed = generation;
  return ql_train (&plan, candidate, error);
}

/* Plays the candidate against the best network at equal nodes. That is fair because all networks
 * are equally fast, and it is not disturbed by a busy machine. */
static gboolean
gate (LearningRun *self, int generation, const char *candidate, const char *group, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, "gates.ini", NULL);
  g_auto (QlLabMatch) match = { 0 };
  QlTally tally = { 0 };
  QlRating rating;

  if (!ql_lab_match_init (&match, "pvs", self->rule, self->size, error))
    return FALSE;
  g_object_set (match.engines[0], "weights", candidate, NULL);
  g_object_set (match.engines[1], "weights", self->best, NULL);
  ql_limits_set_nodes (match.limits, self->nodes);

  for (int pair = 1; pair <= self->pairs; pair++)
    {
      if (!ql_lab_match_play_pair (&match, ~((guint64) generation << 32 | pair), &tally, error))
        return FALSE;
      if (pair % REPORT_EVERY == 0)
        g_printerr ("%d of %d pairs of games: %.1f%%\n", pair, self->pairs,
                    100 * ql_tally_rate (&tally).score);
    }

  rating = ql_tally_rate (&tally);
  g_key_file_set_double (self->gates, group, "elo", rating.elo);
  g_key_file_set_double (self->gates, group, "error", (rating.high - rating.low) / 2);
  return g_key_file_save_to_file (self->gates, path, error);
}

static void
promote_if_better (LearningRun *self, const char *candidate, const char *group)
{
  const double gain = g_key_file_get_double (self->gates, group, "elo", NULL);
  const QlPlotGeneration point = { self->best_elo + gain,
                                   g_key_file_get_double (self->gates, group, "error", NULL),
                                   gain > 0 };

  g_array_append_val (self->history, point);
  g_print ("%s: %+.0f ± %.0f Elo on the best before it, %s\n", group, gain, point.error,
           point.promoted ? "promoted" : "not promoted");
  if (point.promoted)
    {
      g_free (self->best);
      self->best = g_strdup (candidate);
      self->best_elo = point.elo;
    }
}

/* A resumed run goes through the earlier generations again, and must not overwrite best.network
 * with their results. */
static gboolean
is_latest (const LearningRun *self, int generation)
{
  g_autofree char *next = g_strdup_printf (GROUP, generation + 1);

  return !g_key_file_has_group (self->gates, next);
}

static gboolean
publish (const LearningRun *self, GError **error)
{
  g_autofree char *best_path = g_build_filename (self->folder, "best.network", NULL);
  g_autofree char *plot_path = g_build_filename (self->folder, "elo.svg", NULL);
  g_autofree char *title = g_strdup_printf ("Elo by generation, at %d nodes a move", self->nodes);
  g_autofree char *plot = ql_plot_generations (title, self->history);
  GBytes *best;

  if (self->best_elo > 0 && ((best = ql_data_file_read (self->best, error)) == NULL ||
                             !ql_lab_save (best, best_path, error)))
    return FALSE;
  return g_file_set_contents (plot_path, plot, -1, error);
}

static gboolean
run_generation (LearningRun *self, int generation, GError **error)
{
  g_autofree char *candidate = g_strdup_printf ("%s/%d.network", self->folder, generation);
  g_autofree char *group = g_strdup_printf (GROUP, generation);

  if (!g_key_file_has_group (self->gates, group))
    {
      g_printerr ("%s of %d\n", group, self->generations);
      if (!g_file_test (candidate, G_FILE_TEST_EXISTS) &&
          !(play (self, generation, error) && train (self, generation, candidate, error)))
        return FALSE;
      if (!gate (self, generation, candidate, group, error))
        return FALSE;
    }
  promote_if_better (self, candidate, group);
  return !is_latest (self, generation) || publish (self, error);
}

static gboolean
resume (LearningRun *self, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, "gates.ini", NULL);

  if (!g_file_test (path, G_FILE_TEST_EXISTS) ||
      g_key_file_load_from_file (self->gates, path, G_KEY_FILE_NONE, error))
    return TRUE;
  g_prefix_error (error, "%s: ", path);
  return FALSE;
}

gboolean
ql_lab_learn (int argc, char **argv, GError **error)
{
  g_auto (LearningRun) self = {
    .size = 15,
    .generations = 10,
    .games = 10000,
    .nodes = 3000,
    .window = 10,
    .pairs = 200,
    .training = QL_TRAINING_PLAN_INIT,
    .gates = g_key_file_new (),
    .history = g_array_new (FALSE, FALSE, sizeof (QlPlotGeneration)),
  };
  const GOptionEntry entries[] = {
    QL_LAB_BOARD_ENTRIES (&self.rule, &self.size),
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &self.best,
      "Linear weights or a network to start from, instead of the built-in one", "FILE" },
    { "generations", 0, 0, G_OPTION_ARG_INT, &self.generations, "In all (10)", "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &self.games, "For each generation (10000)", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &self.nodes, "Nodes a move (3000)", "N" },
    { "window", 0, 0, G_OPTION_ARG_INT, &self.window,
      "How many generations' games to train on (10)", "N" },
    { "epochs", 0, 0, G_OPTION_ARG_DOUBLE, &self.training.epochs, "Passes over those games (4)",
      "X" },
    { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &self.training.rate, "The first learning rate (0.003)",
      "X" },
    QL_LABEL_OPTION_ENTRIES (&self.training.labels),
    { "pairs", 0, 0, G_OPTION_ARG_INT, &self.pairs, "Pairs of games in the gating match (200)",
      "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!ql_lab_parse ("FOLDER",
                     "Learns by self-play, and leaves best.network and elo.svg in FOLDER. The same "
                     "command again resumes the run.",
                     entries, &argc, &argv, error) ||
      !ql_lab_require (argc == 2, "Name one folder", error) ||
      !ql_lab_require (self.generations > 0 && self.games > 0 && self.nodes > 0 &&
                           self.window > 0 && self.pairs > 0 && self.training.epochs > 0 &&
                           self.training.rate > 0,
                       "Every number must be above 0", error) ||
      !ql_label_options_check (&self.training.labels, error))
    return FALSE;

  self.folder = argv[1];
  if (!resume (&self, error))
    return FALSE;
  for (int generation = 1; generation <= self.generations; generation++)
    if (!run_generation (&self, generation, error))
      return FALSE;
  return TRUE;
}
