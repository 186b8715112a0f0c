/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An AND/OR search: the attacker needs one move that wins, and that move has to win against
 * every defence.
 *
 * It uses iterative deepening on a cost limit, called the allowance. Each attacking move has a
 * cost, which is higher the lower its policy score, so a long and natural attack is found before
 * a short and strange one. A search that fails without ever reaching the limit has proved that
 * there is no win. */

#include "config.h"

#include "kit/tactics/ql-prover.h"

#include "kit/evaluation/ql-linear-evaluation.h"
#include "kit/tactics/ql-tactics.h"

/* The search returns the plies to five, or one of these. */
#define NO_WIN 0
#define CUT_SHORT (-1)

#define MOVE_COST 4
#define MAX_MOVE_COST (4 * MOVE_COST)
/* A move costs one more for each such step that its policy score is below the best. */
#define POLICY_PER_COST (QL_POLICY_SCALE / 2)
#define MAX_ALLOWANCE (QL_MAX_PLY / 2 * MAX_MOVE_COST)

G_STATIC_ASSERT (MAX_ALLOWANCE < QL_TABLE_MAX_DEPTH);

typedef struct
{
  QlAttack attack;
  QlBudget budget;
  QlTable *table;
  gint64 next_check;
  gboolean stopped;
  QlThreatBoard board;
} Prover;

typedef struct
{
  int n_moves;
  QlCell cells[QL_MAX_MOVES];
  int policy[QL_MAX_MOVES];
} MoveList;

static int attack (Prover *self, int allowance);

static void
sort_moves (const QlThreatBoard *board, gboolean threatened, MoveList *list)
{
  ql_compute_policy (board, threatened, list->cells, list->n_moves, list->policy);
  for (int i = 1; i < list->n_moves; i++)
    {
      const QlCell cell = list->cells[i];
      const int policy = list->policy[i];
      int at = i;

      for (; at > 0 && list->policy[at - 1] < policy; at--)
        {
          list->cells[at] = list->cells[at - 1];
          list->policy[at] = list->policy[at - 1];
        }
      list->cells[at] = cell;
      list->policy[at] = policy;
    }
}

/* Whether @cell makes a three, or lies in line with one of @halves and so might turn it into a
 * four-three. @halves are the points that already make a four or a three with support. */
static gboolean
may_threaten (const QlThreatBoard *board, QlCell cell, const QlCell *halves, int n_halves)
{
  QlLineShape best = QL_SHAPE_DEAD;

  for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
    best = MAX (best, ql_shape_at (board, cell, direction, board->board.turn));
  for (int i = 0; i < n_halves && best >= QL_SHAPE_NARROW_TWO; i++)
    if (ql_cells_in_line (cell, halves[i]))
      return TRUE;
  return best >= QL_SHAPE_NARROW_THREE;
}

static void
list_attacks (Prover *self, MoveList *list)
{
  QlThreatBoard *board = &self->board;
  const QlSide attacker = board->board.turn;
  QlCell halves[QL_MAX_MOVES];
  int n_halves = ql_list_threats (board, attacker, QL_THREAT_LEVEL_SUPPORTED_FOUR, halves);
  int lost_in;
  const int n_candidates = ql_list_candidates (board, QL_RANGE_WIDE, list->cells, &lost_in);
  /* After a forced block, or where a four-three fails only to a counter-four, any move might
   * renew the threat. */
  const gboolean try_all = lost_in == 2 || board->counts[attacker][QL_THREAT_LEVEL_FOUR_THREE] > 0;

  n_halves += ql_list_threats (board, attacker, QL_THREAT_LEVEL_SUPPORTED_THREE, halves + n_halves);
  n_halves += ql_list_threats (board, attacker, QL_THREAT_LEVEL_DOUBLE_THREE, halves + n_halves);
  list->n_moves = 0;
  for (int i = 0; i < n_candidates; i++)
    if (self->attack == QL_ATTACK_VCF
            ? ql_makes_four (board, list->cells[i], attacker)
            : try_all || may_threaten (board, list->cells[i], halves, n_halves))
      list->cells[list->n_moves++] = list->cells[i];
  sort_moves (board, lost_in > 0, list);
}

/* Returns the plies in which every other move loses, or 0 if the attacker's last move was no
 * threat. */
static int
list_defences (QlThreatBoard *board, MoveList *list)
{
  const gint16 *threats = board->counts[ql_other (board->board.turn)];
  int lost_in;

  list->n_moves = 0;
  if ((threats[QL_THREAT_LEVEL_FIVE] | threats[QL_THREAT_LEVEL_OPEN_FOUR] |
       threats[QL_THREAT_LEVEL_FOUR_THREE]) == 0 ||
      ql_find_quick_win (board) > 0)
    return 0;
  list->n_moves = ql_list_candidates (board, QL_RANGE_WIDE, list->cells, &lost_in);
  if (lost_in > 0)
    sort_moves (board, TRUE, list);
  return lost_in;
}

