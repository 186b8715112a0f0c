/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A line of play with its score, and the grade of one such line against another. */

#pragma once

#include "model/analysis/ql-proofs.h"

#define QL_MAX_LINE_MOVES 128

/* For the side that plays the first move. A plain value; all zero is no line at all. */
typedef struct
{
  double chance;
  int mate; /* as in a QlResult */
  int n_moves;
  QlPoint moves[QL_MAX_LINE_MOVES];
  gboolean has_no_score; /* the engine told only the move, and no chance */
} QlScoredLine;

typedef enum
{
  QL_GRADE_BEST,
  QL_GRADE_GOOD,
  QL_GRADE_INACCURACY,
  QL_GRADE_MISTAKE,
  QL_GRADE_BLUNDER,
  QL_GRADE_MISSED_WIN,
} QlGrade;

#define QL_N_GRADES (QL_GRADE_MISSED_WIN + 1)

/* A move that loses this much winning chance is at least an inaccuracy. */
#define QL_INACCURACY_LOSS 0.1

QlScoredLine ql_scored_line_from_result (const QlResult *result, int line);

/* The plies of @proof, as a win if that is proved. */
QlScoredLine ql_scored_line_from_proof (const QlProof *proof);

/* Of @move, after which the opponent has @reply. */
QlScoredLine ql_scored_line_before (QlPoint move, const QlScoredLine *reply);

/* Of the move that has ended the game in @last. */
QlScoredLine ql_scored_line_from_end (const QlPosition *last);

/* Adds as many of @moves as there is room for. */
void ql_scored_line_extend (QlScoredLine *self, const QlPoint *moves, int n_moves);

/* A quicker win is better, and so is a slower loss. */
gboolean ql_scored_line_is_better (const QlScoredLine *self, const QlScoredLine *other);

/* How many moves the winner needs at most, the five included; 0 where no win is proved. */
int ql_scored_line_count_winning_moves (const QlScoredLine *self);

/* Whether it is a proved win or loss that is too long for a person to be expected to see. */
gboolean ql_scored_line_is_deep (const QlScoredLine *self);

/* How many of the moves are worth showing. A line that is no proof soon becomes guesswork. */
int ql_scored_line_count_shown (const QlScoredLine *self);

QlGrade ql_scored_line_grade (const QlScoredLine *self, const QlScoredLine *best);

/* "missed-win" */
const char *ql_grade_to_string (QlGrade grade);

static inline gboolean
ql_grade_is_error (QlGrade grade)
{
  return grade >= QL_GRADE_INACCURACY;
}
