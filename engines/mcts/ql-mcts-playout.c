/* SPDX-License-Identifier: GPL-3.0-or-later */

/* PUCT: at each node, follow the child with the best sum of its mean result and a bonus that its
 * prior gives it and its visits wear away. At the leaf, ask the evaluation instead of playing on.
 *
 * A mean cannot express that one move wins by force, so proofs are backed up beside it, as minimax
 * would. All arithmetic is in integers, so that a search repeats on every machine. */

#include "config.h"

#include "ql-mcts-playout.h"

#include "ql-tactics.h"
#include "ql-vcf.h"

#define EXPLORATION_PERCENT 60
/* An unvisited child is taken to be this much worse than its parent. */
#define FIRST_VISIT_PENALTY (QL_MCTS_ONE / 8)
/* A move this far below the best merit gets no node until all the others have lost. */
#define UNLIKELY_GAP (4 * QL_MERIT_SCALE)
#define VCF_NODES 60

/* e to the power of -@x / @scale, in parts of QL_MCTS_ONE, for @x >= 0. */
static int
decay (int x, int scale)
{
  const gint64 halvings = (gint64) x * 1477 / scale; /* in 1/1024 */
  const int part = halvings & 1023;
  /* A parabola through 2^0, 2^-0.5 and 2^-1. */
  const int rest = QL_MCTS_ONE - part * (22007 - part * 5623 / 1024) / 1024;

  return halvings >> 10 < 16 ? rest >> (halvings >> 10) : 0;
}

static int
score_to_chance (int score)
{
  const int of_leader =
      QL_MCTS_ONE * QL_MCTS_ONE / (QL_MCTS_ONE + decay (ABS (score), QL_SCORE_SCALE));

  return score >= 0 ? of_leader : QL_MCTS_ONE - of_leader;
}

/* 16 times the square root, to within 7%. */
static gint64
root_times_16 (guint32 value)
{
  const gint64 scaled = (gint64) MAX (value, 1) * 256;
  const gint64 guess = (gint64) 1 << (g_bit_storage (scaled) / 2);

  return (guess + scaled / guess) / 2;
}

static int
find_top (const int *merits, int n_merits)
{
  int top = G_MININT;

  for (int i = 0; i < n_merits; i++)
    top = MAX (top, merits[i]);
  return top;
}

void
ql_mcts_set_priors (QlMctsNode *nodes, const int *merits, int n_nodes)
{
  const int top = find_top (merits, n_nodes);
  int total = 1;

  for (int i = 0; i < n_nodes; i++)
    total += nodes[i].prior = decay (top - merits[i], QL_MERIT_SCALE);
  for (int i = 0; i < n_nodes; i++)
    nodes[i].prior = 1 + nodes[i].prior * QL_MCTS_ONE / total;
}

static int
keep_likely (QlCell *moves, int *merits, int n_moves)
{
  const int bar = find_top (merits, n_moves) - UNLIKELY_GAP;
  int n_kept = 0;

  for (int i = 0; i < n_moves; i++)
    if (merits[i] >= bar)
      {
        moves[n_kept] = moves[i];
        merits[n_kept++] = merits[i];
      }
  return n_kept;
}

/* Gives @node its likely children or, in place of the brood @exhausted, all of them. */
static QlBrood *
expand (QlMctsWalker *walker, QlMctsNode *node, QlBroodId exhausted)
{
  const QlBrood *old = ql_mcts_tree_get (walker->tree, exhausted);
  QlCell moves[QL_MAX_MOVES];
  int merits[QL_MAX_MOVES];
  int lost_in;
  const int n_moves = ql_list_candidates (&walker->board, QL_RANGE_WIDE, moves, &lost_in);
  int n_kept = n_moves;
  QlBrood *brood;
  QlBroodId id;

  if (n_moves > 1)
    ql_evaluator_rate_moves (&walker->evaluator, &walker->board, lost_in > 0, moves, n_moves,
                             merits);
  else
    merits[0] = 0;
  if (old == NULL && lost_in == 0 && n_moves > 1)
    n_kept = keep_likely (moves, merits, n_moves);

  id = ql_mcts_tree_allocate (walker->tree, n_kept);
  brood = ql_mcts_tree_get (walker->tree, id);
  if (brood == NULL)
    return NULL;
  brood->lost_in = lost_in;
  brood->complete = n_kept == n_moves;
  ql_mcts_set_priors (brood->nodes, merits, n_kept);
  /* Both broods list their moves in the same order. */
  for (int i = 0, j = 0; i < n_kept; i++)
    {
      brood->nodes[i].move = moves[i];
      if (old != NULL && j < old->n_nodes && old->nodes[j].move == moves[i])
        brood->nodes[i].proof = old->nodes[j++].proof;
    }

  /* If another thread was quicker, its brood stands. */
  if (!atomic_compare_exchange_strong (&node->brood, &exhausted, id))
    return ql_mcts_tree_get (walker->tree, exhausted);
  return brood;
}

