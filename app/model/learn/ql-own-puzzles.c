/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-own-puzzles.h"

#include "model/coach/ql-oversight.h"
#include "model/learn/ql-puzzle-judge.h"
#include "records/tree/ql-line.h"

#define MAX_PER_GAME 3
#define NODES_PER_MOVE 10000
/* What a person could be expected to see. */
#define MAX_MOVES_BY_FOURS 8
#define MAX_MOVES_BY_THREATS 5

gboolean
ql_own_puzzles_apply_to (QlSavedGame *game)
{
  return ql_saved_game_get_lone_human (game) != QL_COLOR_NONE &&
         ql_saved_game_get_verdict (game).outcome != QL_OUTCOME_NONE;
}

static QlPuzzle *
find_short_win (QlProofs *proofs, QlPosition *position)
{
  QlProof win = ql_proofs_solve (proofs, position, QL_ATTACK_VCF);

  if (win.finding != QL_FINDING_WIN || ql_proof_get_n_moves (&win) > MAX_MOVES_BY_FOURS)
    {
      win = ql_proofs_solve (proofs, position, QL_ATTACK_VCT);
      ql_proofs_shorten (proofs, position, &win, 0);
      if (win.finding != QL_FINDING_WIN || ql_proof_get_n_moves (&win) > MAX_MOVES_BY_THREATS)
        return NULL;
    }
  return ql_puzzle_new (QL_THEME_OWN_WIN, position, win.plies, win.n_plies);
}

/* A win or a threat that stays on the board for several moves makes one puzzle. */
static gboolean
is_known (const GPtrArray *puzzles, const QlPuzzle *puzzle)
{
  for (guint i = 0; i < puzzles->len; i++)
    if (((const QlPuzzle *) puzzles->pdata[i])->plies[0] == puzzle->plies[0])
      return TRUE;
  return FALSE;
}

static gboolean
misses_win (QlSolver *solver, const QlPuzzle *puzzle, QlPoint move, GCancellable *cancellable)
{
  if (move == puzzle->plies[0])
    return FALSE;
  return move == QL_POINT_PASS ||
         ql_oversight_find (puzzle->position, move) == QL_CAUSE_MISSED_WIN ||
         ql_position_get_foul_at (puzzle->position, move) != QL_FOUL_NONE ||
         ql_puzzle_judge_attack (solver, puzzle->position, move, cancellable).kind ==
             QL_JUDGEMENT_WRONG;
}

/* The threat was a short win by fours, and @move left the opponent one. */
static QlPuzzle *
find_missed_defence (QlProofs *proofs, QlPosition *position, QlPoint move)
{
  g_autoptr (QlPosition) next = ql_position_play (position, move, NULL);
  QlPoint plies[2 * MAX_MOVES_BY_THREATS];
  QlProof threat;

  if (next == NULL || ql_proofs_solve (proofs, next, QL_ATTACK_VCF).finding != QL_FINDING_WIN)
    return NULL;
  threat = ql_proofs_solve_threat (proofs, position, QL_ATTACK_VCF);
  if (threat.finding != QL_FINDING_WIN || threat.n_plies >= (int) G_N_ELEMENTS (plies))
    return NULL;
  plies[0] = ql_puzzle_judge_find_defence (proofs, position, &threat);
  memcpy (plies + 1, threat.plies, threat.n_plies * sizeof *plies);
  return plies[0] != QL_POINT_NONE
             ? ql_puzzle_new (QL_THEME_OWN_DEFENCE, position, plies, threat.n_plies + 1)
             : NULL;
}

static QlPuzzle *
find_miss (QlSolver *solver, QlPosition *position, QlPoint move, GCancellable *cancellable)
{
  g_autoptr (QlPuzzle) win =
      find_short_win (&(QlProofs){ solver, cancellable, NODES_PER_MOVE }, position);

  if (win == NULL)
    return find_missed_defence (&(QlProofs){ solver, cancellable, QL_PROOF_NODES }, position, move);
  return misses_win (solver, win, move, cancellable) ? g_steal_pointer (&win) : NULL;
}

GPtrArray *
ql_own_puzzles_find (QlSavedGame *game, QlSolver *solver, GCancellable *cancellable)
{
  GPtrArray *puzzles = g_ptr_array_new_with_free_func ((GDestroyNotify) ql_puzzle_unref);
  g_autoptr (QlRecord) record = ql_saved_game_dup_record (game);
  g_autoptr (GArray) path = ql_line_list_path (record, ql_line_find_end (record));
  g_autoptr (QlPosition) position = ql_line_replay_to (record, QL_NODE_ROOT, NULL);

  for (guint i = 1; i < path->len && puzzles->len < MAX_PER_GAME; i++)
    {
      const QlNode node = g_array_index (path, QlNode, i);
      const QlMove move = ql_record_get_move (record, node);
      g_autoptr (QlPuzzle) puzzle = NULL;

      if (move.color == ql_saved_game_get_lone_human (game) &&
          move.color == ql_position_get_turn (position))
        puzzle = find_miss (solver, position, move.point, cancellable);
      if (puzzle != NULL && !is_known (puzzles, puzzle))
        g_ptr_array_add (puzzles, g_steal_pointer (&puzzle));
      ql_line_step (&position, record, node, NULL);
    }
  return puzzles;
}
