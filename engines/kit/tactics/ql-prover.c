/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds some win first, and then looks for a shorter one for a while. */

#include "config.h"

#include "kit/tactics/ql-prover.h"

#include "kit/evaluation/ql-linear-evaluation.h"
#include "kit/tactics/ql-tactics.h"
#include "kit/tactics/ql-threat-search.h"

/* Before threats are tried, fours alone get this many nodes, and at most a quarter of all. */
#define FOURS_FIRST_NODES 1000000
#define FOURS_FIRST_SHARE 4
/* Each of the two ways to shorten a win gets this many. Threats get at most a sixteenth of all. */
#define SHORTENING_NODES 100000
#define SHORTENING_SHARE 16

typedef struct
{
  QlThreatSearch search;
  const QlBudget *budget;
  int plies; /* of the best win so far, or 0 */
  int n_moves;
  QlPoint line[QL_MAX_MOVES];
} Prover;

/* The block of a five if there is one, and otherwise the likeliest move that is not in @defences.
 * It is a foul only if it has to be. */
static QlCell
choose_losing_move (QlThreatBoard *board, const QlCell *defences, int n_defences)
{
  const QlSide attacker = ql_other (board->board.turn);
  QlCell moves[QL_MAX_MOVES];
  int policy[QL_MAX_MOVES];
  QlCellSet skipped = { 0 };
  int n_moves = ql_list_threats (board, attacker, QL_THREAT_LEVEL_FIVE, moves);
  int best = 0;

  if (n_moves > 0)
    return n_moves > 1 && !ql_is_legal (board, moves[0]) ? moves[1] : moves[0];

  for (int i = 0; i < n_defences; i++)
    ql_cell_set_add (&skipped, defences[i]);
  n_moves = ql_board_list_moves_or_fouls (&board->board, QL_RANGE_ANYWHERE, moves);
  ql_compute_policy (board, TRUE, moves, n_moves, policy);
  for (int i = 1; i < n_moves; i++)
    if (!ql_cell_set_has (&skipped, moves[i]) &&
        (ql_cell_set_has (&skipped, moves[best]) || policy[i] > policy[best]))
      best = i;
  return moves[best];
}

/* The reply that lasts longest, in a position that is proved to be lost. */
static QlCell
choose_defence (QlThreatSearch *search)
{
  QlThreatBoard *board = &search->fours.board;
  QlCell moves[QL_MAX_MOVES + 1];
  const int n_defences = ql_threat_search_list_defences (search, moves);
  QlCell best = moves[n_defences] = choose_losing_move (board, moves, n_defences);
  int longest = 0;

  for (int i = 0; i <= n_defences && n_defences > 0; i++)
    {
      QlCell winner;
      int plies;

      ql_threat_board_play (board, moves[i]);
      plies = ql_threat_search_run (search, &winner);
      ql_threat_board_undo (board);
      if (plies > longest)
        {
          longest = plies;
          best = moves[i];
        }
    }
  return best;
}

/* Plays a proof out from its first @move. Returns the line's length, or 0 if that was cancelled. */
static int
trace_line (QlThreatSearch *search, QlCell move, QlPoint line[QL_MAX_MOVES])
{
  QlThreatBoard *board = &search->fours.board;

  do
    {
      line[board->ply] = ql_cell_to_point (move);
      if (ql_threat_at (board, move, board->board.turn) == QL_THREAT_LEVEL_FIVE)
        return board->ply + 1;
      ql_threat_board_play (board, move);

      move = choose_defence (search);
      line[board->ply] = ql_cell_to_point (move);
      /* Black loses by a foul. */
      if (!ql_is_legal (board, move))
        return search->fours.stopped ? 0 : board->ply + 1;
      ql_threat_board_play (board, move);
    }
  while (!search->fours.stopped && ql_threat_search_run (search, &move) > 0);
  return 0;
}

static void
set_limits (QlFourSearch *fours, gint64 max_nodes, gint64 deadline_us)
{
  fours->budget.max_nodes = max_nodes;
  fours->budget.deadline_us = deadline_us;
  fours->next_check = 0;
  fours->stopped = FALSE;
}