/* NULL if every child is proved. */
static QlMctsNode *
select_child (const QlMctsNode *node, QlBrood *brood)
{
  const gint64 curiosity = root_times_16 (node->visits) * EXPLORATION_PERCENT;
  const int unvisited = QL_MCTS_ONE - ql_mcts_node_get_chance (node) - FIRST_VISIT_PENALTY;
  QlMctsNode *best = NULL;
  gint64 best_urge = G_MININT64;

  for (int i = 0; i < brood->n_nodes; i++)
    {
      QlMctsNode *child = &brood->nodes[i];
      const guint32 visits = child->visits;
      gint64 urge = child->prior * curiosity / (16 * 100);

      if (child->proof != 0)
        continue;
      urge = urge / (visits + 1) + (visits > 0 ? child->sum / visits : unvisited);
      if (urge > best_urge)
        {
          best_urge = urge;
          best = child;
        }
    }
  return best;
}

/* One child that wins refutes @node. If all possible ones lose, @node wins. */
static void
back_up_proofs (QlMctsNode *node, const QlBrood *brood)
{
  int best = brood->lost_in > 0 ? brood->lost_in - QL_WIN : -QL_WIN;
  gboolean all_proved = brood->complete && (brood->n_nodes > 0 || brood->lost_in > 0);

  for (int i = 0; i < brood->n_nodes; i++)
    {
      const int proof = brood->nodes[i].proof;

      all_proved &= proof != 0;
      if (proof != 0)
        best = MAX (best, proof);
    }
  if (best > 0)
    node->proof = 1 - best;
  else if (all_proved)
    node->proof = -best - 1;
}

static int visit (QlMctsWalker *walker, QlMctsNode *node);

/* The chance of the side to move, from a visit to one of its moves; or -1 if there is none. */
static int
descend (QlMctsWalker *walker, QlMctsNode *node)
{
  const QlBroodId id = node->brood;
  QlBrood *brood =
      id != QL_NO_BROOD ? ql_mcts_tree_get (walker->tree, id) : expand (walker, node, id);
  QlMctsNode *child = brood != NULL ? select_child (node, brood) : NULL;
  const int chance = child != NULL ? visit (walker, child) : -1;

  if (brood != NULL && (child == NULL || child->proof != 0))
    back_up_proofs (node, brood);
  if (brood != NULL && child == NULL && node->proof == 0 && !brood->complete)
    {
      expand (walker, node, node->brood);
      return 0;
    }
  return chance;
}

/* The chance of the side to move at @node, whose position is on the board. */
static int
explore (QlMctsWalker *walker, QlMctsNode *node, gboolean is_new)
{
  QlThreatBoard *board = &walker->board;
  const gboolean must_block = board->counts[ql_other (board->board.turn)][QL_THREAT_FIVE] > 0;
  int chance = -1;
  int plies;

  if (board->board.n_empty == 0 || board->ply == QL_MAX_PLY)
    return QL_MCTS_ONE / 2;

  /* Later visits must not get past a quick win either, as the first may still be under way. */
  plies = is_new ? ql_vcf_probe (board, VCF_NODES) : ql_find_quick_win (board);
  if (plies > 0)
    node->proof = plies + 1 - QL_WIN;
  else if (!is_new || must_block)
    chance = descend (walker, node);

  if (node->proof != 0)
    return node->proof < 0 ? QL_MCTS_ONE : 0;
  return chance >= 0 ? chance : score_to_chance (ql_evaluator_score (&walker->evaluator, board));
}

/* Plays the move of @node, and returns the chance that this visit finds for the side that did. */
static int
visit (QlMctsWalker *walker, QlMctsNode *node)
{
  const gboolean is_new = node->visits++ == 0;
  int chance;

  ql_threat_board_play (&walker->board, node->move);
  chance = QL_MCTS_ONE - explore (walker, node, is_new);
  ql_threat_board_undo (&walker->board);
  node->sum += chance;
  return chance;
}

gboolean
ql_mcts_playout (QlMctsWalker *walker, QlMctsNode *first)
{
  QlMctsNode *root = &walker->tree->root;

  root->visits++;
  if (first == NULL || first->proof != 0)
    first = select_child (root, ql_mcts_tree_get (walker->tree, root->brood));
  if (first != NULL)
    root->sum += QL_MCTS_ONE - visit (walker, first);
  return first != NULL;
}
