/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An AND/OR search: the attacker needs one threat that wins, and that threat has to win against
 * every defence.
 *
 * It uses iterative deepening on a cost, as IDA* does. A threat costs more the lower its policy
 * score, and a position that has not been searched costs more the lower its evaluation. So a long
 * and natural attack is found before a short and strange one. A round may spend its allowance on
 * each line. If it fails without a line that cost too much, there is no win.
 *
 * Most defences change little, and lose as the one before did. Each node is therefore given a twin:
 * the key of a similar position, whose winning move it tries first and at no cost. This is Kawano's
 * simulation. */

#include "config.h"

#include "kit/tactics/ql-threat-search.h"

#include "kit/evaluation/ql-linear-evaluation.h"
#include "kit/tactics/ql-tactics.h"

#define MOVE_COST 12
#define POLICY_COST 3 /* for each QL_POLICY_SCALE below the best move */
#define MAX_POLICY_COST 96
#define EASY_SCORE 600
#define SCORE_COST 8 /* for each QL_SCORE_SCALE below EASY_SCORE */
#define MAX_SCORE_COST 200
#define JUMP_COST 64 /* for each jump that a search of fours may make */
/* The dearest defence counts in full, and each of the others as one part in this many. */
#define OTHER_DEFENCES_SHARE 16
#define ALLOWANCE_STEP 4

/* The value of a node is NO_WIN, or a cost that is above the allowance, or for a win the plies to
 * five, negated. */
#define NO_WIN ((1 << 20) - 1)
#define MAX_COST (NO_WIN - 1)
/* An allowance that asks only for a first cost. */
#define ESTIMATE (-1)
#define NO_TWIN 0

typedef struct
{
  int n_moves;
  QlCell cells[QL_MAX_MOVES];
  int ranks[QL_MAX_MOVES];
} MoveList;

static int attack (QlThreatSearch *self, int allowance, guint64 twin, QlCell *winner);

static gboolean
is_win (int value)
{
  return value < 0;
}

static gboolean
is_final (int value)
{
  return is_win (value) || value == NO_WIN;
}

/* The value of a move that costs @cost, and leads to a node of @value. */
static int
back_up (int value, int cost)
{
  return is_win (value) ? value - 1 : value == NO_WIN ? NO_WIN : MIN (value + cost, MAX_COST);
}

static int
get_plies_left (const QlThreatSearch *self)
{
  return self->max_ply - self->fours.board.ply;
}

/* Whether the side that is not to move has a point with @threat. */
static gboolean
faces (const QlThreatBoard *board, QlThreatLevel threat)
{
  return board->counts[ql_other (board->board.turn)][threat] > 0;
}

/* A win holds in every run. Any other value is stored with this, and holds only in runs like it. */
static int
get_run_tag (const QlThreatSearch *self)
{
  return (2 * get_plies_left (self) + self->attack) * (NO_WIN + 1);
}

static gboolean
look_up (const QlThreatSearch *self, int *value, QlCell *move)
{
  const QlTableEntry entry = ql_table_probe (self->fours.table, self->fours.board.board.key);

  *value = is_win (entry.score) ? entry.score : entry.score & NO_WIN;
  *move = entry.move;
  return is_win (entry.score) ? -entry.score <= get_plies_left (self)
                              : entry.score - *value == get_run_tag (self);
}

/* The table keeps what took most work, and wins above all. */
static int
store (const QlThreatSearch *self, int value, QlCell move, gint64 nodes_before)
{
  const QlThreatBoard *board = &self->fours.board;
  const QlTableEntry entry = {
    .score = is_win (value) ? value : get_run_tag (self) + value,
    .depth = g_bit_storage (board->nodes - nodes_before) + (is_win (value) ? 8 : 2),
    .bound = QL_BOUND_EXACT,
    .move = move,
  };

  if (is_win (value) || !self->fours.stopped)
    ql_table_store (self->fours.table, board->board.key, entry);
  return value;
}

static QlCell
get_twin_move (const QlThreatSearch *self, guint64 twin)
{
  const QlTableEntry entry =
      twin != NO_TWIN ? ql_table_probe (self->fours.table, twin) : (QlTableEntry){ 0 };

  return is_win (entry.score) ? entry.move : QL_NO_CELL;
}

