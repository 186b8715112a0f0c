/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/proof/ql-strategy-replay.h"

/* The most that a win by fours takes. */
#define FOURS_PLIES 5

/* Lists Black's fours from @least up that leave White no five to make. */
static int
list_fours (const QlThreatBoard *board, QlThreatLevel least, QlCell fours[QL_MAX_MOVES])
{
  int n = 0;

  if (board->counts[QL_WHITE][QL_THREAT_LEVEL_FIVE] > 0)
    return ql_list_threats (board, QL_WHITE, QL_THREAT_LEVEL_FIVE, fours) == 1 &&
           ql_threat_at (board, fours[0], QL_BLACK) >= least;
  for (QlThreatLevel threat = QL_THREAT_LEVEL_OPEN_FOUR; threat >= least; threat--)
    n += ql_list_threats (board, QL_BLACK, threat, fours + n);
  return n;
}

/* Whether Black has an open four, or two fours at once, after @four and White's block. */
static gboolean
wins_after_four (QlThreatBoard *board, QlCell four, QlVariation *line)
{
  QlCell last[QL_MAX_MOVES];
  QlCell block;
  gboolean wins = FALSE;

  ql_threat_board_play (board, four);
  block = ql_find_threat (board, QL_BLACK, QL_THREAT_LEVEL_FIVE);
  if (board->counts[QL_BLACK][QL_THREAT_LEVEL_OPEN_FOUR] > 0)
    {
      ql_threat_board_play (board, block);
      wins = list_fours (board, QL_THREAT_LEVEL_OPEN_FOUR, last) > 0;
      ql_threat_board_undo (board);
    }
  ql_threat_board_undo (board);
  if (wins)
    *line = (QlVariation){ 3, { four, block, last[0] } };
  return wins;
}

int
ql_strategy_find_fours (QlThreatBoard *board, QlVariation *line)
{
  QlCell fours[QL_MAX_MOVES];
  const gboolean has_five = ql_list_threats (board, QL_BLACK, QL_THREAT_LEVEL_FIVE, fours) > 0;
  int n_fours;

  if (has_five || list_fours (board, QL_THREAT_LEVEL_OPEN_FOUR, fours) > 0)
    {
      line->length = 1;
      line->cells[0] = fours[0];
      return has_five ? 1 : 3;
    }
  n_fours = list_fours (board, QL_THREAT_LEVEL_FOUR, fours);
  for (int i = 0; i < n_fours; i++)
    if (wins_after_four (board, fours[i], line))
      return FOURS_PLIES;
  return 0;
}

/* One more white stone stops a line of fours only by taking a point that the line needs, or by
 * making a four, at once or with White's blocks. */
static void
find_spoilers (QlThreatBoard *board, const QlVariation *line, QlCellSet *spoilers)
{
  for (int i = 0; i < line->length; i++)
    {
      for (QlThreatLevel four = QL_THREAT_LEVEL_FOUR; four < QL_THREAT_LEVEL_FIVE; four++)
        if (i % 2 == 0 && board->counts[QL_WHITE][four] > 0)
          ql_cell_set_unite (spoilers, &board->cells[QL_WHITE][four]);
      ql_cell_set_add (spoilers, line->cells[i]);
      ql_threat_board_play (board, line->cells[i]);
    }
  ql_cell_set_unite (spoilers, &board->cells[QL_BLACK][QL_THREAT_LEVEL_FIVE]);
  for (int i = 0; i < line->length; i++)
    ql_threat_board_undo (board);
}

