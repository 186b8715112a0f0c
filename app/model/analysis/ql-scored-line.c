/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/analysis/ql-scored-line.h"

#define MISTAKE_LOSS 0.2
#define BLUNDER_LOSS 0.3
#define SLIM_CHANCE 0.03

/* A loss within this many of the winner's moves means that a four or an open three was ignored. */
#define PLAIN_LOSS 2

/* In plies. To pass over a win this short is an error however good the position stays. */
#define SHORT_WIN 9

/* In the winner's moves. */
#define LONGEST_VISIBLE_WIN 8

#define MAX_UNPROVED_MOVES 10

QlScoredLine
ql_scored_line_from_result (const QlResult *result, int line)
{
  const int mate = ql_result_get_mate (result, line);
  QlScoredLine self = { mate != 0 ? mate > 0 : ql_result_get_chance (result, line), mate };
  int n_moves;
  const QlPoint *moves = ql_result_get_moves (result, line, &n_moves);

  ql_scored_line_extend (&self, moves, n_moves);
  self.has_no_score =
      ql_result_get_nodes (result) == 0 && ql_result_get_depth (result) == 0 && self.chance == 0.5;
  return self;
}

QlScoredLine
ql_scored_line_from_proof (const QlProof *proof)
{
  const gboolean wins = proof->finding == QL_FINDING_WIN;
  QlScoredLine self = { wins, wins ? proof->n_plies : 0 };

  ql_scored_line_extend (&self, proof->plies, proof->n_plies);
  return self;
}

QlScoredLine
ql_scored_line_before (QlPoint move, const QlScoredLine *reply)
{
  QlScoredLine self = { 1 - reply->chance, .n_moves = 1, .moves = { move } };

  if (reply->mate != 0)
    self.mate = reply->mate > 0 ? -reply->mate - 1 : 1 - reply->mate;
  ql_scored_line_extend (&self, reply->moves, reply->n_moves);
  return self;
}

QlScoredLine
ql_scored_line_from_end (const QlPosition *last)
{
  const gboolean fouled = ql_position_get_losing_foul (last) != QL_FOUL_NONE;
  const QlPoint move = ql_position_get_last_move (last);

  if (ql_position_get_outcome (last) == QL_OUTCOME_DRAW)
    return (QlScoredLine){ 0.5, 0, 1, { move } };
  return (QlScoredLine){ !fouled, fouled ? -1 : 1, 1, { move } };
}

void
ql_scored_line_extend (QlScoredLine *self, const QlPoint *moves, int n_moves)
{
  for (int i = 0; i < n_moves && self->n_moves < QL_MAX_LINE_MOVES; i++)
    self->moves[self->n_moves++] = moves[i];
}

gboolean
ql_scored_line_is_better (const QlScoredLine *self, const QlScoredLine *other)
{
  const int sign = (self->mate > 0) - (self->mate < 0);
  const int other_sign = (other->mate > 0) - (other->mate < 0);

  if (self->n_moves == 0 || other->n_moves == 0)
    return self->n_moves > 0;
  if (sign != other_sign)
    return sign > other_sign;
  return sign != 0 ? self->mate < other->mate : self->chance > other->chance;
}

int
ql_scored_line_count_winning_moves (const QlScoredLine *self)
{
  return self->mate > 0 ? (self->mate + 1) / 2 : -self->mate / 2;
}

gboolean
ql_scored_line_is_deep (const QlScoredLine *self)
{
  return ql_scored_line_count_winning_moves (self) > LONGEST_VISIBLE_WIN;
}

int
ql_scored_line_count_shown (const QlScoredLine *self)
{
  return self->mate != 0 ? self->n_moves : MIN (self->n_moves, MAX_UNPROVED_MOVES);
}

/* A move that allows a forced win is graded more harshly than another that loses as much chance. */
static QlGrade
grade_allowed_win (const QlScoredLine *self, double loss)
{
  if (loss >= QL_INACCURACY_LOSS || ql_scored_line_count_winning_moves (self) <= PLAIN_LOSS)
    return QL_GRADE_BLUNDER;
  return loss >= SLIM_CHANCE ? QL_GRADE_MISTAKE : QL_GRADE_INACCURACY;
}

QlGrade
ql_scored_line_grade (const QlScoredLine *self, const QlScoredLine *best)
{
  const double loss = best->chance - self->chance;

  if (self->moves[0] == best->moves[0] || !ql_scored_line_is_better (best, self))
    return QL_GRADE_BEST;
  if (best->mate > 0 && self->mate <= 0 && !ql_scored_line_is_deep (best) &&
      (loss >= QL_INACCURACY_LOSS || best->mate <= SHORT_WIN))
    return QL_GRADE_MISSED_WIN;
  if (self->mate < 0 && best->mate >= 0)
    return grade_allowed_win (self, loss);
  if (loss >= BLUNDER_LOSS)
    return QL_GRADE_BLUNDER;
  if (loss >= MISTAKE_LOSS)
    return QL_GRADE_MISTAKE;
  if (loss >= QL_INACCURACY_LOSS)
    return QL_GRADE_INACCURACY;
  return QL_GRADE_GOOD;
}

const char *
ql_grade_to_string (QlGrade grade)
{
  static const char *const names[QL_N_GRADES] = {
    "best", "good", "inaccuracy", "mistake", "blunder", "missed-win",
  };

  return names[grade];
}
