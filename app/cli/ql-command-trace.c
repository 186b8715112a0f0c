/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/ql-answer.h"
#include "cli/ql-commands.h"
#include "cli/ql-output.h"
#include "cli/ql-search-command.h"

#define NODES_FOR_PERSON 500
#define MOST_NODES 5000000

static const struct
{
  QlTraceFlags flag;
  const char *name;
  const char *label;
} remarks[] = {
  /* Translators: this and the next six say how a position in a search tree was searched. */
  { QL_TRACE_HASH_HIT, "hash-hit", NC_ ("trace", "hash hit") },
  { QL_TRACE_EVALUATED, "evaluated", NC_ ("trace", "evaluated") },
  { QL_TRACE_QUIESCENCE, "quiescence", NC_ ("trace", "forced exchange") },
  { QL_TRACE_NULL_WINDOW, "null-window", NC_ ("trace", "null window") },
  { QL_TRACE_REDUCED, "reduced", NC_ ("trace", "reduced") },
  { QL_TRACE_RE_SEARCH, "re-search", NC_ ("trace", "searched again") },
  { QL_TRACE_PRUNED, "pruned", NC_ ("trace", "pruned") },
  { QL_TRACE_TRUNCATED, "truncated", "…" },
};

/* Whether a cut-off is what has left out the node's skipped moves, and not a guess. */
static gboolean
is_cut_off (const QlTraceNode *node)
{
  return (node->flags & QL_TRACE_PRUNED) == 0;
}

static void
append_limit (GString *line, int limit)
{
  if (ABS (limit) == QL_TRACE_INFINITY)
    g_string_append (line, limit > 0 ? "∞" : "-∞");
  else
    g_string_append_printf (line, "%d", limit);
}

static void
print_node (const QlTraceNode *node)
{
  g_autoptr (GString) line = g_string_new (NULL);
  char move[QL_POINT_TEXT_SIZE];

  g_string_append_printf (line, "%*s%s %s %d", 2 * node->ply, "",
                          node->parent != NULL ? ql_point_format (node->move, move) : "*",
                          node->flags & QL_TRACE_LOWER_BOUND   ? "≥"
                          : node->flags & QL_TRACE_UPPER_BOUND ? "≤"
                                                               : "=",
                          node->score);
  if (node->alpha > -QL_TRACE_INFINITY || node->beta < QL_TRACE_INFINITY)
    {
      append_limit (g_string_append (line, "  α "), node->alpha);
      append_limit (g_string_append (line, " β "), node->beta);
    }
  if (node->visits > 0)
    g_string_append_printf (g_string_append (line, "  "), _ ("visits %.0f, prior %.1f%%"),
                            (double) node->visits, 100 * node->prior);
  if (node->mate != 0)
    g_string_append_printf (g_string_append (line, "  "),
                            node->mate > 0 ? C_ ("trace", "wins in %d")
                                           : C_ ("trace", "loses in %d"),
                            ABS (node->mate));
  for (gsize i = 0; i < G_N_ELEMENTS (remarks); i++)
    if (node->flags & remarks[i].flag)
      g_string_append_printf (line, "  %s", g_dpgettext2 (NULL, "trace", remarks[i].label));
  ql_print ("%s", line->str);

  for (int i = 0; i < node->n_children; i++)
    print_node (node->children[i]);
  if (node->n_skipped > 0 && (node->flags & QL_TRACE_TRUNCATED) == 0)
    {
      g_string_printf (
          line, is_cut_off (node) ? _ ("Cut-off. Moves skipped: %d") : _ ("Moves not tried: %d"),
          node->n_skipped);
      ql_print ("%*s%s", 2 * node->ply + 2, "", line->str);
    }
}

static void
print_for_person (const QlTrace *trace, const QlResult *result)
{
  const QlTraceNode *root = ql_trace_get_root (trace);
  char move[QL_POINT_TEXT_SIZE];

  print_node (root);
  ql_print ("\n%s", _ ("Each score is for the side to move after that move."));
  if (ql_trace_is_truncated (trace))
    ql_print ("%s", _ ("The tree is cut at each “…”. Raise --max-nodes to see more."));
  ql_print (_ ("Best move: %s. Depth: %d. Nodes in the tree: %.0f"),
            ql_point_format (ql_result_get_move (result), move), root->depth, (double) root->nodes);
}

static void
write_number (const char *name, int number, gboolean is_null)
{
  if (is_null)
    printf (",\"%s\":null", name);
  else
    printf (",\"%s\":%d", name, number);
}

static void
write_share (const char *name, double share)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  printf (",\"%s\":%s", name, g_ascii_formatd (text, sizeof text, "%.5f", share));
}

