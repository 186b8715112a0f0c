/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/ql-review-summary.h"

#include "model/coach/ql-diagnosis.h"

/* With less than this chance, a game was as good as lost before the move. */
#define STILL_OPEN (1 / 3.0)

static gboolean
is_by (const QlReviewedMove *move, QlColor color)
{
  return color == QL_COLOR_NONE || move->move.color == color;
}

static QlColor
find_worse (QlReview *self)
{
  return ql_review_get_black_chance (self, ql_review_get_n_moves (self)) < 0.5 ? QL_COLOR_BLACK
                                                                               : QL_COLOR_WHITE;
}

int
ql_review_get_turning_point (QlReview *self)
{
  const int n_moves = ql_review_get_n_moves (self);
  const QlColor worse = find_worse (self);
  double highest_cost = -1;
  int costliest = -1;

  for (int i = n_moves - 1; i >= 0 && ql_review_is_finished (self); i--)
    {
      const QlReviewedMove *move = ql_review_get_move (self, i);
      const double cost = move->best.chance - move->played.chance;

      if (!is_by (move, worse) || !ql_grade_is_error (move->grade))
        continue;
      if (move->best.chance >= STILL_OPEN && move->grade >= QL_GRADE_MISTAKE)
        return i;
      if (cost > highest_cost)
        {
          highest_cost = cost;
          costliest = i;
        }
    }
  return costliest;
}

int
ql_review_count (QlReview *self, QlColor color, QlGrade grade)
{
  int count = 0;

  for (int i = 0; i < ql_review_get_n_moves (self) && ql_review_is_finished (self); i++)
    count +=
        is_by (ql_review_get_move (self, i), color) && ql_review_get_move (self, i)->grade == grade;
  return count;
}

int
ql_review_find_next_error (QlReview *self, QlColor color, int index)
{
  const int n_moves = ql_review_get_n_moves (self);

  for (int i = 1; i <= n_moves && ql_review_is_finished (self); i++)
    {
      const QlReviewedMove *move = ql_review_get_move (self, (index + i) % n_moves);

      if (is_by (move, color) && ql_grade_is_error (move->grade))
        return (index + i) % n_moves;
    }
  return -1;
}

/* Each test outweighs all that follow it. The chance lost is at most 1. */
static double
weigh_lesson (QlReview *self, const QlReviewedMove *move)
{
  const gboolean is_plain =
      move->oversight != QL_CAUSE_NONE ||
      (move->cause == QL_CAUSE_MISSED_WIN && ql_scored_line_count_winning_moves (&move->best) <= 2);
  const gboolean is_visible = move->cause != QL_CAUSE_SLOW &&
                              !ql_diagnose (move->before, &move->played, &move->best).is_deep;

  return 16 * is_plain + 8 * (move->grade >= QL_GRADE_MISTAKE) + 4 * is_visible +
         2 * (move->move.color == find_worse (self)) + (move->best.chance - move->played.chance);
}

static int
find_lesson (QlReview *self, QlColor color, QlGrade least, QlCause taken)
{
  double heaviest = -1;
  int lesson = -1;

  for (int i = 0; i < ql_review_get_n_moves (self) && ql_review_is_finished (self); i++)
    {
      const QlReviewedMove *move = ql_review_get_move (self, i);

      if (is_by (move, color) && move->grade >= least && move->cause != taken &&
          weigh_lesson (self, move) > heaviest)
        {
          heaviest = weigh_lesson (self, move);
          lesson = i;
        }
    }
  return lesson;
}

int
ql_review_find_lessons (QlReview *self, QlColor color, int lessons[QL_MAX_REVIEW_LESSONS])
{
  lessons[0] = find_lesson (self, color, QL_GRADE_INACCURACY, QL_CAUSE_NONE);
  if (lessons[0] < 0)
    return 0;
  lessons[1] =
      find_lesson (self, color, QL_GRADE_MISTAKE, ql_review_get_move (self, lessons[0])->cause);
  return lessons[1] < 0 ? 1 : 2;
}
