/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-review-judge.h"

#include <glib/gi18n.h>

#include "model/coach/ql-review-text.h"

static QlReviewedMove
review_line (const QlProblem *problem, const QlScoredLine *line)
{
  QlReviewedMove move = {
    .move = { line->moves[0], ql_position_get_turn (problem->position) },
    .before = problem->position,
    .oversight = ql_oversight_find (problem->position, line->moves[0]),
    .played = *line,
    .best = problem->solution,
  };

  ql_reviewed_move_grade (&move);
  /* In a lost game the task is the block, which a four only puts off. */
  if (move.played.mate < 0 && problem->solution.mate < 0 && !ql_grade_is_error (move.grade) &&
      !ql_oversight_is_block (move.before, move.move.point) &&
      ql_oversight_is_block (move.before, problem->solution.moves[0]))
    {
      move.grade = QL_GRADE_INACCURACY;
      move.best = problem->solution;
    }
  ql_reviewed_move_diagnose (&move);
  return move;
}

static QlJudgement
judge (QlAnalyzerJob *job, QlPoint move, const QlProblem *problem)
{
  QlScoredLine line = { .n_moves = 1, .moves = { move } };
  QlScoredLine whole = { 0 };

  /* A second search might not agree with the review about its own two moves. */
  if (move == problem->solution.moves[0])
    line = problem->solution;
  else if (move == problem->mistake.moves[0])
    line = problem->mistake;
  else
    line = ql_evaluate (job, QL_EVALUATE_MOVE, &line);
  if (!ql_grade_is_error (review_line (problem, &line).grade))
    return (QlJudgement){ QL_JUDGEMENT_SOLVED, QL_POINT_NONE, line };
  if (line.mate < 0)
    whole = ql_evaluate (job, QL_EVALUATE_TO_THE_END, &line);
  return (QlJudgement){ QL_JUDGEMENT_WRONG, QL_POINT_NONE, whole.n_moves > 0 ? whole : line };
}

QlProblem
ql_review_judge_make_problem (const QlReviewedMove *move)
{
  return (QlProblem){ move->before, judge, move->best, .mistake = move->played };
}

QlReviewedMove
ql_review_judge_get_attempt (const QlExerciseView *view)
{
  return review_line (&view->problem, &view->judgement.line);
}

void
ql_review_judge_mark (QlMarks *marks, const QlExerciseView *view, const QlReviewedMove *move)
{
  const QlColor color = move->move.color;
  /* Translators: for a screen reader, of a point. */
  const char *spoken = view->moves->len > 0 ? _ ("your try") : _ ("played in the game");

  if (view->state == QL_EXERCISE_JUDGING)
    {
      ql_marks_add (marks, &(QlMark){ QL_MARK_GHOST, ql_position_get_last_move (view->position),
                                      .color = color, .text = "…", .spoken = spoken });
      return;
    }
  ql_marks_add (marks,
                &(QlMark){ QL_MARK_GHOST, move->move.point, .color = color, .spoken = spoken });
  if (view->state == QL_EXERCISE_WRONG)
    ql_review_text_mark_move (marks, move);
  else
    ql_review_text_mark_grade (marks, move->move.point, move->grade);
}