static void
write_points (const char *name, const QlPoint *points, int n_points)
{
  char text[QL_POINT_TEXT_SIZE];

  printf (",\"%s\":[", name);
  for (int i = 0; i < n_points; i++)
    printf ("%s\"%s\"", i > 0 ? "," : "", ql_point_format (points[i], text));
  putchar (']');
}

/* A JsonBuilder would need gigabytes for a large tree, and nothing here has to be escaped. */
static void
write_node (const QlTraceNode *node)
{
  char move[QL_POINT_TEXT_SIZE];

  if (node->parent != NULL)
    printf ("{\"move\":\"%s\"", ql_point_format (node->move, move));
  else
    printf ("{\"move\":null");
  printf (",\"score\":%d,\"bound\":\"%s\",\"depth\":%d,\"nodes\":%" G_GINT64_FORMAT, node->score,
          node->flags & QL_TRACE_LOWER_BOUND   ? "lower"
          : node->flags & QL_TRACE_UPPER_BOUND ? "upper"
                                               : "exact",
          node->depth, node->nodes);
  write_number ("mate", node->mate, node->mate == 0);
  write_number ("alpha", node->alpha, node->alpha == -QL_TRACE_INFINITY);
  write_number ("beta", node->beta, node->beta == QL_TRACE_INFINITY);
  if (node->visits > 0)
    {
      printf (",\"visits\":%" G_GINT64_FORMAT, node->visits);
      write_share ("prior", node->prior);
      write_share ("chance", node->chance);
    }

  printf (",\"flags\":[");
  for (gsize i = 0, n_written = 0; i < G_N_ELEMENTS (remarks); i++)
    if (node->flags & remarks[i].flag)
      printf ("%s\"%s\"", n_written++ > 0 ? "," : "", remarks[i].name);
  printf ("],\"children\":[");
  for (int i = 0; i < node->n_children; i++)
    {
      if (i > 0)
        putchar (',');
      write_node (node->children[i]);
    }
  putchar (']');
  write_points ("skipped", node->skipped, is_cut_off (node) ? node->n_skipped : 0);
  write_points ("untried", node->skipped, is_cut_off (node) ? 0 : node->n_skipped);
  putchar ('}');
}

static void
print_json (const QlTrace *trace, const QlResult *result)
{
  const QlTraceNode *root = ql_trace_get_root (trace);
  char move[QL_POINT_TEXT_SIZE];

  printf ("{\"move\":\"%s\",\"nodes\":%" G_GINT64_FORMAT ",\"truncated\":%s,\"root\":",
          ql_point_format (ql_result_get_move (result), move), root->nodes,
          ql_trace_is_truncated (trace) ? "true" : "false");
  write_node (root);
  puts ("}");
}

static QlResult *
trace_search (const QlSearchCommand *command, int max_nodes, QlTrace **trace, GError **error)
{
  g_autoptr (GAsyncResult) answer = NULL;

  /* A move from the book has no tree. */
  ql_limits_set_book (command->limits, FALSE);
  ql_analyzer_trace_async (command->analyzer, command->position, command->limits, max_nodes, NULL,
                           NULL, ql_answer_keep, &answer);
  ql_answer_await (command->analyzer, &answer);
  return ql_analyzer_trace_finish (command->analyzer, answer, trace, error);
}

gboolean
ql_command_trace (GStrv args, GError **error)
{
  g_autofree char *size = NULL;
  const GOptionEntry own_flags[] = {
    { "max-nodes", 0, 0, G_OPTION_ARG_STRING, &size,
      N_ ("Print at most N nodes, from the top (default: 500, or 100000 as JSON)"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (QlSearchCommand) command = { 0 };
  g_autoptr (QlResult) result = NULL;
  g_autoptr (QlTrace) trace = NULL;
  int max_nodes;

  if (!ql_search_command_parse (
          &command, N_ ("Print the tree that the last iteration of a search went through."),
          own_flags, args, error))
    return FALSE;
  max_nodes = command.flags.json ? QL_TRACE_DEFAULT_NODES : NODES_FOR_PERSON;
  if (!ql_flags_read_number ("max-nodes", size, 1, MOST_NODES, &max_nodes, error) ||
      !ql_search_command_load_analyzer (&command, error) ||
      (result = trace_search (&command, max_nodes, &trace, error)) == NULL)
    return FALSE;

  if (ql_trace_get_root (trace) == NULL)
    {
      g_set_error (error, QL_ERROR, QL_ERROR_UNSUPPORTED,
                   _ ("“%s” gave no search tree: it has none to show, or it finished no iteration"),
                   ql_player_spec_get_engine_id (command.player));
      return FALSE;
    }
  if (ql_result_get_warning (result) != NULL)
    ql_printerr ("%s", ql_result_get_warning (result));
  if (command.flags.json)
    print_json (trace, result);
  else
    print_for_person (trace, result);
  return TRUE;
}
