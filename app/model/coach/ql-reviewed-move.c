/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-reviewed-move.h"

#include "model/coach/ql-diagnosis.h"

/* An engine may see no difference between moves in a lost game, or see nothing at all. */
static void
correct_lines (QlReviewedMove *self)
{
  g_autoptr (QlPosition) after = ql_position_play (self->before, self->move.point, NULL);
  const QlScoredLine punishment = ql_oversight_find_win (after);
  const QlScoredLine win = ql_oversight_find_win (self->before);
  const QlPoint block = ql_oversight_find_block (self->before);
  QlScoredLine *best = &self->best;

  if (punishment.n_moves > 0)
    self->played = ql_scored_line_before (self->move.point, &punishment);
  if (win.n_moves > 0)
    *best = win;
  else if (block != QL_POINT_NONE && !ql_oversight_is_block (self->before, best->moves[0]) &&
           (best->mate < 0 || ql_oversight_find (self->before, best->moves[0]) != QL_CAUSE_NONE))
    *best = (QlScoredLine){ best->chance, best->mate, 1, { block } };
}

void
ql_reviewed_move_grade (QlReviewedMove *self)
{
  if (self->oversight != QL_CAUSE_NONE)
    {
      correct_lines (self);
      self->grade = ql_diagnose (self->before, &self->played, &self->best).n_missed > 0
                        ? QL_GRADE_MISSED_WIN
                        : QL_GRADE_BLUNDER;
      return;
    }
  if (!ql_scored_line_is_better (&self->best, &self->played))
    self->best = self->played;
  self->grade = ql_scored_line_grade (&self->played, &self->best);
}

void
ql_reviewed_move_diagnose (QlReviewedMove *self)
{
  self->cause = ql_grade_is_error (self->grade)
                    ? ql_diagnose (self->before, &self->played, &self->best).cause
                    : QL_CAUSE_NONE;
}

QlScoredLine
ql_reviewed_move_get_refutation (const QlReviewedMove *self)
{
  const QlScoredLine *played = &self->played;
  QlScoredLine line = { 1 - played->chance, played->mate < 0 ? -played->mate - 1 : 0 };

  if (!ql_grade_is_error (self->grade) || played->mate > 0)
    return (QlScoredLine){ 0 };
  ql_scored_line_extend (&line, played->moves + 1, ql_scored_line_count_shown (played) - 1);
  return line;
}