int
ql_strategy_list_replies (QlThreatBoard *board, QlCell replies[QL_MAX_MOVES], int *others)
{
  QlCellSet set = { 0 };
  QlVariation line;
  int plies;
  int n_cells;
  int n = 0;

  *others = 2;
  if (board->counts[QL_BLACK][QL_THREAT_LEVEL_FIVE] > 0)
    return ql_list_threats (board, QL_BLACK, QL_THREAT_LEVEL_FIVE, replies);

  ql_strategy_pass (board);
  plies = ql_strategy_find_fours (board, &line);
  if (plies > 0)
    find_spoilers (board, &line, &set);
  else
    ql_board_find_nearby (&board->board, QL_RANGE_ANYWHERE, &set);
  ql_strategy_pass (board);
  *others = plies + 1;

  n_cells = ql_cell_set_list (&set, QL_STRATEGY_SIZE, replies);
  for (int i = 0; i < n_cells; i++)
    if (!ql_strategy_is_mirror_image (board, replies[i]))
      replies[n++] = replies[i];
  return n;
}

gboolean
ql_strategy_is_playable (const QlThreatBoard *board, QlCell move)
{
  return ql_board_content (&board->board, move) == QL_CONTENT_EMPTY &&
         board->ply + FOURS_PLIES + 1 < QL_MAX_PLY &&
         board->counts[QL_WHITE][QL_THREAT_LEVEL_FIVE] ==
             (ql_threat_at (board, move, QL_WHITE) == QL_THREAT_LEVEL_FIVE);
}

QlCell
ql_strategy_advance (const QlStrategy *self, const QlThreatBoard *board, QlStepId *id, QlCell reply)
{
  const QlStepId answer = ql_strategy_get_answer (self, *id, reply);
  QlCell move = ql_strategy_get_step (self, answer).move;

  if (answer != QL_NO_STEP && ql_strategy_is_playable (board, move))
    {
      *id = answer;
      return move;
    }
  /* Among threats, Black blocks a four that has no answer, and the threat stands. Without a step
   * the board is any at all, and White may have too many fours to try in every order. */
  if (*id == QL_NO_STEP || board->counts[QL_WHITE][QL_THREAT_LEVEL_FIVE] == 0 ||
      ql_strategy_get_step (self, *id).plies != QL_PLIES_BY_REPLAY)
    return QL_NO_CELL;
  move = ql_find_threat (board, QL_WHITE, QL_THREAT_LEVEL_FIVE);
  return ql_strategy_is_playable (board, move) ? move : QL_NO_CELL;
}

int
ql_strategy_measure_replies (const QlStrategy *self, QlThreatBoard *board, QlStepId id)
{
  const int stated = ql_strategy_get_step (self, id).plies;
  QlCell replies[QL_MAX_MOVES];
  int n_replies;
  int longest;

  if (stated != QL_PLIES_BY_REPLAY)
    return stated != QL_PLIES_UNFINISHED ? stated - 1 : 0;

  n_replies = ql_strategy_list_replies (board, replies, &longest);
  for (int i = 0; i < n_replies && longest > 0; i++)
    {
      int plies;

      ql_threat_board_play (board, replies[i]);
      plies = ql_strategy_measure_answer (self, board, id, replies[i]);
      ql_threat_board_undo (board);
      longest = plies > 0 ? MAX (longest, plies + 1) : 0;
    }
  return longest;
}

static int
measure_move (const QlStrategy *self, QlThreatBoard *board, QlStepId id, QlCell move)
{
  int plies;

  ql_threat_board_play (board, move);
  plies = ql_strategy_measure_replies (self, board, id);
  ql_threat_board_undo (board);
  return plies > 0 ? plies + 1 : 0;
}

int
ql_strategy_measure (const QlStrategy *self, QlThreatBoard *board, QlStepId id)
{
  const QlCell move = ql_strategy_get_step (self, id).move;

  return id != QL_NO_STEP && ql_strategy_is_playable (board, move)
             ? measure_move (self, board, id, move)
             : 0;
}

int
ql_strategy_measure_answer (const QlStrategy *self, QlThreatBoard *board, QlStepId id, QlCell reply)
{
  QlVariation fours;
  const int plies = ql_strategy_find_fours (board, &fours);
  const QlCell move = plies == 0 ? ql_strategy_advance (self, board, &id, reply) : QL_NO_CELL;

  return move != QL_NO_CELL ? measure_move (self, board, id, move) : plies;
}
