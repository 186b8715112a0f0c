/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-lesson-search.h"

#include <glib/gi18n.h>

#include "model/analysis/ql-threats.h"
#include "model/learn/ql-puzzle-judge.h"

/* A fork, the open four and the five. */
#define FORK_MOVES 3

#define BALANCE_NODES 30000
#define BALANCE_HASH_BYTES ((gint64) 2 << 20)
/* The winning chance from which a side is clearly ahead. */
#define CLEAR_LEAD 0.68

/* Where the side to move has to block a four, or QL_POINT_NONE. The point may be forbidden. */
static QlPoint
find_block (const QlPosition *position)
{
  const QlThreat threat =
      ql_threats_find_most_urgent (position, ql_color_opponent (ql_position_get_turn (position)));

  return ql_threat_is_four (&threat) ? threat.points[0] : QL_POINT_NONE;
}

static QlScoredLine
find_quickest_win (QlProofs *proofs, QlPosition *position)
{
  QlProof win = ql_proofs_solve (proofs, position, QL_ATTACK_VCT);

  ql_proofs_shorten (proofs, position, &win, 2 * FORK_MOVES - 1);
  return win.finding == QL_FINDING_WIN ? ql_scored_line_from_proof (&win) : (QlScoredLine){ 0 };
}

static QlJudgement
blame_defence (const QlPosition *before, const QlPosition *after, const QlScoredLine *win)
{
  const QlColor opponent = ql_position_get_turn (after);
  g_autoptr (GArray) made = ql_threats_find_made (after, opponent, win->moves[0]);

  if (ql_threats_find_most_urgent (before, opponent).n_stones > 0)
    return ql_judgement_wrong (QL_POINT_NONE, QL_CAUSE_WRONG_BLOCK,
                               N_ ("That stops the three, but your opponent has another attack "
                                   "and wins, as the numbered stones show."));
  if (ql_threats_are_fork (made))
    return ql_judgement_wrong (QL_POINT_NONE, QL_CAUSE_ALLOWED_FORK,
                               N_ ("Your opponent makes two threats with stone 1, and you can "
                                   "block only one of them."));
  return ql_judgement_wrong (QL_POINT_NONE, QL_CAUSE_ALLOWED_WIN,
                             N_ ("Your opponent still wins, as the numbered stones show."));
}

QlJudgement
ql_lesson_search_defence (QlPosition *position, QlPoint move, QlProofs *proofs)
{
  g_autoptr (QlPosition) after = ql_position_play (position, move, NULL);
  const QlPoint block = find_block (after);
  /* With the opponent to move, whether or not there was a four to block. */
  g_autoptr (QlPosition) attacked =
      block != QL_POINT_NONE ? ql_position_with_stone (after, block, ql_position_get_turn (after))
                             : ql_position_ref (after);
  const QlScoredLine win = find_quickest_win (proofs, attacked);
  QlJudgement judgement;

  if (win.n_moves == 0)
    return (QlJudgement){ QL_JUDGEMENT_SOLVED, block };
  if (block == QL_POINT_NONE)
    judgement = blame_defence (position, after, &win);
  else
    judgement = ql_judgement_wrong (block, QL_CAUSE_WASTED_FOUR,
                                    N_ ("Your four is blocked, and your opponent still threatens "
                                        "to win, as the numbered stones show."));
  judgement.line = win;
  return judgement;
}

QlJudgement
ql_lesson_search_preparation (QlPosition *position, QlPoint move, QlProofs *proofs)
{
  g_autoptr (QlPosition) after = ql_position_play (position, move, NULL);
  const QlProof threat = ql_proofs_solve_threat (proofs, after, QL_ATTACK_VCF);

  if (threat.finding == QL_FINDING_WIN)
    return (QlJudgement){ QL_JUDGEMENT_SOLVED, QL_POINT_NONE, ql_scored_line_from_proof (&threat) };
  return ql_judgement_wrong (QL_POINT_NONE, QL_CAUSE_NONE,
                             N_ ("That threatens nothing. Even with another move, you could not "
                                 "win by fours."));
}

QlJudgement
ql_lesson_search_balance (QlPosition *position, QlPoint move, QlProofs *proofs)
{
  g_autoptr (QlPosition) after = ql_position_play (position, move, NULL);
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlResult) result = NULL;
  double chance;

  ql_limits_set_nodes (limits, BALANCE_NODES);
  ql_limits_set_hash_bytes (limits, BALANCE_HASH_BYTES);
  ql_limits_set_book (limits, FALSE);
  result = ql_engine_search (QL_ENGINE (proofs->solver), after, limits, NULL, NULL,
                             proofs->cancellable, NULL);
  chance = result != NULL ? ql_result_get_chance (result, 0) : 0.5;
  if (MAX (chance, 1 - chance) < CLEAR_LEAD)
    return (QlJudgement){ QL_JUDGEMENT_SOLVED, QL_POINT_NONE };
  return ql_judgement_wrong (
      QL_POINT_NONE, QL_CAUSE_NONE,
      (chance > 0.5) == (ql_position_get_turn (after) == QL_COLOR_BLACK)
          ? N_ ("The engine finds Black clearly ahead here. Your opponent would take Black.")
          : N_ ("The engine finds White clearly ahead here. Your opponent would take White."));
}

QlJudgement
ql_lesson_search_fours (QlPosition *position, QlPoint move, QlProofs *proofs)
{
  g_autoptr (QlPosition) after = ql_position_play (position, move, NULL);
  const QlPoint block = find_block (after);
  g_autoptr (QlPosition) blocked = NULL;
  QlProof win;

  if (block == QL_POINT_NONE)
    {
      QlPoint key;

      win = ql_proofs_solve (proofs, position, QL_ATTACK_VCF);
      key = win.finding == QL_FINDING_WIN ? win.plies[0] : QL_POINT_NONE;
      if (!ql_position_contains (after, key) ||
          ql_position_get_foul_at (after, key) != QL_FOUL_NONE)
        key = QL_POINT_NONE;
      return ql_judgement_wrong (key, QL_CAUSE_NONE,
                                 N_ ("That is no four, so your opponent is free to get in your "
                                     "way. Here every move of yours should be a four."));
    }
  if (ql_position_get_foul_at (after, block) != QL_FOUL_NONE)
    return (QlJudgement){ QL_JUDGEMENT_SOLVED, block };

  blocked = ql_position_play (after, block, NULL);
  win = ql_proofs_solve (proofs, blocked, QL_ATTACK_VCF);
  if (win.finding == QL_FINDING_WIN)
    return (QlJudgement){ QL_JUDGEMENT_GOES_ON, block, ql_scored_line_from_proof (&win) };
  return ql_judgement_wrong (block, QL_CAUSE_WASTED_FOUR,
                             find_block (blocked) != QL_POINT_NONE
                                 ? N_ ("The block gives your opponent a four. Now it is you who "
                                       "must answer, and your attack is over.")
                                 : N_ ("Your four is blocked, and the fours that you have left "
                                       "do not lead to five."));
}

QlJudgement
ql_lesson_search_win (QlPosition *position, QlPoint move, QlProofs *proofs)
{
  const QlJudgement judgement =
      ql_puzzle_judge_attack (proofs->solver, position, move, proofs->cancellable);

  if (judgement.kind != QL_JUDGEMENT_WRONG)
    return judgement;
  return ql_judgement_wrong (judgement.reply, QL_CAUSE_MISSED_WIN,
                             N_ ("After this answer, no forced win is in sight. Each of your "
                                 "threats should prepare the next."));
}