/* Whether Black has an open four that also makes two threes. If one of those is false it is a
 * threat, which the threat tables do not see, so its absence proves nothing. */
static gboolean
has_doubtful_open_four (const QlThreatBoard *board, QlSide side)
{
  QlCell cells[QL_MAX_MOVES];
  const int n_cells = ql_list_threats (board, side, QL_THREAT_LEVEL_MAYBE_FOUL, cells);

  for (int i = 0; i < n_cells; i++)
    for (int direction = 0; direction < QL_N_DIRECTIONS; direction++)
      if (ql_shape_at (board, cells[i], direction, side) == QL_SHAPE_OPEN_FOUR)
        return TRUE;
  return FALSE;
}

static int
defend (Prover *self, int allowance)
{
  MoveList list;
  int longest = list_defences (&self->board, &list);

  if (longest == 0 && self->attack == QL_ATTACK_VCT &&
      has_doubtful_open_four (&self->board, ql_other (self->board.board.turn)))
    return CUT_SHORT;
  if (self->board.ply + longest > self->budget.max_depth)
    return CUT_SHORT;

  for (int i = 0; i < list.n_moves && longest > 0; i++)
    {
      int plies;

      ql_threat_board_play (&self->board, list.cells[i]);
      plies = attack (self, allowance);
      ql_threat_board_undo (&self->board);
      longest = plies > 0 ? MAX (longest, plies + 1) : plies;
    }
  return longest;
}

static int
get_cost (const Prover *self, const MoveList *list, int index)
{
  if (self->attack == QL_ATTACK_VCF)
    return MOVE_COST;
  /* A block is free, or the defender could use up the allowance with fours that only delay. */
  if (self->board.counts[ql_other (self->board.board.turn)][QL_THREAT_LEVEL_FIVE] > 0)
    return 0;
  return MIN (MOVE_COST + (list->policy[0] - list->policy[index]) / POLICY_PER_COST, MAX_MOVE_COST);
}

static int
try_attacks (Prover *self, int allowance, QlCell *winner)
{
  int outcome = NO_WIN;
  MoveList list;

  list_attacks (self, &list);
  for (int i = 0; i < list.n_moves; i++)
    {
      const int left = allowance - get_cost (self, &list, i);
      int plies;

      if (left < 0 || self->stopped || self->board.ply + 3 > self->budget.max_depth)
        return CUT_SHORT;

      ql_threat_board_play (&self->board, list.cells[i]);
      plies = defend (self, left);
      ql_threat_board_undo (&self->board);
      if (plies > 0)
        {
          *winner = list.cells[i];
          return plies + 1;
        }
      outcome = MIN (outcome, plies);
    }
  return outcome;
}

/* A win in five plies may start with a three, or hide a shorter VCF, so a VCF is searched out. */
static int
find_quick_win (const Prover *self)
{
  const int plies = ql_find_quick_win (&self->board);

  return self->attack == QL_ATTACK_VCF && plies > 1 ? 0 : plies;
}

/* A table entry's score is what this function returned. Its depth is the allowance that was too
 * small, or the maximum if the answer is final. */
static int
attack (Prover *self, int allowance)
{
  const guint64 key = self->board.board.key;
  const int plies = find_quick_win (self);
  QlTableEntry entry;

  if (plies > 0 && self->board.ply + plies <= self->budget.max_depth)
    return plies;
  if (self->board.nodes >= self->next_check)
    {
      self->stopped = ql_budget_is_spent (&self->budget, self->board.nodes);
      self->next_check = ql_budget_next_check (&self->budget, self->board.nodes);
    }

  entry = ql_table_probe (self->table, key);
  if (entry.bound != QL_BOUND_NONE && entry.depth >= allowance)
    return entry.score;

  entry = (QlTableEntry){ .bound = QL_BOUND_EXACT };
  entry.score = try_attacks (self, allowance, &entry.move);
  entry.depth = entry.score == CUT_SHORT ? allowance : QL_TABLE_MAX_DEPTH;
  ql_table_store (self->table, key, entry);
  return entry.score;
}

