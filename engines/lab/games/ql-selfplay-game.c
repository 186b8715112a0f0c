/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/games/ql-selfplay-game.h"

#include <math.h>

#include "kit/evaluation/ql-evaluator.h"
#include "kit/tactics/ql-tactics.h"
#include "lab/games/ql-random-openings.h"

/* This many moves after the opening are drawn from the policy... */
#define VARIED_PLIES 4
/* ...unless the drawn move scores this much worse than the best. */
#define MAX_VARIATION_LOSS 60

/* A search meets mostly positions that follow a poor move, so the network has to see some too. Such
 * a move often decides the game, which is why it starts a side branch and the main line goes on. */
#define BRANCH_PERCENT 8
#define BRANCH_PLIES 5
/* This flattens the policy so far that most of the moves drawn are poor. */
#define BRANCH_TEMPERATURE 3

QlPoint
ql_selfplay_draw_move (const QlNetwork *network,
                       const QlPosition *position,
                       double temperature,
                       QlRandom *random)
{
  g_autofree QlThreatBoard *board = g_new (QlThreatBoard, 1);
  QlEvaluator evaluator;
  QlCell moves[QL_MAX_MOVES];
  int policy[QL_MAX_MOVES];
  QlPoint drawn = QL_POINT_NONE;
  double highest = -INFINITY;
  int lost_in;
  int n_moves;

  ql_threat_board_init (board, position, &network->base);
  if (ql_find_quick_win (board) > 0)
    return QL_POINT_NONE;
  n_moves = ql_list_candidates (board, QL_RANGE_WIDE, moves, &lost_in);
  ql_evaluator_init (&evaluator, network->n_sets > 0 ? network : NULL, board->board.rule);
  ql_evaluator_compute_policy (&evaluator, board, lost_in > 0, moves, n_moves, policy);

  /* The Gumbel-max trick. */
  for (int i = 0; i < n_moves; i++)
    {
      const double uniform = (ql_random_below (random, G_MAXINT) + 0.5) / G_MAXINT;
      const double key = policy[i] / (temperature * QL_POLICY_SCALE) - log (-log (uniform));

      if (key > highest)
        {
          highest = key;
          drawn = ql_cell_to_point (moves[i]);
        }
    }
  return drawn;
}

static gboolean
play_varied_move (QlGameLine *line, const QlSelfplayer *player, QlRandom *random, GError **error)
{
  const QlPoint drawn = ql_selfplay_draw_move (player->network, line->end, 1, random);
  QlLineMove move;

  if (!ql_line_move_search (&move, player->engine, line->end, player->limits, error))
    return FALSE;
  if (drawn != QL_POINT_NONE && drawn != move.best)
    {
      g_autoptr (QlPosition) after = ql_position_play (line->end, drawn, NULL);
      QlLineMove answer = { .score = QL_LINE_PROVED };

      if (ql_position_get_outcome (after) == QL_OUTCOME_NONE &&
          !ql_line_move_search (&answer, player->engine, after, player->limits, error))
        return FALSE;
      if (move.score + answer.score < MAX_VARIATION_LOSS && ABS (move.score) != QL_LINE_PROVED)
        move.played = drawn;
    }
  ql_game_line_play (line, move);
  return TRUE;
}

static gboolean
add_branches (QlShard *shard,
              const QlGameLine *main_line,
              const QlSelfplayer *player,
              QlRandom *random,
              GError **error)
{
  for (guint i = 1; i < main_line->moves->len; i++)
    {
      const QlLineMove *move = ql_game_line_get_move (main_line, i);
      g_autoptr (QlGameLine) branch = NULL;
      QlPoint drawn;

      if (move->best == QL_POINT_NONE || ABS (move->score) == QL_LINE_PROVED ||
          !ql_random_chance (random, BRANCH_PERCENT))
        continue;
      branch = ql_game_line_new_branch (main_line, i);
      drawn = ql_selfplay_draw_move (player->network, branch->end, BRANCH_TEMPERATURE, random);
      if (drawn == QL_POINT_NONE || drawn == move->played)
        continue;

      ql_game_line_play (branch, ql_line_move_unsearched (drawn));
      if (!ql_game_line_play_out (branch, player->engine, player->engine, player->limits,
                                  i + 1 + BRANCH_PLIES, error))
        return FALSE;
      g_ptr_array_add (shard->lines, g_steal_pointer (&branch));
    }
  return TRUE;
}

gboolean
ql_selfplay_game_add (QlShard *shard, const QlSelfplayer *player, QlRandom *random, GError **error)
{
  g_autoptr (QlPosition) opening = NULL;
  QlGameLine *line;

  ql_engine_reset (player->engine);
  ql_limits_set_seed (player->limits, ql_random_next (random));
  opening = ql_draw_opening (shard->empty_board, player->engine, player->limits, random, error);
  if (opening == NULL)
    return FALSE;
  line = ql_game_line_new (opening);
  g_ptr_array_add (shard->lines, line);

  for (int i = 0; i < VARIED_PLIES && line->outcome == QL_OUTCOME_NONE; i++)
    if (!play_varied_move (line, player, random, error))
      return FALSE;
  return ql_game_line_play_out (line, player->engine, player->engine, player->limits, G_MAXUINT,
                                error) &&
         add_branches (shard, line, player, random, error);
}
