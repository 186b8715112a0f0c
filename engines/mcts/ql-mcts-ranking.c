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
trace_line (const QlMctsTree *tree, const QlMctsNode *node, QlVariation *line)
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

      trace_line (tree, ranked[i], &line);
      score = MIN (score, get_score (ranked[i]));
      ql_report_line (result, &line, score, QL_WIN, QL_SCORE_SCALE);
    }
  return result;
}