static guint64
play_in_twin (const QlThreatBoard *board, guint64 twin, QlCell cell)
{
  return twin != NO_TWIN ? twin ^ board->board.key ^ ql_board_key_after (&board->board, cell)
                         : NO_TWIN;
}

/* The highest rank first. */
static void
sort_moves (MoveList *list)
{
  for (int i = 1; i < list->n_moves; i++)
    {
      const QlCell cell = list->cells[i];
      const int rank = list->ranks[i];
      int at = i;

      for (; at > 0 && list->ranks[at - 1] < rank; at--)
        {
          list->cells[at] = list->cells[at - 1];
          list->ranks[at] = list->ranks[at - 1];
        }
      list->cells[at] = cell;
      list->ranks[at] = rank;
    }
}

static int
list_zone (QlThreatBoard *board, QlCellSet *zone, QlCell moves[QL_MAX_MOVES])
{
  for (int y = 0; y < QL_GRID; y++)
    zone->rows[y] &= board->board.points.rows[y] & ~board->board.stones.rows[y];
  return ql_list_legal (board, zone, moves);
}

static int
search_fours (QlThreatSearch *self, int allowance, QlFourQuery query, QlCell *winner)
{
  const int jumps = MAX (allowance, 0) / JUMP_COST;
  QlFourResult result;

  /* A win that fills the board has dozens of jumps. One search that allows them all finds it ten
   * times sooner than a round for each. */
  query.max_jumps = self->attack == QL_ATTACK_VCF && jumps > 1 ? QL_MAX_MOVES : jumps;
  result = ql_four_search_run (&self->fours, &query);
  self->needs_plies |= result.needs_plies;
  *winner = result.move;
  return result.plies > 0 ? -result.plies : result.needs_jumps ? (jumps + 1) * JUMP_COST : NO_WIN;
}

/* Returns the value of a pass. If that is a win, it is so for every move that is not in @list. */
static int
list_defences (QlThreatSearch *self, int allowance, MoveList *list)
{
  QlThreatBoard *board = &self->fours.board;
  QlCellSet zone = { 0 };
  QlCell first_four;
  int value;

  list->n_moves = 0;
  if (ql_find_quick_win (board) > 0)
    return NO_WIN;
  if (faces (board, QL_THREAT_LEVEL_FIVE))
    {
      list->n_moves = ql_list_blocks (board, list->cells);
      return -2;
    }
  if (self->attack == QL_ATTACK_VCF)
    return NO_WIN;

  ql_threat_board_pass (board);
  value = search_fours (self, allowance,
                        (QlFourQuery){ get_plies_left (self) - 1, .defences = &zone }, &first_four);
  ql_threat_board_pass (board);
  if (is_win (value))
    {
      list->n_moves = list_zone (board, &zone, list->cells);
      ql_compute_policy (board, TRUE, list->cells, list->n_moves, list->ranks);
      sort_moves (list);
    }
  return back_up (value, 0);
}

static int
try_defence (QlThreatSearch *self, QlCell cell, int allowance, guint64 twin)
{
  QlCell winner;
  int value;

  ql_threat_board_play (&self->fours.board, cell);
  value = attack (self, allowance, twin, &winner);
  ql_threat_board_undo (&self->fours.board);
  return value;
}

/* Ranks the defences by their costs, and drops those that plainly lose, noting the @longest.
 * Returns what the others cost together, and stops as soon as that exceeds @allowance. */
static int
estimate_defences (QlThreatSearch *self, int allowance, MoveList *list, int *longest)
{
  const int n_moves = list->n_moves;
  int total = 0;
  int most = 0;
  int sum = 0;

  list->n_moves = 0;
  for (int i = 0; i < n_moves && total <= allowance; i++)
    {
      const int value = try_defence (self, list->cells[i], ESTIMATE, NO_TWIN);

      if (value == NO_WIN)
        return NO_WIN;
      if (is_win (value))
        {
          *longest = MIN (*longest, value - 1);
          continue;
        }
      list->cells[list->n_moves] = list->cells[i];
      list->ranks[list->n_moves++] = value;
      sum += value;
      most = MAX (most, value);
      total = MIN (most + (sum - most) / OTHER_DEFENCES_SHARE, MAX_COST);
    }
  sort_moves (list);
  return total;
}

