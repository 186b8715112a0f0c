/* SPDX-License-Identifier: GPL-3.0-or-later */

/* PUCT: at each node, follow the child with the highest sum of its mean result and an
 * exploration bonus, which grows with its prior and shrinks with its visits. A leaf is scored by
 * the evaluation, with no random playout.
 *
 * A mean cannot express that one move wins by force, so proofs are backed up beside it, as
 * minimax would. All arithmetic is in integers, so that a search repeats on every machine. */

#include "config.h"

#include "mcts/ql-mcts-playout.h"

#include "kit/tactics/ql-tactics.h"
#include "kit/tactics/ql-vcf.h"

#define EXPLORATION_PERCENT 60
/* First-play urgency: an unvisited child is assumed to be this much worse than its parent. */
#define FPU_REDUCTION (QL_MCTS_ONE / 8)
/* A move this far below the best policy score gets no node until all the others have lost. */
#define UNLIKELY_GAP (4 * QL_POLICY_SCALE)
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
find_top (const int *policy, int n_scores)
{
  int top = G_MININT;

  for (int i = 0; i < n_scores; i++)
    top = MAX (top, policy[i]);
  return top;
}

void
ql_mcts_set_priors (QlMctsNode *nodes, const int *policy, int n_nodes)
{
  const int top = find_top (policy, n_nodes);
  int total = 1;

  for (int i = 0; i < n_nodes; i++)
    total += nodes[i].prior = decay (top - policy[i], QL_POLICY_SCALE);
  for (int i = 0; i < n_nodes; i++)
    nodes[i].prior = 1 + nodes[i].prior * QL_MCTS_ONE / total;
}

static int
keep_likely (QlCell *moves, int *policy, int n_moves)
{
  const int threshold = find_top (policy, n_moves) - UNLIKELY_GAP;
  int n_kept = 0;

  for (int i = 0; i < n_moves; i++)
    if (policy[i] >= threshold)
      {
        moves[n_kept] = moves[i];
        policy[n_kept++] = policy[i];
      }
  return n_kept;
}

/* Gives @node children for its likely moves. If @exhausted is a list of children that have all
 * lost, replaces it with children for all moves. */
static QlMctsChildren *
expand (QlMctsThread *thread, QlMctsNode *node, QlMctsChildrenId exhausted)
{
  const QlMctsChildren *old = ql_mcts_tree_get (thread->tree, exhausted);
  QlCell moves[QL_MAX_MOVES];
  int policy[QL_MAX_MOVES];
  int lost_in;
  const int n_moves = ql_list_candidates (&thread->board, QL_RANGE_WIDE, moves, &lost_in);
  int n_kept = n_moves;
  QlMctsChildren *children;
  QlMctsChildrenId id;

  if (n_moves > 1)
    ql_evaluator_compute_policy (&thread->evaluator, &thread->board, lost_in > 0, moves, n_moves,
                                 policy);
  else
    policy[0] = 0;
  if (old == NULL && lost_in == 0 && n_moves > 1)
    n_kept = keep_likely (moves, policy, n_moves);

  id = ql_mcts_tree_allocate (thread->tree, n_kept);
  children = ql_mcts_tree_get (thread->tree, id);
  if (children == NULL)
    return NULL;
  children->lost_in = lost_in;
  children->complete = n_kept == n_moves;
  ql_mcts_set_priors (children->nodes, policy, n_kept);
  /* The old and the new list have their moves in the same order. */
  for (int i = 0, j = 0; i < n_kept; i++)
    {
      children->nodes[i].move = moves[i];
      if (old != NULL && j < old->n_nodes && old->nodes[j].move == moves[i])
        children->nodes[i].proof = old->nodes[j++].proof;
    }

  /* If another thread has expanded the node meanwhile, its children are used. */
  if (!atomic_compare_exchange_strong (&node->children, &exhausted, id))
    return ql_mcts_tree_get (thread->tree, exhausted);
  return children;
}