/* Looks for a win within @max_plies, until the count of nodes is @last_node. */
static QlFinding
find_win (Prover *self, QlAttack kind, int max_plies, gint64 last_node)
{
  QlThreatSearch *search = &self->search;
  QlPoint line[QL_MAX_MOVES];
  QlCell first;
  int n_moves;

  search->attack = kind;
  search->max_ply = max_plies;
  search->needs_plies = FALSE;
  set_limits (&search->fours, MIN (last_node, self->budget->max_nodes), self->budget->deadline_us);
  if (ql_threat_search_run (search, &first) == 0)
    return search->fours.stopped ? QL_FINDING_UNKNOWN : QL_FINDING_NONE;

  /* The win is proved, so the limits do not apply to reading out its line. */
  set_limits (&search->fours, G_MAXINT64, G_MAXINT64);
  n_moves = trace_line (search, first, line);
  while (search->fours.board.ply > 0)
    ql_threat_board_undo (&search->fours.board);
  if (n_moves == 0)
    return QL_FINDING_UNKNOWN;

  memcpy (self->line, line, n_moves * sizeof *line);
  self->n_moves = n_moves;
  /* A line that ends in a foul is a ply short of the five. */
  self->plies = n_moves | 1;
  return QL_FINDING_WIN;
}

/* Counting up from 3 plies finds a short win for certain. Where that is too slow, counting down
 * still cuts the detours out of a long one. */
static void
shorten (Prover *self, QlAttack kind)
{
  const gint64 *nodes = &self->search.fours.board.nodes;
  const gint64 share = kind == QL_ATTACK_VCF
                           ? SHORTENING_NODES
                           : MIN (SHORTENING_NODES, self->budget->max_nodes / SHORTENING_SHARE);
  gint64 last_node = *nodes + share;
  int shortest = 3;

  while (shortest < self->plies && find_win (self, kind, shortest, last_node) == QL_FINDING_NONE)
    shortest += 2;

  last_node = *nodes + share;
  while (shortest < self->plies &&
         find_win (self, kind, self->plies - 2, last_node) == QL_FINDING_WIN)
    continue;
}

static QlSolution *
prove (Prover *self, QlAttack kind)
{
  const QlBudget *budget = self->budget;
  const gint64 *nodes = &self->search.fours.board.nodes;
  QlFinding finding = QL_FINDING_UNKNOWN;

  if (kind == QL_ATTACK_VCT)
    finding = find_win (self, QL_ATTACK_VCF, budget->max_depth,
                        MIN (FOURS_FIRST_NODES, budget->max_nodes / FOURS_FIRST_SHARE));
  if (finding != QL_FINDING_WIN)
    finding = find_win (self, kind, budget->max_depth, G_MAXINT64);

  if (finding == QL_FINDING_WIN)
    {
      shorten (self, kind);
      return ql_solution_new (finding, self->line, self->n_moves, *nodes);
    }
  if (finding == QL_FINDING_NONE)
    return self->search.needs_plies ? ql_solution_new_unknown (QL_LIMIT_DEPTH, *nodes)
                                    : ql_solution_new (finding, NULL, 0, *nodes);
  if (g_cancellable_is_cancelled (budget->cancellable))
    return ql_solution_new (finding, NULL, 0, *nodes);
  return ql_solution_new_unknown (*nodes >= budget->max_nodes ? QL_LIMIT_NODES : QL_LIMIT_TIME,
                                  *nodes);
}

QlSolution *
ql_prove (const QlPosition *position,
          QlAttack kind,
          const QlLimits *limits,
          const QlBudget *budget,
          QlTable *table,
          const QlEvaluatorWeights *weights)
{
  QlSolution *solution;
  Prover *self;

  if (kind != QL_ATTACK_VCF && kind != QL_ATTACK_VCT)
    return ql_solution_new (QL_FINDING_UNKNOWN, NULL, 0, 0);

  /* Clearing all of it would take longer than most proofs. */
  self = g_aligned_alloc (1, sizeof *self, G_ALIGNOF (Prover));
  self->budget = budget;
  self->search.limits = limits;
  self->search.fours.budget = *budget;
  self->search.fours.table = table;
  ql_threat_board_init (&self->search.fours.board, position, weights->weights);
  ql_evaluator_init (&self->search.evaluator, kind == QL_ATTACK_VCT ? weights->network : NULL,
                     ql_position_get_rule (position));

  solution = prove (self, kind);
  g_aligned_free (self);
  return solution;
}