/* The dearest defence is the likeliest to hold, so it comes first. */
static int
try_defences (QlThreatSearch *self, int allowance, guint64 twin)
{
  const QlThreatBoard *board = &self->fours.board;
  const int bearable = twin != NO_TWIN ? MAX_COST : allowance;
  guint64 sibling = NO_TWIN;
  MoveList list;
  int longest = list_defences (self, allowance, &list);
  int others = 0;
  int value;

  if (list.n_moves == 0)
    return longest;
  if (allowance == ESTIMATE)
    return 0;
  value = estimate_defences (self, bearable, &list, &longest);
  if (value > bearable)
    return value;

  for (int i = 0; i < list.n_moves; i++)
    others += list.ranks[i];
  for (int i = 0; i < list.n_moves; i++)
    {
      const QlCell cell = list.cells[i];
      const gboolean is_four = ql_makes_four (board, cell, board->board.turn);
      guint64 next_twin = play_in_twin (board, twin, cell);
      int cost;

      /* Once a four has been blocked, the defender is much where it is now. */
      if (get_twin_move (self, next_twin) == QL_NO_CELL)
        next_twin = is_four ? board->board.key : sibling;
      others -= list.ranks[i];
      cost = twin != NO_TWIN ? 0 : MIN (allowance, others / OTHER_DEFENCES_SHARE);
      value = back_up (try_defence (self, cell, allowance - cost, next_twin), cost);
      if (!is_win (value))
        return value;
      longest = MIN (longest, value);
      if (!is_four)
        sibling = ql_board_key_after (&board->board, cell);
    }
  return longest;
}

static int
try_attack (QlThreatSearch *self, QlCell cell, int cost, int allowance, guint64 twin)
{
  QlThreatBoard *board = &self->fours.board;
  const gint64 nodes = board->nodes;
  QlCell unused;
  int value;

  ql_threat_board_play (board, cell);
  if (!look_up (self, &value, &unused) ||
      (!is_final (value) && (value <= allowance - cost || twin != NO_TWIN)))
    value = store (self, try_defences (self, allowance - cost, twin), QL_NO_CELL, nodes);
  ql_threat_board_undo (board);
  return back_up (value, cost);
}

/* Tries the moves of @list, the likeliest first. @least is the value of all other moves. */
static int
try_attacks (QlThreatSearch *self, int allowance, MoveList *list, int least, QlCell *winner)
{
  const QlThreatBoard *board = &self->fours.board;

  ql_evaluator_compute_policy (&self->evaluator, board, faces (board, QL_THREAT_LEVEL_OPEN_FOUR),
                               list->cells, list->n_moves, list->ranks);
  sort_moves (list);
  for (int i = 0; i < list->n_moves && !is_win (least); i++)
    {
      const int gap = list->ranks[0] - list->ranks[i];
      const int cost = MOVE_COST + MIN (gap * POLICY_COST / QL_POLICY_SCALE, MAX_POLICY_COST);
      int value;

      if (cost > allowance || self->fours.stopped)
        return MIN (least, MAX (cost, allowance + 1));
      *winner = list->cells[i];
      value = try_attack (self, *winner, cost, allowance, NO_TWIN);
      least = MIN (least, value);
    }
  return least;
}

/* A block is free, or the defender could use up the allowance with fours that only delay. */
static int
try_blocks (QlThreatSearch *self, int allowance, guint64 twin, QlCell *winner)
{
  QlThreatBoard *board = &self->fours.board;
  QlCell blocks[QL_MAX_MOVES];
  const int n_blocks = ql_list_blocks (board, blocks);
  int least = NO_WIN;

  for (int i = 0; i < n_blocks && !is_win (least); i++)
    {
      const gboolean twin_blocks = get_twin_move (self, twin) == blocks[i];
      const int value = try_attack (self, blocks[i], 0, allowance,
                                    twin_blocks ? play_in_twin (board, twin, blocks[i]) : twin);

      *winner = blocks[i];
      least = MIN (least, value);
    }
  return least;
}

