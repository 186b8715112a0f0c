/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How much each of alphabeta's pattern weights matters: move it a little, and play the result
 * against the unchanged weights. */

#include "config.h"

#include <math.h>

#include "kit/textbook/ql-textbook-options.h"
#include "lab/base/ql-lab.h"
#include "lab/base/ql-plot.h"
#include "lab/games/ql-lab-match.h"

static const int changes_percent[] = { -10, -5, 5, 10 };

static void
clear_row (gpointer data)
{
  g_free (((QlPlotRow *) data)->label);
}

/* The two games of a pair share an opening, so the interval comes from the pairs. Every row plays
 * the same openings. */
static gboolean
measure (const QlLabMatch *match, int n_pairs, int seed, QlPlotRow *row, GError **error)
{
  QlTally tally = { 0 };

  for (int pair = 0; pair < n_pairs; pair++)
    if (!ql_lab_match_play_pair (match, (guint64) seed << 32 | pair, &tally, error))
      return FALSE;
  row->score = ql_tally_rate (&tally).score;
  row->error = ql_tally_rate (&tally).margin;
  return TRUE;
}

static gboolean
measure_weight (
    const QlLabMatch *match, const char *name, int n_pairs, int seed, GArray *rows, GError **error)
{
  const GParamSpecInt *spec = G_PARAM_SPEC_INT (
      g_object_class_find_property (G_OBJECT_GET_CLASS (match->engines[0]), name));
  int base;

  g_object_get (match->engines[1], name, &base, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (changes_percent); i++)
    {
      const int value = MIN (lround (base * (1 + changes_percent[i] / 100.0)), spec->maximum);
      QlPlotRow row;

      g_print ("| %s | %+d%% | %d | ", name, changes_percent[i], value);
      if (value == base)
        {
          g_print ("unchanged | |\n");
          continue;
        }
      g_object_set (match->engines[0], name, value, NULL);
      if (!measure (match, n_pairs, seed, &row, error))
        return FALSE;
      g_print ("%.1f%% | ±%.1f |\n", 100 * row.score, 100 * row.error);
      row.label = g_strdup_printf ("%s %+d%%", name, changes_percent[i]);
      g_array_append_val (rows, row);
    }
  g_object_set (match->engines[0], name, base, NULL);
  return TRUE;
}

static gboolean
use_preset (const QlLabMatch *match, const char *nick, GError **error)
{
  const GParamSpecEnum *spec = G_PARAM_SPEC_ENUM (
      g_object_class_find_property (G_OBJECT_GET_CLASS (match->engines[0]), "preset"));
  const GEnumValue *preset = g_enum_get_value_by_nick (spec->enum_class, nick);

  for (int i = 0; i < 2 && preset != NULL; i++)
    g_object_set (match->engines[i], "preset", preset->value, NULL);
  return ql_lab_require (preset != NULL, "--preset takes decimal or compact", error);
}

gboolean
ql_lab_sensitivity (int argc, char **argv, GError **error)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (QlPlotRow));
  g_auto (QlLabMatch) match = { 0 };
  g_autofree char *rule = NULL;
  g_autofree char *preset = NULL;
  g_autofree char *title = NULL;
  g_autofree char *svg = NULL;
  int size = 15;
  int n_pairs = 200;
  int depth = 2;
  int seed = 1;
  const GOptionEntry entries[] = {
    QL_LAB_BOARD_ENTRIES (&rule, &size),
    { "pairs", 0, 0, G_OPTION_ARG_INT, &n_pairs, "Pairs of games for each change (200)", "N" },
    { "depth", 0, 0, G_OPTION_ARG_INT, &depth, "The search's depth (2)", "N" },
    { "preset", 0, 0, G_OPTION_ARG_STRING, &preset, "The weights to start from (decimal)", "NAME" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Decides the openings (1)", "N" },
    G_OPTION_ENTRY_NULL,
  };

  g_array_set_clear_func (rows, clear_row);
  if (!ql_lab_parse (
          "PLOT.svg",
          "Moves each of alphabeta's weights by 5% and 10%. Prints a table, and plots it.", entries,
          &argc, &argv, error) ||
      !ql_lab_require (argc == 2, "Name one file for the plot", error) ||
      !ql_lab_require (n_pairs > 1 && depth > 0, "--pairs must be above 1, and --depth above 0",
                       error) ||
      !ql_lab_match_init (&match, "alphabeta", rule, size, error) ||
      (preset != NULL && !use_preset (&match, preset, error)))
    return FALSE;

  ql_limits_set_depth (match.limits, depth);
  g_print (
      "| Weight | Change | Value | Score | 95%% interval |\n| --- | ---: | ---: | ---: | ---: |\n");
  for (QlPattern pattern = 0; pattern < QL_N_PATTERNS; pattern++)
    if (!measure_weight (&match, ql_textbook_options_get_weight_name (pattern), n_pairs, seed, rows,
                         error))
      return FALSE;

  title = g_strdup_printf ("Score against the unchanged weights: depth %d, %d games each", depth,
                           2 * n_pairs);
  svg = ql_plot_scores (title, rows);
  return g_file_set_contents (argv[1], svg, -1, error);
}
