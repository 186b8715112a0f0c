/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tunes pvs's search parameters by SPSA: push all of them at once in a random direction, play that
 * against the opposite push, and move a little towards the winner. */

#include "config.h"

#include <math.h>

#include "lab/base/ql-lab.h"
#include "lab/games/ql-lab-match.h"

/* In parts of a parameter's range. */
#define PUSH 0.15
#define FIRST_STEP 0.02
#define SAVE_EVERY 50
#define GROUP "Parameters"

typedef struct
{
  char *name;
  double value;
  int min;
  int max;
  int direction;
} Parameter;

static void
clear_parameter (gpointer data)
{
  g_free (((Parameter *) data)->name);
}

/* The engine's defaults, or where an earlier run has left them in @state. */
static GArray *
read_parameters (QlEngine *engine, GKeyFile *state)
{
  GArray *parameters = g_array_new (FALSE, TRUE, sizeof (Parameter));
  g_autoptr (GVariant) ranges = NULL;
  Parameter parameter = { 0 };
  GVariantIter iter;
  int value;

  g_array_set_clear_func (parameters, clear_parameter);
  g_object_get (engine, "parameter-ranges", &ranges, NULL);
  g_variant_iter_init (&iter, ranges);
  while (g_variant_iter_next (&iter, "(siii)", &parameter.name, &value, &parameter.min,
                              &parameter.max))
    {
      const gboolean saved = g_key_file_has_key (state, GROUP, parameter.name, NULL);

      parameter.value = saved ? g_key_file_get_double (state, GROUP, parameter.name, NULL) : value;
      g_array_append_val (parameters, parameter);
    }
  return parameters;
}

static double
move_by (const Parameter *parameter, double part_of_range)
{
  const double value =
      parameter->value + parameter->direction * part_of_range * (parameter->max - parameter->min);

  return CLAMP (value, parameter->min, parameter->max);
}

static void
push_engine (QlEngine *engine, const GArray *parameters, double part_of_range)
{
  GVariantBuilder values;

  g_variant_builder_init (&values, G_VARIANT_TYPE ("ai"));
  for (guint i = 0; i < parameters->len; i++)
    g_variant_builder_add (
        &values, "i",
        (int) lround (move_by (&g_array_index (parameters, Parameter, i), part_of_range)));
  g_object_set (engine, "parameters", g_variant_builder_end (&values), NULL);
}

static gboolean
take_step (const QlLabMatch *match, GArray *parameters, guint64 seed, double step, GError **error)
{
  QlRandom random = { seed };
  QlTally tally = { 0 };

  for (guint i = 0; i < parameters->len; i++)
    g_array_index (parameters, Parameter, i).direction = ql_random_chance (&random, 50) ? 1 : -1;
  push_engine (match->engines[0], parameters, PUSH);
  push_engine (match->engines[1], parameters, -PUSH);
  if (!ql_lab_match_play_pair (match, seed, &tally, error))
    return FALSE;

  for (guint i = 0; i < parameters->len; i++)
    {
      Parameter *parameter = &g_array_index (parameters, Parameter, i);

      parameter->value = move_by (parameter, step * (ql_tally_rate (&tally).score - 0.5));
    }
  return TRUE;
}

static gboolean
save (GKeyFile *state, const char *path, const GArray *parameters, int pairs_done, GError **error)
{
  g_key_file_set_integer (state, "Run", "pairs-done", pairs_done);
  for (guint i = 0; i < parameters->len; i++)
    {
      const Parameter *parameter = &g_array_index (parameters, Parameter, i);

      g_key_file_set_double (state, GROUP, parameter->name, parameter->value);
    }
  return g_key_file_save_to_file (state, path, error);
}

static gboolean
tune (const QlLabMatch *match, const char *path, int n_pairs, int seed, GError **error)
{
  g_autoptr (GKeyFile) state = g_key_file_new ();
  g_autoptr (GArray) parameters = NULL;

  if (g_file_test (path, G_FILE_TEST_EXISTS) &&
      !g_key_file_load_from_file (state, path, G_KEY_FILE_NONE, error))
    {
      g_prefix_error (error, "%s: ", path);
      return FALSE;
    }
  parameters = read_parameters (match->engines[0], state);

  for (int pair = g_key_file_get_integer (state, "Run", "pairs-done", NULL) + 1; pair <= n_pairs;
       pair++)
    {
      /* The steps shrink to a quarter of the first, which averages out the luck of the games. */
      if (!take_step (match, parameters, (guint64) seed << 32 | pair,
                      FIRST_STEP / (1 + 3.0 * pair / n_pairs), error))
        return FALSE;
      if (pair % SAVE_EVERY != 0 && pair < n_pairs)
        continue;
      if (!save (state, path, parameters, pair, error))
        return FALSE;
      g_printerr ("%d of %d pairs of games\n", pair, n_pairs);
    }

  for (guint i = 0; i < parameters->len; i++)
    g_print ("%s %ld\n", g_array_index (parameters, Parameter, i).name,
             lround (g_array_index (parameters, Parameter, i).value));
  return TRUE;
}

gboolean
ql_lab_tune (int argc, char **argv, GError **error)
{
  g_auto (QlLabMatch) match = { 0 };
  g_autofree char *rule = NULL;
  int size = 15;
  int n_pairs = 10000;
  int nodes = 10000;
  int seed = 1;
  const GOptionEntry entries[] = {
    QL_LAB_BOARD_ENTRIES (&rule, &size),
    { "pairs", 0, 0, G_OPTION_ARG_INT, &n_pairs, "How many pairs of games (10000)", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &nodes, "Nodes a move (10000)", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Decides the pushes and the openings (1)", "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!ql_lab_parse ("FILE",
                     "Tunes pvs's search parameters. The run is kept in FILE, and resumes from it.",
                     entries, &argc, &argv, error) ||
      !ql_lab_require (argc == 2, "Name one file", error) ||
      !ql_lab_require (n_pairs > 0 && nodes > 0, "--pairs and --nodes must be above 0", error) ||
      !ql_lab_match_init (&match, "pvs", rule, size, error))
    return FALSE;

  ql_limits_set_nodes (match.limits, nodes);
  /* As in a real game. */
  g_object_set (match.engines[0], "keep-table", TRUE, NULL);
  g_object_set (match.engines[1], "keep-table", TRUE, NULL);
  return tune (&match, argv[1], n_pairs, seed, error);
}