static int
try_threats (QlThreatSearch *self, int allowance, guint64 twin, QlCell *winner)
{
  QlThreatBoard *board = &self->fours.board;
  QlCellSet zone = { 0 };
  MoveList list;
  int value = NO_WIN;

  *winner = get_twin_move (self, twin);
  if (ql_board_content (&board->board, *winner) == QL_CONTENT_EMPTY && ql_is_legal (board, *winner))
    value = try_attack (self, *winner, 0, allowance, play_in_twin (board, twin, *winner));
  if (!is_win (value))
    value = search_fours (self, allowance, (QlFourQuery){ get_plies_left (self), .threats = &zone },
                          winner);
  if (is_win (value))
    return value;
  list.n_moves = list_zone (board, &zone, list.cells);
  return try_attacks (self, allowance, &list, value, winner);
}

static int
estimate_attack (QlThreatSearch *self)
{
  const int shortfall = EASY_SCORE - ql_evaluator_score (&self->evaluator, &self->fours.board);

  return CLAMP (shortfall * SCORE_COST / QL_SCORE_SCALE, 0, MAX_SCORE_COST);
}

static int
attack (QlThreatSearch *self, int allowance, guint64 twin, QlCell *winner)
{
  const QlThreatBoard *board = &self->fours.board;
  const QlFourQuery query = { get_plies_left (self) };
  const gboolean must_block = faces (board, QL_THREAT_LEVEL_FIVE);
  const gint64 nodes = board->nodes;
  int value;

  if (self->attack == QL_ATTACK_VCF)
    return search_fours (self, allowance, query, winner);
  if (ql_four_search_should_stop (&self->fours))
    return MAX_COST;
  if (query.max_plies < 3)
    {
      self->needs_plies = TRUE;
      return NO_WIN;
    }

  if (!must_block && get_twin_move (self, twin) == QL_NO_CELL)
    twin = NO_TWIN;
  if (look_up (self, &value, winner))
    {
      if (is_final (value) || (value > allowance && twin == NO_TWIN))
        return value;
    }
  else if (is_win (value = search_fours (self, 0, query, winner)) ||
           (!must_block && twin == NO_TWIN && (value = estimate_attack (self)) > allowance))
    return store (self, value, *winner, nodes);

  value = (must_block ? try_blocks : try_threats) (self, allowance, twin, winner);
  return store (self, value, *winner, nodes);
}

static int
drop_excluded (const QlThreatSearch *self, QlCell *moves, int n_moves)
{
  return self->limits != NULL && self->fours.board.ply == 0
             ? ql_drop_excluded (self->limits, moves, n_moves)
             : n_moves;
}

int
ql_threat_search_run (QlThreatSearch *self, QlCell *move)
{
  QlThreatBoard *board = &self->fours.board;
  MoveList list;
  const int n_fives = ql_list_threats (board, board->board.turn, QL_THREAT_LEVEL_FIVE, list.cells);
  int n_legal;
  int value = 0;

  if (drop_excluded (self, list.cells, n_fives) > 0)
    {
      *move = list.cells[0];
      return 1;
    }
  if (get_plies_left (self) < 3)
    {
      self->needs_plies = TRUE;
      return 0;
    }

  /* Zones are no guide where the best moves may be left out, so then all others are tried. */
  n_legal = list_zone (board, (QlCellSet[]){ board->board.points }, list.cells);
  list.n_moves = drop_excluded (self, list.cells, n_legal);
  for (int allowance = 0; !is_final (value) && !ql_four_search_should_stop (&self->fours);
       allowance = MAX (value, allowance + ALLOWANCE_STEP))
    value = list.n_moves < n_legal ? try_attacks (self, allowance, &list, NO_WIN, move)
                                   : attack (self, allowance, NO_TWIN, move);
  return is_win (value) ? -value : 0;
}

int
ql_threat_search_list_defences (QlThreatSearch *self, QlCell moves[QL_MAX_MOVES])
{
  MoveList list;
  int value = 0;

  do
    value = list_defences (self, value, &list);
  while (!is_final (value) && !self->fours.stopped);
  memcpy (moves, list.cells, list.n_moves * sizeof *moves);
  return list.n_moves;
}
