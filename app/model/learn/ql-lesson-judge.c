/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-lesson-judge.h"

#include <glib/gi18n.h>

gboolean
ql_lesson_line_has (const QlScoredLine *line, QlPoint point)
{
  for (int i = 0; i < line->n_moves; i++)
    if (line->moves[i] == point)
      return TRUE;
  return FALSE;
}

/* Whether the game so far and @move are the written solution, which has a reply and goes on. */
static gboolean
follows_solution (const QlLessonStep *step, const QlPosition *position, int ply, QlPoint move)
{
  if (ply + 2 >= step->solution.n_moves || step->solution.moves[ply] != move)
    return FALSE;
  for (int i = 0; i < ply; i++)
    if (ql_position_get_stone (position, ql_position_get_n_stones (step->position) + i) !=
        step->solution.moves[i])
      return FALSE;
  return TRUE;
}

static QlJudgement
judge (QlAnalyzerJob *job, QlPoint move, const QlProblem *problem)
{
  const QlLessonStep *step = problem->data;
  const int ply =
      ql_position_get_n_stones (job->position) - ql_position_get_n_stones (step->position);
  QlJudgement judgement = { QL_JUDGEMENT_GOES_ON, QL_POINT_NONE };

  if (step->goals & QL_GOALS_WITH_SOLVER && job->proofs.solver == NULL)
    {
      g_set_error_literal (&job->error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("This lesson needs an engine that proves wins, such as Master. "
                              "Switch one on in Preferences."));
      return judgement;
    }
  if (step->goals & QL_GOAL_EVEN && !ql_lesson_line_has (&step->letters, move))
    return ql_judgement_wrong (QL_POINT_NONE, QL_CAUSE_NONE,
                               N_ ("Choose one of the points with a letter."));
  if (!follows_solution (step, job->position, ply, move))
    return ql_goals_judge (ply == 0 ? step->goals : step->goals & QL_GOALS_TO_THE_END,
                           job->position, move, &job->proofs);

  /* The lesson's words fit this reply, whichever the solver would choose. */
  judgement.reply = step->solution.moves[ply + 1];
  ql_scored_line_extend (&judgement.line, step->solution.moves + ply + 2,
                         step->solution.n_moves - ply - 2);
  return judgement;
}

QlProblem
ql_lesson_judge_make_problem (const QlLessonStep *step)
{
  const gboolean has_clue = (step->goals & (QL_GOALS_OF_THREATS | QL_GOALS_OF_TWOS)) != 0;

  return (QlProblem){ step->position,      judge,        step->solution,
                      step->threat,        .data = step, .has_clue = has_clue,
                      .judges_fouls = TRUE };
}
