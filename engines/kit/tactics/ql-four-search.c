/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/tactics/ql-four-search.h"

#include "kit/tactics/ql-tactics.h"
#include "kit/tactics/ql-zones.h"

/* Keeps these entries apart from others of the same position. */
#define TABLE_SALT 0x6a09e667f3bcc909
#define UNLIMITED 1023

typedef struct
{
  QlFourSearch *search;
  QlThreatBoard *board;
  const QlFourQuery *query;
  guint64 salt;
} Run;

static QlFourResult attack (const Run *run, int plies, int jumps, QlCell previous);

/* Adds what the legality of @cell for the side to move rests on, if a stone could change it. */
static void
add_legality (QlCellSet *zone, QlThreatBoard *board, QlCell cell)
{
  const QlThreatLevel threat = ql_threat_at (board, cell, board->board.turn);

  if (threat == QL_THREAT_LEVEL_FOUL || threat == QL_THREAT_LEVEL_MAYBE_FOUL)
    ql_zone_add_foul (zone, &board->board, cell);
}

/* The defender faces a four: adds what its choice of blocks rests on. */
static void
add_blocks (QlCellSet *zone, QlThreatBoard *board)
{
  const QlSide attacker = ql_other (board->board.turn);

  ql_zone_add_fives (zone, board, attacker);
  if (board->counts[attacker][QL_THREAT_LEVEL_FIVE] == 1)
    add_legality (zone, board, ql_find_threat (board, attacker, QL_THREAT_LEVEL_FIVE));
}

/* The attacker has just made a four on @four. It wins only if it wins against every block. */
static QlFourResult
defend (const Run *run, int plies, int jumps, QlCell four)
{
  QlThreatBoard *board = run->board;
  QlCell blocks[QL_MAX_MOVES];
  const int n_blocks = ql_list_blocks (board, blocks);
  int longest = 1;

  if (run->query->threats != NULL)
    add_blocks (run->query->threats, board);
  for (int i = 0; i < n_blocks; i++)
    {
      QlFourResult result;

      ql_threat_board_play (board, blocks[i]);
      result = attack (run, plies - 1, jumps, four);
      ql_threat_board_undo (board);
      if (result.plies == 0)
        return result;
      longest = MAX (longest, result.plies);
    }
  if (run->query->defences != NULL)
    add_blocks (run->query->defences, board);
  return (QlFourResult){ .plies = longest + 1 };
}

/* The legal fours, the strongest first. */
static int
list_fours (QlThreatBoard *board, QlCell fours[QL_MAX_MOVES])
{
  const QlSide attacker = board->board.turn;
  int n_found = 0;
  int n = 0;

  if (board->counts[ql_other (attacker)][QL_THREAT_LEVEL_FIVE] > 0)
    n_found = ql_list_blocks (board, fours);
  else
    {
      for (QlThreatLevel level = QL_THREAT_LEVEL_OPEN_FOUR; level >= QL_THREAT_LEVEL_FOUR; level--)
        n_found += ql_list_threats (board, attacker, level, fours + n_found);
      n_found += ql_list_threats (board, attacker, QL_THREAT_LEVEL_MAYBE_FOUL, fours + n_found);
    }

  for (int i = 0; i < n_found; i++)
    if (ql_makes_four (board, fours[i], attacker) && ql_is_legal (board, fours[i]))
      fours[n++] = fours[i];
  return n;
}

/* Adds the points where a stone would give the attacker a four that list_fours() lacks. */
static void
add_missing_fours (QlCellSet *zone, QlThreatBoard *board, gboolean is_first)
{
  const QlSide attacker = board->board.turn;
  QlCell fouls[QL_MAX_MOVES];
  const int n_sure = ql_list_threats (board, attacker, QL_THREAT_LEVEL_FOUL, fouls);
  const int n_fouls =
      n_sure + ql_list_threats (board, attacker, QL_THREAT_LEVEL_MAYBE_FOUL, fouls + n_sure);

  ql_zone_add_threes (zone, board, is_first ? 0 : 2);
  ql_zone_add_fives (zone, board, ql_other (attacker));
  for (int i = 0; i < n_fouls; i++)
    if (i < n_sure || ql_makes_four (board, fouls[i], attacker))
      ql_zone_add_foul (zone, &board->board, fouls[i]);
}