static int
deepen (Prover *self, QlCell *winner)
{
  const int most =
      self->budget.max_depth / 2 * (self->attack == QL_ATTACK_VCF ? MOVE_COST : MAX_MOVE_COST);
  const int step = self->attack == QL_ATTACK_VCF ? MOVE_COST : MOVE_COST / 2;
  int outcome = CUT_SHORT;

  if (ql_find_quick_win (&self->board) == 1)
    {
      *winner = ql_find_threat (&self->board, self->board.board.turn, QL_THREAT_LEVEL_FIVE);
      return 1;
    }
  for (int allowance = 0; allowance <= most && outcome == CUT_SHORT && !self->stopped;
       allowance += step)
    outcome = try_attacks (self, allowance, winner);
  return outcome;
}

/* The plies to five and the move that starts them, in a position that is known to be won. */
static int
look_up_win (Prover *self, QlCell *winner)
{
  const QlTableEntry entry = ql_table_probe (self->table, self->board.board.key);
  const int plain = find_quick_win (self);
  int plies = entry.score;

  *winner = entry.move;
  /* A win that the threat counts show directly has no move in the table. Limiting the depth to
   * its length makes the search find that win again, and not a longer one. */
  if (plain > 0 && (plies <= 0 || plies > plain))
    {
      self->budget.max_depth = MIN (self->board.ply + plain, QL_MAX_PLY);
      plies = deepen (self, winner);
      self->budget.max_depth = QL_MAX_PLY;
    }
  return plies > 0 ? plies : deepen (self, winner);
}

/* The defence that lasts longest. Where nothing helps, the move that a person would try. */
static QlCell
choose_defence (Prover *self)
{
  QlThreatBoard *board = &self->board;
  QlCell best = QL_NO_CELL;
  int longest = 0;
  MoveList list;

  list_defences (board, &list);
  if (list.n_moves == 0)
    {
      list.n_moves = ql_board_list_moves_or_fouls (&board->board, QL_RANGE_WIDE, list.cells);
      sort_moves (board, TRUE, &list);
      for (int i = 0; i < list.n_moves; i++)
        if (ql_threat_at (board, list.cells[i], ql_other (board->board.turn)) ==
            QL_THREAT_LEVEL_FIVE)
          return list.cells[i];
      return list.cells[0];
    }

  for (int i = 0; i < list.n_moves; i++)
    {
      QlCell winner;
      int plies;

      ql_threat_board_play (board, list.cells[i]);
      plies = look_up_win (self, &winner);
      ql_threat_board_undo (board);
      if (plies > longest)
        {
          longest = plies;
          best = list.cells[i];
        }
    }
  return best;
}

/* Plays the proof out from its first @move. Returns the line's length, or 0 if that was cancelled.
 */
static int
trace_line (Prover *self, QlCell move, QlPoint line[QL_MAX_PLY])
{
  QlThreatBoard *board = &self->board;

  /* The win is already proved, so the limits do not apply to reading out its line. */
  self->budget.max_nodes = self->budget.deadline_us = G_MAXINT64;
  self->budget.max_depth = QL_MAX_PLY;
  self->stopped = FALSE;

  while (move != QL_NO_CELL && board->ply + 2 < QL_MAX_PLY)
    {
      line[board->ply] = ql_cell_to_point (move);
      if (ql_threat_at (board, move, board->board.turn) == QL_THREAT_LEVEL_FIVE)
        return board->ply + 1;
      ql_threat_board_play (board, move);

      move = choose_defence (self);
      if (move == QL_NO_CELL)
        break;
      line[board->ply] = ql_cell_to_point (move);
      /* Black has only fouls left, and loses by one. */
      if (!ql_is_legal (board, move))
        return board->ply + 1;
      ql_threat_board_play (board, move);
      if (look_up_win (self, &move) <= 0)
        break;
    }
  return 0;
}

QlSolution *
ql_prove (const QlPosition *position,
          QlAttack kind,
          const QlBudget *budget,
          QlTable *table,
          const QlWeights *weights)
{
  g_autofree Prover *self = g_new0 (Prover, 1);
  QlPoint line[QL_MAX_PLY];
  QlCell first = QL_NO_CELL;
  QlFinding finding;
  int n_moves;
  int outcome;

  if (kind != QL_ATTACK_VCF && kind != QL_ATTACK_VCT)
    return ql_solution_new (QL_FINDING_UNKNOWN, NULL, 0, 0);

  self->attack = kind;
  self->budget = *budget;
  self->table = table;
  ql_threat_board_init (&self->board, position, weights);

  outcome = deepen (self, &first);
  n_moves = outcome > 0 ? trace_line (self, first, line) : 0;
  finding = n_moves > 0 ? QL_FINDING_WIN : outcome == NO_WIN ? QL_FINDING_NONE : QL_FINDING_UNKNOWN;
  return ql_solution_new (finding, line, n_moves, self->board.nodes);
}
