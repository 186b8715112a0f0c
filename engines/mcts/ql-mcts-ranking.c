/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mcts/ql-mcts-ranking.h"

#include <math.h>

#include "kit/patterns/ql-weights.h"
#include "kit/search/ql-report.h"

/* Proofs decide first, and then visit counts, which are less noisy than means. */
static gboolean
is_better (const QlMctsNode *node, const QlMctsNode *than)
{
  if (node->proof != than->proof)
    return node->proof > than->proof;
  if (node->visits != than->visits && node->proof == 0)
    return node->visits > than->visits;
  return node->prior > than->prior;
}

static int
rank_children (QlMctsChildren *children, int wanted, QlMctsNode *ranked[QL_MAX_MOVES])
{
  int n_ranked = 0;

  for (int i = 0; children != NULL && i < children->n_nodes; i++)
    {
      int at = n_ranked;

      n_ranked = MIN (n_ranked + 1, wanted);
      for (; at > 0 && is_better (&children->nodes[i], ranked[at - 1]); at--)
        if (at < wanted)
          ranked[at] = ranked[at - 1];
      if (at < wanted)
        ranked[at] = &children->nodes[i];
    }
  return n_ranked;
}

int
ql_mcts_rank (const QlMctsTree *tree, int wanted, QlMctsNode *ranked[QL_MAX_MOVES])
{
  return rank_children (ql_mcts_tree_get (tree, tree->root.children), wanted, ranked);
}

static int
get_score (const QlMctsNode *node)
{
  const int chance = node->visits > 0 ? ql_mcts_node_get_chance (node) : QL_MCTS_ONE / 2;

  if (node->proof != 0)
    return node->proof;
  return lround (QL_SCORE_SCALE * log ((chance + 1.0) / (QL_MCTS_ONE - chance + 1.0)));
}

static void
follow_line (const QlMctsTree *tree, const QlMctsNode *node, QlVariation *line)
{
  QlMctsNode *next[QL_MAX_MOVES];

  line->cells[0] = node->move;
  for (line->length = 1; line->length < QL_MAX_PLY; line->length++)
    {
      if (rank_children (ql_mcts_tree_get (tree, node->children), 1, next) == 0 ||
          next[0]->visits == 0)
        break;
      node = next[0];
      line->cells[line->length] = node->move;
    }
}

QlResult *
ql_mcts_report (const QlMctsTree *tree, int n_lines, int depth, gint64 nodes)
{
  QlResult *result = ql_result_new (depth, nodes);
  QlMctsNode *ranked[QL_MAX_MOVES];
  const int n_ranked = ql_mcts_rank (tree, n_lines, ranked);
  int score = QL_WIN;

  for (int i = 0; i < n_ranked; i++)
    {
      QlVariation line;

      follow_line (tree, ranked[i], &line);
      score = MIN (score, get_score (ranked[i]));
      ql_report_line (result, &line, score, QL_WIN, QL_SCORE_SCALE);
    }
  return result;
}

/* Writes what is known of @node, which is @ply moves from the root and open in @trace. */
static void
write_node (const QlMctsTree *tree, const QlMctsNode *node, int ply, QlTrace *trace)
{
  QlMctsNode *ranked[QL_MAX_MOVES];
  const int n_ranked =
      rank_children (ql_mcts_tree_get (tree, node->children), QL_MAX_MOVES, ranked);

  if (node->visits > 0)
    ql_trace_set_visits (trace, node->visits, ply > 0 ? (double) node->prior / QL_MCTS_ONE : 1,
                         1 - (double) ql_mcts_node_get_chance (node) / QL_MCTS_ONE);
  if (n_ranked == 0 && node->proof == 0)
    ql_trace_mark (trace, QL_TRACE_EVALUATED);

  for (int i = 0; i < n_ranked; i++)
    {
      const QlMctsNode *child = ranked[i];
      /* A proof counts its plies from its own move, and a trace counts them from the root. */
      const int shift = child->proof > 0 ? ply : child->proof < 0 ? -ply : 0;

      if (child->visits == 0 && child->proof == 0)
        {
          ql_trace_mark (trace, QL_TRACE_PRUNED);
          ql_trace_skip (trace, ql_cell_to_point (child->move));
          continue;
        }
      ql_trace_enter (trace, ql_cell_to_point (child->move), 0, -QL_WIN, QL_WIN);
      write_node (tree, child, ply + 1, trace);
      ql_trace_leave (trace, shift - get_score (child));
    }
}

void
ql_mcts_write_trace (const QlMctsTree *tree, int depth, QlTrace *trace)
{
  QlMctsNode *best[QL_MAX_MOVES];

  if (ql_mcts_rank (tree, 1, best) == 0)
    return;
  ql_trace_begin (trace, depth, -QL_WIN, QL_WIN, QL_WIN);
  write_node (tree, &tree->root, 0, trace);
  ql_trace_leave (trace, get_score (best[0]));
}
