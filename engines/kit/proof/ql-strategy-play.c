/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A step is proved only for the positions that the strategy leads to. So the lookup plays the
 * strategy from the empty board, tries White's stones in every order, and follows each game for as
 * long as Black's moves are stones of the position. */

#include "config.h"

#include "kit/proof/ql-strategy-play.h"

#include "api/ql-symmetry.h"
#include "kit/learned/ql-built-in.h"
#include "kit/proof/ql-strategy-replay.h"

/* On a crowded board nearly every move of Black's is a stone, and the games are past counting. A
 * position that the strategy holds takes some hundreds. */
#define MAX_VISITS 10000

typedef struct
{
  const QlStrategy *strategy;
  int symmetry; /* from the position to the board */
  QlCellSet black;
  QlCell white[QL_MAX_MOVES]; /* as they were played, which is the likeliest order */
  int n_white;
  int n_stones;
  GHashTable *visited;   /* the positions and steps that Black has moved to, under this symmetry */
  gboolean passes_fours; /* some game has ended in a win by fours, short of the position */

  int plies; /* of the quickest win so far */
  QlVariation line;
  QlThreatBoard board;
} StrategyLookup;

/* Black's move after @reply to *@step. It moves *@step on, to no step where fours win. */
static QlCell
choose_move (StrategyLookup *self, QlStepId *step, QlCell reply)
{
  QlVariation fours;

  if (self->board.board.n_empty == QL_STRATEGY_POINTS)
    return ql_strategy_get_step (self->strategy, *step).move;
  if (ql_strategy_find_fours (&self->board, &fours) == 0)
    return ql_strategy_advance (self->strategy, &self->board, step, reply);
  *step = QL_NO_STEP;
  return fours.cells[0];
}

/* A stubborn reply to @step, judged without replaying a tree: one that needs a step for its answer,
 * with the most plies stated, and then with the most answers in turn. */
static QlCell
choose_reply (StrategyLookup *self, QlStepId step)
{
  QlCell replies[QL_MAX_MOVES];
  int others;
  const int n_replies = ql_strategy_list_replies (&self->board, replies, &others);
  int most = -1;
  int best = 0;

  for (int i = 0; i < n_replies; i++)
    {
      QlStepId id = step;
      QlStrategyStep answer;
      int merit;

      ql_threat_board_play (&self->board, replies[i]);
      choose_move (self, &id, replies[i]);
      ql_threat_board_undo (&self->board);
      answer = ql_strategy_get_step (self->strategy, id);
      merit = id != QL_NO_STEP && id != step ? 1 + 256 * answer.plies + answer.n_answers : 0;
      if (merit > most)
        best = i;
      most = MAX (most, merit);
    }
  return replies[best];
}

/* Sets the line to a game from the won position on the board, after @step and @move. */
static void
play_out (StrategyLookup *self, QlStepId step, QlCell move)
{
  QlThreatBoard *board = &self->board;

  for (self->line.length = 0;; self->line.length++)
    {
      const QlSide side = board->board.turn;
      const int back = ql_symmetry_invert (self->symmetry);

      move = side == QL_BLACK ? choose_move (self, &step, move) : choose_reply (self, step);
      self->line.cells[self->line.length] =
          ql_cell_from_point (ql_symmetry_apply (ql_cell_to_point (move), QL_STRATEGY_SIZE, back));
      if (ql_threat_at (board, move, side) == QL_THREAT_LEVEL_FIVE)
        break;
      ql_threat_board_play (board, move);
    }
  for (int i = self->line.length++; i > 0; i--)
    ql_threat_board_undo (board);
}

/* The board shows the position. Black has played @step, and White may have played @reply. */
static void
arrive (StrategyLookup *self, QlStepId step, QlCell reply)
{
  int plies;

  if (self->n_stones == 0)
    plies = ql_strategy_measure (self->strategy, &self->board, step);
  else if (self->board.board.turn == QL_BLACK)
    plies = ql_strategy_measure_answer (self->strategy, &self->board, step, reply);
  else
    plies = ql_strategy_measure_replies (self->strategy, &self->board, step);
  if (plies > 0 && plies < self->plies)
    {
      self->plies = plies;
      play_out (self, step, reply);
    }
}

