/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a review makes of its searches. */

#include "config.h"

#include "model/coach/ql-review-private.h"

/* With less than this chance, a game was as good as lost before the move. */
#define STILL_OPEN (1 / 3.0)

/* A proof reaches further than the search of the next position may have. */
static void
carry_proof (const QlReviewStep *step, QlReviewStep *next)
{
  const QlScoredLine *win = &step->first;

  if (win->mate > 1 && win->moves[0] == step->reviewed.move.point && next->first.mate >= 0)
    {
      next->first.chance = 0;
      next->first.mate = 1 - win->mate;
    }
}

/* The best that is known of the other moves; no line if nothing is. */
static QlScoredLine
find_rival (const QlReviewStep *step)
{
  QlScoredLine rival = step->first;

  if (step->is_excused)
    return (QlScoredLine){ 0 };
  if (rival.moves[0] == step->reviewed.move.point)
    return step->other;
  if (step->other.n_moves == 0 || (rival.mate != 0 && step->other.mate == 0))
    return rival;
  if (step->other.mate != 0 || step->other.moves[0] != rival.moves[0] ||
      step->other.n_moves >= rival.n_moves)
    return step->other;
  /* A search that is stopped may know little more of its line than the first move. */
  rival.chance = step->other.chance;
  return rival;
}

static void
settle_step (QlReviewStep *step, const QlReviewStep *next)
{
  QlReviewedMove *move = &step->reviewed;
  const QlScoredLine *first = &step->first;
  const QlScoredLine rival = find_rival (step);
  const gboolean is_first = first->moves[0] == move->move.point;

  /* The next position's search sees a ply further than this one's, but a proof stands. */
  move->played = next != NULL ? ql_scored_line_before (move->move.point, &next->worth) : step->end;
  if (move->played.mate == 0 && (first->mate < 0 || (first->mate > 0 && is_first)))
    {
      move->played.chance = first->chance;
      move->played.mate = first->mate;
    }

  move->best = ql_scored_line_is_better (&rival, &move->played) ? rival : move->played;
  step->worth = move->best;
  /* That the game went downhill from a move does not show that it would have from the others. So
   * without word of them, hindsight counts for half, and earlier moves do not get all the blame. */
  if (rival.n_moves == 0 && first->mate == 0 && move->played.chance < first->chance)
    {
      step->worth.chance = (first->chance + move->played.chance) / 2;
      step->worth.mate = move->best.mate = 0;
    }
  move->grade = step->is_excused && !is_first ? QL_GRADE_GOOD
                                              : ql_scored_line_grade (&move->played, &move->best);
}

void
ql_review_settle (QlReview *self)
{
  const int n_moves = self->steps->len;

  for (int i = 0; i < n_moves; i++)
    if (ql_review_get_step (self, i)->leads_on)
      carry_proof (ql_review_get_step (self, i), ql_review_get_step (self, i + 1));
  for (int i = n_moves - 1; i >= 0; i--)
    {
      QlReviewStep *step = ql_review_get_step (self, i);

      settle_step (step, step->leads_on ? ql_review_get_step (self, i + 1) : NULL);
    }
}

double
ql_review_step_get_doubt (const QlReviewStep *step)
{
  const QlScoredLine *played = &step->reviewed.played;
  const double loss = step->first.chance - played->chance;

  if (step->looked_twice || step->is_excused || step->first.mate != 0)
    return 0;
  if (played->mate < 0)
    return MAX (loss, QL_INACCURACY_LOSS);
  return loss >= QL_INACCURACY_LOSS ? loss : 0;
}

static double
for_black (QlColor color, double chance)
{
  return color == QL_COLOR_BLACK ? chance : 1 - chance;
}

double
ql_review_get_black_chance (QlReview *self, int ply)
{
  const int n_moves = self->steps->len;
  const QlReviewStep *step;
  const QlScoredLine *line;

  if (n_moves == 0 || ply < 0 || ply > n_moves)
    return -1;
  if (self->finished)
    {
      step = ql_review_get_step (self, MAX (ply - 1, 0));
      line = ply > 0 ? &step->reviewed.played : &step->reviewed.best;
    }
  else
    {
      step = ql_review_get_step (self, MIN (ply, n_moves - 1));
      line = ply < n_moves ? &step->first : &step->end;
    }
  return line->n_moves > 0 ? for_black (step->reviewed.move.color, line->chance) : -1;
}

static gboolean
is_by (const QlReviewedMove *move, QlColor color)
{
  return color == QL_COLOR_NONE || move->move.color == color;
}

int
ql_review_get_turning_point (QlReview *self)
{
  const int n_moves = self->steps->len;
  const QlColor worse =
      ql_review_get_black_chance (self, n_moves) < 0.5 ? QL_COLOR_BLACK : QL_COLOR_WHITE;
  double highest_cost = -1;
  int costliest = -1;

  for (int i = n_moves - 1; i >= 0 && self->finished; i--)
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

  for (guint i = 0; i < self->steps->len && self->finished; i++)
    count +=
        is_by (ql_review_get_move (self, i), color) && ql_review_get_move (self, i)->grade == grade;
  return count;
}

int
ql_review_find_next_error (QlReview *self, QlColor color, int index)
{
  const int n_moves = self->steps->len;

  for (int i = 1; i <= n_moves && self->finished; i++)
    {
      const QlReviewedMove *move = ql_review_get_move (self, (index + i) % n_moves);

      if (is_by (move, color) && ql_grade_is_error (move->grade))
        return (index + i) % n_moves;
    }
  return -1;
}

gboolean
ql_reviewed_move_allows_win (const QlReviewedMove *self)
{
  return self->played.mate < 0 && self->best.mate >= 0 && ql_grade_is_error (self->grade);
}
