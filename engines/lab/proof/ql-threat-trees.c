/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The search only proposes moves. A tree counts once it has been replayed against every defence. */

#include "config.h"

#include "lab/proof/ql-threat-trees.h"

#include "kit/evaluation/ql-linear-evaluation.h"
#include "kit/search/ql-table.h"
#include "kit/tactics/ql-tactics.h"

#define TABLE_BYTES (64 << 20)

/* The search deepens on an allowance, from which each attack takes its cost. */
#define FOUR_COST 1
#define THREE_COST 4
#define POLICY_PER_COST 160
#define ALLOWANCE_STEP 2
#define MAX_ALLOWANCE 60
/* A position needs an allowance of one for each such step that it scores below an easy win. */
#define SCORE_PER_COST 100
#define EASY_SCORE 1200
/* For a position inside a tree, whose move is usually in the table. */
#define BRANCH_NODES 5000

struct _QlThreatTrees
{
  QlEvaluator evaluator;
  QlStrategy *strategy;
  QlThreatBoard *board;
  QlTable table; /* a win has a move; a failure has the allowance that was too small as its depth */
  gint64 node_limit;
  QlRecentTrees by_move[QL_N_CELLS];
};

static gboolean attack (QlThreatTrees *self, int allowance);

QlThreatTrees *
ql_threat_trees_new (QlStrategy *strategy,
                     QlThreatBoard *board,
                     const QlNetwork *network,
                     GError **error)
{
  g_autoptr (QlThreatTrees) self = g_aligned_alloc0 (1, sizeof *self, G_ALIGNOF (QlThreatTrees));

  self->strategy = strategy;
  self->board = board;
  ql_evaluator_init (&self->evaluator, network, QL_RULE_FREESTYLE);
  return ql_table_prepare (&self->table, TABLE_BYTES, error) ? g_steal_pointer (&self) : NULL;
}

void
ql_threat_trees_free (QlThreatTrees *self)
{
  ql_table_clear (&self->table);
  g_aligned_free (self);
}

/* Swaps the best of the moves from @first on to that place. */
static void
pick_best (QlCell *moves, int *policy, int first, int n_moves)
{
  const QlCell move = moves[first];
  const int score = policy[first];
  int best = first;

  for (int i = first + 1; i < n_moves; i++)
    if (policy[i] > policy[best])
      best = i;
  moves[first] = moves[best];
  policy[first] = policy[best];
  moves[best] = move;
  policy[best] = score;
}

void
ql_threat_trees_sort_moves (QlThreatTrees *self, QlCell *moves, int n_moves)
{
  int policy[QL_MAX_MOVES];

  ql_evaluator_compute_policy (&self->evaluator, self->board, FALSE, moves, n_moves, policy);
  for (int i = 0; i < n_moves; i++)
    pick_best (moves, policy, i, n_moves);
}

static gboolean
defend (QlThreatTrees *self, int allowance)
{
  QlThreatBoard *board = self->board;
  const gint16 *threats = board->counts[QL_BLACK];
  QlCell moves[QL_MAX_MOVES];
  int policy[QL_MAX_MOVES];
  int n_moves;
  int lost_in;
  gboolean wins;

  if ((threats[QL_THREAT_LEVEL_FIVE] | threats[QL_THREAT_LEVEL_OPEN_FOUR] |
       threats[QL_THREAT_LEVEL_FOUR_THREE]) == 0 ||
      ql_find_quick_win (board) > 0)
    return FALSE;

  n_moves = ql_list_candidates (board, QL_RANGE_WIDE, moves, &lost_in);
  wins = lost_in > 0;
  if (wins)
    ql_compute_policy (board, TRUE, moves, n_moves, policy);
  for (int i = 0; i < n_moves && wins; i++)
    {
      pick_best (moves, policy, i, n_moves);
      ql_threat_board_play (board, moves[i]);
      wins = ql_find_quick_win (board) > 0 || attack (self, allowance);
      ql_threat_board_undo (board);
    }
  return wins;
}

static QlCell
try_attacks (QlThreatTrees *self, int allowance)
{
  QlThreatBoard *board = self->board;
  QlCell moves[QL_MAX_MOVES];
  int policy[QL_MAX_MOVES];
  int lost_in;
  const int n_moves = ql_list_candidates (board, QL_RANGE_WIDE, moves, &lost_in);
  /* A block is free, or White could use up the allowance with fours that only delay. */
  const gboolean is_block = lost_in == 2;

  if (is_block)
    ql_compute_policy (board, TRUE, moves, n_moves, policy);
  else
    ql_evaluator_compute_policy (&self->evaluator, board, lost_in > 0, moves, n_moves, policy);

  for (int i = 0; i < n_moves; i++)
    {
      int left;
      gboolean wins;

      pick_best (moves, policy, i, n_moves);
      left = allowance - (policy[0] - policy[i]) / POLICY_PER_COST;
      if (left < 0)
        break;
      left -= is_block ? 0 : ql_makes_four (board, moves[i], QL_BLACK) ? FOUR_COST : THREE_COST;
      if (left < 0)
        continue;

      ql_threat_board_play (board, moves[i]);
      wins = defend (self, left);
      ql_threat_board_undo (board);
      if (wins)
        return moves[i];
    }
  return QL_NO_CELL;
}

