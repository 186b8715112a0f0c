/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-review-judge.h"

#include <glib/gi18n.h>

#include "model/coach/ql-review-text.h"

static QlJudgement
judge (QlAnalyzerJob *job, QlPoint move, const QlProblem *problem)
{
  QlScoredLine line = { .n_moves = 1, .moves = { move } };

  /* A second search might not agree with the review about its own two moves. */
  if (move == problem->solution.moves[0])
    line = problem->solution;
  else if (move == problem->mistake.moves[0])
    line = problem->mistake;
  else
    line = ql_evaluate (job, QL_EVALUATE_MOVE, &line);
  return (QlJudgement){ ql_grade_is_error (ql_scored_line_grade (&line, &problem->solution))
                            ? QL_JUDGEMENT_WRONG
                            : QL_JUDGEMENT_SOLVED,
                        QL_POINT_NONE, line };
}

QlProblem
ql_review_judge_make_problem (const QlReviewedMove *move)
{
  return (QlProblem){ move->before, judge, move->best, .mistake = move->played };
}

static QlReviewedMove
review_line (const QlProblem *problem, const QlScoredLine *line)
{
  return (QlReviewedMove){
    .move = { line->moves[0], ql_position_get_turn (problem->position) },
    .before = problem->position,
    .played = *line,
    .best = problem->solution,
    .grade = ql_scored_line_grade (line, &problem->solution),
  };
}

QlReviewedMove
ql_review_judge_get_attempt (const QlExerciseView *view)
{
  return review_line (&view->problem,
                      view->moves->len > 0 ? &view->judgement.line : &view->problem.mistake);
}

void
ql_review_judge_mark (QlMarks *marks, const QlExerciseView *view)
{
  const QlReviewedMove attempt = ql_review_judge_get_attempt (view);
  const QlColor color = attempt.move.color;
  /* Translators: for a screen reader, of a point. */
  const char *spoken = view->moves->len > 0 ? _ ("your try") : _ ("played in the game");

  if (view->aid == QL_AID_SOLUTION)
    {
      ql_analysis_text_mark_line (marks, &attempt.best, color);
      ql_review_text_mark_grade (marks, attempt.best.moves[0], QL_GRADE_BEST);
    }
  else if (view->state == QL_EXERCISE_SOLVED)
    ql_review_text_mark_move (marks, &attempt);
  else if (view->state == QL_EXERCISE_JUDGING)
    ql_marks_add (marks, &(QlMark){ QL_MARK_GHOST, ql_position_get_last_move (view->position),
                                    .color = color, .text = "…", .spoken = spoken });
  else
    {
      ql_marks_add (
          marks, &(QlMark){ QL_MARK_GHOST, attempt.move.point, .color = color, .spoken = spoken });
      ql_review_text_mark_grade (marks, attempt.move.point, attempt.grade);
    }
}