static gboolean
is_jump (const QlThreatBoard *board, QlCell four, QlCell previous)
{
  const QlThreatLevel threat = ql_threat_at (board, four, board->board.turn);

  if (threat >= QL_THREAT_LEVEL_FOUR_THREE)
    return FALSE;
  /* A four with nothing behind it leads nowhere by itself, unless Black may not block it. */
  if (threat == QL_THREAT_LEVEL_FOUR &&
      !ql_rule_has_fouls (board->board.rule, ql_other (board->board.turn)))
    return TRUE;
  return previous != QL_NO_CELL && !ql_cells_in_line (four, previous);
}

/* Tries @four, and merges what comes of it into @result. */
static void
try_four (const Run *run, QlCell four, int plies, int jumps, QlFourResult *result)
{
  QlCellSet *defences = run->query->defences;
  QlThreatBoard *board = run->board;
  QlFourResult reply = { .needs_jumps = TRUE };

  if (jumps >= 0)
    {
      ql_threat_board_play (board, four);
      reply = defend (run, plies - 1, jumps, four);
      ql_threat_board_undo (board);
    }
  result->needs_plies |= reply.needs_plies;
  result->needs_jumps |= reply.needs_jumps;
  if (reply.plies == 0)
    return;

  *result = (QlFourResult){ .plies = reply.plies + 1, .move = four };
  if (defences != NULL)
    {
      ql_cell_set_add (defences, four);
      ql_zone_add_fours (defences, board, ql_other (board->board.turn));
      add_legality (defences, board, four);
    }
}

/* The table holds the move of a win, which is played out again for its zone. Of a failure it holds
 * the plies and jumps that were too few. */
static QlFourResult
choose_four (
    const Run *run, const QlCell *fours, int n_fours, int plies, int jumps, QlCell previous)
{
  const guint64 key = run->board->board.key ^ run->salt;
  const QlTableEntry known = ql_table_probe (run->search->table, key);
  const int known_plies = known.score / (UNLIMITED + 1);
  const int known_jumps = known.score % (UNLIMITED + 1);
  const gint64 nodes = run->board->nodes;
  const QlCell first = known.bound == QL_BOUND_LOWER ? known.move : QL_NO_CELL;
  QlFourResult result = { 0 };
  QlTableEntry entry = { .bound = QL_BOUND_UPPER };

  if (known.bound == QL_BOUND_UPPER && known_plies >= plies && known_jumps >= jumps)
    return (QlFourResult){ .needs_plies = known_plies < UNLIMITED,
                           .needs_jumps = known_jumps < UNLIMITED };

  if (first != QL_NO_CELL)
    try_four (run, first, plies, jumps, &result);
  for (int i = 0; i < n_fours && result.plies == 0; i++)
    if (fours[i] != first)
      try_four (run, fours[i], plies, jumps - is_jump (run->board, fours[i], previous), &result);

  if (result.plies > 0)
    entry = (QlTableEntry){ .bound = QL_BOUND_LOWER, .move = result.move };
  else
    entry.score = (result.needs_plies ? plies : UNLIMITED) * (UNLIMITED + 1) +
                  (result.needs_jumps ? jumps : UNLIMITED);
  entry.depth = g_bit_storage (run->board->nodes - nodes);
  if (!run->search->stopped)
    ql_table_store (run->search->table, key, entry);
  return result;
}

static QlFourResult
attack (const Run *run, int plies, int jumps, QlCell previous)
{
  QlCell fours[QL_MAX_MOVES];
  const int n_fours = list_fours (run->board, fours);
  QlFourResult result = { 0 };

  if (run->query->threats != NULL)
    add_missing_fours (run->query->threats, run->board, previous == QL_NO_CELL);
  if (n_fours == 0)
    return result;
  if (plies < 3)
    return (QlFourResult){ .needs_plies = TRUE };
  if (ql_four_search_should_stop (run->search))
    return (QlFourResult){ .needs_jumps = TRUE };

  /* Where there is no choice to make, the table would cost more than it saves. */
  if (n_fours > 1 &&
      ql_threat_at (run->board, fours[0], run->board->board.turn) != QL_THREAT_LEVEL_OPEN_FOUR)
    return choose_four (run, fours, n_fours, plies, jumps, previous);
  for (int i = 0; i < n_fours && result.plies == 0; i++)
    try_four (run, fours[i], plies, jumps, &result);
  return result;
}

QlFourResult
ql_four_search_run (QlFourSearch *self, const QlFourQuery *query)
{
  /* A failure from an earlier run has not added to this one's zone, so it must not be found. */
  const Run run = { self, &self->board, query,
                    query->threats != NULL ? ql_mix (TABLE_SALT + self->board.nodes) : TABLE_SALT };

  return attack (&run, query->max_plies, MIN (query->max_jumps, UNLIMITED - 1), QL_NO_CELL);
}