static gboolean
visit (StrategyLookup *self, QlStepId step)
{
  const guint64 key = self->board.board.key ^ ql_mix (step);

  return g_hash_table_size (self->visited) < MAX_VISITS &&
         g_hash_table_add (self->visited, g_memdup2 (&key, sizeof key));
}

static void
follow (StrategyLookup *self, QlStepId step, QlCell reply)
{
  QlThreatBoard *board = &self->board;
  const QlCell *moves = self->white;
  int n_moves = self->n_white;
  QlCell move;

  if (board->board.turn == QL_WHITE && !visit (self, step))
    return;
  if (board->ply == self->n_stones)
    {
      arrive (self, step, reply);
      return;
    }

  if (board->board.turn == QL_BLACK)
    {
      move = choose_move (self, &step, reply);
      moves = &move;
      n_moves = step != QL_NO_STEP && ql_cell_set_has (&self->black, move);
      self->passes_fours |= step == QL_NO_STEP;
    }
  for (int i = 0; i < n_moves; i++)
    if (ql_board_content (&board->board, moves[i]) == QL_CONTENT_EMPTY &&
        !ql_strategy_is_mirror_image (board, moves[i]))
      {
        ql_threat_board_play (board, moves[i]);
        follow (self, step, moves[i]);
        ql_threat_board_undo (board);
      }
}

static void
set_image (StrategyLookup *self, const QlPosition *position, int symmetry)
{
  self->symmetry = symmetry;
  self->black = (QlCellSet){ 0 };
  self->n_white = 0;
  g_hash_table_remove_all (self->visited);
  for (int i = 0; i < self->n_stones; i++)
    {
      const QlPoint stone = ql_position_get_stone (position, i);
      const QlCell cell =
          ql_cell_from_point (ql_symmetry_apply (stone, QL_STRATEGY_SIZE, symmetry));

      if (ql_position_get_color (position, stone) == QL_COLOR_BLACK)
        ql_cell_set_add (&self->black, cell);
      else
        self->white[self->n_white++] = cell;
    }
}

gboolean
ql_strategy_may_hold (const QlPosition *position)
{
  const QlPoint center = ql_point (QL_STRATEGY_SIZE / 2, QL_STRATEGY_SIZE / 2);
  const int n_stones = ql_position_get_n_stones (position);

  return ql_position_get_rule (position) == QL_RULE_FREESTYLE &&
         ql_position_get_size (position) == QL_STRATEGY_SIZE &&
         ql_position_get_turn (position) == (n_stones % 2 == 0 ? QL_COLOR_BLACK : QL_COLOR_WHITE) &&
         (n_stones == 0 || ql_position_get_color (position, center) == QL_COLOR_BLACK);
}

QlResult *
ql_strategy_look_up (const QlStrategy *strategy, const QlPosition *position, guint64 seed)
{
  g_autoptr (QlPosition) empty = ql_position_new (QL_RULE_FREESTYLE, QL_STRATEGY_SIZE, NULL);
  const QlWeights *weights = ql_built_in_weights (QL_RULE_FREESTYLE, NULL);
  const int longest = ql_strategy_get_step (strategy, strategy->root).plies;
  g_autofree StrategyLookup *self = g_new0 (StrategyLookup, 1);
  g_autoptr (GHashTable) visited =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  QlResult *result;

  if (weights == NULL || !ql_strategy_may_hold (position) ||
      (longest != QL_PLIES_BY_REPLAY && ql_position_get_n_stones (position) >= longest))
    return NULL;

  self->strategy = strategy;
  self->visited = visited;
  self->n_stones = ql_position_get_n_stones (position);
  self->plies = G_MAXINT;
  ql_threat_board_init (&self->board, empty, weights);
  for (int i = 0; i < QL_N_SYMMETRIES; i++)
    {
      set_image (self, position, (ql_mix (seed) + i) % QL_N_SYMMETRIES);
      follow (self, strategy->root, QL_NO_CELL);
    }
  if (self->passes_fours)
    {
      self->symmetry = 0;
      ql_threat_board_init (&self->board, position, weights);
      arrive (self, QL_NO_STEP, QL_NO_CELL);
    }
  if (self->line.length == 0)
    return NULL;

  result = ql_result_new (0, 0);
  ql_report_line (result, &self->line,
                  self->n_stones % 2 == 0 ? QL_WIN - self->plies : self->plies - QL_WIN, QL_WIN,
                  QL_SCORE_SCALE);
  return result;
}
