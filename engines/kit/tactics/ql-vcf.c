/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/tactics/ql-vcf.h"

#include "kit/tactics/ql-tactics.h"

static int attack (QlThreatBoard *board, gint64 node_limit, QlCell previous);

/* The attacker has just made a four on @four. It wins only if it wins against every block. */
static int
defend (QlThreatBoard *board, gint64 node_limit, QlCell four)
{
  QlCell blocks[QL_MAX_MOVES];
  const int n_blocks = ql_list_blocks (board, blocks);
  int longest = 1;

  for (int i = 0; i < n_blocks; i++)
    {
      int plies;

      ql_threat_board_play (board, blocks[i]);
      plies = attack (board, node_limit, four);
      ql_threat_board_undo (board);
      if (plies == 0)
        return 0;
      longest = MAX (longest, plies);
    }
  return longest + 1;
}

static int
list_promising_fours (QlThreatBoard *board, QlCell previous, QlCell fours[QL_MAX_MOVES])
{
  const QlSide attacker = board->board.turn;
  const gint16 *defender_counts = board->counts[ql_other (attacker)];
  int n_found;
  int n = 0;

  /* A block that made a four has to be answered, and only another four keeps the initiative. */
  if (defender_counts[QL_THREAT_LEVEL_FIVE] > 0)
    {
      n_found = ql_list_blocks (board, fours);
      for (int i = 0; i < n_found; i++)
        if (ql_makes_four (board, fours[i], attacker))
          fours[n++] = fours[i];
      return n;
    }

  /* A four with nothing behind it leads nowhere, unless Black may not block it. */
  n_found = ql_list_threats (board, attacker, QL_THREAT_LEVEL_FOUR_THREE, fours);
  n_found += ql_list_threats (board, attacker, QL_THREAT_LEVEL_SUPPORTED_FOUR, fours + n_found);
  if (defender_counts[QL_THREAT_LEVEL_FOUL] + defender_counts[QL_THREAT_LEVEL_MAYBE_FOUL] > 0)
    n_found += ql_list_threats (board, attacker, QL_THREAT_LEVEL_FOUR, fours + n_found);

  for (int i = 0; i < n_found; i++)
    if (previous == QL_NO_CELL || ql_cells_in_line (fours[i], previous))
      fours[n++] = fours[i];
  return n;
}

static int
attack (QlThreatBoard *board, gint64 node_limit, QlCell previous)
{
  QlCell fours[QL_MAX_MOVES];
  int plies = ql_find_quick_win (board);
  int n_fours;

  if (plies > 0 || board->ply + 2 > QL_MAX_PLY)
    return plies;

  n_fours = list_promising_fours (board, previous, fours);
  for (int i = 0; i < n_fours && board->nodes < node_limit; i++)
    {
      ql_threat_board_play (board, fours[i]);
      plies = defend (board, node_limit, fours[i]);
      ql_threat_board_undo (board);
      if (plies > 0)
        return plies + 1;
    }
  return 0;
}

int
ql_vcf_probe (QlThreatBoard *board, int max_nodes)
{
  return attack (board, board->nodes + max_nodes, QL_NO_CELL);
}