/* NULL if every child is proved. */
static QlMctsNode *
select_child (const QlMctsNode *node, QlMctsChildren *children)
{
  const gint64 exploration = root_times_16 (node->visits) * EXPLORATION_PERCENT;
  const int unvisited = QL_MCTS_ONE - ql_mcts_node_get_chance (node) - FPU_REDUCTION;
  QlMctsNode *best = NULL;
  gint64 best_puct = G_MININT64;

  for (int i = 0; i < children->n_nodes; i++)
    {
      QlMctsNode *child = &children->nodes[i];
      const guint32 visits = child->visits;
      gint64 puct = child->prior * exploration / (16 * 100);

      if (child->proof != 0)
        continue;
      puct = puct / (visits + 1) + (visits > 0 ? child->sum / visits : unvisited);
      if (puct > best_puct)
        {
          best_puct = puct;
          best = child;
        }
    }
  return best;
}

/* One child that wins refutes @node. If all possible ones lose, @node wins. */
static void
back_up_proofs (QlMctsNode *node, const QlMctsChildren *children)
{
  int best = children->lost_in > 0 ? children->lost_in - QL_WIN : -QL_WIN;
  gboolean all_proved = children->complete && (children->n_nodes > 0 || children->lost_in > 0);

  for (int i = 0; i < children->n_nodes; i++)
    {
      const int proof = children->nodes[i].proof;

      all_proved &= proof != 0;
      if (proof != 0)
        best = MAX (best, proof);
    }
  if (best > 0)
    node->proof = 1 - best;
  else if (all_proved)
    node->proof = -best - 1;
}

static int visit (QlMctsThread *thread, QlMctsNode *node);

/* The chance of the side to move, from a visit to one of its moves; or -1 if there is none. */
static int
descend (QlMctsThread *thread, QlMctsNode *node)
{
  const QlMctsChildrenId id = node->children;
  QlMctsChildren *children =
      id != QL_MCTS_NO_CHILDREN ? ql_mcts_tree_get (thread->tree, id) : expand (thread, node, id);
  QlMctsNode *child = children != NULL ? select_child (node, children) : NULL;
  const int chance = child != NULL ? visit (thread, child) : -1;

  if (children != NULL && (child == NULL || child->proof != 0))
    back_up_proofs (node, children);
  if (children != NULL && child == NULL && node->proof == 0 && !children->complete)
    {
      expand (thread, node, node->children);
      return 0;
    }
  return chance;
}

/* The chance of the side to move at @node, whose position is on the board. */
static int
search_node (QlMctsThread *thread, QlMctsNode *node, gboolean is_new)
{
  QlThreatBoard *board = &thread->board;
  const gboolean must_block = board->counts[ql_other (board->board.turn)][QL_THREAT_LEVEL_FIVE] > 0;
  int chance = -1;
  int plies;

  if (board->board.n_empty == 0 || board->ply == QL_MAX_PLY)
    return QL_MCTS_ONE / 2;

  /* Later visits check for a quick win too, because the first visit may still be under way on
   * another thread. */
  plies = is_new ? ql_vcf_probe (board, VCF_NODES) : ql_find_quick_win (board);
  if (plies > 0)
    node->proof = plies + 1 - QL_WIN;
  else if (!is_new || must_block)
    chance = descend (thread, node);

  if (node->proof != 0)
    return node->proof < 0 ? QL_MCTS_ONE : 0;
  return chance >= 0 ? chance : score_to_chance (ql_evaluator_score (&thread->evaluator, board));
}

/* Plays the move of @node, and returns the chance that this visit finds for the side that did. */
static int
visit (QlMctsThread *thread, QlMctsNode *node)
{
  const gboolean is_new = node->visits++ == 0;
  int chance;

  ql_threat_board_play (&thread->board, node->move);
  chance = QL_MCTS_ONE - search_node (thread, node, is_new);
  ql_threat_board_undo (&thread->board);
  node->sum += chance;
  return chance;
}

gboolean
ql_mcts_playout (QlMctsThread *thread, QlMctsNode *first)
{
  QlMctsNode *root = &thread->tree->root;

  root->visits++;
  if (first == NULL || first->proof != 0)
    first = select_child (root, ql_mcts_tree_get (thread->tree, root->children));
  if (first != NULL)
    root->sum += QL_MCTS_ONE - visit (thread, first);
  return first != NULL;
}
