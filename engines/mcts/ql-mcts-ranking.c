/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-mcts-ranking.h"

#include <math.h>

#include "ql-report.h"
#include "ql-weights.h"

/* A proof counts first. After that the visits do, since unlike a mean they cannot be a fluke. */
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
rank_brood (QlBrood *brood, int wanted, QlMctsNode *ranked[QL_MAX_MOVES])
{
  int n_ranked = 0;

  for (int i = 0; brood != NULL && i < brood->n_nodes; i++)
    {
      int at = n_ranked;

      n_ranked = MIN (n_ranked + 1, wanted);
      for (; at > 0 && is_better (&brood->nodes[i], ranked[at - 1]); at--)
        if (at < wanted)
          ranked[at] = ranked[at - 1];
      if (at < wanted)
        ranked[at] = &brood->nodes[i];
    }
  return n_ranked;
}

int
ql_mcts_rank (const QlMctsTree *tree, int wanted, QlMctsNode *ranked[QL_MAX_MOVES])
{
  return rank_brood (ql_mcts_tree_get (tree, tree->root.brood), wanted, ranked);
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
trace_line (const QlMctsTree *tree, const QlMctsNode *node, QlLine *line)
{
  QlMctsNode *next[QL_MAX_MOVES];

  line->cells[0] = node->move;
  for (line->length = 1; line->length < QL_MAX_PLY; line->length++)
    {
      if (rank_brood (ql_mcts_tree_get (tree, node->brood), 1, next) == 0 || next[0]->visits == 0)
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
      QlLine line;

      trace_line (tree, ranked[i], &line);
      score = MIN (score, get_score (ranked[i]));
      ql_report_line (result, &line, score, QL_WIN, QL_SCORE_SCALE);
    }
  return result;
}