/* The allowance below which a search of the position is not worth while. */
static int
estimate_allowance (QlThreatTrees *self)
{
  if (self->board->counts[QL_WHITE][QL_THREAT_LEVEL_FIVE] > 0)
    return 0;
  return (EASY_SCORE - ql_evaluator_score (&self->evaluator, self->board)) / SCORE_PER_COST;
}

static gboolean
attack (QlThreatTrees *self, int allowance)
{
  const guint64 key = self->board->board.key;
  QlTableEntry entry = ql_table_probe (&self->table, key);
  int needed;

  if (entry.bound != QL_BOUND_NONE && entry.depth >= allowance)
    return entry.move != QL_NO_CELL;
  if (self->board->nodes > self->node_limit || self->board->ply + 20 > QL_MAX_PLY)
    return FALSE;

  needed = estimate_allowance (self);
  entry = (QlTableEntry){ .bound = QL_BOUND_EXACT, .depth = MAX (allowance, needed - 1) };
  if (allowance >= needed)
    entry.move = try_attacks (self, allowance);
  if (entry.move != QL_NO_CELL)
    entry.depth = QL_TABLE_MAX_DEPTH;
  if (entry.move != QL_NO_CELL || self->board->nodes <= self->node_limit)
    ql_table_store (&self->table, key, entry);
  return entry.move != QL_NO_CELL;
}

static QlCell
find_move (QlThreatTrees *self, int nodes)
{
  self->node_limit = self->board->nodes + nodes;
  for (int allowance = THREE_COST; allowance <= MAX_ALLOWANCE; allowance += ALLOWANCE_STEP)
    if (attack (self, allowance))
      return ql_table_probe (&self->table, self->board->board.key).move;
  return QL_NO_CELL;
}

void
ql_recent_trees_add (QlRecentTrees *recent, QlStepId step)
{
  int at = 0;

  while (at < QL_N_RECENT_TREES - 1 && recent->steps[at] != step)
    at++;
  memmove (recent->steps + 1, recent->steps, at * sizeof step);
  recent->steps[0] = step;
}

QlWin
ql_threat_trees_reuse (QlThreatTrees *self, QlRecentTrees *recent)
{
  QlWin win = { 0 };

  for (int i = 0; i < QL_N_RECENT_TREES && win.plies == 0; i++)
    win = (QlWin){ recent->steps[i],
                   ql_strategy_measure (self->strategy, self->board, recent->steps[i]) };
  if (win.plies > 0)
    ql_recent_trees_add (recent, win.step);
  return win;
}

/* Finds the @answers to those replies to @move that make a four, or to those that do not. */
static gboolean
answer_replies (QlThreatTrees *self, QlCell move, gboolean fours, QlStepId answers[QL_N_CELLS])
{
  QlThreatBoard *board = self->board;
  QlCell replies[QL_MAX_MOVES];
  QlWin win = { .plies = 1 };
  int n_replies;
  int others;

  ql_threat_board_play (board, move);
  n_replies = ql_strategy_list_replies (board, replies, &others);
  for (int i = 0; i < n_replies && win.plies > 0; i++)
    if (ql_makes_four (board, replies[i], QL_WHITE) == fours)
      {
        ql_threat_board_play (board, replies[i]);
        win = ql_threat_trees_find (self, BRANCH_NODES);
        answers[replies[i]] = win.step;
        ql_threat_board_undo (board);
      }
  ql_threat_board_undo (board);
  return win.plies > 0;
}

QlWin
ql_threat_trees_find (QlThreatTrees *self, int nodes)
{
  QlVariation line;
  QlWin win = { .plies = ql_strategy_find_fours (self->board, &line) };
  const QlCell move = win.plies == 0 ? find_move (self, nodes) : QL_NO_CELL;

  if (move != QL_NO_CELL)
    win = ql_threat_trees_reuse (self, &self->by_move[move]);
  if (move != QL_NO_CELL && win.plies == 0)
    {
      QlStepId answers[QL_N_CELLS] = { 0 };

      /* White's fours get answers of their own only if a block is not enough. */
      for (int fours = FALSE; fours <= TRUE && win.plies == 0; fours++)
        {
          if (!answer_replies (self, move, fours, answers))
            return win;
          win.step = ql_strategy_add (self->strategy, move, QL_PLIES_BY_REPLAY, answers);
          win.plies = ql_strategy_measure (self->strategy, self->board, win.step);
        }
      ql_recent_trees_add (&self->by_move[move], win.step);
    }
  return win;
}
