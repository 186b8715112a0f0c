/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/textbook/ql-textbook-evaluation.h"

/* What the patterns of @side count for, in percent. The side to move can extend its patterns before
 * the other can block them, so they are worth more. */
static int
get_share (const QlTextbookOptions *options, QlSide side, QlSide mover, QlSide engine_side)
{
  const int share = side == engine_side ? 100 : options->caution;

  return side == mover ? share * (100 + options->initiative) / 100 : share;
}

/* The score, given what each side's patterns weigh. */
static int
combine (const QlTextbookOptions *options, const gint64 sums[2], QlSide mover, QlSide engine_side)
{
  const QlSide other = ql_other (mover);
  const int most = options->weights[QL_PATTERN_FIVE] - QL_MAX_MOVES - 1;
  const gint64 score = sums[mover] * get_share (options, mover, mover, engine_side) / 100 -
                       sums[other] * get_share (options, other, mover, engine_side) / 100;

  return CLAMP (score, -most, most);
}

int
ql_textbook_evaluate (const QlTextbookOptions *options,
                      const QlPatternCount *count,
                      QlSide mover,
                      QlSide engine_side)
{
  const gint64 sums[2] = { ql_pattern_count_weigh (count, QL_BLACK, options->weights),
                           ql_pattern_count_weigh (count, QL_WHITE, options->weights) };

  return combine (options, sums, mover, engine_side);
}

typedef struct
{
  const QlTextbookOptions *options;
  QlSide mover;
  QlSide engine_side;
  gint64 sums[2];
  QlScoreTermFunc func;
  gpointer user_data;
} Explanation;

/* A term is worth what it changes the score by, so the terms add up in spite of any rounding. */
static void
add_term (QlPattern pattern, QlSide side, const QlPoint *stones, int n_stones, gpointer data)
{
  Explanation *self = data;
  const int before = combine (self->options, self->sums, self->mover, self->engine_side);

  self->sums[side] += self->options->weights[pattern];
  self->func (ql_textbook_options_get_weight_label (pattern),
              side == QL_BLACK ? QL_COLOR_BLACK : QL_COLOR_WHITE,
              combine (self->options, self->sums, self->mover, self->engine_side) - before, stones,
              n_stones, self->user_data);
}

void
ql_textbook_explain (const QlTextbookOptions *options,
                     const QlPosition *position,
                     QlColor player,
                     QlScoreTermFunc func,
                     gpointer user_data)
{
  Explanation explanation = {
    .options = options,
    .engine_side = player == QL_COLOR_BLACK ? QL_BLACK : QL_WHITE,
    .func = func,
    .user_data = user_data,
  };
  QlBoard board;

  ql_board_init (&board, position);
  explanation.mover = board.turn;
  ql_pattern_foreach (&board, add_term, &explanation);
}
