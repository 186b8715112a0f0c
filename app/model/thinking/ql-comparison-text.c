/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/thinking/ql-comparison-text.h"

#include <glib/gi18n.h>

#include "model/analysis/ql-scored-line.h"
#include "model/base/ql-labels.h"

char *
ql_comparison_text_describe_move (QlSearchRun *run)
{
  const QlResult *result = ql_search_run_get_result (run);
  g_autofree char *move = NULL;
  g_autofree char *score = NULL;

  if (result == NULL)
    return NULL;
  move = ql_label_point (ql_result_get_move (result));
  if (ql_scored_line_from_result (result, 0).has_no_score)
    return g_steal_pointer (&move);
  score = ql_result_get_mate (result, 0) != 0 ? ql_label_mate (ql_result_get_mate (result, 0))
                                              : ql_label_signed (ql_result_get_score (result, 0));
  return g_strdup_printf ("%s  %s", move, score);
}

char *
ql_comparison_text_describe_effort (QlSearchRun *run)
{
  const QlResult *result = ql_search_run_get_result (run);
  g_autofree char *nodes = NULL;

  if (ql_search_run_get_error (run) != NULL)
    return g_strdup (ql_search_run_get_error (run)->message);
  if (result == NULL)
    return g_strdup (_ ("Searching…"));
  nodes = ql_label_nodes (ql_result_get_nodes (result));
  if (ql_search_run_timed_out (run))
    /* Translators: the depth, "12 k nodes" and the time of a search that took too long. */
    return g_strdup_printf (_ ("Depth %d · %s · stopped after %.0f s"),
                            ql_result_get_depth (result), nodes,
                            ql_result_get_time_ms (result) / 1000.0);
  /* Translators: the depth, "12 k nodes" and the time of a search. */
  return g_strdup_printf (_ ("Depth %d · %s · %d ms"), ql_result_get_depth (result), nodes,
                          (int) ql_result_get_time_ms (result));
}

/* The greatest depth that both have finished, or 0. */
static int
find_common_depth (QlSearchRun *a, QlSearchRun *b)
{
  int depth = QL_SEARCH_RUN_MAX_DEPTH;

  while (depth > 0 &&
         (ql_search_run_get_nodes_at (a, depth) == 0 || ql_search_run_get_nodes_at (b, depth) == 0))
    depth--;
  return depth;
}

static char *
compare_nodes (gint64 with, gint64 without)
{
  g_autofree char *nodes_with = ql_label_nodes (with);
  g_autofree char *nodes_without = ql_label_nodes (without);
  /* Rounded down, so that it never says 100. */
  const gint64 per_mille = ABS (without - with) * 1000 / without;

  if (with == without)
    return g_strdup (_ ("saves nothing here"));
  return g_strdup_printf (with < without ? _ ("saves %1$.1f%%, with %2$s against %3$s")
                                         : _ ("costs %1$.1f%% more, with %2$s against %3$s"),
                          per_mille / 10.0, nodes_with, nodes_without);
}

/* Searches are compared depth by depth, so there is a figure even while the slower one goes on. */
char *
ql_comparison_text_describe_saving (QlComparison *comparison, int which)
{
  QlSearchRun *with, *without;
  const int engine = ql_comparison_get_saving (comparison, which, &with, &without);
  g_autofree char *name = NULL;
  g_autofree char *saving = NULL;
  int depth;

  if (engine < 0)
    return NULL;
  depth = find_common_depth (with, without);
  if (depth == 0)
    return ql_comparison_text_describe_effort (with);
  name = ql_isolate_text (ql_engine_info_get_name (ql_comparison_get_info (comparison, engine)));
  saving = compare_nodes (ql_search_run_get_nodes_at (with, depth),
                          ql_search_run_get_nodes_at (without, depth));
  /* Translators: an engine, a depth, and what a technique does for it, as in "saves nothing here".
   */
  return g_strdup_printf (_ ("%1$s at depth %2$d: %3$s"), name, depth, saving);
}
